//! Turns C that was pasted from a PDF, or written for C23, into C that an older compiler takes.
//! Lines keep their numbers.

use unicode_normalization::UnicodeNormalization;

use super::tokens::{Kind, Token, WHOLE_TYPES, comment_length, tokens};

const DOUBLE_QUOTES: [char; 6] = ['"', '“', '”', '„', '«', '»'];
const SINGLE_QUOTES: [char; 3] = ['\'', '‘', '’'];

pub(super) fn plain_c(source: &str) -> String {
    without_c23(&as_typed(source))
}

/// Comments and the insides of strings are left as they are.
fn as_typed(source: &str) -> String {
    let mut typed = String::with_capacity(source.len());
    let mut rest = source;
    while let Some(first) = rest.chars().next() {
        let mut length = first.len_utf8();
        let is_digit = |c: char| c.is_ascii_digit();
        if let Some(comment) = comment_length(rest) {
            length = comment;
            typed += &rest[..length];
        } else if first == '\'' && typed.ends_with(is_digit) && rest[1..].starts_with(is_digit) {
            // C23 groups digits so.
        } else if let Some((quote, inside, whole)) = literal(rest) {
            length = whole;
            typed += &format!("{quote}{inside}{quote}");
        } else {
            match first {
                '−' | '–' | '‐' | '‑' => typed.push('-'),
                '∗' => typed.push('*'),
                '\u{200b}' | '\u{feff}' | '\u{ad}' => {}
                // No-break spaces, and ligatures such as that of "identiﬁe".
                _ => typed.extend(first.nfkc()),
            }
        }
        rest = &rest[length..];
    }
    typed
}

/// The plain quote, the inside and the length of the string or character that `text` starts with.
fn literal(text: &str) -> Option<(char, &str, usize)> {
    let first = text.chars().next()?;
    let quotes = [&DOUBLE_QUOTES[..], &SINGLE_QUOTES];
    let quotes = quotes.into_iter().find(|quotes| quotes.contains(&first))?;
    let closed_by = |closers: &[char]| {
        let mut characters = text.char_indices().skip(1);
        while let Some((place, c)) = characters.next().filter(|&(_, c)| c != '\n') {
            if c == '\\' {
                characters.next();
            } else if closers.contains(&c) {
                let inside = &text[first.len_utf8()..place];
                return Some((quotes[0], inside, place + c.len_utf8()));
            }
        }
        None
    };
    // A plain string may hold curly quotes.
    let plain = (first == quotes[0]).then(|| closed_by(&[first]));
    plain.flatten().or_else(|| closed_by(quotes))
}

fn without_c23(source: &str) -> String {
    let tokens = tokens(source);
    let mut edits: Vec<(Token, String)> = Vec::new();
    let mut depth = 0;
    for (place, &token) in tokens.iter().enumerate() {
        let text = |ahead: usize| tokens.get(place + ahead).map_or("", |token| token.text);
        match token.text {
            "{" => depth += 1,
            "}" => depth -= 1,
            "auto" if text(2) == "=" => edits.push((token, "__auto_type".into())),
            "constexpr" => edits.extend(constant(&tokens[place..])),
            "=" if depth > 0 && [text(1), text(2), text(3)] == ["{", "}", ";"] => {
                if let Some(name) = array_of_variable_length(&tokens[..place]) {
                    let zeroed = [
                        ";".to_owned(),
                        format!("memset({name}, 0,"),
                        format!("sizeof {name})"),
                    ];
                    edits.extend(tokens[place..].iter().copied().zip(zeroed));
                }
            }
            _ => {}
        }
    }
    edits.sort_by_key(|(token, _)| token.start);
    edits.dedup_by_key(|(token, _)| token.start);
    let (mut copy, mut copied) = (String::new(), 0);
    for (token, replacement) in edits {
        copy += &source[copied..token.start];
        copy += &replacement;
        copied = token.start + token.text.len();
    }
    copy + &source[copied..]
}

/// Only an enumerator can give the size of any array, as a whole `constexpr` does.
fn constant<'a>(tokens: &[Token<'a>]) -> Vec<(Token<'a>, String)> {
    let is_type = |token: &&Token| WHOLE_TYPES.contains(&token.text);
    let types: Vec<&Token> = tokens[1..].iter().take_while(is_type).collect();
    let end = tokens.iter().find(|token| token.text == ";");
    match (tokens.get(types.len() + 2), end) {
        (Some(equals), Some(&end)) if !types.is_empty() && equals.text == "=" => {
            let erased = types.into_iter().map(|&token| (token, String::new()));
            let braces = [(tokens[0], "enum {".into()), (end, "};".into())];
            erased.chain(braces).collect()
        }
        _ => vec![(tokens[0], "const".into())],
    }
}

/// The name in `int name[size]`, if the tokens end so.
fn array_of_variable_length<'a>(tokens: &[Token<'a>]) -> Option<&'a str> {
    let statement = tokens.rsplit(|token| [";", "{", "}"].contains(&token.text));
    let statement = statement.into_iter().next()?;
    let open = statement.iter().position(|token| token.text == "[")?;
    let is_plain = |token: &Token| !["static", "const", ",", "("].contains(&token.text);
    let has_a_name = statement[open..].iter().any(|size| size.kind == Kind::Word);
    let name = statement[..open].last()?.text;
    (has_a_name && statement.iter().all(is_plain)).then_some(name)
}
