//! What is written above a hand: the player, their points, and the hand's name and value.

use super::DiceBoard;
use super::layout::HandLayout;
use crate::games::dice::{Dice, Hand};
use crate::games::{Game, Outcome, Seat, Turn};
use crate::text::games::dice::hands::{hand_name, polynomial};
use crate::text::layout::shorten;
use crate::tui::boards::Scene;
use crate::tui::paint::{Area, Painter, width};

/// Columns for the points after a player's name, such as ` · 2`.
const POINTS_WIDTH: usize = 4;

pub(super) fn draw(board: &DiceBoard, p: &mut Painter, layout: &HandLayout, scene: &Scene) {
    let Some(mut row) = layout.caption else {
        return;
    };
    let seat = layout.seat;
    let player = player_and_points(&board.game, seat, row.w as usize / 2, scene);
    p.left(
        row.cut_left(width(&player) + 1),
        &player,
        p.theme.on_felt.bold(),
    );

    let is_rolling = scene.is_moving() && board.rolled[seat].count() > 0;
    if !is_rolling && let Some(hand) = board.game.hand(seat) {
        describe_hand(p, &board.game, hand, row, layout.value);
    }
}

/// The point for a round only shows once the dice have settled. A lone round has no score.
fn player_and_points(game: &Dice, seat: Seat, columns: usize, scene: &Scene) -> String {
    let name = shorten(&scene.names[seat], columns - POINTS_WIDTH);
    let won = Some(Outcome::Won(seat));
    let latest_result = match game.turn() {
        Turn::Over(outcome) => Some(outcome),
        Turn::Player(_) | Turn::Chance => game.round_result(),
    };
    let has_tick = latest_result == won && !scene.is_moving();
    let tick = if has_tick { "✓ " } else { "" };
    if game.rules().rounds == 1 {
        return format!("{tick}{name}");
    }
    let is_point_in_the_air = game.round_result() == won && scene.is_moving();
    let points = game.points(seat) - u8::from(is_point_in_the_air);
    format!("{tick}{name} · {points}")
}

fn describe_hand(
    p: &mut Painter,
    game: &Dice,
    hand: &Hand,
    name_row: Area,
    value_row: Option<Area>,
) {
    let ranking = game.rules().ranking;
    let name = hand_name(p.text, ranking, hand);
    let polynomial = polynomial(hand.tally());
    // A name too long for the row gives way to the polynomial, which says the same.
    let name_fits = width(&name) <= name_row.w;
    let title = if name_fits { &name } else { &polynomial };
    p.right(
        name_row,
        &shorten(title, name_row.w as usize),
        p.theme.felt_accent.bold(),
    );

    let Some(row) = value_row else {
        return;
    };
    let value = ranking.value(hand);
    let in_full = if ranking.is_straight(hand.tally()) {
        value.clone()
    } else {
        format!("{polynomial} = {value}")
    };
    let shown = if name_fits && width(&in_full) <= row.w {
        in_full
    } else {
        format!("= {value}")
    };
    p.right(row, &shorten(&shown, row.w as usize), p.theme.on_felt);
}
