//! One bar in its foil, and the piece that comes off it.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::text::Span;
use ratatui::widgets::Widget;
use tachyonfx::Interpolation;

use crate::games::chocolate::{Bar, Break, Cut};
use crate::tui::art::{Canvas, Sprite};
use crate::tui::look::Look;
use crate::tui::motion::phase;
use crate::tui::theme::{Bevel, Rgb, Theme};

static SKULL: Sprite = Sprite::new(include_str!("../../../../assets/sprites/skull.txt"));

/// A smaller square, in pixels, has no groove, and the bar is a chequerboard.
pub(super) const SIDE_FOR_GROOVE: u16 = 3;
/// The opacity of a shadow.
const SHADOW: f32 = 0.4;
const CRUMBS: i32 = 14;

/// Where a bar lies, for the whole game.
#[derive(Clone, Copy)]
pub(super) struct Spot {
    /// Which bar of the game it is for.
    pub index: usize,
    pub foil: Rect,
    /// The top left cell of the green square.
    pub origin: Position,
    /// The side of a square, in pixels.
    pub side: u16,
    /// The pixels between a bar and its piece.
    pub gap: u16,
    pub label: Rect,
}

impl Spot {
    /// The cells of some squares. With an odd side, they may share a row with their neighbours.
    pub(super) fn cells(&self, (column, row): (u8, u8), (columns, rows): (u8, u8)) -> Rect {
        let pixels = |squares: u8| u16::from(squares) * self.side;
        let (top, bottom) = (pixels(row) / 2, pixels(row + rows).div_ceil(2));
        let (x, y) = (self.origin.x + pixels(column), self.origin.y + top);
        Rect::new(x, y, pixels(columns), bottom - top)
    }

    /// The cell on the edge of the bar where a groove begins. The first groove is number 1.
    pub(super) fn groove(&self, cut: Cut, number: u8) -> Position {
        let (Position { x, y }, along) = (self.origin, u16::from(number) * self.side - 1);
        match cut {
            Cut::Columns => Position::new(x + along, y),
            Cut::Rows => Position::new(x, y + along / 2),
        }
    }

    /// Its squares as pixels of a canvas.
    pub(super) fn slab(&self, size: Bar, canvas: &Canvas) -> Slab {
        let (corner, _) = canvas.pixels_of(Rect::from((self.origin, Size::ZERO)));
        let side = self.side.into();
        Slab { corner, side, size }
    }
}

/// What a break leaves of a bar.
pub(super) fn kept(mut bar: Bar, Break { cut, count, .. }: Break) -> Bar {
    match cut {
        Cut::Columns => bar.columns -= count as u8,
        Cut::Rows => bar.rows -= count as u8,
    }
    bar
}

/// A rectangle of squares, in pixels.
#[derive(Clone, Copy)]
pub(super) struct Slab {
    pub corner: (i32, i32),
    pub side: i32,
    size: Bar,
}

impl Slab {
    pub(super) fn extent(self) -> (i32, i32) {
        let Bar { columns, rows } = self.size;
        (self.side * i32::from(columns), self.side * i32::from(rows))
    }

    fn moved(self, right: i32, down: i32) -> Self {
        let corner = (self.corner.0 + right, self.corner.1 + down);
        Self { corner, ..self }
    }

    /// The piece that a break has taken from it, still in its place.
    fn piece(self, Break { cut, count, .. }: Break) -> Self {
        let ((width, height), mut piece) = (self.extent(), self);
        if cut == Cut::Columns {
            piece.size.columns = count as u8;
            piece.moved(width, 0)
        } else {
            piece.size.rows = count as u8;
            piece.moved(0, height)
        }
    }

    /// `colours` is given a square's column and row.
    fn paint(self, canvas: &mut Canvas, theme: &Theme, colours: impl Fn(i32, i32) -> Bevel) {
        let side = self.side;
        let bevel = ((side + 1) / 7).max(1);
        let (columns, rows) = (i32::from(self.size.columns), i32::from(self.size.rows));
        for (column, row) in (0..rows).flat_map(|row| (0..columns).map(move |column| (column, row)))
        {
            let Bevel { light, face, shade } = colours(column, row);
            let (left, top) = self.moved(column * side, row * side).corner;
            if side < SIDE_FOR_GROOVE.into() {
                let other = if light == face { shade } else { light };
                canvas.rect(
                    (left, top),
                    (side, side),
                    [face, other][(column + row) as usize % 2],
                );
                continue;
            }
            let shadow = theme.between(face, shade, SHADOW);
            canvas.rect((left, top), (side, side), |x: i32, y: i32| {
                // From the lit edges, and from the groove, which is the last row and column.
                let (x, y) = (x - left, y - top);
                let (near, far) = (x.min(y), side - 1 - x.max(y));
                match far {
                    0 => shade,
                    _ if near < bevel && near < far => light,
                    _ if side >= 8 && far <= bevel => shadow,
                    _ => face,
                }
            });
        }
    }
}

#[derive(Clone, Copy)]
pub(super) enum BrokenPiece {
    /// It is lifted off the bar, for the player to see.
    Aimed(Break),
    /// It flies to a cell, and has come this far, from 0 to 1.
    Eaten(Break, Position, f32),
}

/// Its area only limits where the piece may be seen.
pub(super) struct BarView<'a> {
    pub spot: Spot,
    /// Without its piece.
    pub bar: Bar,
    pub piece: Option<BrokenPiece>,
    /// Under the lens, the squares from this column or row on are dimmed, and there is no foil.
    pub lit_up_to: Option<u8>,
    pub look: Look<'a>,
}

impl BarView<'_> {
    fn foil(&self) -> Option<Bevel> {
        (self.look.theme.foil).filter(|_| self.look.has_pixels && self.lit_up_to.is_none())
    }

    /// Creased gold, which keeps the print of the squares that lay on it.
    fn paint_foil(&self, canvas: &mut Canvas, bar: Slab, Bevel { light, face, shade }: Bevel) {
        let ((left, top), (width, height)) = canvas.pixels_of(self.spot.foil);
        let (x0, y0) = bar.corner;
        let (bar_width, bar_height) = bar.extent();
        let (rim, gap) = ((x0 - left, y0 - top), i32::from(self.spot.gap));
        let printed = (width - 2 * rim.0 - gap, height - 2 * rim.1 - gap);
        let crease = (bar.side / 2).max(3);
        canvas.rounded((left, top), (width, height), |x: i32, y: i32| {
            let (x, y) = (x - x0, y - y0);
            let lies_in = |(w, h): (i32, i32)| (0..w).contains(&x) && (0..h).contains(&y);
            if lies_in((bar_width, bar_height)) {
                return (face, 0.0);
            }
            let sheen = [0.0, 0.45, 1.0, 0.45, 0.0, 0.2, 0.0];
            let gold = face.mix(
                light,
                sheen[((x + y).div_euclid(crease)).rem_euclid(7) as usize],
            );
            let is_groove = bar.side > 3 && (x % bar.side).max(y % bar.side) == bar.side - 1;
            let darkness = match lies_in(printed) {
                _ if lies_in((bar_width + 1, bar_height + 1)) => 0.9,
                true if is_groove => 0.65,
                true => 0.4,
                false => 0.0,
            };
            (gold.mix(shade, darkness), 1.0)
        });
    }

    fn paint_piece(&self, canvas: &mut Canvas, bar: Slab, piece: BrokenPiece) {
        let (BrokenPiece::Aimed(chosen) | BrokenPiece::Eaten(chosen, ..)) = piece;
        let (theme, gap) = (self.look.theme, i32::from(self.spot.gap));
        let in_place = bar.piece(chosen);
        let lift = i32::from(self.spot.origin.y > self.spot.foil.y && self.foil().is_some());
        let mut slab = match chosen.cut {
            Cut::Columns => in_place.moved(gap, -lift * (gap + 1) / 2),
            Cut::Rows => in_place.moved(lift * (gap + 1) / 2, gap),
        };
        let ((x, y), (width, height)) = (in_place.corner, in_place.extent());
        match (piece, chosen.cut) {
            (BrokenPiece::Eaten(_, mouth, progress), _) => {
                paint_crumbs(
                    canvas,
                    in_place,
                    chosen.cut,
                    progress,
                    theme.chocolate.light,
                );
                let (mouth, _) = canvas.pixels_of(Rect::from((mouth, Size::ZERO)));
                slab = in_flight(slab, mouth, progress);
            }
            // The lens has lines of its own.
            _ if self.lit_up_to.is_some() => {}
            (_, cut) if self.foil().is_some() => {
                let shadow = match cut {
                    Cut::Columns => (width + gap + 1, height),
                    Cut::Rows => (width, height + gap + 1),
                };
                canvas.rect((x, y), shadow, (theme.pip, SHADOW));
            }
            // With no shadow to show the break, a dashed line does.
            (_, cut) => {
                let dash = |along: i32| (theme.accent, f32::from(along % 4 < 2));
                let middle = (gap - 1) / 2;
                match cut {
                    Cut::Columns => {
                        canvas.rect((x + middle, y), (1, height), |_, at| dash(at - y));
                    }
                    Cut::Rows => {
                        let y = (y + middle) | i32::from(!self.look.has_pixels);
                        canvas.rect((x, y), (width, 1), |at, _| dash(at - x));
                    }
                }
            }
        }
        slab.paint(canvas, theme, |_, _| theme.lifted_chocolate);
    }

    /// A skull or, failing that, screwed-up eyes, so that it is not only green.
    fn render_poison(&self, area: Rect, buf: &mut Buffer) {
        let (Spot { origin, side, .. }, Look { theme, .. }) = (self.spot, self.look);
        let (green, raised) = (theme.green_square.face, side - 1);
        let room = raised - 2 * (side / 16 + u16::from(side >= 8));
        if let Some(skull) = SKULL
            .widget(self.look)
            .bitmap(Rect::new(0, 0, room, room.div_ceil(2)))
        {
            let mut canvas = Canvas::new(area, buf, theme);
            let (x, y) = self.spot.slab(self.bar, &canvas).corner;
            let [left, top] = [skull.width, skull.height].map(|it| (i32::from(side) - it) / 2);
            let (left, top) = (
                x + left,
                y + top - top % 2 * i32::from(!self.look.has_pixels),
            );
            return canvas.rect((left, top), (skull.width, skull.height), |x, y| {
                (skull.at(x - left, y - top)).map_or((green, 0.0), |bone| (bone, 1.0))
            });
        }
        let mut eyes = Rect::new(
            origin.x + (side.max(2) - 2) / 2,
            origin.y + raised / 4,
            2,
            1,
        );
        if side == 1 {
            // It would be a speck, so it spreads over the rim.
            let (x, y) = (origin.x.saturating_sub(2), origin.y.saturating_sub(1));
            Canvas::new(area.intersection(Rect::new(x, y, 3, 2)), buf, theme).rect(
                (0, 0),
                (3, 3),
                green,
            );
            (eyes.x, eyes.y) = (x + 1, y);
        }
        Span::styled("><", theme.pip.style().bg(green.into()).bold())
            .render(eyes.intersection(area), buf);
    }
}

impl Widget for BarView<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let theme = self.look.theme;
        let canvas = &mut Canvas::new(area, buf, theme);
        let bar = self.spot.slab(self.bar, canvas);
        if let Some(gold) = self.foil() {
            self.paint_foil(canvas, bar, gold);
        } else if theme.has_scenery {
            let (corner, size) = canvas.pixels_of(self.spot.foil);
            let ((left, top), (width, height)) = (bar.corner, bar.extent());
            canvas.rounded(corner, size, |x, y| {
                let is_hidden =
                    (left..left + width).contains(&x) && (top..top + height).contains(&y);
                (theme.background, if is_hidden { 0.0 } else { 0.6 })
            });
        }
        let lit_up_to = self.lit_up_to.map_or(i32::MAX, i32::from);
        bar.paint(canvas, theme, |column, row| match column.max(row) {
            0 => theme.green_square,
            ring if ring < lit_up_to => theme.chocolate,
            _ => theme.dimmed_chocolate,
        });
        self.render_poison(area, buf);
        if let Some(piece) = self.piece {
            self.paint_piece(&mut Canvas::new(area, buf, theme), bar, piece);
        }
    }
}

/// The piece snaps off, and then shrinks along an arc that ends at `mouth`.
fn in_flight(mut piece: Slab, mouth: (i32, i32), progress: f32) -> Slab {
    let share = Interpolation::SineInOut.alpha(phase(progress, 0.1, 1.0));
    let between = |from: i32, to: i32| from + ((to - from) as f32 * share).round() as i32;
    let ((x, y), (width, height)) = (piece.corner, piece.extent());
    let rise = (share * (1.0 - share) * height.max(width) as f32) as i32;
    let middle = (
        between(x + width / 2, mouth.0),
        between(y + height / 2, mouth.1) - rise,
    );
    piece.side = between(piece.side, 1);
    let (width, height) = piece.extent();
    piece.corner = (middle.0 - width / 2, middle.1 - height / 2);
    piece
}

/// They fall from the edge along which the piece broke.
fn paint_crumbs(canvas: &mut Canvas, piece: Slab, cut: Cut, progress: f32, colour: Rgb) {
    let ((x, y), (width, height)) = (piece.corner, piece.extent());
    for crumb in 0..CRUMBS {
        // Multiples of two primes scatter them, the same way every time.
        let (along, speed) = (crumb * 37 % 100, (crumb * 53 % 100) as f32 / 100.0);
        let (x, y) = match cut {
            Cut::Columns => (x, y + along * height / 100),
            Cut::Rows => (x + along * width / 100, y),
        };
        let drift = (speed - 0.4) * 14.0 * progress;
        let drop = progress.powi(2) * (1.0 + speed) * canvas.size().1 as f32;
        canvas.dot((x + drift as i32, y + drop as i32), colour);
    }
}
