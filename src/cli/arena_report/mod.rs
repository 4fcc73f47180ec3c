//! A tournament's results: for a person, as JSON, as CSV, or for a spreadsheet.

mod for_people;
mod for_programs;

use super::Invocation;
use crate::arena::{Ranking, Results, Tournament};

pub(super) struct ArenaReport<'a> {
    invocation: &'a Invocation,
    tournament: &'a Tournament,
    results: &'a Results,
    ranking: Ranking,
}

impl<'a> ArenaReport<'a> {
    pub(super) fn new(
        invocation: &'a Invocation,
        tournament: &'a Tournament,
        results: &'a Results,
    ) -> Self {
        Self {
            invocation,
            tournament,
            results,
            ranking: Ranking::of(results),
        }
    }

    fn names_by_place(&self) -> Vec<String> {
        let standings = self.ranking.standings.iter();
        standings
            .map(|standing| self.name(standing.entrant).to_owned())
            .collect()
    }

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

    /// What the formats for programs have no place for still reaches the person, on stderr.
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
