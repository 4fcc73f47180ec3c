//! A die at any size, upright or in the middle of a tumble.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Offset, Rect, Size};
use ratatui::widgets::Widget;

use crate::tui::art::Canvas;
use crate::tui::look::Look;
use crate::tui::theme::{Bevel, Rgb, hex};
use crate::tui::widgets::Label;

/// The sides, in pixels, at which pips fall on whole pixels.
const PIXEL_SIDES: [u16; 10] = [31, 27, 25, 21, 19, 17, 14, 12, 9, 7];
/// The sizes, in cells, at which a die looks square and has a middle cell.
const CELL_SIZES: [(u16, u16); 6] = [(17, 9), (13, 7), (11, 5), (9, 5), (7, 3), (5, 3)];

/// From this side, a die has soft edges, a lit rim and a shadow.
const SIDE_FOR_SHADING: u16 = 12;
const SIDE_FOR_ROUND_PIPS: u16 = 21;
/// The width of the lit rim, in pixels.
const RIM: f32 = 1.5;
const SHADOW: (Rgb, f32) = (hex(0x000000), 0.3);

// Shares of the side.
const CORNER_RADIUS: f32 = 0.17;
const PIP_SPACING: f32 = 0.27;
const PIP_RADIUS: f32 = 0.105;
const HIGHEST_BOUNCE: f32 = 0.35;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum DieShape {
    Pixels {
        side: u16,
    },
    /// With characters for pips.
    Cells(Size),
    Digit {
        width: u16,
        gap: u16,
    },
}

impl DieShape {
    /// Those that the display can draw, from the largest.
    pub(super) fn all(look: Look) -> impl Iterator<Item = Self> + use<> {
        let (sides, sizes) = if look.has_pixels {
            (&PIXEL_SIDES[..], &CELL_SIZES[CELL_SIZES.len() - 1..])
        } else {
            (&[][..], &CELL_SIZES[..])
        };
        let digits = [(3, 1), (1, 1), (1, 0)].map(|(width, gap)| Self::Digit { width, gap });
        (sides.iter().map(|&side| Self::Pixels { side }))
            .chain(sizes.iter().map(|&size| Self::Cells(size.into())))
            .chain(digits)
    }

    pub(super) fn size(self) -> Size {
        match self {
            Self::Pixels { side } => {
                let shadow = u16::from(side >= SIDE_FOR_SHADING);
                Size::new(side, (side + thickness(side) + shadow).div_ceil(2))
            }
            Self::Cells(size) => size,
            Self::Digit { width, .. } => Size::new(width, 1),
        }
    }

    /// The columns between two neighbours.
    pub(super) fn gap(self) -> u16 {
        match self {
            Self::Digit { gap, .. } => gap,
            Self::Pixels { .. } | Self::Cells(_) => 1,
        }
    }

    pub(super) fn has_pips(self) -> bool {
        !matches!(self, Self::Digit { .. })
    }
}

/// The pixels that the edge underneath adds to a die's height.
fn thickness(side: u16) -> u16 {
    (side / 8).max(1)
}

/// The places of a face's pips, from -1 to 1 each way: opposite pairs, and the middle if it is odd.
fn pips(face: u8) -> impl Iterator<Item = (i32, i32)> {
    let pairs = [(-1, -1), (1, -1), (1, 0)]
        .into_iter()
        .take(usize::from(face / 2));
    let middle = (face % 2 == 1).then_some((0, 0));
    pairs.flat_map(|(x, y)| [(x, y), (-x, -y)]).chain(middle)
}

/// Its area has the size of its shape. While it tumbles, it spills over.
pub(super) struct Die<'a> {
    pub shape: DieShape,
    pub face: u8,
    pub colours: Bevel,
    /// From 1 or -1, as it is thrown one way or the other, to 0 at rest.
    pub tumble: f32,
    pub look: Look<'a>,
}

impl Widget for Die<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let theme = self.look.theme;
        match self.shape {
            DieShape::Pixels { side } => self.render_in_pixels(side, area, buf),
            DieShape::Cells(Size { width, height }) => {
                Canvas::new(area, buf, theme).fill(self.colours.face);
                let middle = Rect::new(area.x + width / 2, area.y + height / 2, 1, 1);
                // A column stays clear along each edge.
                let across = i32::from((width / 4).max(2).min(width / 2 - 1));
                for (x, y) in pips(self.face) {
                    let pip = middle.offset(Offset::new(x * across, y * i32::from(height / 3)));
                    Label::new("●", self.pip_colour().style()).render(pip, buf);
                }
            }
            DieShape::Digit { .. } => {
                Canvas::new(area, buf, theme).fill(self.colours.face);
                Label::new(&self.face.to_string(), theme.pip.style().bold()).render(area, buf);
            }
        }
    }
}

impl Die<'_> {
    fn pip_colour(&self) -> Rgb {
        let theme = self.look.theme;
        if self.face == 1 { theme.ace } else { theme.pip }
    }

    fn render_in_pixels(&self, side: u16, area: Rect, buf: &mut Buffer) {
        let Self {
            colours, tumble, ..
        } = *self;
        let spill = if tumble == 0.0 { 1 } else { side / 3 };
        let mut canvas = Canvas::new(area.outer(Margin::new(spill, spill)), buf, self.look.theme);
        let ((left, top), _) = canvas.pixels_of(area);
        let (length, edge) = (f32::from(side), f32::from(thickness(side)));
        let bounce = (tumble * (tumble * 9.0).sin()).abs() * length * HIGHEST_BOUNCE;
        let centre = (
            left as f32 + length / 2.0,
            top as f32 + length / 2.0 - bounce.floor(),
        );
        let (sin, cos) = (tumble * tumble.abs() * 5.0).sin_cos();
        let from_centre = |x: i32, y: i32| (x as f32 + 0.5 - centre.0, y as f32 + 0.5 - centre.1);

        // How far a pixel lies inside the turned, rounded square, once that is moved right and down.
        let radius = (length * CORNER_RADIUS).max(1.9);
        let depth = |x, y, (right, down): (f32, f32)| {
            let (x, y) = from_centre(x, y);
            let (x, y) = (x - right, y - down);
            let [x, y] =
                [x * cos + y * sin, y * cos - x * sin].map(|at| at.abs() - length / 2.0 + radius);
            let outside = (x.max(0.0).powi(2) + y.max(0.0).powi(2)).sqrt();
            radius - outside - x.max(y).min(0.0)
        };
        let is_shaded = side >= SIDE_FOR_SHADING;
        let cover = |depth: f32| {
            if is_shaded {
                (depth + 0.5).clamp(0.0, 1.0)
            } else {
                f32::from(depth > 0.0)
            }
        };
        // The face over the edge over the shadow, in one pass since most pixels are only face.
        canvas.fill(|x, y| {
            let (inside, (across, down)) = (depth(x, y, (0.0, 0.0)), from_centre(x, y));
            let is_lit = is_shaded && inside < RIM && across + down < 0.0;
            let face = if is_lit { colours.light } else { colours.face };
            if cover(inside) >= 1.0 || inside < -edge - 2.0 {
                return (face, cover(inside));
            }
            let shadow = f32::from(is_shaded) * SHADOW.1 * cover(depth(x, y, (1.0, edge + 1.0)));
            let layers = [
                (colours.shade, cover(depth(x, y, (0.0, edge)))),
                (face, cover(inside)),
            ];
            layers
                .into_iter()
                .fold((SHADOW.0, shadow), |(under, was), (colour, opacity)| {
                    let total = opacity + was * (1.0 - opacity);
                    (
                        self.look
                            .theme
                            .between(under, colour, opacity / total.max(0.01)),
                        total,
                    )
                })
        });

        let (spacing, colour) = ((length * PIP_SPACING).round(), self.pip_colour());
        for (x, y) in pips(self.face) {
            let (across, down) = (x as f32 * spacing, y as f32 * spacing);
            let x = centre.0 + across * cos - down * sin;
            let y = centre.1 + across * sin + down * cos;
            if side >= SIDE_FOR_ROUND_PIPS {
                canvas.ellipse((x, y), (length * PIP_RADIUS, length * PIP_RADIUS), colour);
            } else {
                let size = i32::from((side + 1) / 6);
                let [x, y] = [x, y].map(|at| (at - size as f32 / 2.0).round() as i32);
                canvas.rect((x, y), (size, size), colour);
            }
        }
    }
}
