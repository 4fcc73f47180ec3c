//! Pictures, drawn at whatever size they are given.

pub(super) mod chart;
pub(super) mod chocolate;
pub(super) mod confetti;
pub(super) mod cups;
pub(super) mod die;
pub(super) mod letters;
pub(super) mod matchstick;
pub(super) mod podium;
