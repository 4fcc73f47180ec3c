//! Saving games, both on disk and in the list that the menu offers.

use super::Context;
use crate::store::{GameId, Unfinished};
use crate::tui::effect::Write;

impl Context {
    /// Saves a game to be continued or, if it is over, moves it to the history.
    pub(crate) fn save_game(&mut self, game: &Unfinished) {
        self.saved_games.retain(|saved| saved.id != game.id);
        if game.session.outcome().is_some() {
            self.write(Write::Finish(Box::new(game.clone())));
            self.add_to_summary(&game.session);
        } else if !self.is_kiosk {
            self.saved_games.insert(0, game.clone());
            self.saved_games.truncate(Unfinished::OFFERED);
            self.write(Write::Save(Box::new(game.clone())));
        }
    }

    pub(crate) fn abandon_game(&mut self, id: &GameId) {
        self.saved_games.retain(|saved| saved.id != *id);
        self.write(Write::Drop(id.clone()));
    }
}
