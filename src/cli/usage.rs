//! What comes before a command runs: a first look at the arguments, the help, and errors of usage.

use std::ffi::OsString;
use std::io::Write;

use clap::error::{ContextKind, ErrorKind};

use super::command::BotCommand;
use super::{CommandResult, Failure, Flag};
use crate::games::keyword::Keyword;
use crate::text::Text;

/// The last value given to a flag, as `--flag value` or `--flag=value`.
pub(super) fn peek(arguments: &[OsString], flag: Flag) -> Option<OsString> {
    let long_name = format!("--{}", flag.id());
    let mut found = None;
    for (index, argument) in arguments.iter().enumerate() {
        if argument == "--" {
            break;
        }
        let value = match argument
            .to_str()
            .and_then(|text| text.strip_prefix(&long_name))
        {
            Some("") => arguments.get(index + 1).cloned(),
            Some(rest) => rest.strip_prefix('=').map(OsString::from),
            None => None,
        };
        found = value.or(found);
    }
    found
}

/// Prints the help or the version, or words clap's complaint in the user's language.
pub(super) fn explain(error: &clap::Error, text: &Text) -> CommandResult {
    let context = |kind| {
        error
            .get(kind)
            .map(ToString::to_string)
            .filter(|found| !found.is_empty())
    };
    let argument = context(ContextKind::InvalidArg)
        .or(context(ContextKind::InvalidSubcommand))
        .unwrap_or_default();
    let argument: String = argument.chars().filter(|c| !c.is_control()).collect();
    let problem = match error.kind() {
        ErrorKind::DisplayHelp | ErrorKind::DisplayVersion => {
            error.print()?;
            return Ok(std::io::stdout().flush()?);
        }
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
        _ => {
            let rendered = error.render().to_string();
            let message = rendered.trim_start_matches("error: ").trim_end();
            return Err(Failure::usage(message));
        }
    };
    let suggestion =
        context(ContextKind::SuggestedArg).or(context(ContextKind::SuggestedSubcommand));
    let advice = suggestion.map_or_else(
        || text.usage_see_help(),
        |suggestion| text.usage_suggestion(suggestion),
    );
    Err(Failure::Usage(format!("{problem} {advice}")))
}
