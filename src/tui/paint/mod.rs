//! The drawing of screens and boards that are not yet widgets. Nothing new uses it, and it goes
//! with its last user.

mod area;
mod bridge;
mod canvas;
mod geometry;
mod ink;
mod painter;
mod widgets;
mod writing;

pub(crate) use area::Area;
pub(crate) use bridge::{PaintedBoard, PaintedScreen};
pub(crate) use canvas::Canvas;
pub(crate) use geometry::{Point, Size, rows_for};
pub(crate) use ink::Ink;
pub(crate) use painter::{Painter, width};
pub(crate) use widgets::visible_page;
