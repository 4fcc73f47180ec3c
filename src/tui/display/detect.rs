//! Tells from the environment what the terminal can show.

use super::Display;
use crate::store::settings::{Characters, Colours, ThemeChoice};
use crate::system::locale::{Variables, environment, has_old_encoding};

const FIRST_XTERM_WITH_TRUE_COLOUR: u32 = 331;
/// Parts of a terminfo name that mean true colour.
const TRUE_COLOUR_NAMES: [&str; 9] = [
    "alacritty",
    "contour",
    "foot",
    "ghostty",
    "iterm2",
    "kitty",
    "rio",
    "truecolor",
    "wezterm",
];
/// Values of `TERM_PROGRAM` that do.
const TRUE_COLOUR_PROGRAMS: [&str; 5] = ["ghostty", "iTerm.app", "mintty", "vscode", "WezTerm"];

impl Display {
    pub(crate) fn detect() -> Self {
        Self::read(&environment, cfg!(windows))
    }

    pub(super) fn read(variables: Variables, is_windows: bool) -> Self {
        let term = Term(variables("TERM").unwrap_or_default().to_ascii_lowercase());
        // A Windows console takes Unicode whatever the variables say.
        let lacks_unicode = !is_windows && has_old_encoding(variables);
        Self {
            colours: colours(&term, variables, is_windows),
            characters: characters(&term, lacks_unicode, is_windows && is_classic(variables)),
            theme: theme(variables),
        }
    }
}

/// A terminfo name: a family, then its variants, as in `screen.xterm-256color`.
struct Term(String);

impl Term {
    fn parts(&self) -> impl Iterator<Item = &str> {
        self.0.split(['-', '.', '+'])
    }

    fn has(&self, wanted: &[&str]) -> bool {
        self.parts().any(|part| wanted.contains(&part))
    }

    fn is(&self, family: &str) -> bool {
        self.parts().next() == Some(family)
    }

    /// Whether a part is this word and a number, as `vt100` is and `vte` is not.
    fn has_numbered(&self, word: &str) -> bool {
        let mut rests = self.parts().filter_map(|part| part.strip_prefix(word));
        rests.any(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
    }

    /// The system's own text console, outside any window.
    fn is_console(&self) -> bool {
        self.has(&["linux"]) || self.has_numbered("linux") || self.has_numbered("cons")
    }

    /// A VT100 or one of its kin. `xterm-vt220` is an xterm with that keyboard.
    fn is_dec(&self) -> bool {
        self.0.starts_with("vt") && self.has_numbered("vt")
    }

    fn is_direct(&self) -> bool {
        self.has(&["direct"]) || self.has_numbered("direct")
    }
}

/// As no-color.org and bixense.com/clicolors define these variables.
fn colours(term: &Term, variables: Variables, is_windows: bool) -> Colours {
    let is_on = |name| variables(name).is_some_and(|value| value != "0");
    let is_forced = is_on("CLICOLOR_FORCE") || is_on("FORCE_COLOR");
    let is_declined = variables("CLICOLOR").is_some_and(|value| value == "0");
    if variables("NO_COLOR").is_some() || (is_declined && !is_forced) {
        return Colours::None;
    }
    match most_colours(term, variables, is_windows) {
        Colours::None if is_forced => Colours::Basic,
        most => most,
    }
}

/// A name that sets a limit comes first, since the other variables may be inherited.
fn most_colours(term: &Term, variables: Variables, is_windows: bool) -> Colours {
    let has_256 = term.has(&["256color", "256"]);
    if term.has(&["mono", "m", "dumb"]) || (term.is_dec() && !term.0.contains("color")) {
        return Colours::None;
    }
    if term.is_console() || term.has(&["8color", "16color", "88color"]) {
        return Colours::Basic;
    }
    let program = variables("TERM_PROGRAM").unwrap_or_default();
    let is_tmux = term.is("tmux") || variables("TMUX").is_some() || program == "tmux";
    // tmux may call itself `screen` too. GNU screen garbles true colour, whatever is around it.
    let is_screen = variables("STY").is_some() || (term.is("screen") && !is_tmux);
    if is_screen && !term.is("tmux") {
        return Colours::Indexed;
    }
    let claim = variables("COLORTERM").map(|claim| claim.to_ascii_lowercase());
    if term.is_direct() || matches!(claim.as_deref(), Some("truecolor" | "24bit")) {
        return Colours::True;
    }
    if is_tmux {
        return Colours::Indexed;
    }
    // A Windows console sets no TERM, and has had true colour since 2017.
    if term.has(&TRUE_COLOUR_NAMES)
        || term.0 == "st"
        || TRUE_COLOUR_PROGRAMS.contains(&program.as_str())
        || variables("WT_SESSION").is_some()
        || is_recent_xterm(term, variables)
        || (is_windows && term.0.is_empty())
    {
        Colours::True
    } else if has_256 || program == "Apple_Terminal" {
        Colours::Indexed
    } else if term.0.is_empty() && claim.is_none() && variables("CLICOLOR").is_none() {
        Colours::None
    } else {
        Colours::Basic
    }
}

/// A recent xterm has true colour, but removes COLORTERM from the environment.
fn is_recent_xterm(term: &Term, variables: Variables) -> bool {
    let name = variables("XTERM_VERSION").unwrap_or_default();
    let version = name.split(['(', ')']).nth(1).and_then(|n| n.parse().ok());
    term.0 == "xterm-256color" && version >= Some(FIRST_XTERM_WITH_TRUE_COLOUR)
}

/// The classic console of Windows sets none of these. Its fonts lack many symbols, and it borrows
/// none from another.
fn is_classic(variables: Variables) -> bool {
    let signs = ["TERM", "TERM_PROGRAM", "WT_SESSION"];
    signs.into_iter().find_map(variables).is_none()
}

fn characters(term: &Term, lacks_unicode: bool, has_poor_font: bool) -> Characters {
    if term.is_dec() || lacks_unicode {
        Characters::Ascii
    } else if term.is_console() || has_poor_font {
        Characters::Console
    } else {
        Characters::Unicode
    }
}

/// COLORFGBG ends with the background's number. The light ones are white and the bright colours.
fn theme(variables: Variables) -> ThemeChoice {
    let colours = variables("COLORFGBG").unwrap_or_default();
    match colours.rsplit_once(';').map(|(_, paper)| paper.parse()) {
        Some(Ok(7 | 9..=15_u8)) => ThemeChoice::Light,
        _ => ThemeChoice::Dark,
    }
}
