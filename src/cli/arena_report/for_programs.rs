//! The report as JSON or CSV, whose keys and their order scripts rely on, and for a spreadsheet.

use std::io;

use serde_json::{Map, Value, json};

use super::ArenaReport;
use crate::arena::Standing;
use crate::cli::spreadsheet::{Cell, spreadsheet, spreadsheet_text};
use crate::games::keyword::Keyword;

impl ArenaReport<'_> {
    pub(in crate::cli) fn json(&self) -> io::Result<()> {
        let mut report = json!({
            "seed": self.tournament.seed,
            "complete": self.results.played() == self.results.planned,
        });
        if !self.results.is_search {
            report["pairs"] = self.json_pairs().into();
        }
        let names = self.names_by_place();
        let standings = (0..names.len()).map(|place| self.json_standing(place, &names));
        report["standings"] = standings.collect();
        let level_runs = self.ranking.level_runs().into_iter();
        report["indistinguishable"] = level_runs.map(|places| &names[places]).collect();
        self.warn_of_problems();
        self.invocation.output().json(&report)
    }

    fn json_pairs(&self) -> Vec<Value> {
        let mut pairs = Vec::new();
        for (pairing, record) in &self.results.records {
            if let Some(b) = pairing.b {
                pairs.push(json!({
                    "a": self.name(pairing.a),
                    "b": self.name(b),
                    "wins": record.score.wins,
                    "draws": record.score.draws,
                    "losses": record.score.losses,
                }));
            }
        }
        pairs
    }

    fn json_standing(&self, place: usize, names: &[String]) -> Value {
        let standing = &self.ranking.standings[place];
        let mut reasons = Map::new();
        for (kind, &count) in &self.results.conduct[standing.entrant].forfeits {
            reasons.insert(kind.id().to_owned(), count.into());
        }
        let mut object = json!({ "name": self.name(standing.entrant) });
        for (key, value) in self.figures(standing) {
            object[key] = value;
        }
        object["reasons"] = reasons.into();
        object["excluded"] = standing.exclusion.map(Keyword::id).into();
        if standing.exclusion.is_some() {
            object["score"] = 0.0.into();
        }
        object["tier"] = self.ranking.tier_at(place).map(|tier| tier.number).into();
        let numbers = self.ranking.tier_numbers(place).map(|it| it.into_inner());
        object["between_tiers"] = json!(numbers.filter(|(above, below)| above != below));
        let ranks = self.ranking.possible_ranks(place);
        object["possible_ranks"] = json!(ranks.map(|ranks| ranks.into_inner()));
        let behind = (0..names.len()).filter(|&other| self.ranking.is_ahead(place, other));
        object["better_than"] = behind.map(|other| names[other].as_str()).collect();
        object
    }

    pub(in crate::cli) fn csv(&self) -> io::Result<()> {
        let standings = &self.ranking.standings;
        let mut heading = vec!["name"];
        if let Some(first) = standings.first() {
            heading.extend(self.figures(first).into_iter().map(|(key, _)| key));
        }
        heading.push("seed");
        let rows = standings.iter().map(|standing| self.csv_row(standing));
        self.warn_of_problems();
        self.invocation.output().csv(&heading, rows)
    }

    fn csv_row(&self, standing: &Standing) -> Vec<String> {
        let mut row = vec![spreadsheet_text(self.name(standing.entrant))];
        for (_, value) in self.figures(standing) {
            row.push(match value {
                Value::Null => String::new(),
                number => number.to_string(),
            });
        }
        row.push(self.tournament.seed.to_string());
        row
    }

    /// What both formats say of an entrant, by key. A figure that no game has measured is null.
    fn figures(&self, standing: &Standing) -> Vec<(&'static str, Value)> {
        let score = standing.score;
        let (value_key, measure) = if self.results.is_search {
            ("mean", standing.measure)
        } else {
            ("score", standing.score_measure())
        };
        let mut figures = vec![
            (value_key, measure.map(|measure| measure.value).into()),
            ("low", measure.map(|measure| measure.low).into()),
            ("high", measure.map(|measure| measure.high).into()),
        ];
        if self.results.is_search {
            let worst = measure.is_some().then_some(standing.worst);
            figures.push(("worst", worst.into()));
        } else {
            figures.push(("wins", score.wins.into()));
            figures.push(("draws", score.draws.into()));
            figures.push(("losses", score.losses.into()));
        }
        figures.push(("games", score.games().into()));
        figures.push(("forfeits", standing.forfeits.into()));
        figures
    }
}

const DECIMALS: usize = 3;

impl ArenaReport<'_> {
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
