//! Lines and bars.

use crate::tui::paint::{Area, Painter, width};
use crate::tui::theme::Rgb;

pub(crate) struct Curve<'a> {
    /// From 0 to 1, evenly spaced.
    pub values: &'a [f32],
    pub colour: Rgb,
    /// Written at its end, so that it is known by more than its colour.
    pub label: String,
}

/// Curves over an axis whose bottom and top have these labels.
pub(crate) fn lines(p: &mut Painter, mut area: Area, [low, high]: [&str; 2], curves: &[Curve]) {
    if area.h < 2 {
        return;
    }
    let axis = area.cut_left(width(low).max(width(high)) + 1);
    p.right(
        Area {
            w: axis.w - 1,
            ..axis.row(0)
        },
        high,
        p.theme.muted,
    );
    p.right(
        Area {
            w: axis.w - 1,
            ..axis.row(area.h - 1)
        },
        low,
        p.theme.muted,
    );
    let rule = area.cut_left(1);
    p.upright(rule, "│", p.theme.border);
    let labels = area.cut_right(
        curves
            .iter()
            .map(|curve| width(&curve.label) + 1)
            .sum::<i32>()
            .min(8),
    );
    let height_of = |value: f32| {
        2 * area.y + ((1.0 - value.clamp(0.0, 1.0)) * (2 * area.h - 1) as f32).round() as i32
    };
    p.pixels(area, p.theme.background, |canvas| {
        for curve in curves.iter().rev().filter(|curve| !curve.values.is_empty()) {
            let mut previous = None;
            for column in 0..area.w {
                let place =
                    column as f32 / (area.w - 1).max(1) as f32 * (curve.values.len() - 1) as f32;
                let (before, after) = (
                    curve.values[place as usize],
                    curve.values[(place.ceil() as usize).min(curve.values.len() - 1)],
                );
                let y = height_of(before + (after - before) * place.fract());
                let from: i32 = previous.replace(y).unwrap_or(y);
                let start = from + (y - from).signum();
                canvas.rect(
                    area.x + column,
                    start.min(y),
                    1,
                    (y - start).abs() + 1,
                    curve.colour,
                );
            }
        }
    });
    let mut used = vec![1; area.h as usize];
    for (curve, last) in curves
        .iter()
        .filter_map(|curve| Some((curve, *curve.values.last()?)))
    {
        let y = height_of(last) / 2;
        let used = &mut used[(y - area.y) as usize];
        if *used + width(&curve.label) <= labels.w {
            *used = p.put(labels.x + *used, y, &curve.label, curve.colour.bold()) - labels.x;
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
