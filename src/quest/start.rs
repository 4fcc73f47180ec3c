//! Turns what a trial lists into a position. `None` means that the trial's file is wrong.

use super::trial::Trial;
use crate::games::{GameKind, Options, Position, Random, Seat, Situation};

impl Trial {
    /// A listed position, under this trial's rules.
    pub(super) fn read(
        &self,
        game: GameKind,
        written: &str,
        first: Seat,
        random: &mut Random,
    ) -> Option<Position> {
        let mut options = self.options(game)?;
        // Only a game that is started from its options can draw a secret, or let either side start.
        let Some(key) = game.position_option() else {
            return options.read_position(written, Situation::default()).ok();
        };
        options.edit(key)?.set(written).ok()?;
        Some(options.start(first, random))
    }

    fn options(&self, game: GameKind) -> Option<Options> {
        let mut options = Options::classroom(game);
        for (id, value) in &self.rules {
            let key = game.option_keys().into_iter().find(|key| key.id() == id)?;
            options.edit(key)?.set(value).ok()?;
        }
        Some(options)
    }
}
