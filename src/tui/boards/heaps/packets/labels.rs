//! What is written beside the heaps: their names and sizes, the lone packets, and the moves.

use super::layout::{LARGE_TYPE_BAND, Layout, MOVE_WIDTH};
use super::picture::PacketPicture;
use crate::games::heaps::{Form, Packet, Packets, Place};
use crate::tui::paint::{Painter, width};

/// In more rows, large letters would sink to leave room for accents.
const LARGE_TYPE_ROWS: i32 = 4;

impl PacketPicture<'_> {
    pub(super) fn draw_labels(&self, p: &mut Painter, packets: &Packets, layout: &Layout) {
        for heap in 0..packets.rows.len() {
            self.draw_name_and_size(p, layout, heap);
            self.draw_move(p, layout, heap);
        }
        if packets.form == Form::Pairs {
            let mut sizes = packets.lone_sizes();
            let after = self.chosen.and_then(|chosen| self.heaps.after(chosen));
            if let Some(after) = after.filter(|_| self.has_only_marks) {
                // No packet is called lone above a mark that says the opposite.
                let left = packets.followed_by(&after);
                sizes.retain(|&size| left.column(size).lone.is_some());
            }
            point_at_lone_packets(p, packets, layout, &sizes);
        }
    }

    fn draw_name_and_size(&self, p: &mut Painter, layout: &Layout, heap: usize) {
        let is_chosen = self.chosen.is_some_and(|chosen| chosen.heap == heap);
        let (pointer, colour) = if is_chosen {
            ("▶", p.theme.accent)
        } else {
            (" ", p.theme.muted)
        };
        if let Some(label) = self.labels.get(heap) {
            let is_long = layout.has_long_labels;
            let name = if is_long { &label.long } else { &label.short };
            let line = layout.line_of(layout.names, heap);
            p.left(line, &format!("{pointer} {name}"), colour);
        }
        let size = self.heaps.sizes()[heap];
        let place = layout.level_with(layout.sizes, heap);
        let is_drawn_large = layout.has_large_sizes
            && if place.h >= LARGE_TYPE_BAND {
                p.large_text(
                    place.centred(place.w, LARGE_TYPE_ROWS),
                    &size.to_string(),
                    1,
                    (colour, colour),
                )
            } else {
                p.figure(layout.pixels_of(place), size.into(), colour)
            };
        if !is_drawn_large {
            let line = layout.line_of(layout.sizes, heap);
            // After a name that ends in a number, `1 =` would look like algebra.
            let size = match self.labels {
                [] => format!("{size} ="),
                _ => format!("({size})"),
            };
            p.right(line, &size, colour.bold());
        }
    }

    /// How many the chosen move takes, or else the winning one.
    fn draw_move(&self, p: &mut Painter, layout: &Layout, heap: usize) {
        let winning = self.heaps.winning_moves().into_iter();
        let winning = (winning.filter(|_| self.marks_winning_moves)).find(|m| m.heap == heap);
        let chosen = self.chosen.filter(|chosen| chosen.heap == heap);
        let mut place = layout.level_with(layout.tags, heap).cut_right(MOVE_WIDTH);
        place.cut_top((place.h - 1) / 2);
        if let Some(chosen) = chosen.filter(|&chosen| Some(chosen) != winning) {
            let tag = format!("  −{}", chosen.count);
            p.left(place.cut_top(1), &tag, p.theme.accent.bold());
        }
        if let Some(winning) = winning.filter(|_| place.h > 0) {
            p.left(place, &format!("✓ −{}", winning.count), p.theme.good.bold());
        }
    }
}

fn point_at_lone_packets(p: &mut Painter, packets: &Packets, layout: &Layout, sizes: &[u8]) {
    let worded = format!(" ◀ {}", p.text.packets_tag_lone());
    for &size in sizes {
        let Some(heap) = packets.column(size).lone else {
            continue;
        };
        let place = Place::Column(size);
        let cells = layout.cells_of(heap, Packet { place, size });
        let mut limits = layout.lanes.iter().map(|lane| lane.x);
        let moves = layout.tags.right() - MOVE_WIDTH;
        let limit = limits.find(|&x| x > cells.x).unwrap_or(moves);
        let room = limit - cells.right();
        let tag = [&worded, " ◀", "◀"]
            .into_iter()
            .find(|tag| width(tag) < room);
        let y = layout.line_of(cells, heap).y;
        p.put(cells.right(), y, tag.unwrap_or("◀"), p.theme.accent.bold());
    }
}
