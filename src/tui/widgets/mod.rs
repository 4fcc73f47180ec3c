//! The parts that several screens are made of.

pub(super) mod button;
pub(super) mod coaching;
pub(super) mod companion;
pub(super) mod form;
pub(super) mod label;
pub(super) mod panel;
pub(super) mod seat;
pub(super) mod stage;
