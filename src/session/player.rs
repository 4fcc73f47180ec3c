//! Who sits in a seat, and under what name.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use crate::games::{Computer, Expected, Invalid, Seat};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Player {
    Human(Name),
    Computer(Computer),
    Bot(BotSpec),
    /// The computer when it only keeps a secret, which takes no strategy.
    Keeper,
    /// A person who was removed from the history.
    Forgotten,
}

impl Player {
    pub(crate) fn is_human(&self) -> bool {
        matches!(self, Self::Human(_) | Self::Forgotten)
    }

    pub(crate) fn is_bot(&self) -> bool {
        matches!(self, Self::Bot(_))
    }

    pub(crate) fn name(&self) -> Option<&Name> {
        match self {
            Self::Human(name) => Some(name),
            _ => None,
        }
    }

    /// What scripts see, whatever the language.
    pub(crate) fn id(&self) -> &str {
        match self {
            Self::Human(name) => name.as_str(),
            Self::Computer(computer) => computer.strategy.id(),
            Self::Bot(bot) => &bot.name,
            Self::Keeper => "computer",
            Self::Forgotten => "?",
        }
    }
}

/// The seat of the person, when one person faced the machine.
pub(crate) fn lone_person(players: &[Player; 2]) -> Option<Seat> {
    Seat::BOTH
        .into_iter()
        .find(|&seat| players[seat].is_human() && !players[seat.other()].is_human())
}

/// A program that plays, and how to start it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct BotSpec {
    pub name: String,
    /// The program, then its arguments. Empty in the history, which never holds a command.
    pub words: Vec<String>,
}

impl BotSpec {
    pub(crate) fn new(name: &str, words: Vec<String>) -> Self {
        Self {
            name: visible(name).into_owned(),
            words,
        }
    }
}

/// 1 to 16 characters as a reader counts them, with nothing in it that a terminal would obey.
#[derive(Debug, Clone)]
pub(crate) struct Name {
    shown: Arc<str>,
    key: Arc<str>,
}

impl Name {
    pub(crate) const MAX_LENGTH: usize = 16;
    /// Room for sixteen of the longest emoji, but not for endless accents on one letter.
    const MAX_BYTES: usize = 640;

    pub(crate) fn as_str(&self) -> &str {
        &self.shown
    }

    /// Equal for all the spellings of one player.
    pub(crate) fn key(&self) -> &str {
        &self.key
    }

    /// Whether a character may be shown: not a control, nor a mark that reorders or hides text.
    pub(crate) fn allows(c: char) -> bool {
        let hidden = matches!(
            c,
            '\u{ad}' // A soft hyphen.
            | '\u{200b}' | '\u{feff}' // Spaces of no width.
            | '\u{61c}' | '\u{200e}' | '\u{200f}' // Marks of direction.
            | '\u{2028}'..='\u{202e}' // Line separators, and changes of direction.
            | '\u{2060}'..='\u{206f}' // Invisible operators, and isolates of direction.
        );
        !c.is_control() && !hidden
    }

    pub(crate) fn fits(text: &str) -> bool {
        text.len() <= Self::MAX_BYTES && text.graphemes(true).count() <= Self::MAX_LENGTH
    }
}

impl FromStr for Name {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        let allowed: String = text.chars().filter(|&c| Self::allows(c)).nfc().collect();
        let shown = allowed.split_whitespace().collect::<Vec<_>>().join(" ");
        if shown.width() == 0 || !Self::fits(&shown) {
            return Err(Expected::Name.but_got(shown));
        }
        // Through upper case, so that ß meets SS and the two Greek sigmas meet.
        let key: String = shown
            .nfkc()
            .collect::<String>()
            .to_uppercase()
            .to_lowercase()
            .nfc()
            .collect();
        Ok(Self {
            shown: shown.into(),
            key: key.into(),
        })
    }
}

impl PartialEq for Name {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl Eq for Name {}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.shown)
    }
}

/// Spells out what a terminal would obey or hide, as `\e` or `\u{202e}`. Doing it twice is harmless.
pub(crate) fn visible(text: &str) -> Cow<'_, str> {
    if text.chars().all(Name::allows) {
        return text.into();
    }
    let mut shown = String::new();
    for c in text.chars() {
        match c {
            '\x1b' => shown.push_str("\\e"),
            c if Name::allows(c) => shown.push(c),
            c => shown.extend(c.escape_default()),
        }
    }
    shown.into()
}
