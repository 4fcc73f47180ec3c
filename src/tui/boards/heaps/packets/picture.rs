//! What a game says in order to have its heaps drawn as packets.

use crate::games::heaps::{Heaps, Removal};
use crate::tui::keys::Action;
use crate::tui::paint::{Area, Canvas};
use crate::tui::theme::Theme;

/// Stands for an item that is being taken, where there is no room for pixels.
pub(crate) const TAKEN_SYMBOL: &str = "*";

/// The state of one item of a heap.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Look {
    Whole,
    /// The move under the cursor takes it.
    Chosen,
    /// It is being taken, from 0 to 1.
    Leaving(f32),
    /// It would come here after the move under the cursor.
    Ghost,
}

/// What a heap is called. The short name is for a narrow window.
pub(crate) struct RowLabel {
    pub long: String,
    pub short: String,
}

/// Draws one item in the middle of a slot, which is given in pixels.
pub(crate) type DrawItem<'a> = &'a dyn Fn(&mut Canvas, &Theme, Area, Look);

pub(crate) struct PacketPicture<'a> {
    pub heaps: Heaps,
    /// One for each heap, or none.
    pub labels: &'a [RowLabel],
    pub draw_item: DrawItem<'a>,
    /// Stands for an item where there is no room for pixels.
    pub symbol: &'a str,
    /// A legal move, whose effect is shown.
    pub chosen: Option<Removal>,
    /// How far `chosen` has been played, from 0 to 1; `None` while it is only aimed at.
    pub progress: Option<f32>,
    pub marks_winning_moves: bool,
    /// Whether one line of marks, about what the move leaves, stands for all the notes.
    pub has_only_marks: bool,
    /// How far the packets have formed, from 0 to 1.
    pub opening: f32,
    /// The slot, in pixels, from which the item at a place in a heap slides into its packet.
    pub origin: Option<&'a dyn Fn(usize, i32) -> Area>,
    /// What pointing at a move does, if the mouse may choose one.
    pub aim: Option<&'a dyn Fn(Removal) -> Action>,
}

impl<'a> PacketPicture<'a> {
    /// The position alone, at rest.
    pub(crate) fn still(heaps: Heaps, draw_item: DrawItem<'a>, symbol: &'a str) -> Self {
        Self {
            heaps,
            labels: &[],
            draw_item,
            symbol,
            chosen: None,
            progress: None,
            marks_winning_moves: false,
            has_only_marks: false,
            opening: 1.0,
            origin: None,
            aim: None,
        }
    }
}
