//! Reads the values of flags, and names the flag and its range when one is wrong.

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

use clap::ArgMatches;

use super::flags::RuleFlag;
use super::{Failure, Flag};
use crate::arena::bot::DEFAULT_TIMEOUT;
use crate::games::keyword::Keyword;
use crate::games::{GameKind, Invalid, Mode, Need, OptionKey, Options, Situation, whole_number};
use crate::store::settings::{Key, Settings};
use crate::system::with_home;
use crate::text::Text;

const LONGEST_TIMEOUT_MS: u64 = 3_600_000;

/// What was given to one command.
#[derive(Clone, Copy)]
pub(super) struct Arguments<'a> {
    pub parsed: &'a ArgMatches,
    pub text: &'a Text,
}

impl<'a> Arguments<'a> {
    /// The command that follows, with its own arguments.
    pub(super) fn subcommand<C: Keyword>(self) -> Result<Option<(C, Self)>, Failure> {
        let Some((name, parsed)) = self.parsed.subcommand() else {
            return Ok(None);
        };
        let command = self.check("COMMAND", C::parse(name))?;
        Ok(Some((command, Self { parsed, ..self })))
    }

    pub(super) fn has(self, switch: Flag) -> bool {
        self.parsed.get_flag(switch.id())
    }

    pub(super) fn value(self, flag: Flag) -> Option<&'a str> {
        self.parsed.get_one::<String>(flag.id()).map(String::as_str)
    }

    pub(super) fn values(self, flag: Flag) -> Vec<&'a str> {
        let values = self.parsed.get_many::<String>(flag.id());
        values.into_iter().flatten().map(String::as_str).collect()
    }

    pub(super) fn paths(self, flag: Flag) -> Vec<PathBuf> {
        let paths = self.parsed.get_many::<PathBuf>(flag.id());
        paths
            .into_iter()
            .flatten()
            .map(|path| with_home(path))
            .collect()
    }

    /// Blames `what` for a value that is wrong.
    pub(super) fn check<T>(self, what: &str, read: Result<T, Invalid>) -> Result<T, Failure> {
        read.map_err(|invalid| Failure::Usage(self.text.invalid(what, &invalid)))
    }

    pub(super) fn read<T>(
        self,
        flag: Flag,
        parse: impl FnOnce(&str) -> Result<T, Invalid>,
    ) -> Result<Option<T>, Failure> {
        self.check(
            &format!("--{}", flag.id()),
            self.value(flag).map(parse).transpose(),
        )
    }

    pub(super) fn number(
        self,
        flag: Flag,
        range: RangeInclusive<u64>,
    ) -> Result<Option<u64>, Failure> {
        self.read(flag, |value| whole_number(value, range))
    }

    /// What the GAME operand names.
    pub(super) fn mode(self) -> Result<Mode, Failure> {
        self.check(
            "GAME",
            Mode::parse(self.value(Flag::Game).unwrap_or_default()),
        )
    }

    /// Likewise, for a command that serves only some games.
    pub(super) fn game_among(self, games: &[GameKind]) -> Result<GameKind, Failure> {
        let game = self.mode()?.game;
        let served = games.contains(&game).then_some(game);
        self.check("GAME", served.ok_or_else(|| game.not_among(games)))
    }

    /// The POSITION operands or else, since it can give a position too, the flag that gives a
    /// start.
    pub(super) fn position(self, mode: Mode) -> Result<Option<String>, Failure> {
        let operands = self.values(Flag::Position).join(" ");
        let flag = mode.game.position_option().map(RuleFlag::of);
        match flag.and_then(|flag| Some((self.rule(&flag)?, flag.name))) {
            Some((start, _)) if operands.is_empty() => Ok(Some(start.to_owned())),
            Some((_, name)) => Err(Failure::usage(
                self.text.usage_conflict(format!("--{name}"), "POSITION"),
            )),
            None => Ok(Some(operands).filter(|operands| !operands.is_empty())),
        }
    }

    pub(super) fn situation(self) -> Result<Situation, Failure> {
        let need = self.read(Flag::Need, Need::parse_pressing)?;
        Ok(Situation {
            is_opening: self.has(Flag::Opening),
            need: need.unwrap_or_default(),
        })
    }

    pub(super) fn timeout(self) -> Result<Duration, Failure> {
        let given = self.number(Flag::Timeout, 1..=LONGEST_TIMEOUT_MS)?;
        Ok(given.map_or(DEFAULT_TIMEOUT, Duration::from_millis))
    }

    /// The value that a rule's flag gives it, if the flag is there.
    pub(super) fn rule(self, flag: &RuleFlag) -> Option<&'a str> {
        match flag.switches_to {
            Some(value) => self.parsed.get_flag(&flag.name).then_some(value),
            None => self
                .parsed
                .get_one::<String>(&flag.name)
                .map(String::as_str),
        }
    }

    /// The options of a game that flags give.
    pub(super) fn given_options(self, game: GameKind) -> Vec<OptionKey> {
        let mut keys = game.option_keys();
        keys.retain(|&key| self.rule(&RuleFlag::of(key)).is_some());
        keys
    }

    /// The classroom rules, with the rule flags applied.
    pub(super) fn options(self, mode: Mode) -> Result<Options, Failure> {
        Ok(self.with_rules(Settings::default(), mode)?.options(mode))
    }

    /// `settings` with the rule flags applied. A flag of another game is an error, not a silence.
    pub(super) fn with_rules(
        self,
        mut settings: Settings,
        mode: Mode,
    ) -> Result<Settings, Failure> {
        let own: Vec<RuleFlag> = mode
            .game
            .option_keys()
            .into_iter()
            .map(RuleFlag::of)
            .collect();
        for flag in RuleFlag::all() {
            let Some(value) = self.rule(&flag) else {
                continue;
            };
            let Some(own_flag) = own.iter().find(|own| own.name == flag.name) else {
                let names: Vec<String> = own.iter().map(|own| format!("--{}", own.name)).collect();
                return Err(Failure::usage(self.text.usage_other_game(
                    flag.name,
                    mode.id(),
                    names.join(", "),
                )));
            };
            let applied = settings.set(Key::Option(own_flag.key), value);
            self.check(&format!("--{}", flag.name), applied)?;
        }
        Ok(settings)
    }
}
