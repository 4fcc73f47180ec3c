//! A game's name and rules, and the names of its strategies.

use super::wording::Introduction;
use super::{Text, Wording};
use crate::games::{GameKind, Level, Mode, NamedStrategy, Options, Strategy, with_game};

impl Text {
    pub(crate) fn introduction(&self, mode: Mode) -> Introduction {
        with_game!(mode.game, |G| G::introduction(self, mode.seating))
    }

    pub(crate) fn game_name(&self, mode: Mode) -> String {
        self.introduction(mode).name
    }

    pub(crate) fn level_name(&self, level: Level) -> String {
        match level {
            Level::Easy => self.strategy_name_easy(),
            Level::Medium => self.strategy_name_medium(),
            Level::Perfect => self.strategy_name_perfect(),
        }
        .to_string()
    }

    /// How a level plays, in words that give no secret away.
    pub(crate) fn level_trait(&self, level: Level) -> String {
        match level {
            Level::Easy => self.card_easy(),
            Level::Medium => self.card_medium(),
            Level::Perfect => self.card_perfect(),
        }
        .to_string()
    }

    pub(crate) fn strategy_name(&self, strategy: Strategy) -> String {
        match strategy {
            Strategy::Level(level) => self.level_name(level),
            Strategy::Named(named) => {
                with_game!(named as NamedStrategy, |G, own| G::strategy_name(self, own))
            }
        }
    }

    /// The whole rule, in paragraphs.
    pub(crate) fn rules_in_full(&self, options: &Options) -> Vec<String> {
        with_game!(options as Options, |G, options| [
            vec![G::rule(self, options)],
            G::rule_details(self, options)
        ]
        .concat())
    }

    pub(crate) fn rule_in_brief(&self, options: &Options) -> String {
        with_game!(options as Options, |G, options| G::rule_in_brief(
            self, options
        ))
    }

    pub(crate) fn rule(&self, options: &Options) -> String {
        with_game!(options as Options, |G, options| G::rule(self, options))
    }
}
