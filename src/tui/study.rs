//! A position for the Explorer to open on.

use super::boards;
use crate::games::{Game, GameKind, Options, Position, Random, Seat, Situation, Stream, Turn};

pub(crate) struct Study {
    pub options: Options,
    pub position: Position,
    pub situation: Situation,
}

impl Study {
    pub(crate) fn first_position(game: GameKind) -> &'static str {
        (boards::of(game).exploration)().first_position
    }

    /// The start of a game under these options, once chance has done its part.
    pub(crate) fn drawn_position(options: &Options, seed: u64) -> String {
        let random = &mut Random::new(seed, Stream::Start, 0);
        let mut position = options.start(Seat::First, random);
        while position.turn() == Turn::Chance
            && let Some(rolled) = position
                .roll(random)
                .and_then(|roll| position.after(&roll).ok())
        {
            position = rolled;
        }
        position.written()
    }

    /// A game's first position, under the classroom rules.
    pub(super) fn of(game: GameKind) -> Option<Self> {
        let options = Options::classroom(game);
        let written = match Self::first_position(game) {
            "" => Self::drawn_position(&options, 0),
            written => written.to_owned(),
        };
        let position = options.read_position(&written, Situation::default()).ok()?;
        Some(Self {
            options,
            position,
            situation: Situation::default(),
        })
    }
}
