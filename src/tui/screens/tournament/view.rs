//! Draws a tournament: the table above, the chart below, and how far it has got.

use super::{TournamentScreen, letter};
use crate::text::{Text, Tone};
use crate::tui::art::chart::{self, Curve};
use crate::tui::paint::{Area, Painter};
use crate::tui::widgets::status::Status;
use crate::tui::widgets::{banner, spacing};

/// The table's border and heading.
const TABLE_FRAME_ROWS: i32 = 3;
const MOST_ROWS_PER_ENTRANT: i32 = 3;
/// A longer list of entrants gives their letters instead.
const MOST_NAMES_LISTED: usize = 4;

struct Layout {
    table: Area,
    rows_per_entrant: i32,
    chart: Area,
}

impl Layout {
    /// The table spreads out over as much as three fifths of the page.
    fn of(page: Area, entrants: i32) -> Self {
        let mut rest = spacing::within_margins(page);
        let most_rows = rest.h * 3 / 5;
        let rows_per_entrant =
            ((most_rows - TABLE_FRAME_ROWS) / entrants).clamp(1, MOST_ROWS_PER_ENTRANT);
        let table_rows = entrants * rows_per_entrant + TABLE_FRAME_ROWS;
        let table = rest.cut_top(table_rows.min(most_rows));
        Self {
            table,
            rows_per_entrant,
            chart: rest,
        }
    }
}

impl TournamentScreen {
    pub(super) fn draw_page(&self, p: &mut Painter, mut area: Area) {
        let text = p.text;
        let standings = self.progress.results.standings();
        let leader = match standings.first() {
            Some(first) if first.measure.is_some() => {
                format!("1. {}", self.name(first.entrant, text))
            }
            _ => String::new(),
        };
        self.status(text).draw(p, &mut area);
        banner::draw(p, &mut area, &[&leader, &text.tournament_title()], "");
        let layout = Layout::of(area, self.entrant_count() as i32);
        self.draw_table(p, layout.table, layout.rows_per_entrant, &standings);
        self.draw_chart(p, layout.chart);
    }

    fn status(&self, text: &Text) -> Status {
        let results = &self.progress.results;
        let played = text.large_number(results.played());
        let planned = text.large_number(results.planned);
        let prompt = match (self.progress.is_over, self.is_paused) {
            (true, _) if results.played() < results.planned => {
                text.tournament_stopped().to_string()
            }
            (true, _) => text.tournament_over().to_string(),
            (false, true) => text.paused().to_string(),
            (false, false) => String::new(),
        };
        Status {
            note: self.note(text),
            news: text.games_played(played, planned).to_string(),
            prompt,
        }
    }

    /// The selected entrant's forfeits or else, if there are any, those too close to call.
    fn note(&self, text: &Text) -> Option<(String, Tone)> {
        let results = &self.progress.results;
        let forfeits = results.conduct[self.row].total();
        if forfeits > 0 {
            let note = text.tournament_forfeits(self.name(self.row, text), forfeits);
            return Some((note.to_string(), Tone::Bad));
        }
        let groups = results.too_close_to_call();
        let close = groups.first()?;
        let labels: Vec<String> = if close.len() > MOST_NAMES_LISTED {
            close.iter().map(|&entrant| letter(entrant)).collect()
        } else {
            let name = |&entrant| self.name(entrant, text);
            close.iter().map(name).collect()
        };
        Some((text.too_close(text.list(&labels)).to_string(), Tone::Info))
    }

    fn draw_chart(&self, p: &mut Painter, panel: Area) {
        let inside = p.panel(panel, &p.text.tournament_chart(), Tone::Muted);
        let mut values = self.progress.curves.clone();
        let [low, high] = if self.progress.results.is_search {
            // Mean guesses differ by orders of magnitude, so their axis is logarithmic.
            let top = values.iter().flatten().copied().fold(2.0, f32::max).ceil();
            for value in values.iter_mut().flatten() {
                *value = value.ln() / top.ln();
            }
            ["1".to_owned(), top.to_string()]
        } else {
            [p.text.percent(0.0), p.text.percent(1.0)]
        };
        let mut curves: Vec<Curve> = values
            .iter()
            .enumerate()
            .map(|(entrant, values)| Curve {
                values,
                colour: p.theme.series(entrant),
                label: letter(entrant),
            })
            .collect();
        // The selected entrant's comes first.
        curves.rotate_left(self.row);
        chart::lines(p, inside, [&low, &high], &curves, None);
    }
}
