//! Where each item of a heap is at this moment, and how it looks.

use tachyonfx::Interpolation;

use super::layout::Layout;
use super::picture::{Look, PacketPicture};
use crate::games::heaps::{Change, Packet, Packets, Removal};
use crate::tui::motion::phase;
use crate::tui::paint::Area;

/// The share of the opening during which the items slide, before their boxes appear.
pub(super) const SLIDING: f32 = 0.75;
/// The share of a move after which what it leaves slides to its new packets.
const REGROUPING: f32 = 0.4;

pub(super) struct Item {
    pub packet: Packet,
    /// In pixels.
    pub slot: Area,
    pub look: Look,
}

/// The packets that a move makes, where the picture has a free place to show them.
pub(super) fn ghosts(packets: &Packets, heap: usize, change: &Change) -> Vec<Packet> {
    let is_free = |made: &Packet| packets.rows[heap].iter().all(|p| p.place != made.place);
    change.made.iter().copied().filter(is_free).collect()
}

impl PacketPicture<'_> {
    /// The move shown in a heap: the chosen one or, with none, the one that wins.
    fn marked_in(&self, heap: usize) -> Option<Removal> {
        let marked = match self.chosen {
            Some(chosen) => vec![chosen],
            None if self.marks_winning_moves => self.heaps.winning_moves().to_vec(),
            None => Vec::new(),
        };
        marked.into_iter().find(|removal| removal.heap == heap)
    }

    /// From left to right, and then the ghosts.
    pub(super) fn items_of(&self, packets: &Packets, layout: &Layout, heap: usize) -> Vec<Item> {
        let items_in = |these: &[Packet], look: Look| -> Vec<Item> {
            let places = these.iter().flat_map(|&p| (0..p.size).map(move |i| (p, i)));
            let item = |(packet, index): (Packet, u8)| Item {
                packet,
                slot: layout.slot_of(heap, packet, index.into()),
                look,
            };
            places.map(item).collect()
        };
        let mut items = items_in(&packets.rows[heap], Look::Whole);
        let mut coming = Vec::new();
        if let Some(removal) = self.marked_in(heap) {
            let change = packets.change(removal);
            if self.chosen.is_some() {
                coming = items_in(&ghosts(packets, heap, &change), Look::Ghost);
            }
            let mut freed: Vec<&mut Item> = items.iter_mut().collect();
            freed.retain(|item| change.opened.contains(&item.packet));
            let taken = freed.split_off(freed.len() - removal.count as usize);
            for item in taken {
                item.look = self.progress.map_or(Look::Chosen, Look::Leaving);
            }
            if let Some(progress) = self.progress {
                for (item, ghost) in freed.into_iter().zip(coming.drain(..)) {
                    item.slot = on_the_way(item.slot, ghost.slot, phase(progress, REGROUPING, 1.0));
                }
            }
        }
        if let Some(origin) = self.origin.filter(|_| self.opening < SLIDING) {
            for (place, item) in (0..).zip(&mut items) {
                item.slot = on_the_way(origin(heap, place), item.slot, self.opening / SLIDING);
            }
        } else {
            items.extend(coming);
        }
        items
    }
}

/// It starts and stops gently.
fn on_the_way(from: Area, to: Area, progress: f32) -> Area {
    let eased = Interpolation::SmoothStep.alpha(progress);
    let between = |from: i32, to: i32| from + ((to - from) as f32 * eased).round() as i32;
    Area::new(
        between(from.x, to.x),
        between(from.y, to.y),
        between(from.w, to.w),
        between(from.h, to.h),
    )
}
