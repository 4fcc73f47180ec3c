//! The sizes at which packets can be drawn, from the most telling to the most compact.

use crate::games::heaps::{Packet, Packets};
use crate::tui::paint::Painter;

const TALLEST_BAND: i32 = 12;
/// From this many rows, a packet has a frame all round.
pub(super) const FRAMED_BAND: i32 = 5;
/// The most lines over which the bundles of a lone heap are spread.
const MOST_TIERS: i32 = 6;
/// Larger packets than one of these are closed, and bear their size.
const LARGEST_OPEN: [u8; 6] = [u8::MAX, 16, 8, 4, 2, 0];
/// Columns for the size on a closed packet.
const FIGURE_WIDTH: i32 = 2;

/// How large things are drawn.
#[derive(Clone, Copy)]
pub(super) struct Scale {
    /// Rows for one line of packets.
    pub band: i32,
    /// Whether packets are written with characters, for want of pixels.
    pub is_typed: bool,
    /// Whether only the lower pixel of each cell shows.
    pub is_coarse: bool,
    /// Columns from one item to the next.
    pub pitch: i32,
    pub largest_open: u8,
    /// Lines of bundles in a heap; 0 if they are stacked in one box.
    pub tiers: i32,
}

impl Scale {
    pub(super) fn is_framed(self) -> bool {
        self.band >= FRAMED_BAND
    }

    pub(super) fn stacks_bundles(self) -> bool {
        self.tiers == 0
    }

    pub(super) fn is_closed(self, packet: Packet) -> bool {
        packet.size > self.largest_open || packet.is_bundle() && self.stacks_bundles()
    }

    /// Columns on each side of a packet's items.
    pub(super) fn wall(self) -> i32 {
        if self.is_typed { 1 } else { 2 }
    }

    pub(super) fn width_of(self, size: u8) -> i32 {
        let inside = if size <= self.largest_open {
            i32::from(size) * self.pitch
        } else {
            // Each doubling still makes it a little wider.
            let doublings = (size / self.largest_open.max(1)).ilog2() as i32;
            (i32::from(self.largest_open) * self.pitch).max(FIGURE_WIDTH) + doublings
        };
        // Typed items have a space between them, but none after the last.
        let trailing = i32::from(self.is_typed && self.pitch > 1);
        inside + 2 * self.wall() - trailing
    }

    /// Every scale for so many rows, the best first.
    pub(super) fn candidates(p: &Painter, rows: i32, packets: &Packets) -> Vec<Self> {
        let heaps = packets.rows.len() as i32;
        let most_tiers = if heaps == 1 { MOST_TIERS } else { 1 };
        let least_drawn_band = match (
            p.lacks_half_blocks || p.theme.is_monochrome(),
            p.theme.mixes,
        ) {
            (true, _) => FRAMED_BAND,
            (false, false) => 3,
            (false, true) => 2,
        };
        let mut scales = Vec::new();
        for (largest_open, tiers) in LARGEST_OPEN
            .into_iter()
            .flat_map(|open| (0..=most_tiers).map(move |tiers| (open, tiers)))
        {
            let band = (rows / heaps / tiers.max(1)).clamp(1, TALLEST_BAND);
            let is_typed = band < least_drawn_band || largest_open == 0;
            let pitches = if is_typed {
                1..=2
            } else {
                2..=(band + 1).max(2 * band - 4)
            };
            scales.extend(pitches.map(|pitch| Self {
                // A packet of thin items is not made tall.
                band: band.min(2 * pitch + 2),
                is_typed,
                is_coarse: p.lacks_half_blocks,
                pitch,
                largest_open,
                tiers,
            }));
        }
        scales.sort_by_key(|scale| {
            let shows = (scale.largest_open, !scale.stacks_bundles(), !scale.is_typed);
            std::cmp::Reverse((shows, scale.pitch, scale.band, -scale.tiers))
        });
        scales
    }
}
