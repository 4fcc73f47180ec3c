//! Draws a tournament and how far it has got: a table and a chart, or for a crowd a podium and a
//! list.

use super::crowd::Columns;
use super::podium::{ROWS_PER_SCALE, STEPS};
use super::{TournamentScreen, letter, place_of};
use crate::arena::{Measure, Ranking};
use crate::text::{Text, Tone, short_names};
use crate::tui::art::chart::{self, Curve};
use crate::tui::paint::{Area, Painter};
use crate::tui::widgets::status::Status;
use crate::tui::widgets::{banner, spacing};

/// The table's border and heading.
const TABLE_FRAME_ROWS: i32 = 3;
const MOST_ROWS_PER_ENTRANT: i32 = 3;
/// The most that a name takes of a note.
const NAME_IN_A_NOTE: usize = 22;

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
        let ranking = Ranking::of(&self.progress.results);
        self.status(text, &ranking).draw(p, &mut area);
        if self.is_crowded() {
            let podium_rows = STEPS as i32 * ROWS_PER_SCALE;
            let columns = Columns::of(p, area, self.entrant_count() as i32, podium_rows);
            let list = if banner::has_room(p) {
                let list = area.cut_bottom(columns.height());
                self.draw_podium(p, spacing::within_margins(area), &ranking);
                list
            } else {
                area.centred(area.w, columns.height())
            };
            self.draw_crowd(p, list, columns, &ranking);
            return;
        }
        let leader = match ranking.standings.first() {
            Some(first) if first.measure.is_some() => {
                format!("1. {}", self.name(first.entrant, text))
            }
            _ => String::new(),
        };
        banner::draw(p, &mut area, &[&leader, &text.tournament_title()], "");
        let layout = Layout::of(area, self.entrant_count() as i32);
        self.draw_table(p, layout.table, layout.rows_per_entrant, &ranking);
        self.draw_chart(p, layout.chart);
    }

    fn status(&self, text: &Text, ranking: &Ranking) -> Status {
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
            note: self.note(text, ranking),
            news: text.games_played(played, planned).to_string(),
            prompt,
        }
    }

    /// What the selected entrant did wrong or else, in a crowd, the figures that the list leaves
    /// out, and among a few, those too close to call.
    fn note(&self, text: &Text, ranking: &Ranking) -> Option<(String, Tone)> {
        let names = short_names(&self.names(ranking, text), NAME_IN_A_NOTE);
        let place = place_of(self.row, ranking);
        let (name, standing) = (names[place].as_str(), ranking.standings[place]);
        if let Some(reason) = standing.exclusion {
            return Some((format!("{name} · {}", text.excluded_for(reason)), Tone::Bad));
        }
        if standing.forfeits > 0 {
            let note = text.tournament_forfeits(name, standing.forfeits);
            return Some((note.to_string(), Tone::Bad));
        }
        if !self.is_crowded() {
            let caveat = text.tier_caveats(ranking, &names).into_iter().next();
            return Some((caveat?, Tone::Info));
        }
        let results = &self.progress.results;
        let measure = standing.measure?;
        let margin = text.margin_of_error(measure, results.scale());
        let figure = format!("{} {margin}", self.figure(measure, text));
        let ranks = text.span(ranking.possible_ranks(place)?);
        let mut note = text.ranking_entrant(name, figure, ranks).to_string();
        if let Some(score) = results
            .between(self.row, self.column)
            .and_then(Measure::of_score)
        {
            let opponent = names[place_of(self.column, ranking)].as_str();
            note = format!(
                "{note} · {}",
                text.ranking_against(text.percent(score.value), opponent)
            );
        }
        Some((note, Tone::Info))
    }

    fn draw_chart(&self, p: &mut Painter, panel: Area) {
        let inside = p.panel(panel, &p.text.tournament_chart(), Tone::Muted);
        let mut values = self.progress.curves.clone();
        for (curve, conduct) in values.iter_mut().zip(&self.progress.results.conduct) {
            if conduct.exclusion.is_some() {
                curve.clear();
            }
        }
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
