//! The report for a person: the standings, the table of every duel, and what the bots did wrong.

use std::collections::BTreeMap;
use std::io;

use super::ArenaReport;
use crate::arena::CloseTop;
use crate::arena::Measure;
use crate::arena::bot::{FaultKind, Incident};
use crate::cli::output::Output;

use crate::text::layout::{self, widest, width};
use crate::text::short_names;

const NARROWEST_NAME: usize = 6;
const CROSSTABLE_DECIMALS: usize = 1;
const MOST_TOLD_IN_FULL: usize = 3;
const STANDINGS_DECIMALS: usize = 2;
/// Names are cut to this before any column gives way to them.
const COMFORTABLE_NAME: usize = 20;

/// What the standings may show after the name.
#[derive(Clone, Copy, PartialEq, Eq)]
enum TableColumn {
    Figure,
    Interval,
    PossibleRanks,
    Worst,
    Wins,
    Draws,
    Losses,
    Forfeits,
}

/// What is left out when room is short, the least useful first.
const SACRIFICES: [&[TableColumn]; 4] = [
    &[
        TableColumn::Wins,
        TableColumn::Draws,
        TableColumn::Losses,
        TableColumn::Worst,
    ],
    &[TableColumn::Forfeits],
    &[TableColumn::Interval],
    &[TableColumn::PossibleRanks],
];

impl ArenaReport<'_> {
    pub(in crate::cli) fn table(&self) -> io::Result<()> {
        let room = Output::columns();
        let (standings, columns) = self.standings_table(room);
        let sections = [
            standings,
            self.caveats(&columns),
            self.crosstable(room),
            self.failures(),
        ];
        let mut lines = vec![self.title()];
        for section in sections {
            if !section.is_empty() {
                lines.push(String::new());
                lines.extend(section);
            }
        }
        let lines: Vec<String> = lines.iter().flat_map(|line| wrapped(line, room)).collect();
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

    /// The table, and the columns that it had room for.
    fn standings_table(&self, room: usize) -> (Vec<String>, Vec<TableColumn>) {
        let names = self.names_by_place();
        let room_for_names = |columns: &[TableColumn]| {
            let rows = self.standings_rows(&vec![String::new(); names.len()], columns);
            room.saturating_sub(widest(layout::table(&rows, &[])))
        };
        let mut columns = self.useful_columns();
        for sacrifice in SACRIFICES {
            if room_for_names(&columns) < widest(&names).min(COMFORTABLE_NAME) {
                columns.retain(|column| !sacrifice.contains(column));
            }
        }
        let names = short_names(&names, room_for_names(&columns).max(NARROWEST_NAME));
        let mut rows = layout::table(&self.standings_rows(&names, &columns), &[0, 2]).into_iter();
        let mut lines = Vec::from_iter(rows.next());
        for (row, standing) in rows.zip(&self.ranking.standings) {
            let text = &self.invocation.text;
            match standing
                .exclusion
                .map(|it| format!("  {}", text.excluded_for(it)))
            {
                // It runs on through the columns that this row leaves empty.
                Some(reason) if width(&row) + width(&reason) <= room => lines.push(row + &reason),
                Some(reason) => lines.extend([row, layout::pad_left(&reason, room)]),
                None => lines.push(row),
            }
        }
        (lines, columns)
    }

    fn useful_columns(&self) -> Vec<TableColumn> {
        let mut columns = vec![TableColumn::Figure, TableColumn::Interval];
        if !self.ranking.is_clear_cut() {
            columns.push(TableColumn::PossibleRanks);
        }
        if self.results.is_search {
            columns.push(TableColumn::Worst);
        } else {
            columns.extend([TableColumn::Wins, TableColumn::Draws, TableColumn::Losses]);
        }
        let ranked = &self.ranking.standings[..self.ranking.ranked()];
        if ranked.iter().any(|standing| standing.forfeits > 0) {
            columns.push(TableColumn::Forfeits);
        }
        columns
    }

    /// The headings, then for each place its tier, its rank, its name and its cells.
    fn standings_rows(&self, names: &[String], columns: &[TableColumn]) -> Vec<Vec<String>> {
        let text = &self.invocation.text;
        let mut headings = vec![text.column_tier().to_string(), String::new(), String::new()];
        headings.extend(columns.iter().map(|&column| self.heading(column)));
        let mut rows = vec![headings];
        for (place, name) in names.iter().enumerate() {
            let (tier, rank) = match self.ranking.tier_numbers(place) {
                Some(numbers) => (text.span(numbers), (place + 1).to_string()),
                None => ("–".to_owned(), String::new()),
            };
            let mut row = vec![tier, rank, name.clone()];
            row.extend(columns.iter().map(|&column| self.cell(place, column)));
            rows.push(row);
        }
        rows
    }

    fn heading(&self, column: TableColumn) -> String {
        let text = &self.invocation.text;
        match column {
            TableColumn::Figure if self.results.is_search => text.arena_mean(),
            TableColumn::Figure => text.arena_score(),
            TableColumn::Interval => text.arena_interval(),
            TableColumn::PossibleRanks => text.column_possible_ranks(),
            TableColumn::Worst => text.arena_worst(),
            TableColumn::Wins => text.column_wins(),
            TableColumn::Draws => text.column_draws(),
            TableColumn::Losses => text.column_losses(),
            TableColumn::Forfeits => text.arena_forfeits(),
        }
        .to_string()
    }

    fn cell(&self, place: usize, column: TableColumn) -> String {
        let text = &self.invocation.text;
        let standing = self.ranking.standings[place];
        let scale = self.results.scale();
        let percent = |value: f64| {
            let number = text.decimal(value * 100.0, STANDINGS_DECIMALS);
            text.percent_of(number).to_string()
        };
        let (Some(measure), Some(ranks)) = (standing.measure, self.ranking.possible_ranks(place))
        else {
            // As a percentage even among guesses, where a bare 0 would read as the best.
            let scores_nothing = column == TableColumn::Figure && standing.exclusion.is_some();
            return if scores_nothing {
                percent(0.0)
            } else {
                String::new()
            };
        };
        match column {
            TableColumn::Figure if self.results.is_search => {
                text.decimal(measure.value, STANDINGS_DECIMALS)
            }
            TableColumn::Figure => percent(measure.value),
            TableColumn::Interval => text.interval(measure, scale, STANDINGS_DECIMALS),
            TableColumn::PossibleRanks => text.span(ranks),
            TableColumn::Worst => standing.worst.to_string(),
            TableColumn::Wins => standing.score.wins.to_string(),
            TableColumn::Draws => standing.score.draws.to_string(),
            TableColumn::Losses => standing.score.losses.to_string(),
            TableColumn::Forfeits => standing.forfeits.to_string(),
        }
    }

    /// How to read the standings, and reasons not to take their order as settled.
    fn caveats(&self, columns: &[TableColumn]) -> Vec<String> {
        let text = &self.invocation.text;
        let mut lines = Vec::new();
        if self.ranking.tiers.len() > 1 {
            lines.push(text.tiers_explained().to_string());
        }
        let names = self.names_by_place();
        lines.extend(text.tier_caveats(&self.ranking, &names));
        if let (Some(top), [first, second, ..]) = (self.ranking.close_top, &names[..]) {
            let (first, second) = (first.as_str(), second.as_str());
            let advice = match top {
                CloseTop::Needs(games) => text.top_needs_games(first, second, games.to_string()),
                CloseTop::Alike => text.top_plays_alike(first, second),
            };
            lines.push(advice.to_string());
        }
        if columns.contains(&TableColumn::PossibleRanks) {
            lines.push(text.ranks_explained().to_string());
        }
        if self.was_interrupted() {
            lines.push(text.arena_interrupted().to_string());
        }
        lines
    }
}

/// Each piece keeps the line's indentation.
fn wrapped(line: &str, room: usize) -> Vec<String> {
    let words = line.trim_start_matches(' ');
    layout::hanging(&line[..line.len() - words.len()], words, room)
}

impl ArenaReport<'_> {
    /// Each entrant's score against each other one. Empty if they did not meet, or it does not fit.
    fn crosstable(&self, room: usize) -> Vec<String> {
        let count = self.ranking.ranked();
        if self.results.is_search || count < 2 || count > room {
            return Vec::new();
        }
        let rank = |place: usize| (place + 1).to_string();
        let mut rows = vec![vec![String::new(); 2]];
        rows[0].extend((0..count).map(rank));
        for place in 0..count {
            let mut row = vec![rank(place), String::new()];
            row.extend((0..count).map(|other| self.score_against(place, other)));
            rows.push(row);
        }
        let names = &self.names_by_place()[..count];
        let room_for_names = room.saturating_sub(widest(layout::table(&rows, &[])));
        if room_for_names < widest(names).min(NARROWEST_NAME) {
            return Vec::new();
        }
        for (row, name) in rows[1..].iter_mut().zip(short_names(names, room_for_names)) {
            row[1] = name;
        }
        let mut lines = vec![self.invocation.text.arena_crosstable().to_string()];
        lines.extend(layout::table(&rows, &[1]));
        lines
    }

    /// In percent, marked if the two cannot be told apart.
    fn score_against(&self, place: usize, other: usize) -> String {
        let [entrant, opponent] = [place, other].map(|at| self.ranking.standings[at].entrant);
        let score = self.results.between(entrant, opponent);
        let Some(Measure { value, .. }) = score.and_then(Measure::of_score) else {
            return "·".to_owned();
        };
        let text = &self.invocation.text;
        let percent = text.decimal(value * 100.0, CROSSTABLE_DECIMALS);
        if self.ranking.tells_apart(place, other) {
            percent
        } else {
            format!("≈{percent}")
        }
    }

    /// What the bots did wrong: one by one if they are few, or else by cause.
    fn failures(&self) -> Vec<String> {
        let mut by_cause: BTreeMap<FaultKind, Vec<(&str, &Incident)>> = BTreeMap::new();
        for (entrant, conduct) in self.results.conduct.iter().enumerate() {
            if let Some(incident) = &conduct.first_incident {
                let bots = by_cause.entry(incident.fault.kind()).or_default();
                bots.push((self.name(entrant), incident));
            }
        }
        if by_cause.values().map(Vec::len).sum::<usize>() <= MOST_TOLD_IN_FULL {
            return self.forfeit_lines();
        }
        let (text, game) = (&self.invocation.text, self.tournament.options.game());
        let mut lines = Vec::new();
        for (cause, bots) in by_cause {
            let names: Vec<&str> = bots.iter().map(|&(name, _)| name).collect();
            let heading =
                text.ranking_failures(text.fault_kind(cause), bots.len(), names.join(", "));
            lines.push(heading.to_string());
            let (name, incident) = bots[0];
            if bots.len() > 1 {
                lines.push(format!("  {}", text.ranking_failure_example(name)));
            }
            let details = text.incident(incident, game);
            lines.extend(details.iter().map(|line| format!("  {line}")));
        }
        lines.push(text.ranking_failure_details().to_string());
        lines
    }
}
