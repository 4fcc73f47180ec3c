//! Asking a person something line by line, until the answer will do.

use super::Text;
use crate::games::keyword::simplified;
use crate::games::{Playable, whole_number};

/// Every question gives `None` if the person leaves.
pub(crate) struct Dialogue<'a> {
    pub text: &'a Text,
    /// Shows some text, and gives the line that is typed after it.
    pub read_line: &'a mut dyn FnMut(&str) -> Option<String>,
}

impl Dialogue<'_> {
    /// Asks until `accept` does, saying each of its objections.
    pub(super) fn ask<T>(
        &mut self,
        question: &str,
        accept: impl Fn(&str) -> Result<T, String>,
    ) -> Option<T> {
        let mut typed = (self.read_line)(question)?;
        loop {
            match accept(&typed) {
                Ok(answer) => return Some(answer),
                Err(objection) => typed = (self.read_line)(&format!("{objection}\n{question}"))?,
            }
        }
    }

    pub(crate) fn agrees(&mut self, question: &str) -> Option<bool> {
        let text = self.text;
        self.ask(question, |typed| match simplified(typed).as_str() {
            "y" | "yes" | "o" | "oui" => Ok(true),
            "n" | "no" | "non" => Ok(false),
            _ => Err(text.plain_yes_or_no().to_string()),
        })
    }

    /// From 1 to `most`.
    pub(super) fn how_many(&mut self, most: u32) -> Option<u32> {
        let text = self.text;
        self.ask(&text.plain_ask_count(most), |typed| {
            whole_number(typed, 1..=most).map_err(|invalid| text.reminder(&invalid))
        })
    }

    /// One of `count` places, which must have something left. Returns its index.
    pub(super) fn place(
        &mut self,
        question: &str,
        count: usize,
        has_something: impl Fn(usize) -> bool,
    ) -> Option<usize> {
        let text = self.text;
        self.ask(question, |typed| {
            let number =
                whole_number(typed, 1..=count as u32).map_err(|invalid| text.reminder(&invalid))?;
            let index = number as usize - 1;
            if has_something(index) {
                Ok(index)
            } else {
                Err(text.plain_nothing_there().to_string())
            }
        })
    }

    /// A legal move. `notation` turns what a person types into what a bot would write.
    pub(super) fn move_in_notation<G: Playable>(
        &mut self,
        game: &G,
        question: &str,
        objection: &str,
        notation: fn(&str) -> String,
    ) -> Option<G::Move> {
        self.ask(question, |typed| {
            let legal = game
                .read_move(&notation(typed))
                .filter(|chosen| game.after(chosen).is_ok());
            legal.ok_or_else(|| objection.to_owned())
        })
    }
}
