//! The quest: for each game, five steps by which a player finds its secret. The steps are data, in
//! `assets/quest/`, and one engine runs them all. It touches no terminal, file or clock.
//!
//! A `PathStep` is a list of `Trial`s. An `StepAttempt` goes through them, drawing a `Puzzle` for each.

mod defeat;
mod path;
mod puzzle;
mod question;
#[cfg(test)]
pub(crate) mod tests;
mod words;

use self::path::{PathStep, Trial};
use crate::games::{GameKind, Random, Stream};
use crate::session::{Player, QuestStep};
use crate::text::Character;

pub(crate) use self::defeat::{Moment, story_of_defeat};
pub(crate) use self::path::{Ask, Goal, Path};
pub(crate) use self::puzzle::{Puzzle, ROBOT, State, Verdict};
pub(crate) use self::question::{Proposal, Question};

/// Who waits at the end of a game's path.
pub(crate) fn guardian(game: GameKind) -> Character {
    match game.hardest_switch() {
        Some(_) => Character::Devil,
        None => Character::Robot,
    }
}

pub(crate) struct StepAttempt {
    pub step: &'static PathStep,
    pub puzzle: Puzzle,
    /// How many puzzles were solved before this one.
    solved: usize,
    /// Failures before this puzzle, since the last success or, in a run, since the first puzzle.
    failures: u32,
    dealer: Dealer,
}

impl StepAttempt {
    pub(crate) fn new(place: QuestStep, player: Player, seed: u64) -> Self {
        let step = PathStep::at(place);
        let mut dealer = Dealer {
            game: place.game,
            player,
            random: Random::new(seed, Stream::Start, 0),
            dealt: vec![Vec::new(); step.trials.len()],
        };
        Self {
            puzzle: dealer.deal(step, 0),
            step,
            solved: 0,
            failures: 0,
            dealer,
        }
    }

    /// How many puzzles are solved, this one included, and how many the step has.
    pub(crate) fn progress(&self) -> (usize, usize) {
        let solved = self.solved + usize::from(self.has_succeeded());
        (
            solved,
            self.step.trials.iter().map(|trial| trial.times).sum(),
        )
    }

    /// Whether leaving now would throw away a solved puzzle or a game under way.
    pub(crate) fn has_something_to_lose(&self) -> bool {
        let has_failed = self.puzzle.verdict().is_some() && !self.has_succeeded();
        let keeps_gains = self.progress().0 > 0 && !(has_failed && self.step.in_a_row);
        !self.is_passed() && (keeps_gains || self.puzzle.is_under_way())
    }

    pub(crate) fn is_passed(&self) -> bool {
        let (solved, needed) = self.progress();
        solved == needed
    }

    /// Once a puzzle is judged, moves on to the next one, or to a new position after a failure.
    pub(crate) fn go_on(&mut self) {
        if self.puzzle.verdict().is_none() || self.is_passed() {
            return;
        }
        if self.has_succeeded() {
            self.solved += 1;
        } else {
            self.failures += 1;
        }
        match (self.step.in_a_row, self.has_succeeded()) {
            (true, false) => {
                self.solved = 0;
                self.dealer.start_over();
            }
            (false, true) => self.failures = 0,
            _ => {}
        }
        self.puzzle = self.dealer.deal(self.step, self.trial_index());
    }

    fn has_succeeded(&self) -> bool {
        self.puzzle
            .verdict()
            .is_some_and(|verdict| verdict.is_success())
    }

    fn trial_index(&self) -> usize {
        let trials = self.step.trials.iter().enumerate();
        let mut indices = trials.flat_map(|(index, trial)| std::iter::repeat_n(index, trial.times));
        indices.nth(self.solved).unwrap_or(0)
    }
}

/// Draws positions, none of them twice until a trial has run out.
struct Dealer {
    game: GameKind,
    player: Player,
    random: Random,
    /// For each trial, the places in its list of the positions that have been met, in order.
    dealt: Vec<Vec<usize>>,
}

impl Dealer {
    fn deal(&mut self, step: &'static PathStep, trial_index: usize) -> Puzzle {
        let trial = &step.trials[trial_index];
        let listed = trial.positions[self.pick(trial, trial_index)].details();
        Puzzle::new(self.game, trial, listed, &self.player, &mut self.random)
            .expect("the tests deal every built-in position")
    }

    fn pick(&mut self, trial: &Trial, trial_index: usize) -> usize {
        let dealt = &mut self.dealt[trial_index];
        let count = trial.positions.len();
        if dealt.len() >= count {
            keep_the_last(dealt);
        }
        let fresh: Vec<usize> = (0..count).filter(|place| !dealt.contains(place)).collect();
        let place = if dealt.is_empty() && trial.times == 1 {
            fresh.first()
        } else {
            self.random.pick(&fresh).or(dealt.last())
        };
        let place = place.copied().unwrap_or(0);
        dealt.push(place);
        place
    }

    /// So that a whole new run can be dealt with no position in it twice.
    fn start_over(&mut self) {
        self.dealt.iter_mut().for_each(keep_the_last);
    }
}

fn keep_the_last(dealt: &mut Vec<usize>) {
    dealt.drain(..dealt.len().saturating_sub(1));
}
