//! A tournament's results: for a person, as JSON, or as CSV.

mod for_people;
mod for_programs;

use super::Invocation;
use crate::arena::{Results, Tournament};

pub(super) struct Report<'a> {
    pub invocation: &'a Invocation,
    pub tournament: &'a Tournament,
    pub results: &'a Results,
}

impl Report<'_> {
    fn name(&self, entrant: usize) -> &str {
        self.tournament.entrants[entrant].id()
    }

    fn was_interrupted(&self) -> bool {
        self.results.played() < self.results.planned
    }

    /// What each bot that forfeited did wrong.
    fn forfeit_lines(&self) -> Vec<String> {
        let (text, game) = (&self.invocation.text, self.tournament.options.game());
        self.results
            .conduct
            .iter()
            .enumerate()
            .flat_map(|(entrant, conduct)| text.conduct(self.name(entrant), conduct, game))
            .collect()
    }
}
