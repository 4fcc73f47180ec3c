//! What a game of heaps tells the proof.

use crate::games::Move;
use crate::games::heaps::{Heaps, Removal};
use crate::text::Text;
use crate::tui::boards::heaps::Mapped;

pub(crate) trait Proved: Mapped {
    fn move_of(removal: Removal) -> Move;

    /// Why no move keeps a lost position lost.
    fn why_it_spoils(text: &Text, lost: &Heaps) -> String;

    /// How the winning move is found.
    fn how_to_mend(text: &Text, won: &Heaps) -> String;
}
