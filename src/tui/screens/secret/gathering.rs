//! The first part of the reveal: five stars whirl into the card, which turns over.

use std::f32::consts::{PI, TAU};

use crate::session::STEPS_PER_PATH;
use crate::tui::art::{card, star};
use crate::tui::motion::phase;
use crate::tui::paint::{Area, Painter};

/// The share of it after which the stars are in the card.
const STARS_ARE_IN: f32 = 0.68;
/// How far round the card the stars go, in turns.
const WHIRL: f32 = 0.6;

/// `progress` runs from 0 to 1.
pub(super) fn draw(p: &mut Painter, area: Area, progress: f32) {
    let card_rows = area.h * 2 / 5;
    let card = area.centred(card_rows * 2, card_rows);
    let turn = phase(progress, STARS_ARE_IN, 1.0);
    let columns = (card.w as f32 * (turn * PI).cos().abs()) as i32;
    let turned = card.centred(columns.max(2), card.h);
    if turn < 0.5 {
        card::draw_closed(p, turned, p.theme.accent);
    } else {
        card::draw_blank(p, turned, p.theme.accent);
    }
    if turn <= 0.0 {
        draw_stars(p, area, phase(progress, 0.0, STARS_ARE_IN));
    }
}

fn draw_stars(p: &mut Painter, area: Area, progress: f32) {
    let rows = ((area.h / 4) as f32 * (1.0 - progress.powi(4) / 2.0)).round() as i32;
    let home = area.centred(2 * rows + 1, rows);
    // In rows. They set off slowly, so that there is time to count them.
    let radius = (area.h - area.h / 4) as f32 / 2.0 * (1.0 - progress.powi(3));
    for index in 0..STEPS_PER_PATH {
        let turns = index as f32 / STEPS_PER_PATH as f32 + WHIRL * progress.powi(2);
        let (sin, cos) = (turns * TAU).sin_cos();
        let place = Area {
            x: home.x + (2.5 * radius * sin).round() as i32,
            y: home.y - (radius * cos).round() as i32,
            ..home
        };
        star::draw_gleaming(p, place, p.theme.background, progress);
    }
}
