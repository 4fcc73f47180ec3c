//! A chart of guesses against the maximum, on an axis where each mark is ten times the last.

use crate::tui::paint::{Area, Painter, Point, width};
use crate::tui::theme::Rgb;

const AXIS_COLUMNS: i32 = 3;
/// At the right of the curves, for their tags.
const TAG_COLUMNS: i32 = 4;
/// Beyond this power of ten, a mark is written as a power.
const LONGEST_MARK: u32 = 3;

pub(super) struct Curve {
    /// Written where it ends, so that it is known by more than its colour.
    pub tag: char,
    pub colour: Rgb,
    /// Maxima in rising order, each with its guesses.
    pub points: Vec<(u32, f64)>,
}

impl Curve {
    /// The guesses at a power of ten, on the straight line between its two neighbours.
    fn guesses_at(&self, power: f64) -> f64 {
        let power_of = |&(max, _): &(u32, f64)| f64::from(max).log10();
        let next = self.points.partition_point(|point| power_of(point) < power);
        let after = self.points[next.min(self.points.len() - 1)];
        let before = self.points[next.saturating_sub(1)];
        if before.0 == after.0 {
            return after.1;
        }
        let share = (power - power_of(&before)) / (power_of(&after) - power_of(&before));
        before.1 + (after.1 - before.1) * share
    }
}

/// The axes begin at a maximum of 1 and at no guess.
pub(super) struct Chart {
    pub last_max: u32,
    pub marked_max: u32,
    pub most_guesses: u32,
}

impl Chart {
    pub(super) fn draw(&self, p: &mut Painter, mut area: Area, curves: &[Curve]) {
        let marks = area.cut_bottom(1);
        let axis = area.cut_left(AXIS_COLUMNS + 1);
        area.cut_right(TAG_COLUMNS);
        if area.h < 2 || area.w < 2 {
            return;
        }
        let theme = p.theme;
        let labels = Area::new(axis.x, axis.y, AXIS_COLUMNS - 1, axis.h);
        p.right(labels.row(0), &self.most_guesses.to_string(), theme.muted);
        p.right(labels.row(labels.h - 1), "0", theme.muted);
        p.vertical_line(
            Area {
                x: area.x - 1,
                ..area
            },
            "│",
            theme.border,
        );
        let x = self.column_of(area, self.marked_max);
        p.vertical_line(Area { x, ..area }, "┊", theme.muted);
        self.write_marks(p, marks, area);

        let paths: Vec<Vec<Point>> = curves.iter().map(|curve| self.path(area, curve)).collect();
        for (curve, path) in curves.iter().zip(&paths) {
            draw_path(p, area, curve, path);
        }
        let mut taken = Vec::new();
        for (curve, path) in curves.iter().zip(&paths) {
            let Some(end) = path.last() else { continue };
            let mut place = Point::new(end.x + 1, end.y / 2);
            while taken.contains(&place) {
                place.x += 1;
            }
            taken.push(place);
            let ink = theme.on_accent.on(curve.colour);
            p.put(place.x, place.y, &curve.tag.to_string(), ink);
        }
    }

    fn decades(&self) -> f64 {
        f64::from(self.last_max).log10()
    }

    fn column_of(&self, plot: Area, max: u32) -> i32 {
        let share = f64::from(max).log10() / self.decades();
        plot.x + (share * f64::from(plot.w - 1)).round() as i32
    }

    /// The powers of ten that have room, after the name of the axis.
    fn write_marks(&self, p: &mut Painter, row: Area, plot: Area) {
        let mut free = p.put(row.x, row.y, &p.text.number_costs_axis(), p.theme.muted);
        for power in 0..=self.last_max.ilog10() {
            let mark = match power {
                ..=LONGEST_MARK => 10u32.pow(power).to_string(),
                _ => format!("10^{power}"),
            };
            let x = self.column_of(plot, 10u32.pow(power)) - width(&mark) / 2;
            if x > free {
                free = p.put(x, row.y, &mark, p.theme.muted);
            }
        }
    }

    /// Its pixels from left to right, with no hole, until it leaves by the top.
    fn path(&self, plot: Area, curve: &Curve) -> Vec<Point> {
        let (top, bottom) = (2 * plot.y, 2 * plot.bottom() - 1);
        let mut path: Vec<Point> = Vec::new();
        for column in 0..plot.w {
            let power = self.decades() * f64::from(column) / f64::from(plot.w - 1);
            let share = curve.guesses_at(power) / f64::from(self.most_guesses);
            let y = bottom - (share.min(1.0) * f64::from(bottom - top)).round() as i32;
            let from = path.last().map_or(y, |last| y.max(last.y - 1));
            path.extend((y..=from).rev().map(|y| Point::new(plot.x + column, y)));
            if share > 1.0 {
                break;
            }
        }
        path
    }
}

/// Without half blocks, a curve is drawn with its own letter.
fn draw_path(p: &mut Painter, plot: Area, curve: &Curve, path: &[Point]) {
    if p.lacks_half_blocks {
        let letter = curve.tag.to_ascii_lowercase().to_string();
        for point in path {
            p.put(point.x, point.y / 2, &letter, curve.colour);
        }
        return;
    }
    p.pixels(plot, p.theme.background, |canvas| {
        for point in path {
            canvas.dot(point.x, point.y, curve.colour);
        }
    });
}
