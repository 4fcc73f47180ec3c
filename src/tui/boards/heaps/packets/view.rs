//! Draws the packets, their items and their ties.

use super::boxes::{PacketBox, State, colour_in, draw_tie};
use super::items::{Item, SLIDING, ghosts};
use super::layout::{LEAST_NOTE_ROWS, Layout};
use super::marks::draw_marks;
use super::notes::draw_notes;
use super::picture::{Look, PacketPicture, TAKEN_SYMBOL};
use crate::games::heaps::{Form, Packet, Packets, Place, Removal};
use crate::tui::motion::phase;
use crate::tui::paint::{Area, Painter, width};

/// Stands for an item that is to come.
const GHOST_SYMBOL: &str = "·";

impl PacketPicture<'_> {
    /// Whether `area` is large enough for its most compact form.
    pub(crate) fn fits(&self, p: &Painter, area: Area) -> bool {
        let layout = Layout::of(self, &Packets::of(&self.heaps), p, area);
        let least_rows = self.heaps.sizes().len() as i32 + LEAST_NOTE_ROWS;
        layout.tags.right() <= area.right() && least_rows <= area.h
    }

    /// Returns whether it did.
    pub(crate) fn draw_if_it_fits(&self, p: &mut Painter, area: Area) -> bool {
        let fits = self.fits(p, area);
        if fits {
            self.draw(p, area);
        }
        fits
    }

    pub(crate) fn draw(&self, p: &mut Painter, area: Area) {
        let packets = Packets::of(&self.heaps);
        let layout = Layout::of(self, &packets, p, area);
        let is_sliding = self.origin.is_some() && self.opening < SLIDING;
        let heaps = 0..packets.rows.len();
        let items: Vec<Vec<Item>> = (heaps.clone())
            .map(|heap| self.items_of(&packets, &layout, heap))
            .collect();
        let boxes: Vec<Vec<(Packet, PacketBox)>> = heaps
            .map(|heap| self.boxes_of(p, &packets, &layout, heap))
            .collect();

        if is_sliding || !layout.scale.is_typed {
            let theme = p.theme;
            let presence = phase(self.opening, SLIDING / 2.0, 1.0);
            p.pixels(area, theme.background, |canvas| {
                for (_, drawn) in boxes.iter().flatten().filter(|_| !layout.scale.is_typed) {
                    drawn.draw(canvas, theme, &layout, presence);
                }
                for item in items.iter().flatten() {
                    if is_sliding || !layout.scale.is_closed(item.packet) {
                        (self.draw_item)(canvas, theme, item.slot, item.look);
                    }
                }
            });
        }
        for (heap, items) in items.iter().enumerate() {
            if !is_sliding {
                self.write_packets(p, &layout, &boxes[heap], items);
            }
            self.add_targets(p, &layout, heap, items);
        }
        if !is_sliding {
            draw_ties(p, &packets, &layout);
            self.draw_labels(p, &packets, &layout);
            let after = self.chosen.and_then(|chosen| self.heaps.after(chosen));
            if self.has_only_marks {
                draw_marks(p, &layout, &packets, &after.unwrap_or(self.heaps));
            } else {
                draw_notes(p, &layout, &packets, after.as_ref());
            }
        }
    }

    fn boxes_of(
        &self,
        p: &Painter,
        packets: &Packets,
        layout: &Layout,
        heap: usize,
    ) -> Vec<(Packet, PacketBox)> {
        let chosen = self.chosen.filter(|chosen| chosen.heap == heap);
        let change = chosen.map(|chosen| packets.change(chosen));
        let held = packets.rows[heap].iter().map(|&packet| match &change {
            Some(change) if change.opened.contains(&packet) => (packet, State::Opened),
            _ => (packet, State::Shut),
        });
        let made = (change.iter())
            .flat_map(|change| ghosts(packets, heap, change))
            .map(|packet| (packet, State::Ghost));
        let boxed = |(packet, state): (Packet, State)| {
            let glows = state != State::Ghost && decides(packets, heap, packet);
            let own_colour = colour_in(p.theme, packets.form, packet.place);
            let drawn = PacketBox {
                cells: layout.cells_of(heap, packet),
                colour: if glows { p.theme.accent } else { own_colour },
                glows,
                state,
            };
            (packet, drawn)
        };
        let mut boxes: Vec<_> = held.chain(made).map(boxed).collect();
        if layout.scale.stacks_bundles() {
            // The last bundle, which is the one that opens, stands for them all.
            boxes.drain(..packets.bundles_in(heap).saturating_sub(1));
        }
        boxes
    }

    /// All that is written in a heap's packets: the size of a closed one, and typed items.
    fn write_packets(
        &self,
        p: &mut Painter,
        layout: &Layout,
        boxes: &[(Packet, PacketBox)],
        items: &[Item],
    ) {
        let scale = layout.scale;
        for &(packet, drawn) in boxes {
            if scale.is_typed {
                drawn.write(p);
            } else if !scale.is_framed() {
                drawn.write_open_sides(p);
            }
            let ink = match scale.is_typed {
                true => drawn.ink(p.theme),
                false => p.theme.text.bold(),
            };
            if scale.is_closed(packet) {
                let figure = match packet.place {
                    Place::Bundle(last) if scale.stacks_bundles() => {
                        format!("{} × {}", last + 1, packet.size)
                    }
                    _ => packet.size.to_string(),
                };
                let line = drawn.cells.row((drawn.cells.h - 1) / 2);
                let is_drawn_large = scale.is_framed()
                    && !packet.is_bundle()
                    && p.figure(
                        layout.pixels_of(drawn.cells).inset(1, 0),
                        packet.size.into(),
                        p.theme.text,
                    );
                if !is_drawn_large {
                    p.put(line.x + (line.w - width(&figure)) / 2, line.y, &figure, ink);
                }
            } else if scale.is_typed {
                for item in items.iter().filter(|item| item.packet == packet) {
                    let symbol = match item.look {
                        Look::Whole => self.symbol,
                        Look::Chosen | Look::Leaving(_) => TAKEN_SYMBOL,
                        Look::Ghost => GHOST_SYMBOL,
                    };
                    p.put(item.slot.x, drawn.cells.y, symbol, ink);
                }
            }
        }
    }

    /// Pointing at an item takes it and those to its right, or as many as the rule allows.
    fn add_targets(&self, p: &mut Painter, layout: &Layout, heap: usize, items: &[Item]) {
        let Some(aim) = self.aim else {
            return;
        };
        let size = u32::from(self.heaps.sizes()[heap]);
        for (place, item) in (0..size).zip(items) {
            let count = (size - place).min(self.heaps.most(heap));
            let mut cells = layout.cells_of(heap, item.packet);
            // It reaches the end of its packet, where the next item's target covers it in turn.
            cells.cut_left(item.slot.x - cells.x);
            p.target(cells, aim(Removal { heap, count }));
        }
    }
}

/// Whether the verdict hangs on this packet.
fn decides(packets: &Packets, heap: usize, packet: Packet) -> bool {
    match packet.place {
        Place::Bundle(_) => false,
        Place::Rest => true,
        Place::Column(_) if packets.form == Form::Singles && packets.rest() > 0 => false,
        Place::Column(size) => packets.column(size).lone == Some(heap),
    }
}

fn draw_ties(p: &mut Painter, packets: &Packets, layout: &Layout) {
    for size in packets.column_sizes() {
        let place = Place::Column(size);
        for pair in packets.column(size).pairs {
            let cells = pair.map(|heap| layout.cells_of(heap, Packet { place, size }));
            draw_tie(p, layout, cells, colour_in(p.theme, packets.form, place));
        }
    }
}
