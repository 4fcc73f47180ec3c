//! What matches tell the Explorer's map and proof.

use super::MatchesBoard;
use crate::games::Move;
use crate::games::heaps::map::{Axes, Cell, Map};
use crate::games::heaps::{Heaps, Packets, Removal, Telling};
use crate::games::matches::{Matches, Take};
use crate::text::Text;
use crate::tui::boards::heaps::{Mapped, Proved};

/// The map is the strip of one row, or the grid of the two that were changed last.
impl Mapped for MatchesBoard {
    const FIRST_LABEL: u8 = 0;

    fn heaps(game: &Matches) -> Heaps {
        game.heaps
    }

    fn game(heaps: Heaps) -> Matches {
        Matches { heaps }
    }

    fn axes(edited: &[usize]) -> Axes {
        // The later row is usually the longer, and a grid is wider than it is tall.
        let other = edited.get(1).copied();
        Axes {
            across: edited[0].max(other.unwrap_or(0)),
            down: other.map(|other| other.min(edited[0])),
        }
    }

    fn title(text: &Text, map: &Map) -> String {
        let Some(down) = map.axes.down else {
            return text.map_title_strip().to_string();
        };
        let axes = text.map_title_rows(map.axes.across + 1, down + 1);
        let first = map.position(Cell::FIRST);
        let fixed: Vec<String> = (first.sizes().iter().enumerate())
            .filter(|&(row, _)| !map.axes.include(row))
            .map(|(_, size)| size.to_string())
            .collect();
        match fixed.is_empty() {
            true => axes.to_string(),
            false => (text.map_title_fixed_rows(&*axes, fixed.join(", "))).to_string(),
        }
    }

    fn cell_name(map: &Map, cell: Cell) -> String {
        match map.is_strip() {
            true => cell.across.to_string(),
            false => format!("({}, {})", cell.down, cell.across),
        }
    }

    fn move_name(text: &Text, map: &Map, Removal { heap, count }: Removal) -> String {
        match map.is_strip() {
            true => text.map_taking(count),
            false => text.map_taking_from(count, heap + 1),
        }
        .to_string()
    }

    fn ending(text: &Text, _: &Map) -> String {
        text.map_end_last_match().to_string()
    }
}

/// The proof has two arguments for each way in which a position is told.
impl Proved for MatchesBoard {
    fn move_of(removal: Removal) -> Move {
        Move::Matches(Take::of(removal))
    }

    fn why_it_spoils(text: &Text, lost: &Heaps) -> String {
        let packets = Packets::of(lost);
        match packets.form {
            Telling::Pairs => text.proof_spoil_row(),
            Telling::Singles if packets.bundle_count() > 0 => text.proof_spoil_singles_or_bundle(),
            Telling::Singles => text.proof_spoil_singles(),
            Telling::Bundles => text.proof_spoil_bundles(),
        }
        .to_string()
    }

    fn how_to_mend(text: &Text, won: &Heaps) -> String {
        let packets = Packets::of(won);
        match packets.form {
            Telling::Pairs => text.proof_mend_pairs(),
            Telling::Singles if packets.rest() > 0 => text.proof_mend_large_row(),
            Telling::Singles => text.proof_mend_singles(),
            Telling::Bundles if won.last_loses => text.proof_mend_bundles_and_one(),
            Telling::Bundles => text.proof_mend_bundles(),
        }
        .to_string()
    }
}
