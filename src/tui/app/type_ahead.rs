//! Keys wait here while the computer thinks, so that its speed does not change the game.

use std::collections::VecDeque;

use crossterm::event::KeyCode;

/// Whatever comes beyond this many is dropped.
const CAPACITY: usize = 256;

/// A key or a pasted character, on its way to a screen.
#[derive(Debug, Clone, Copy)]
pub(super) enum Input {
    Typed(KeyCode),
    Pasted(char),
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

    /// Takes the first line only.
    pub(super) fn push_pasted(&mut self, text: &str) {
        let line = text.trim().lines().next().unwrap_or_default();
        for character in line.chars().take(CAPACITY) {
            self.push(Input::Pasted(character));
        }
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
