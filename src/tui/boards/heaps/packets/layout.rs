//! Where the packets lie, at the largest size that fits.

use super::picture::PacketPicture;
use super::scale::{FRAMED_BAND, Scale};
use crate::games::heaps::{Form, Packet, Packets, Place};
use crate::tui::art::figures::{FIGURE_PITCH, FIGURE_ROWS};
use crate::tui::paint::{Area, Painter, width};

/// Under a lane: its count and its verdict.
pub(super) const LEAST_NOTE_ROWS: i32 = 2;
/// From this many rows, a heap's size is in the large font.
pub(super) const LARGE_TYPE_BAND: i32 = 5;
const LARGE_DIGIT_WIDTH: i32 = 7;
const BUNDLE_GAP: i32 = 1;
/// Columns for the pointer, and for a size in ordinary type.
const POINTER_WIDTH: i32 = 2;
const SIZE_WIDTH: i32 = 5;
const AROUND_SIZE: i32 = 3;
/// Room for `✓ −12`.
pub(super) const MOVE_WIDTH: i32 = 5;
/// Room for `12 × 4`.
const STACK_WIDTH: i32 = 10;
/// The columns between two lanes grow to this, where there is room.
const WIDEST_GAP: i32 = 18;

/// The room around the packets, from the most generous to the least.
#[derive(Clone, Copy)]
struct Margins {
    has_long_labels: bool,
    /// Whether the sizes of the heaps may be drawn large.
    has_figures: bool,
    /// The least from one lane to the next, for the words under them.
    lane: i32,
    /// Right of a lane, for its ties.
    gap: i32,
    /// Right of everything, for the last lone packet and for what a move takes.
    tag: i32,
}

#[rustfmt::skip]
const MARGINS: [Margins; 5] = [
    Margins { has_long_labels: true, has_figures: true, lane: 19, gap: 8, tag: MOVE_WIDTH + 4 },
    Margins { has_long_labels: true, has_figures: false, lane: 18, gap: 4, tag: MOVE_WIDTH },
    Margins { has_long_labels: false, has_figures: false, lane: 19, gap: 6, tag: MOVE_WIDTH + 2 },
    Margins { has_long_labels: false, has_figures: false, lane: 11, gap: 4, tag: MOVE_WIDTH },
    Margins { has_long_labels: false, has_figures: false, lane: 6, gap: 2, tag: MOVE_WIDTH },
];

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
}

impl Layout {
    pub(super) fn of(picture: &PacketPicture, packets: &Packets, p: &Painter, area: Area) -> Self {
        let heaps = packets.rows.len() as i32;
        // What a move changes has a line of its own, unless the packets would shrink for it.
        let band_above = |note_rows: i32| ((area.h - note_rows) / heaps).min(FRAMED_BAND);
        let has_a_spare_row = band_above(LEAST_NOTE_ROWS + 1) == band_above(LEAST_NOTE_ROWS);
        let note_rows = LEAST_NOTE_ROWS + i32::from(has_a_spare_row && !picture.has_only_marks);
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
        let bundles = (0..packets.rows.len()).map(|heap| packets.bundles_in(heap));
        let most_bundles = bundles.max().unwrap_or(0) as i32;
        let tiers = scale.tiers.max(1);
        let bundles_per_tier = ((most_bundles + tiers - 1) / tiers).max(1);
        let widths = lane_widths(packets, scale, bundles_per_tier);

        let has_large_sizes = margins.has_figures && scale.band >= FIGURE_ROWS && !scale.is_typed;
        let (name_width, size_width) =
            label_widths(picture, margins, has_large_sizes.then_some(scale.band));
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
        let (above, below) = match self.scale {
            scale if scale.is_coarse && !scale.is_typed => (1, 2),
            scale if scale.band > FRAMED_BAND + 1 => (0, 2),
            _ => (0, 1),
        };
        Area::new(
            cells.x,
            2 * cells.y + above,
            cells.w,
            2 * cells.h - above - below,
        )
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

/// For the heaps' names, and for their sizes, which are drawn large if they have so many `rows`.
fn label_widths(picture: &PacketPicture, margins: Margins, rows: Option<i32>) -> (i32, i32) {
    let names = picture.labels.iter().map(|label| {
        let is_long = margins.has_long_labels;
        width(if is_long { &label.long } else { &label.short })
    });
    let name_width = names.max().map_or(0, |widest| POINTER_WIDTH + widest);
    let largest = picture.heaps.sizes().iter().max().unwrap_or(&0);
    let digits = largest.to_string().len() as i32;
    let size_width = match rows {
        Some(LARGE_TYPE_BAND..) => digits * LARGE_DIGIT_WIDTH + AROUND_SIZE,
        Some(_) => digits * FIGURE_PITCH + AROUND_SIZE,
        None => SIZE_WIDTH,
    };
    (name_width, size_width)
}
