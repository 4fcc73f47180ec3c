//! Everything that is chosen before a game, so that it can be played again.

use super::{Player, Session};
use crate::games::keyword::keywords;
use crate::games::{Options, Random, Seat, Seating, Stream};

keywords! {
    /// Who starts. The spellings come from the usual game, where player one is the person.
    pub(crate) enum FirstMover {
        PlayerOne = "human" | "humain",
        PlayerTwo = "computer" | "ordinateur",
        Random = "random" | "hasard",
    }
}

impl From<Seat> for FirstMover {
    fn from(seat: Seat) -> Self {
        match seat {
            Seat::First => Self::PlayerOne,
            Seat::Second => Self::PlayerTwo,
        }
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Matchup {
    pub options: Options,
    pub players: [Player; 2],
    pub first: FirstMover,
}

impl Matchup {
    /// Seats `one` against `other`. Outside a duel, `one` seeks or keeps, as the seating says.
    pub(crate) fn new(options: Options, one: Player, other: Player, first: FirstMover) -> Self {
        let players = match options.mode().seating {
            Seating::Duel => [one, other],
            Seating::Seeking => [one, Player::Keeper],
            Seating::Keeping => [other, one],
        };
        Self {
            options,
            players,
            first,
        }
    }

    /// The matchup that starts where this game did, with nothing left to chance.
    pub(crate) fn of(session: &Session) -> Self {
        let start = session.start();
        Self {
            options: start.options(),
            players: session.players.clone(),
            first: start.starter().into(),
        }
    }

    pub(crate) fn has_human(&self) -> bool {
        self.players.iter().any(Player::is_human)
    }

    pub(crate) fn start(&self, seed: u64) -> Session {
        let mut random = Random::new(seed, Stream::Start, 0);
        let first = match self.first {
            FirstMover::PlayerOne => Seat::First,
            FirstMover::PlayerTwo => Seat::Second,
            FirstMover::Random if random.percent(50) => Seat::Second,
            FirstMover::Random => Seat::First,
        };
        Session::new(
            self.options.start(first, &mut random),
            self.players.clone(),
            seed,
        )
    }
}
