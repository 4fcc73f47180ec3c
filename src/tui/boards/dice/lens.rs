//! The lens: under the hands, every way in which the dice can fall, for the player's choice and
//! beside it for the best one.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Fill;
use ratatui::layout::{Layout, Rect};
use ratatui::widgets::{StatefulWidget, Widget};

use super::DiceBoard;
use super::choices::ChoiceList;
use super::outcomes::OutcomeGrid;
use crate::games::dice::{self, Dice, Phase, Reroll, RollOutcomes};
use crate::games::{Game, Grade, Move, Need, Turn};
use crate::text::{CoachWording, Text};
use crate::tui::boards::{BoardView, Lens, Scene};
use crate::tui::keys::Action;
use crate::tui::targets::Targets;

/// The 36 falls of two dice with their headings, their title and their figures.
const FINE_GRID_ROWS: u16 = 15;

impl DiceBoard {
    /// The choice that was made, or else the cursor's.
    fn own_choice(&self, scene: &Scene, lens: &Lens) -> Option<Reroll> {
        let played = lens.played.as_ref().and_then(|played| played.of::<Dice>());
        let aimed = self.chooser().filter(|_| scene.has_preview);
        played
            .and_then(dice::Move::reroll)
            .or(aimed.map(|_| self.chosen))
    }

    /// Until a die is lifted, it is about the best choice.
    pub(super) fn lens_sentence(&self, text: &Text, scene: &Scene, lens: &Lens) -> Option<String> {
        if !self.game.rules().reroll {
            return Some(text.dice_note_no_choice().to_string());
        }
        let coach = lens.coach.as_ref().filter(|_| lens.tells_the_secret)?;
        let solution = coach.of::<Dice>()?;
        let own =
            (self.own_choice(scene, lens)).filter(|own| own.count() > 0 || lens.played.is_some());
        let reading = Dice::reading(text, solution, own.map(dice::Move::Reroll).as_ref());
        let (_, effect) = reading.effect?;
        Some(match solution.advice.need {
            Need::Points => effect,
            Need::Win | Need::Draw => format!("{} {effect}", reading.position),
        })
    }
}

impl BoardView<'_, DiceBoard> {
    pub(super) fn render_lens(
        &self,
        lens: &Lens,
        area: Rect,
        buf: &mut Buffer,
        targets: &mut Targets,
    ) {
        let Self { board, scene, look } = *self;
        let rest = if scene.is_picture {
            area
        } else {
            // Beyond the smallest window, the hands leave the grid its cells of two rows.
            let most =
                area.height
                    .saturating_sub(look.size.pick(0, FINE_GRID_ROWS, FINE_GRID_ROWS));
            self.render_strip(most.min(area.height * 2 / 5 + 1), area, buf, targets)
        };
        // The chances of the next choice would give away a roll that is still in the air.
        let is_premature = scene.is_moving() && lens.played.is_none();
        let solution = lens.coach.as_deref().and_then(|coach| coach.of::<Dice>());
        let Some(solution) = solution.filter(|_| !is_premature) else {
            return;
        };
        let (advice, own) = (&solution.advice, board.own_choice(scene, lens));
        let has_landed =
            lens.played.is_some() && !scene.is_moving() && board.game.phase() == Phase::Deal;
        let landed = match solution.position.turn() {
            Turn::Player(seat) if has_landed => board.game.hand(seat),
            _ => None,
        };
        let grid = |reroll: Reroll, is_judged| OutcomeGrid {
            solution,
            reroll,
            falls: RollOutcomes::of(advice, reroll),
            is_best: is_judged && advice.grade(reroll) == Grade::Best,
            is_second: false,
            landed: landed.filter(|_| own == Some(reroll) && reroll.count() > 0),
            shown: lens.opening,
            look,
        };
        // The quest leaves the best choice for the player to find.
        let shows_best = lens.tells_the_secret || lens.marks_best_moves;
        if scene.is_picture || !shows_best {
            return grid(own.unwrap_or(advice.best), shows_best).render(rest, buf);
        }

        let halves = Layout::horizontal([Fill(1); 2]).spacing(2);
        let [left, right] = rest.layout(&halves);
        let best = own
            .filter(|&own| advice.grade(own) == Grade::Best)
            .unwrap_or(advice.best);
        let best_grid = grid(best, true);
        let is_second = best_grid.falls.dice.is_none() || best_grid.falls.counts().is_none();
        best_grid.render(right, buf);
        // Keeping every die has nothing to count, so it takes its place among the other choices.
        if let Some(own) = own.filter(|&own| own != best && own.count() > 0) {
            OutcomeGrid {
                is_second,
                ..grid(own, true)
            }
            .render(left, buf);
        } else {
            const MOST_CHOICES: u16 = 6;
            let rows = left.height.saturating_sub(1).min(MOST_CHOICES);
            let own = own.map(|own| advice.choice(own));
            let choices = &advice.shortlist(rows.into(), own.unwrap_or(advice.ranked[0]));
            let is_interactive = scene.is_interactive;
            ChoiceList {
                solution,
                choices,
                own,
                is_interactive,
                look,
            }
            .render(left, buf, targets);
        }
        if scene.is_interactive {
            let aim = Action::Aim(Move::Dice(dice::Move::Reroll(best)));
            targets.add(right, None, Some(aim));
        }
    }
}
