//! Reads the values of flags, and names the flag and its range when one is wrong.

use std::ops::RangeInclusive;
use std::time::Duration;

use clap::ArgMatches;

use super::{Failure, Outcome};
use crate::arena::bot::DEFAULT_TIMEOUT;
use crate::games::keyword::Keyword;
use crate::games::{GameKind, Invalid, whole_number};
use crate::store::settings::{Key, Settings};
use crate::text::Text;

/// Each rule flag with its setting and, for a switch, the value that it gives.
const RULES: [(&str, Key, Option<&str>); 11] = [
    ("max", Key::Max, None),
    ("devil", Key::Devil, Some("true")),
    ("bars", Key::Bars, None),
    ("rows", Key::Rows, None),
    ("last-wins", Key::LastWins, Some("true")),
    ("max-take", Key::MaxTake, None),
    ("dice", Key::Dice, None),
    ("rounds", Key::Rounds, None),
    ("scoring", Key::Scoring, None),
    ("ties", Key::Ties, None),
    ("no-reroll", Key::Reroll, Some("false")),
];

#[derive(Clone, Copy)]
pub(super) struct Flags<'a> {
    pub matches: &'a ArgMatches,
    pub text: &'a Text,
}

impl<'a> Flags<'a> {
    pub(super) fn has(self, switch: &str) -> bool {
        self.matches.get_flag(switch)
    }

    pub(super) fn value(self, name: &str) -> Option<&'a str> {
        self.matches.get_one::<String>(name).map(String::as_str)
    }

    pub(super) fn values(self, name: &str) -> Vec<&'a str> {
        self.matches
            .get_many::<String>(name)
            .into_iter()
            .flatten()
            .map(String::as_str)
            .collect()
    }

    /// Blames `what` for a value that is wrong.
    pub(super) fn check<T>(self, what: &str, read: Result<T, Invalid>) -> Result<T, Failure> {
        read.map_err(|invalid| Failure::Usage(self.text.invalid(what, &invalid)))
    }

    pub(super) fn read<T>(
        self,
        flag: &str,
        parse: impl FnOnce(&str) -> Result<T, Invalid>,
    ) -> Result<Option<T>, Failure> {
        self.check(
            &format!("--{flag}"),
            self.value(flag).map(parse).transpose(),
        )
    }

    pub(super) fn number(
        self,
        flag: &str,
        range: RangeInclusive<u64>,
    ) -> Result<Option<u64>, Failure> {
        self.read(flag, |value| whole_number(value, range))
    }

    pub(super) fn set(self, settings: &mut Settings, flag: &str, key: Key) -> Outcome {
        self.read(flag, |value| settings.set(key, value)).map(drop)
    }

    pub(super) fn game(self) -> Result<GameKind, Failure> {
        self.check(
            "GAME",
            GameKind::parse(self.value("game").unwrap_or_default()),
        )
    }

    pub(super) fn timeout(self) -> Result<Duration, Failure> {
        Ok(self
            .number("timeout", 1..=3_600_000)?
            .map_or(DEFAULT_TIMEOUT, Duration::from_millis))
    }

    /// `settings` with the rule flags applied. A flag of another game is an error, not a silence.
    pub(super) fn with_rules(
        self,
        mut settings: Settings,
        game: GameKind,
    ) -> Result<Settings, Failure> {
        let keys = Key::rules(if game.is_number() {
            GameKind::Number
        } else {
            game
        });
        for (flag, key, switch) in RULES {
            let Some(value) =
                switch.map_or_else(|| self.value(flag), |value| self.has(flag).then_some(value))
            else {
                continue;
            };
            self.check(&format!("--{flag}"), settings.set(key, value))?;
            if !keys.contains(&key) {
                let own: Vec<String> = RULES
                    .iter()
                    .filter(|rule| keys.contains(&rule.1))
                    .map(|rule| format!("--{}", rule.0))
                    .collect();
                return Err(Failure::Usage(
                    self.text
                        .usage_other_game(flag, game.id(), own.join(", "))
                        .to_string(),
                ));
            }
        }
        Ok(settings)
    }
}
