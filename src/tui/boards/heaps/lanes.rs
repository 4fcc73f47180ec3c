//! Where packets lie: a band for each heap, and a lane for each kind of packet.

use ratatui::layout::Constraint::Length;
use ratatui::layout::{Flex, Layout, Rect};

use crate::games::heaps::{Packet, PacketPlace, Packets, Telling};
use crate::tui::look::Look;

const TALLEST_BAND: u16 = 12;
/// From this many rows, a typed packet has a rounded plate.
pub(super) const PLATED_BAND: u16 = 3;
/// From this many rows, and with pieces to match, the size of a heap is in large type.
const LARGE_TYPE_BAND: u16 = 5;
/// The most lines over which the bundles of a lone heap are spread.
const MOST_TIERS: u16 = 6;
/// Larger packets than one of these are closed, and bear their size.
const LARGEST_OPEN: [u8; 6] = [u8::MAX, 16, 8, 4, 2, 0];
/// What a lane needs for its notes to be in words.
const WORDED_LANE: u16 = 19;
/// For a move, as in `✓ −12`, and a gap.
pub(super) const TAG_COLUMNS: u16 = 6;

/// How large things are drawn.
#[derive(Clone, Copy)]
pub(super) struct Measures {
    /// Rows for one line of packets.
    pub band: u16,
    /// Columns from one piece to the next.
    pub pitch: u16,
    /// Whether packets are written with characters, for want of pixels.
    pub is_typed: bool,
    /// Whether there is room for words and large type.
    pub is_roomy: bool,
    largest_open: u8,
    /// Lines of bundles in a heap; 0 if one closed packet stands for them all.
    tiers: u16,
}

impl Measures {
    /// Every scale at which so many heaps share so many rows.
    fn all(heaps: u16, rows: u16, look: Look) -> Vec<Self> {
        let can_paint = look.has_pixels && !look.theme.is_monochrome();
        let mut scales = Vec::new();
        for tiers in 0..=if heaps == 1 { MOST_TIERS } else { 1 } {
            let band = (rows / heaps.max(1) / tiers.max(1)).clamp(1, TALLEST_BAND);
            let painted = (2..=band + 2).filter(|_| can_paint && band > 1);
            let pitches = painted.map(|pitch| (pitch, false));
            for (pitch, is_typed) in pitches.chain([(1, true), (2, true)]) {
                // A packet of thin pieces is not made tall.
                let tallest = if is_typed { PLATED_BAND } else { 2 * pitch + 1 };
                for is_roomy in [false, true] {
                    scales.extend(LARGEST_OPEN.map(|largest_open| Self {
                        band: band.min(tallest),
                        pitch,
                        is_typed,
                        is_roomy,
                        largest_open,
                        tiers,
                    }));
                }
            }
        }
        scales
    }

    /// Seeing every piece comes first, then pieces that stand apart, then words, then size.
    fn merit(&self) -> impl Ord + use<> {
        let shown = (self.largest_open, self.tiers > 0, !self.is_typed);
        let size = (self.pitch, self.band, MOST_TIERS - self.tiers);
        (shown, self.pitch.min(3), self.is_roomy, size)
    }

    pub(super) fn stacks(self, packet: Packet) -> bool {
        packet.is_bundle() && self.tiers == 0
    }

    pub(super) fn is_closed(self, packet: Packet) -> bool {
        packet.size > self.largest_open || self.stacks(packet)
    }

    pub(super) fn has_large_type(self) -> bool {
        self.is_roomy && self.band.min(self.pitch + 1) >= LARGE_TYPE_BAND
    }

    /// Columns before a packet's first piece.
    pub(super) fn wall(self) -> u16 {
        if self.is_typed { self.pitch } else { 2 }
    }

    fn width_of(self, packet: Packet) -> u16 {
        let pieces = u16::from(packet.size.min(self.largest_open)) * self.pitch;
        let inside = match (self.stacks(packet), self.is_closed(packet)) {
            (true, _) => "25 × 2".chars().count() as u16,
            (false, true) => pieces.max(self.pitch).max(2),
            (false, false) => pieces,
        };
        inside + self.wall() + if self.is_typed { 1 } else { 2 }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Lane {
    /// The largest that it can hold.
    pub packet: Packet,
    pub area: Rect,
    /// Of its packets, in the middle of its area.
    x: u16,
}

pub(super) struct Lanes {
    pub scale: Measures,
    /// The pointer and the names of the heaps.
    pub names: Rect,
    pub sizes: Rect,
    pub lanes: Vec<Lane>,
    /// What a move takes.
    pub taken: Rect,
    pub notes: Rect,
    bundles_per_line: u16,
}

impl Lanes {
    /// With room for whatever one move makes of `packets`, so that a cursor moves no lane. `None`
    /// if even the most compact scale is too large.
    pub(super) fn fit(
        packets: &Packets,
        name_columns: u16,
        wants_titles: bool,
        has_pieces: bool,
        area: Rect,
        look: Look,
    ) -> Option<Self> {
        let heaps = packets.rows.len() as u16;
        // Titles give way where their row makes packets tall enough to be read.
        let is_cramped = area.height == PLATED_BAND * heaps + 1;
        let note_rows = 1 + u16::from(wants_titles && !is_cramped);
        let rows = area
            .height
            .checked_sub(note_rows)
            .filter(|&rows| rows >= heaps)?;
        let kinds = kinds_of(packets);
        let bundles = (0..packets.rows.len()).map(|heap| packets.bundles_in(heap) as u16);
        let bundles = bundles.max().unwrap_or(0);
        let sizes = (packets.rows.iter()).map(|row| row.iter().map(|it| it.size).sum::<u8>());
        let digits = if sizes.max() < Some(10) { 1 } else { 2 };

        let per_line = |scale: Measures| match scale.tiers {
            0 => 1,
            tiers => bundles.div_ceil(tiers).max(1),
        };
        let content = |scale: Measures, packet: Packet| {
            let count = if packet.is_bundle() {
                per_line(scale)
            } else {
                1
            };
            count * (scale.width_of(packet) + 1) - 1
        };
        let widths = |scale: Measures| {
            let size = if scale.has_large_type() {
                7 * digits + 2
            } else {
                digits + 2
            };
            let lanes = kinds.iter().map(move |&packet| match scale.is_roomy {
                true => (content(scale, packet) + 8).max(WORDED_LANE),
                false => content(scale, packet) + 3,
            });
            let pieces = if scale.pitch > 3 { 3 } else { 2 };
            let taken = TAG_COLUMNS
                + if scale.is_typed || !has_pieces {
                    0
                } else {
                    pieces * scale.pitch + 1
                };
            [2 + name_columns, size]
                .into_iter()
                .chain(lanes)
                .chain([taken])
        };
        let height = |scale: Measures| heaps * scale.band * scale.tiers.max(1);
        let scale = (Measures::all(heaps, rows, look).into_iter())
            .filter(|scale| has_pieces || scale.largest_open == 0)
            .filter(|&scale| scale.tiers <= bundles.max(1) && height(scale) <= rows)
            .filter(|&scale| widths(scale).sum::<u16>() <= area.width)
            .max_by_key(Measures::merit)?;

        let [bands, notes] =
            area.layout(&Layout::vertical([height(scale), note_rows]).flex(Flex::Center));
        let columns = Layout::horizontal(widths(scale).map(Length)).flex(Flex::Center);
        let [names, sizes, ref lanes @ .., taken] = columns.split(bands)[..] else {
            return None;
        };
        let lane = |(&packet, &area): (&Packet, &Rect)| Lane {
            packet,
            area,
            x: area.x + (area.width - content(scale, packet)) / 2,
        };
        Some(Self {
            scale,
            names,
            sizes,
            lanes: kinds.iter().zip(lanes).map(lane).collect(),
            taken,
            notes,
            bundles_per_line: per_line(scale),
        })
    }

    /// The part of `column` that is level with a heap.
    pub(super) fn band(&self, column: Rect, heap: usize) -> Rect {
        let Measures { band, tiers, .. } = self.scale;
        let tiers = tiers.max(1);
        let y = column.y + heap as u16 * band * tiers + (tiers - 1) * band / 2;
        Rect::new(column.x, y, column.width, band)
    }

    /// The cells of one of a heap's packets.
    pub(super) fn cells(&self, heap: usize, packet: Packet) -> Rect {
        let holds = |lane: &&Lane| {
            lane.packet.place == packet.place || lane.packet.is_bundle() && packet.is_bundle()
        };
        let Some(lane) = self.lanes.iter().find(holds) else {
            return Rect::ZERO;
        };
        let width = self.scale.width_of(packet);
        let mut cells = self.band(
            Rect {
                x: lane.x,
                width,
                ..lane.area
            },
            heap,
        );
        if let (PacketPlace::Bundle(index), tiers @ 1..) = (packet.place, self.scale.tiers) {
            let (index, per_line) = (u16::from(index), self.bundles_per_line);
            cells.x += index % per_line * (width + 1);
            cells.y = lane.area.y + (heap as u16 * tiers + index / per_line) * cells.height;
        }
        cells
    }

    /// The lanes together.
    pub(super) fn all(&self) -> Rect {
        let areas = self.lanes.iter().map(|lane| lane.area);
        areas.reduce(Rect::union).unwrap_or_default()
    }
}

/// The largest packet of each lane, from left to right.
fn kinds_of(packets: &Packets) -> Vec<Packet> {
    let bundle = packets.bundle.filter(|_| packets.bundle_count() > 0);
    let rest = Some(packets.largest_within_reach()).filter(|&size| match packets.form {
        Telling::Pairs => false,
        Telling::Singles => size > 1,
        Telling::Bundles => true,
    });
    let columns = packets.column_sizes().into_iter();
    (bundle
        .map(|size| (PacketPlace::Bundle(0), size))
        .into_iter())
    .chain(rest.map(|size| (PacketPlace::Rest, size)))
    .chain(columns.map(|size| (PacketPlace::Column(size), size)))
    .map(|(place, size)| Packet { place, size })
    .collect()
}
