//! What the packets claim, against exhaustive search.

use super::search::Search;
use crate::games::heaps::{Packet, Packets};
use crate::games::matches::{Ending, Matches};
use crate::games::{Game, Seat};

/// Every position that can follow a few starts, under every ending and several limits, with
/// whether its mover is lost.
pub(crate) fn searched_positions() -> Vec<(Matches, bool)> {
    let mut positions = Vec::new();
    for ending in [Ending::LastLoses, Ending::LastWins] {
        for limit in [None, Some(1), Some(2), Some(3), Some(4), Some(6), Some(50)] {
            for rows in [&[50][..], &[17, 9], &[1, 2, 5, 7]] {
                let start = Matches::new(rows, ending, limit, Seat::First).unwrap();
                let found = Search::from(&start).0.into_iter();
                positions.extend(found.map(|(game, winner)| (game, winner != game.heaps.mover)));
            }
        }
    }
    positions
}

fn total(packets: &[Packet]) -> u32 {
    packets.iter().map(|packet| u32::from(packet.size)).sum()
}

#[test]
fn the_picture_says_lost_exactly_when_the_search_does() {
    for (game, is_lost) in searched_positions() {
        assert_eq!(Packets::of(&game.heaps).says_lost(), is_lost, "{game:?}");
    }
}

#[test]
fn every_match_is_in_one_packet_and_every_packet_is_tied_or_alone() {
    for (game, _) in searched_positions() {
        let packets = Packets::of(&game.heaps);
        for (row, &size) in packets.rows.iter().zip(game.rows()) {
            assert_eq!(total(row), u32::from(size), "{game:?}");
        }
        let sizes = packets.column_sizes().into_iter();
        let in_columns: usize = sizes
            .map(|size| packets.column(size).count() * usize::from(size))
            .sum();
        let in_bundles = packets.bundle_count() * usize::from(packets.bundle.unwrap_or(0));
        let drawn = in_bundles + usize::from(packets.rest()) + in_columns;
        assert_eq!(drawn, game.heaps.total() as usize, "{game:?}");
    }
}

#[test]
fn the_picture_after_a_move_tells_whether_it_wins() {
    for (game, _) in searched_positions() {
        let packets = Packets::of(&game.heaps);
        let winning = game.winning_moves();
        for take in game.moves() {
            let left = packets.followed_by(&game.after(&take).unwrap().heaps);
            assert_eq!(left.says_lost(), winning.contains(&take), "{game:?} {take}");
        }
    }
}
