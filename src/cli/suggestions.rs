//! An argument that is text in the locale's encoding, and the words that shell completion offers
//! for it. They restrict nothing.

use std::ffi::OsStr;

use clap::Arg;
use clap::builder::{OsStringValueParser, PossibleValue, TypedValueParser};
use clap::error::{ContextKind, ContextValue, ErrorKind};

use crate::games::keyword::Keyword;
use crate::games::{GameKind, Strategy};
use crate::system::exact_word;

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

pub(super) fn any_text(arg: Arg) -> Arg {
    suggesting(arg, [])
}

/// A bot's command names files, whose bytes need not be text.
pub(super) fn any_command(arg: Arg) -> Arg {
    arg.value_parser(OsStringValueParser::new().map(|command| exact_word(&command)))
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
        _: &clap::Command,
        _: Option<&Arg>,
        value: &OsStr,
    ) -> Result<String, clap::Error> {
        if let Some(text) = value.to_str() {
            return Ok(text.to_owned());
        }
        let text = value.to_string_lossy().into_owned();
        let mut error = clap::Error::new(ErrorKind::InvalidUtf8);
        error.insert(ContextKind::InvalidValue, ContextValue::String(text));
        Err(error)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        if self.0.is_empty() {
            return None;
        }
        Some(Box::new(self.0.iter().map(PossibleValue::new)))
    }
}
