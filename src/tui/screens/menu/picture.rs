//! The picture of each item of the menu.

use super::item::Item;
use crate::session::{Name, STEPS_PER_PATH, Session};
use crate::tui::art::{card, chart, cups, podium, star};
use crate::tui::boards;
use crate::tui::paint::{Area, Painter};
use crate::tui::widgets::preview;

const LARGEST_WORDS: i32 = 3;
const FEWEST_STAR_ROWS: i32 = 3;

/// `saved_game` is the one that Continue would open.
pub(super) fn draw(
    p: &mut Painter,
    area: Area,
    item: Item,
    saved_game: Option<&Session>,
    player: Option<Name>,
) {
    match item {
        Item::Continue => {
            if let Some(session) = saved_game {
                preview::current(p, area, session.log());
            }
        }
        Item::Game(game) => preview::typical(p, area, game),
        Item::Quest => draw_secret(p, area),
        Item::Explorer => preview::explored(p, area, boards::FIRST_EXPLORED),
        Item::Tournament => draw_scores(p, area),
        Item::Learner => draw_cups(p, area),
        Item::History => podium::draw(p, area, &[]),
        Item::Name => {
            let name = player.as_ref().map_or("", Name::as_str);
            p.headline(area, &[name, "ABC"], LARGEST_WORDS, p.headline_colours());
        }
        Item::Settings | Item::Language => {
            let colours = (p.theme.info, p.theme.past);
            p.headline(area, &["FR / EN"], LARGEST_WORDS, colours);
        }
        Item::Quit => p.headline(
            area,
            &[&p.text.menu_goodbye()],
            LARGEST_WORDS,
            p.headline_colours(),
        ),
    }
}

/// A secret's card, under its five stars.
fn draw_secret(p: &mut Painter, area: Area) {
    let count = STEPS_PER_PATH as i32;
    let star_rows = (area.w / count / 2).min(area.h / 3).max(FEWEST_STAR_ROWS);
    let mut rest = area.centred(area.w, 3 * star_rows + 1);
    let star_columns = (2 * star_rows + 3).min(area.w / count);
    let mut stars = (rest.cut_top(star_rows)).centred(star_columns * count, star_rows);
    for _ in 0..count {
        star::draw(p, stars.cut_left(star_columns), p.theme.background, true);
    }
    rest.cut_top(i32::from(rest.h > 2 * FEWEST_STAR_ROWS));
    card::draw_closed(p, rest.centred(2 * rest.h + 1, rest.h), p.theme.accent);
}

fn draw_scores(p: &mut Painter, area: Area) {
    const SCORES: [f64; 5] = [0.9, 0.78, 0.5, 0.34, 0.2];
    let count = SCORES.len() as i32;
    let rows_each = area.h / count;
    let thickness = (rows_each * 2 / 3).max(1);
    let mut bars = area.centred(area.w * 4 / 5, rows_each * count);
    for (entrant, score) in SCORES.into_iter().enumerate() {
        let bar = Area {
            h: thickness,
            ..bars.cut_top(rows_each)
        };
        chart::bar(p, bar, score, p.theme.series(entrant));
    }
}

fn draw_cups(p: &mut Painter, area: Area) {
    const MOST_ROWS: i32 = 24;
    let beads = [[9, 0], [40, 0], [1, 38], [3, 3], [31, 1], [0, 24]].map(Vec::from);
    cups::draw(p, area.centred(area.w, MOST_ROWS), &beads, &[], 0);
}
