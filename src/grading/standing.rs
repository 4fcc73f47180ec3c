//! Which of several versions of a program is meant, going by their names.

use std::cmp::Reverse;

use super::files::HandedFile;
use crate::games::keyword::simplified;

const LEFTOVER_WORDS: [&str; 26] = [
    "ancien",
    "ancienne",
    "anciennes",
    "anciens",
    "archive",
    "archives",
    "avant",
    "backup",
    "bak",
    "brouillon",
    "brouillons",
    "copie",
    "copy",
    "draft",
    "essai",
    "essais",
    "exemple",
    "old",
    "orig",
    "sauvegarde",
    "save",
    "temp",
    "test",
    "tests",
    "tmp",
    "vieux",
];
const FINAL_WORDS: [&str; 6] = ["definitif", "derniere", "final", "finale", "last", "rendu"];
const MAIN_WORDS: [&str; 2] = ["bot", "main"];

/// The greater is the likelier to be meant.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Standing {
    pub leftover_marks: Reverse<usize>,
    pub final_marks: usize,
    /// The numbers in its path, as in `v2/main.c`.
    version: Vec<u32>,
    is_called_main: bool,
    depth: Reverse<usize>,
}

impl Standing {
    pub(super) fn of(file: &HandedFile) -> Self {
        let path = simplified(&file.key);
        let words = path.split(|c: char| !c.is_ascii_alphabetic());
        let count = |list: &[&str]| words.clone().filter(|word| list.contains(word)).count();
        // As in `main (1).c`.
        let is_duplicate = |after: &&str| {
            let inside = after.split_once(')');
            inside.is_some_and(|(inside, _)| inside.parse::<u8>().is_ok())
        };
        let duplicates = path.split('(').skip(1).filter(is_duplicate).count();
        let numbers = path.split(|c: char| !c.is_ascii_digit());
        Self {
            leftover_marks: Reverse(count(&LEFTOVER_WORDS) + duplicates),
            final_marks: count(&FINAL_WORDS),
            version: numbers.filter_map(|digits| digits.parse().ok()).collect(),
            is_called_main: count(&MAIN_WORDS) > 0,
            depth: Reverse(path.matches('/').count()),
        }
    }
}
