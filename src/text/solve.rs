//! `jeux solve` in words: what it is asked, and the parts that every game's answer is made of.

use serde_json::{Value, json};

use super::{CoachWording, Text};
use crate::games::heaps::{Balance, Heaps};
use crate::games::{
    GameKind, Invalid, Need, OptionKey, Options, Situation, Solution, Stop, with_coached,
};

pub(crate) struct Query<'a> {
    pub position: &'a str,
    /// The options that flags gave.
    pub given_options: Vec<OptionKey>,
    pub against: Option<String>,
    pub situation: Situation,
}

pub(crate) struct Answer {
    pub json: Value,
    /// For a person.
    pub lines: Vec<String>,
}

impl Text {
    pub(crate) fn solve(&self, options: &Options, query: &Query) -> Result<Answer, String> {
        if !options.game().takes_a_situation() {
            if query.situation.need != Need::Points {
                return Err(self.solve_need_unused().to_string());
            } else if query.against.is_some() {
                return Err(self.solve_against_unused().to_string());
            }
        }
        with_coached!(options as Options, |G, options| G::answer(self, options, query),
            else Err(self.invalid("GAME", &options.game().not_among(GameKind::COACHED))))
    }

    /// Solves the position that was read from the query, or says why there is nothing to solve.
    pub(super) fn solution<G: CoachWording>(
        &self,
        read: Result<G, Invalid>,
        query: &Query,
    ) -> Result<Solution<G>, String> {
        let game = read.map_err(|invalid| self.invalid("POSITION", &invalid))?;
        game.solve(&Stop::default())
            .ok_or_else(|| self.solve_finished(query.position).to_string())
    }

    /// The answer in a game of these heaps. `working` is the calculation, as a table.
    pub(super) fn heaps_answer<G: CoachWording>(
        &self,
        solution: &Solution<G>,
        heaps: &Heaps,
        working: Vec<String>,
        winning: &[G::Move],
        as_json: fn(&G::Move) -> Value,
    ) -> Answer {
        let listed: Vec<Value> = winning.iter().map(as_json).collect();
        let nim_sum = Balance::of(heaps).nim_sum;
        let mut lines = self.explained(solution, working);
        // The reading has named one of them.
        for other in winning.iter().skip(1) {
            let advice = solution.position.advice(self, other);
            lines.push(self.also_wins(advice).to_string());
        }
        Answer {
            json: json!({"wins": !winning.is_empty(), "winning_moves": listed, "nim_sum": nim_sum}),
            lines,
        }
    }

    /// The position as it was given, then what to play.
    pub(super) fn explained<G: CoachWording>(
        &self,
        solution: &Solution<G>,
        working: Vec<String>,
    ) -> Vec<String> {
        let reading = G::reading(self, solution, None);
        let effect = reading.marked_effect();
        let mut lines = vec![reading.position];
        if !working.is_empty() {
            lines.extend([vec![String::new()], working, vec![String::new()]].concat());
        }
        lines.extend(reading.theory);
        lines.extend(effect.map(|(sentence, _)| sentence));
        lines
    }
}

impl GameKind {
    pub(crate) fn takes_a_situation(self) -> bool {
        with_coached!(self, |G| G::TAKES_A_SITUATION, else false)
    }

    /// The option whose flag can give `jeux solve` its position.
    pub(crate) fn position_option(self) -> Option<OptionKey> {
        with_coached!(self, |G, any_key: OptionKey| G::POSITION_OPTION.map(any_key), else None)
    }
}
