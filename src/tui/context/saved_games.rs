//! Saving games, both on disk and in the list that the menu offers.

use super::Context;
use crate::store::{Destination, GameId, SavedGame};
use crate::tui::effect::Write;

impl Context {
    /// Saves a game where it now belongs, and brings the menu up to date.
    pub(crate) fn save_game(&mut self, game: &SavedGame) {
        let Some(destination) = game.destination() else {
            return;
        };
        let mut game = game.clone();
        self.put_signature(&mut game.session.players);
        if destination == Destination::History {
            let id = GameId::fresh();
            self.note_finished_game(&id, &game.session);
            self.write(Write::Record(Box::new(game.clone()), id));
        } else {
            self.write(Write::Save(Box::new(game.clone())));
        }
        self.saved_games.retain(|saved| saved.id != game.id);
        match destination {
            Destination::History => self.add_to_summary(&game.session),
            Destination::Unfinished if self.is_kiosk => {}
            Destination::Unfinished => {
                self.saved_games.insert(0, game);
                self.saved_games.truncate(SavedGame::OFFERED);
            }
        }
    }

    pub(crate) fn abandon_game(&mut self, id: &GameId) {
        self.saved_games.retain(|saved| saved.id != *id);
        self.write(Write::Drop(id.clone()));
    }
}
