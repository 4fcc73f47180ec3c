//! The best few choices, with the player's own.

use crate::games::Solution;
use crate::games::dice::{Dice, Move, Reroll};
use crate::tui::boards::Scene;
use crate::tui::boards::dice::choices::{ChoiceList, Detail};
use crate::tui::keys::Action;
use crate::tui::paint::{Area, Painter};

const MOST_CHOICES: i32 = 5;
/// From so many rows, one is left blank under the table.
const ROWS_WITH_A_GAP: i32 = 5;

/// `grown` is how far the bars have come, from 0 to 1.
pub(super) fn draw(
    p: &mut Painter,
    mut area: Area,
    solution: &Solution<Dice>,
    own: Reroll,
    grown: f32,
    scene: &Scene,
) {
    if area.h >= ROWS_WITH_A_GAP {
        area.cut_top(1);
    }
    let advice = &solution.advice;
    let own = advice.choice(own);
    let choices = advice.shortlist(area.h.min(MOST_CHOICES) as usize, own);
    let pitch = if area.h >= 2 * MOST_CHOICES - 1 { 2 } else { 1 };
    let list = ChoiceList {
        pointed: Some(own.kept),
        grown,
        ..ChoiceList::new(p.text, solution, &choices, Detail::Wins, area.w)
    };
    for (index, choice) in choices.iter().enumerate() {
        let row = area.row(index as i32 * pitch);
        list.draw_row(p, row, index);
        if scene.is_interactive {
            let reroll = advice.analysis.hand().reroll_keeping(choice.kept);
            let aim = Action::Aim(crate::games::Move::Dice(Move::Reroll(reroll)));
            p.hotspot(row, None, Some(aim));
        }
    }
}
