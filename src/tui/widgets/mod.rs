//! The parts that several screens are made of.

mod antics;
pub(super) mod banner;
pub(super) mod board_view;
mod bubble;
pub(super) mod buttons;
pub(super) mod caption;
pub(super) mod coaching;
pub(super) mod companion;
pub(super) mod form;
pub(super) mod game_heading;
pub(super) mod preview;
pub(super) mod progress;
pub(super) mod spacing;
pub(super) mod status;
pub(super) mod timeline;
