//! The lines of a settings file, read loosely, for when TOML refuses it.

use super::Key;
use super::nearest::{means_bots, nearest_keys};

/// The quotation marks of keyboards, word processors and chat rooms.
const QUOTES: [char; 10] = ['"', '\'', '“', '”', '„', '‘', '’', '«', '»', '`'];
/// No known section has a longer header, and each line carries its own.
const LONGEST_HEADER: usize = 100;

#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub text: &'a str,
    /// What stands in the brackets above it.
    section: &'a str,
}

/// What looks like `name = value`.
pub(super) struct Entry<'a> {
    pub name: &'a str,
    pub has_equals_sign: bool,
    /// Without any comment.
    pub value: &'a str,
}

pub(super) fn lines(source: &str) -> impl Iterator<Item = Line<'_>> {
    source.split('\n').scan("", |section, text| {
        let line = Line { text, section };
        if let Some(header) = line.header() {
            *section = &header[..header.floor_char_boundary(LONGEST_HEADER)];
        }
        Some(line)
    })
}

impl<'a> Line<'a> {
    /// What stands in its brackets, if it opens a section.
    pub(super) fn header(self) -> Option<&'a str> {
        let inside = self.text.trim().strip_prefix('[')?;
        inside.split([']', '#']).next()
    }

    pub(super) fn entry(self) -> Option<Entry<'a>> {
        let text = self.text.trim();
        let (name, rest) = text
            .split_once(['=', ':'])
            .or_else(|| text.split_once(char::is_whitespace))?;
        let is_a_name = name.starts_with(|c: char| c.is_alphanumeric() || QUOTES.contains(&c));
        (is_a_name && !name.contains('#')).then(|| Entry {
            name: name.trim(),
            has_equals_sign: text[name.len()..].starts_with('=') && !rest.starts_with('='),
            value: without_comment(rest.trim_start_matches('=').trim()),
        })
    }

    pub(super) fn is_about_a_bot(self, entry: &Entry) -> bool {
        self.path(entry).first().is_some_and(|top| means_bots(top))
    }

    /// The setting that it was meant to give.
    pub(super) fn key(self, entry: &Entry) -> Option<Key> {
        let keys = nearest_keys(&self.path(entry));
        (keys.first().copied()).filter(|_| !self.is_about_a_bot(entry))
    }

    fn path(self, entry: &Entry) -> Vec<String> {
        let names = self.section.split('.').chain(entry.name.split('.'));
        let names = names.map(unquoted).filter(|name| !name.is_empty());
        names.map(str::to_owned).collect()
    }
}

/// Without the marks around it, even if one is missing. Those of a word inside it stay.
pub(super) fn unquoted(text: &str) -> &str {
    let text = text.trim();
    match text.strip_prefix(QUOTES) {
        Some(opened) => opened.strip_suffix(QUOTES).unwrap_or(opened),
        None if text.matches(QUOTES).count() == 1 => text.trim_end_matches(QUOTES),
        None => text,
    }
    .trim()
}

fn without_comment(value: &str) -> &str {
    let is_outside_quotes = |&at: &usize| value[..at].matches(QUOTES).count().is_multiple_of(2);
    // Few lines have more, and one that has thousands must not take long.
    let mut hashes = value.match_indices('#').map(|(at, _)| at).take(8);
    let end = hashes.find(is_outside_quotes).unwrap_or(value.len());
    value[..end].trim_end()
}
