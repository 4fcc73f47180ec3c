//! The box around a packet, and the tie between two.

use super::layout::Layout;
use crate::games::heaps::{Form, Place};
use crate::tui::paint::{Area, Canvas, Ink, Painter};
use crate::tui::theme::{Rgb, Theme};

/// Of the theme's series, those that do not look like the glow of a lone packet.
const SERIES_BY_SIZE: [usize; 4] = [3, 2, 0, 5];
/// How much of a packet's colour its floor and its walls have.
const FLOOR_TINT: f32 = 0.24;
const LONE_FLOOR_TINT: f32 = 0.32;
const WALL_TINT: f32 = 0.6;
/// From this many rows, a box has round corners and a tie is drawn in pixels.
const ROUNDED_BAND: i32 = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum State {
    Shut,
    /// The move under the cursor opens it.
    Opened,
    /// That move would make it.
    Ghost,
}

#[derive(Clone, Copy)]
pub(super) struct PacketBox {
    pub cells: Area,
    pub colour: Rgb,
    pub glows: bool,
    pub state: State,
}

/// Bundles are grey, except where they are the whole story.
pub(super) fn colour_in(theme: &Theme, form: Form, place: Place) -> Rgb {
    match (place, form) {
        (Place::Bundle(_), Form::Bundles) => theme.info,
        _ => colour_of(theme, place),
    }
}

pub(crate) fn colour_of(theme: &Theme, place: Place) -> Rgb {
    match place {
        _ if theme.is_monochrome() => theme.text,
        Place::Bundle(_) => theme.muted,
        Place::Rest => theme.accent,
        Place::Column(size) => {
            theme.series(SERIES_BY_SIZE[size.ilog2() as usize % SERIES_BY_SIZE.len()])
        }
    }
}

impl PacketBox {
    /// `presence` fades it in, from 0 to 1.
    pub(super) fn draw(self, canvas: &mut Canvas, theme: &Theme, layout: &Layout, presence: f32) {
        let tinted = |share: f32| theme.between(theme.background, self.colour, share * presence);
        let (floor, wall) = match (self.state, self.glows) {
            (State::Ghost, _) => (0.0, 1.0),
            (_, true) => (LONE_FLOOR_TINT, 1.0),
            (_, false) => (FLOOR_TINT, WALL_TINT),
        };
        // On pale paper, a tint would swallow the pale items.
        let is_paper_pale = theme.background.1 > theme.text.1;
        let floor = if is_paper_pale { floor / 3.0 } else { floor };
        let (floor, wall) = (tinted(floor), tinted(wall));
        let Area { x, y, w, h } = layout.pixels_of(self.cells);
        let is_framed = layout.scale.is_framed();
        let is_rounded = layout.scale.band >= ROUNDED_BAND;
        let is_shut = self.state == State::Shut;
        for (across, down) in (0..w).flat_map(|across| (0..h).map(move |down| (across, down))) {
            let from_side = across.min(w - 1 - across);
            let is_end = is_rounded && (down == 0 || down == h - 1);
            let colour = match (from_side, is_end) {
                (0, true) => continue,
                // `write_open_sides` draws these.
                (0, false) if !is_shut && !is_framed => continue,
                _ if !is_shut && (!is_framed || (across + down) % 2 == 1) => floor,
                (0, false) | (1, true) => wall,
                (_, true) if is_framed => wall,
                _ => floor,
            };
            canvas.dot(x + across, y + down, colour);
        }
    }

    /// Dashes, which a small box has too few pixels for.
    pub(super) fn write_open_sides(self, p: &mut Painter) {
        if self.state != State::Shut {
            for x in [self.cells.x, self.cells.right() - 1] {
                p.vertical_line(Area { x, ..self.cells }, "┊", self.colour);
            }
        }
    }

    /// The ink for what is written in it.
    pub(super) fn ink(self, theme: &Theme) -> Ink {
        match (self.state, self.glows) {
            (State::Ghost, _) => theme.muted.into(),
            (_, true) => theme.on_accent.on(theme.accent),
            (_, false) => self.colour.bold(),
        }
    }

    /// As brackets, where there is no room for pixels.
    pub(super) fn write(self, p: &mut Painter) {
        let (left, right) = match self.state {
            State::Shut => ('[', ']'),
            State::Opened | State::Ghost => ('(', ')'),
        };
        let inside = " ".repeat((self.cells.w - 2).max(0) as usize);
        let brackets = format!("{left}{inside}{right}");
        p.put(self.cells.x, self.cells.y, &brackets, self.ink(p.theme));
    }
}

/// Joins the right sides of two packets of one lane.
pub(super) fn draw_tie(p: &mut Painter, layout: &Layout, [upper, lower]: [Area; 2], colour: Rgb) {
    let x = upper.right();
    let reach = (layout.gap / 2).clamp(1, 3);
    if layout.scale.is_typed || layout.scale.band < ROUNDED_BAND || p.lacks_half_blocks {
        let [top, bottom] = [upper, lower].map(|cells| cells.y + (cells.h - 1) / 2);
        let arm = "─".repeat(reach as usize - 1);
        p.put(x, top, &format!("{arm}╮"), colour.bold());
        let between = Area::new(x + reach - 1, top + 1, 1, bottom - top - 1);
        p.vertical_line(between, "│", colour);
        p.put(x, bottom, &format!("{arm}╯"), colour.bold());
        return;
    }
    let [top, bottom] = [upper, lower]
        .map(|cells| layout.pixels_of(cells))
        .map(|pixels| pixels.y + pixels.h / 2);
    let room = Area::new(x, upper.y, reach, lower.bottom() - upper.y);
    p.pixels(room, p.theme.background, |canvas| {
        canvas.rect(x, top, reach, 1, colour);
        canvas.rect(x + reach - 1, top, 1, bottom - top, colour);
        canvas.rect(x, bottom, reach, 1, colour);
    });
}
