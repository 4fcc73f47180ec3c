//! Words for any game made of heaps.

mod grade;
mod packets;
mod working;
