//! The command line: one file for each command, and what they share.

mod arena;
mod arena_report;
mod arguments;
mod bot;
mod class;
mod config;
mod confinement;
mod explore;
mod flags;
mod grade;
mod history;
mod interrupt;
mod invocation;
mod manual;
mod output;
mod parser;
mod plain;
mod play;
mod shell_line;
mod solve;
mod spreadsheet;
mod usage;

#[cfg(test)]
mod tests;

use std::ffi::OsString;
use std::io::{self, ErrorKind};
use std::process::ExitCode;

use self::arguments::Arguments;
use self::flags::{Command, Flag};
use self::invocation::Invocation;
use crate::arena::bot::kill_all;
use crate::games::GameKind;
use crate::store::settings::Characters;
use crate::tui::Opening;

const FAILURE_STATUS: u8 = 1;
const USAGE_STATUS: u8 = 2;

/// Why a command stopped short.
#[derive(Debug)]
enum Failure {
    /// A wrong argument or value, which gives [`USAGE_STATUS`].
    Usage(String),
    /// Anything else, which gives [`FAILURE_STATUS`].
    Other(String),
    Io(io::Error),
    /// There is nothing more to say, only this status to give.
    Quiet(u8),
}

type CommandResult = Result<(), Failure>;

impl Failure {
    fn usage(message: impl ToString) -> Self {
        Self::Usage(message.to_string())
    }

    fn other(message: impl ToString) -> Self {
        Self::Other(message.to_string())
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

/// Runs the `jeux` program with these arguments, the first being its name, and gives its exit
/// status.
///
/// It is a `main`, to be called once, because it acts on the whole process:
///
/// - It uses the standard streams, the environment, and the user's settings and data files.
/// - The arcade takes over the terminal and gives it back.
/// - The arcade and the commands that run bots install a panic hook, which stays: a panic on any
///   thread then ends the process with status 1.
/// - On Unix, the arcade and the commands that run bots take over SIGINT, SIGTERM, SIGHUP and
///   SIGQUIT for good, unless they are ignored, and the arcade SIGTSTP, SIGCONT and SIGWINCH too.
///   After one of the first four it does not return: it tidies up, then the process dies of that
///   signal. The threads that wait for signals and keys are left running.
/// - On Windows, the same goes for Ctrl-C, Ctrl-Break and the closing of the console, and the
///   process exits with status 130, or 129 for the last. Starting a bot turns off the dialogs that
///   report errors, and every child started from then on ends with the process.
/// - On Linux, starting a bot makes the process adopt orphans. On return it kills every child
///   outside its own process group, the caller's included.
/// - Once it has returned, no bot can be started again in this process.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> ExitCode {
    let arguments: Vec<OsString> = arguments.into_iter().collect();
    // The help and the errors of parsing need a language before anything is parsed.
    let mut invocation = Invocation::new(
        usage::peek(&arguments, Flag::Config),
        usage::peek(&arguments, Flag::Lang),
    );
    if usage::peek_switch(&arguments, Flag::Ascii) {
        invocation.settings.characters = Characters::Ascii;
    }
    let result = parse_and_run(&mut invocation, &arguments);
    kill_all();
    let status = conclude(&invocation, result);
    if let Some(signal) = crate::system::signals::caught() {
        crate::system::signals::die_of(signal);
    }
    status
}

/// Says what went wrong, if anything did.
fn conclude(invocation: &Invocation, result: CommandResult) -> ExitCode {
    let (status, message) = match result {
        Ok(()) => return ExitCode::SUCCESS,
        // The reader of a pipe has seen enough, as `head` does.
        Err(Failure::Io(error)) if error.kind() == ErrorKind::BrokenPipe => {
            return ExitCode::SUCCESS;
        }
        Err(Failure::Quiet(status)) => return ExitCode::from(status),
        Err(Failure::Usage(message)) => (USAGE_STATUS, message),
        Err(Failure::Other(message)) => (FAILURE_STATUS, message),
        Err(Failure::Io(error)) => (FAILURE_STATUS, invocation.text.system_error(&error)),
    };
    invocation.warn(&message);
    ExitCode::from(status)
}

fn parse_and_run(invocation: &mut Invocation, arguments: &[OsString]) -> CommandResult {
    // The usual way in has nothing to parse, and the parser words the help of every flag.
    if arguments.len() <= 1 {
        return invocation.open_arcade(Opening::Menu);
    }
    let parsed =
        match parser::build(&invocation.text).try_get_matches_from(usage::rejoined(arguments)) {
            Ok(parsed) => parsed,
            Err(error) => return usage::explain(&error, invocation),
        };
    invocation.apply_common_flags(&parsed)?;
    invocation.choose_confinement(&parsed)?;
    let arguments = Arguments {
        parsed: &parsed,
        text: &invocation.text,
    };
    match arguments.subcommand()? {
        Some((command, arguments)) => run_command(command, invocation, arguments),
        None => invocation.open_arcade(Opening::Menu),
    }
}

fn run_command(command: Command, invocation: &Invocation, arguments: Arguments) -> CommandResult {
    match command {
        Command::Play => play::run(invocation, arguments),
        Command::Solve => solve::run(invocation, arguments),
        Command::Quest => {
            let game = arguments
                .value(Flag::Game)
                .map(|_| arguments.game_among(GameKind::TAUGHT));
            invocation.open_arcade(Opening::Quest {
                game: game.transpose()?,
                player: arguments.read(Flag::Name, str::parse)?,
            })
        }
        Command::Explore => explore::run(invocation, arguments),
        Command::Arena => arena::run(invocation, arguments),
        Command::Bot => bot::run(invocation, arguments),
        Command::Class => class::run(invocation, arguments),
        Command::History => history::run(invocation, arguments),
        Command::Replay => history::replay(invocation, arguments),
        Command::Demo => invocation.open_arcade(Opening::Demo {
            is_kiosk: arguments.has(Flag::Kiosk),
            explains: arguments.has(Flag::Explain),
        }),
        Command::Config => config::run(invocation, arguments),
        Command::Completions => manual::completions(invocation, arguments),
        Command::Man => manual::man(invocation),
    }
}
