//! A tournament's results: for a person, as JSON, or as CSV.

use std::io;

use serde_json::{Map, Value, json};

use super::Invocation;
use super::output::spreadsheet_text;
use crate::arena::{Measure, Results, Standing, Tournament};
use crate::games::keyword::Keyword;
use crate::text::layout::table;

pub(super) struct Report<'a> {
    pub invocation: &'a Invocation,
    pub tournament: &'a Tournament,
    pub results: &'a Results,
}

impl Report<'_> {
    fn name(&self, entrant: usize) -> &str {
        self.tournament.entrants[entrant].id()
    }

    fn forfeits(&self) -> Vec<String> {
        let (text, game) = (&self.invocation.text, self.tournament.rules.kind());
        self.results
            .conduct
            .iter()
            .enumerate()
            .flat_map(|(entrant, conduct)| text.conduct(self.name(entrant), conduct, game))
            .collect()
    }

    fn verdicts(&self) -> Vec<String> {
        let (text, results) = (&self.invocation.text, self.results);
        let names = |group: &Vec<usize>| {
            group
                .iter()
                .map(|&entrant| self.name(entrant).to_owned())
                .collect::<Vec<_>>()
        };
        let mut lines: Vec<String> = results
            .too_close_to_call()
            .iter()
            .map(|group| text.too_close(text.list(&names(group))).to_string())
            .collect();
        lines.extend(
            (results.played() < results.planned).then(|| text.arena_interrupted().to_string()),
        );
        lines
    }

    pub(super) fn table(&self) -> io::Result<()> {
        let (text, results, standings) = (
            &self.invocation.text,
            self.results,
            self.results.standings(),
        );
        let figure = |value: f64| {
            if results.solo {
                text.decimal(value, 2)
            } else {
                text.percent_of(text.decimal(value * 100.0, 2)).to_string()
            }
        };
        let heading = match results.solo {
            true => vec![text.arena_mean(), text.arena_interval(), text.arena_worst()],
            false => vec![
                text.arena_score(),
                text.arena_interval(),
                text.column_wins(),
                text.column_draws(),
                text.column_losses(),
            ],
        };
        let heading = [String::new(), String::new()]
            .into_iter()
            .chain(
                heading
                    .iter()
                    .chain([&text.arena_forfeits()])
                    .map(ToString::to_string),
            )
            .collect();
        let row = |(rank, standing): (usize, &Standing)| {
            let Standing { score, measure, .. } = *standing;
            let measured = measure.map_or_else(Default::default, |m| {
                [
                    figure(m.value),
                    format!("{} – {}", figure(m.low), figure(m.high)),
                ]
            });
            let counts = if results.solo {
                vec![standing.worst.into()]
            } else {
                vec![score.wins, score.draws, score.losses]
            };
            let counts = counts
                .into_iter()
                .chain([standing.forfeits])
                .map(|count| count.to_string());
            [
                (rank + 1).to_string(),
                self.name(standing.entrant).to_owned(),
            ]
            .into_iter()
            .chain(measured)
            .chain(counts)
            .collect()
        };
        let played = text.games_played(
            text.large_number(results.played()),
            text.large_number(results.planned),
        );
        let mut lines = vec![
            format!(
                "{} · {played} · {}",
                text.game_name(self.tournament.rules.kind().id()),
                text.seed_is(self.tournament.seed)
            ),
            String::new(),
        ];
        lines.extend(table(
            &std::iter::once(heading)
                .chain(standings.iter().enumerate().map(row))
                .collect::<Vec<_>>(),
            &[1],
        ));
        for section in [
            self.crosstable(&standings),
            self.verdicts(),
            self.forfeits(),
        ]
        .into_iter()
        .filter(|section| !section.is_empty())
        {
            lines.push(String::new());
            lines.extend(section);
        }
        self.invocation.output().lines(&lines)
    }

    fn crosstable(&self, standings: &[Standing]) -> Vec<String> {
        if self.results.solo {
            return Vec::new();
        }
        let text = &self.invocation.text;
        let cell = |a: &Standing, b: &Standing| match self
            .results
            .between(a.entrant, b.entrant)
            .and_then(Measure::of_score)
        {
            Some(Measure { value, low, high }) => {
                format!(
                    "{}{}",
                    if low <= 0.5 && 0.5 <= high { "≈" } else { "" },
                    text.decimal(value * 100.0, 1)
                )
            }
            None => "·".to_owned(),
        };
        let heading = [String::new(), String::new()]
            .into_iter()
            .chain((1..=standings.len()).map(|rank| rank.to_string()))
            .collect();
        let row = |(rank, a): (usize, &Standing)| {
            [(rank + 1).to_string(), self.name(a.entrant).to_owned()]
                .into_iter()
                .chain(standings.iter().map(|b| cell(a, b)))
                .collect()
        };
        let rows: Vec<Vec<String>> = std::iter::once(heading)
            .chain(standings.iter().enumerate().map(row))
            .collect();
        std::iter::once(text.arena_crosstable().to_string())
            .chain(table(&rows, &[1]))
            .collect()
    }

    /// What a format for programs has no place for still reaches the person.
    fn remark(&self) {
        self.forfeits()
            .iter()
            .for_each(|line| self.invocation.warn(line));
        if self.results.played() < self.results.planned {
            self.invocation
                .warn(&self.invocation.text.arena_interrupted());
        }
    }

    /// The keys, in the order of the CSV columns.
    fn figures(&self, standing: &Standing) -> Vec<(&'static str, Value)> {
        let Standing { score, measure, .. } = *standing;
        let [value, low, high] = measure
            .map_or([None; 3], |m| [m.value, m.low, m.high].map(Some))
            .map(Value::from);
        let mut figures = vec![
            (if self.results.solo { "mean" } else { "score" }, value),
            ("low", low),
            ("high", high),
        ];
        match self.results.solo {
            true => figures.push(("worst", measure.map(|_| standing.worst).into())),
            false => figures.extend([
                ("wins", score.wins.into()),
                ("draws", score.draws.into()),
                ("losses", score.losses.into()),
            ]),
        }
        figures.extend([
            ("games", score.games().into()),
            ("forfeits", standing.forfeits.into()),
        ]);
        figures
    }

    pub(super) fn json(&self) -> io::Result<()> {
        let results = self.results;
        let standing = |standing: &Standing| {
            let reasons: Map<_, _> = results.conduct[standing.entrant]
                .forfeits
                .iter()
                .map(|(kind, &count)| (kind.id().to_owned(), count.into()))
                .collect();
            let entries = [("name", self.name(standing.entrant).into())]
                .into_iter()
                .chain(self.figures(standing))
                .chain([("reasons", reasons.into())]);
            entries.collect::<Value>()
        };
        let pairs = results.records.iter().filter_map(|(pairing, record)| {
            let (a, b, score) = (self.name(pairing.a), self.name(pairing.b?), record.score);
            Some(json!({"a": a, "b": b, "wins": score.wins, "draws": score.draws, "losses": score.losses}))
        });
        let close: Vec<Vec<&str>> = results
            .too_close_to_call()
            .iter()
            .map(|group| group.iter().map(|&entrant| self.name(entrant)).collect())
            .collect();
        let mut report =
            json!({"seed": self.tournament.seed, "complete": results.played() == results.planned});
        if !results.solo {
            report["pairs"] = pairs.collect();
        }
        report["standings"] = results.standings().iter().map(standing).collect();
        report["indistinguishable"] = close.into();
        self.remark();
        self.invocation.output().json(&report)
    }

    pub(super) fn csv(&self) -> io::Result<()> {
        let standings = self.results.standings();
        let keys = standings
            .first()
            .map(|first| self.figures(first))
            .into_iter()
            .flatten()
            .map(|(key, _)| key);
        let heading: Vec<&str> = ["name"].into_iter().chain(keys).chain(["seed"]).collect();
        let row = |standing: &Standing| {
            let figures = self.figures(standing).into_iter().map(|(_, value)| {
                if value.is_null() {
                    String::new()
                } else {
                    value.to_string()
                }
            });
            [spreadsheet_text(self.name(standing.entrant))]
                .into_iter()
                .chain(figures)
                .chain([self.tournament.seed.to_string()])
                .collect()
        };
        self.remark();
        self.invocation
            .output()
            .csv(&heading, standings.iter().map(row))
    }
}
