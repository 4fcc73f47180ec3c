//! Cuts C into words and marks, well enough to find what a file defines. It accepts anything.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Word,
    /// A string, with its quotes.
    Text,
    /// What follows `#include`, with its quotes or brackets.
    Included,
    /// The `#` that starts a directive.
    Directive,
    Other,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// In bytes.
    pub start: usize,
    pub is_in_directive: bool,
}

impl Token<'_> {
    /// Without its quotes or brackets.
    pub(super) fn inside(&self) -> &str {
        self.text.trim_matches(['"', '<', '>'])
    }
}

pub(super) fn tokens(source: &str) -> Vec<Token<'_>> {
    let mut tokens: Vec<Token> = Vec::new();
    let mut is_in_directive = false;
    let mut start = 0;
    while let Some(first) = source[start..].chars().next() {
        let rest = &source[start..];
        let follows_include = is_in_directive
            && matches!(tokens[..], [.., hash, word]
                if hash.kind == Kind::Directive && word.text == "include");
        let (kind, length) = match first {
            '\\' if rest.starts_with("\\\n") => (None, 2),
            '/' if rest.starts_with("//") => (None, closed_by(rest, '\n', true)),
            '/' if rest.starts_with("/*") => {
                (None, rest[2..].find("*/").map_or(rest.len(), |end| end + 4))
            }
            '"' if follows_include => (Some(Kind::Included), closed_by(rest, '"', false)),
            '<' if follows_include => (Some(Kind::Included), closed_by(rest, '>', false)),
            '"' => (Some(Kind::Text), closed_by(rest, '"', true)),
            '\'' => (Some(Kind::Other), closed_by(rest, '\'', true)),
            '#' if !is_in_directive => (Some(Kind::Directive), 1),
            _ if first.is_whitespace() => (None, first.len_utf8()),
            _ if is_in_word(first) => {
                let kind = if first.is_ascii_digit() {
                    Kind::Other
                } else {
                    Kind::Word
                };
                (
                    Some(kind),
                    rest.find(|c| !is_in_word(c)).unwrap_or(rest.len()),
                )
            }
            _ => (Some(Kind::Other), first.len_utf8()),
        };
        is_in_directive = kind == Some(Kind::Directive) || is_in_directive && first != '\n';
        tokens.extend(kind.map(|kind| Token {
            kind,
            text: &rest[..length],
            start,
            is_in_directive,
        }));
        start += length;
    }
    tokens
}

fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '$'
}

/// The length of what `text` opens, which the end of the line also closes.
fn closed_by(text: &str, closer: char, has_escapes: bool) -> usize {
    let mut characters = text.char_indices().skip(1);
    while let Some((place, c)) = characters.next() {
        match c {
            '\n' => return place,
            '\\' if has_escapes => drop(characters.next()),
            _ if c == closer => return place + 1,
            _ => {}
        }
    }
    text.len()
}
