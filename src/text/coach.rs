//! Hints, reasons, lessons, the review and the lens, in words.

use super::wording::LessonWords;
use super::{CoachWording, LessonWording, Text, Tone, Wording};
use crate::games::{
    Coach, Game, GameKind, Grade, Lesson, Move, Need, Position, Stake, with_coached, with_taught,
};
use crate::session::review::Note;

/// What the lens shows, in words. The screens, `--plain` and `jeux solve` all say this.
pub(crate) struct Reading {
    /// For the Explorer's large letters: `8 × 5 wins`. Shorter ways of saying it follow.
    pub verdicts: Vec<String>,
    /// The position as it is now.
    pub position: String,
    /// What the move under the cursor changes in it or, with no such move, what to play.
    pub effect: Option<(Grade, String)>,
    /// The same in the mathematics' own terms, for the Explorer and `solve` only.
    pub theory: Option<String>,
}

impl Reading {
    /// The one thing to say: what the move does or, with no move, how things stand.
    pub(crate) fn sentence(self) -> String {
        self.marked_effect()
            .map_or(self.position, |(effect, _)| effect)
    }

    /// The effect with its mark, and its tone.
    pub(crate) fn marked_effect(&self) -> Option<(String, Tone)> {
        let (grade, sentence) = self.effect.as_ref()?;
        let (mark, tone) = grade.mark();
        Some((format!("{mark} {sentence}"), tone))
    }
}

impl Text {
    /// Step 1 says how things stand, step 2 where to look, and any later one the move.
    pub(crate) fn hint(&self, coach: &Coach, step: u8) -> String {
        with_coached!(coach as Coach, |G, solution| match step {
            1 => G::prospect(self, solution),
            2 => G::pointer(self, solution),
            _ => self
                .hint_move(solution.position.advice(self, &solution.best))
                .to_string(),
        })
    }

    /// A move that is not legal in the coach's position counts as none.
    pub(crate) fn reading(&self, coach: &Coach, chosen: Option<&Move>) -> Reading {
        with_coached!(coach as Coach, |G, solution| {
            let chosen = chosen.and_then(Move::of::<G>);
            let legal = chosen.filter(|chosen| solution.position.after(chosen).is_ok());
            G::reading(self, solution, legal)
        })
    }

    pub(crate) fn lesson(&self, lesson: Lesson) -> LessonWords {
        with_taught!(lesson.game, |G| G::lesson_words(self, lesson.of::<G>()),
            else unreachable!("only a game of the quest has lessons"))
    }

    pub(crate) fn judgement(&self, note: &Note, before: &Position) -> String {
        let better = self.advice(before, &note.best);
        if let Some(stake) = note.stake {
            let verdict = match note.grade {
                Grade::Best => self.review_best().to_string(),
                _ => self.chances_given_up(stake, note.is_exact, &better),
            };
            return self.after_need(stake.need, verdict);
        }
        match note.grade {
            Grade::Best => self.review_best(),
            Grade::Safe => self.review_safe(better),
            Grade::Blunder => self.review_blunder(better),
            Grade::AlreadyLost if before.game().is_duel() => self.review_lost(),
            // A seeker may still be lucky.
            Grade::AlreadyLost => self.review_no_certainty(),
            Grade::Costly(cost) => self.review_costly(self.cost(cost, note.is_exact), better),
        }
        .to_string()
    }

    fn chances_given_up(&self, stake: Stake, is_exact: bool, better: &str) -> String {
        let [chosen, best] = [stake.with_chosen_move, stake.with_best_move]
            .map(|share| self.chance(share, is_exact));
        match stake.need {
            _ if chosen == best => self.review_nearly_best(better),
            Need::Draw => self.review_less_safe(chosen, better, best),
            Need::Win | Need::Points => self.review_wins_less(chosen, better, best),
        }
        .to_string()
    }

    /// Says first what a drawn round would do to the match, if it would settle it.
    pub(super) fn after_need(&self, need: Need, sentence: String) -> String {
        match need {
            Need::Points => sentence,
            Need::Win => format!("{} {sentence}", self.need_win()),
            Need::Draw => format!("{} {sentence}", self.need_draw()),
        }
    }
}
