//! The cells, the faces that head them, and the words under them.

use std::cmp::Ordering;

use super::cell::{self, COLUMNS_FOR_PERCENT, Cell};
use super::plan::{CHIP, HEADING_DIE_SIDE, Plan};
use crate::games::Need;
use crate::games::dice::Falls;
use crate::tui::boards::dice::die::PixelDie;
use crate::tui::paint::{Area, Painter, Point, width};

pub(super) struct Grid {
    pub falls: Falls,
    /// The cell that came up.
    pub landed: Option<usize>,
    /// How many of the cells have appeared, from 0 to 1.
    pub shown: f32,
    pub need: Need,
    pub is_exact: bool,
}

/// A hundred cells with nothing in them yet.
pub(super) fn draw_blank(p: &mut Painter, area: Area) {
    if let Some(plan) = Plan::of(None, area, p.lacks_half_blocks) {
        for index in 0..plan.cells.w * plan.cells.h {
            blank_cell(&plan, index).draw(p);
        }
    }
}

fn blank_cell(plan: &Plan, index: i32) -> Cell {
    Cell {
        slot: plan.cell(index),
        odds: None,
        need: Need::Points,
        is_exact: true,
        is_on_dark_square: (index % plan.cells.w + index / plan.cells.w) % 2 == 1,
        has_landed: false,
    }
}

impl Grid {
    pub(super) fn draw(&self, p: &mut Painter, area: Area) {
        let Some(plan) = Plan::of(self.falls.dice, area, p.lacks_half_blocks) else {
            return;
        };
        draw_headings(p, &plan);
        let appeared = (self.falls.cells.len() as f32 * self.shown).ceil() as usize;
        for (index, &odds) in self.falls.cells.iter().enumerate() {
            let cell = Cell {
                odds: (index < appeared).then_some(odds),
                need: self.need,
                is_exact: self.is_exact,
                has_landed: self.landed == Some(index),
                ..blank_cell(&plan, index as i32)
            };
            cell.draw(p);
        }
        let mut words = plan.words;
        // A lone cell that is won or lost leaves nothing to count.
        if self.falls.cells.len() > 1 || self.falls.counts().is_none() {
            self.draw_key(p, words.cut_top(1), &plan);
        }
        if words.h > 0 {
            self.draw_note(p, words.row(0));
        }
    }

    fn estimate_mark(&self) -> &'static str {
        if self.is_exact { "" } else { "≈" }
    }

    fn draw_key(&self, p: &mut Painter, row: Area, plan: &Plan) {
        let Some([won, drawn, lost]) = self.falls.counts() else {
            let out_of = if plan.pitch.w < COLUMNS_FOR_PERCENT {
                10
            } else {
                100
            };
            let key = if self.need == Need::Draw {
                p.text.dice_key_safe_after_reply(out_of)
            } else {
                p.text.dice_key_after_reply(out_of)
            };
            return p.centre(row, &format!("{}{key}", self.estimate_mark()), p.theme.text);
        };
        let all = [
            (Ordering::Greater, won, p.text.dice_key_won(won)),
            (Ordering::Equal, drawn, p.text.dice_key_drawn(drawn)),
            (Ordering::Less, lost, p.text.dice_key_lost(lost)),
        ];
        let entries: Vec<(Ordering, String)> = (all.into_iter())
            .filter(|&(_, count, _)| count > 0)
            .map(|(result, _, words)| (result, format!("{}{words}", self.estimate_mark())))
            .collect();
        draw_entries(p, row, &entries, self.need);
    }

    fn draw_note(&self, p: &mut Painter, row: Area) {
        if self.landed.is_some() {
            return p.centre(row, &p.text.dice_key_landed(), p.theme.accent.bold());
        }
        let note = match self.falls.dice {
            Some(0) => p.text.dice_note_no_roll(),
            Some(dice) => p.text.dice_note_rolls(dice),
            None => p.text.dice_note_hundred(),
        };
        p.centre(row, &note, p.theme.muted);
    }
}

/// Each is a sample of a cell, then its words. A narrow row has thin samples, and then only figures.
fn draw_entries(p: &mut Painter, row: Area, entries: &[(Ordering, String)], need: Need) {
    let in_full: Vec<&str> = entries.iter().map(|(_, words)| words.as_str()).collect();
    let figures: Vec<&str> = in_full
        .iter()
        .filter_map(|words| words.split(' ').next())
        .collect();
    // Each sample has a space after it, and each entry a gap.
    let needed = |sample: i32, gap: i32, shown: &[&str]| {
        shown
            .iter()
            .map(|words| sample + 1 + width(words) + gap)
            .sum::<i32>()
            - gap
    };
    let (sample_width, gap, shown) = [(CHIP.w, 2, &in_full), (1, 2, &in_full), (1, 1, &in_full)]
        .into_iter()
        .find(|&(sample, gap, shown)| needed(sample, gap, shown) <= row.w)
        .unwrap_or((CHIP.w, 2, &figures));
    let mut x = row.centred(needed(sample_width, gap, shown), 1).x;
    for (&(result, _), words) in entries.iter().zip(shown) {
        let paper = cell::paper(p.theme, result, need);
        let sample = format!("{:^1$}", cell::mark(result), sample_width as usize);
        x = p.put(x, row.y, &sample, cell::ink_on(paper).on(paper));
        x = p.put(x + 1, row.y, words, p.theme.text.bold()) + gap;
    }
}

fn draw_headings(p: &mut Painter, plan: &Plan) {
    for block in 0..plan.block_count() {
        if let Some(place) = plan.title(block) {
            draw_face(p, place, block as u8 + 1, plan.has_pips);
        }
        for face in 1..=6 {
            for place in plan.axis_places(block, face).into_iter().flatten() {
                if plan.block_count() == 1 {
                    draw_face(p, place, face, plan.has_pips);
                } else {
                    let middle = place.centred(1, 1);
                    p.put(middle.x, middle.y, &face.to_string(), p.theme.muted);
                }
            }
        }
    }
}

/// In the colour of the dice that are rolled.
fn draw_face(p: &mut Painter, place: Area, face: u8, has_pips: bool) {
    let theme = p.theme;
    if !has_pips {
        let chip = place.centred(CHIP.w, CHIP.h);
        let ink = theme.pip.on(theme.lifted_die.face);
        p.put(chip.x, chip.y, &format!(" {face} "), ink);
        return;
    }
    let side = HEADING_DIE_SIDE;
    let spare = Point::new((place.w - side) / 2, (2 * place.h - 1 - side) / 2);
    let die = PixelDie {
        corner: Point::new(place.x, place.y)
            .to_pixel()
            .moved(spare.x, spare.y),
        side,
        face,
        colours: theme.lifted_die,
        angle: 0.0,
    };
    p.pixels(place, theme.background, |canvas| die.draw(canvas, theme));
}
