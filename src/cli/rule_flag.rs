//! The flags that give a game's options, each named after its setting.

use crate::games::{GameKind, OptionKey, Shape};
use crate::store::settings::{Key, Settings};

pub(super) struct RuleFlag {
    pub key: OptionKey,
    /// Without its dashes. Games whose options have one name share the flag.
    pub name: String,
    /// For a switch, the value that it gives: the opposite of the default.
    pub switches_to: Option<&'static str>,
}

impl RuleFlag {
    pub(super) fn of(key: OptionKey) -> Self {
        let mut name = key.id().replace('_', "-");
        let mut switches_to = None;
        let setting = Key::Option(key);
        if setting.shape() == Shape::Switch {
            if Settings::default().get(setting) == "true" {
                name.insert_str(0, "no-");
                switches_to = Some("false");
            } else {
                switches_to = Some("true");
            }
        }
        Self {
            key,
            name,
            switches_to,
        }
    }

    /// Those of every game.
    pub(super) fn all() -> Vec<Self> {
        let keys = GameKind::ALL.iter().flat_map(|game| game.option_keys());
        keys.map(Self::of).collect()
    }
}
