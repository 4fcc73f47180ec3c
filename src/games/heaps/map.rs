//! The positions that differ from a given one in one or two heaps, and which of them lose.

use super::{Heaps, Removal};
use crate::games::Seat;

/// The heaps that vary along a map. A strip has only one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Axes {
    pub across: usize,
    pub down: Option<usize>,
}

impl Axes {
    pub(crate) fn include(self, heap: usize) -> bool {
        heap == self.across || Some(heap) == self.down
    }
}

/// The sizes of the heaps that vary. In a strip, `down` is 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Cell {
    pub across: u8,
    pub down: u8,
}

impl Cell {
    pub(crate) const FIRST: Self = Self::new(0, 0);

    pub(crate) const fn new(across: u8, down: u8) -> Self {
        Self { across, down }
    }

    /// Whether it lies between the first cell and `last`.
    pub(crate) fn is_within(self, last: Self) -> bool {
        self.across <= last.across && self.down <= last.down
    }

    /// Puts each cell after all those that it can reach. They come in growing squares, so that a
    /// pattern shows in the corner long before the map is full.
    pub(crate) fn filling_rank(self) -> [u8; 3] {
        [self.across.max(self.down), self.down, self.across]
    }

    /// The cells up to this one.
    pub(crate) fn filling_order(self) -> Vec<Self> {
        let row = |down| (0..=self.across).map(move |across| Self::new(across, down));
        let mut cells = Vec::from_iter((0..=self.down).flat_map(row));
        cells.sort_unstable_by_key(|cell| cell.filling_rank());
        cells
    }
}

/// Why a cell wins or loses, for the player who is handed it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Ground {
    /// No move is left, so the rule of the game decides.
    Over,
    /// This move leads to this cell, which loses.
    LeadsToLost(Removal, Cell),
    /// No cell within reach loses, but this move wins, in a heap that the map holds fixed.
    WinsOffTheMap(Removal),
    /// Every move leads to a position that wins.
    LeadsOnlyToWon,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Map {
    /// The position of the first cell.
    first: Heaps,
    pub axes: Axes,
}

impl Map {
    pub(crate) fn through(heaps: &Heaps, axes: Axes) -> Self {
        let first = Self {
            first: *heaps,
            axes,
        }
        .position(Cell::FIRST);
        Self { first, axes }
    }

    pub(crate) fn is_strip(&self) -> bool {
        self.axes.down.is_none()
    }

    pub(crate) fn cell_of(&self, heaps: &Heaps) -> Cell {
        let down = self.axes.down.map_or(0, |heap| heaps.sizes[heap]);
        Cell::new(heaps.sizes[self.axes.across], down)
    }

    pub(crate) fn position(&self, cell: Cell) -> Heaps {
        let Heaps {
            mut sizes,
            len,
            last_loses,
            ..
        } = self.first;
        sizes[self.axes.across] = cell.across;
        if let Some(heap) = self.axes.down {
            sizes[heap] = cell.down;
        }
        let sizes = sizes.into_iter().take(len.into());
        Heaps::new(sizes, self.first.max_take(), last_loses, Seat::First)
    }

    pub(crate) fn loses(&self, cell: Cell) -> bool {
        !self.position(cell).mover_wins()
    }

    /// Whether there are moves in the heaps that are held fixed.
    pub(crate) fn has_moves_off_the_map(&self) -> bool {
        self.first.total() > 0
    }

    /// The cells that are one move away.
    pub(crate) fn reach(&self, from: Cell) -> Vec<Cell> {
        let moves = self.position(from).moves();
        moves
            .filter_map(|removal| self.after(from, removal))
            .collect()
    }

    /// The cells that the winning moves lead to.
    pub(crate) fn targets(&self, from: Cell) -> Vec<Cell> {
        let winning = self.position(from).winning_moves().into_iter();
        winning
            .filter_map(|removal| self.after(from, removal))
            .collect()
    }

    pub(crate) fn ground(&self, cell: Cell) -> Ground {
        let position = self.position(cell);
        let winning = position.winning_moves();
        let on_the_map = |&removal| Some(Ground::LeadsToLost(removal, self.after(cell, removal)?));
        match winning.first() {
            Some(&first) => {
                (winning.iter().find_map(on_the_map)).unwrap_or(Ground::WinsOffTheMap(first))
            }
            None if position.total() == 0 => Ground::Over,
            None => Ground::LeadsOnlyToWon,
        }
    }

    /// `None` if the move leaves the map.
    fn after(&self, cell: Cell, removal: Removal) -> Option<Cell> {
        let count = removal.count as u8;
        if removal.heap == self.axes.across {
            Some(Cell::new(cell.across - count, cell.down))
        } else {
            (Some(removal.heap) == self.axes.down)
                .then(|| Cell::new(cell.across, cell.down - count))
        }
    }
}
