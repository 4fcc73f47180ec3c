//! Why the pattern is right: from a lost position every move gives a won one, and from a won one
//! some move gives a lost one back.

use super::{Heaps, Removal};

/// A move, and the positions on each side of it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Link {
    pub from: Heaps,
    pub removal: Removal,
    pub to: Heaps,
}

impl Link {
    fn new(from: Heaps, removal: Removal) -> Option<Self> {
        let to = from.after(removal)?;
        Some(Self { from, removal, to })
    }

    /// The winning move that the proof builds: one that leaves the bundles whole, if any does.
    fn mending(from: Heaps) -> Option<Self> {
        let remainders = from.remainders();
        let opens_a_bundle = |removal: &Removal| removal.count > remainders[removal.heap].into();
        let winning = from.winning_moves().into_iter();
        Self::new(from, winning.min_by_key(opens_a_bundle)?)
    }
}

/// The two halves of the proof, on the positions that follow a given one.
#[derive(Debug, Clone)]
pub(crate) struct Proof {
    /// How a won start becomes `lost`.
    entry: Option<Link>,
    pub lost: Heaps,
    /// Every move from `lost`.
    pub spoilings: Vec<Link>,
}

impl Proof {
    /// `None` if the game is over.
    pub(crate) fn starting_at(start: Heaps) -> Option<Self> {
        start.moves().next()?;
        let entry = Link::mending(start);
        let lost = entry.map_or(start, |entry| entry.to);
        let moves = lost.moves();
        Some(Self {
            entry,
            lost,
            spoilings: moves.filter_map(|m| Link::new(lost, m)).collect(),
        })
    }

    pub(crate) fn starts_lost(&self) -> bool {
        self.entry.is_none()
    }

    /// Two moves in a row, of which one is the spoiling at `index`. The second is `None` if the
    /// first ends the game.
    pub(crate) fn chain(&self, index: usize) -> [Option<Link>; 2] {
        let spoiling = self.spoilings.get(index).copied();
        match self.entry {
            Some(entry) => [Some(entry), spoiling],
            None => [spoiling, spoiling.and_then(|link| Link::mending(link.to))],
        }
    }
}
