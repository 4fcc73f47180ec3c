//! The command line: one file for each command.

mod arena;
mod arena_report;
mod bot;
mod command;
mod config;
mod flags;
mod history;
mod interrupt;
mod output;
mod plain;
mod play;
mod solve;
mod usage;

use std::ffi::OsString;
use std::io::{self, ErrorKind, IsTerminal};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::ArgMatches;
use rand::TryRng;

use self::flags::Flags;
use self::output::{Output, complain};
use crate::games::keyword::Keyword;
use crate::games::{Random, Stream};
use crate::store::settings::{Characters, Key, LanguageChoice, Problem, Settings};
use crate::store::{Store, StoreError};
use crate::text::Text;
use crate::tui::{self, Ending, Launch, Opening};

/// Why a command stopped short.
#[derive(Debug)]
enum Failure {
    /// A wrong argument or value: exit status 2.
    Usage(String),
    /// Anything else: exit status 1.
    Other(String),
    Io(io::Error),
    /// There is nothing more to say, only this status to give.
    Quiet(u8),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

type Outcome = Result<(), Failure>;

/// What every command starts from.
struct Invocation {
    store: Store,
    /// The defaults, then the user's file, then the flags that go everywhere.
    settings: Settings,
    problems: Vec<Problem>,
    text: Text,
    seed: u64,
}

/// Runs the `jeux` program with these arguments, the first being its name, and gives its exit status.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> ExitCode {
    let arguments: Vec<OsString> = arguments.into_iter().collect();
    // The help and the errors of parsing need a language before anything is parsed.
    let store = Store::locate(usage::peek(&arguments, "--config").map(PathBuf::from), None);
    let (mut settings, problems) = store.settings();
    let asked = usage::peek(&arguments, "--lang")
        .and_then(|language| LanguageChoice::parse(language.to_str()?).ok());
    settings.language = asked.unwrap_or(settings.language);
    let entropy = rand::rngs::SysRng
        .try_next_u64()
        .unwrap_or(std::process::id().into());
    let seed = Random::new(entropy, Stream::Games, 0).short_seed();
    let mut invocation = Invocation {
        text: Text::new(settings.language),
        store,
        settings,
        problems,
        seed,
    };
    // A bare `jeux` is the usual launch, and starts lighter for not building the parser.
    let parsed = (arguments.len() > 1)
        .then(|| command::build(&invocation.text).try_get_matches_from(&arguments));
    let outcome = match parsed {
        None => invocation.arcade(Opening::Menu),
        Some(Ok(matches)) => invocation
            .apply(&matches)
            .and_then(|()| dispatch(&invocation, &matches)),
        Some(Err(error)) => usage::explain(&error, &invocation.text),
    };
    crate::arena::bot::kill_all();
    let (status, message) = match outcome {
        Ok(()) => return ExitCode::SUCCESS,
        // The reader of a pipe has seen enough, as `head` does.
        Err(Failure::Io(error)) if error.kind() == ErrorKind::BrokenPipe => {
            return ExitCode::SUCCESS;
        }
        Err(Failure::Quiet(status)) => return ExitCode::from(status),
        Err(Failure::Usage(message)) => (2, message),
        Err(Failure::Other(message)) => (1, message),
        Err(Failure::Io(error)) => (1, error.to_string()),
    };
    invocation.warn(&message);
    ExitCode::from(status)
}

fn dispatch(invocation: &Invocation, matches: &ArgMatches) -> Outcome {
    let Some((name, matches)) = matches.subcommand() else {
        return invocation.arcade(Opening::Menu);
    };
    let flags = Flags {
        matches,
        text: &invocation.text,
    };
    match name {
        "play" => play::run(invocation, flags),
        "demo" => invocation.arcade(Opening::Demo {
            is_kiosk: flags.has("kiosk"),
        }),
        "replay" => history::replay(invocation, flags),
        "config" => config::run(invocation, flags),
        "completions" => config::completions(invocation, flags),
        "man" => config::man(invocation),
        _ => {
            invocation.require_sound_file()?;
            match name {
                "solve" => solve::run(invocation, flags),
                "arena" => arena::run(invocation, flags),
                "bot" => bot::run(invocation, flags),
                _ => history::run(invocation, flags),
            }
        }
    }
}

impl Invocation {
    fn apply(&mut self, matches: &ArgMatches) -> Outcome {
        let flags = Flags {
            matches,
            text: &self.text,
        };
        self.store = Store::locate(
            self.store.config_file.take(),
            matches.get_one::<PathBuf>("data-dir").cloned(),
        );
        flags.set(&mut self.settings, "lang", Key::Language)?;
        flags.set(&mut self.settings, "theme", Key::Theme)?;
        self.settings.animation &= !flags.has("no-animation");
        if flags.has("ascii") {
            self.settings.characters = Characters::Ascii;
        }
        self.seed = flags.number("seed", 0..=u64::MAX)?.unwrap_or(self.seed);
        Ok(())
    }

    fn output(&self) -> Output {
        Output::new(self.settings.characters == Characters::Ascii)
    }

    fn warn(&self, message: &str) {
        complain(message, self.settings.characters == Characters::Ascii);
    }

    fn failure(&self, error: &StoreError) -> Failure {
        Failure::Other(self.text.store_error(error))
    }

    /// A command stops on a settings file with an error, and warns of anything less.
    fn require_sound_file(&self) -> Outcome {
        let path = self.store.config_file.clone().unwrap_or_default();
        self.problems
            .iter()
            .take(20)
            .for_each(|problem| self.warn(&self.text.settings_problem(&path, problem)));
        if self.problems.iter().any(Problem::is_error) {
            Err(Failure::Quiet(2))
        } else {
            Ok(())
        }
    }

    fn arcade(&self, opening: Opening) -> Outcome {
        let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
        if is_dumb || !io::stdin().is_terminal() || !io::stdout().is_terminal() {
            self.require_sound_file()?;
            return Err(Failure::Other(self.text.needs_terminal().to_string()));
        }
        match tui::run(Launch {
            store: self.store.clone(),
            settings: self.settings.clone(),
            problems: self.problems.clone(),
            seed: self.seed,
            opening,
        })? {
            Ending::Quit => Ok(()),
            Ending::Signal(signal) => Err(interrupt::by(signal)),
            Ending::TerminalGone => Err(Failure::Quiet(1)),
        }
    }
}
