//! What the terminal shows in a cell, as a few numbers. Every cell of every frame is compared with
//! it, which is far quicker than comparing cells, and it takes less than half their memory.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use ratatui::buffer::Cell;
use ratatui::style::Modifier;

use super::pen::{colour_number, is_wide, look};

/// Cells that look the same give equal values.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Shown {
    symbol: u32,
    ink: u32,
    paper: u32,
    modifier: Modifier,
    pub is_wide: bool,
}

impl Shown {
    #[inline]
    pub(super) fn of(cell: &Cell) -> Self {
        // Most of a screen is blank.
        if cell.symbol() != " " || !cell.modifier.is_empty() {
            return Self::of_written(cell);
        }
        Self {
            symbol: symbol_number(" "),
            ink: 0,
            paper: colour_number(cell.bg),
            modifier: Modifier::empty(),
            is_wide: false,
        }
    }

    #[inline(never)]
    fn of_written(cell: &Cell) -> Self {
        let look = look(cell);
        Self {
            symbol: symbol_number(look.symbol),
            ink: look.ink.map_or(0, colour_number),
            paper: colour_number(look.paper),
            modifier: cell.modifier,
            is_wide: is_wide(look.symbol),
        }
    }
}

/// The bytes themselves, or a hash of a symbol that has more than four.
#[inline]
fn symbol_number(symbol: &str) -> u32 {
    match *symbol.as_bytes() {
        [a] => a.into(),
        [a, b] => u32::from_le_bytes([a, b, 0, 0]),
        [a, b, c] => u32::from_le_bytes([a, b, c, 0]),
        [a, b, c, d] => u32::from_le_bytes([a, b, c, d]),
        _ => hash(symbol),
    }
}

#[cold]
fn hash(symbol: &str) -> u32 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(symbol) as u32
}
