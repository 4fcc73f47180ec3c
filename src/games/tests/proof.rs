//! The proof's two halves, against exhaustive search.

use super::search::Search;
use crate::games::heaps::{Heaps, PacketPlace, Packets, Proof, Telling};
use crate::games::matches::{Ending, Matches};
use crate::games::{Game, Seat};

/// Every position that follows a few starts, under every rule, with a verdict from search.
fn each_position(mut check: impl FnMut(Heaps, &dyn Fn(Heaps) -> bool)) {
    for ending in [Ending::LastLoses, Ending::LastWins] {
        for max_take in [None, Some(1), Some(2), Some(3)] {
            for rows in [&[2, 3, 5, 7][..], &[21]] {
                let search =
                    Search::from(&Matches::new(rows, ending, max_take, Seat::First).unwrap());
                let mover_wins = |heaps: Heaps| search.0[&Matches { heaps }] == heaps.mover;
                for game in search.0.keys() {
                    check(game.heaps, &mover_wins);
                }
            }
        }
    }
}

#[test]
fn every_link_of_the_proof_turns_the_verdict_over() {
    each_position(|start, mover_wins| {
        let Some(proof) = Proof::starting_at(start) else {
            return assert_eq!(start.total(), 0);
        };
        assert_eq!(proof.starts_lost(), !mover_wins(start), "{start:?}");
        assert!(!mover_wins(proof.lost), "{start:?}");
        let lost = Matches { heaps: proof.lost };
        assert_eq!(proof.spoilings.len(), lost.moves().count());
        for example in 0..proof.spoilings.len().max(1) {
            let [first, second] = proof.chain(example);
            let first = first.unwrap();
            assert_eq!(first.from, start);
            match second {
                Some(second) => assert_eq!(second.from, first.to),
                None => assert_eq!(first.to.total(), 0),
            }
            for link in [first].into_iter().chain(second) {
                assert_ne!(mover_wins(link.from), mover_wins(link.to), "{link:?}");
            }
        }
    });
}

#[test]
fn the_mending_move_opens_the_largest_lone_packet_as_the_sentence_says() {
    each_position(|start, mover_wins| {
        let packets = Packets::of(&start);
        if packets.form != Telling::Pairs || !mover_wins(start) {
            return;
        }
        let mending = Proof::starting_at(start).unwrap().chain(0)[0].unwrap();
        let largest = packets.lone_sizes()[0];
        assert_eq!(packets.column(largest).lone, Some(mending.removal.heap));
        let left = packets.followed_by(&start.after(mending.removal).unwrap());
        let row = &left.rows[mending.removal.heap];
        assert!(row.iter().all(|p| p.place != PacketPlace::Column(largest)));
    });
}
