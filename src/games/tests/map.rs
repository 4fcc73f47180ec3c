//! The map of the positions that lose, against exhaustive search.

use std::hash::Hash;

use super::search::Search;
use crate::games::chocolate::{Chocolate, read_bars};
use crate::games::heaps::Heaps;
use crate::games::heaps::map::{Axes, Cell, Ground, Map};
use crate::games::matches::{Ending, Matches};
use crate::games::{Game, Seat};

/// Fills the map as a lecturer would, and checks each cell and the ground given for it.
fn agrees_with_search<G: Game + Eq + Hash>(start: Heaps, axes: Axes, as_game: fn(Heaps) -> G) {
    let map = Map::through(&start, axes);
    let last = map.cell_of(&start);
    assert_eq!(map.position(last), start);
    let mut search = Search::from(&as_game(start));
    let mut loses = |heaps: Heaps| search.winner(&as_game(heaps)) != heaps.mover;
    let mut filled = Vec::new();
    for cell in last.filling_order() {
        let position = map.position(cell);
        let after = |removal| position.after(removal).unwrap();
        assert_eq!(map.loses(cell), loses(position), "{position:?}");

        let (on_the_map, off_the_map): (Vec<_>, Vec<_>) = position
            .moves()
            .partition(|removal| axes.include(removal.heap));
        let reach: Vec<Cell> = on_the_map
            .iter()
            .map(|&removal| map.cell_of(&after(removal)))
            .collect();
        assert_eq!(map.reach(cell), reach);
        assert_eq!(map.has_moves_off_the_map(), !off_the_map.is_empty());
        assert!(reach.iter().all(|cell| filled.contains(cell)) && !filled.contains(&cell));
        let lost: Vec<Cell> = reach
            .into_iter()
            .filter(|&cell| loses(map.position(cell)))
            .collect();
        assert_eq!(map.targets(cell), lost);

        let holds = match map.ground(cell) {
            Ground::Over => position.moves().next().is_none(),
            Ground::LeadsToLost(removal, target) => {
                lost.contains(&target) && after(removal).sizes() == map.position(target).sizes()
            }
            Ground::WinsOffTheMap(removal) => {
                lost.is_empty() && off_the_map.contains(&removal) && loses(after(removal))
            }
            Ground::LeadsOnlyToWon => {
                position.total() > 0 && position.moves().all(|removal| !loses(after(removal)))
            }
        };
        assert!(holds, "{:?} for {position:?}", map.ground(cell));
        filled.push(cell);
    }
    assert_eq!(
        filled.len(),
        usize::from(last.across + 1) * usize::from(last.down + 1)
    );
}

#[test]
fn the_maps_of_matches_agree_with_exhaustive_search() {
    let maps: [(&[u8], usize, Option<usize>); 5] = [
        (&[50], 0, None),
        (&[9, 12], 1, Some(0)),
        (&[1, 6, 7], 2, Some(1)),
        (&[6, 3, 7, 0], 2, Some(0)),
        (&[1, 3, 5, 7], 3, Some(2)),
    ];
    for ending in [Ending::LastLoses, Ending::LastWins] {
        for max_take in [None, Some(1), Some(2), Some(3), Some(5)] {
            for (rows, across, down) in maps {
                let start = Matches::new(rows, ending, max_take, Seat::First).unwrap();
                agrees_with_search(start.heaps, Axes { across, down }, |heaps| Matches {
                    heaps,
                });
            }
        }
    }
}

#[test]
fn the_maps_of_chocolate_agree_with_exhaustive_search() {
    for (bars, bar) in [
        ("30x30", 0),
        ("10x6", 0),
        ("3x2,8x5", 1),
        ("6x7,2x2,4x1", 0),
    ] {
        let axes = Axes {
            across: 2 * bar,
            down: Some(2 * bar + 1),
        };
        agrees_with_search(read_bars(bars).unwrap().heaps, axes, |heaps| Chocolate {
            heaps,
        });
    }
}

#[test]
fn four_cells_of_the_diagonal_come_within_sixteen_steps() {
    let order = Cell::new(9, 5).filling_order();
    assert!((0..4).all(|size| order[..16].contains(&Cell::new(size, size))));
}
