//! What a game of heaps tells the proof.

use crate::games::heaps::{Heaps, Link, Removal};
use crate::games::{Move, Position};
use crate::text::Text;
use crate::tui::boards::heaps::Mapped;
use crate::tui::paint::{Area, Painter};

pub(crate) trait Proved: Mapped<Game: Into<Position>> {
    fn move_of(removal: Removal) -> Move;

    /// Draws a move under the lens, unless there is no room for it. Returns whether it did.
    fn draw_move(p: &mut Painter, area: Area, link: Link) -> bool;

    /// Why no move keeps a lost position lost.
    fn why_it_spoils(text: &Text, lost: &Heaps) -> String;

    /// How the winning move is found.
    fn how_to_mend(text: &Text, won: &Heaps) -> String;
}
