//! A tournament's table: for each entrant a name, a bar, a figure and its score against each other
//! one. Rows and columns are in the order of the standings.

use super::{TournamentScreen, letter, rank_of};
use crate::arena::{Measure, Ranking, Standing};
use crate::text::{Tone, short_names};
use crate::tui::art::chart;
use crate::tui::paint::{Area, Painter, visible_page, width};

// The widths of a row's parts, from the left. The bar, after the name, has the rest.
const POINTER: i32 = 2;
const LETTER: i32 = 3;
const NAME: i32 = 18;
const FIGURE: i32 = 5;
const MARGIN_OF_ERROR: i32 = 6;
const TIER: i32 = 5;
const CELL: i32 = 5;

/// A table this wide has two cells. They get three fifths of any more room.
const NARROW_TABLE: i32 = 48;

impl TournamentScreen {
    pub(super) fn draw_table(
        &self,
        p: &mut Painter,
        panel: Area,
        rows_per_entrant: i32,
        tiers: &Ranking,
    ) {
        let title = if self.progress.results.is_search {
            p.text.tournament_guesses()
        } else {
            p.text.tournament_scores()
        };
        let mut inside = p.panel(panel, &title, Tone::Accent);
        let ranking = self.ranking();
        let opponents = self.opponents_shown(inside.w, &ranking);
        let cells_width = opponents.len() as i32 * CELL;
        let mut heading = inside.cut_top(1).cut_right(cells_width);
        let shown = visible_page(
            rank_of(self.row, &ranking),
            ranking.len(),
            inside.h / rows_per_entrant,
        );
        let bar_rows = (rows_per_entrant - 1).max(1);
        let full_bar = tiers.full_bar();
        let names = short_names(&self.names(tiers, p.text), NAME as usize);

        for &opponent in opponents {
            let ink = p.theme.series(opponent).bold();
            p.right(heading.cut_left(CELL), &letter(opponent), ink);
        }
        p.scroll_arrows(inside, shown.start > 0, shown.end < self.entrant_count());
        for rank in shown {
            let Standing {
                entrant,
                measure,
                exclusion,
                ..
            } = tiers.standings[rank];
            let strip = Area {
                h: bar_rows,
                ..inside.cut_top(rows_per_entrant)
            };
            let mut row = strip.row(bar_rows / 2);
            p.target(row, self.focus_on(entrant, self.column));
            self.draw_name(p, &mut row, rank, entrant, &names[rank]);
            if let Some(reason) = exclusion {
                p.left(
                    row,
                    &format!("0  {}", p.text.excluded_for(reason)),
                    p.theme.bad,
                );
                continue;
            }
            self.draw_cells(p, row.cut_right(cells_width), entrant, opponents);
            if let (Some(measure), Some(numbers)) = (measure, tiers.tier_numbers(rank)) {
                p.right(
                    row.cut_right(TIER),
                    &p.text.tier_short(p.text.span(numbers)),
                    p.theme.info.bold(),
                );
                self.draw_figures(p, &mut row, measure);
                let bar = Area::new(row.x, strip.y, row.w, strip.h);
                chart::bar(p, bar, measure.value / full_bar, p.theme.series(entrant));
            }
        }
    }

    fn opponents_shown<'a>(&self, table_width: i32, ranking: &'a [usize]) -> &'a [usize] {
        if self.progress.results.is_search {
            return &[];
        }
        let cells = 2 + (table_width - NARROW_TABLE) * 3 / 5 / CELL;
        &ranking[visible_page(rank_of(self.column, ranking), ranking.len(), cells)]
    }

    /// Takes its columns off the left.
    fn draw_name(&self, p: &mut Painter, row: &mut Area, rank: usize, entrant: usize, name: &str) {
        let pointer = if entrant == self.row { "▶" } else { "" };
        let letter_ink = p.theme.series(entrant).bold();
        p.left(row.cut_left(POINTER), pointer, p.theme.accent);
        let rank_columns = width(&format!("{}. ", self.entrant_count()));
        p.left(
            row.cut_left(rank_columns),
            &format!("{}.", rank + 1),
            p.theme.muted,
        );
        p.left(row.cut_left(LETTER), &letter(entrant), letter_ink);
        p.left(row.cut_left(NAME + 1), name, p.theme.text);
    }

    fn draw_cells(&self, p: &mut Painter, mut area: Area, entrant: usize, opponents: &[usize]) {
        for &opponent in opponents {
            let cell = area.cut_left(CELL);
            let score = self.progress.results.between(entrant, opponent);
            let figure = match score.and_then(Measure::of_score) {
                Some(measure) => format!("{:.0}", measure.value * 100.0),
                None => "·".to_owned(),
            };
            if entrant == self.row && opponent == self.column {
                let highlight = p.theme.on_accent.on(p.theme.accent);
                p.right(cell, &format!("▶{figure}"), highlight);
            } else {
                p.right(cell, &figure, p.theme.text);
            }
            p.target(cell, self.focus_on(entrant, opponent));
        }
    }

    /// Takes its columns off the right.
    fn draw_figures(&self, p: &mut Painter, row: &mut Area, measure: Measure) {
        let scale = self.progress.results.scale();
        let figure = p.text.decimal(measure.value * scale, 1);
        let error = p.text.margin_of_error(measure, scale);
        let figure_width = FIGURE.max(figure.len() as i32) + 1;
        p.right(
            row.cut_right(MARGIN_OF_ERROR.max(width(&error) + 1)),
            &error,
            p.theme.muted,
        );
        p.right(row.cut_right(figure_width), &figure, p.theme.text.bold());
    }
}
