//! Lines and bars.

use crate::tui::paint::{Area, Canvas, Painter, width};
use crate::tui::theme::Rgb;

/// The most columns that the labels of the curves take.
const WIDEST_LABELS: i32 = 8;

pub(crate) struct Curve<'a> {
    /// From 0 to 1, evenly spaced.
    pub values: &'a [f32],
    pub colour: Rgb,
    /// Written at its end, so that it is known by more than its colour.
    pub label: String,
}

impl Curve<'_> {
    /// The value at a share of the way along, on the straight line between its two neighbours.
    fn value_at(&self, share: f32) -> f32 {
        let last = self.values.len() - 1;
        let place = share * last as f32;
        let before = self.values[place as usize];
        let after = self.values[(place.ceil() as usize).min(last)];
        before + (after - before) * place.fract()
    }
}

/// A value that curves are compared with, drawn as a dotted line.
pub(crate) struct Benchmark<'a> {
    pub value: f32,
    pub label: &'a str,
}

/// Curves over an axis whose bottom and top have these labels.
pub(crate) fn lines(
    p: &mut Painter,
    mut area: Area,
    [low, high]: [&str; 2],
    curves: &[Curve],
    benchmark: Option<Benchmark>,
) {
    if area.h < 2 {
        return;
    }
    draw_axis(p, &mut area, low, high);
    let labels_width: i32 = curves.iter().map(|curve| width(&curve.label) + 1).sum();
    let labels = area.cut_right(labels_width.min(WIDEST_LABELS));
    if let Some(benchmark) = &benchmark {
        let y = pixel_y(area, benchmark.value) / 2;
        p.put(
            area.x,
            y,
            &"·".repeat(area.w as usize),
            p.theme.accent.bold(),
        );
    }
    p.pixels(area, p.theme.background, |canvas| {
        // The first curve is drawn last, so that it lies on top.
        for curve in curves.iter().rev().filter(|curve| !curve.values.is_empty()) {
            draw_curve(canvas, area, curve);
        }
    });
    draw_labels(p, labels, curves);
    if let Some(benchmark) = &benchmark {
        draw_benchmark_label(p, area, benchmark);
    }
}

/// At the top, or else at the bottom: in the half that a curve which nears the line has left.
fn draw_benchmark_label(p: &mut Painter, area: Area, benchmark: &Benchmark) {
    const UPPER_PART: f32 = 0.6;
    let is_high = benchmark.value > UPPER_PART;
    let mut row = area.row(if is_high { area.h - 1 } else { 0 });
    let label = format!("· {}", benchmark.label);
    let place = row.cut_right(width(&label));
    p.fill(place, p.theme.background);
    p.right(place, &label, p.theme.accent.bold());
}

/// Takes its columns off the left of `area`.
fn draw_axis(p: &mut Painter, area: &mut Area, low: &str, high: &str) {
    let mut labels = area.cut_left(width(low).max(width(high)) + 1);
    // A space before the line.
    labels.cut_right(1);
    p.right(labels.row(0), high, p.theme.muted);
    p.right(labels.row(labels.h - 1), low, p.theme.muted);
    p.vertical_line(area.cut_left(1), "│", p.theme.border);
}

/// The row of pixels at which a value lies in `area`.
fn pixel_y(area: Area, value: f32) -> i32 {
    let from_top = (1.0 - value.clamp(0.0, 1.0)) * (2 * area.h - 1) as f32;
    2 * area.y + from_top.round() as i32
}

fn draw_curve(canvas: &mut Canvas, area: Area, curve: &Curve) {
    let mut previous_y = None;
    for column in 0..area.w {
        let share = column as f32 / (area.w - 1).max(1) as f32;
        let y = pixel_y(area, curve.value_at(share));
        // An upright stroke, from just past the previous column's pixel, leaves no hole.
        let from: i32 = previous_y.unwrap_or(y);
        let start = from + (y - from).signum();
        let length = (y - start).abs() + 1;
        canvas.rect(area.x + column, start.min(y), 1, length, curve.colour);
        previous_y = Some(y);
    }
}

/// Each label stands level with the end of its curve, after any other that is there, if it fits.
fn draw_labels(p: &mut Painter, area: Area, curves: &[Curve]) {
    let mut next_x_by_row = vec![area.x + 1; area.h as usize];
    for curve in curves {
        let Some(&last) = curve.values.last() else {
            continue;
        };
        let y = pixel_y(area, last) / 2;
        let x = &mut next_x_by_row[(y - area.y) as usize];
        if *x + width(&curve.label) <= area.right() {
            *x = p.put(*x, y, &curve.label, curve.colour.bold());
        }
    }
}

/// A horizontal bar on a track, filled by `share`.
pub(crate) fn bar(p: &mut Painter, area: Area, share: f64, colour: Rgb) {
    let filled = (share.clamp(0.0, 1.0) * f64::from(area.w)).round() as i32;
    p.put(
        area.x,
        area.y + area.h / 2,
        &"─".repeat(area.w as usize),
        p.theme.border,
    );
    p.fill(Area { w: filled, ..area }, colour);
}
