//! What the lens draws on the chocolate itself: the nested squares of a lone bar, or the lit lines
//! of one bar among several.

use super::bar::Square;
use crate::games::chocolate::{Bar, Break, Chocolate, Cut};
use crate::games::heaps::{Packets, Place};
use crate::tui::boards::Lens;
use crate::tui::boards::heaps::packets::colour_of;
use crate::tui::motion::phase;
use crate::tui::paint::{Canvas, Point};
use crate::tui::theme::{Bevel, Rgb, Theme};

/// The share of the opening that the tracing takes. The overhang fades in the rest.
const TRACED_BY: f32 = 0.8;
/// A smaller square, in pixels, has no groove to trace.
pub(super) const SIDE_FOR_GROOVE: i32 = 3;
const SIDE_FOR_THICK_LINE: i32 = 12;
/// How much of the light the smaller squares have, and the lines of paired packets.
const INNER_LIGHT: f32 = 0.7;
/// A packet's colour is made paler by this much, to show on chocolate in any theme.
const PALER: f32 = 0.25;

pub(super) struct Tracing {
    /// As it is now.
    pub bar: Bar,
    /// The winning breaks of this bar, if they are to be marked.
    pub wins: Vec<Break>,
    /// For each line between columns, and between rows, from the green corner: its packet. `None`
    /// for a lone bar.
    lines: Option<[Vec<PacketOfLine>; 2]>,
    opening: f32,
    pub tells_the_secret: bool,
}

#[derive(Clone, Copy)]
struct PacketOfLine {
    size: u8,
    is_lone: bool,
}

impl Tracing {
    pub(super) fn of(game: &Chocolate, index: usize, lens: &Lens) -> Self {
        let bars = game.bars();
        let mut wins = game.winning_moves();
        wins.retain(|win| lens.marks_best_moves && win.bar == index);
        let lines = (bars.len() > 1).then(|| {
            let packets = Packets::of(&game.heaps);
            let heap = |cut| {
                Break {
                    bar: index,
                    cut,
                    count: 1,
                }
                .removal()
                .heap
            };
            [Cut::Columns, Cut::Rows].map(|cut| packets_of_lines(&packets, heap(cut)))
        });
        Self {
            bar: bars[index],
            wins,
            lines,
            opening: lens.opening,
            tells_the_secret: lens.tells_the_secret,
        }
    }

    pub(super) fn is_of_a_lone_bar(&self) -> bool {
        self.lines.is_none()
    }

    /// The piece that stands apart when there is no cursor: the overhang, if it is to be marked.
    pub(super) fn piece_apart(&self) -> Option<Break> {
        let is_shown = self.is_of_a_lone_bar() && self.is_traced();
        self.wins.first().copied().filter(|_| is_shown)
    }

    pub(super) fn is_traced(&self) -> bool {
        self.opening >= TRACED_BY
    }

    /// How many of the nested squares are traced, the last one in part.
    pub(super) fn squares_traced(&self) -> f32 {
        phase(self.opening, 0.0, TRACED_BY) * f32::from(self.bar.square_side())
    }

    /// `None` leaves a square as it is without the lens.
    pub(super) fn colours(&self, theme: &Theme, square: Square, side: i32) -> Option<Bevel> {
        if !self.is_of_a_lone_bar() {
            return None;
        }
        let ring = square.column.max(square.row);
        let (whole, dimmed) = (theme.chocolate, theme.dimmed_chocolate);
        if ring >= self.bar.square_side().into() {
            let fade = |from, to| theme.between(from, to, phase(self.opening, TRACED_BY, 1.0));
            return Some(Bevel {
                light: fade(whole.light, dimmed.light),
                face: fade(whole.face, dimmed.face),
                shade: fade(whole.shade, dimmed.shade),
            });
        }
        if side >= SIDE_FOR_GROOVE || ring as f32 >= self.squares_traced() {
            return Some(whole);
        }
        // With no groove, every other ring is lit instead, starting with the largest.
        let is_lit = (i32::from(self.bar.square_side()) - ring) % 2 == 1;
        let colour = if is_lit { light_of(theme) } else { whole.face };
        Some(Bevel {
            light: colour,
            face: colour,
            shade: colour,
        })
    }

    /// Lights the grooves on the right of a square and under it.
    pub(super) fn draw(
        &self,
        canvas: &mut Canvas,
        theme: &Theme,
        square: Square,
        corner: Point,
        side: i32,
    ) {
        if side < SIDE_FOR_GROOVE {
            return;
        }
        let thickness = if side >= SIDE_FOR_THICK_LINE { 2 } else { 1 };
        let groove = corner.moved(side - thickness, side - thickness);
        if let Some(colour) = self.groove(theme, Cut::Rows, square.row, square.column) {
            canvas.rect(corner.x, groove.y, side, thickness, colour);
        }
        if let Some(colour) = self.groove(theme, Cut::Columns, square.column, square.row) {
            canvas.rect(groove.x, corner.y, thickness, side, colour);
        }
    }

    /// The light in the groove that follows the column or the row at `line`, `along` squares from
    /// its start.
    fn groove(&self, theme: &Theme, cut: Cut, line: i32, along: i32) -> Option<Rgb> {
        let light = light_of(theme);
        if let Some(lines) = &self.lines {
            let lines = &lines[cut as usize];
            let packet = lines.get(line as usize)?;
            let colour = match packet.is_lone {
                true => light,
                false => theme.between(
                    colour_of(theme, Place::Column(packet.size)),
                    theme.on_felt,
                    PALER,
                ),
            };
            let strength = if packet.is_lone { 1.0 } else { INNER_LIGHT };
            let colour = theme.between(theme.chocolate.shade, colour, strength);
            return ((line as f32) < self.opening * lines.len() as f32).then_some(colour);
        }
        let share_traced = (self.squares_traced() - line as f32).min(1.0);
        let is_largest = line + 1 == i32::from(self.bar.square_side());
        let strength = if is_largest { 1.0 } else { INNER_LIGHT };
        ((along as f32) < share_traced * (line + 1) as f32)
            .then(|| theme.between(theme.chocolate.face, light, strength))
    }
}

/// Gold, or white with few colours: many terminals show their brown as a dark yellow.
pub(super) fn light_of(theme: &Theme) -> Rgb {
    if theme.mixes {
        theme.flame.face
    } else {
        theme.on_felt
    }
}

fn packets_of_lines(packets: &Packets, heap: usize) -> Vec<PacketOfLine> {
    let lines_of = |size: u8| {
        let is_lone = packets.column(size).lone == Some(heap);
        vec![PacketOfLine { size, is_lone }; size.into()]
    };
    packets.rows[heap]
        .iter()
        .flat_map(|packet| lines_of(packet.size))
        .collect()
}
