//! Cuts C into words and marks, well enough to find what a file defines. It accepts anything.

pub(super) const WHOLE_TYPES: [&str; 14] = [
    "int", "unsigned", "signed", "size_t", "short", "long", "char", "bool", "_Bool", "enum",
    "uint8_t", "int32_t", "uint32_t", "int64_t",
];
/// The library's functions that print.
pub(super) const WRITERS: [&str; 5] = ["printf", "printf_s", "fprintf", "puts", "fputs"];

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
            '/' if let Some(length) = comment_length(rest) => (None, length),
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

/// `None` unless `text` starts with a comment.
pub(super) fn comment_length(text: &str) -> Option<usize> {
    match text.get(..2)? {
        "//" => Some(closed_by(text, '\n', true)),
        "/*" => Some(text[2..].find("*/").map_or(text.len(), |end| end + 4)),
        _ => None,
    }
}

/// The place after the token at `start`, or after the bracket that closes it. `None` if none does.
pub(super) fn end_of_group(code: &[Token], start: usize) -> Option<usize> {
    let mut depth = 0;
    for (place, token) in code.iter().enumerate().skip(start) {
        match token.text {
            "(" | "[" | "{" => depth += 1,
            ")" | "]" | "}" => depth -= 1,
            _ => {}
        }
        if depth <= 0 {
            return Some(place + 1);
        }
    }
    None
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
