//! Everything that is chosen before a game, so that it can be played again.

use super::{Player, Session};
use crate::games::keyword::keywords;
use crate::games::{Random, Rules, Seat, Stream};

keywords! {
    /// Who starts. With two people or none, `Human` is player one and `Computer` player two.
    pub(crate) enum First {
        Human = "human" | "humain",
        Computer = "computer" | "ordinateur",
        Random = "random" | "hasard",
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Matchup {
    pub rules: Rules,
    pub players: [Player; 2],
    pub first: First,
}

impl Matchup {
    /// Seats `one` against `other`. At the secret number the rules decide the seats: `one` guesses in
    /// `number`, where `other` is not needed, and keeps the number in `guess`.
    pub(crate) fn new(rules: Rules, one: Player, other: Player, first: First) -> Self {
        let players = match rules {
            Rules::Number { .. } => [one, Player::Keeper],
            Rules::Guess { .. } => [other, one],
            _ => [one, other],
        };
        Self {
            rules,
            players,
            first,
        }
    }

    pub(crate) fn start(&self, seed: u64) -> Session {
        let mut random = Random::new(seed, Stream::Start, 0);
        let second_starts = match self.first {
            First::Human => false,
            First::Computer => true,
            First::Random => random.percent(50),
        };
        let start = self
            .rules
            .start(Seat::BOTH[usize::from(second_starts)], &mut random);
        Session::new(start, self.players.clone(), seed)
    }

    /// The matchup of a game that was resumed or replayed.
    pub(crate) fn of(session: &Session) -> Self {
        let (rules, starter) = Rules::of(session.start());
        let first = if starter == Seat::First {
            First::Human
        } else {
            First::Computer
        };
        Self {
            rules,
            players: session.players.clone(),
            first,
        }
    }
}
