//! What was chosen before each game, kept until jeux is left and never saved.

use std::collections::BTreeMap;

use crate::games::{GameKind, Mode};
use crate::session::BotSpec;
use crate::store::settings::{Key, Settings};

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
pub(crate) struct Choices(BTreeMap<GameKind, GameChoices>);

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
