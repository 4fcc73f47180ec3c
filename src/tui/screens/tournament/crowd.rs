//! A tournament of many: the leaders in large letters, and everyone in columns, bracketed by tier.

use super::podium::STEPS;
use super::{TournamentScreen, place_of, tier_colour};
use crate::arena::Ranking;
use crate::text::{Tone, short_names};
use crate::tui::paint::{Area, Painter, visible_page, width};
use crate::tui::widgets::spacing::BORDER_ROWS;

// The widths of a row's parts, from the left. The name and the bar share the rest.
const POINTER: i32 = 1;
const BRACKET: i32 = 2;
const FIGURE: i32 = 7;
const GAP: i32 = 2;

const NARROWEST_COLUMN: i32 = 36;
const SHORTEST_BAR: i32 = 6;
/// A list any longer takes another column, if there is room for one.
const LONGEST_COLUMN: i32 = 12;

/// How the list is laid out.
#[derive(Clone, Copy)]
pub(super) struct Columns {
    count: i32,
    length: i32,
    rows_per_entrant: i32,
}

impl Columns {
    /// Rows are spaced out if that leaves `spare_rows` of the page.
    pub(super) fn of(p: &Painter, page: Area, entrants: i32, spare_rows: i32) -> Self {
        let most = ((page.w - p.panel_frame(page.w) + GAP) / (NARROWEST_COLUMN + GAP)).max(1);
        let count = ((entrants + LONGEST_COLUMN - 1) / LONGEST_COLUMN).min(most);
        let room = (page.h - BORDER_ROWS).max(1);
        let length = ((entrants + count - 1) / count).min(room);
        Self {
            count,
            length,
            rows_per_entrant: if 2 * length + spare_rows <= room {
                2
            } else {
                1
            },
        }
    }

    pub(super) fn height(self) -> i32 {
        (self.length - 1) * self.rows_per_entrant + 1 + BORDER_ROWS
    }
}

impl TournamentScreen {
    pub(super) fn draw_crowd(
        &self,
        p: &mut Painter,
        panel: Area,
        columns: Columns,
        ranking: &Ranking,
    ) {
        let (count, per_page) = (self.entrant_count(), columns.count * columns.length);
        let shown = visible_page(place_of(self.row, ranking), count, per_page);
        let mut title = if self.progress.results.is_search {
            p.text.ranking_title_guesses().to_string()
        } else {
            p.text.ranking_title_scores().to_string()
        };
        if shown.len() < count {
            let page = shown.start / per_page as usize + 1;
            let pages = count.div_ceil(per_page as usize);
            title = format!("{title} · {}", p.text.ranking_page(page, pages));
        }
        if (0..ranking.ranked()).any(|place| ranking.tier_at(place).is_none()) {
            title = format!("{title} · {}", p.text.ranking_dots());
        }
        let inside = p.panel(panel, &title, Tone::Accent);
        p.scroll_arrows(inside, shown.start > 0, shown.end < count);

        let pitch = (inside.w + GAP) / columns.count;
        let tier_width = width(&p.text.tier_short(ranking.tiers.len()));
        let rank_width = width(&format!("{count} "));
        let room = pitch - GAP - POINTER - tier_width - BRACKET - rank_width - FIGURE;
        let names = short_names(&self.names(ranking, p.text), room.max(1) as usize);
        let name_width = names.iter().map(|name| width(name)).max().unwrap_or(0);
        for (index, place) in (0..).zip(shown) {
            let (column, line) = (index / columns.length, index % columns.length);
            let y = inside.y + line * columns.rows_per_entrant;
            let mut row = Area::new(inside.x + column * pitch, y, pitch - GAP, 1);
            let entrant = ranking.standings[place].entrant;
            p.target(row, self.focus_on(entrant, self.column));
            p.left(row.cut_left(POINTER), self.pointer(entrant), p.theme.accent);
            let margin = row.cut_left(tier_width + BRACKET);
            draw_tier(p, margin, place, line, columns, ranking);
            let rank = row.cut_left(rank_width);
            if place < ranking.ranked() {
                p.right(
                    Area {
                        w: rank.w - 1,
                        ..rank
                    },
                    &(place + 1).to_string(),
                    p.theme.muted,
                );
            }
            let (ink, taken) = match ranking.standings[place].exclusion {
                Some(_) => (p.theme.muted.into(), width(&names[place])),
                None if place < STEPS.min(ranking.ranked()) => (p.theme.accent.bold(), name_width),
                None => (p.theme.text.bold(), name_width),
            };
            let highlight = p.theme.on_accent.on(p.theme.accent);
            let ink = if entrant == self.row { highlight } else { ink };
            p.left(row.cut_left(taken), &names[place], ink);
            self.draw_result(p, row, place, ranking);
        }
    }

    /// The entrant under the cursor, and the one that it would be watched against.
    fn pointer(&self, entrant: usize) -> &'static str {
        if entrant == self.row {
            "▶"
        } else if entrant == self.column && !self.progress.results.is_search {
            "›"
        } else {
            ""
        }
    }

    /// A bar, if there is room, and the figure.
    fn draw_result(&self, p: &mut Painter, mut row: Area, place: usize, ranking: &Ranking) {
        let standing = ranking.standings[place];
        if let Some(reason) = standing.exclusion {
            let wordings = [
                p.text.excluded_for(reason),
                p.text.ranking_excluded().to_string(),
            ];
            let wordings = wordings.map(|words| format!("{words} · 0"));
            let fitting = wordings.iter().find(|words| width(words) < row.w);
            p.right(row, fitting.map_or("✗ 0", String::as_str), p.theme.bad);
        }
        let Some(measure) = standing.measure else {
            return;
        };
        let figure = p
            .text
            .decimal(measure.value * self.progress.results.scale(), 1);
        p.right(
            row.cut_right(FIGURE.max(width(&figure))),
            &figure,
            p.theme.text.bold(),
        );
        if row.w > SHORTEST_BAR {
            row.cut_left(1);
            let length = (measure.value / ranking.full_bar() * f64::from(row.w)).round();
            p.left(
                row,
                &"▇".repeat(length as usize),
                tier_colour(p, place, ranking),
            );
        }
    }
}

/// A bracket along the tier, named where it opens and at the top of each column. Those between
/// two tiers get a dot.
fn draw_tier(
    p: &mut Painter,
    mut margin: Area,
    place: usize,
    line: i32,
    columns: Columns,
    ranking: &Ranking,
) {
    let bracket = margin.cut_right(BRACKET);
    let Some(tier) = ranking.tier_at(place) else {
        if place < ranking.ranked() {
            p.left(bracket, "·", p.theme.muted);
        }
        return;
    };
    let (opens, closes) = (place == tier.places.start, place + 1 == tier.places.end);
    let ink = tier_colour(p, place, ranking).bold();
    if opens || line == 0 {
        p.right(margin, &p.text.tier_short(tier.number), ink);
    }
    let symbol = match (opens, closes) {
        (true, true) => "─",
        (true, false) => "╭",
        (false, true) => "╰",
        (false, false) => "│",
    };
    p.left(bracket, symbol, ink);
    if columns.rows_per_entrant > 1 && !closes && line + 1 < columns.length {
        p.put(bracket.x, bracket.y + 1, "│", ink);
    }
}
