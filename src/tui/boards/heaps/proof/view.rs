//! Draws two moves in a row, each under the game's own lens, and every move of the lost position.

use ratatui::layout::Alignment;

use super::game::Proved;
use super::words;
use crate::games::heaps::{Link, Proof};
use crate::text::Tone;
use crate::tui::paint::{Area, Ink, Painter, visible_page, width};
use crate::tui::widgets::spacing::wrapped_rows;

/// The list of moves takes at most one row in so many, and at least `FEWEST_LIST_ROWS`.
const LIST_SHARE: i32 = 8;
const FEWEST_LIST_ROWS: i32 = 2;
/// Around a position in the list: its mark before it, and two spaces after.
const TILE_PADDING: i32 = 3;

pub(super) fn draw<B: Proved>(p: &mut Painter, mut area: Area, proof: &Proof, example: usize) {
    draw_every_move::<B>(p, &mut area, proof, example);
    let panels = [area.cut_left(area.w / 2), area];
    for ((number, panel), link) in (1..).zip(panels).zip(proof.chain(example)) {
        match link {
            Some(link) => draw_link::<B>(p, panel, number, link),
            None => {
                let inside = p.panel(panel, &format!("{number}."), Tone::Muted);
                let words = p.text.proof_game_over();
                p.centre(inside.centred(inside.w, 1), &words, p.theme.muted);
            }
        }
    }
}

fn draw_link<B: Proved>(p: &mut Painter, panel: Area, number: u8, link: Link) {
    let (title, tone) = if link.from.mover_wins() {
        (p.text.proof_mending(), Tone::Good)
    } else {
        (p.text.proof_spoiling(), Tone::Bad)
    };
    let mut inside = p.panel(panel, &format!("{number}. {title}"), tone);
    let row = inside.cut_bottom(1);
    let outcomes = words::outcome::<B>(p.text, &link);
    if let Some(outcome) = outcomes.iter().find(|outcome| width(outcome) <= row.w) {
        p.centre(row, outcome, p.tone(words::mark(&link).1));
    }
    if !B::draw_move(p, inside, link) {
        write_move::<B>(p, inside, link);
    }
}

/// What the lens would show, where it has no room.
fn write_move<B: Proved>(p: &mut Painter, area: Area, link: Link) {
    let sentences = words::reading::<B>(p.text, &link);
    let rows: i32 = sentences
        .iter()
        .map(|sentence| wrapped_rows(sentence, area.w))
        .sum();
    let mut rest = area.centred(area.w, rows.min(area.h));
    for sentence in sentences {
        p.paragraph(&mut rest, Alignment::Center, &sentence, p.theme.text);
    }
}

/// Takes its rows off the bottom. A long list shows the page that holds the example.
fn draw_every_move<B: Proved>(p: &mut Painter, area: &mut Area, proof: &Proof, example: usize) {
    let count = proof.spoilings.len() as i32;
    if count == 0 {
        return;
    }
    let most_rows = (area.h / LIST_SHARE).max(FEWEST_LIST_ROWS);
    let tight_width = width(&words::name::<B>(&proof.lost)) + TILE_PADDING;
    let all_fit = |tile_width: i32| count <= most_rows * (area.w / tile_width);
    // The space after a mark gives way only if that brings every move into sight.
    let is_tight = all_fit(tight_width) && !all_fit(tight_width + 1);
    let gap = if is_tight { "" } else { " " };
    let tile_width = tight_width + width(gap);
    let most_per_row = (area.w / tile_width).max(1);
    let rows = ((count + most_per_row - 1) / most_per_row).min(most_rows);
    let per_row = ((count + rows - 1) / rows).min(most_per_row);
    let shown = visible_page(example, count as usize, rows * per_row);

    let list = area.cut_bottom(rows).centred(per_row * tile_width, rows);
    let mut heading = words::every_move(p.text, proof);
    if shown.len() < count as usize {
        heading += &format!("  ({}/{count})", example + 1);
    }
    p.centre(area.cut_bottom(1), &heading, p.theme.muted);
    for (place, index) in (0..).zip(shown) {
        let link = &proof.spoilings[index];
        let (mark, ink): (&str, Ink) = match words::mark(link) {
            _ if index == example => ("▶", p.theme.on_accent.on(p.theme.accent)),
            (mark, tone) => (mark, p.tone(tone)),
        };
        let x = list.x + place % per_row * tile_width;
        let tile = Area::new(x, list.y + place / per_row, tile_width, 1);
        p.left(
            tile,
            &format!("{mark}{gap}{} ", words::name::<B>(&link.to)),
            ink,
        );
    }
}
