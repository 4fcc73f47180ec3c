//! Draws the plain board: the guess and its answer in large type, the guesses left, and the field.

use super::layout::Layout;
use super::state::NumberBoard;
use super::{answers, digits, last_answer, tiles};
use crate::tui::boards::Scene;
use crate::tui::paint::{Area, Painter, width};

/// Pixels to a point of the font, at most.
const LARGEST_DIGITS: i32 = 4;

/// The side of a token in pixels, and the gap after it.
const TOKEN: i32 = 4;
const TOKEN_GAP: i32 = 2;
/// How much of the pixel at its corner a round token covers.
const CORNER_COVER: f32 = 0.3;

pub(super) fn draw(board: &NumberBoard, p: &mut Painter, area: Area, scene: &Scene) {
    let layout = Layout::of(board, area, scene.is_picture);
    let grid = tiles::grid(board, layout.field, scene);
    tiles::draw(board, p, &grid, scene);
    let has_no_field = grid.pitch.h == 0;
    if scene.is_picture {
        let place = if has_no_field { area } else { layout.guess };
        return draw_guess(board, p, place, scene);
    }
    draw_guess(board, p, layout.guess, scene);
    if board.is_answering() {
        answers::draw(board, p, layout.answer, scene);
    } else {
        last_answer::draw(board, p, layout.answer);
    }
    draw_tokens(board, p, layout.tokens);
    let possible = board.game.possible();
    let legend = match grid.field.unit {
        _ if board.is_over() => return,
        1 if possible.count() == 1 => return,
        1 => p.text.still_possible(possible.low(), possible.high()),
        unit => p.text.number_tile_unit(p.text.large_number(unit)),
    };
    write_if_it_fits(p, layout.legend, &legend);
}

/// For what the picture says as well.
fn write_if_it_fits(p: &mut Painter, row: Area, text: &str) {
    if row.h > 0 && width(text) <= row.w {
        p.centre(row, text, p.theme.muted);
    }
}

/// The guess that is being made, as a question. A picture and a finished game show the last one.
fn draw_guess(board: &NumberBoard, p: &mut Painter, area: Area, scene: &Scene) {
    if area.h == 0 {
        return;
    }
    let theme = p.theme;
    if !board.typed.is_empty() && board.entered().is_none() {
        let colours = if board.is_unfinished() {
            p.headline_colours()
        } else {
            (theme.bad, theme.bad)
        };
        return p.headline(area, &[&board.typed], LARGEST_DIGITS, colours);
    }
    let colours = if board.is_over() && board.game.cheating().is_none() {
        (theme.good, theme.good)
    } else {
        p.headline_colours()
    };
    let last = board.game.last_clue().map(|clue| clue.guess);
    let is_settled = scene.is_picture || board.is_over();
    let pending = board.pending(scene.has_preview);
    match (pending, pending.or(last)) {
        (_, Some(guess)) if is_settled => {
            digits::draw_largest(p, area, guess, LARGEST_DIGITS, colours);
        }
        (Some(guess), _) => {
            digits::draw_asked(p, area, (guess, board.game.max()), LARGEST_DIGITS, colours);
        }
        _ => p.headline(area, &["?"], LARGEST_DIGITS / 2, colours),
    }
}

/// One for each guess that may be made without losing: whole until it is spent.
fn draw_tokens(board: &NumberBoard, p: &mut Painter, mut area: Area) {
    let theme = p.theme;
    let (all, left) = (board.game.bound() as i32, board.game.guesses_left() as i32);
    let words = match left {
        _ if board.is_over() => String::new(),
        0 if board.is_answering() => String::new(),
        0 => p.text.number_no_guess_left().to_string(),
        left => p.text.number_guesses_left(left).to_string(),
    };
    let is_one_row = area.h == 1;
    if !is_one_row {
        write_if_it_fits(p, area.cut_bottom(1), &words);
    }
    let coins = area.centred(all * (TOKEN + TOKEN_GAP) - TOKEN_GAP, TOKEN / 2);
    if coins.h == TOKEN / 2 && all * (TOKEN + TOKEN_GAP) <= area.w && !p.lacks_half_blocks {
        return draw_coins(p, coins, all, left);
    }
    let room = area.w - if is_one_row { width(&words) + 1 } else { 0 };
    let gap = if 2 * all <= room { " " } else { "" };
    let [whole, spent] = [("●", left), ("·", all - left)]
        .map(|(token, count)| format!("{token}{gap}").repeat(count as usize));
    let words = if is_one_row && all <= room {
        &words
    } else {
        ""
    };
    let row = area.centred(width(&whole) + width(&spent) + 1 + width(words), 1);
    let after_whole = p.put(row.x, row.y, &whole, theme.accent);
    let after_spent = p.put(after_whole, row.y, &spent, theme.muted);
    p.put(after_spent + 1, row.y, words, theme.muted);
}

fn draw_coins(p: &mut Painter, area: Area, all: i32, left: i32) {
    let theme = p.theme;
    let top = 2 * area.y;
    p.pixels(area, theme.background, |canvas| {
        for coin in 0..all {
            let x = area.x + coin * (TOKEN + TOKEN_GAP);
            let colour = if coin < left {
                theme.accent
            } else {
                theme.border
            };
            canvas.rect(
                x,
                top,
                TOKEN,
                TOKEN,
                theme.between(theme.background, colour, CORNER_COVER),
            );
            canvas.rect(x + 1, top, TOKEN - 2, TOKEN, colour);
            canvas.rect(x, top + 1, TOKEN, TOKEN - 2, colour);
            if coin >= left {
                canvas.rect(x + 1, top + 1, TOKEN - 2, TOKEN - 2, theme.background);
            }
        }
    });
}
