//! A row of buttons, chosen with the arrows or the mouse.

use crate::tui::keys::Action;
use crate::tui::paint::{Area, Painter, width};

/// What a button is wider than its label, for the pointer and a space on each side.
const PADDING: i32 = 4;
const GAP: i32 = 3;

pub(crate) fn draw(p: &mut Painter, row: Area, labels: &[String], selected: usize) {
    draw_from(p, row, labels, 0, selected);
}

/// One of several rows, whose buttons are numbered from `first`.
pub(crate) fn draw_from(
    p: &mut Painter,
    row: Area,
    labels: &[String],
    first: usize,
    selected: usize,
) {
    let button_width = |label: &String| width(label) + PADDING;
    let gaps = GAP * (labels.len() as i32 - 1);
    let mut row = row.centred(labels.iter().map(button_width).sum::<i32>() + gaps, 1);
    for (index, label) in (first..).zip(labels) {
        let place = row.cut_left(button_width(label));
        row.cut_left(GAP);
        p.fill(place, p.theme.bar);
        let (ink, room) = p.list_row(place, index == selected);
        p.left(room, label, ink);
        p.target(place, Action::Focus(index));
    }
}
