//! Words for any game made of heaps.

mod packets;
mod working;
