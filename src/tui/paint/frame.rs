//! A drawn frame: its cells, and the places in it that the mouse can use.

use ratatui::buffer::Buffer;

use super::area::Area;
use crate::tui::keys::Action;

/// A place that the mouse can use. A click does both actions.
#[derive(Debug, Clone)]
pub(crate) struct Hotspot {
    pub area: Area,
    pub hover: Option<Action>,
    pub click: Option<Action>,
}

#[derive(Debug, Default)]
pub(crate) struct Frame {
    pub cells: Buffer,
    /// If not, no pass has to look for them.
    pub may_have_wide_characters: bool,
    /// The later ones lie on top.
    pub hotspots: Vec<Hotspot>,
    /// Texts that had to be shortened, for tests to complain about.
    pub shortened: Vec<String>,
}
