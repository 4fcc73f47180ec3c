//! Pictures for any game made of heaps.

pub(super) mod packets;
