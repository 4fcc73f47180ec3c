//! The programs that `jeux bot new` writes.

use super::{Text, Wording};
use crate::games::keyword::keywords;
use crate::games::{GameKind, with_game};

/// Not every MinGW has a `cc`.
pub(crate) const USUAL_COMPILER: &str = if cfg!(windows) { "gcc" } else { "cc" };

keywords! {
    /// By file extension.
    pub(crate) enum StarterLanguage {
        C = "c",
        Python = "py",
    }
}

impl Text {
    /// The game's template, with only the comments in this text's language.
    pub(crate) fn starter(&self, game: GameKind, language: StarterLanguage) -> String {
        let [c, python] = with_game!(game, |G| G::STARTERS);
        let template = match language {
            StarterLanguage::C => c,
            StarterLanguage::Python => python,
        };
        let template = template.replace(" cc -", &format!(" {USUAL_COMPILER} -"));
        let own_mark = format!("[{}] ", self.code());
        let lines = template
            .lines()
            .map(|line| line.replace(&own_mark, "") + "\n");
        lines
            .filter(|line| !line.contains("[en] ") && !line.contains("[fr] "))
            .collect()
    }
}
