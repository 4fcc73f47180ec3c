//! Draws two moves in a row, each under the game's own lens, and every move of the lost position.

use super::game::Proved;
use super::words;
use crate::games::heaps::{Link, Proof};
use crate::text::Tone;
use crate::tui::boards::{Lens, Scene};
use crate::tui::paint::{Area, Ink, Painter, visible_page, width};

/// The list of moves takes at most one row in so many, and at least `FEWEST_LIST_ROWS`.
const LIST_SHARE: i32 = 8;
const FEWEST_LIST_ROWS: i32 = 2;
/// Around a position in the list: its mark before it, and two spaces after.
const TILE_PADDING: i32 = 3;

pub(super) fn draw<B: Proved>(
    p: &mut Painter,
    mut area: Area,
    proof: &Proof,
    example: usize,
    scene: &Scene,
) {
    draw_every_move::<B>(p, &mut area, proof, example);
    let panels = [area.cut_left(area.w / 2), area];
    for ((number, panel), link) in (1..).zip(panels).zip(proof.chain(example)) {
        match link {
            Some(link) => draw_link::<B>(p, panel, number, link, scene),
            None => {
                let inside = p.panel(panel, &format!("{number}."), Tone::Muted);
                let words = p.text.proof_game_over();
                p.centre(inside.centred(inside.w, 1), &words, p.theme.muted);
            }
        }
    }
}

fn draw_link<B: Proved>(p: &mut Painter, panel: Area, number: u8, link: Link, scene: &Scene) {
    let (title, tone) = if link.from.mover_wins() {
        (p.text.proof_mending(), Tone::Good)
    } else {
        (p.text.proof_spoiling(), Tone::Bad)
    };
    let mut inside = p.panel(panel, &format!("{number}. {title}"), tone);
    draw_verdicts::<B>(p, inside.cut_bottom(1), link);
    let mut board = B::new(B::game(link.from), &[]);
    board.aim(&B::move_of(link.removal));
    let lens = Lens {
        coach: None,
        played: None,
        opening: 1.0,
        marks_best_moves: false,
    };
    let scene = Scene {
        lens: Some(lens),
        ..Scene::still(scene.names.clone())
    };
    board.draw(p, inside, &scene);
}

/// With the positions written out, if they fit.
fn draw_verdicts<B: Proved>(p: &mut Painter, row: Area, Link { from, to, .. }: Link) {
    let line_with = |before: &str, after: &str| {
        vec![
            words::verdict(p.text, before, &from),
            (" → ".to_owned(), Tone::Plain),
            words::verdict(p.text, after, &to),
        ]
    };
    let length = |line: &[(String, Tone)]| line.iter().map(|(part, _)| width(part)).sum::<i32>();
    let mut line = line_with(&words::name::<B>(&from), &words::name::<B>(&to));
    if length(&line) > row.w {
        line = line_with(&p.text.proof_before(), &p.text.proof_after());
    }
    p.line(row.centred(length(&line), 1), &line);
}

/// Takes its rows off the bottom. A long list shows the page that holds the example.
fn draw_every_move<B: Proved>(p: &mut Painter, area: &mut Area, proof: &Proof, example: usize) {
    let count = proof.spoilings.len() as i32;
    if count == 0 {
        return;
    }
    let gap = if p.is_large() { " " } else { "" };
    let tile_width = width(&words::name::<B>(&proof.lost)) + width(gap) + TILE_PADDING;
    let most_per_row = (area.w / tile_width).max(1);
    let most_rows = (area.h / LIST_SHARE).max(FEWEST_LIST_ROWS);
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
        let to = proof.spoilings[index].to;
        let (mark, ink): (&str, Ink) = match to.mover_wins() {
            _ if index == example => ("▶", p.theme.on_accent.on(p.theme.accent)),
            true => ("✓", p.theme.good.into()),
            false => ("✗", p.tone(Tone::Bad)),
        };
        let x = list.x + place % per_row * tile_width;
        let tile = Area::new(x, list.y + place / per_row, tile_width, 1);
        p.left(tile, &format!("{mark}{gap}{} ", words::name::<B>(&to)), ink);
    }
}
