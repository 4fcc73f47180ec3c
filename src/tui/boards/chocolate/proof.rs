//! The proof's two arguments: in squares for one bar, and in packets for several.

use super::ChocolateBoard;
use crate::games::Move;
use crate::games::chocolate::{Break, Chocolate};
use crate::games::heaps::{Heaps, Removal};
use crate::text::Text;
use crate::tui::boards::heaps::Proved;

impl Proved for ChocolateBoard {
    fn move_of(removal: Removal) -> Move {
        Move::Chocolate(Break::of(removal))
    }

    fn why_it_spoils(text: &Text, lost: &Heaps) -> String {
        if is_one_bar(*lost) {
            text.proof_spoil_square().to_string()
        } else {
            text.proof_spoil_side().to_string()
        }
    }

    fn how_to_mend(text: &Text, won: &Heaps) -> String {
        if is_one_bar(*won) {
            text.proof_mend_square().to_string()
        } else {
            text.proof_mend_pairs().to_string()
        }
    }
}

fn is_one_bar(heaps: Heaps) -> bool {
    Chocolate { heaps }.bars().len() == 1
}
