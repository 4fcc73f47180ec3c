//! The parts that several screens are made of.

mod button;
mod coaching;
mod companion;
pub(super) mod form;
mod label;
mod panel;
mod seat;
mod stage;

pub(crate) use self::button::{Button, Buttons, POINTER, Plate};
pub(crate) use self::coaching::{Coaching, LAST_HINT};
pub(crate) use self::companion::Companion;
pub(crate) use self::label::{Label, columns, span};
pub(crate) use self::panel::{Panel, Veil, scrollbar};
pub(crate) use self::seat::{SeatView, Spotlight, left_seat};
pub(crate) use self::stage::Stage;

#[cfg(test)]
pub(crate) use self::label::CUT;
