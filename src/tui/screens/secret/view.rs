//! Draws the reveal: the motto above and, under it, the lens beside the words and the buttons.

use std::f32::consts::PI;

use ratatui::layout::Alignment;

use super::moments::{BUTTONS_COME, CARD_BURSTS, MOTTO_RISES};
use super::motto::Motto;
use super::next::Next;
use super::{SecretScreen, gathering};
use crate::quest::Path;
use crate::session::STEPS_PER_PATH;
use crate::tui::art::star;
use crate::tui::boards::{Lens, Scene};
use crate::tui::context::Context;
use crate::tui::keys::Action;
use crate::tui::motion::phase;
use crate::tui::paint::{Area, Painter, Size};
use crate::tui::widgets::spacing::wrapped_rows;

/// Two lines of large letters, one with an accent.
const FEWEST_MOTTO_ROWS: i32 = 10;
/// The rows that the lens keeps before any go to the stars.
const ROWS_FOR_THE_LENS: i32 = 18;
const SMALLEST_LABELLED_LENS: Size = Size::new(70, 15);
const FEWEST_STAR_ROWS: i32 = 3;
const MOST_STAR_ROWS: i32 = 8;
const NARROWEST_WORDS: i32 = 32;
const WIDEST_WORDS: i32 = 48;
/// Room for a star beside the motto.
const NARROWEST_SIDE: i32 = 9;
/// What the words and a lens with dice in pixels need, side by side.
const COLUMNS_BEFORE_MARGINS: i32 = 116;
const WIDEST_MARGIN: i32 = 7;
const GAP: i32 = 2;

struct Layout {
    /// No height, in a low window.
    stars: Area,
    motto: Area,
    lens: Area,
    words: Area,
}

impl Layout {
    fn of(mut area: Area, motto_rows: i32) -> Self {
        let spare = (area.h - motto_rows - ROWS_FOR_THE_LENS).min(MOST_STAR_ROWS);
        let has_stars = spare >= FEWEST_STAR_ROWS;
        let stars = area.cut_top(if has_stars { spare } else { 0 });
        let motto = area.cut_top(motto_rows);
        area.cut_top(i32::from(area.h > FEWEST_MOTTO_ROWS + GAP));
        let margin = ((area.w - COLUMNS_BEFORE_MARGINS) / 2).clamp(1, WIDEST_MARGIN);
        let mut rest = area.inset(margin, 0);
        let words = rest.cut_right((rest.w * 3 / 10).clamp(NARROWEST_WORDS, WIDEST_WORDS));
        rest.cut_right(GAP);
        Self {
            stars: stars.inset(0, 1),
            motto,
            lens: rest,
            words,
        }
    }
}

impl SecretScreen {
    pub(super) fn draw_page(&self, p: &mut Painter, area: Area, cx: &Context) {
        let progress = self.reveal.progress(p.now);
        if progress < CARD_BURSTS {
            return gathering::draw(p, area, phase(progress, 0.0, CARD_BURSTS));
        }
        let room = area.centred(area.w - GAP, (area.h * 2 / 5).max(FEWEST_MOTTO_ROWS));
        let words = Path::of(self.game).secret.motto.get(p.text);
        let motto = Motto::fitting(words, room, p.lacks_half_blocks);
        let layout = Layout::of(area, motto.rows());

        star::draw_sparks(p, area, phase(progress, CARD_BURSTS, BUTTONS_COME));

        let risen = (phase(progress, MOTTO_RISES, BUTTONS_COME) * PI / 2.0).sin();
        let below = area.centred(area.w, motto.rows()).y - layout.motto.y;
        let place = Area {
            y: layout.motto.y + (below as f32 * (1.0 - risen)).round() as i32,
            ..layout.motto
        };
        motto.draw(p, place, 1.0 - phase(progress, CARD_BURSTS, MOTTO_RISES));
        if progress >= BUTTONS_COME {
            let opening = phase(progress, BUTTONS_COME, 1.0);
            draw_stars(p, &layout, motto.columns, opening);
            self.draw_lens(p, layout.lens, opening);
            self.draw_words(p, layout.words, cx);
        }
        let since_burst = phase(progress, CARD_BURSTS, 1.0);
        if since_burst < 1.0 {
            p.confetti(area, since_burst);
        }
    }

    fn draw_lens(&self, p: &mut Painter, area: Area, opening: f32) {
        let names = [p.text.explorer_first_side(), p.text.explorer_second_side()];
        let scene = Scene {
            has_preview: false,
            is_picture: area.w < SMALLEST_LABELLED_LENS.w || area.h < SMALLEST_LABELLED_LENS.h,
            lens: Some(Lens {
                opening,
                marks_best_moves: true,
                recalls_the_rule: false,
                ..self.coaching.lens(p.now)
            }),
            ..Scene::still(names.map(|name| name.to_string()))
        };
        if let Some(board) = &self.board {
            board.draw(p, area, &scene);
        }
    }

    fn draw_words(&self, p: &mut Painter, area: Area, cx: &Context) {
        let in_full = Path::of(self.game).secret.in_full.get(p.text);
        let offered = Next::offered(cx);
        let (sentence_rows, count) = (wrapped_rows(in_full, area.w), offered.len() as i32);
        let spacing = i32::from(area.h > sentence_rows + 2 * count + GAP);
        let mut rows = area.centred(area.w, sentence_rows + 1 + count * (1 + spacing));
        p.fill(rows, p.theme.background);
        let mut buttons = rows.cut_bottom(count * (1 + spacing));
        p.paragraph(&mut rows, Alignment::Left, in_full, p.theme.text.bold());
        for (index, next) in offered.into_iter().enumerate() {
            buttons.cut_top(spacing);
            let mut button = buttons.cut_top(1);
            p.fill(button, p.theme.bar);
            p.target(button, Action::Focus(index));
            button.cut_left(1);
            let (ink, room) = p.list_row(button, index == self.selected);
            p.left(room, &next.label(self.game, p.text), ink);
        }
    }
}

/// All five above the motto or, in a low window, one on each side of it.
fn draw_stars(p: &mut Painter, layout: &Layout, motto_columns: i32, gleam: f32) {
    let backdrop = p.theme.background;
    if layout.stars.h > 0 {
        let columns = 2 * layout.stars.h + 2 * GAP;
        let mut row = (layout.stars).centred(columns * STEPS_PER_PATH as i32, layout.stars.h);
        for _ in 0..STEPS_PER_PATH {
            star::draw_gleaming(p, row.cut_left(columns), backdrop, gleam);
        }
        return;
    }
    let mut row = layout.motto;
    let margin = (row.w - motto_columns) / 2;
    if margin < NARROWEST_SIDE {
        return;
    }
    for side in [row.cut_left(margin), row.cut_right(margin)] {
        star::draw_gleaming(p, side.inset(1, 0), backdrop, gleam);
    }
}
