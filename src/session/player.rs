//! Who sits in a seat.

use super::Name;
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

/// In characters.
const LONGEST_BOT_NAME: usize = 40;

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
            name: name
                .trim()
                .chars()
                .filter(|&c| Name::allows(c))
                .take(LONGEST_BOT_NAME)
                .collect(),
            words,
        }
    }

    /// Splits `command` as a shell would. With no name, the bot is called after its file.
    pub(crate) fn parse(name: Option<&str>, command: &str) -> Result<Self, Invalid> {
        let words = split(command).filter(|words| !words.is_empty());
        let words = words.ok_or_else(|| Expected::Command.but_got(command))?;
        let file_name = name_of_file(&words);
        Ok(Self::new(name.unwrap_or(&file_name), words))
    }
}

/// Windows paths are full of backslashes. There they are never escapes, and elsewhere only before a
/// character that could need one.
fn split(command: &str) -> Option<Vec<String>> {
    /// Stands for a backslash that is kept. Unicode reserves it, so no text holds it.
    const KEPT: char = '\u{ffff}';
    // French keyboards slip in no-break spaces. In quotes, one may be part of a name.
    let command = if command.contains(['"', '\'']) {
        command.to_owned()
    } else {
        command.replace(['\u{a0}', '\u{202f}'], " ")
    };
    if cfg!(windows) {
        return shlex::split(&command.replace('\\', "/"));
    }
    let mut protected = String::new();
    let mut characters = command.chars();
    while let Some(c) = characters.next() {
        let escaped = (c == '\\').then(|| characters.next()).flatten();
        let is_kept = escaped.is_some_and(|next| next.is_alphanumeric() || "._".contains(next));
        protected.push(if is_kept { KEPT } else { c });
        protected.extend(escaped);
    }
    let words = shlex::split(&protected)?;
    Some(words.iter().map(|word| word.replace(KEPT, "\\")).collect())
}

/// The last word that looks like a path or else the program, without its folder or extension.
fn name_of_file(words: &[String]) -> String {
    let path = words
        .iter()
        .rfind(|word| word.contains(['.', '/']))
        .unwrap_or(&words[0]);
    let file = path.rsplit(['/', '\\']).next().unwrap_or(path);
    let stem = file.split('.').find(|part| !part.is_empty());
    stem.unwrap_or("bot").to_owned()
}
