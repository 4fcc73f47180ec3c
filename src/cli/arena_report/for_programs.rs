//! The report as JSON or CSV. Scripts rely on these keys, and on their order.

use std::io;

use serde_json::{Map, Value, json};

use super::Report;
use crate::arena::Standing;
use crate::cli::spreadsheet::spreadsheet_text;
use crate::games::keyword::Keyword;

impl Report<'_> {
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
