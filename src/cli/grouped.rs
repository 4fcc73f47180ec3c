//! Puts together again a flag's number that the shell has cut at its spaces: `--games 100 000`.

use std::ffi::OsString;

use super::Flag;
use super::command::{BotCommand, Command};
use super::rule_flag::RuleFlag;
use crate::games::keyword::Keyword;
use crate::games::{Shape, typed};
use crate::store::settings::Key;

pub(super) fn rejoined(arguments: &[OsString]) -> Vec<OsString> {
    // In `solve number --seed 1 100`, the 100 is an operand. No operand is written 000.
    let has_numbers_of_its_own = [
        Command::Solve.id(),
        Command::Explore.id(),
        BotCommand::Check.id(),
    ]
    .iter()
    .any(|command| arguments.iter().any(|argument| argument == command));
    let mut joined: Vec<OsString> = Vec::new();
    for (index, argument) in arguments.iter().enumerate() {
        if argument == "--" {
            joined.extend_from_slice(&arguments[index..]);
            break;
        }
        let group = argument
            .to_str()
            .filter(|group| group.starts_with('0') || !has_numbers_of_its_own);
        let is_joined = group.is_some_and(|group| continues_a_number(&joined, group));
        match joined.last_mut() {
            Some(number) if is_joined => number.extend([" ".as_ref(), argument.as_os_str()]),
            _ => joined.push(argument.clone()),
        }
    }
    joined
}

fn continues_a_number(earlier: &[OsString], group: &str) -> bool {
    let [.., before, last] = earlier else {
        return false;
    };
    let (before, last) = (before.to_string_lossy(), last.to_string_lossy());
    let (flag, value) = last.split_once('=').unwrap_or((&before, &last));
    group.len() == 3
        && typed::number::<u128>(&format!("{value} {group}")).is_some()
        && flag.strip_prefix("--").is_some_and(takes_thousands)
}

fn takes_thousands(name: &str) -> bool {
    let is_large = |flag: &RuleFlag| {
        matches!(
            Key::Option(flag.key).shape(),
            Shape::Whole { max: 1000.., .. }
        )
    };
    let general = [Flag::Seed, Flag::Games, Flag::Timeout].map(Flag::id);
    general.contains(&name)
        || RuleFlag::all()
            .iter()
            .any(|flag| flag.name == name && is_large(flag))
}
