//! The three answers, for the player who holds the secret.

use super::state::NumberBoard;
use crate::games::Move;
use crate::games::keyword::Keyword;
use crate::games::number::{self, Sign};
use crate::text::games::number::spoken_answer;
use crate::tui::boards::Scene;
use crate::tui::keys::Action;
use crate::tui::paint::{Area, Painter, width};

/// Columns that an answer takes for its pointer and its padding.
const PADDING: i32 = 4;
const COUNT: i32 = 3;

fn spoken(board: &NumberBoard, p: &Painter) -> Vec<String> {
    let guess = board.game.unanswered().unwrap_or(0);
    let say = |&sign| spoken_answer(p.text, guess, sign);
    Sign::ALL.iter().map(say).collect()
}

fn from_the_sign(answer: &str) -> &str {
    answer.trim_start_matches(char::is_numeric).trim_start()
}

fn width_abreast(answers: &[String]) -> i32 {
    answers.iter().map(|answer| width(answer) + PADDING).sum()
}

/// The fewest rows that they take in so many columns.
pub(super) fn rows(board: &NumberBoard, p: &Painter, columns: i32) -> i32 {
    if width_abreast(&spoken(board, p)) <= columns {
        1
    } else {
        COUNT
    }
}

/// One under the other or, in a single row, side by side.
pub(super) fn draw(board: &NumberBoard, p: &mut Painter, area: Area, scene: &Scene) {
    let answers = spoken(board, p);
    let widest = answers.iter().map(|answer| width(answer)).max();
    let pitch = if area.h >= 2 * COUNT { 2 } else { 1 };
    let mut rest = match area.h {
        1 => area.centred(width_abreast(&answers), 1),
        _ => area.centred(widest.unwrap_or(0) + PADDING, (COUNT - 1) * pitch + 1),
    };
    for (&sign, answer) in Sign::ALL.iter().zip(&answers) {
        let mut row = match area.h {
            1 => rest.cut_left(width(answer) + PADDING),
            _ => rest.cut_top(pitch).row(0),
        };
        // The highlight begins a column before its row.
        row.cut_left(1);
        let (ink, room) = p.list_row(row, scene.has_preview && sign == board.sign);
        // In a narrow window the words are enough: the guess stands close by.
        let shown = if widest <= Some(room.w) || area.h == 1 {
            answer
        } else if answers
            .iter()
            .all(|one| width(from_the_sign(one)) <= room.w)
        {
            from_the_sign(answer)
        } else {
            answer.rsplit(": ").next().unwrap_or(answer)
        };
        p.left(room, shown, ink);
        if scene.is_interactive {
            p.target(row, Action::Aim(Move::Number(number::Move::Answer(sign))));
        }
    }
}
