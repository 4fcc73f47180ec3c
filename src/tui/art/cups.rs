//! The learning machine's cups of beads.

use crate::games::matches::learner::Bead;
use crate::tui::paint::{Area, Canvas, Painter, Point};
use crate::tui::theme::Rgb;

const LEGEND_WIDTH: i32 = 11;
/// The legend is left out unless each cup, and one more for a margin, still gets this many columns.
const NARROWEST_CUP: i32 = 3;
const WIDEST_CUP: i32 = 22;
/// The two walls of a cup, and the gap before the next.
const WALLS_AND_GAP: i32 = 3;

/// The cups from the fullest row down to one match, each with the bead drawn from it above, and its
/// number and counts below. `current` is the number of matches on the table.
pub(crate) fn draw(
    p: &mut Painter,
    mut area: Area,
    cups: &[Vec<u32>],
    drawn: &[Bead],
    current: u8,
) {
    let cup_count = cups.len() as i32;
    let colours = cups.last().map_or(0, Vec::len);
    if area.w >= LEGEND_WIDTH + NARROWEST_CUP * (cup_count + 1) {
        draw_legend(p, Column::of(area.cut_left(LEGEND_WIDTH), colours), colours);
    }
    let pitch = (area.w / cup_count).min(WIDEST_CUP);
    let mut shelf = area.centred(pitch * cup_count, area.h);
    for (index, cup) in cups.iter().enumerate().rev() {
        let column = Column::of(shelf.cut_left(pitch), colours);
        let left = index as u8 + 1;
        draw_number(p, column.number, left, left == current);
        draw_counts(p, column.counts, cup);
        if let Some(bead) = drawn.iter().find(|bead| bead.left == left) {
            let colour = p.theme.series(usize::from(bead.take) - 1);
            p.centre(column.drawn_bead, &format!("●{}", bead.take), colour.bold());
        }
        draw_cup(p, column.cup, cup, left == current);
    }
}

/// The parts of a cup's column, from the top down.
struct Column {
    drawn_bead: Area,
    cup: Area,
    number: Area,
    /// A row for each colour of bead.
    counts: Area,
}

impl Column {
    fn of(mut area: Area, colours: usize) -> Self {
        let counts = area.cut_bottom(colours as i32);
        let number = area.cut_bottom(1);
        let drawn_bead = area.cut_top(1);
        Self {
            drawn_bead,
            cup: area,
            number,
            counts,
        }
    }
}

/// Names the rows under the cups.
fn draw_legend(p: &mut Painter, column: Column, colours: usize) {
    let heading = Area {
        h: 1,
        ..column.number
    };
    p.left(heading, &p.text.cups_left(), p.theme.muted);
    for colour in 0..colours {
        let row = Area {
            y: column.counts.y + colour as i32,
            ..heading
        };
        let label = format!("● {}", p.text.cups_take(colour + 1));
        p.left(row, &label, p.theme.series(colour));
    }
}

fn draw_number(p: &mut Painter, row: Area, left: u8, is_current: bool) {
    if is_current {
        p.centre(row, &format!("▶{left}"), p.theme.accent.bold());
    } else {
        p.centre(row, &left.to_string(), p.theme.text);
    }
}

fn draw_counts(p: &mut Painter, area: Area, cup: &[u32]) {
    let most_digits = (area.w - 1).clamp(1, 6) as u32;
    for (colour, &beads) in cup.iter().enumerate() {
        let count = if beads < 10u32.pow(most_digits) {
            beads.to_string()
        } else {
            "++".to_owned()
        };
        p.centre(area.row(colour as i32), &count, p.theme.series(colour));
    }
}

/// Once a cup is full, its beads show the proportions.
fn draw_cup(p: &mut Painter, slot: Area, cup: &[u32], is_current: bool) {
    let theme = p.theme;
    let shape = CupShape::fitting(slot);
    let total: u64 = cup.iter().map(|&beads| u64::from(beads)).sum();
    let shown = total.min(shape.capacity());
    let wall = if is_current {
        theme.accent
    } else {
        theme.border
    };
    p.pixels(slot, theme.background, |canvas| {
        shape.draw_walls(canvas, wall);
        let mut placed = 0;
        let mut counted = 0;
        for (colour, &beads) in cup.iter().enumerate() {
            // Rounding the running total, not each colour, makes the shares add up.
            counted += u64::from(beads);
            let filled_to = (counted * shown + total / 2) / total.max(1);
            for place in placed..filled_to {
                shape.draw_bead(canvas, place as i32, theme.series(colour));
            }
            placed = filled_to;
        }
    });
}

/// The inside of a cup and the beads in it, in pixels.
struct CupShape {
    /// The top left pixel inside the walls.
    corner: Point,
    width: i32,
    height: i32,
    bead_side: i32,
    /// From one bead to the next, either way.
    pitch: i32,
    beads_across: i32,
}

impl CupShape {
    fn fitting(slot: Area) -> Self {
        let (bead_side, gap) = match slot.w {
            18.. => (3, 1),
            7.. => (1, 1),
            _ => (1, 0),
        };
        let pitch = bead_side + gap;
        let beads_across = ((slot.w - WALLS_AND_GAP + gap) / pitch).max(1);
        let width = beads_across * pitch - gap;
        Self {
            corner: Point::new(slot.x + (slot.w - width) / 2, slot.y).to_pixel(),
            width,
            // The lowest row of pixels is the floor.
            height: 2 * slot.h - 1,
            bead_side,
            pitch,
            beads_across,
        }
    }

    fn capacity(&self) -> u64 {
        (self.beads_across * (self.height / self.pitch)).max(0) as u64
    }

    fn draw_walls(&self, canvas: &mut Canvas, colour: Rgb) {
        let Point { x, y } = self.corner;
        canvas.rect(x - 1, y, 1, self.height, colour);
        canvas.rect(x + self.width, y, 1, self.height, colour);
        canvas.rect(x, y + self.height, self.width, 1, colour);
    }

    /// Places are counted from the bottom left, layer by layer.
    fn draw_bead(&self, canvas: &mut Canvas, place: i32, colour: Rgb) {
        let column = place % self.beads_across;
        let layer = place / self.beads_across;
        let x = self.corner.x + column * self.pitch;
        let y = self.corner.y + self.height - self.bead_side - layer * self.pitch;
        if self.bead_side == 1 {
            canvas.dot(x, y, colour);
        } else {
            let radius = self.bead_side as f32 / 2.0;
            let centre = (x as f32 + radius, y as f32 + radius);
            canvas.ellipse(centre, (radius, radius), colour);
        }
    }
}
