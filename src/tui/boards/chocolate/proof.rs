//! The proof's two arguments: in squares for one bar, and in packets for several.

use super::{ChocolateBoard, lens};
use crate::games::Move;
use crate::games::chocolate::{Break, Chocolate};
use crate::games::heaps::{Heaps, Link, Removal};
use crate::text::Text;
use crate::tui::boards::heaps::Proved;
use crate::tui::boards::heaps::packets::PacketPicture;
use crate::tui::boards::{Board, Lens, Scene};
use crate::tui::paint::PaintedBoard;
use crate::tui::paint::{Area, Painter, Size, rows_for};

/// For the pointer, the gap of the break and the label.
const AROUND_A_BAR: Size = Size::new(6, 4);

impl Proved for ChocolateBoard {
    fn move_of(removal: Removal) -> Move {
        Move::Chocolate(Break::of(removal))
    }

    fn draw_move(p: &mut Painter, area: Area, link: Link) -> bool {
        let game = Chocolate { heaps: link.from };
        let [bar] = game.bars()[..] else {
            let picture = PacketPicture {
                labels: &lens::labels(p.text, &game),
                chosen: Some(link.removal),
                ..PacketPicture::still(link.from, &lens::draw_line, lens::LINE_SYMBOL)
            };
            return picture.draw_if_it_fits(p, area);
        };
        // At its smallest, a square is one pixel, or one cell without half blocks.
        let rows = i32::from(bar.rows);
        let least_rows = if p.lacks_half_blocks {
            rows
        } else {
            rows_for(rows)
        };
        let fits = i32::from(bar.columns) + AROUND_A_BAR.w <= area.w
            && least_rows + AROUND_A_BAR.h <= area.h;
        if fits {
            let mut board = Self::new(game, &[]);
            board.aim(&Self::move_of(link.removal));
            board.draw(
                p,
                area,
                &Scene {
                    lens: Some(Lens::OPEN),
                    ..Scene::still(Default::default())
                },
            );
        }
        fits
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
