//! The report as aligned tables, in the user's language.

use std::io;

use super::Report;
use crate::arena::{Measure, Standing};
use crate::text::layout;

/// In both tables a row begins with the rank and the name, which alone is aligned to the left.
const NAME_COLUMN: usize = 1;
const STANDINGS_DECIMALS: usize = 2;
const CROSSTABLE_DECIMALS: usize = 1;
/// The score of two entrants of equal strength.
const EVEN_SCORE: f64 = 0.5;

impl Report<'_> {
    pub(in crate::cli) fn table(&self) -> io::Result<()> {
        let standings = self.results.standings();
        let sections = [
            self.standings_table(&standings),
            self.crosstable(&standings),
            self.caveats(),
            self.forfeit_lines(),
        ];
        let mut lines = vec![self.title()];
        for section in sections {
            if !section.is_empty() {
                lines.push(String::new());
                lines.extend(section);
            }
        }
        self.invocation.output().lines(&lines)
    }

    fn title(&self) -> String {
        let text = &self.invocation.text;
        let game = text.game_name(self.tournament.options.mode());
        let played = text.games_played(
            text.large_number(self.results.played()),
            text.large_number(self.results.planned),
        );
        let seed = text.seed_is(self.tournament.seed);
        format!("{game} · {played} · {seed}")
    }

    /// A table with a row for each entrant: its rank, its name, then its cells under `headings`.
    fn ranked_table(
        &self,
        standings: &[Standing],
        headings: Vec<String>,
        cells_of: impl Fn(&Standing) -> Vec<String>,
    ) -> Vec<String> {
        let mut heading_row = vec![String::new(), String::new()];
        heading_row.extend(headings);
        let mut rows = vec![heading_row];
        for (index, standing) in standings.iter().enumerate() {
            let rank = index + 1;
            let mut row = vec![rank.to_string(), self.name(standing.entrant).to_owned()];
            row.extend(cells_of(standing));
            rows.push(row);
        }
        layout::table(&rows, &[NAME_COLUMN])
    }

    fn standings_table(&self, standings: &[Standing]) -> Vec<String> {
        let text = &self.invocation.text;
        let mut headings = if self.results.is_search {
            vec![text.arena_mean(), text.arena_interval(), text.arena_worst()]
        } else {
            vec![
                text.arena_score(),
                text.arena_interval(),
                text.column_wins(),
                text.column_draws(),
                text.column_losses(),
            ]
        };
        headings.push(text.arena_forfeits());
        let headings = headings.iter().map(ToString::to_string).collect();
        self.ranked_table(standings, headings, |standing| {
            self.standing_cells(standing)
        })
    }

    fn standing_cells(&self, standing: &Standing) -> Vec<String> {
        let mut cells = match standing.measure {
            Some(Measure { value, low, high }) => {
                let interval = format!("{} – {}", self.measured(low), self.measured(high));
                vec![self.measured(value), interval]
            }
            None => vec![String::new(), String::new()],
        };
        if self.results.is_search {
            cells.push(standing.worst.to_string());
        } else {
            let score = standing.score;
            cells.extend([score.wins, score.draws, score.losses].map(|count| count.to_string()));
        }
        cells.push(standing.forfeits.to_string());
        cells
    }

    /// A mean number of guesses as it is, and a score as a percentage.
    fn measured(&self, value: f64) -> String {
        let text = &self.invocation.text;
        if self.results.is_search {
            text.decimal(value, STANDINGS_DECIMALS)
        } else {
            let percent = text.decimal(value * 100.0, STANDINGS_DECIMALS);
            text.percent_of(percent).to_string()
        }
    }

    /// Each entrant's score against each other one. Empty if they did not meet.
    fn crosstable(&self, standings: &[Standing]) -> Vec<String> {
        if self.results.is_search {
            return Vec::new();
        }
        let ranks = (1..=standings.len()).map(|rank| rank.to_string()).collect();
        let cells_of = |standing: &Standing| {
            let cell = |opponent: &Standing| self.score_against(standing.entrant, opponent.entrant);
            standings.iter().map(cell).collect()
        };
        let mut lines = vec![self.invocation.text.arena_crosstable().to_string()];
        lines.extend(self.ranked_table(standings, ranks, cells_of));
        lines
    }

    /// In percent, marked if the two may be equally strong.
    fn score_against(&self, entrant: usize, opponent: usize) -> String {
        let score = self.results.between(entrant, opponent);
        let Some(Measure { value, low, high }) = score.and_then(Measure::of_score) else {
            return "·".to_owned();
        };
        let percent = self
            .invocation
            .text
            .decimal(value * 100.0, CROSSTABLE_DECIMALS);
        if (low..=high).contains(&EVEN_SCORE) {
            format!("≈{percent}")
        } else {
            percent
        }
    }

    /// Reasons not to take the order of the standings as settled.
    fn caveats(&self) -> Vec<String> {
        let text = &self.invocation.text;
        let mut lines = Vec::new();
        for group in self.results.too_close_to_call() {
            let names: Vec<String> = group
                .iter()
                .map(|&entrant| self.name(entrant).to_owned())
                .collect();
            lines.push(text.too_close(text.list(&names)).to_string());
        }
        if self.was_interrupted() {
            lines.push(text.arena_interrupted().to_string());
        }
        lines
    }
}
