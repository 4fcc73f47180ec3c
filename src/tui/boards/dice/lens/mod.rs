//! The lens: the table, beside it every way in which the chosen dice can fall, and under it the
//! best few choices.

mod cell;
mod grid;
mod plan;
mod regions;
mod shortlist;

use ratatui::layout::Alignment;

use self::grid::Grid;
use self::regions::Regions;
use super::DiceBoard;
use crate::games::dice::{Dice, Falls, Move, Phase, Reroll};
use crate::games::{Game, Seat, Solution, Turn};
use crate::tui::boards::{Lens, Scene};
use crate::tui::motion::phase;
use crate::tui::paint::{Area, Painter};
use crate::tui::widgets::spacing::wrapped_rows;

/// The share of the opening during which the table makes room. The cells come after.
const TABLE_MOVES_UNTIL: f32 = 0.3;

impl DiceBoard {
    pub(super) fn draw_lens(&self, p: &mut Painter, area: Area, scene: &Scene, lens: &Lens) {
        if !self.game.rules().reroll {
            return self.draw_without_choice(p, area, scene);
        }
        let regions = if scene.is_picture {
            Regions::grid_alone(area)
        } else {
            Regions::of(area, self.game.rules().dice.into())
        };
        let moved = phase(lens.opening, 0.0, TABLE_MOVES_UNTIL);
        if !scene.is_picture {
            self.draw_table(p, regions.table_on_its_way(area, moved), scene);
        }
        if moved < 1.0 {
            return;
        }
        // The chances of the next choice would give away a roll that is still in the air.
        let is_premature = scene.is_moving() && lens.played.is_none();
        let solution = lens.coach.as_deref().and_then(|coach| coach.of::<Dice>());
        let Some(solution) = solution.filter(|_| !is_premature) else {
            return grid::draw_blank(p, regions.grid);
        };

        let advice = &solution.advice;
        let reroll = self.reroll_studied(solution, scene, lens);
        let shown = phase(lens.opening, TABLE_MOVES_UNTIL, 1.0);
        let mut falls = Falls::of(advice, reroll);
        if !plan::fits(falls.dice, regions.grid) {
            falls = Falls::in_proportion(advice.choice(reroll).odds);
        }
        let has_landed =
            lens.played.is_some() && !scene.is_moving() && self.game.phase() == Phase::Deal;
        let landed = chooser_in(solution)
            .and_then(|seat| self.game.hand(seat))
            .filter(|_| has_landed && reroll.count() > 0)
            .and_then(|hand| falls.landed(advice, reroll, hand));
        let grid = Grid {
            falls,
            landed,
            shown,
            need: advice.need,
            is_exact: solution.is_exact,
        };
        grid.draw(p, regions.grid);
        shortlist::draw(p, regions.choices, solution, reroll, shown, scene);
    }

    /// The same as the words are about: the one made, or the cursor's, or else the best.
    fn reroll_studied(&self, solution: &Solution<Dice>, scene: &Scene, lens: &Lens) -> Reroll {
        let played = lens.played.as_ref().and_then(|played| played.of::<Dice>());
        let aimed = self.chooser().filter(|_| scene.has_preview);
        (played.and_then(Move::reroll))
            .or(aimed.map(|_| self.chosen))
            .unwrap_or(solution.advice.best)
    }

    fn draw_without_choice(&self, p: &mut Painter, mut area: Area, scene: &Scene) {
        let note = p.text.dice_note_no_choice();
        let rows = wrapped_rows(&note, area.w);
        let mut bottom = area.cut_bottom(rows + 1).cut_bottom(rows);
        self.draw_table(p, area, scene);
        p.paragraph(&mut bottom, Alignment::Center, &note, p.theme.accent.bold());
    }
}

fn chooser_in(solution: &Solution<Dice>) -> Option<Seat> {
    match solution.position.turn() {
        Turn::Player(seat) => Some(seat),
        Turn::Chance | Turn::Over(_) => None,
    }
}
