//! The words that shell completion offers for an argument. They restrict nothing.

use std::ffi::OsStr;

use clap::Arg;
use clap::builder::{PossibleValue, StringValueParser, TypedValueParser};

use crate::games::keyword::Keyword;
use crate::games::{GameKind, Strategy};

pub(super) fn suggesting_keywords<K: Keyword>(arg: Arg) -> Arg {
    suggesting(arg, K::ALL.iter().map(|keyword| keyword.id()))
}

pub(super) fn suggesting_strategies(arg: Arg) -> Arg {
    let mut all: Vec<Strategy> = GameKind::ALL
        .iter()
        .flat_map(|game| game.levels_and_strategies())
        .collect();
    all.sort_unstable();
    all.dedup();
    suggesting(arg, all.into_iter().map(Strategy::id))
}

/// Accepts any text, and offers these words to shell completion.
pub(super) fn suggesting(arg: Arg, words: impl IntoIterator<Item = &'static str>) -> Arg {
    arg.value_parser(Suggesting(words.into_iter().collect()))
        .hide_possible_values(true)
}

#[derive(Clone)]
struct Suggesting(Vec<&'static str>);

impl TypedValueParser for Suggesting {
    type Value = String;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&Arg>,
        value: &OsStr,
    ) -> Result<String, clap::Error> {
        StringValueParser::new().parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.0.iter().map(PossibleValue::new)))
    }
}
