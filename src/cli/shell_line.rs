//! Commands that are printed for the user to paste.

use std::path::Path;

use crate::text::shown_path;

/// PowerShell takes curly quotes for straight ones.
const SINGLE_QUOTES: [char; 5] = ['\'', '‘', '’', '‚', '‛'];
const SPECIAL_IN_DOUBLE_QUOTES: [char; 5] = ['$', '`', '“', '”', '„'];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Syntax {
    Posix,
    Cmd,
    PowerShell,
}

impl Syntax {
    /// The two shells of Windows get the same line wherever one suits both.
    pub(super) fn line(self, words: &[&str]) -> String {
        let quoted: Vec<String> = words.iter().map(|word| self.quoted(word)).collect();
        let line = quoted.join(" ");
        // Without the operator, a quoted program is a mere string.
        if self == Self::PowerShell && line.starts_with(['"', '\'']) {
            format!("& {line}")
        } else {
            line
        }
    }

    fn quoted(self, word: &str) -> String {
        let is_plain = |c: char| c.is_alphanumeric() || r"\/.:_-".contains(c);
        match self {
            Self::Posix => shlex::try_quote(word).map_or_else(|_| word.to_owned(), Into::into),
            _ if word.chars().all(is_plain) => word.to_owned(),
            Self::PowerShell if word.contains(SPECIAL_IN_DOUBLE_QUOTES) => {
                let double = |text: String, quote| text.replace(quote, &format!("{quote}{quote}"));
                let escaped = SINGLE_QUOTES.into_iter().fold(word.to_owned(), double);
                format!("'{escaped}'")
            }
            Self::Cmd | Self::PowerShell => format!("\"{word}\""),
        }
    }
}

/// How to call this program again. On Windows it is often just unzipped, and not on the `PATH`.
pub(super) fn own_name() -> String {
    const NAME: &str = "jeux";
    // `which` only looks at the `PATH`, as PowerShell does.
    let is_unlisted = cfg!(windows) && which::which(NAME).is_err();
    let Some(program) = is_unlisted.then(std::env::current_exe).and_then(Result::ok) else {
        return NAME.to_owned();
    };
    let here = std::env::current_dir().unwrap_or_default();
    let below = program.strip_prefix(here).unwrap_or(&program);
    shown_path(Path::new(".").join(below))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn on_windows(words: &[&str]) -> [String; 2] {
        [Syntax::Cmd, Syntax::PowerShell].map(|shell| shell.line(words))
    }

    #[test]
    fn one_line_suits_cmd_and_powershell() {
        assert_eq!(on_windows(&["jeux", r".\zoé.py"]), [r"jeux .\zoé.py"; 2]);
        let line = r#"jeux ".\l'an 2\a&b.py""#;
        assert_eq!(on_windows(&["jeux", r".\l'an 2\a&b.py"]), [line; 2]);
    }

    #[test]
    fn powershell_gets_its_own_line_where_it_must() {
        assert_eq!(
            on_windows(&[r"C:\a b\jeux.exe", "l'$.py"]),
            [
                r#""C:\a b\jeux.exe" "l'$.py""#,
                r#"& "C:\a b\jeux.exe" 'l''$.py'"#
            ]
        );
    }
}
