//! Saving games, both on disk and in the list that the menu offers.

use std::path::PathBuf;

use super::Context;
use crate::store::{Destination, GameId, SavedGame};
use crate::text::shown_path;
use crate::tui::task::take_finished;
use crate::tui::write::Write;

impl Context {
    /// Saves a game where it now belongs, and brings the menu up to date.
    pub(crate) fn save_game(&mut self, game: &SavedGame) {
        let Some(destination) = game.destination() else {
            return;
        };
        let mut game = game.clone();
        self.put_signature(&mut game.session.players);
        self.write(Write::Save(Box::new(game.clone())));
        match destination {
            Destination::History => {
                self.note_finished_game(&game.id, &game.session);
                self.write(Write::Record(game.id.clone()));
                self.close_saved_game(&game.id);
                self.add_to_summary(&game.session);
            }
            Destination::Unfinished if self.is_kiosk => {}
            Destination::Unfinished => {
                self.saved_games.retain(|saved| saved.id != game.id);
                self.saved_games.insert(0, game);
                self.trim_saved_games();
            }
        }
    }

    pub(crate) fn abandon_game(&mut self, id: &GameId) {
        self.write(Write::Drop(id.clone()));
        self.close_saved_game(id);
    }

    fn close_saved_game(&mut self, id: &GameId) {
        self.saved_games.retain(|saved| saved.id != *id);
        if self.older_saves.may_exist && !self.is_demo {
            self.older_saves.closed.push(id.clone());
        }
        self.fetch_older_saves();
    }

    fn trim_saved_games(&mut self) {
        self.older_saves.may_exist |= self.saved_games.len() >= SavedGame::OFFERED;
        self.saved_games.truncate(SavedGame::OFFERED);
    }

    /// Call it after the write that made room, which the reading then sees.
    pub(super) fn fetch_older_saves(&mut self) {
        // A visitor is never offered someone else's game.
        if self.older_saves.may_exist && !self.is_demo {
            let task = self.spawn(|worker| Some(worker.store().unfinished()));
            self.older_saves.reading = Some(task);
        }
    }

    /// Takes the saves that were being read, if they are ready.
    pub(crate) fn collect_older_saves(&mut self) {
        if let Some((games, set_aside)) = take_finished(&mut self.older_saves.reading) {
            self.offer_saves(games, &set_aside);
        }
    }

    /// Adds games from the disk to the end of the list. Those already in it are more up to date.
    pub(super) fn offer_saves(&mut self, games: Vec<SavedGame>, set_aside: &[PathBuf]) {
        for game in games {
            let is_listed = self.saved_games.iter().any(|saved| saved.id == game.id);
            if !is_listed && !self.older_saves.closed.contains(&game.id) {
                self.saved_games.push(game);
            }
        }
        self.trim_saved_games();
        for path in set_aside {
            let warning = self.text.save_set_aside(shown_path(path));
            self.warnings.add(warning.to_string(), self.now);
        }
    }
}
