//! The parts that several screens are made of.

pub(super) mod button;
pub(super) mod coaching;
pub(super) mod companion;
pub(super) mod form;
pub(super) mod label;
pub(super) mod panel;
pub(super) mod seat;
pub(super) mod stage;

// These serve the screens that still use `paint`.
pub(super) mod banner;
pub(super) mod board_view;
pub(super) mod buttons;
pub(super) mod caption;
pub(super) mod spacing;
pub(super) mod status;
