//! Changing the position: by typing it, by the arrows, or by a move.

use super::numbers::Change;
use super::tools::Tool;
use super::{Draft, Explorer, numbers};
use crate::games::{Game, Move, Need, Position, Turn, typed};
use crate::session::{MoveLog, Name, Step};
use crate::store::settings::Key;
use crate::tui::context::Context;
use crate::tui::motion::Motion;
use crate::tui::widgets::form::neighbour;
use crate::tui::widgets::form::setting_field;

/// Two hands of a hundred dice, with their spaces.
const LONGEST_DRAFT: usize = 420;

impl Explorer {
    pub(super) fn show(&mut self, position: Position, cx: &mut Context) {
        self.log = MoveLog::new(position);
        self.follow_position(cx);
    }

    /// Shows the position that a text gives, or else says what is wrong with the text.
    fn write(&mut self, written: &str, cx: &mut Context) {
        match self.options().read_position(written, self.situation) {
            Ok(position) => self.show(position, cx),
            Err(invalid) => self.refusal = Some(cx.text.reminder(&invalid)),
        }
    }

    /// A digit starts a new position, which the board follows at each key.
    pub(super) fn type_character(&mut self, c: char, cx: &mut Context) {
        let c = typed::plain_character(c);
        // To drop a character that has no place there would make 15 of `1.5`.
        let is_accepted = c.is_ascii_digit() || (self.draft.is_some() && Name::allows(c));
        if !is_accepted {
            return;
        }
        let draft = self.open_draft(String::new());
        if draft.len() < LONGEST_DRAFT {
            draft.push(c);
        }
        self.follow_draft(cx);
    }

    pub(super) fn erase_character(&mut self, cx: &mut Context) {
        let written = self.position().written();
        self.open_draft(written).pop();
        self.follow_draft(cx);
    }

    /// The text that is being typed, which is `start` if there was none.
    fn open_draft(&mut self, start: String) -> &mut String {
        let draft = self.draft.get_or_insert_with(|| Draft {
            text: start,
            before: self.log.clone(),
        });
        &mut draft.text
    }

    /// Brings back the position from before the typing.
    pub(super) fn cancel_draft(&mut self, cx: &mut Context) {
        if let Some(draft) = self.draft.take() {
            self.log = draft.before;
            self.follow_position(cx);
        }
    }

    /// For a key that goes on to something else: what was typed is kept only if it is a position.
    pub(super) fn leave_draft(&mut self, cx: &mut Context) {
        let options = self.options();
        match &self.draft {
            Some(draft) if options.read_position(&draft.text, self.situation).is_err() => {
                self.cancel_draft(cx)
            }
            _ => self.draft = None,
        }
    }

    fn typed(&self) -> String {
        self.draft
            .as_ref()
            .map_or_else(String::new, |draft| draft.text.clone())
    }

    fn follow_draft(&mut self, cx: &mut Context) {
        let draft = self.typed();
        self.focus = 0;
        self.write(&draft, cx);
        // What is merely unfinished is no mistake yet.
        if self.refusal.is_some() && (draft.is_empty() || self.could_be_finished(&draft)) {
            self.refusal = None;
        }
    }

    fn could_be_finished(&self, draft: &str) -> bool {
        let options = self.options();
        let is_read = |ending: &str| {
            options
                .read_position(&format!("{draft}{ending}"), self.situation)
                .is_ok()
        };
        // A second list may need as many items as the first has.
        let mut missing_items = (1..=draft.len()).map(|count| " 1".repeat(count));
        ["1", "x1", "00", "000"].into_iter().any(is_read)
            || missing_items.any(|items| is_read(&items))
    }

    /// Ends the typing, unless the game refuses what was typed.
    pub(super) fn finish_draft(&mut self, cx: &mut Context) {
        let typed = self.typed();
        if !typed.is_empty() {
            self.write(&typed, cx);
        }
        if self.refusal.is_none() {
            self.draft = None;
        }
    }

    /// Raises or lowers the value of a tool.
    pub(super) fn change_value(&mut self, tool: Tool, change: Change, cx: &mut Context) {
        let mut written = self.position().written();
        match tool {
            Tool::Number(index) => {
                written = numbers::changed(&written, index, change).unwrap_or(written)
            }
            Tool::Length => {
                written = numbers::resized(
                    &written,
                    self.exploration.new_item.filter(|_| change.is_upwards()),
                )
            }
            Tool::Role => self.situation.is_opening ^= true,
            Tool::Need => {
                self.situation.need =
                    neighbour(&Need::ALL, &self.situation.need, change.is_upwards())
            }
            Tool::Rule(key) => {
                setting_field::step(&mut self.settings, Key::Option(key), change.is_upwards())
            }
            Tool::View(_) | Tool::Move | Tool::Undo | Tool::Game => return,
        }
        self.write(&written, cx);
        self.focus_on(tool);
    }

    /// Plays for whichever side is to move, and then lets chance do its part.
    pub(super) fn make_move(&mut self, chosen: Move, cx: &mut Context) {
        let mut next = Some(chosen);
        while let Some(chosen) = next.take() {
            if self.log.play(chosen).is_ok() && self.position().turn() == Turn::Chance {
                next = self.log.position().roll(&mut self.rolls);
            }
        }
        self.arrival = Motion::new(cx.now, cx.animation_time());
        self.is_moving = self.has_a_move();
        self.follow_position(cx);
    }

    pub(super) fn take_back(&mut self, cx: &mut Context) {
        let is_a_choice = |step: &Step| step.before.turn() != Turn::Chance;
        match self.log.steps().iter().rposition(is_a_choice) {
            Some(ply) => {
                self.log.rewind(ply);
                self.follow_position(cx);
            }
            None => self.refusal = Some(cx.text.nothing_to_undo().to_string()),
        }
    }

    pub(super) fn has_a_move(&self) -> bool {
        matches!(self.position().turn(), Turn::Player(_))
    }
}
