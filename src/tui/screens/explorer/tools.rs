//! The row of things that the left and right arrows go through, so that no letter is ever needed.

use super::{Explorer, numbers};
use crate::games::OptionKey;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Tool {
    /// One of the position's numbers, by its place.
    Number(usize),
    /// Makes the position longer or shorter.
    Length,
    /// Whether the other side has yet to play.
    Role,
    /// What a drawn round is worth.
    Need,
    Rule(OptionKey),
    /// A page by its place, or the lens alone.
    View(Option<usize>),
    Move,
    Undo,
    Game,
}

impl Tool {
    /// Whether it has a value, which the up and down arrows change. The others are buttons.
    pub(super) fn is_value(self) -> bool {
        matches!(
            self,
            Self::Number(_) | Self::Length | Self::Role | Self::Need | Self::Rule(_)
        )
    }
}

impl Explorer {
    pub(super) fn tools(&self) -> Vec<Tool> {
        let count = numbers::spans(&self.position().written()).len();
        let mut tools: Vec<Tool> = (0..count).map(Tool::Number).collect();
        if self.exploration.new_item.is_some() {
            tools.push(Tool::Length);
        }
        if self.game.is_solved_against_a_hand() {
            tools.extend([Tool::Role, Tool::Need]);
        }
        tools.extend(self.exploration.options.iter().copied().map(Tool::Rule));
        tools.push(Tool::View(None));
        tools.extend((0..self.exploration.pages.len()).map(|page| Tool::View(Some(page))));
        tools.extend([Tool::Move, Tool::Undo, Tool::Game]);
        tools
    }

    pub(super) fn focused_tool(&self) -> Tool {
        self.tools()
            .get(self.focus)
            .copied()
            .unwrap_or(Tool::Number(0))
    }

    pub(super) fn focus_on(&mut self, tool: Tool) {
        self.focus = self
            .tools()
            .iter()
            .position(|&other| other == tool)
            .unwrap_or(0);
    }
}
