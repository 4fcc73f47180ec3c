//! The largest text of the show: "Press a key", or praise for whoever has just signed.

use std::time::Duration;

use crate::tui::art::letters::Lettering;
use crate::tui::context::Context;
use crate::tui::paint::{Area, Painter};

/// How bright the letters are, step after step. Few steps make few frames.
const PULSE: [f32; 6] = [0.0, 0.3, 0.75, 1.0, 0.75, 0.3];
const PULSE_STEP_MS: u64 = 350;
/// How far the brightest step goes from the accent to the colour of text.
const BRIGHTEST: f32 = 0.7;

/// The fewest rows of a window, the scale of the letters in it, and the rows that they take.
const SIZES: [(i32, i32, i32); 3] = [(48, 3, 12), (33, 2, 8), (0, 1, 5)];

pub(super) fn next_tick(cx: &Context) -> Option<Duration> {
    let next = Duration::from_millis((step(cx.now) + 1) * PULSE_STEP_MS);
    cx.settings.animation.then_some(next)
}

fn step(now: Duration) -> u64 {
    now.as_millis() as u64 / PULSE_STEP_MS
}

/// Takes its rows off the bottom.
pub(super) fn draw(p: &mut Painter, area: &mut Area, cx: &Context) {
    let text = p.text;
    let (long, short) = (text.invitation_long(), text.invitation_short());
    let shortest = text.invitation_shortest();
    let mut wordings = vec![&*long, &*short];
    // It does not say how, so it is only for letters that cannot be made smaller.
    wordings.extend(p.lacks_half_blocks.then_some(&*shortest));
    draw_words(p, area, &wordings, &text.press_any_key(), cx);
}

/// Takes rows off the bottom for the first of `wordings` that fits, and writes the whole
/// `sentence` where the key bar would be.
pub(super) fn draw_words(
    p: &mut Painter,
    area: &mut Area,
    wordings: &[&str],
    sentence: &str,
    cx: &Context,
) {
    let theme = p.theme;
    let brightness = if cx.settings.animation {
        PULSE[step(p.now) as usize % PULSE.len()]
    } else {
        0.0
    };
    let colours = (
        theme.between(theme.accent, theme.text, BRIGHTEST * brightness),
        theme.between(theme.glow, theme.accent, brightness),
    );

    let mut band = p.screen().cut_bottom(1);
    let window_rows = p.screen().h;
    let lacks_half_blocks = p.lacks_half_blocks;
    let is_drawn = SIZES
        .into_iter()
        .filter(|&(fewest_rows, scale, _)| {
            window_rows >= fewest_rows && (scale % 2 == 0 || !lacks_half_blocks)
        })
        .any(|(_, scale, rows)| {
            let fits = |words: &&str| {
                Lettering::narrowest_width(words).is_some_and(|width| width * scale <= area.w)
            };
            let Some(words) = wordings.iter().copied().find(fits) else {
                return false;
            };
            // An accent needs more.
            let rows = Lettering::of(words).map_or(rows, |letters| letters.rows(scale).max(rows));
            p.large_text_within(area.cut_bottom(rows), words, scale..=scale, colours)
        });
    if !is_drawn {
        let above = area.cut_bottom(2);
        band = Area {
            h: above.h + band.h,
            ..above
        };
    }
    p.fill(band, theme.accent);
    p.centre(band.row(band.h / 2), sentence, theme.on_accent.bold());
}
