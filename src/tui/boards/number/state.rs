//! What the board knows: the game, the guesses so far, and the cursor.

use super::field::{Field, LONGEST_LINE, SMALL_MAX};
use crate::games::number::{Interval, KEEPER, Number, Sign};
use crate::games::{Game, Turn, typed};
use crate::session::Step;

/// The computer may count through thousands of guesses, of which no field shows more than this.
const REMEMBERED: usize = 100;

/// A guess that has been answered, and what was possible before it.
pub(super) struct Attempt {
    pub possible: Interval,
    pub guess: u32,
    pub sign: Sign,
}

impl Attempt {
    fn of(step: &Step) -> Option<Self> {
        let (before, played) = step.of::<Number>()?;
        let after = before.after(played).ok()?;
        let clue = after.last_clue().filter(|_| after.unanswered().is_none())?;
        Some(Self {
            possible: before.possible(),
            guess: clue.guess,
            sign: clue.sign,
        })
    }
}

pub(in crate::tui::boards) struct NumberBoard {
    pub(super) game: Number,
    /// The latest first.
    pub(super) attempts: Vec<Attempt>,
    /// The guess that the arrows have reached. What is typed replaces it.
    pub(super) guess: u32,
    pub(super) typed: String,
    pub(super) sign: Sign,
    /// The numbers of a search so small that they lie on one row. It holds for the whole game.
    pub(super) line: Option<Interval>,
}

impl NumberBoard {
    pub(super) fn of(game: Number, steps: &[Step]) -> Self {
        let attempts = steps.iter().rev().filter_map(Attempt::of);
        // Next to the last guess: the middle would give the method away.
        let guess = game
            .last_clue()
            .map_or(0, |clue| clue.guess)
            .clamp(game.possible().low(), game.possible().high());
        let first = steps.first().and_then(Step::of::<Number>);
        let at_first = first.map_or(game.possible(), |(start, _)| start.possible());
        let line = [Interval::up_to(game.max()), at_first]
            .into_iter()
            .find(|numbers| numbers.count() <= LONGEST_LINE && game.max() <= SMALL_MAX);
        Self {
            game,
            line,
            attempts: attempts.take(REMEMBERED).collect(),
            guess,
            typed: String::new(),
            sign: Sign::Equal,
        }
    }

    pub(super) fn is_answering(&self) -> bool {
        self.game.turn() == Turn::Player(KEEPER)
    }

    pub(super) fn is_over(&self) -> bool {
        matches!(self.game.turn(), Turn::Over(_))
    }

    /// `None` if what is typed is not a legal guess.
    pub(super) fn entered(&self) -> Option<u32> {
        if self.typed.is_empty() {
            return Some(self.guess);
        }
        self.legal_guess(&self.typed)
    }

    /// Whether what is typed lacks only the end of a group of digits.
    pub(super) fn is_unfinished(&self) -> bool {
        let finished = |zeros| self.legal_guess(&format!("{}{zeros}", self.typed));
        ["0", "00", "000"].into_iter().find_map(finished).is_some()
    }

    fn legal_guess(&self, text: &str) -> Option<u32> {
        typed::number(text).filter(|&guess| guess <= self.game.max())
    }

    /// The guess that awaits its answer, or else the one under the cursor.
    pub(super) fn pending(&self, has_cursor: bool) -> Option<u32> {
        let entered = || self.entered().filter(|_| has_cursor && !self.is_over());
        self.game.unanswered().or_else(entered)
    }

    /// What was possible before the last move.
    pub(super) fn possible_before(&self) -> Interval {
        match self.attempts.first() {
            Some(last) if !self.is_answering() => last.possible,
            _ => self.game.possible(),
        }
    }

    pub(super) fn field(&self, possible: Interval) -> Field {
        match self.line {
            Some(numbers) => Field::line(numbers),
            None => Field::of(self.game.max(), possible),
        }
    }

    /// What the up and down arrows add: a row of the field or, among many numbers, a tile.
    pub(super) fn stride(&self) -> u32 {
        let field = self.field(self.game.possible());
        match self.line {
            Some(_) => 1,
            None => field.row_length.max(field.unit) as u32,
        }
    }
}
