//! The moments of the reveal, as shares of it.

pub(super) const CARD_BURSTS: f32 = 0.42;
pub(super) const MOTTO_RISES: f32 = 0.56;
pub(super) const BUTTONS_COME: f32 = 0.7;
