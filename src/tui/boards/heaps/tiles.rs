//! The picture of the map: a tile for each position, and an arrow for each winning move.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Flex, Layout, Position, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::{StatefulWidget, Widget};

use crate::games::heaps::map::{Cell, Map};
use crate::tui::art::Canvas;
use crate::tui::keys::Action;
use crate::tui::look::Look;
use crate::tui::targets::{Targets, Tiling};
use crate::tui::theme::{Rgb, Theme};
use crate::tui::widgets::{Label, span};

/// With narrower tiles, only every fifth column has its number.
const COLUMNS_FOR_A_NUMBER: u16 = 3;
/// Left of the tiles, for their labels and the frame of the first one.
const LABEL_COLUMNS: u16 = 4;
/// Right of them, for that frame and for the mark that says that there is more.
const EDGE_COLUMNS: u16 = 2;
/// From this pitch, in rows, crosses and arrows are drawn instead of written.
const ROWS_FOR_PIXELS: u16 = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tile {
    Empty,
    Won,
    /// Won, and in focus or one move from it.
    Reached,
    Lost,
}

impl Tile {
    fn colour(self, theme: &Theme) -> Rgb {
        let tint = |colour, share| theme.background.mix(colour, share);
        match (self, theme.mixes) {
            (Self::Lost, _) => theme.bad,
            (Self::Empty, true) => tint(theme.border, 0.25),
            (Self::Empty, false) => theme.background,
            (Self::Won, true) => tint(theme.good, 0.15),
            (Self::Reached, true) => tint(theme.good, 0.33),
            // With few colours, only the lost tiles are bright, so that their pattern stands out.
            (Self::Won | Self::Reached, false) => theme.discarded,
        }
    }

    fn mark(self, theme: &Theme) -> Option<Span<'static>> {
        let (mark, ink) = match self {
            Self::Empty => ("·", theme.muted),
            Self::Won => return None,
            Self::Reached => ("✓", theme.text),
            Self::Lost => ("✗", theme.on_accent),
        };
        let paper = match self {
            // Without colour, any paper would make it as bright as a lost tile.
            Self::Reached if theme.is_monochrome() => theme.background,
            _ => self.colour(theme),
        };
        Some(Span::styled(mark, ink.style().bg(paper.into()).bold()))
    }
}

pub(super) struct Tiles<'a> {
    pub map: &'a Map,
    pub last: Cell,
    /// Whether the cells after the one in focus are still empty.
    pub is_filling: bool,
    /// The position on the board.
    pub focus: Option<Cell>,
    /// The number written for an empty heap.
    pub first_label: u8,
    pub title: &'a str,
    pub look: Look<'a>,
}

/// The cells in sight, and where they lie.
struct Grid {
    area: Rect,
    pitch: Size,
    across: Range<u8>,
    down: Range<u8>,
}

impl Grid {
    /// With the largest tiles that show every cell, or else as many as fit around `focus`.
    fn fitting(room: Size, last: Cell, focus: Cell) -> Self {
        let widest = (room.width / (u16::from(last.across) + 1)).max(1);
        let rows = room.height / (u16::from(last.down) + 1);
        let rows = rows.clamp(1, widest.div_ceil(2));
        let pitch = Size::new(widest.min(2 * rows + 2), rows);
        // Moves lead towards 0, so it scrolls no further than to show the focus and one more.
        let in_sight = |focus: u8, last: u8, places: u16| {
            let places = places.clamp(1, u16::from(last) + 1) as u8;
            let end = (focus + places.min(2)).clamp(places, last + 1);
            end - places..end
        };
        let across = in_sight(focus.across, last.across, room.width / pitch.width);
        let down = in_sight(focus.down, last.down, room.height / pitch.height);
        let (width, height) = (across.len() as u16, down.len() as u16);
        Self {
            area: Rect::new(0, 0, width * pitch.width, height * pitch.height),
            pitch,
            across,
            down,
        }
    }

    fn cells(&self) -> impl Iterator<Item = Cell> {
        let row = |down| self.across.clone().map(move |at| Cell::new(at, down));
        self.down.clone().flat_map(row)
    }

    /// Without any gap on its right. A cell that has scrolled out of sight is at the edge.
    fn tile(&self, cell: Cell) -> Rect {
        let Size { width, height } = self.pitch;
        let x = u16::from(cell.across.saturating_sub(self.across.start)) * width;
        let y = u16::from(cell.down.saturating_sub(self.down.start)) * height;
        Rect::new(self.area.x + x, self.area.y + y, width.max(2) - 1, height)
    }

    fn middle(&self, cell: Cell) -> Position {
        let tile = self.tile(cell);
        Position::new(tile.x + (tile.width - 1) / 2, tile.y + tile.height / 2)
    }
}

impl Tiles<'_> {
    fn is_drawn(&self, grid: &Grid) -> bool {
        self.look.has_pixels && grid.pitch.height >= ROWS_FOR_PIXELS
    }

    fn render_tiles(&self, area: Rect, buf: &mut Buffer, grid: &Grid) {
        let theme = self.look.theme;
        // Above each tile.
        let gap = i32::from(grid.pitch.height > 1) * if self.look.has_pixels { 1 } else { 2 };
        let mut reach = Vec::from_iter(self.focus);
        if let Some(focus) = self.focus {
            reach.extend(self.map.reach(focus));
            let mut canvas = Canvas::new(area, buf, theme);
            let ((x, y), (width, height)) = canvas.pixels_of(grid.tile(focus));
            canvas.rect((x - 1, y), (width + 2, height + gap), theme.accent);
        }
        let is_in_line = |cell: Cell| {
            self.focus
                .is_some_and(|it| it.across == cell.across || it.down == cell.down)
        };
        let newest = self.focus.map(Cell::filling_rank);
        for cell in grid.cells() {
            let tile = match self.map.loses(cell) {
                _ if self.is_filling && Some(cell.filling_rank()) > newest => Tile::Empty,
                true => Tile::Lost,
                // With no gap for a frame, its colour takes the tile.
                false if grid.pitch.width == 1 && self.focus == Some(cell) => continue,
                false if is_in_line(cell) && reach.contains(&cell) => Tile::Reached,
                false => Tile::Won,
            };
            let mut canvas = Canvas::new(area, buf, theme);
            let ((x, y), (width, height)) = canvas.pixels_of(grid.tile(cell));
            canvas.rect((x, y + gap), (width, height - gap), tile.colour(theme));
            if tile == Tile::Lost && self.is_drawn(grid) {
                let side = width.min(height - gap) * 2 / 3;
                let side = side + (width - side) % 2;
                let (x, y) = (x + (width - side) / 2, y + gap + (height - gap - side) / 2);
                for along in 0..side {
                    canvas.dot((x + along, y + along), theme.on_accent);
                    canvas.dot((x + side - 1 - along, y + along), theme.on_accent);
                }
            } else if let Some(mark) = tile.mark(theme)
                && area.contains(grid.middle(cell))
                && let Some(middle) = buf.cell_mut(grid.middle(cell))
            {
                middle.set_symbol(&mark.content).set_style(mark.style);
            }
        }
    }

    /// From the middle of one tile to the edge of another, which is left of it or above it.
    fn render_arrow(&self, area: Rect, buf: &mut Buffer, grid: &Grid, [from, to]: [Cell; 2]) {
        let (theme, tail, target) = (self.look.theme, grid.middle(from), grid.tile(to));
        let is_level = from.down == to.down;
        let tip = match is_level {
            true if grid.across.contains(&to.across) => Position::new(target.right(), tail.y),
            true => Position::new(target.x, tail.y),
            false if grid.down.contains(&to.down) => Position::new(tail.x, target.bottom()),
            false => Position::new(tail.x, target.y),
        };
        let shaft = one_cell(tip).union(one_cell(tail)).intersection(area);
        if self.is_drawn(grid) {
            let mut canvas = Canvas::new(area, buf, theme);
            let ((x, y), (width, height)) = canvas.pixels_of(shaft);
            let head = i32::from(grid.pitch.height) / 2 + 1;
            for along in 0..if is_level { width } else { height } {
                let spread = if along < head { along } else { 0 };
                match is_level {
                    true => canvas.rect((x + along, y - spread), (1, 2 * spread + 1), theme.text),
                    false => canvas.rect((x - spread, y + along), (2 * spread + 1, 1), theme.text),
                }
            }
            return;
        }
        let [head, line] = if is_level {
            ["◀", "━"]
        } else {
            ["▲", "┃"]
        };
        let mut style = theme.text.style().bold();
        style.bg = theme.is_monochrome().then(|| theme.background.into());
        for at in shaft.positions() {
            let symbol = if at == tip { head } else { line };
            span(symbol, style).render(one_cell(at), buf);
        }
    }

    /// The numbers along the sides. `…` stands for the last one wherever the map goes on.
    fn render_labels(&self, area: Rect, buf: &mut Buffer, grid: &Grid) {
        let theme = self.look.theme;
        let mut write = |size: u8, is_in_focus, is_cut: bool, place: Rect, alignment| {
            let (number, style) = ((size + self.first_label).to_string(), theme.text.style());
            let line = Line::from(match (is_in_focus, is_cut) {
                (true, _) => span(&number, theme.on_accent.style().bg(theme.accent.into())),
                (false, true) => span("…", style),
                (false, false) => span(&number, style),
            });
            (line.alignment(alignment)).render(place.intersection(area), buf);
        };
        let is_cut = |size: u8, in_sight: &Range<u8>, last: u8| {
            (size == in_sight.start && size > 0) || (size + 1 == in_sight.end && size < last)
        };
        for size in grid.across.clone() {
            let tile = grid.tile(Cell::new(size, 0));
            let place = Rect::new(tile.x, tile.y.saturating_sub(1), tile.width.max(2), 1);
            let is_in_focus = self.focus.is_some_and(|focus| focus.across == size);
            let is_cut = is_cut(size, &grid.across, self.last.across);
            let is_clear = self.focus.is_none_or(|it| it.across.abs_diff(size) > 2);
            let is_fifth = (size + self.first_label).is_multiple_of(5) && is_clear;
            if grid.pitch.width >= COLUMNS_FOR_A_NUMBER || is_in_focus || is_cut || is_fifth {
                write(size, is_in_focus, is_cut, place, Alignment::Center);
            }
        }
        for size in grid.down.clone().filter(|_| !self.map.is_strip()) {
            let y = grid.middle(Cell::new(0, size)).y;
            let place = Rect::new(grid.area.x.saturating_sub(LABEL_COLUMNS), y, 2, 1);
            let is_in_focus = self.focus.is_some_and(|focus| focus.down == size);
            let is_cut = is_cut(size, &grid.down, self.last.down);
            write(size, is_in_focus, is_cut, place, Alignment::Right);
        }
    }

    fn key(&self) -> Line<'static> {
        let Look { text, theme, .. } = self.look;
        let entries = [
            (Tile::Lost, text.map_key_loses()),
            (Tile::Reached, text.map_key_wins()),
        ];
        let spans = entries.into_iter().filter_map(|(tile, words)| {
            let mark = tile.mark(theme)?;
            let sample = span(&format!(" {} ", mark.content), mark.style);
            Some([sample, span(&format!(" {words}   "), theme.muted.style())])
        });
        Line::from_iter(spans.flatten()).centered()
    }
}

impl StatefulWidget for Tiles<'_> {
    type State = Targets;

    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut Targets) {
        let title_rows = Label::rows(self.title, area.width);
        let room = Size::new(
            area.width.saturating_sub(LABEL_COLUMNS + EDGE_COLUMNS),
            area.height.saturating_sub(title_rows + 3),
        );
        let mut grid = Grid::fitting(room, self.last, self.focus.unwrap_or(Cell::FIRST));
        let rows = Layout::vertical([title_rows, 1, grid.area.height, 1, 1]);
        let [title, _, tiles, _, key] = area.layout(&rows.flex(Flex::Center));
        let columns = Layout::horizontal([LABEL_COLUMNS, grid.area.width, EDGE_COLUMNS]);
        [_, grid.area, _] = tiles.layout(&columns.flex(Flex::Center));

        Label::new(self.title, self.look.theme.muted.style()).render(title, buf);
        self.render_labels(area, buf, &grid);
        self.render_tiles(area, buf, &grid);
        if let Some(focus) = self.focus {
            for target in self.map.targets(focus) {
                self.render_arrow(area, buf, &grid, [focus, target]);
            }
        }
        self.key().render(key, buf);
        let tiles = grid.area.intersection(area);
        if self.is_filling {
            targets.add(tiles, None, Some(Action::Fill));
        } else {
            let first = (grid.across.start, grid.down.start);
            targets.tiling = Some(Tiling {
                area: tiles,
                pitch: grid.pitch,
                first,
            });
        }
    }
}

fn one_cell(at: Position) -> Rect {
    Rect::new(at.x, at.y, 1, 1)
}
