//! A slow solver that knows nothing but the `Game` trait. The fast ones are checked against it.

use std::collections::HashMap;
use std::hash::Hash;

use crate::games::{Game, Outcome, Seat, Turn};

/// Minimax over games without chance, remembering every position that it meets.
pub(super) struct Search<G>(pub HashMap<G, Seat>);

impl<G: Game + Eq + Hash> Search<G> {
    pub(super) fn from(start: &G) -> Self {
        let mut search = Self(HashMap::new());
        search.winner(start);
        search
    }

    pub(super) fn winner(&mut self, game: &G) -> Seat {
        if let Some(&winner) = self.0.get(game) {
            return winner;
        }
        let winner = match game.turn() {
            Turn::Over(Outcome::Won(seat)) => seat,
            Turn::Player(seat) => {
                let winners: Vec<Seat> = game
                    .moves()
                    .map(|chosen| self.winner(&game.after(&chosen).unwrap()))
                    .collect();
                if winners.contains(&seat) {
                    seat
                } else {
                    seat.other()
                }
            }
            turn => panic!("unexpected {turn:?}"),
        };
        self.0.insert(game.clone(), winner);
        winner
    }

    pub(super) fn winning_moves(&self, game: &G) -> Vec<G::Move> {
        game.moves()
            .filter(|chosen| game.turn() == Turn::Player(self.0[&game.after(chosen).unwrap()]))
            .collect()
    }
}

/// The first seat's expected score, where `rolls` lists the equally likely moves of chance.
pub(super) fn expectimax<G: Game>(game: &G, rolls: &impl Fn(&G) -> Vec<G::Move>) -> f64 {
    let value = |chosen: G::Move| expectimax(&game.after(&chosen).unwrap(), rolls);
    match game.turn() {
        Turn::Over(Outcome::Draw) => 0.0,
        Turn::Over(Outcome::Won(Seat::First)) => 1.0,
        Turn::Over(Outcome::Won(Seat::Second)) => -1.0,
        Turn::Player(Seat::First) => game.moves().map(value).fold(-1.0, f64::max),
        Turn::Player(Seat::Second) => game.moves().map(value).fold(1.0, f64::min),
        Turn::Chance => {
            let rolls = rolls(game);
            rolls.iter().cloned().map(value).sum::<f64>() / rolls.len() as f64
        }
    }
}
