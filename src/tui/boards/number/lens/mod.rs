//! The lens: the staircase of halvings that follows a guess, beside that of the middle.

mod layout;
mod opening;
mod stairs;
mod step;

use self::layout::{Layout, Needs, Scale, crossing};
use self::stairs::Stairs;
use super::answers;
use super::fold::Line;
use super::state::NumberBoard;
use crate::games::Move;
use crate::games::number::{self, Interval, Number, Staircase};
use crate::tui::boards::{Lens, Scene};
use crate::tui::keys::Action;
use crate::tui::paint::{Area, Painter};

/// The share of the opening in which the tiles line up, before the steps come down.
const LINING_UP: f32 = 0.45;

/// The choice that the lens is about. It holds nothing of the secret.
struct Choice {
    possible: Interval,
    /// This one included.
    guesses_left: u32,
    guess: Option<u32>,
}

impl Choice {
    fn of(board: &NumberBoard, scene: &Scene, lens: &Lens) -> Self {
        let solution = lens.coach.as_deref().and_then(|coach| coach.of::<Number>());
        let (game, guess) = match (solution, &lens.played) {
            (Some(solution), Some(Move::Number(number::Move::Guess(guess)))) => {
                (&solution.position, Some(*guess))
            }
            _ => (&board.game, board.pending(scene.has_preview)),
        };
        Self {
            possible: game.possible(),
            guesses_left: game.guesses_left(),
            guess,
        }
    }
}

pub(super) fn draw(board: &NumberBoard, p: &mut Painter, whole: Area, scene: &Scene, lens: &Lens) {
    let mut area = whole;
    if board.is_answering() && !scene.is_picture {
        let rows = area.cut_bottom(answers::rows(board, p, area.w));
        answers::draw(board, p, rows, scene);
    }
    let choice = Choice::of(board, scene, lens);
    let possible = choice.possible;
    // In a game the guess keeps its place between two moves, so that the picture holds still.
    let is_alone = lens.marks_best_moves && !scene.has_preview && choice.guess.is_none();
    let compares = !is_alone && !scene.is_picture;
    let needs = Needs {
        // No guess costs more than one over the middle.
        steps: possible.worst_case() + u32::from(compares),
        compares,
        marks_best: lens.marks_best_moves,
        has_labels: !scene.is_picture,
        lacks_half_blocks: p.lacks_half_blocks,
    };
    let layout = Layout::of(area, &needs);
    let scale_over = |room| Scale::new(possible, room);
    let first_scale = scale_over(if compares { layout.own } else { layout.middle });
    if scene.is_interactive && !board.is_answering() {
        add_targets(p, first_scale);
    }
    if lens.opening < LINING_UP {
        let share = lens.opening / LINING_UP;
        return opening::line_up(board, p, whole, scene, (&layout, first_scale), share);
    }

    let opened = (lens.opening - LINING_UP) / (1.0 - LINING_UP);
    let stairs_over = |cells| Stairs {
        layout: &layout,
        scale: scale_over(cells),
        guesses_left: choice.guesses_left,
        descent: opened.min(scene.arrival),
        has_labels: needs.has_labels,
    };
    let guess = choice.guess.unwrap_or(possible.middle());
    let own = Staircase::after(possible.split(guess));
    if compares {
        let stairs = stairs_over(layout.own);
        let title = if possible.contains(guess) {
            p.text.number_with_guess()
        } else {
            p.text.number_ruled_out()
        };
        stairs.write_title(p, &title);
        match choice.guess {
            Some(_) => stairs.draw(p, &own),
            None => stairs.draw_uncut(p),
        }
    }
    let stairs = stairs_over(layout.middle);
    let title = if lens.tells_the_secret {
        p.text.number_with_middle()
    } else {
        p.text.number_with_best()
    };
    stairs.write_title(p, &title);
    stairs.draw(p, &own.of_the_middle());
    if lens.marks_best_moves {
        stairs.mark_best_guesses(p);
    }
    if needs.has_labels {
        number_the_steps(p, &layout, own.steps.len() as u32, choice.guesses_left);
    }
}

fn number_the_steps(p: &mut Painter, layout: &Layout, steps: u32, guesses_left: u32) {
    let theme = p.theme;
    // Above the line of the two ends, where it would read as their unit.
    let heading = crossing(layout.head.row((layout.head.h - 2).max(0)), layout.gutter);
    if heading.h > 0 {
        p.centre(heading, &p.text.number_column_step(), theme.muted);
    }
    for &(line, rows) in &layout.steps {
        let row = crossing(step::label_row(rows), layout.gutter);
        match line {
            Line::Guess(number) if number > steps => {}
            Line::Guess(number) if number > guesses_left => {
                p.centre(row, &format!("{number:>2}✗"), theme.bad.bold());
            }
            Line::Guess(number) => p.centre(row, &format!("{number:>2} "), theme.text.bold()),
            Line::Folded(_) => {}
        }
    }
}

/// Each column of the staircase is a guess.
fn add_targets(p: &mut Painter, scale: Scale) {
    let cells = scale.cells;
    for x in cells.x..cells.right() {
        let guess = Move::Number(number::Move::Guess(scale.number_at(x)));
        p.target(Area::new(x, cells.y, 1, cells.h), Action::Aim(guess));
    }
}
