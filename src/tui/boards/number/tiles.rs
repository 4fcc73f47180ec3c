//! Draws the field: a lit tile for what is still possible, and a dark one for the rest.

use super::digits;
use super::field::{Field, Grid};
use super::state::NumberBoard;
use crate::games::Move;
use crate::games::number::{self, Keeper, Sign};
use crate::tui::boards::Scene;
use crate::tui::keys::Action;
use crate::tui::paint::{Area, Painter, width};
use crate::tui::theme::{Rgb, Theme};

/// Which way the secret lies, in the order of `Sign::ALL`.
pub(super) const ARROWS: [&str; 3] = ["▲", "✓", "▼"];
/// How far a tile's lower edge has faded into the background.
const EDGE_SHADE: f32 = 0.5;
/// How much paler every other tile is, where the rows touch.
const CHEQUER: f32 = 0.35;
/// From this height, a tile's number is drawn in pixels.
const TALL_TILE: i32 = 4;

#[derive(Clone, Copy, PartialEq)]
enum Look {
    Lit,
    Aimed(u32),
    Found,
    /// Dark, with the guess that fell in it and its answer.
    Tried(u32, Sign),
    Dark,
}

/// The field of the position or, until the last answer has arrived, of the one before.
pub(super) fn grid(board: &NumberBoard, area: Area, scene: &Scene) -> Grid {
    let shown = if scene.is_moving() {
        board.possible_before()
    } else {
        board.game.possible()
    };
    Grid::of(board.field(shown), area, !scene.is_picture)
}

/// The colour of what is possible, at a height from 0 to 1.
pub(super) fn lit_colour(board: &NumberBoard, theme: &Theme, height: f32) -> Rgb {
    let [blue, _, pink, _, _, violet] = theme.series;
    let bottom = match board.game.keeper() {
        Keeper::Devil => pink,
        _ => blue,
    };
    bottom.mix(violet, if theme.mixes { height } else { 0.0 })
}

pub(super) fn draw(board: &NumberBoard, p: &mut Painter, grid: &Grid, scene: &Scene) {
    if grid.pitch.h == 0 {
        return;
    }
    let (field, possible) = (grid.field, board.game.possible());
    for tile in field.tiles() {
        let (place, numbers) = (grid.place_of(tile), field.numbers_of(tile));
        let look = look_of(board, field, tile, scene);
        let mut lit = lit_colour(board, p.theme, field.height_of(tile));
        if place.h == 1 && (place.y + i32::from(tile % 2 == 1)) % 2 == 0 {
            lit = p.theme.between(lit, p.theme.text, CHEQUER);
        }
        let face = draw_face(p, place, look, lit);
        let label = match look {
            Look::Aimed(guess) | Look::Tried(guess, _) => guess,
            Look::Lit if !scene.is_moving() => possible.high().min(*numbers.end()),
            _ => *numbers.end(),
        };
        let label = grid.row_labels.is_none().then_some(label);
        write_label(p, face, look, label, field.last_label());
        if let Some(column) = grid.row_labels
            && (tile == *field.tiles().end() || (tile > 0 && tile % field.row_length == 0))
        {
            let row = Area::new(column.x, face.row((face.h - 1) / 2).y, column.w, 1);
            p.right(row, &numbers.end().to_string(), p.theme.muted);
        }
        if scene.is_interactive && !board.is_answering() && holds_possible(board, field, tile) {
            let guess = number::Move::Guess(possible.high().min(*numbers.end()));
            p.target(place, Action::Aim(Move::Number(guess)));
        }
    }
}

pub(super) fn holds_possible(board: &NumberBoard, field: Field, tile: u64) -> bool {
    let (numbers, possible) = (field.numbers_of(tile), board.game.possible());
    *numbers.start() <= possible.high() && possible.low() <= *numbers.end()
}

fn look_of(board: &NumberBoard, field: Field, tile: u64, scene: &Scene) -> Look {
    let numbers = field.numbers_of(tile);
    let is_here = |guess: u32| numbers.contains(&guess);
    // The tiles go out in a wave, from the guess to the end of what was possible.
    let (before, now) = (board.possible_before(), board.game.possible());
    let still_lit = |from: u32, to: u32| {
        let gone = f64::from(scene.arrival) * (f64::from(to) - f64::from(from));
        let front = (f64::from(from) + gone) as u32;
        from != to && *numbers.start() <= front.max(to) && front.min(to) <= *numbers.end()
    };
    let is_going_out = scene.is_moving()
        && (still_lit(now.low(), before.low()) || still_lit(now.high(), before.high()));
    let is_possible = holds_possible(board, field, tile) && board.game.cheating().is_none();
    let tried = board.attempts.iter().find(|tried| is_here(tried.guess));
    if let Some(guess) = board
        .pending(scene.has_preview)
        .filter(|&guess| is_here(guess))
    {
        return Look::Aimed(guess);
    }
    match tried {
        _ if is_possible && board.is_over() => Look::Found,
        _ if is_possible => Look::Lit,
        Some(tried) => Look::Tried(tried.guess, tried.sign),
        None if is_going_out => Look::Lit,
        None => Look::Dark,
    }
}

/// Returns the rows that can be written on.
fn draw_face(p: &mut Painter, mut place: Area, look: Look, lit: Rgb) -> Area {
    let theme = p.theme;
    let colour = match look {
        Look::Lit => lit,
        Look::Aimed(_) => theme.accent,
        Look::Found => theme.good,
        Look::Tried(..) | Look::Dark => theme.bar,
    };
    place.cut_right(1);
    let edge = place.cut_bottom(i32::from(place.h > 1));
    p.pixels(place, theme.background, |canvas| {
        canvas.rect(place.x, 2 * place.y, place.w, 2 * place.h, colour);
    });
    let shade = match place.h + 1 {
        // Digits in pixels reach down to the edge, which must then be part of the face.
        TALL_TILE => colour,
        _ => theme.between(colour, theme.background, EDGE_SHADE),
    };
    p.pixels(edge, theme.background, |canvas| {
        canvas.rect(edge.x, 2 * edge.y, edge.w, 1, shade);
    });
    place
}

/// All the tiles have the same kind of digits: those in which `widest` fits.
fn write_label(p: &mut Painter, face: Area, look: Look, label: Option<u32>, widest: u32) {
    let theme = p.theme;
    let (colour, mark) = match look {
        Look::Lit => (theme.on_accent, ""),
        Look::Aimed(_) => (theme.on_accent, "▶"),
        Look::Found => (theme.on_accent, "✓"),
        Look::Tried(_, sign) => (theme.muted, ARROWS[sign as usize]),
        Look::Dark => return p.centre(face.row(face.h / 2), "·", theme.border),
    };
    let has_large_digits = face.h + 1 >= TALL_TILE && digits::width(widest) + 2 <= face.w;
    let with_edge = Area::new(face.x, face.y, face.w, face.h + 1);
    if has_large_digits && label.is_some_and(|label| digits::draw(p, with_edge, label, colour)) {
        p.put(face.x, face.y + face.h / 2, mark, colour);
        return;
    }
    let number = label.map(|label| label.to_string()).unwrap_or_default();
    // Where the widest number leaves no room for a mark, all marks go above theirs.
    if face.h > 1 && label.is_some() && width(&widest.to_string()) >= face.w {
        p.centre(face.row(face.h / 2 - 1), mark, colour.bold());
        return p.centre(face.row(face.h / 2), &number, colour.bold());
    }
    let choices = [format!("{mark}{number}"), mark.to_owned()];
    if let Some(shown) = choices.iter().find(|shown| width(shown) <= face.w) {
        p.centre(face.row(face.h / 2), shown, colour.bold());
    }
}
