//! Keys wait here while the computer thinks, so that its speed does not change the game.

use std::collections::VecDeque;

use crossterm::event::KeyCode;

/// Whatever comes beyond this many is dropped.
const CAPACITY: usize = 4096;
/// In characters. No field holds as many.
const LONGEST_PASTE: usize = 256;
/// What ends a line, or a cell of a table. Terminals paste a new line as a lone CR.
const BREAKS: [char; 8] = [
    '\r', '\n', '\t', '\x0b', '\x0c', '\u{85}', '\u{2028}', '\u{2029}',
];

/// A key or a pasted line, on its way to a screen.
#[derive(Debug, Clone)]
pub(super) enum Input {
    Typed(KeyCode),
    Pasted { line: String, is_cut: bool },
}

#[derive(Default)]
pub(super) struct TypeAhead {
    queue: VecDeque<Input>,
}

impl TypeAhead {
    pub(super) fn push(&mut self, input: Input) {
        if self.queue.len() < CAPACITY {
            self.queue.push_back(input);
        }
    }

    /// Takes the first line only, since two numbers must not run together.
    pub(super) fn push_pasted(&mut self, text: &str) {
        let text = text.trim();
        let first = text.split(BREAKS).next().unwrap_or_default();
        let line: String = first.trim_end().chars().take(LONGEST_PASTE).collect();
        let is_cut = line.len() < text.len();
        self.push(Input::Pasted { line, is_cut });
    }

    pub(super) fn pop(&mut self) -> Option<Input> {
        self.queue.pop_front()
    }

    pub(super) fn put_back(&mut self, input: Input) {
        self.queue.push_front(input);
    }

    pub(super) fn clear(&mut self) {
        self.queue.clear();
    }
}
