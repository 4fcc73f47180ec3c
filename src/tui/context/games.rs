//! What is kept of each game: its saves, on disk and in the menu's list, and its set-up.

use std::collections::HashMap;
use std::path::PathBuf;

use super::Context;
use crate::games::{GameKind, Mode};
use crate::session::BotSpec;
use crate::store::settings::{Key, Settings};
use crate::store::{Destination, GameId, SavedGame};
use crate::text::shown_path;
use crate::tui::task::{Task, take_finished};
use crate::tui::write::Write;

/// The saves that the menu's list has had no room for.
#[derive(Default)]
pub(super) struct OlderSaves {
    may_exist: bool,
    /// Finished or abandoned here. One whose file could not be removed must not come back.
    closed: Vec<GameId>,
    reading: Option<Task<(Vec<SavedGame>, Vec<PathBuf>)>>,
}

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

    pub(super) fn reload_saves(&mut self) {
        self.saved_games.clear();
        self.older_saves.may_exist = true;
        self.fetch_older_saves();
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

/// What was chosen before a game. It lasts until jeux is left, and is never saved.
#[derive(Debug, Clone)]
pub(crate) struct GameChoices {
    pub mode: Mode,
    pub has_two_people: bool,
    /// It plays in place of the computer.
    pub bot: Option<BotSpec>,
    /// The settings, with the changes made for this game.
    pub settings: Settings,
}

#[derive(Debug, Default)]
pub(crate) struct Choices(HashMap<GameKind, GameChoices>);

impl Choices {
    /// The last ones made, or else those of the settings.
    pub(crate) fn of(&self, game: GameKind, settings: &Settings) -> GameChoices {
        self.0.get(&game).cloned().unwrap_or_else(|| GameChoices {
            mode: game.usual_mode(),
            has_two_people: false,
            bot: None,
            settings: settings.clone(),
        })
    }

    pub(crate) fn keep(&mut self, choices: GameChoices) {
        self.0.insert(choices.mode.game, choices);
    }

    pub(crate) fn forget(&mut self) {
        self.0.clear();
    }

    /// A setting that has just been changed takes the place of the matching choice.
    pub(super) fn overrule(&mut self, key: Key, settings: &Settings) {
        let value = settings.get(key);
        for (&game, choices) in &mut self.0 {
            choices.settings.set(key, &value).ok();
            if key == Key::Level(game) {
                choices.bot = None;
            }
        }
    }
}
