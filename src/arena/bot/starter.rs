//! The programs that `jeux bot new` writes.

use crate::games::GameKind;
use crate::games::keyword::keywords;

keywords! {
    /// By file extension.
    pub(crate) enum StarterLanguage {
        C = "c",
        Python = "py",
    }
}

macro_rules! templates {
    ($game:literal) => {
        [
            include_str!(concat!("../../../assets/starters/", $game, ".c")),
            include_str!(concat!("../../../assets/starters/", $game, ".py")),
        ]
    };
}

/// A template's comments come in each language, marked `[en]` or `[fr]`; those of `spoken` are kept.
pub(crate) fn starter(game: GameKind, language: StarterLanguage, spoken: &str) -> String {
    let templates = match game {
        GameKind::Number | GameKind::Guess => templates!("number"),
        GameKind::Chocolate => templates!("chocolate"),
        GameKind::Matches => templates!("matches"),
        GameKind::Dice => templates!("dice"),
    };
    let wanted = format!("[{spoken}] ");
    let lines = templates[language as usize]
        .lines()
        .map(|line| line.replace(&wanted, "") + "\n");
    lines
        .filter(|line| !line.contains("[en] ") && !line.contains("[fr] "))
        .collect()
}
