//! What comes before a command runs: a first look at the arguments, the help, and errors of usage.

use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};

use clap::error::{ContextKind, ErrorKind};
use clap_lex::OsStrExt;

use super::flags::{BotCommand, Command, RuleFlag};
use super::{CommandResult, Failure, Flag, Invocation};
use crate::games::keyword::Keyword;
use crate::games::{Shape, typed};
use crate::store::settings::{Characters, Key};

/// The last value given to a flag, as `--flag value` or `--flag=value`.
pub(super) fn peek(arguments: &[OsString], flag: Flag) -> Option<OsString> {
    let long_name = format!("--{}", flag.id());
    let mut found = None;
    for (index, argument) in arguments.iter().enumerate() {
        if argument == "--" {
            break;
        }
        let value = match argument.strip_prefix(&long_name) {
            Some(rest) if rest.is_empty() => arguments.get(index + 1).cloned(),
            Some(rest) => rest.strip_prefix("=").map(OsString::from),
            None => None,
        };
        found = value.or(found);
    }
    found
}

pub(super) fn peek_switch(arguments: &[OsString], switch: Flag) -> bool {
    let mut flags = arguments.iter().take_while(|&argument| argument != "--");
    flags.any(|argument| {
        argument
            .strip_prefix("--")
            .is_some_and(|name| name == switch.id())
    })
}

/// Prints the help or the version, or words clap's complaint in the user's language.
pub(super) fn explain(error: &clap::Error, invocation: &Invocation) -> CommandResult {
    let text = &invocation.text;
    let context = |kind| {
        error
            .get(kind)
            .map(ToString::to_string)
            .filter(|found| !found.is_empty())
    };
    let argument = context(ContextKind::InvalidArg)
        .or(context(ContextKind::InvalidSubcommand))
        .unwrap_or_default();
    let value = context(ContextKind::InvalidValue).unwrap_or_default();
    let problem = match error.kind() {
        ErrorKind::DisplayHelp | ErrorKind::DisplayVersion => return print_help(error, invocation),
        ErrorKind::UnknownArgument | ErrorKind::InvalidSubcommand => text.usage_unknown(argument),
        ErrorKind::MissingRequiredArgument => text.usage_missing(argument),
        // `bot` is the only command that requires another.
        ErrorKind::MissingSubcommand => {
            let commands: Vec<&str> = BotCommand::ALL.iter().map(|command| command.id()).collect();
            text.usage_missing(commands.join(" | "))
        }
        ErrorKind::InvalidValue => text.usage_needs_value(argument),
        ErrorKind::ArgumentConflict => {
            text.usage_conflict(argument, context(ContextKind::PriorArg).unwrap_or_default())
        }
        ErrorKind::TooManyValues => text.usage_extra_value(argument, value),
        ErrorKind::InvalidUtf8 => return Err(Failure::usage(text.usage_not_text(value))),
        _ => text.usage_wrong(),
    };
    let suggestion =
        context(ContextKind::SuggestedArg).or(context(ContextKind::SuggestedSubcommand));
    let advice = suggestion.map_or_else(
        || text.usage_see_help(),
        |suggestion| text.usage_suggestion(suggestion),
    );
    Err(Failure::Usage(format!("{problem} {advice}")))
}

/// clap styles the help where that is wanted, but writes only Unicode.
fn print_help(help: &clap::Error, invocation: &Invocation) -> CommandResult {
    if invocation.characters(io::stdout().is_terminal()) != Characters::Unicode {
        return Ok(invocation.output().say(&help.render().to_string())?);
    }
    help.print()?;
    Ok(io::stdout().flush()?)
}

/// Puts together again a flag's number that the shell has cut at its spaces: `--games 100 000`.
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
