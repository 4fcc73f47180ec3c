//! The proof's two arguments, for each way in which a position of matches is told.

use super::matchstick::{self, Matchstick};
use super::{MatchesBoard, lens};
use crate::games::Move;
use crate::games::heaps::{Form, Heaps, Link, Packets, Removal};
use crate::games::matches::{Matches, Take};
use crate::text::Text;
use crate::tui::boards::heaps::Proved;
use crate::tui::boards::heaps::packets::PacketPicture;
use crate::tui::paint::{Area, Painter};

impl Proved for MatchesBoard {
    fn move_of(removal: Removal) -> Move {
        Move::Matches(Take::of(removal))
    }

    fn draw_move(p: &mut Painter, area: Area, link: Link) -> bool {
        let picture = PacketPicture {
            labels: &lens::labels(p.text, &Matches { heaps: link.from }),
            chosen: Some(link.removal),
            ..PacketPicture::still(link.from, &Matchstick::draw_in, matchstick::SYMBOL)
        };
        picture.draw_if_it_fits(p, area)
    }

    fn why_it_spoils(text: &Text, lost: &Heaps) -> String {
        let packets = Packets::of(lost);
        match packets.form {
            Form::Pairs => text.proof_spoil_row(),
            Form::Singles if packets.bundle_count() > 0 => text.proof_spoil_singles_or_bundle(),
            Form::Singles => text.proof_spoil_singles(),
            Form::Bundles => text.proof_spoil_bundles(),
        }
        .to_string()
    }

    fn how_to_mend(text: &Text, won: &Heaps) -> String {
        let packets = Packets::of(won);
        match packets.form {
            Form::Pairs => text.proof_mend_pairs(),
            Form::Singles if packets.rest() > 0 => text.proof_mend_large_row(),
            Form::Singles => text.proof_mend_singles(),
            Form::Bundles if won.last_loses => text.proof_mend_bundles_and_one(),
            Form::Bundles => text.proof_mend_bundles(),
        }
        .to_string()
    }
}
