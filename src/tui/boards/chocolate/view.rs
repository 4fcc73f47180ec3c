//! Lays the bars out at the largest size that fits, and draws the break.

use super::{ChocolateBoard, Scene};
use crate::games::chocolate::{Bar, Break, Cut};
use crate::games::{Game, Move};
use crate::tui::art::chocolate::{self, FACE_SIZE};
use crate::tui::keys::Action;
use crate::tui::motion::phase;
use crate::tui::paint::{Area, Painter, width};

/// Cells that a bar needs around it: for the gap of a break and its pointer, and for its label.
const MARGIN: (i32, i32) = (6, 3);

struct Grid {
    across: usize,
    down: usize,
    /// The side of a square, in pixels.
    size: i32,
}

impl Grid {
    fn fitting(bars: &[Bar], area: Area, largest: i32) -> Self {
        let columns = bars
            .iter()
            .map(|bar| i32::from(bar.columns))
            .max()
            .unwrap_or(1);
        let rows = bars
            .iter()
            .map(|bar| i32::from(bar.rows))
            .max()
            .unwrap_or(1);
        let grid = |across: usize| {
            let down = bars.len().div_ceil(across);
            let size = ((area.w / across as i32 - MARGIN.0) / columns)
                .min(2 * (area.h / down as i32 - MARGIN.1) / rows);
            // With an odd size, a break between rows may need one more row.
            let is_cramped =
                size % 2 == 1 && size > 1 && (rows * size + 4) / 2 + 2 > area.h / down as i32;
            Self {
                across,
                down,
                size: (size - i32::from(is_cramped)).min(largest),
            }
        };
        (1..=bars.len())
            .map(grid)
            .max_by_key(|grid| (grid.size, bars.len() - grid.down))
            .unwrap_or_else(|| grid(1))
    }
}

pub(super) fn draw(board: &ChocolateBoard, p: &mut Painter, mut area: Area, scene: &Scene) {
    if scene.is_bare {
        // A picture has no label, so the rows kept for one may lie outside.
        area = Area {
            y: area.y - 1,
            h: area.h + MARGIN.1,
            ..area
        };
    }
    let falling = board.last.filter(|_| scene.arrival < 1.0);
    let current = falling.map_or(board.game, |(_, before)| before).bars();
    let largest = if p.is_large() { 26 } else { 12 };
    // Squares keep their place as the bars shrink, until they could be much larger or a projector would be empty.
    let is_over = falling.is_none() && board.game.moves().next().is_none();
    let [at_start, now] =
        [&board.start.bars(), &current].map(|bars| Grid::fitting(bars, area, largest).size);
    let keeps_size = !is_over && !p.is_large() && at_start >= 3 && 2 * at_start > now;
    let extents = if keeps_size {
        board.start.bars()
    } else {
        current.clone()
    };
    let mut grid = Grid::fitting(&extents, area, largest);
    let mut page = 0..current.len();
    if grid.size < 1 && current.len() > 1 {
        let focus = falling
            .map(|(played, _)| played)
            .or(board.cursor)
            .map_or(0, |chosen| chosen.bar);
        if !scene.is_bare {
            draw_tabs(board, p, area.cut_top(1), focus, scene);
        }
        page = focus..focus + 1;
        grid = Grid::fitting(&extents[page.clone()], area, largest);
    }
    let size = if p.is_coarse && grid.size > 2 {
        grid.size & !1
    } else {
        grid.size.max(1)
    };
    let (slot_w, slot_h) = (area.w / grid.across as i32, area.h / grid.down as i32);
    for (place, index) in page.enumerate() {
        let slot = Area::new(
            area.x + (place % grid.across) as i32 * slot_w,
            area.y + (place / grid.across) as i32 * slot_h,
            slot_w,
            slot_h,
        );
        let extent = extents[index];
        let cells = (
            i32::from(extent.columns) * size,
            (i32::from(extent.rows) * size + 1) / 2,
        );
        let frame = slot.centred(cells.0 + MARGIN.0, cells.1 + MARGIN.1 + size % 2);
        let origin = (frame.x + 2, frame.y + i32::from(frame.h >= cells.1 + 2));
        let view = BarView {
            board,
            scene,
            index,
            bar: current[index],
            origin,
            size,
            slot,
        };
        view.draw(
            p,
            area,
            falling
                .map(|(played, _)| played)
                .filter(|played| played.bar == index),
        );
    }
}

/// When the bars do not all fit, one is drawn and these name them all.
fn draw_tabs(board: &ChocolateBoard, p: &mut Painter, row: Area, focus: usize, scene: &Scene) {
    let bars = board.game.bars();
    let mut row = row.centred(9 * bars.len() as i32, 1);
    let pitch = row.w / bars.len() as i32;
    for (index, bar) in bars.iter().enumerate() {
        let tab = row.cut_left(pitch);
        let (pointer, ink) = if index == focus {
            ("▶", p.theme.accent.bold())
        } else {
            (" ", p.theme.muted.into())
        };
        p.left(tab, &format!("{pointer}{}×{}", bar.columns, bar.rows), ink);
        if let Some(first) = board
            .entering(index, 1, Cut::Columns)
            .filter(|_| scene.is_interactive)
        {
            p.hotspot(tab, None, Some(Action::Aim(Move::Chocolate(first))));
        }
    }
}

struct BarView<'a> {
    board: &'a ChocolateBoard,
    scene: &'a Scene,
    index: usize,
    bar: Bar,
    /// The cell of the green square's corner.
    origin: (i32, i32),
    size: i32,
    slot: Area,
}

impl BarView<'_> {
    /// The columns and rows that a break leaves.
    fn kept(&self, chosen: Option<Break>) -> (i32, i32) {
        let eaten = |cut| {
            chosen
                .filter(|chosen| chosen.cut == cut)
                .map_or(0, |chosen| chosen.count as i32)
        };
        (
            i32::from(self.bar.columns) - eaten(Cut::Columns),
            i32::from(self.bar.rows) - eaten(Cut::Rows),
        )
    }

    fn draw(&self, p: &mut Painter, area: Area, falling: Option<Break>) {
        let (theme, size, (x, y)) = (p.theme, self.size, self.origin);
        let preview = self.board.cursor.filter(|chosen| {
            self.scene.has_preview && chosen.bar == self.index && self.scene.arrival >= 1.0
        });
        let broken = falling.or(preview);
        let kept = self.kept(broken);
        let fall = falling.map_or(0.0, |_| phase(self.scene.arrival, 0.2, 1.0));
        // The line of a break between rows needs a whole cell, which may begin half a cell lower.
        let gap = match broken.map(|chosen| chosen.cut) {
            Some(Cut::Rows) => (0, 2 + kept.1 * size % 2),
            _ => (3, 0),
        };
        p.pixels(
            if falling.is_some() { area } else { self.slot },
            theme.background,
            |canvas| {
                for (column, row) in (0..self.bar.rows.into())
                    .flat_map(|row| (0..self.bar.columns.into()).map(move |column| (column, row)))
                {
                    let mut at = (x + column * size, 2 * y + row * size);
                    let mut colours = if (column, row) == (0, 0) {
                        theme.green
                    } else {
                        theme.chocolate
                    };
                    if column >= kept.0 || row >= kept.1 {
                        // The far squares fall faster, so that the piece tips over and comes apart.
                        let lever = (column - if gap.0 > 0 { kept.0 } else { 0 }) as f32
                            / f32::from(self.bar.columns);
                        at.0 += gap.0 + (fall * (0.4 + lever) * size as f32 * 1.5) as i32;
                        at.1 += gap.1 + (fall * fall * (1.0 + lever) * 2.0 * area.h as f32) as i32;
                        colours = if falling.is_some() {
                            colours
                        } else {
                            theme.falling
                        };
                    }
                    chocolate::square(canvas, at, size, colours, (column + row) % 2 == 1);
                }
                if size >= FACE_SIZE {
                    chocolate::face(canvas, (x, 2 * y), size, theme.pip);
                }
                for crumb in (0..14).filter(|_| falling.is_some()) {
                    let (along, speed) = (crumb * 37 % 100, (crumb * 53 % 100) as f32 / 100.0);
                    let from = if gap.0 > 0 {
                        (kept.0 * size + 1, along * kept.1 * size / 100)
                    } else {
                        (along * kept.0 * size / 100, kept.1 * size)
                    };
                    let (across, down) = (
                        (speed - 0.4) * 14.0 * self.scene.arrival,
                        self.scene.arrival.powi(2) * (2.0 + speed) * area.h as f32,
                    );
                    canvas.dot(
                        x + from.0 + across as i32,
                        2 * y + from.1 + down as i32,
                        theme.chocolate.light,
                    );
                }
            },
        );
        match size {
            FACE_SIZE.. => {}
            4.. => mark_green(p, (x + (size - 2) / 2, y + (size - 1) / 4), "><"),
            _ => mark_green(p, (x, y), "x"),
        }
        if !self.scene.is_bare && falling.is_none() {
            self.draw_labels(p, preview);
        }
        if self.scene.is_interactive {
            self.add_targets(p);
        }
    }

    fn draw_labels(&self, p: &mut Painter, preview: Option<Break>) {
        let (theme, size, (x, y)) = (p.theme, self.size, self.origin);
        let (w, h) = (
            i32::from(self.bar.columns) * size,
            (i32::from(self.bar.rows) * size + 1) / 2,
        );
        let kept = self.kept(preview);
        let number = if self.board.game.bars().len() > 1 {
            format!("[{}] ", self.index + 1)
        } else {
            String::new()
        };
        let mut label = format!("{number}{} × {}", self.bar.columns, self.bar.rows);
        if let Some(chosen) = preview {
            if chosen.cut == Cut::Columns {
                let line = x + kept.0 * size + 1;
                p.put(line, y - 1, "▼", theme.accent);
                p.upright(Area::new(line, y, 1, h), "┊", theme.accent);
            } else {
                p.put(
                    x - 2,
                    y + (kept.1 * size + 1) / 2,
                    &format!("▶{}", "┈".repeat(w as usize + 2)),
                    theme.accent,
                );
            }
            let long = p
                .text
                .break_preview(p.text.piece(chosen.cut, chosen.count), kept.0, kept.1);
            label = if width(&long) + 3 <= self.slot.w {
                format!("{number}{long}")
            } else {
                format!("→ {} × {}", kept.0, kept.1)
            };
        }
        let label_x = (x + (w - width(&label)) / 2)
            .min(self.slot.right() - width(&label))
            .max(self.slot.x);
        let label_y =
            (y + (i32::from(self.bar.rows) * size + 3 + size % 2) / 2).min(self.slot.bottom() - 1);
        p.fill(
            Area::new(label_x, label_y, width(&label), 1),
            theme.background,
        );
        let ink = if preview.is_some() {
            theme.accent.bold()
        } else {
            theme.muted.into()
        };
        p.put(label_x, label_y, &label, ink);
    }

    /// Pointing at a square breaks it off, along whichever line eats the smaller share of the bar.
    fn add_targets(&self, p: &mut Painter) {
        let (columns, rows) = (i32::from(self.bar.columns), i32::from(self.bar.rows));
        for (column, row) in (0..rows)
            .rev()
            .flat_map(|row| (0..columns).map(move |column| (column, row)))
            .filter(|&at| at != (0, 0))
        {
            let (cut, count) = if column * rows >= row * columns {
                (Cut::Columns, columns - column)
            } else {
                (Cut::Rows, rows - row)
            };
            let square = Area::new(
                self.origin.0 + column * self.size,
                self.origin.1 + row * self.size / 2,
                self.size,
                (self.size + 1) / 2,
            );
            p.target(
                square,
                Action::Aim(Move::Chocolate(Break {
                    bar: self.index,
                    cut,
                    count: count as u32,
                })),
            );
        }
    }
}

fn mark_green(p: &mut Painter, (x, y): (i32, i32), mark: &str) {
    p.put(x, y, mark, p.theme.pip.on(p.theme.green.face));
}
