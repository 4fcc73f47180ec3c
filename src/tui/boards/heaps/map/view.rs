//! Draws the map: a tile for each position, and the numbers along its sides.

use super::arrows;
use super::key::{self, Tile};
use super::layout::{LABEL_COLUMNS, Layout};
use crate::games::heaps::map::{Cell, Map};
use crate::tui::paint::{Area, Canvas, Painter, width};
use crate::tui::theme::Rgb;

/// From this side, in pixels, a tile's cross is drawn instead of written.
const SIDE_FOR_CROSS: i32 = 7;

pub(super) struct Picture<'a> {
    pub map: &'a Map,
    pub layout: &'a Layout,
    /// `None` when the map is whole.
    pub filled: Option<&'a [Cell]>,
    /// The position on the board.
    pub focus: Option<Cell>,
    pub first_label: u8,
}

impl Picture<'_> {
    pub(super) fn draw(&self, p: &mut Painter, titles: &[String]) {
        let layout = self.layout;
        key::draw(p, layout, titles);
        let targets = self
            .focus
            .map_or(Vec::new(), |focus| self.map.targets(focus));
        self.draw_tiles(p, &targets);
        self.draw_labels(p);
        if let Some(focus) = self.focus {
            arrows::draw(p, layout, focus, &targets);
        }
    }

    fn draw_tiles(&self, p: &mut Painter, targets: &[Cell]) {
        let (layout, theme) = (self.layout, p.theme);
        let reach = self.focus.map_or(Vec::new(), |focus| self.map.reach(focus));
        let is_under_an_arrow = |cell| {
            let is_crossed = |target: &Cell| target.is_within(cell);
            !self.map.is_strip() && targets.iter().any(is_crossed)
        };
        let tile = |cell| {
            if self.filled.is_some_and(|filled| !filled.contains(&cell)) {
                Tile::Empty
            } else if self.map.loses(cell) {
                Tile::Lost
            } else if Some(cell) != self.focus && !reach.contains(&cell) {
                Tile::Won
            } else if is_under_an_arrow(cell) && !theme.mixes {
                // With few colours, the arrow would not show on a bright tile.
                Tile::Won
            } else {
                Tile::Reached
            }
        };
        let tiles: Vec<(Cell, Tile)> = layout.cells().map(|cell| (cell, tile(cell))).collect();
        let has_cross = |cell, tile| {
            let pixels = layout.pixels_of(cell);
            tile == Tile::Lost && layout.has_fine_gaps() && pixels.w.min(pixels.h) >= SIDE_FOR_CROSS
        };
        p.pixels(layout.tiles, theme.background, |canvas| {
            for &(cell, tile) in &tiles {
                let pixels = layout.pixels_of(cell);
                canvas.rect(pixels.x, pixels.y, pixels.w, pixels.h, tile.colour(theme));
                if has_cross(cell, tile) {
                    draw_cross(canvas, pixels, theme.on_accent);
                }
            }
        });
        for (cell, tile) in tiles {
            let is_covered =
                has_cross(cell, tile) || (tile == Tile::Reached && is_under_an_arrow(cell));
            if let Some((mark, ink)) = tile.mark(theme).filter(|_| !is_covered) {
                let at = layout.middle_of(cell);
                p.put(at.x, at.y, mark, ink);
            }
        }
    }

    /// The numbers along the sides, and a mark wherever the map goes on out of sight.
    fn draw_labels(&self, p: &mut Painter) {
        let (layout, theme) = (self.layout, p.theme);
        let label = |size: u8, focus: Option<u8>| {
            let ink = if focus == Some(size) {
                theme.on_accent.on(theme.accent)
            } else {
                theme.text.into()
            };
            ((size + self.first_label).to_string(), ink)
        };
        for across in layout.across.sizes() {
            let (number, ink) = label(across, self.focus.map(|focus| focus.across));
            let tile = layout.pixels_of(Cell::new(across, 0));
            p.put(
                tile.x + (tile.w - width(&number)) / 2,
                layout.labels.y,
                &number,
                ink,
            );
        }
        let tiles = layout.tiles;
        let elisions = [
            layout.across.has_more_before().then_some(tiles.x - 2),
            layout
                .across
                .fold()
                .map(|place| tiles.x + place * layout.pitch.w),
            layout.across.has_more_after().then_some(tiles.right()),
        ];
        for x in elisions.into_iter().flatten() {
            p.put(x, layout.labels.y, "…", theme.accent);
        }
        if layout.is_strip {
            return;
        }
        for down in layout.down.sizes() {
            let (number, ink) = label(down, self.focus.map(|focus| focus.down));
            let y = layout.middle_of(Cell::new(0, down)).y;
            p.put(tiles.x - 1 - width(&number), y, &number, ink);
        }
        if let Some(place) = layout.down.fold() {
            p.put(
                tiles.x - 2,
                tiles.y + place * layout.pitch.h,
                "…",
                theme.accent,
            );
        }
        if layout.down.has_more_before() {
            p.put(tiles.x - LABEL_COLUMNS, tiles.y, "↑", theme.accent);
        }
        if layout.down.has_more_after() {
            p.put(
                tiles.x - LABEL_COLUMNS,
                tiles.bottom() - 1,
                "↓",
                theme.accent,
            );
        }
    }
}

fn draw_cross(canvas: &mut Canvas, tile: Area, ink: Rgb) {
    let shortest = tile.w.min(tile.h);
    let side = shortest - 2 * (shortest / 5);
    let cross = tile.centred(side, side);
    for along in 0..side {
        canvas.dot(cross.x + along, cross.y + along, ink);
        canvas.dot(cross.right() - 1 - along, cross.y + along, ink);
    }
}
