//! Each row stands on its shelf, and the matches that the move takes are alight.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Alignment, Flex, Layout, Position, Rect};
use ratatui::widgets::{StatefulWidget, Widget};
use tachyonfx::Interpolation;

use super::MatchesBoard;
use super::matchstick::MATCH;
use crate::games::Move;
use crate::games::matches::Take;
use crate::tui::art::{Canvas, Headline};
use crate::tui::boards::BoardView;
use crate::tui::boards::heaps::Proved;
use crate::tui::boards::heaps::lens::{Fate, PacketsView};
use crate::tui::keys::Action;
use crate::tui::targets::Targets;
use crate::tui::widgets::{Label, POINTER};

/// On each side of the shelves, for `▶ 50` and `−50`.
pub(super) const LABEL_COLUMNS: u16 = 5;
/// Longer rows cannot be counted at a glance, and bear their count.
const LONGEST_UNCOUNTED: u8 = 7;
/// The pixels that a row needs for its matches to be painted.
const LOWEST_PAINTED_ROW: i32 = 5;

/// A row as the move that is shown leaves it.
#[derive(Clone, Copy)]
struct MatchRow {
    row: usize,
    kept: u32,
    taken: u32,
}

/// Where the matches stand. It depends on the start alone, so nothing moves as they go.
struct Shelves<'a> {
    start: &'a [u8],
    area: Rect,
    longest: i32,
    /// Columns for the longest row.
    span: i32,
    /// Pixels from one shelf to the next.
    rise: i32,
    is_typed: bool,
}

impl<'a> Shelves<'a> {
    fn fit(start: &'a [u8], area: Rect, can_paint: bool) -> Self {
        let longest = i32::from(start.iter().copied().fold(1, u8::max));
        let (width, rows) = (i32::from(area.width), start.len() as i32);
        let rise = 2 * i32::from(area.height) / rows;
        let is_typed = !can_paint || rise < LOWEST_PAINTED_ROW;
        let pitch = (width / longest).clamp(1, (rise * 4 / 5).clamp(2, 14));
        // Thin matches are not made endlessly tall, and characters come in whole rows.
        let rise = rise.min(8 * pitch);
        Self {
            start,
            area,
            longest,
            span: (pitch * longest).min(width),
            rise: if is_typed {
                (rise - rise % 2).max(2)
            } else {
                rise
            },
            is_typed,
        }
    }

    fn pitch(&self) -> i32 {
        (self.span / self.longest).max(1)
    }

    /// The top left pixel, in the buffer, of the slot at `place`. Too many for the width overlap.
    fn slot(&self, row: usize, place: u32) -> (i32, i32) {
        // Equal rows must look equal, so only a pyramid has each of its rows centred.
        let is_steady = |it: &[u8]| it[0] < it[1] && it[0] + it[2] == 2 * it[1];
        let is_pyramid = self.start.len() >= 3 && self.start.windows(3).all(is_steady);
        let centred = if is_pyramid {
            self.start[row].into()
        } else {
            self.longest
        };
        let indent = (i32::from(self.area.width) - self.span * centred / self.longest) / 2;
        let spare_rows =
            i32::from(self.area.height) - (self.rise * self.start.len() as i32 + 1) / 2;
        (
            i32::from(self.area.x) + indent + place as i32 * self.span / self.longest,
            2 * (i32::from(self.area.y) + spare_rows.max(0) / 2) + row as i32 * self.rise,
        )
    }

    /// The cells of the slots from `first` up to `end`.
    fn cells(&self, row: usize, first: u32, end: u32) -> Rect {
        let ((x, y), (right, _)) = (self.slot(row, first), self.slot(row, end));
        let [x, y, width, height] = [x, y / 2, (right - x).max(1), (y + self.rise) / 2 - y / 2];
        Rect::new(x as u16, y as u16, width as u16, height as u16).intersection(self.area)
    }
}

impl StatefulWidget for BoardView<'_, MatchesBoard> {
    type State = Targets;

    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut Targets) {
        let Self { board, scene, look } = self;
        let (game, chosen) = board.subject(scene);
        let packets = PacketsView {
            heaps: game.heaps,
            chosen: chosen.map(Take::removal),
            names: &[],
            piece: Some(MATCH),
            move_of: MatchesBoard::move_of,
            scene,
            look,
        };
        if scene.lens.is_some() && packets.fits(area) {
            return packets.render(area, buf, targets);
        }

        let start = board.start.rows();
        let has_labels = !scene.is_picture;
        let is_lone = start.len() == 1;
        let count_rows = if is_lone && has_labels {
            area.height / 4
        } else {
            0
        };
        let side = if has_labels && !is_lone {
            LABEL_COLUMNS
        } else {
            0
        };
        let [count, rows] = area.layout(&Layout::vertical([Length(count_rows), Fill(1)]));
        let between = Layout::horizontal([area.width.saturating_sub(2 * side)]).flex(Flex::Center);
        let [rows] = rows.layout(&between);
        let can_paint = look.has_pixels && !look.theme.is_monochrome();
        let shelves = Shelves::fit(start, rows, can_paint);

        let taken_from = |row| {
            chosen
                .filter(|take| take.row == row)
                .map_or(0, |take| take.count)
        };
        let sizes = game.rows().iter().map(|&size| u32::from(size)).enumerate();
        let rows = sizes.map(|(row, size)| {
            let (kept, taken) = (size - taken_from(row), taken_from(row));
            MatchRow { row, kept, taken }
        });
        for row in rows.clone() {
            if shelves.is_typed {
                self.type_row(&shelves, row, buf);
            } else {
                self.paint_row(&shelves, row, buf);
            }
        }
        // Flames lie over the row above, and words over their glow.
        for it in rows.clone().filter(|it| it.taken > 0) {
            if !shelves.is_typed {
                self.paint_taken(&shelves, it, area, buf);
            }
            let first = shelves.cells(it.row, it.kept, it.kept + 1);
            targets.cursor = Some(Position::new(first.x + first.width / 2, first.y));
        }
        for row in rows.filter(|_| has_labels && board.cursor.is_some()) {
            if is_lone {
                self.count_row(row, count, buf);
            } else {
                self.label_row(&shelves, row, buf);
            }
            if scene.is_interactive {
                self.add_targets(&shelves, row, targets);
            }
        }
    }
}

impl BoardView<'_, MatchesBoard> {
    /// The pixels of a shelf, and those left clear above its matches.
    fn shelf_and_headroom(shelves: &Shelves) -> (i32, i32) {
        (1 + i32::from(shelves.rise >= 14), 1 + shelves.rise / 12)
    }

    fn paint_row(
        &self,
        shelves: &Shelves,
        MatchRow { row, kept, taken }: MatchRow,
        buf: &mut Buffer,
    ) {
        let theme = self.look.theme;
        let mut canvas = Canvas::new(shelves.area, buf, theme);
        let ((left, above), _) = canvas.pixels_of(Rect::ZERO);
        let (shelf, headroom) = Self::shelf_and_headroom(shelves);
        let ((x, y), (end, _)) = (
            shelves.slot(row, 0),
            shelves.slot(row, shelves.start[row].into()),
        );
        let (x, y, end) = (left + x, above + y, left + end);
        let (top, wood) = (y + shelves.rise - shelf, theme.chocolate);
        let edge = if taken > 0 { theme.accent } else { wood.face };
        canvas.rect((x, top), (end - x, shelf), wood.shade);
        canvas.rect((x, top), (end - x, 1), edge);
        for place in 0..kept {
            let corner = (left + shelves.slot(row, place).0, y + headroom);
            let size = (shelves.pitch(), top - corner.1);
            (MATCH.paint)(&mut canvas, theme, corner, size, Fate::Kept);
        }
    }

    /// Once played, they fly to whoever took them and burn away. The last ones stay alight.
    fn paint_taken(&self, shelves: &Shelves, it: MatchRow, area: Rect, buf: &mut Buffer) {
        let Self { board, scene, look } = *self;
        let is_leaving = scene.is_moving() && board.game.heaps.total() > 0;
        let (fate, flown) = match is_leaving {
            true => (
                Fate::Leaving(scene.arrival),
                Interpolation::QuadInOut.alpha(scene.arrival),
            ),
            false => (Fate::Chosen, 0.0),
        };
        let (shelf, headroom) = Self::shelf_and_headroom(shelves);
        let size = (shelves.pitch(), shelves.rise - shelf - headroom);
        let mut canvas = Canvas::new(area, buf, look.theme);
        let ((left, top), (width, height)) = (canvas.pixels_of(Rect::ZERO).0, canvas.size());
        let went_left = board.game.heaps.mover.other() == scene.left;
        let seat = (
            if went_left { 0 } else { width - size.0 },
            height / 2 - size.1,
        );
        let towards = |from: i32, to: i32| from + ((to - from) as f32 * flown) as i32;
        for place in it.kept..it.kept + it.taken {
            let (x, y) = shelves.slot(it.row, place);
            let corner = (
                towards(left + x, seat.0),
                towards(top + y + headroom, seat.1),
            );
            (MATCH.paint)(&mut canvas, look.theme, corner, size, fate);
        }
    }

    fn type_row(
        &self,
        shelves: &Shelves,
        MatchRow { row, kept, taken }: MatchRow,
        buf: &mut Buffer,
    ) {
        let theme = self.look.theme;
        let mut shelf = shelves.cells(row, 0, shelves.start[row].into());
        let has_shelf = shelf.height > 2;
        if has_shelf {
            (shelf.y, shelf.height) = (shelf.bottom() - 1, 1);
            let colour = if taken > 0 {
                theme.accent
            } else {
                theme.border
            };
            Label::new(&"─".repeat(shelf.width.into()), colour.style()).render(shelf, buf);
        }
        for place in 0..kept + taken {
            let mut slot = shelves.cells(row, place, place + 1);
            slot.height = slot.height.saturating_sub(has_shelf.into());
            let (head, colour) = match (place >= kept, slot.height) {
                (true, _) if slot.width >= 3 => ("(*)", theme.accent),
                (true, _) => ("*", theme.accent),
                (false, 1) => (MATCH.symbol, theme.text),
                (false, _) => ("●", theme.bad),
            };
            for line in slot.rows() {
                let (symbol, colour) = if line.y == slot.y {
                    (head, colour)
                } else {
                    ("┃", theme.text)
                };
                let width = line.width.min(line.width.saturating_sub(1) | 1);
                Label::new(symbol, colour.style().bold()).render(Rect { width, ..line }, buf);
            }
        }
    }

    /// A lone row bears its count, in large type if there is room.
    fn count_row(&self, MatchRow { kept, taken, .. }: MatchRow, area: Rect, buf: &mut Buffer) {
        let (look, kept) = (self.look, kept.to_string());
        let [words, count] = area.layout(&Layout::vertical([Length(1), Fill(1)]));
        let (texts, will_remain) = ([&*kept], look.text.matches_will_remain());
        let headline = Headline::new(&texts, look).scales(1..=3);
        let sentence = match (taken, headline.is_large_in(count)) {
            (0, true) => String::new(),
            (0, false) => kept.clone(),
            (_, true) => will_remain.to_string(),
            (_, false) => format!("{will_remain} {kept}"),
        };
        Label::new(&sentence, look.theme.text.style().bold()).render(words, buf);
        if headline.is_large_in(count) {
            headline.render(count, buf);
        }
    }

    fn label_row(
        &self,
        shelves: &Shelves,
        MatchRow { row, kept, taken }: MatchRow,
        buf: &mut Buffer,
    ) {
        let theme = self.look.theme;
        let cells = shelves.cells(row, 0, shelves.start[row].into());
        if cells.is_empty() {
            return;
        }
        let beside = |x| Rect::new(x, cells.y + cells.height / 2, LABEL_COLUMNS - 1, 1);
        let (pointer, style) = match taken {
            0 => ("", theme.muted.style()),
            _ => (POINTER, theme.accent.style().bold()),
        };
        let name = match shelves.longest > LONGEST_UNCOUNTED.into() {
            true => format!("{pointer}{kept}"),
            false => pointer.trim_end().to_owned(),
        };
        Label::new(&name, style)
            .alignment(Alignment::Right)
            .render(beside(cells.x.saturating_sub(LABEL_COLUMNS)), buf);
        if taken > 0 {
            Label::new(&format!("−{taken}"), style)
                .alignment(Alignment::Left)
                .render(beside(cells.right() + 1), buf);
        }
    }

    /// Pointing at a match takes it and those to its right, or as many as the rule allows.
    fn add_targets(&self, shelves: &Shelves, it: MatchRow, targets: &mut Targets) {
        let (size, row) = (it.kept + it.taken, it.row);
        for place in 0..size {
            let count = (size - place).min(self.board.game.heaps.most(row));
            let aim = Action::Aim(Move::Matches(Take { row, count }));
            targets.add(
                shelves.cells(row, place, place + 1),
                Some(aim),
                Some(Action::Confirm),
            );
        }
    }
}
