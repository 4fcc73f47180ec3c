//! Guesses from the environment what the terminal can show.

use std::{env, io};

use termprofile::{DetectorSettings, TermProfile};

use super::Display;
use crate::store::settings::{Characters, Colours, ThemeChoice};

const FIRST_XTERM_WITH_TRUE_COLOUR: u32 = 331;

impl Display {
    pub(crate) fn detect() -> Self {
        let term = variable("TERM").unwrap_or_default();
        Self {
            colours: colours(&term),
            characters: characters(&term),
            theme: theme(),
        }
    }
}

/// An empty variable counts as unset.
fn variable(name: &str) -> Option<String> {
    env::var(name).ok().filter(|value| !value.is_empty())
}

/// Whether this is the system's own text console, outside any window.
fn is_console(term: &str) -> bool {
    term.starts_with("linux") || term.starts_with("cons")
}

fn colours(term: &str) -> Colours {
    if variable("NO_COLOR").is_some() {
        return Colours::None;
    }
    if is_console(term) {
        return Colours::Basic;
    }
    let claims_true_colour = matches!(
        variable("COLORTERM").as_deref(),
        Some("truecolor" | "24bit")
    );
    if claims_true_colour || is_recent_xterm(term) {
        return Colours::True;
    }
    let settings = DetectorSettings::new().enable_tmux_info(false);
    match TermProfile::detect(&io::stdout(), settings) {
        TermProfile::TrueColor => Colours::True,
        TermProfile::Ansi256 => Colours::Indexed,
        TermProfile::Ansi16 => Colours::Basic,
        TermProfile::NoColor | TermProfile::NoTty => Colours::None,
    }
}

/// A recent xterm has true colour, but removes COLORTERM from the environment.
fn is_recent_xterm(term: &str) -> bool {
    term == "xterm-256color"
        && xterm_version().is_some_and(|version| version >= FIRST_XTERM_WITH_TRUE_COLOUR)
}

fn xterm_version() -> Option<u32> {
    let name = variable("XTERM_VERSION")?;
    name.strip_prefix("XTerm(")?.strip_suffix(')')?.parse().ok()
}

fn characters(term: &str) -> Characters {
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"]
        .into_iter()
        .find_map(variable);
    let locale = locale.unwrap_or_default().to_lowercase();
    // A bare `C` says nothing about the terminal; a locale that names another encoding does.
    let names_other_encoding = locale.contains('.') && !locale.contains("utf");
    if term.starts_with("vt") || names_other_encoding {
        Characters::Ascii
    } else if is_console(term) {
        Characters::Console
    } else {
        Characters::Unicode
    }
}

fn theme() -> ThemeChoice {
    // COLORFGBG ends with the background's number, and 7 and 15 are the two whites.
    let is_white = |pair: String| pair.ends_with(";15") || pair.ends_with(";7");
    if variable("COLORFGBG").is_some_and(is_white) {
        ThemeChoice::Light
    } else {
        ThemeChoice::Dark
    }
}
