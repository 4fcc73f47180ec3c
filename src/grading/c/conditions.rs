//! Leaves out what `#if 0` or `#ifdef _WIN32` hides. Where a condition is unknown, both sides stay.

use super::tokens::{Kind, Token};

/// An `#if` that is still open.
struct Branch {
    is_hidden: bool,
    /// Whether this side or an earlier one is known to be taken.
    is_settled: bool,
}

pub(super) fn visible<'a>(tokens: &[Token<'a>]) -> Vec<Token<'a>> {
    let mut open: Vec<Branch> = Vec::new();
    let mut visible = Vec::new();
    let is_one_piece = |one: &Token, next: &Token| {
        one.is_in_directive && next.is_in_directive && next.kind != Kind::Directive
    };
    for piece in tokens.chunk_by(is_one_piece) {
        let words: Vec<&str> = piece.iter().skip(1).map(|token| token.text).collect();
        let is_hidden = open.iter().any(|branch| branch.is_hidden);
        match (&words[..], open.last_mut()) {
            (["if" | "ifdef" | "ifndef", ..], _) => open.push(Branch {
                is_hidden: holds(&words) == Some(false),
                is_settled: holds(&words) == Some(true),
            }),
            (["elif" | "else", ..], Some(branch)) => {
                branch.is_hidden = branch.is_settled || holds(&words) == Some(false);
                branch.is_settled |= holds(&words) == Some(true);
            }
            (["endif", ..], _) => drop(open.pop()),
            _ if is_hidden => {}
            _ => visible.extend(piece),
        }
    }
    visible
}

fn holds(directive: &[&str]) -> Option<bool> {
    match directive {
        ["ifndef", name] => value(&[name]).map(|value| !value),
        [_, condition @ ..] => {
            let is_needed = |word: &&str| !["defined", "(", ")"].contains(word);
            let condition: Vec<&str> = condition.iter().copied().filter(is_needed).collect();
            let either = condition
                .split(|&word| word == "|")
                .filter(|side| !side.is_empty());
            either
                .map(value)
                .reduce(|one, other| Some(one? || other?))?
        }
        [] => None,
    }
}

fn value(condition: &[&str]) -> Option<bool> {
    match condition {
        ["0" | "__cplusplus" | "_MSC_VER"] => Some(false),
        ["1"] => Some(true),
        ["_WIN32" | "_WIN64" | "WIN32" | "__WIN32__" | "__MINGW32__"] => Some(cfg!(windows)),
        ["__linux__" | "linux"] => Some(cfg!(target_os = "linux")),
        ["__APPLE__"] => Some(cfg!(target_vendor = "apple")),
        ["!", name] => value(&[name]).map(|value| !value),
        _ => None,
    }
}
