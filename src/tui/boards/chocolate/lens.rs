//! The lens. A lone bar shows the squares nested in its green corner. Several bars have their
//! grooves counted in packets, which pair up in a table beside them.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Direction::{Horizontal, Vertical};
use ratatui::layout::{Layout, Margin, Position, Rect};
use ratatui::style::Style;
use ratatui::widgets::{StatefulWidget, Widget};

use super::ChocolateBoard;
use super::bar::{SIDE_FOR_GROOVE, Spot, kept};
use crate::games::chocolate::{Bar, Break, Cut};
use crate::games::heaps::PacketPlace;
use crate::text::Tone;
use crate::text::games::chocolate::sides::{self, Side};
use crate::tui::art::Canvas;
use crate::tui::boards::heaps::Proved;
use crate::tui::boards::heaps::lens::{PacketsView, colour_of};
use crate::tui::boards::{BoardView, Lens};
use crate::tui::motion::phase;
use crate::tui::targets::Targets;
use crate::tui::theme::{Rgb, Theme};
use crate::tui::widgets::{Label, columns};

/// The share of the opening that the tracing takes.
const TRACED_BY: f32 = 0.8;
/// How much light the smaller squares have.
const INNER_LIGHT: f32 = 0.6;

/// Once the squares are traced, what sticks out of the largest is dimmed.
pub(super) fn lit_up_to(bar: Bar, lens: &Lens) -> u8 {
    match lens.opening >= TRACED_BY {
        true => bar.square_side(),
        false => u8::MAX,
    }
}

impl BoardView<'_, ChocolateBoard> {
    pub(super) fn render_with_packets(&self, area: Rect, buf: &mut Buffer, targets: &mut Targets) {
        let Self { board, scene, look } = *self;
        let name = |side: Side| {
            look.size.pick(
                side.grooves_in_brief(),
                side.grooves(look.text),
                side.grooves(look.text),
            )
        };
        let names = sides::of(&board.game).map(name);
        let names = Vec::from_iter(names.filter(|_| !scene.is_picture));
        let (heaps, chosen) = match board.last.filter(|_| scene.is_moving()) {
            Some(last) => (board.before.heaps, Some(last)),
            None => (board.game.heaps, self.aimed()),
        };
        let packets = PacketsView {
            heaps,
            chosen: chosen.map(Break::removal),
            names: &names,
            piece: None,
            move_of: ChocolateBoard::move_of,
            scene,
            look,
        };
        // The bars lie wherever they all show their grooves, or else on the left, one at a time.
        let split = |direction, bars, table| {
            let shares = [bars, table].map(Fill);
            area.layout::<2>(&Layout::new(direction, shares).spacing(1))
        };
        let splits = [
            split(Horizontal, 1, 1),
            split(Horizontal, 11, 9),
            split(Horizontal, 2, 3),
            split(Vertical, 1, 1),
        ];
        let least_side = SIDE_FOR_GROOVE + look.size.pick(0, 1, 1);
        let shows_grooves = |[bars, _]: &[Rect; 2]| self.side_in(*bars) >= least_side;
        let split = (splits.into_iter().filter(shows_grooves))
            .chain([splits[2]])
            .find(|&[_, table]| packets.fits(table));
        match split {
            _ if heaps.total() == 0 => self.render_bars(area, buf, 1, targets),
            Some([bars, table]) => {
                let [title, rest] = table.layout(&Layout::vertical([Length(1), Fill(1)]));
                let has_title = !scene.is_picture && packets.fits(rest);
                if has_title {
                    Label::new(&look.text.grooves_title(), look.theme.text.style())
                        .render(title, buf);
                }
                packets.render(if has_title { rest } else { table }, buf, targets);
                self.render_bars(bars, buf, least_side, targets);
            }
            None if packets.fits(area) => packets.render(area, buf, targets),
            None => self.render_bars(area, buf, 1, targets),
        }
    }
}

/// What the lens draws over a bar and around it.
pub(super) struct Tracing<'a> {
    pub view: &'a BoardView<'a, ChocolateBoard>,
    pub lens: &'a Lens,
    pub spot: Spot,
    /// As the move under the cursor leaves it.
    pub bar: Bar,
}

impl Widget for Tracing<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let BoardView { board, scene, .. } = *self.view;
        let is_traced = self.lens.opening >= TRACED_BY && !scene.is_picture;
        if self.view.is_several() {
            for cut in [Cut::Rows, Cut::Columns] {
                self.render_grooves(cut, area, buf);
            }
        } else {
            self.render_squares(area, buf);
            if is_traced {
                self.render_verdict(area, buf);
            }
        }
        if is_traced && self.lens.marks_best_moves && !scene.has_preview && !scene.is_moving() {
            let wins = board.game.winning_moves().into_iter();
            for win in wins.filter(|win| win.bar == self.spot.index) {
                self.render_win(win, area, buf);
            }
        }
    }
}

impl Tracing<'_> {
    fn theme(&self) -> &Theme {
        self.view.look.theme
    }

    fn on(&self, paper: Rgb) -> Style {
        self.theme().on_accent.style().bg(paper.into()).bold()
    }

    /// One after the other, each with its size in its far corner.
    fn render_squares(&self, area: Rect, buf: &mut Buffer) {
        let (theme, spot, largest) = (self.theme(), self.spot, self.bar.square_side());
        // White with few colours, since many terminals show their brown as a dark yellow.
        let light = match theme.mixes {
            true => theme.flame.face,
            false => theme.on_felt,
        };
        let traced = phase(self.lens.opening, 0.0, TRACED_BY) * f32::from(largest);
        let side = i32::from(spot.side);
        let thickness = 1 + i32::from(side >= 12);
        let is_drawn = |&size: &u8| size == largest || spot.side >= SIDE_FOR_GROOVE;
        for size in (2..=largest).filter(is_drawn) {
            let share = (traced - f32::from(size - 1)).clamp(0.0, 1.0);
            let colour = (light, if size == largest { 1.0 } else { INNER_LIGHT });
            let mut canvas = Canvas::new(area, buf, theme);
            let (x, y) = spot.slab(self.bar, &canvas).corner;
            let far = i32::from(size) * side - thickness;
            let length = (share * (far + thickness) as f32) as i32;
            canvas.rect((x + far, y), (thickness, length), colour);
            canvas.rect((x, y + far), (length, thickness), colour);

            let name = format!("{size}×{size}");
            let place = match columns(&format!("{largest}×{largest}")) < spot.side {
                true => spot.cells((size - 1, size - 1), (1, 1)),
                false if size == largest && size > 3 => spot.cells((0, 0), (size, size)),
                false => continue,
            };
            if share == 1.0 && !self.view.scene.is_picture {
                let style = theme.pip.style().bg(light.into()).bold();
                write_across(&[name], style, place.intersection(area), buf);
            }
        }
    }

    /// What sticks out of the square or, if that is for the player to find, a mark for the move.
    fn render_verdict(&self, area: Rect, buf: &mut Buffer) {
        let (text, theme) = (self.view.look.text, self.theme());
        let (Bar { columns, rows }, square) = (self.bar, self.bar.square_side());
        let overhang = self.bar.overhang();
        let (mark, tone) = match overhang {
            _ if self.view.aimed().is_none() => ("", Tone::Plain),
            Some(_) => ("✗ ", Tone::Bad),
            None => ("✓ ", Tone::Good),
        };
        if !self.lens.tells_the_secret {
            let size = format!("{mark}{columns} × {rows}");
            return Label::new(&size, theme.tone(tone)).render(self.spot.label, buf);
        }
        let Some((cut, count)) = overhang else { return };
        let place = match cut {
            Cut::Columns => self.spot.cells((square, 0), (columns - square, rows)),
            Cut::Rows => self.spot.cells((0, square), (columns, rows - square)),
        };
        let words = text.bar_lens_too_many(count);
        let names = [format!(" {words} "), format!("+{count}")];
        let style = theme.text.style().bg(theme.background.into()).bold();
        write_across(&names, style, place.intersection(area), buf);
    }

    /// The grooves that run one way, lit in the colours of their packets, whose sizes are on the rim.
    fn render_grooves(&self, cut: Cut, area: Rect, buf: &mut Buffer) {
        let (theme, spot) = (self.theme(), self.spot);
        let count = [self.bar.columns, self.bar.rows][cut as usize] - 1;
        let sizes = (0..u8::BITS).rev().map(|bit| 1 << bit);
        let mut first = 1;
        for size in sizes.filter(|size| count & size != 0 && spot.side >= SIDE_FOR_GROOVE) {
            let colour = colour_of(theme, PacketPlace::Column(size));
            let mut canvas = Canvas::new(area, buf, theme);
            let slab = spot.slab(self.bar, &canvas);
            // Only their starts, or they would bury the chocolate.
            let ((x, y), length) = (
                slab.corner,
                (self.lens.opening * (slab.side - 1) as f32) as i32,
            );
            for number in first..first + size {
                let along = i32::from(number) * slab.side - 1;
                let (corner, extent) = match cut {
                    Cut::Columns => ((x + along, y), (1, length)),
                    Cut::Rows => ((x, y + along), (length, 1)),
                };
                canvas.rect(corner, extent, colour);
            }
            let [from, to] = [first, first + size - 1].map(|number| spot.groove(cut, number));
            let pill = match cut {
                Cut::Columns => Rect::new(from.x, from.y.saturating_sub(1), to.x - from.x + 1, 1)
                    .outer(Margin::new(u16::from(spot.side > 3), 0)),
                Cut::Rows => Rect::new(from.x.saturating_sub(2), from.y, 2, to.y - from.y + 1),
            };
            if !self.view.scene.is_picture {
                let pill = pill.intersection(area);
                Canvas::new(pill, buf, theme).fill(colour);
                write_across(&[size.to_string()], self.on(colour), pill, buf);
            }
            first += size;
        }
    }

    /// A check at the far end of the groove.
    fn render_win(&self, win: Break, area: Rect, buf: &mut Buffer) {
        let (left, Bar { columns, rows }) = (kept(self.bar, win), self.bar);
        let whole = self.spot.cells((0, 0), (columns, rows));
        let Position { x, y } =
            (self.spot).groove(win.cut, [left.columns, left.rows][win.cut as usize]);
        let (mark, x, y) = match win.cut {
            Cut::Columns => ("▲✓", x, whole.bottom()),
            Cut::Rows => ("◀✓", whole.right(), y),
        };
        let place = Rect::new(x, y, 2, 1).intersection(area);
        write_across(&[mark.to_owned()], self.on(self.theme().good), place, buf);
    }
}

/// The first of some texts that fits, in the middle of `area`.
fn write_across(texts: &[String], style: Style, area: Rect, buf: &mut Buffer) {
    if let Some(text) = texts.iter().find(|text| columns(text) <= area.width) {
        let row = area
            .rows()
            .nth(usize::from(area.height.saturating_sub(1) / 2));
        Label::new(text, style).render(row.unwrap_or_default(), buf);
    }
}
