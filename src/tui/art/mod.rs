//! Pictures that belong to no board, drawn at whatever size they are given.

pub(super) mod canvas;
pub(super) mod confetti;
pub(super) mod cups;
pub(super) mod faces;
mod font;
pub(super) mod letters;
pub(super) mod podium;
pub(super) mod scenery;
pub(super) mod sprite;
mod sprite_file;
pub(super) mod star;
