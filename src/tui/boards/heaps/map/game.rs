//! What a game of heaps tells the map: which heaps vary, and what to call them.

use crate::games::heaps::map::{Axes, Cell, Map};
use crate::games::heaps::{Heaps, Removal};
use crate::text::Text;
use crate::tui::boards::Board;
use crate::tui::paint::{Area, Painter};

pub(crate) trait Mapped: Board + Sized {
    /// The number written for an empty heap.
    const FIRST_LABEL: u8;

    fn heaps(game: &Self::Game) -> Heaps;

    fn game(heaps: Heaps) -> Self::Game;

    /// Whether the lens has room beside the map. If not, the board is drawn without it.
    fn has_room_for_lens(_p: &Painter, _area: Area, _heaps: Heaps) -> bool {
        true
    }

    /// `edited` lists every heap, the one that was changed last first.
    fn axes(edited: &[usize]) -> Axes;

    /// What is counted along each axis, and what is held fixed: the longest way to say it first.
    fn titles(text: &Text, map: &Map) -> Vec<String>;

    /// A cell as it is called out.
    fn cell_name(map: &Map, cell: Cell) -> String;

    /// A move as the subject of a sentence: `Taking two matches`.
    fn move_name(text: &Text, map: &Map, removal: Removal) -> String;

    /// Why the cell with no move left wins or loses.
    fn ending(text: &Text, map: &Map) -> String;
}
