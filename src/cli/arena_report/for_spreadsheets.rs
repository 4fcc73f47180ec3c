//! The standings for a spreadsheet, with headings and reasons in the user's language.

use std::io;

use super::Report;
use crate::cli::spreadsheet::{Cell, spreadsheet};

const DECIMALS: usize = 3;

impl Report<'_> {
    pub(in crate::cli) fn spreadsheet(&self) -> io::Result<()> {
        let (mut headings, mut rows) = (Vec::new(), Vec::new());
        for place in 0..self.ranking.standings.len() {
            let row: Vec<Cell>;
            (headings, row) = self.headed_cells(place).into_iter().unzip();
            rows.push(row);
        }
        self.warn_of_problems();
        let file = spreadsheet(&self.invocation.text, &headings, rows);
        self.invocation.output().raw(&file)
    }

    fn headed_cells(&self, place: usize) -> Vec<(String, Cell)> {
        let text = &self.invocation.text;
        let standing = self.ranking.standings[place];
        let (score, measure) = (standing.score, standing.measure);
        let whole = |count: Option<usize>| count.map_or(Cell::Empty, |it| Cell::Whole(it as u64));
        let decimal = |value: Option<f64>| {
            value.map_or(Cell::Empty, |it| {
                Cell::Decimal(it * self.results.scale(), DECIMALS)
            })
        };
        let tier = match self.ranking.tier_numbers(place).map(|it| it.into_inner()) {
            Some((above, below)) if above == below => whole(Some(above)),
            // Half way, so that it stays a number and sorts in its place.
            Some((above, _)) => Cell::Decimal(above as f64 + 0.5, 1),
            None => Cell::Empty,
        };
        let ranks = self.ranking.possible_ranks(place).map(|it| it.into_inner());
        let (figure, heading) = if self.results.is_search {
            (measure, text.arena_mean())
        } else {
            (standing.score_measure(), text.sheet_score())
        };
        let mut cells = vec![
            (text.sheet_rank(), whole(measure.map(|_| place + 1))),
            (text.column_tier(), tier),
            (text.sheet_name(), Cell::text(self.name(standing.entrant))),
            (heading, decimal(figure.map(|it| it.value))),
            (text.sheet_low(), decimal(measure.map(|it| it.low))),
            (text.sheet_high(), decimal(measure.map(|it| it.high))),
            (text.sheet_best_rank(), whole(ranks.map(|(best, _)| best))),
            (
                text.sheet_worst_rank(),
                whole(ranks.map(|(_, worst)| worst)),
            ),
        ];
        if self.results.is_search {
            let worst = measure.map(|_| standing.worst as usize);
            cells.push((text.arena_worst(), whole(worst)));
        } else {
            cells.extend([
                (text.sheet_wins(), Cell::Whole(score.wins)),
                (text.sheet_draws(), Cell::Whole(score.draws)),
                (text.sheet_losses(), Cell::Whole(score.losses)),
            ]);
        }
        let reason = standing.exclusion.map(|reason| text.fault_kind(reason));
        cells.extend([
            (text.sheet_games(), Cell::Whole(score.games())),
            (text.arena_forfeits(), Cell::Whole(standing.forfeits)),
            (
                text.sheet_excluded(),
                reason.map_or(Cell::Empty, Cell::Text),
            ),
            (text.sheet_seed(), Cell::Whole(self.tournament.seed)),
        ]);
        let cells = cells.into_iter();
        cells
            .map(|(heading, cell)| (heading.to_string(), cell))
            .collect()
    }
}
