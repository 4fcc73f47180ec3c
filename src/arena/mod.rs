//! Tournaments between strategies and bots, through the same reducers as the screens.

pub(crate) mod bot;
mod measure;
mod referee;
mod results;
mod schedule;
mod standings;

#[cfg(test)]
mod tests;

use std::time::Duration;

pub(crate) use measure::Measure;
pub(crate) use referee::Conduct;
pub(crate) use results::Results;
pub(crate) use schedule::run;
pub(crate) use standings::Standing;

use crate::games::{Rules, Strategy};
use crate::session::Player;

#[derive(Debug, Clone)]
pub(crate) struct Tournament {
    pub rules: Rules,
    /// Computers and bots. One may appear twice.
    pub entrants: Vec<Player>,
    /// For each pair or, at the secret number, for each entrant.
    pub games: u64,
    pub seed: u64,
    pub threads: usize,
    pub timeout: Duration,
}

impl Tournament {
    /// As many games as can be played in a few seconds, and as many threads as there are cores.
    pub(crate) fn new(rules: Rules, entrants: Vec<Player>, seed: u64) -> Self {
        let threads = std::thread::available_parallelism().map_or(1, usize::from);
        let mut tournament = Self {
            rules,
            entrants,
            games: 100_000,
            seed,
            threads,
            timeout: bot::DEFAULT_TIMEOUT,
        };
        if tournament.thinks_slowly() {
            tournament.games = 100;
        } else if tournament.has_bots() {
            tournament.games = 1000;
        }
        tournament
    }

    fn has_bots(&self) -> bool {
        self.entrants
            .iter()
            .any(|entrant| matches!(entrant, Player::Bot(_)))
    }

    /// Whether a built-in entrant needs far more than a microsecond for a game.
    fn thinks_slowly(&self) -> bool {
        let enters = |wanted: [Strategy; 2]| {
            self.entrants.iter().any(
                |entrant| matches!(entrant, Player::Computer(c) if wanted.contains(&c.strategy)),
            )
        };
        match self.rules {
            Rules::Dice(rules) => rules.dice > 7 && enters([Strategy::Optimal, Strategy::Perfect]),
            Rules::Number { max, .. } | Rules::Guess { max } => {
                max > 10_000 && enters([Strategy::Exhaustive, Strategy::Easy])
            }
            _ => false,
        }
    }
}
