//! `jeux solve` in words: the parts that every game's answer is made of.

use serde_json::{Value, json};

use super::explanation::Explanation;
use super::query::{Answer, Query};
use super::{Text, Wording};
use crate::games::{GameKind, Invalid, OptionKey, Options, Solution, Stop, with_game};

const COLUMNS: usize = 43;

impl Text {
    pub(crate) fn solve(&self, options: &Options, query: &Query) -> Result<Answer, String> {
        with_game!(options as Options, |G, options| {
            if query.against.is_some() && !G::IS_SOLVED_AGAINST_A_HAND {
                return Err(self.solve_against_unused().to_string());
            }
            G::answer(self, options, query)
        })
    }

    /// Solves the position that was read from the query, or says why there is nothing to solve.
    pub(super) fn solution<G: Wording>(
        &self,
        read: Result<G, Invalid>,
        query: &Query,
    ) -> Result<Solution<G>, String> {
        let game = read.map_err(|invalid| self.invalid("POSITION", &invalid))?;
        game.solve(&Stop::default())
            .ok_or_else(|| self.solve_finished(query.position).to_string())
    }

    /// The answer in a game that one side or the other is certain to win.
    pub(super) fn winning_moves_answer<G: Wording>(
        &self,
        solution: &Solution<G>,
        winning: &[G::Move],
        as_json: fn(&G::Move) -> Value,
    ) -> Answer {
        let mut lines = vec![G::prospect(self, solution)];
        if winning.len() > 1 {
            lines.extend(
                winning
                    .iter()
                    .map(|chosen| format!("  ✓ {}", solution.position.advice(self, chosen))),
            );
        }
        lines.extend(self.best_move_explained(solution));
        let listed: Vec<Value> = winning.iter().map(as_json).collect();
        Answer {
            json: json!({"wins": !winning.is_empty(), "winning_moves": listed}),
            lines,
        }
    }

    pub(super) fn best_move_explained<G: Wording>(&self, solution: &Solution<G>) -> Vec<String> {
        let mut explanation = Explanation::new(COLUMNS);
        G::explain(self, solution, &solution.best, &mut explanation);
        let advice = solution.position.advice(self, &solution.best);
        let mut lines = vec![self.hint_move(advice).to_string(), String::new()];
        for line in explanation.fitted(usize::MAX) {
            let line: String = line.into_iter().map(|(piece, _)| piece).collect();
            lines.push(line.trim_end().to_owned());
        }
        lines
    }
}

impl GameKind {
    /// The option whose flag can give `jeux solve` its position.
    pub(crate) fn position_option(self) -> Option<OptionKey> {
        with_game!(self, |G, any_key: OptionKey| G::POSITION_OPTION
            .map(any_key))
    }
}
