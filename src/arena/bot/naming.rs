//! What a bot is called: after its file, and never like another entrant.

use std::collections::HashSet;
use std::path::is_separator;

use unicode_normalization::UnicodeNormalization;

use crate::session::{Player, visible};
use crate::system::readable_word;

/// These say what a file is. Any other ending is part of a name, as in `j.dupont`.
const EXTENSIONS: [&str; 16] = [
    "py", "sh", "bash", "exe", "bat", "cmd", "out", "bin", "elf", "js", "mjs", "rb", "pl", "lua",
    "php", "jar",
];
const NAMELESS: &str = "bot";

pub(super) fn name_of(words: &[String]) -> String {
    let shortest = names_of(words).into_iter().next();
    shortest.unwrap_or_else(|| NAMELESS.to_owned())
}

/// From the shortest: `bot`, `bot.py`, `lea/bot`, `lea/bot.py`, and so on up its path.
fn names_of(words: &[String]) -> Vec<String> {
    let is_path = |word: &&String| {
        word.contains(|c| c == '.' || is_separator(c))
            && !word.starts_with('-')
            && word.parse::<f64>().is_err()
    };
    let Some(path) = words.iter().rfind(is_path).or(words.first()) else {
        return Vec::new();
    };
    let path = readable_word(path);
    let parts: Vec<&str> = path
        .split(is_separator)
        .filter(|it| !it.is_empty())
        .collect();
    let mut names = Vec::new();
    for first in (0..parts.len()).rev() {
        let whole = visible(&parts[first..].join("/")).into_owned();
        names.extend([without_extension(&whole).to_owned(), whole]);
    }
    names
}

fn without_extension(name: &str) -> &str {
    let is_known = |ending: &str| EXTENSIONS.iter().any(|it| it.eq_ignore_ascii_case(ending));
    match name.rsplit_once('.') {
        Some((stem, ending)) if is_known(ending) && !stem.trim().is_empty() => stem,
        _ => name,
    }
}

/// Equal for names that read the same.
fn key(name: &str) -> String {
    name.trim().nfc().collect()
}

/// Bots named after their files show as much of their paths as tells them apart. Where that is not
/// enough, they are numbered. Built-in entrants keep their names.
pub(crate) fn make_distinct(entrants: &mut [Player]) {
    let mut choices: Vec<Vec<String>> = entrants.iter().map(choices_of).collect();
    loop {
        let keys: Vec<Vec<String>> = choices
            .iter()
            .map(|names| names.iter().map(|name| key(name)).collect())
            .collect();
        let mut has_changed = false;
        for (names, own) in choices.iter_mut().zip(&keys) {
            if own.len() > 1 && keys.iter().any(|other| other[0] == own[0] && other != own) {
                names.remove(0);
                has_changed = true;
            }
        }
        if !has_changed {
            break;
        }
    }
    number_namesakes(entrants, &choices);
}

/// Never empty, and the favourite first.
fn choices_of(entrant: &Player) -> Vec<String> {
    let names = match entrant {
        Player::Bot(bot) => names_of(&bot.words),
        _ => Vec::new(),
    };
    if names.first().is_some_and(|name| name == entrant.id()) {
        names
    } else {
        vec![entrant.id().to_owned()]
    }
}

fn number_namesakes(entrants: &mut [Player], choices: &[Vec<String>]) {
    let wanted: HashSet<String> = choices.iter().map(|names| key(&names[0])).collect();
    let built_in = entrants.iter().filter(|it| !it.is_bot());
    let mut taken: HashSet<String> = built_in.map(|entrant| key(entrant.id())).collect();
    for (entrant, names) in entrants.iter_mut().zip(choices) {
        let Player::Bot(bot) = entrant else {
            continue;
        };
        let numbered = (2_usize..).map(|number| format!("{} ({number})", names[0]));
        bot.name = std::iter::once(names[0].clone())
            .chain(numbered.filter(|name| !wanted.contains(&key(name))))
            .find(|name| taken.insert(key(name)))
            .unwrap_or_default();
    }
}
