//! The learning machine's cups of beads.

use crate::games::matches::learner::Bead;
use crate::tui::paint::{Area, Painter};

/// The cups from the fullest row down to one match, each with the bead drawn from it above, and its
/// number and counts below. `current` is the number of matches on the table.
pub(crate) fn draw(
    p: &mut Painter,
    mut area: Area,
    cups: &[Vec<u32>],
    drawn: &[Bead],
    current: u8,
) {
    let theme = p.theme;
    let colours = cups.last().map_or(0, Vec::len);
    let has_legend = area.w >= 3 * cups.len() as i32 + 14;
    let legend = area.cut_left(if has_legend { 11 } else { 0 });
    let pitch = (area.w / cups.len() as i32).min(22);
    let mut area = area.centred(pitch * cups.len() as i32, area.h);
    let counts = area.cut_bottom(colours as i32);
    let numbers = area.cut_bottom(1);
    let above = area.cut_top(1);
    if has_legend {
        p.left(
            Area {
                y: numbers.y,
                h: 1,
                ..legend
            },
            &p.text.cups_left(),
            theme.muted,
        );
        for take in 0..colours {
            p.left(
                Area {
                    y: counts.y + take as i32,
                    h: 1,
                    ..legend
                },
                &format!("● {}", p.text.cups_take(take + 1)),
                theme.series(take),
            );
        }
    }
    for (place, (index, cup)) in (0..).zip(cups.iter().enumerate().rev()) {
        let column = |row: Area| Area {
            x: area.x + place * pitch,
            w: pitch,
            ..row
        };
        let left = index as u8 + 1;
        let number = if left == current {
            format!("▶{left}")
        } else {
            left.to_string()
        };
        p.centre(
            column(numbers),
            &number,
            if left == current {
                theme.accent.bold()
            } else {
                theme.text.into()
            },
        );
        for (take, &beads) in cup.iter().enumerate() {
            let shown = if beads < 10u32.pow((pitch - 1).clamp(1, 6) as u32) {
                beads.to_string()
            } else {
                "++".to_owned()
            };
            p.centre(column(counts.row(take as i32)), &shown, theme.series(take));
        }
        if let Some(bead) = drawn.iter().find(|bead| bead.left == left) {
            p.centre(
                column(above),
                &format!("●{}", bead.take),
                theme.series(usize::from(bead.take) - 1).bold(),
            );
        }
        cup_of_beads(p, column(area), cup, left == current);
    }
}

/// Once a cup is full, its beads show the proportions.
fn cup_of_beads(p: &mut Painter, slot: Area, cup: &[u32], is_current: bool) {
    let theme = p.theme;
    let (bead, step) = match slot.w {
        18.. => (3, 4),
        7.. => (1, 2),
        _ => (1, 1),
    };
    let across = ((slot.w - 3 + step - bead) / step).max(1);
    let inner = across * step - (step - bead);
    let (x, floor) = (slot.x + (slot.w - inner) / 2, 2 * slot.bottom() - 1);
    let room = (across * ((2 * slot.h - 1) / step)).max(0) as u64;
    let total: u64 = cup.iter().map(|&beads| u64::from(beads)).sum();
    let shown = total.min(room);
    p.pixels(slot, theme.background, |canvas| {
        let wall = if is_current {
            theme.accent
        } else {
            theme.border
        };
        canvas.rect(x - 1, 2 * slot.y, 1, 2 * slot.h - 1, wall);
        canvas.rect(x + inner, 2 * slot.y, 1, 2 * slot.h - 1, wall);
        canvas.rect(x, floor, inner, 1, wall);
        let (mut placed, mut counted) = (0, 0);
        for (take, &beads) in cup.iter().enumerate() {
            counted += u64::from(beads);
            while placed < (counted * shown + total / 2) / total.max(1) {
                let (px, py) = (
                    x + placed as i32 % across * step,
                    floor - bead - placed as i32 / across * step,
                );
                let radius = bead as f32 / 2.0;
                match bead {
                    1 => canvas.dot(px, py, theme.series(take)),
                    _ => canvas.ellipse(
                        (px as f32 + radius, py as f32 + radius),
                        (radius, radius),
                        theme.series(take),
                    ),
                }
                placed += 1;
            }
        }
    });
}
