//! Drawing into a frame. Everything is painted in the theme's colours; `display` then adapts the
//! frame to what the terminal can show.

mod area;
mod canvas;
mod frame;
mod geometry;
mod ink;
mod painter;
mod widgets;
mod writing;

pub(crate) use area::Area;
pub(crate) use canvas::Canvas;
pub(crate) use frame::Frame;
pub(crate) use frame::Hotspot;
pub(crate) use geometry::{Point, Size, rows_for};
pub(crate) use ink::Ink;
pub(crate) use painter::{Painter, width};
pub(crate) use widgets::visible_page;
