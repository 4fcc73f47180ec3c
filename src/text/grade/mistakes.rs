//! A bot's mistakes: the position, what it played, what was better and why.

use crate::games::{Flaw, Mistake, Position, with_graded};
use crate::grading::{FULL_MARKS, Graded};
use crate::text::layout::{pad_right, width};
use crate::text::wording::MistakeWords;
use crate::text::{GradeWording, Text};

impl Text {
    pub(super) fn flaw(&self, flaw: Flaw) -> String {
        with_graded!(flaw as Flaw, |G, flaw| G::flaw_title(self, flaw))
    }

    pub(super) fn mistake_words(&self, mistake: &Mistake) -> MistakeWords {
        let position = &mistake.position;
        with_graded!(position as Position, |G, game| (mistake.flaw.of::<G>())
            .and_then(|flaw| game.mistake_words(self, flaw, mistake)), else None)
        .unwrap_or_default()
    }

    pub(super) fn mistake_heading(
        &self,
        place: usize,
        mistake: &Mistake,
        cost: f64,
        graded: &Graded,
    ) -> String {
        let title = self.flaw(mistake.flaw);
        let cost = match graded.in_marks(cost) {
            _ if graded.score.value >= graded.scale.perfect => {
                return self.grade_mistake_free(place, title).to_string();
            }
            ..0.05 => format!("<{}", self.decimal(0.1, 1)),
            marks => self.decimal(marks.min(FULL_MARKS), 1),
        };
        self.grade_mistake(place, title, cost).to_string()
    }

    /// Labels of one width, each with its value.
    pub(super) fn mistake_rows(&self, mistake: &Mistake) -> [(String, String); 4] {
        let MistakeWords { position, why } = self.mistake_words(mistake);
        let advice = |chosen| self.advice(&mistake.position, chosen);
        let rows = [
            (self.grade_position(), position),
            (self.grade_played(), advice(&mistake.played)),
            (self.grade_better(), advice(&mistake.better)),
            (self.grade_why(), why),
        ];
        let widest = rows.iter().map(|(label, _)| width(label)).max();
        rows.map(|(label, value)| (pad_right(&label, widest.unwrap_or(0)), value))
    }
}
