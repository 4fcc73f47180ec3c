//! What is said at each step while the map is filled.

use super::game::Mapped;
use crate::games::heaps::map::{Cell, Ground, Map};
use crate::text::{Text, Tone};
use crate::tui::widgets::caption::Caption;

pub(super) fn empty(text: &Text) -> Caption {
    Caption::new(&[&text.map_empty_headline()], Tone::Accent)
        .saying(text.map_empty(), Tone::Plain)
        .saying(text.map_empty_keys(), Tone::Accent)
}

/// Why a cell wins or loses, from the cells that come before it.
pub(super) fn step<B: Mapped>(text: &Text, map: &Map, cell: Cell) -> Caption {
    let name = B::cell_name(map, cell);
    let ground = match map.ground(cell) {
        Ground::Over => B::ending(text, map),
        Ground::LeadsToLost(removal, target) => text
            .map_leads_to_lost(B::move_name(text, map, removal), B::cell_name(map, target))
            .to_string(),
        Ground::WinsOffTheMap(removal) => text
            .map_wins_off_the_map(B::move_name(text, map, removal))
            .to_string(),
        Ground::LeadsOnlyToWon => match (&map.reach(cell)[..], map.has_moves_off_the_map()) {
            ([], _) => text.map_only_off_the_map(),
            (_, true) => text.map_only_to_won_anywhere(),
            (&[only], false) => text.map_only_move(B::cell_name(map, only)),
            (reach, false) => text.map_only_to_won(reach.len()),
        }
        .to_string(),
    };
    let (headline, verdict, tone) = if map.loses(cell) {
        (text.map_loses(&name), text.map_so_lost(&name), Tone::Bad)
    } else {
        (text.map_wins(&name), text.map_so_won(&name), Tone::Good)
    };
    Caption::new(&[&headline], tone)
        .saying(ground, Tone::Plain)
        .saying(verdict, tone)
}
