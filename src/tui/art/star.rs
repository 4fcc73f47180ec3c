//! The stars of the quest.

use std::f32::consts::{PI, TAU};

use super::sprite::{Bitmap, Sprite};
use crate::tui::motion::phase;
use crate::tui::paint::{Area, Canvas, Painter, Size};
use crate::tui::theme::Rgb;

static EARNED: Sprite = Sprite::in_every_size(include_str!("../../../assets/sprites/star.txt"));
static OUTLINE: Sprite =
    Sprite::in_every_size(include_str!("../../../assets/sprites/star-outline.txt"));

const WHITE: Rgb = Rgb(255, 255, 255);
/// Without half blocks, a star in characters is plainer than whole cells narrower than this.
const NARROWEST_IN_CELLS: i32 = 14;
const WIDEST_IN_CHARACTERS: i32 = 8;
/// Half the width of a gleam, as a share of the star's.
const GLEAM_REACH: f32 = 0.3;

// The moments of an arrival, as shares of it.
const FULLY_GROWN: f32 = 0.45;
const SETTLED: f32 = 0.7;
const SPARKS_FLY: f32 = 0.3;
const TURNS: f32 = 1.0;
/// How much larger than at rest a star grows.
const OVERSHOOT: f32 = 0.3;
const SPARKS: usize = 20;
/// From this height in pixels, an area has room for sparks in the shape of a cross.
const CROSS_SPARKS_FROM: i32 = 20;

/// As large as fits, in the middle of `area`, whose cells have the colour `backdrop`.
pub(crate) fn draw(p: &mut Painter, area: Area, _backdrop: Rgb, is_earned: bool) {
    let sprite = if is_earned { &EARNED } else { &OUTLINE };
    p.widget(sprite.widget(p.look), room(p, area));
}

/// The cells that `draw` fills in `area`.
pub(crate) fn place(p: &Painter, area: Area) -> Area {
    EARNED.widget(p.look).place(p.rect(room(p, area))).into()
}

fn room(p: &Painter, area: Area) -> Area {
    if p.lacks_half_blocks && (area.w < NARROWEST_IN_CELLS || area.h < NARROWEST_IN_CELLS / 2) {
        area.centred(WIDEST_IN_CHARACTERS, area.h)
    } else {
        area
    }
}

/// A star still to be earned, with its outline in `colour`.
pub(crate) fn draw_outline(p: &mut Painter, area: Area, backdrop: Rgb, colour: Rgb) {
    draw(p, area, backdrop, false);
    let hollow = p.theme.discarded;
    let tint = |own, _| if own == hollow { own } else { colour };
    repaint(p, &OUTLINE, area, backdrop, tint);
}

/// An earned star, with a band of light that crosses it as `progress` runs from 0 to 1.
pub(crate) fn draw_gleaming(p: &mut Painter, area: Area, backdrop: Rgb, progress: f32) {
    draw(p, area, backdrop, true);
    if progress > 0.0 && progress < 1.0 {
        let theme = p.theme;
        let band = -GLEAM_REACH + progress * (1.0 + 2.0 * GLEAM_REACH);
        repaint(p, &EARNED, area, backdrop, |colour, along| {
            theme.between(colour, WHITE, 1.0 - (along - band).abs() / GLEAM_REACH)
        });
    }
}

/// `tint` is given each pixel's colour, and its place from 0 (top left) to 1 (bottom right).
fn repaint(
    p: &mut Painter,
    sprite: &Sprite,
    area: Area,
    backdrop: Rgb,
    tint: impl Fn(Rgb, f32) -> Rgb,
) {
    let room = room(p, area);
    let Some(bitmap) = sprite.widget(p.look).bitmap(p.rect(room)) else {
        return;
    };
    let (place, size) = (
        Area::from(sprite.widget(p.look).place(p.rect(room))),
        Size::new(bitmap.width, bitmap.height),
    );
    p.pixels(place, backdrop, |canvas| {
        for (x, y) in (0..size.h).flat_map(|y| (0..size.w).map(move |x| (x, y))) {
            if let Some(colour) = bitmap.at(x, y) {
                let along = (x + y) as f32 / (size.w + size.h) as f32;
                canvas.dot(place.x + x, 2 * place.y + y, tint(colour, along));
            }
        }
    });
}

/// A star being won: it spins in, grows and throws sparks over `area`, then rests.
pub(crate) fn draw_arriving(p: &mut Painter, area: Area, progress: f32) {
    let backdrop = p.theme.background;
    // A large star leaves itself room to overshoot.
    let rest = area.inset(area.w / 10, area.h / 8);
    match EARNED.widget(p.look).bitmap(p.rect(room(p, rest))) {
        Some(bitmap) if progress < SETTLED => {
            let growth = phase(progress, 0.0, FULLY_GROWN);
            let settling = phase(progress, FULLY_GROWN, SETTLED);
            let zoom = (1.0 + OVERSHOOT) * (growth * PI / 2.0).sin() - OVERSHOOT * settling;
            let angle = TURNS * TAU * (1.0 - phase(progress, 0.0, SETTLED)).powi(2);
            let place = place(p, rest);
            p.pixels(area, backdrop, |canvas| {
                draw_turned(canvas, &bitmap, place, zoom, angle)
            });
        }
        _ => draw_gleaming(p, rest, backdrop, phase(progress, SETTLED, 1.0)),
    }
    draw_sparks(p, area, phase(progress, SPARKS_FLY, 1.0));
}

/// `bitmap`, which at rest fills `place`, enlarged and turned about its middle.
fn draw_turned(canvas: &mut Canvas, bitmap: &Bitmap, place: Area, zoom: f32, angle: f32) {
    let (half_width, half_height) = (bitmap.width as f32 / 2.0, bitmap.height as f32 / 2.0);
    let (sin, cos) = angle.sin_cos();
    let reach = place.inset(-place.w / 2, -place.h / 2);
    for y in 2 * reach.y..2 * reach.bottom() {
        for x in reach.x..reach.right() {
            let right = ((x - place.x) as f32 + 0.5 - half_width) / zoom.max(f32::EPSILON);
            let down = ((y - 2 * place.y) as f32 + 0.5 - half_height) / zoom.max(f32::EPSILON);
            let from_x = half_width + right * cos - down * sin;
            let from_y = half_height + right * sin + down * cos;
            if let Some(colour) = bitmap.at(from_x.floor() as i32, from_y.floor() as i32) {
                canvas.dot(x, y, colour);
            }
        }
    }
}

/// Two rings of sparks that fly from the middle of `area` as `progress` runs from 0 to 1.
pub(crate) fn draw_sparks(p: &mut Painter, area: Area, progress: f32) {
    if progress <= 0.0 || progress >= 1.0 {
        return;
    }
    let theme = p.theme;
    let (half_width, half_height) = (area.w as f32 / 2.0, area.h as f32);
    let flown = 0.45 + 0.55 * (progress * PI / 2.0).sin();
    let has_crosses = 2 * area.h >= CROSS_SPARKS_FROM && progress < SETTLED;
    p.pixels(area, theme.background, |canvas| {
        for index in 0..SPARKS {
            let is_outer = index.is_multiple_of(2);
            let (distance, colour) = match is_outer {
                true => (flown, theme.accent),
                false => (flown * 0.75, theme.glow),
            };
            let colour = theme.between(colour, theme.background, phase(progress, SETTLED, 1.0));
            let (sin, cos) = (TAU * index as f32 / SPARKS as f32).sin_cos();
            let x = area.x + (half_width * (1.0 + distance * sin)) as i32;
            let y = 2 * area.y + (half_height * (1.0 - distance * cos)) as i32;
            let arm = i32::from(has_crosses && is_outer);
            canvas.rect(x - arm, y, 2 * arm + 1, 1, colour);
            canvas.rect(x, y - arm, 1, 2 * arm + 1, colour);
        }
    });
}
