//! A few positions to try a bot on.

use crate::games::{Computer, Level, Options, Position, Random, Stop, Stream};
use crate::session::{FirstMover, Matchup, Player};

/// How many positions a bot is checked on: the start of a game, its last choice, and some between.
const POSITIONS: usize = 6;

/// Choices met in games between weak players, spread from the first move to the last.
pub(crate) fn sample_positions(options: &Options, seed: u64) -> Vec<Position> {
    let options = options.clone().with_choices();
    // The easiest seeker could take billions of moves.
    let level = if options.game().is_duel() {
        Level::Easy
    } else {
        Level::Medium
    };
    let weak = Player::Computer(Computer::standard(level));
    let matchup = Matchup::new(options, weak.clone(), weak, FirstMover::PlayerOne);
    let mut seeds = Random::new(seed, Stream::Games, 0);
    let mut choices = Vec::new();
    while choices.len() < POSITIONS {
        let mut session = matchup.start(seeds.short_seed());
        while let Some(next) = session.automatic_move(&Stop::default()) {
            if session.mover().is_some() {
                choices.push(session.position().clone());
            }
            session.play(next).ok();
        }
    }
    let spread = |index: usize| index * (choices.len() - 1) / (POSITIONS - 1);
    (0..POSITIONS)
        .map(|index| choices[spread(index)].clone())
        .collect()
}
