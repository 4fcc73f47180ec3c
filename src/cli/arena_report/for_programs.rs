//! The report as JSON or CSV. Scripts rely on these keys, and on their order.

use std::io;

use serde_json::{Map, Value, json};

use super::Report;
use crate::arena::Standing;
use crate::cli::output::spreadsheet_text;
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
        let standings = self.results.standings();
        report["standings"] = standings
            .iter()
            .map(|standing| self.json_standing(standing))
            .collect();
        report["indistinguishable"] = self.names_too_close_to_call().into();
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

    fn json_standing(&self, standing: &Standing) -> Value {
        let mut reasons = Map::new();
        for (kind, &count) in &self.results.conduct[standing.entrant].forfeits {
            reasons.insert(kind.id().to_owned(), count.into());
        }
        let mut object = json!({ "name": self.name(standing.entrant) });
        for (key, value) in self.figures(standing) {
            object[key] = value;
        }
        object["reasons"] = reasons.into();
        object
    }

    fn names_too_close_to_call(&self) -> Vec<Vec<&str>> {
        let names = |group: &Vec<usize>| group.iter().map(|&entrant| self.name(entrant)).collect();
        self.results.too_close_to_call().iter().map(names).collect()
    }

    pub(in crate::cli) fn csv(&self) -> io::Result<()> {
        let standings = self.results.standings();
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
        let Standing { score, measure, .. } = *standing;
        let value_key = if self.results.is_search {
            "mean"
        } else {
            "score"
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

    /// What these formats have no place for still reaches the person, on stderr.
    fn warn_of_problems(&self) {
        let invocation = self.invocation;
        for line in self.forfeit_lines() {
            invocation.warn(&line);
        }
        if self.was_interrupted() {
            invocation.warn(&invocation.text.arena_interrupted());
        }
    }
}
