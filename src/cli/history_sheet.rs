//! The history for a spreadsheet: a row for each game, in words.

use super::spreadsheet::{Cell, spreadsheet};
use crate::session::Player;
use crate::store::history::Entry;
use crate::text::Text;

pub(super) fn history_sheet(text: &Text, games: &[Entry]) -> Vec<u8> {
    let headings = [
        text.sheet_id(),
        text.column_date(),
        text.sheet_time(),
        text.setup_game(),
        text.sheet_player(1),
        text.sheet_player(2),
        text.sheet_kind(1),
        text.sheet_kind(2),
        text.sheet_result(),
        text.column_winner(),
        text.sheet_assisted(),
        text.sheet_guesses(),
        text.sheet_bound(),
    ];
    let headings = headings.map(|heading| heading.to_string());
    spreadsheet(text, &headings, games.iter().map(|game| row(text, game)))
}

fn row(text: &Text, game: &Entry) -> Vec<Cell> {
    let names = text.full_names(&game.players, game.mode.game, game.has_devil);
    let kind = |player: &Player| match player {
        Player::Human(_) | Player::Forgotten => text.sheet_person(),
        Player::Computer(_) | Player::Keeper => text.sheet_computer(),
        Player::Bot(_) => text.sheet_bot(),
    };
    let (result, winner) = match game.outcome.winner() {
        Some(seat) => (
            text.sheet_won_by(seat as usize + 1),
            Cell::text(&names[seat]),
        ),
        None => (text.sheet_draw(), Cell::Empty),
    };
    let count = |count: Option<u32>| count.map_or(Cell::Empty, |count| Cell::Whole(count.into()));
    vec![
        Cell::text(&game.id.0),
        Cell::Date(game.time),
        Cell::Time(game.time),
        Cell::text(text.game_name(game.mode)),
        Cell::text(&names[0]),
        Cell::text(&names[1]),
        Cell::text(kind(&game.players[0])),
        Cell::text(kind(&game.players[1])),
        Cell::text(result),
        winner,
        Cell::text(text.yes_or_no(game.assisted)),
        count(game.guesses.map(|guesses| guesses.used)),
        count(game.guesses.map(|guesses| guesses.bound)),
    ]
}
