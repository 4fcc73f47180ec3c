//! Heaps drawn as packets in columns, where equal packets are tied in pairs.

mod boxes;
mod items;
mod labels;
mod layout;
mod marks;
mod notes;
mod picture;
mod scale;
mod view;

pub(crate) use boxes::colour_of;
pub(crate) use picture::{Look, PacketPicture, RowLabel, TAKEN_SYMBOL};
