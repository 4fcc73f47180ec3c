//! The first three of a crowd, in letters that can be read from the back of a room.

use super::{TournamentScreen, tier_colour};
use crate::arena::Ranking;
use crate::games::typed::without_accents;
use crate::text::short_names;
use crate::tui::art::letters::Lettering;
use crate::tui::paint::{Area, Painter};

pub(super) const STEPS: usize = 3;
/// The rows of one line of large letters, for each step of their scale.
pub(super) const ROWS_PER_SCALE: i32 = 5;
const LARGEST_SCALE: i32 = 2;
/// On each side of a name, for its tier and its figure.
const SIDE: i32 = 11;
/// The average width of a thin letter, with its gap.
const LETTER_WIDTH: i32 = 5;

impl TournamentScreen {
    pub(super) fn draw_podium(&self, p: &mut Painter, mut area: Area, ranking: &Ranking) {
        let steps = ((area.h / ROWS_PER_SCALE) as usize).min(STEPS);
        if steps == 0 {
            return;
        }
        if ranking.ranked() == 0 {
            p.headline(area, &[&p.text.tournament_title()], 1, p.headline_colours());
            return;
        }
        let (rows, room) = (area.h / steps as i32, area.w - 2 * SIDE);
        // The large font has no underscore.
        let names = self.names(ranking, p.text);
        let names: Vec<String> = names.iter().map(|name| name.replace('_', " ")).collect();
        let names = leaders_that_fit(&names, steps.min(ranking.ranked()), room);
        let scale = (room / widest(&names).max(1)).min(rows / ROWS_PER_SCALE);
        let scale = scale.clamp(1, LARGEST_SCALE);
        for (place, name) in names.iter().enumerate() {
            let (Some(tiers), Some(measure)) = (
                ranking.tier_numbers(place),
                ranking.standings[place].measure,
            ) else {
                continue;
            };
            let mut step = area.cut_top(rows);
            // One tier has one colour, so that the podium claims no more than the test does.
            let colour = tier_colour(p, place, ranking);
            let label = p.text.tier_long(p.text.span(tiers));
            p.left(step.cut_left(SIDE).row(rows / 2), &label, colour.bold());
            let figure = self.figure(measure, p.text);
            p.right(
                step.cut_right(SIDE).row(rows / 2),
                &figure,
                p.theme.text.bold(),
            );
            // A low step has no room for accents.
            let bare = without_accents(name);
            let mut write = |name| p.large_text_within(step, name, scale..=scale, (colour, colour));
            if !write(name) && !write(&bare) {
                p.centre(step.row(rows / 2), name, colour.bold());
            }
        }
    }
}

/// The first `count` names, cut as little as lets them be written large.
fn leaders_that_fit(names: &[String], count: usize, room: i32) -> Vec<String> {
    let leaders = |letters: i32| short_names(names, letters as usize)[..count].to_vec();
    let attempts = (1..=room / LETTER_WIDTH).rev().map(leaders);
    let mut attempts = attempts.map(|names| {
        let spelt = names.iter().map(|name| name.replace('…', "."));
        spelt.collect::<Vec<_>>()
    });
    attempts
        .find(|names| widest(names) <= room)
        .unwrap_or_default()
}

/// Of those that the large font can write.
fn widest(names: &[String]) -> i32 {
    let widths = names
        .iter()
        .filter_map(|name| Lettering::narrowest_width(name));
    widths.max().unwrap_or(0)
}
