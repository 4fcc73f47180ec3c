//! The map of chocolate: the grid of the sizes of the bar that was changed last.

use super::ChocolateBoard;
use crate::games::chocolate::{Break, Chocolate, Cut};
use crate::games::heaps::map::{Axes, Cell, Map};
use crate::games::heaps::{Heaps, Removal};
use crate::text::Text;
use crate::text::games::chocolate::piece;
use crate::tui::boards::heaps::Mapped;

impl Mapped for ChocolateBoard {
    /// A side with no line left to break is one square long.
    const FIRST_LABEL: u8 = 1;

    fn heaps(game: &Chocolate) -> Heaps {
        game.heaps
    }

    fn game(heaps: Heaps) -> Chocolate {
        Chocolate { heaps }
    }

    fn axes(edited: &[usize]) -> Axes {
        let bar = bar_of(edited[0]);
        let heap = |cut| Break { bar, cut, count: 1 }.removal().heap;
        Axes {
            across: heap(Cut::Columns),
            down: Some(heap(Cut::Rows)),
        }
    }

    fn titles(text: &Text, map: &Map) -> Vec<String> {
        let axes = text.map_title_sides().to_string();
        let others = bar_count(map) - 1;
        if others == 0 {
            return vec![axes];
        }
        let axes = text
            .map_title_bar(bar_of(map.axes.across) + 1, axes)
            .to_string();
        vec![text.map_title_fixed_bars(&axes, others).to_string(), axes]
    }

    fn cell_name(_: &Map, cell: Cell) -> String {
        let [columns, rows] = [cell.across, cell.down].map(|lines| lines + Self::FIRST_LABEL);
        format!("{columns} × {rows}")
    }

    fn move_name(text: &Text, map: &Map, removal: Removal) -> String {
        let chosen = Break::of(removal);
        match bar_count(map) {
            1 => text.map_breaking(piece(text, chosen)),
            _ => text.map_breaking_bar(piece(text, chosen), chosen.bar + 1),
        }
        .to_string()
    }

    fn ending(text: &Text, map: &Map) -> String {
        text.map_end_green(bar_count(map)).to_string()
    }
}

fn bar_of(heap: usize) -> usize {
    Break::of(Removal { heap, count: 1 }).bar
}

fn bar_count(map: &Map) -> usize {
    ChocolateBoard::game(map.position(Cell::FIRST)).bars().len()
}
