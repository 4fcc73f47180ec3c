//! The table of every duel.

use super::{NARROWEST_NAME, Report, widest};
use crate::arena::Measure;
use crate::text::{layout, short_names};

const CROSSTABLE_DECIMALS: usize = 1;

impl Report<'_> {
    /// Each entrant's score against each other one. Empty if they did not meet, or it does not fit.
    pub(super) fn crosstable(&self, room: usize) -> Vec<String> {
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
        let room_for_names = room.saturating_sub(widest(&layout::table(&rows, &[])));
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
}
