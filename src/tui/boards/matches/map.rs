//! The map of matches: the strip of one row, or the grid of the two that were changed last.

use super::MatchesBoard;
use crate::games::heaps::map::{Axes, Cell, Map};
use crate::games::heaps::{Heaps, Removal};
use crate::games::matches::Matches;
use crate::text::Text;
use crate::tui::boards::heaps::Mapped;
use crate::tui::boards::heaps::packets::PacketPicture;
use crate::tui::paint::{Area, Painter};

/// Left of the packets: a pointer and the short name of a row.
const ROW_LABEL_COLUMNS: i32 = 5;

impl Mapped for MatchesBoard {
    const FIRST_LABEL: u8 = 0;

    fn heaps(game: &Matches) -> Heaps {
        game.heaps
    }

    fn game(heaps: Heaps) -> Matches {
        Matches { heaps }
    }

    fn has_room_for_lens(p: &Painter, mut area: Area, heaps: Heaps) -> bool {
        area.cut_left(ROW_LABEL_COLUMNS);
        PacketPicture::still(heaps, &|_, _, _, _| {}, "").fits(p, area)
    }

    fn axes(edited: &[usize]) -> Axes {
        // The later row is usually the longer, and a grid is wider than it is tall.
        let other = edited.get(1).copied();
        Axes {
            across: edited[0].max(other.unwrap_or(0)),
            down: other.map(|other| other.min(edited[0])),
        }
    }

    fn titles(text: &Text, map: &Map) -> Vec<String> {
        let Some(down) = map.axes.down else {
            return vec![text.map_title_strip().to_string()];
        };
        let axes = text
            .map_title_rows(map.axes.across + 1, down + 1)
            .to_string();
        let first = map.position(Cell::FIRST);
        let rows = first.sizes().iter().enumerate();
        let fixed: Vec<String> = rows
            .filter(|&(row, _)| !map.axes.include(row))
            .map(|(_, size)| size.to_string())
            .collect();
        if fixed.is_empty() {
            return vec![axes];
        }
        vec![
            text.map_title_fixed_rows(&axes, fixed.len(), fixed.join(", "))
                .to_string(),
            text.map_title_fixed(&axes, fixed.join(", ")).to_string(),
            text.map_title_others_fixed(&axes).to_string(),
            axes,
        ]
    }

    fn cell_name(map: &Map, cell: Cell) -> String {
        if map.is_strip() {
            cell.across.to_string()
        } else {
            format!("({}, {})", cell.down, cell.across)
        }
    }

    fn move_name(text: &Text, map: &Map, Removal { heap, count }: Removal) -> String {
        if map.is_strip() {
            text.map_taking(count)
        } else {
            text.map_taking_from(count, heap + 1)
        }
        .to_string()
    }

    fn ending(text: &Text, map: &Map) -> String {
        if map.loses(Cell::FIRST) {
            text.map_end_last_wins()
        } else {
            text.map_end_last_loses()
        }
        .to_string()
    }
}
