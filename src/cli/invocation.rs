//! What every command starts from: the files, the settings, the language and the seed.

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::time::Duration;

use clap::ArgMatches;
use rand::TryRng;

use super::output::{Output, complain};
use super::{Arguments, CommandResult, FAILURE_STATUS, Failure, Flag, USAGE_STATUS};
use crate::games::keyword::Keyword;
use crate::games::{Random, Stream};
use crate::store::settings::{Characters, LanguageChoice, Problem, Settings, ThemeChoice};
use crate::store::{Notice, Store, StoreError};
use crate::system::with_home;
use crate::text::Text;
use crate::tui::{self, Display, Exit, Farewell, Launch, Opening};

/// How long a game waits for a lock. A finished one is then left for a later run to record.
pub(super) const LOCK_PATIENCE: Duration = Duration::from_millis(500);

pub(super) struct Invocation {
    pub store: Store,
    /// The defaults, then the user's file, then the flags that go everywhere.
    pub settings: Settings,
    problems: Vec<Problem>,
    settings_notices: Vec<Notice>,
    is_data_folder_given: bool,
    pub text: Text,
    pub seed: u64,
}

impl Invocation {
    pub(super) fn new(config_file: Option<OsString>, language: Option<OsString>) -> Self {
        let is_given = config_file.is_some();
        let store = Store::locate(config_file.map(|path| with_home(path.as_ref())), None);
        let (mut settings, problems) = store.settings();
        if let Some(language) =
            language.and_then(|asked| LanguageChoice::parse(asked.to_str()?).ok())
        {
            settings.language = language;
        }
        let entropy = rand::rngs::SysRng
            .try_next_u64()
            .unwrap_or(std::process::id().into());
        let seed = Random::new(entropy, Stream::Games, 0).short_seed();
        Self {
            text: Text::new(settings.language),
            settings_notices: store.check_settings_path(is_given),
            is_data_folder_given: false,
            store,
            settings,
            problems,
            seed,
        }
    }

    pub(super) fn apply_common_flags(&mut self, parsed: &ArgMatches) -> CommandResult {
        let arguments = Arguments {
            parsed,
            text: &self.text,
        };
        let data_folder = arguments.paths(Flag::DataDir).pop();
        self.is_data_folder_given = data_folder.is_some();
        self.store = Store::locate(self.store.config_file.take(), data_folder);
        if let Some(language) = arguments.read(Flag::Lang, LanguageChoice::parse)? {
            self.settings.language = language;
        }
        if let Some(theme) = arguments.read(Flag::Theme, ThemeChoice::parse)? {
            self.settings.theme = theme;
        }
        if arguments.has(Flag::NoAnimation) {
            self.settings.animation = false;
        }
        if let Some(seed) = arguments.number(Flag::Seed, 0..=u64::MAX)? {
            self.seed = seed;
        }
        Ok(())
    }

    /// A file or a pipe gets UTF-8, unless ASCII was asked for.
    pub(super) fn characters(&self, is_terminal: bool) -> Characters {
        match self.settings.characters {
            _ if is_terminal => Display::detect().overruled_by(&self.settings).characters,
            Characters::Ascii => Characters::Ascii,
            _ => Characters::Unicode,
        }
    }

    pub(super) fn output(&self) -> Output {
        Output::new(self.characters(io::stdout().is_terminal()))
    }

    pub(super) fn warn(&self, message: &str) {
        complain(message, self.characters(io::stderr().is_terminal()));
    }

    /// Does what earlier runs left undone. What fails here is left to a later run in turn.
    pub(super) fn tidy(&self) {
        self.store.waiting_at_most(Duration::ZERO).tidy().ok();
    }

    /// Says what came of a write that the command can do without.
    pub(super) fn report(&self, written: Result<Option<Notice>, StoreError>) {
        match written {
            Ok(None) => {}
            Ok(Some(notice)) => self.warn(&self.text.notice(&notice)),
            Err(error) => self.warn(&self.text.not_saved(self.text.store_error(&error))),
        }
    }

    pub(super) fn store_failure(&self, error: &StoreError) -> Failure {
        Failure::Other(self.text.store_error(error))
    }

    fn path_warnings(&self) -> Vec<String> {
        let of_data = Store::check_data_path(self.is_data_folder_given);
        let notices = self.settings_notices.iter().chain(&of_data);
        notices.map(|notice| self.text.notice(notice)).collect()
    }

    fn damage_warnings(&self) -> Vec<String> {
        let notices = self.store.damage();
        notices.iter().map(|it| self.text.notice(it)).collect()
    }

    pub(super) fn warn_of_damage(&self) {
        for warning in self.damage_warnings() {
            self.warn(&warning);
        }
    }

    /// A command stops on a settings file with an error, and warns of anything less.
    pub(super) fn require_sound_settings(&self) -> CommandResult {
        let path = self.store.config_file.clone().unwrap_or_default();
        let problems = self.text.settings_problems(&path, &self.problems);
        for report in self.path_warnings().iter().chain(&problems) {
            self.warn(report);
        }
        if self.problems.iter().any(Problem::is_error) {
            return Err(Failure::Quiet(USAGE_STATUS));
        }
        Ok(())
    }

    pub(super) fn has_a_screen() -> bool {
        let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
        !is_dumb && io::stdin().is_terminal() && io::stdout().is_terminal() && obeys_codes()
    }

    /// Runs the full-screen app, which shows the problems of the settings itself.
    pub(super) fn open_arcade(&self, opening: Opening) -> CommandResult {
        if !Self::has_a_screen() {
            self.require_sound_settings()?;
            let problem = if io::stdout().is_terminal() && !obeys_codes() {
                self.text.legacy_console()
            } else {
                self.text.needs_terminal()
            };
            return Err(Failure::other(problem));
        }
        let mut warnings = [self.path_warnings(), self.damage_warnings()].concat();
        warnings.extend(self.exposure_in(&opening));
        let launch = Launch {
            store: self.store.clone(),
            settings: self.settings.clone(),
            problems: self.problems.clone(),
            warnings,
            seed: self.seed,
            opening,
        };
        let Farewell { ending, warnings } = tui::run(launch)?;
        for warning in warnings {
            self.warn(&warning);
        }
        match ending? {
            // The program dies of a signal once it has done everything else.
            Exit::Quit | Exit::Signal => Ok(()),
            Exit::TerminalGone => Err(Failure::Quiet(FAILURE_STATUS)),
        }
    }
}

/// A Windows console must be asked to, which this does. The legacy one refuses.
fn obeys_codes() -> bool {
    #[cfg(windows)]
    return crossterm::ansi_support::supports_ansi();
    #[cfg(not(windows))]
    true
}
