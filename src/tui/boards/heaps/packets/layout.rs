//! Where the packets lie, at the largest size that fits.

use super::picture::PacketPicture;
use crate::games::heaps::{Form, Packet, Packets, Place};
use crate::tui::paint::{Area, Painter, width};

const TALLEST_BAND: i32 = 12;
/// From this many rows, a packet has a frame all round, and its heap's size is in large type.
const FRAMED_BAND: i32 = 5;
const LARGE_TYPE_BAND: i32 = 4;
const LARGE_DIGIT_WIDTH: i32 = 7;
/// The most lines over which the bundles of a lone heap are spread.
const MOST_TIERS: i32 = 4;
const BUNDLE_GAP: i32 = 1;
/// Columns for the pointer, and for a size in ordinary type.
const POINTER_WIDTH: i32 = 2;
const SIZE_WIDTH: i32 = 5;
/// Larger packets than one of these are closed, and bear their size.
const LARGEST_OPEN: [u8; 5] = [u8::MAX, 16, 8, 4, 0];
/// Room for `12 × 4`.
const STACK_WIDTH: i32 = 10;
/// The columns between two lanes grow to this, where there is room.
const WIDEST_GAP: i32 = 12;

/// The room around the packets, from the most generous to the least.
#[derive(Clone, Copy)]
struct Margins {
    has_long_labels: bool,
    /// The least from one lane to the next, for the words under them.
    lane: i32,
    /// Right of a lane, for its ties.
    gap: i32,
    /// Right of everything, for what a move takes.
    tag: i32,
}

#[rustfmt::skip]
const MARGINS: [Margins; 3] = [
    Margins { has_long_labels: true, lane: 19, gap: 8, tag: 5 },
    Margins { has_long_labels: false, lane: 11, gap: 4, tag: 5 },
    Margins { has_long_labels: false, lane: 6, gap: 2, tag: 5 },
];

/// How large things are drawn.
#[derive(Clone, Copy)]
pub(super) struct Scale {
    /// Rows for one line of packets.
    pub band: i32,
    /// Whether packets are written with characters, for want of pixels.
    pub is_typed: bool,
    /// Columns from one item to the next.
    pub pitch: i32,
    largest_open: u8,
    /// Lines of bundles in a heap; 0 if they are stacked in one box.
    tiers: i32,
}

/// The column of the bundles, of the rests, or of the packets of one size.
pub(super) struct Lane {
    pub place: Place,
    pub x: i32,
    pub w: i32,
    /// The cells under it, for its words.
    pub notes: Area,
}

pub(super) struct Layout {
    pub scale: Scale,
    pub lanes: Vec<Lane>,
    /// Columns that are free on the right of each lane.
    pub gap: i32,
    pub has_long_labels: bool,
    pub has_large_sizes: bool,
    /// These three span all the heaps.
    pub names: Area,
    pub sizes: Area,
    pub tags: Area,
    bundles_per_tier: i32,
    /// Pixels between a packet and the one under it.
    spacing: i32,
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
    fn wall(self) -> i32 {
        if self.is_typed { 1 } else { 2 }
    }

    fn width_of(self, size: u8) -> i32 {
        let inside = if size <= self.largest_open {
            i32::from(size) * self.pitch
        } else {
            // Each doubling still makes it a little wider.
            let doublings = (size / self.largest_open.max(1)).ilog2() as i32;
            (i32::from(self.largest_open) * self.pitch).max(2) + doublings * self.pitch.min(2)
        };
        // Typed items have a space between them, but none after the last.
        let trailing = i32::from(self.is_typed && self.pitch > 1);
        inside + 2 * self.wall() - trailing
    }

    /// Every scale for so many rows, the best first.
    fn candidates(p: &Painter, rows: i32, packets: &Packets) -> Vec<Self> {
        let heaps = packets.rows.len() as i32;
        let most_tiers = if heaps == 1 { MOST_TIERS } else { 1 };
        let least_drawn_band = match (p.lacks_half_blocks, p.theme.mixes) {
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
            let is_typed = band < least_drawn_band;
            let pitches = if is_typed { 1..=2 } else { 2..=band + 1 };
            scales.extend(pitches.map(|pitch| Self {
                // A packet of thin items is not made tall.
                band: band.min(2 * pitch + 2),
                is_typed,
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

impl Layout {
    pub(super) fn of(picture: &PacketPicture, packets: &Packets, p: &Painter, area: Area) -> Self {
        let heaps = packets.rows.len() as i32;
        // What a move changes has a line of its own, unless the packets would shrink for it.
        let band_above = |note_rows: i32| ((area.h - note_rows) / heaps).min(FRAMED_BAND);
        let note_rows = if band_above(3) == band_above(2) { 3 } else { 2 };
        let scales = Scale::candidates(p, area.h - note_rows, packets);
        let arrange = |scale, margins| Self::at(picture, packets, area, note_rows, scale, margins);
        // Words matter more than the size of the items, but less than seeing them.
        let showing_alike = scales.chunk_by(|a, b| {
            (a.largest_open, a.stacks_bundles()) == (b.largest_open, b.stacks_bundles())
        });
        for alike in showing_alike {
            for margins in MARGINS {
                let mut layouts = alike.iter().map(|&scale| arrange(scale, margins));
                if let Some(layout) = layouts.find(|layout| layout.tags.right() <= area.right()) {
                    return layout;
                }
            }
        }
        arrange(scales[scales.len() - 1], MARGINS[MARGINS.len() - 1])
    }

    fn at(
        picture: &PacketPicture,
        packets: &Packets,
        area: Area,
        note_rows: i32,
        scale: Scale,
        margins: Margins,
    ) -> Self {
        let bundles_in = |row: &Vec<Packet>| row.iter().filter(|p| p.is_bundle()).count() as i32;
        let most_bundles = packets.rows.iter().map(bundles_in).max().unwrap_or(0);
        let tiers = scale.tiers.max(1);
        let bundles_per_tier = ((most_bundles + tiers - 1) / tiers).max(1);
        let widths = lane_widths(packets, scale, bundles_per_tier);

        let has_large_sizes = margins.has_long_labels && scale.band >= LARGE_TYPE_BAND;
        let (name_width, size_width) = label_widths(picture, margins, has_large_sizes);
        let span = |w: i32, gap: i32| (w + gap).max(margins.lane + gap - margins.gap);
        let width_with = |gap: i32| {
            let lanes: i32 = widths.iter().map(|&(_, w)| span(w, gap)).sum();
            name_width + size_width + lanes + margins.tag
        };
        let spare = (area.w - width_with(margins.gap)).max(0);
        let gap = (margins.gap + spare / (widths.len() as i32 + 2)).min(WIDEST_GAP);

        let height = packets.rows.len() as i32 * tiers * scale.band;
        let mut table = Area {
            w: width_with(gap),
            ..area.centred(width_with(gap), height + note_rows)
        };
        let notes = table.cut_bottom(note_rows);
        let names = table.cut_left(name_width);
        let sizes = table.cut_left(size_width);
        let place_lane = |&(place, w): &(Place, i32)| {
            let cells = table.cut_left(span(w, gap));
            Lane {
                place,
                x: cells.x + (cells.w - w) / 2,
                w,
                notes: Area::new(cells.x, notes.y, cells.w, notes.h),
            }
        };
        let lanes: Vec<Lane> = widths.iter().map(place_lane).collect();
        Self {
            scale,
            lanes,
            gap,
            has_long_labels: margins.has_long_labels,
            has_large_sizes,
            names,
            sizes,
            tags: table,
            bundles_per_tier,
            spacing: if scale.band > FRAMED_BAND + 1 { 2 } else { 1 },
        }
    }

    /// The part of `span` that is level with a heap's last line of packets.
    pub(super) fn level_with(&self, span: Area, heap: usize) -> Area {
        let line = (heap as i32 + 1) * self.scale.tiers.max(1) - 1;
        let y = self.names.y + line * self.scale.band;
        Area::new(span.x, y, span.w, self.scale.band)
    }

    /// The row for words that go with a heap.
    pub(super) fn line_of(&self, span: Area, heap: usize) -> Area {
        self.level_with(span, heap).row((self.scale.band - 1) / 2)
    }

    /// The cells of a packet.
    pub(super) fn cells_of(&self, heap: usize, packet: Packet) -> Area {
        let place = match packet.place {
            Place::Bundle(_) => Place::Bundle(0),
            place => place,
        };
        let lane = self.lanes.iter().find(|lane| lane.place == place);
        let (x, w) = lane.map_or((0, 0), |lane| (lane.x, lane.w));
        let mut cells = self.level_with(Area::new(x, 0, w, 0), heap);
        if !(packet.is_bundle() && self.scale.stacks_bundles()) {
            cells.w = self.scale.width_of(packet.size);
        }
        if let (Place::Bundle(index), 1..) = (packet.place, self.scale.tiers) {
            let index = i32::from(index);
            cells.x += index % self.bundles_per_tier * (cells.w + BUNDLE_GAP);
            cells.y -= (self.scale.tiers - 1 - index / self.bundles_per_tier) * cells.h;
        }
        if self.scale.is_typed {
            cells = cells.row((cells.h - 1) / 2);
        }
        cells
    }

    /// The pixels of the packet that lies in `cells`.
    pub(super) fn pixels_of(&self, cells: Area) -> Area {
        Area::new(cells.x, 2 * cells.y, cells.w, 2 * cells.h - self.spacing)
    }

    /// The pixels of one of a packet's items.
    pub(super) fn slot_of(&self, heap: usize, packet: Packet, index: i32) -> Area {
        let margin = match self.scale.band {
            ..FRAMED_BAND => 0,
            FRAMED_BAND => 1,
            _ => 2,
        };
        let pixels = self.pixels_of(self.cells_of(heap, packet));
        let inside = pixels.inset(self.scale.wall(), margin);
        let (x, w) = if self.scale.is_closed(packet) {
            (index * inside.w / i32::from(packet.size), 1)
        } else {
            (index * self.scale.pitch, self.scale.pitch)
        };
        Area::new(inside.x + x, inside.y, w, inside.h)
    }
}

fn lane_widths(packets: &Packets, scale: Scale, bundles_per_tier: i32) -> Vec<(Place, i32)> {
    let mut widths = Vec::new();
    if let Some(size) = packets.bundle.filter(|_| packets.bundle_count() > 0) {
        let spread = bundles_per_tier * (scale.width_of(size) + BUNDLE_GAP) - BUNDLE_GAP;
        let is_stacked = scale.stacks_bundles();
        widths.push((
            Place::Bundle(0),
            if is_stacked { STACK_WIDTH } else { spread },
        ));
    }
    let largest = packets.largest_within_reach().max(1);
    if packets.form == Form::Bundles || packets.form == Form::Singles && largest > 1 {
        // A smaller rest is open, and may be wider than a closed one.
        let widest = (1..=largest).map(|size| scale.width_of(size)).max();
        widths.push((Place::Rest, widest.unwrap_or(0)));
    }
    let columns = packets.column_sizes().into_iter();
    widths.extend(columns.map(|size| (Place::Column(size), scale.width_of(size))));
    widths
}

/// For the heaps' names, and for their sizes.
fn label_widths(picture: &PacketPicture, margins: Margins, has_large_sizes: bool) -> (i32, i32) {
    let names = picture.labels.iter().map(|label| {
        let is_long = margins.has_long_labels;
        width(if is_long { &label.long } else { &label.short })
    });
    let name_width = names.max().map_or(0, |widest| POINTER_WIDTH + widest);
    let has_two_digits = picture.heaps.sizes().iter().any(|&size| size > 9);
    let size_width = match (has_large_sizes, has_two_digits) {
        (true, true) => 2 * LARGE_DIGIT_WIDTH + 2,
        (true, false) => LARGE_DIGIT_WIDTH + 3,
        (false, _) => SIZE_WIDTH,
    };
    (name_width, size_width)
}
