//! Hints and the review, in words.

use super::{Text, Tone};
use crate::games::Position;
use crate::games::chocolate::Cut;
use crate::games::coach::{Coach, Grade, Pointer, Prospect};
use crate::session::review::Note;

impl Text {
    /// Step 1 says how things stand, step 2 where to look, and any later one the move.
    pub(crate) fn hint(&self, coach: &Coach, step: u8) -> String {
        match (step, coach.pointer()) {
            (1, _) => return self.prospect(coach.prospect()),
            (2, Some(Pointer::Row(row))) => self.hint_row(row + 1),
            (
                2,
                Some(Pointer::Side {
                    bar,
                    cut: Cut::Columns,
                }),
            ) => self.hint_columns(bar + 1),
            (
                2,
                Some(Pointer::Side {
                    bar,
                    cut: Cut::Rows,
                }),
            ) => self.hint_rows(bar + 1),
            (2, Some(Pointer::Middle(possible))) => {
                self.hint_middle(possible.low(), possible.high())
            }
            (2, Some(Pointer::Dice(count))) => self.hint_dice(count),
            _ => self.hint_move(self.advice(coach.position(), coach.best_move())),
        }
        .to_string()
    }

    pub(crate) fn prospect(&self, prospect: Prospect) -> String {
        match prospect {
            Prospect::Winning => self.hint_winning(),
            Prospect::Losing => self.hint_losing(),
            Prospect::Guesses { needed, left: 0 } => self.hint_guesses_over(needed),
            Prospect::Guesses { needed, left } if needed <= left => {
                self.hint_guesses_enough(needed)
            }
            Prospect::Guesses { needed, left } => {
                self.hint_guesses_luck(&*self.count_guesses(needed), left)
            }
            Prospect::Chances { best, exact } => {
                self.hint_chances(self.chance(best.win, exact), self.chance(best.loss, exact))
            }
        }
        .to_string()
    }

    /// An estimate is marked, and claims no decimals.
    pub(super) fn chance(&self, share: f64, exact: bool) -> String {
        if exact {
            self.percent(share)
        } else {
            self.percent_of(format!("≈{:.0}", share * 100.0))
                .to_string()
        }
    }

    /// Expected points, with their sign.
    pub(crate) fn points(&self, points: f64, exact: bool) -> String {
        let sign = if points <= -0.005 {
            "−"
        } else if points >= 0.005 {
            "+"
        } else {
            ""
        };
        format!(
            "{}{sign}{}",
            if exact { "" } else { "≈" },
            self.decimal(points.abs(), 2)
        )
    }

    pub(crate) fn judgement(
        &self,
        note: &Note,
        before: &Position,
        name: &str,
        exact: bool,
    ) -> String {
        let better = self.advice(before, &note.best);
        match note.grade {
            Grade::Best => self.review_best(name),
            Grade::Safe => self.review_safe(better),
            Grade::Blunder => self.review_blunder(better),
            Grade::AlreadyLost if before.kind().is_number() => self.review_no_certainty(),
            Grade::AlreadyLost => self.review_lost(),
            Grade::Costly(cost) => {
                let cost = if cost < 0.005 {
                    format!("<{}", self.decimal(0.01, 2))
                } else {
                    self.decimal(cost, 2)
                };
                self.review_costly(format!("{}{cost}", if exact { "" } else { "≈" }), better)
            }
        }
        .to_string()
    }

    /// The mark of a grade, which never relies on its colour.
    pub(crate) fn mark(grade: Grade) -> (&'static str, Tone) {
        match grade {
            Grade::Best => ("✓", Tone::Good),
            Grade::Safe | Grade::Costly(_) => ("?", Tone::Accent),
            Grade::Blunder => ("✗", Tone::Bad),
            Grade::AlreadyLost => ("·", Tone::Muted),
        }
    }
}
