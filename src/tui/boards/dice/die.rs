//! A die, upright or in the middle of a tumble.

use crate::tui::paint::{Area, Canvas, Painter, Point, Size, rows_for};
use crate::tui::theme::{Bevel, Rgb, Theme};

/// The sides, in pixels, at which pips fall on whole pixels.
pub(super) const PIXEL_SIDES: [i32; 10] = [31, 27, 25, 23, 21, 19, 14, 12, 9, 7];
/// The sizes, in cells, at which a die looks square and has a middle cell.
pub(super) const CELL_SIZES: [Size; 6] = [
    Size::new(21, 11),
    Size::new(13, 7),
    Size::new(11, 5),
    Size::new(9, 5),
    Size::new(7, 3),
    Size::new(5, 3),
];

/// From this side, a die has soft edges, a lit rim, and pips of more than one pixel.
const SIDE_FOR_SHADING: i32 = 12;
const SIDE_FOR_ROUND_PIPS: i32 = 19;
/// The width of the lit rim, in pixels.
const RIM: f32 = 1.5;
const SMALLEST_CORNER_RADIUS: f32 = 1.9;

// Shares of the side.
const CORNER_RADIUS: f32 = 0.17;
const PIP_SPACING: f32 = 0.26;
const PIP_RADIUS: f32 = 0.105;
const ACE_RADIUS: f32 = 0.14;

/// The pixels that the edge underneath adds to a die's height.
pub(super) fn thickness(side: i32) -> i32 {
    (side / 9).max(1)
}

/// The side of the largest die that stands in so many cells, with a column to spare.
pub(super) fn side_within(room: Size) -> Option<i32> {
    let fits = |&side: &i32| side < room.w && rows_for(side + thickness(side)) <= room.h;
    PIXEL_SIDES.into_iter().find(fits)
}

/// The places of a face's pips, from -1 to 1 each way: opposite pairs, and the middle if it is odd.
fn pips(face: u8) -> impl Iterator<Item = Point> {
    const ONE_OF_EACH_PAIR: [Point; 3] = [Point::new(-1, -1), Point::new(1, -1), Point::new(1, 0)];
    let middle = (face % 2 == 1).then_some(Point::new(0, 0));
    ONE_OF_EACH_PAIR
        .into_iter()
        .take(usize::from(face / 2))
        .flat_map(|pip| [pip, Point::new(-pip.x, -pip.y)])
        .chain(middle)
}

fn pip_colour(theme: &Theme, face: u8) -> Rgb {
    if face == 1 { theme.ace } else { theme.pip }
}

pub(super) struct PixelDie {
    /// Its top left pixel when upright.
    pub corner: Point,
    pub side: i32,
    pub face: u8,
    pub colours: Bevel,
    /// In radians.
    pub angle: f32,
}

impl PixelDie {
    pub(super) fn draw(&self, canvas: &mut Canvas, theme: &Theme) {
        let outline = Outline::of(self);
        self.draw_body(canvas, &outline);
        self.draw_pips(canvas, &outline, pip_colour(theme, self.face));
    }

    fn draw_body(&self, canvas: &mut Canvas, outline: &Outline) {
        let Self {
            corner,
            side,
            colours,
            ..
        } = *self;
        let thickness = thickness(side);
        // The corners of a turned die stick out of its square.
        let overhang = if self.angle == 0.0 { 0 } else { side / 4 + 1 };
        let is_shaded = side >= SIDE_FOR_SHADING;
        let cover = |depth: f32| {
            if is_shaded {
                (depth + 0.5).min(1.0)
            } else {
                f32::from(depth > 0.0)
            }
        };
        for y in corner.y - overhang..corner.y + side + overhang + thickness {
            for x in corner.x - overhang..corner.x + side + overhang {
                let dx = x as f32 + 0.5 - outline.centre_x;
                let dy = y as f32 + 0.5 - outline.centre_y;
                let depth = outline.depth_at(dx, dy);
                // The edge underneath is the same outline lower down, where the top lets it show.
                if depth < 0.5 {
                    let depth_underneath = outline.depth_at(dx, dy - thickness as f32);
                    canvas.blend(x, y, colours.shade, cover(depth_underneath));
                }
                let is_lit = is_shaded && depth < RIM && dx + dy < 0.0;
                let colour = if is_lit { colours.light } else { colours.face };
                canvas.blend(x, y, colour, cover(depth));
            }
        }
    }

    fn draw_pips(&self, canvas: &mut Canvas, outline: &Outline, colour: Rgb) {
        let spacing = (self.side as f32 * PIP_SPACING).round();
        let radius = self.side as f32
            * if self.face == 1 {
                ACE_RADIUS
            } else {
                PIP_RADIUS
            };
        for pip in pips(self.face) {
            let (across, down) = (pip.x as f32 * spacing, pip.y as f32 * spacing);
            let x = outline.centre_x + across * outline.cos - down * outline.sin;
            let y = outline.centre_y + across * outline.sin + down * outline.cos;
            match self.side {
                SIDE_FOR_ROUND_PIPS.. => canvas.ellipse((x, y), (radius, radius), colour),
                SIDE_FOR_SHADING.. => {
                    canvas.rect(x.round() as i32 - 1, y.round() as i32 - 1, 2, 2, colour)
                }
                _ => canvas.dot(x.floor() as i32, y.floor() as i32, colour),
            }
        }
    }
}

/// A square with rounded corners, turned about its centre.
struct Outline {
    centre_x: f32,
    centre_y: f32,
    half_side: f32,
    corner_radius: f32,
    sin: f32,
    cos: f32,
}

impl Outline {
    fn of(die: &PixelDie) -> Self {
        let half_side = die.side as f32 / 2.0;
        let (sin, cos) = die.angle.sin_cos();
        Self {
            centre_x: die.corner.x as f32 + half_side,
            centre_y: die.corner.y as f32 + half_side,
            half_side,
            corner_radius: (die.side as f32 * CORNER_RADIUS).max(SMALLEST_CORNER_RADIUS),
            sin,
            cos,
        }
    }

    /// How many pixels inside the outline a point lies, given from the centre. Negative outside.
    fn depth_at(&self, dx: f32, dy: f32) -> f32 {
        // Along the die's own axes, how far the point is past the centre of the nearest corner.
        let past_x = (dx * self.cos + dy * self.sin).abs() - self.half_side + self.corner_radius;
        let past_y = (dy * self.cos - dx * self.sin).abs() - self.half_side + self.corner_radius;
        let (out_x, out_y) = (past_x.max(0.0), past_y.max(0.0));
        let outside = (out_x * out_x + out_y * out_y).sqrt();
        let inside = past_x.max(past_y).min(0.0);
        self.corner_radius - outside - inside
    }
}

/// A die in whole cells, with characters for pips. `area` has one of the `CELL_SIZES`.
pub(super) fn draw_in_cells(p: &mut Painter, area: Area, face: u8, colours: Bevel) {
    p.fill(area, colours.face);
    let middle = Point::new(area.x + area.w / 2, area.y + area.h / 2);
    // A column stays clear along each edge.
    let across = (area.w / 4).max(2).min(area.w / 2 - 1);
    let spacing = Size::new(across, (area.h / 3).max(1));
    let ink = pip_colour(p.theme, face).on(colours.face);
    for pip in pips(face) {
        let cell = middle.moved(pip.x * spacing.w, pip.y * spacing.h);
        p.put(cell.x, cell.y, "●", ink);
    }
}
