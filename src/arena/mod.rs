//! Tournaments between strategies and bots, through the same reducers as the screens.

mod batch;
pub(crate) mod bot;
pub(crate) mod confinement;
#[cfg(test)]
mod fairness_tests;
mod ranking;
mod referee;
mod results;
mod scheduler;
mod statistics;
#[cfg(test)]
mod tests;

use std::time::Duration;

use self::bot::{DEFAULT_TIMEOUT, make_distinct};
use crate::games::Options;
use crate::session::Player;

pub(crate) use self::ranking::{CloseTop, Ranking, Tier};
pub(crate) use self::referee::Conduct;
pub(crate) use self::results::{Results, Standing};
pub(crate) use self::scheduler::run;
pub(crate) use self::statistics::Measure;

const USUAL_GAMES: u64 = 100_000;
const GAMES_WITH_BOTS: u64 = 1000;
const GAMES_WITH_A_SLOW_STRATEGY: u64 = 100;

#[derive(Debug, Clone)]
pub(crate) struct Tournament {
    pub options: Options,
    /// Computers and bots. One may appear twice, but no bot has the name of another entrant.
    pub entrants: Vec<Player>,
    /// For each pair or, outside a duel, for each entrant.
    pub games: u64,
    pub seed: u64,
    pub threads: usize,
    /// For each move of a bot.
    pub timeout: Duration,
}

impl Tournament {
    /// As many games as can be played in a few seconds, and as many threads as there are cores.
    pub(crate) fn new(options: Options, mut entrants: Vec<Player>, seed: u64) -> Self {
        make_distinct(&mut entrants);
        let threads = std::thread::available_parallelism().map_or(1, usize::from);
        let mut tournament = Self {
            options,
            entrants,
            games: USUAL_GAMES,
            seed,
            threads,
            timeout: DEFAULT_TIMEOUT,
        };
        if tournament.has_a_slow_strategy() {
            tournament.games = GAMES_WITH_A_SLOW_STRATEGY;
        } else if tournament.has_bots() {
            tournament.games = GAMES_WITH_BOTS;
        }
        tournament
    }

    /// `games`, made even in a duel: each start is played from both sides, so that nobody opens
    /// more often than their opponent.
    pub(crate) fn fair_games(&self) -> u64 {
        if self.options.game().is_duel() {
            self.games.next_multiple_of(2)
        } else {
            self.games
        }
    }

    pub(crate) fn has_bots(&self) -> bool {
        self.entrants.iter().any(Player::is_bot)
    }

    fn has_a_slow_strategy(&self) -> bool {
        self.entrants.iter().any(|entrant| match entrant {
            Player::Computer(computer) => self.options.is_slow_for(computer.strategy),
            _ => false,
        })
    }
}
