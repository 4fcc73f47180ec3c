//! Heaps as packets in columns, where equal packets are tied in pairs and a lone one glows.

use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Rect};
use ratatui::widgets::{StatefulWidget, Widget};
use tachyonfx::Interpolation;

use super::lanes::{Lane, Lanes, PLATED_BAND, TAG_COLUMNS};
use crate::games::Move;
use crate::games::heaps::{Heaps, Packet, PacketPlace, Packets, Removal, Telling};
use crate::text::Tone;
use crate::tui::art::{Canvas, Headline};
use crate::tui::boards::{Lens, Scene};
use crate::tui::keys::Action;
use crate::tui::look::Look;
use crate::tui::motion::phase;
use crate::tui::targets::Targets;
use crate::tui::theme::{Rgb, Theme};
use crate::tui::widgets::{Label, POINTER, Plate, columns};

/// The share of the lens's opening during which pieces slide into their packets.
const SLIDING: f32 = 0.7;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Fate {
    Kept,
    /// The move under the cursor takes it.
    Chosen,
    /// It is being taken, from 0 to 1.
    Leaving(f32),
}

/// Paints a piece in a slot, whose top left pixel and size are given.
pub(crate) type PaintPiece = fn(&mut Canvas, &Theme, (i32, i32), (i32, i32), Fate);

/// What a game's heaps are made of.
#[derive(Clone, Copy)]
pub(crate) struct Piece {
    pub paint: PaintPiece,
    /// Stands for it where there is no room for pixels.
    pub symbol: &'static str,
}

/// One position: what `chosen` leaves of `heaps`, with the pieces that it takes set apart.
pub(crate) struct PacketsView<'a> {
    pub heaps: Heaps,
    /// The move under the cursor or, while the scene moves, the one that is arriving.
    pub chosen: Option<Removal>,
    /// One for each heap, or none.
    pub names: &'a [String],
    /// Without one, each packet is closed and bears its size.
    pub piece: Option<Piece>,
    pub move_of: fn(Removal) -> Move,
    pub scene: &'a Scene,
    pub look: Look<'a>,
}

/// Each size of packet has its colour, which is never that of a lone one.
pub(crate) fn colour_of(theme: &Theme, place: PacketPlace) -> Rgb {
    match place {
        _ if theme.is_monochrome() => theme.text,
        PacketPlace::Bundle(_) => theme.info,
        PacketPlace::Rest => theme.accent,
        PacketPlace::Column(size) => theme.series([3, 2, 0, 5][size.ilog2() as usize % 4]),
    }
}

impl StatefulWidget for PacketsView<'_> {
    type State = Targets;

    /// Draws nothing unless it [fits](Self::fits).
    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut Targets) {
        let (left, packets) = self.left();
        let Some(lanes) = self.lanes(&packets, area) else {
            return;
        };
        for (heap, &size) in left.sizes().iter().enumerate() {
            self.render_name_and_size(&lanes, heap, size, buf);
            self.render_heap(&lanes, &packets, heap, buf);
            if self.scene.is_interactive {
                self.add_targets(&lanes, heap, targets);
            }
        }
        self.render_taken(&lanes, &mut Canvas::new(area, buf, self.look.theme));
        self.render_moves(&lanes, buf);
        if self.lens().opening >= SLIDING {
            self.render_ties(&lanes, &packets, buf);
            self.render_notes(&lanes, &packets, left.total(), buf);
        }
        if let Some(chosen) = self.chosen {
            targets.cursor = Some(middle(lanes.band(lanes.names, chosen.heap)).as_position());
        }
    }
}

impl PacketsView<'_> {
    /// Whether `area` holds its most compact form.
    pub(crate) fn fits(&self, area: Rect) -> bool {
        self.lanes(&self.left().1, area).is_some()
    }

    fn lens(&self) -> &Lens {
        self.scene.lens.as_ref().unwrap_or(const { &Lens::OPEN })
    }

    /// If not, a line of marks is all that is written under the packets.
    fn explains(&self) -> bool {
        self.lens().tells_the_secret && !self.scene.is_picture
    }

    fn left(&self) -> (Heaps, Packets) {
        let after = self.chosen.and_then(|chosen| self.heaps.after(chosen));
        let left = after.unwrap_or(self.heaps);
        (left, Packets::of(&self.heaps).followed_by(&left))
    }

    fn lanes(&self, left: &Packets, area: Rect) -> Option<Lanes> {
        let now = Packets::of(&self.heaps);
        let measured = if now.form == left.form { &now } else { left };
        let names = self.names.iter().map(|name| columns(name) + 1).max();

        Lanes::fit(
            measured,
            names.unwrap_or(0),
            self.explains(),
            self.piece.is_some(),
            area,
            self.look,
        )
    }

    fn render_name_and_size(&self, lanes: &Lanes, heap: usize, size: u8, buf: &mut Buffer) {
        let theme = self.look.theme;
        let (pointer, colour) = match self.chosen {
            Some(chosen) if chosen.heap == heap => (POINTER, theme.accent),
            _ => ("  ", theme.muted),
        };
        let name = format!("{pointer}{}", self.names.get(heap).map_or("", |name| name));
        Label::new(&name, colour.style())
            .alignment(Alignment::Left)
            .render(middle(lanes.band(lanes.names, heap)), buf);
        let mut place = lanes.band(lanes.sizes, heap);
        let is_large = lanes.scale.has_large_type();
        let sign = if size > 0 { '=' } else { ' ' };
        let sum = if is_large {
            sign.to_string()
        } else {
            format!("{size} {sign}")
        };
        Label::new(&sum, colour.style().bold())
            .alignment(Alignment::Right)
            .render(middle(place), buf);
        if is_large {
            place.width -= 2;
            Headline::new(&[&size.to_string()], self.look)
                .scales(1..=1)
                .colours(colour, colour)
                .render(place, buf);
        }
    }

    fn render_heap(&self, lanes: &Lanes, packets: &Packets, heap: usize, buf: &mut Buffer) {
        let (theme, scale) = (self.look.theme, lanes.scale);
        let slid = Interpolation::QuadInOut.alpha(phase(self.lens().opening, 0.0, SLIDING));
        // The pieces start in one line, as they stood before the lens opened.
        let mut start = i32::from(lanes.all().x + scale.wall());
        for &packet in &packets.rows[heap] {
            let cells = lanes.cells(heap, packet);
            let Some(piece) = self.piece.filter(|_| !scale.is_closed(packet)) else {
                let figure = match scale.stacks(packet) {
                    true => format!("{} × {}", packets.bundles_in(heap), packet.size),
                    false => packet.size.to_string(),
                };
                self.write_packet(&figure, colour_of(theme, packet.place), cells, buf);
                continue;
            };
            let colour = match is_lone(packets, heap, packet) {
                true => theme.accent,
                false => colour_of(theme, packet.place),
            };
            if scale.is_typed {
                let pieces = vec![piece.symbol; packet.size.into()];
                let pieces = match cells.height >= PLATED_BAND && self.look.has_pixels {
                    // On a plate, a figure reads better than characters that stand for pieces.
                    true => packet.size.to_string(),
                    false => pieces.join(if scale.pitch > 1 { " " } else { "" }),
                };
                self.write_packet(&pieces, colour, cells, buf);
                continue;
            }
            let mut canvas = Canvas::new(buf.area, buf, theme);
            let ((x, y), (width, height)) = canvas.pixels_of(cells);
            let (height, lid) = (height - 1, i32::from(scale.band > PLATED_BAND + 1));
            // With no tint inside it, two bare walls would pass for pieces.
            let base = lid.max(i32::from(!theme.mixes));
            let floor = theme.between(theme.background, colour, 0.2);
            match lid {
                0 => canvas.rect((x, y), (width, height), (colour, slid)),
                _ => canvas.rounded((x, y), (width, height), (colour, slid)),
            }
            canvas.rect(
                (x + 1, y + lid),
                (width - 2, height - lid - base),
                (floor, slid),
            );
            let (pitch, margin) = (i32::from(scale.pitch), lid * (1 + height / 12));
            for place in 0..i32::from(packet.size) {
                let end = x + i32::from(scale.wall()) + place * pitch;
                let corner = (start + ((end - start) as f32 * slid) as i32, y + margin);
                let size = (pitch, height - margin - margin.max(base));
                (piece.paint)(&mut canvas, theme, corner, size, Fate::Kept);
                start = (start + pitch).min(lanes.taken.x.into());
            }
        }
    }

    /// What the chosen move takes or else, if they are asked for, the winning moves.
    fn render_moves(&self, lanes: &Lanes, buf: &mut Buffer) {
        let theme = self.look.theme;
        let mut winning = self.heaps.winning_moves();
        winning.retain(|_| self.lens().marks_best_moves);
        let moves = self
            .chosen
            .as_ref()
            .map_or(&winning[..], std::slice::from_ref);
        for removal in moves {
            let (mark, tone) = match winning.contains(removal) {
                true => ("✓ ", Tone::Good),
                // Closed packets lie beside a board, which shows the move.
                false if self.piece.is_none() => continue,
                false => ("", Tone::Accent),
            };
            let band = lanes.band(lanes.taken, removal.heap);
            let tag = Rect {
                width: TAG_COLUMNS - 1,
                ..middle(band)
            };
            Label::new(&format!("{mark}−{}", removal.count), theme.tone(tone))
                .alignment(Alignment::Right)
                .render(tag, buf);
        }
    }

    /// If they would run together, one piece stands for them all, after their count.
    fn render_taken(&self, lanes: &Lanes, canvas: &mut Canvas) {
        let (Some(Removal { heap, count }), Some(piece), false) =
            (self.chosen, self.piece, lanes.scale.is_typed)
        else {
            return;
        };
        let fate = match self.scene.is_moving() {
            true => Fate::Leaving(self.scene.arrival),
            false => Fate::Chosen,
        };
        let ((x, y), (width, height)) = canvas.pixels_of(lanes.band(lanes.taken, heap));
        let (tag, pitch) = (i32::from(TAG_COLUMNS), i32::from(lanes.scale.pitch));
        let drawn = Some(count as i32).filter(|count| tag + count * pitch < width);
        // A piece that is going may rise out of its slot.
        let headroom = height / 5;
        for place in 0..drawn.unwrap_or(1) {
            let (corner, slot) = (
                (x + tag + place * pitch, y + headroom),
                (pitch, height - 1 - headroom),
            );
            (piece.paint)(canvas, self.look.theme, corner, slot, fate);
        }
    }

    /// On a plate or, where plates would touch, between brackets.
    fn write_packet(&self, inside: &str, colour: Rgb, cells: Rect, buf: &mut Buffer) {
        let (look, ink) = (self.look, self.look.theme.on_accent);
        if cells.height == 1 {
            let width = usize::from(cells.width).saturating_sub(2);
            return Label::new(&format!("[{inside:^width$}]"), colour.style().bold())
                .render(cells, buf);
        }
        let plate = if cells.height < PLATED_BAND {
            middle(cells)
        } else {
            cells
        };
        // With corners cut off, a small plate would look like a sweet.
        match plate.height == PLATED_BAND && look.has_pixels {
            true => {
                Canvas::new(plate, buf, look.theme).rect((0, 1), (plate.width.into(), 4), colour)
            }
            false => Plate { colour, look }.render(plate, buf),
        }
        Headline::new(&[inside], look)
            .scales(1..=1)
            .colours(ink, ink)
            .render(plate, buf);
    }

    fn render_ties(&self, lanes: &Lanes, packets: &Packets, buf: &mut Buffer) {
        let theme = self.look.theme;
        for size in packets.column_sizes() {
            let (column, place) = (packets.column(size), PacketPlace::Column(size));
            let packet = Packet { place, size };
            let beside = |heap| {
                let cells = middle(lanes.cells(heap, packet));
                Rect::new(cells.right(), cells.y, 2, 1)
            };
            for [upper, lower] in column.pairs {
                let (tie, colour) = (beside(upper).union(beside(lower)), colour_of(theme, place));
                if lanes.scale.is_typed {
                    for row in tie.rows() {
                        let stroke = match row.y {
                            y if y == tie.y => "─╮",
                            y if y + 1 == tie.bottom() => "─╯",
                            _ => " │",
                        };
                        Label::new(stroke, colour.style()).render(row, buf);
                    }
                } else {
                    let mut canvas = Canvas::new(tie, buf, theme);
                    let (top, bottom) = (1, canvas.size().1 - 1);
                    canvas.rect((1, top), (1, bottom), colour);
                    canvas.dot((0, top), colour);
                    canvas.dot((0, bottom), colour);
                }
            }
            if let Some(heap) = column.lone.filter(|&heap| is_lone(packets, heap, packet)) {
                Label::new("◀", theme.tone(Tone::Accent))
                    .alignment(Alignment::Left)
                    .render(beside(heap), buf);
            }
        }
    }

    /// A check means that it is as one should leave it to the opponent.
    fn render_notes(&self, lanes: &Lanes, packets: &Packets, total: u32, buf: &mut Buffer) {
        let Look { theme, text, .. } = self.look;
        let under = |area: Rect, y| Rect::new(area.x, y, area.width, 1);
        let mark = |area: Rect, is_good: bool, words: &str, buf: &mut Buffer| {
            let (mark, tone) = if is_good {
                ("✓", Tone::Good)
            } else {
                ("✗", Tone::Accent)
            };
            let note = format!("{mark} {words}");
            let note = if columns(&note) <= area.width {
                note.trim_end()
            } else {
                mark
            };
            Label::new(note, theme.tone(tone)).render(under(area, lanes.notes.bottom() - 1), buf);
        };
        let titles = |lane: &Lane| text.packets_titles(packets, lane.packet.place);
        let is_worded = (lanes.lanes.iter()).all(|it| columns(&titles(it)[0]) <= it.area.width);
        for lane in &lanes.lanes {
            let Packet { place, size } = lane.packet;
            if lanes.notes.height > 1 {
                let [words, figures] = titles(lane);
                let title = if is_worded { words } else { figures };
                Label::new(&title, colour_of(theme, place).style().bold())
                    .render(under(lane.area, lanes.notes.y), buf);
            }
            if let (Telling::Pairs, PacketPlace::Column(_)) = (packets.form, place) {
                let column = packets.column(size);
                let words = lanes
                    .scale
                    .is_roomy
                    .then(|| text.packets_column_note(&column));
                mark(
                    lane.area,
                    column.lone.is_none(),
                    &words.unwrap_or_default(),
                    buf,
                );
            }
        }
        if packets.form != Telling::Pairs {
            let words = text.packets_note(packets, total, self.explains());
            // Whole bundles have no part in it.
            let judged = lanes.lanes.iter().filter(|lane| !lane.packet.is_bundle());
            let area = judged.map(|lane| lane.area).reduce(Rect::union);
            let area = area.filter(|area| self.explains() && columns(&words) + 2 <= area.width);
            mark(
                area.unwrap_or(lanes.names.union(lanes.taken)),
                packets.says_lost(),
                &words,
                buf,
            );
        }
    }

    /// Packets regroup under the mouse, so a band is a slider: as with the arrows, left takes more.
    fn add_targets(&self, lanes: &Lanes, heap: usize, targets: &mut Targets) {
        let (band, most) = (lanes.band(lanes.all(), heap), self.heaps.most(heap));
        for (column, from_right) in band.columns().rev().zip(0..).filter(|_| most > 0) {
            let count = 1 + from_right * most / u32::from(band.width);
            let aimed = (self.move_of)(Removal { heap, count });
            targets.add(column, Some(Action::Aim(aimed)), Some(Action::Confirm));
        }
    }
}

/// Whether it is the odd one out, where packets should pair up.
fn is_lone(packets: &Packets, heap: usize, packet: Packet) -> bool {
    packets.form == Telling::Pairs
        && !packet.is_bundle()
        && packets.column(packet.size).lone == Some(heap)
}

fn middle(area: Rect) -> Rect {
    let y = area.y + area.height.saturating_sub(1) / 2;
    Rect::new(area.x, y, area.width, 1)
}
