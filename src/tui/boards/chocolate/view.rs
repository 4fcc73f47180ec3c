//! The bars on their tablecloth. Their size and their places come from the start of the game.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Offset, Position, Rect, Size};
use ratatui::widgets::{StatefulWidget, Widget};

use super::bar::{BarView, BrokenPiece, SIDE_FOR_GROOVE, Spot, kept};
use super::lens::{self, Tracing};
use super::{ChocolateBoard, spread};
use crate::games::Move;
use crate::games::chocolate::{Bar, Break, Chocolate, Cut};
use crate::tui::art::Canvas;
use crate::tui::boards::BoardView;
use crate::tui::keys::Action;
use crate::tui::targets::Targets;
use crate::tui::theme::hex;
use crate::tui::widgets::{Button, Label};

/// The columns between two bars.
const SPACING: u16 = 2;
/// For `#6 · 30 × 30`.
const LABEL_COLUMNS: u16 = 12;

pub(super) fn paint_tablecloth(canvas: &mut Canvas) {
    const CHECK: i32 = 6;
    canvas.fill(|x: i32, y: i32| {
        let stripes = x / CHECK % 2 + y / CHECK % 2;
        hex(0x5a2236).mix(hex(0x783850), stripes as f32 / 2.0)
    });
    canvas.vignette((hex(0x16141f), 0.8));
}

impl StatefulWidget for BoardView<'_, ChocolateBoard> {
    type State = Targets;

    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut Targets) {
        match &self.scene.lens {
            Some(_) if self.is_several() => self.render_with_packets(area, buf, targets),
            _ => self.render_bars(area, buf, 1, targets),
        }
    }
}

impl BoardView<'_, ChocolateBoard> {
    pub(super) fn is_several(&self) -> bool {
        self.board.start.len() > 1
    }

    /// The move under the cursor, if it is shown.
    pub(super) fn aimed(&self) -> Option<Break> {
        (self.board.cursor).filter(|_| self.scene.has_preview && !self.scene.is_moving())
    }

    /// The last move, while its piece is in the air.
    fn flying(&self) -> Option<Break> {
        self.board.last.filter(|_| self.scene.is_moving())
    }

    /// Bars whose squares would be smaller than `least_side` are shown one at a time, under tabs.
    pub(super) fn render_bars(
        &self,
        area: Rect,
        buf: &mut Buffer,
        least_side: u16,
        targets: &mut Targets,
    ) {
        let (board, side) = (self.board, self.side_in(area));
        let mut spots = Vec::new();
        if side >= least_side || !self.is_several() {
            let slots = self.slots(area, |bar| self.footprint(bar, side.max(1)));
            spots.extend(
                (0..)
                    .zip(slots)
                    .map(|(index, slot)| self.spot(index, slot, side)),
            );
        } else {
            let tab_rows = board.start.len().div_ceil(board.across) as u16;
            let [tabs, slot] = area.layout(&Layout::vertical([Length(tab_rows), Fill(1)]));
            let chosen = self.flying().or(board.cursor).or(board.last);
            let index = chosen.map_or(0, |chosen| chosen.bar);
            self.render_tabs(tabs, buf, index, targets);
            let side = self.side_of(&board.start[index..=index], slot);
            spots.push(Spot {
                label: Rect::ZERO,
                ..self.spot(index, slot, side)
            });
        }
        // A piece in the air passes over the other bars.
        spots.sort_by_key(|spot| self.flying().is_some_and(|last| last.bar == spot.index));
        for spot in spots {
            self.render_bar(area, buf, spot, targets);
        }
    }

    /// The side of a square, in pixels, at the scale of the positions that this one is among.
    pub(super) fn side_in(&self, area: Rect) -> u16 {
        let others = self.scene.compared_with.iter();
        let others = others.filter_map(|position| position.of::<Chocolate>());
        let sides = others.map(|other| self.side_of(&other.bars(), area));
        sides.fold(self.side_of(&self.board.start, area), u16::min)
    }

    /// The largest at which these bars fit; 0 if there is none.
    fn side_of(&self, bars: &[Bar], area: Rect) -> u16 {
        let fits = |&side: &u16| {
            let room = spread(bars, self.board.across, |bar| self.footprint(bar, side));
            let spacing = SPACING * (bars.len().min(self.board.across) as u16 - 1);
            // Without pixels, a square is made of whole cells.
            let is_drawable = self.look.has_pixels || side % 2 == 0 || side == 1;
            is_drawable && room.width + spacing <= area.width && room.height <= area.height
        };
        let largest = self.look.size.pick(12, 18, 28);
        (1..=largest).rfind(fits).unwrap_or(0)
    }

    /// One for each bar, as the arrows expect them. They share what they do not need.
    fn slots(&self, area: Rect, need: impl Fn(Bar) -> Size) -> Vec<Rect> {
        let (bars, across) = (&self.board.start, self.board.across);
        let whole = spread(bars, across, &need);
        let rows = bars.chunks(across);
        let spare_rows = area.height.saturating_sub(whole.height) / rows.len() as u16;
        let spare_columns = (area.width + SPACING).saturating_sub(whole.width) / across as u16;
        let heights = rows
            .clone()
            .map(|row| spread(row, across, &need).height + spare_rows);
        let lines = Layout::vertical(heights).flex(Flex::Center).split(area);
        let slots = rows.zip(&*lines).flat_map(|(row, &line)| {
            let widths = row
                .iter()
                .map(|&bar| need(bar).width + spare_columns.saturating_sub(SPACING));
            Layout::horizontal(widths)
                .spacing(SPACING)
                .flex(Flex::Center)
                .split(line)
                .to_vec()
        });
        slots.collect()
    }

    fn gap(&self, side: u16) -> u16 {
        match side.div_ceil(3).clamp(2, 5) {
            _ if self.scene.is_picture && !self.scene.has_preview => 0,
            gap if self.look.has_pixels => gap,
            gap => gap - gap % 2,
        }
    }

    /// The cells of a bar and of the gap of a break.
    fn broken(&self, bar: Bar, side: u16) -> Size {
        let [width, height] = [bar.columns, bar.rows].map(|n| u16::from(n) * side + self.gap(side));
        Size::new(width, height.div_ceil(2))
    }

    /// The same, with the least foil around it, and its label.
    fn footprint(&self, bar: Bar, side: u16) -> Size {
        let Size { width, height } = self.broken(bar, side);
        let (columns, rows) = match side {
            _ if self.scene.is_picture => return Size::new(width, height),
            _ if self.scene.lens.is_some() => (4, 2),
            // Squares this small need the room more than the foil does.
            SIDE_FOR_GROOVE..=4 => (0, 1),
            _ => (4, 3),
        };
        let label = if self.is_several() { LABEL_COLUMNS } else { 0 };
        Size::new((width + columns).max(label), height + rows)
    }

    fn spot(&self, index: usize, slot: Rect, side: u16) -> Spot {
        let side = side.max(1);
        let Size { width, height } = self.broken(self.board.start[index], side);
        let label_rows = u16::from(!self.scene.is_picture);
        let rim = (side / 3).max(2);
        let beside = rim.min(slot.width.saturating_sub(width) / 2);
        let spare_rows = slot.height.saturating_sub(height + label_rows);
        let above = (rim / 2).min(spare_rows.div_ceil(2));
        // The gap of a break stands in for the lower rim, if need be.
        let under = match self.scene.lens {
            Some(_) => 0,
            None => above.min(spare_rows - above),
        };
        let rows = Layout::vertical([above + height + under, label_rows]);
        let [foil, label] = slot.layout(&rows.flex(Flex::Center));
        let foil = foil.centered_horizontally(Length(width + 2 * beside));
        Spot {
            index,
            foil,
            origin: Position::new(foil.x + beside, foil.y + above),
            side,
            gap: self.gap(side),
            label,
        }
    }

    /// A bar as the move under the cursor leaves it.
    fn bar(&self, index: usize) -> Bar {
        let bar = self.board.game.bars()[index];
        let aimed = self.aimed().filter(|chosen| chosen.bar == index);
        aimed.map_or(bar, |chosen| kept(bar, chosen))
    }

    fn name(&self, index: usize) -> String {
        let Bar { columns, rows } = self.bar(index);
        let size = format!("{columns} × {rows}");
        let is_aimed = self.aimed().is_some_and(|chosen| chosen.bar == index);
        match (self.is_several(), is_aimed) {
            (true, true) => format!("#{} → {size}", index + 1),
            (true, false) => format!("#{} · {size}", index + 1),
            (false, true) => self.look.text.bar_will_remain(size).to_string(),
            (false, false) => size,
        }
    }

    fn render_tabs(&self, area: Rect, buf: &mut Buffer, open: usize, targets: &mut Targets) {
        let (look, across) = (self.look, self.board.across);
        let grid = Layout::horizontal(vec![LABEL_COLUMNS + 3; across])
            .flex(Flex::Center)
            .spacing(1);
        let tabs = area.rows().flat_map(|row| grid.split(row).to_vec());
        for (index, tab) in (0..self.board.start.len()).zip(tabs) {
            let label = &match tab.width >= LABEL_COLUMNS + 2 {
                true => self.name(index),
                false => format!("#{}", index + 1),
            };
            let is_selected = index == open;
            Button::new(label, is_selected, look).render(tab, buf);
            let first = self.board.smallest_break(index, Cut::Columns);
            if let Some(first) = first.filter(|_| self.scene.is_interactive) {
                targets.add(tab, None, Some(Action::Aim(Move::Chocolate(first))));
            }
        }
    }

    /// Where the last piece goes: to the face of its taker, which is beside the board.
    fn mouth(&self, area: Rect, window: Rect) -> Position {
        let x = match self.board.game.heaps.mover.other() == self.scene.left {
            true => area.x / 2,
            false => area.right().midpoint(window.right()),
        };
        Position::new(x, area.y + area.height / 2 + 2)
    }

    fn render_bar(&self, area: Rect, buf: &mut Buffer, spot: Spot, targets: &mut Targets) {
        let Self { scene, look, .. } = *self;
        let is_here = |chosen: &Break| chosen.bar == spot.index;
        let (bar, aimed) = (self.bar(spot.index), self.aimed().filter(is_here));
        let (mut piece, mut reach) = (aimed.map(BrokenPiece::Aimed), area);
        if let Some(last) = self.flying().filter(is_here) {
            piece = Some(BrokenPiece::Eaten(
                last,
                self.mouth(area, buf.area),
                scene.arrival,
            ));
            if scene.lens.is_none() && !scene.is_picture {
                (reach.x, reach.width) = (buf.area.x, buf.area.width);
            }
        }
        let lit_up_to = scene.lens.as_ref().map(|lens| match self.is_several() {
            true => u8::MAX,
            false => lens::lit_up_to(bar, lens),
        });
        let view = BarView {
            spot,
            bar,
            piece,
            lit_up_to,
            look,
        };
        view.render(reach, buf);
        if scene.lens.is_none() || self.is_several() {
            Label::new(&self.name(spot.index), look.theme.text.style()).render(spot.label, buf);
        }
        if let Some(lens) = &scene.lens {
            let view = self;
            Tracing {
                view,
                lens,
                spot,
                bar,
            }
            .render(area, buf);
        }
        if let Some(chosen) = aimed {
            let line = [bar.columns, bar.rows][chosen.cut as usize];
            targets.cursor = Some(spot.groove(chosen.cut, line)).filter(|&at| area.contains(at));
        }
        if scene.is_interactive {
            add_targets(spot, self.board.game.bars()[spot.index], area, targets);
        }
    }
}

/// Of the two breaks that just take a square, it stands for the one that eats the smaller share.
fn add_targets(spot: Spot, Bar { columns, rows }: Bar, area: Rect, targets: &mut Targets) {
    let squares = (0..rows).flat_map(|row| (0..columns).map(move |column| (column, row)));
    for (column, row) in squares.skip(1) {
        let is_further_across =
            u32::from(column) * u32::from(rows) >= u32::from(row) * u32::from(columns);
        let (cut, count) = match is_further_across {
            true => (Cut::Columns, columns - column),
            false => (Cut::Rows, rows - row),
        };
        let chosen = Break {
            bar: spot.index,
            cut,
            count: count.into(),
        };
        // It reaches as far as its square is lifted, wherever no later square lies.
        let square = spot.cells((column, row), (1, 1));
        let lifted = square.offset(Offset::new(spot.gap.into(), (spot.gap / 2).into()));
        let aim = Action::Aim(Move::Chocolate(chosen));
        targets.item(square.union(lifted).intersection(area), aim, false);
    }
}
