//! What can be seen of a cell, as a few numbers. Every cell of every frame is compared with the
//! last, which is far quicker with these than with cells, and they take less than half the memory.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::ops::RangeInclusive;

use ratatui::buffer::Cell;
use ratatui::style::{Color, Modifier};

use crate::text::layout::width;

const SPACE: u32 = short_symbol(" ");
const HALF_BLOCK: u32 = short_symbol("▄");
const LINES_AND_BLOCKS: RangeInclusive<u32> = short_symbol("─")..=short_symbol("▟");

/// Equal for colours that are written with the same code.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Colour(u32);

impl Colour {
    /// The ink of a blank cell.
    pub(super) const ANY: Self = Self(0);
    const DEFAULT: Self = Self::of(Color::Reset);

    #[inline]
    const fn of(colour: Color) -> Self {
        Self(u32::from_le_bytes(match colour {
            Color::Rgb(red, green, blue) => [3, red, green, blue],
            Color::Indexed(index) => [2, index, 0, 0],
            _ => [1, 0, 0, 0],
        }))
    }

    #[inline]
    pub(super) fn unpacked(self) -> Color {
        match self.0.to_le_bytes() {
            [3, red, green, blue] => Color::Rgb(red, green, blue),
            [2, index, ..] => Color::Indexed(index),
            _ => Color::Reset,
        }
    }
}

/// One setting of the pen.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Style {
    pub ink: Colour,
    pub paper: Colour,
    pub modifier: Modifier,
}

impl Style {
    /// Changing the modifiers takes a reset, which the colours do not survive.
    pub(super) fn after_reset(modifier: Modifier) -> Self {
        Self {
            ink: Colour::DEFAULT,
            paper: Colour::DEFAULT,
            modifier,
        }
    }

    /// The setting that does for both, if there is one.
    #[inline]
    pub(super) fn shared_with(self, other: Self) -> Option<Self> {
        let inks_agree = self.ink == other.ink || self.ink.min(other.ink) == Colour::ANY;
        (inks_agree && (self.paper, self.modifier) == (other.paper, other.modifier)).then(|| Self {
            ink: self.ink.max(other.ink),
            ..self
        })
    }

    /// Sorting by it brings together the styles that share colours.
    pub(super) fn colour_order(self) -> (u16, Colour, Colour) {
        (self.modifier.bits(), self.paper, self.ink)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Width {
    SurelyNarrow,
    /// Terminals disagree on the width of rarer characters.
    ProbablyNarrow,
    Wide,
}

/// Cells that look the same give equal values.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Look {
    symbol: u32,
    ink: Colour,
    paper: Colour,
    modifier: Modifier,
    pub width: Width,
}

impl Look {
    #[inline]
    pub(super) fn of(cell: &Cell) -> Self {
        let symbol = match cell.symbol() {
            " " => SPACE,
            "▄" => HALF_BLOCK,
            other => return Self::of_character(other, cell),
        };
        let (ink, paper) = (Colour::of(cell.fg), Colour::of(cell.bg));
        let is_flat = symbol == SPACE || (ink == paper && paper != Colour::DEFAULT);
        let is_blank = is_flat && !cell.modifier.contains(Modifier::REVERSED);
        Self {
            symbol: if is_blank { SPACE } else { symbol },
            ink: if is_blank { Colour::ANY } else { ink },
            paper,
            modifier: cell.modifier,
            width: Width::SurelyNarrow,
        }
    }

    fn of_character(text: &str, cell: &Cell) -> Self {
        let symbol = if text.len() <= size_of::<u32>() {
            short_symbol(text)
        } else {
            BuildHasherDefault::<DefaultHasher>::new().hash_one(text) as u32
        };
        let width = match text.len() {
            ..=2 => Width::SurelyNarrow,
            3 if LINES_AND_BLOCKS.contains(&symbol) => Width::SurelyNarrow,
            _ if width(text) > 1 => Width::Wide,
            _ => Width::ProbablyNarrow,
        };
        Self {
            symbol,
            ink: Colour::of(cell.fg),
            paper: Colour::of(cell.bg),
            modifier: cell.modifier,
            width,
        }
    }

    /// Whether `cell` is blank, as this is, and on the same paper. So is most of a screen.
    #[inline]
    pub(super) fn is_same_blank(&self, cell: &Cell) -> bool {
        self.ink == Colour::ANY
            && self.modifier == cell.modifier
            && self.paper == Colour::of(cell.bg)
            && cell.symbol() == " "
    }

    pub(super) fn is_space(&self) -> bool {
        self.symbol == SPACE
    }

    pub(super) fn style(&self) -> Style {
        Style {
            ink: self.ink,
            paper: self.paper,
            modifier: self.modifier,
        }
    }
}

/// Its bytes, the first one highest.
const fn short_symbol(text: &str) -> u32 {
    let (mut number, mut bytes) = (0, text.as_bytes());
    while let [byte, rest @ ..] = bytes {
        (number, bytes) = (number << u8::BITS | *byte as u32, rest);
    }
    number
}
