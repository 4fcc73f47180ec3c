//! The small pieces from which positions and moves are written and read.

use std::fmt::{Display, Write};
use std::str::FromStr;

/// Exactly `N` words.
pub(super) fn words<const N: usize>(line: &str) -> Option<[&str; N]> {
    let mut rest = line.split_whitespace();
    let found = std::array::from_fn(|_| rest.next().unwrap_or(""));
    (rest.next().is_none() && !found.contains(&"")).then_some(found)
}

/// The index of a place that the notation counts from 1. Zero becomes an index that no game has.
pub(super) fn index_of_place(word: &str) -> Option<usize> {
    Some(word.parse::<usize>().ok()?.wrapping_sub(1))
}

pub(super) fn joined<T: Display>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    let mut text = String::new();
    let mut before = "";
    for item in items {
        text.push_str(std::mem::replace(&mut before, separator));
        write!(text, "{item}").ok();
    }
    text
}

/// The numbers of a line of the bot protocol, if it is about `game`.
pub(super) fn protocol_numbers<N: FromStr>(line: &str, game: &str) -> Option<Vec<N>> {
    let mut words = line.split_whitespace();
    if words.next() != Some(game) {
        return None;
    }
    words.map(|word| word.parse().ok()).collect()
}
