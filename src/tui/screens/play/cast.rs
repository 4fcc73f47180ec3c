//! The faces beside a game, and the cues that the game gives them. A cue comes from the moves and
//! the score alone: nothing here asks the solver.

use std::time::Duration;

use crate::games::{Game, Outcome, Position, Seat, Turn};
use crate::session::{Player, Session, Step};
use crate::text::{Character, Cue};
use crate::tui::context::Context;
use crate::tui::widgets::Companion;

/// A move is a big bite if it halves the choices, and takes away at least so many.
const BIG_BITE: usize = 4;

/// The built-in players of a game, by seat. People and bots have no moods.
#[derive(Default)]
pub(super) struct Cast(Vec<(Seat, Companion)>);

impl Cast {
    pub(super) fn of(session: &Session) -> Self {
        let member = |seat: Seat| {
            let seed = session.seed().wrapping_add(seat as u64);
            Some((seat, Companion::new(Character::of(session, seat)?, seed)))
        };
        Self(Seat::BOTH.into_iter().filter_map(member).collect())
    }

    pub(super) fn at(&self, seat: Seat) -> Option<&Companion> {
        let (_, companion) = self.0.iter().find(|(taken, _)| *taken == seat)?;
        Some(companion)
    }

    pub(super) fn tick(&mut self, cx: &mut Context) {
        for (_, companion) in &mut self.0 {
            companion.tick(cx);
        }
    }

    /// Has everyone react to where the game stands. The last move is in view from `arrival`.
    pub(super) fn follow(&mut self, session: &Session, arrival: Duration, cx: &mut Context) {
        for (seat, companion) in &mut self.0 {
            let cue = cue_for(session, *seat);
            let is_result = !matches!(session.turn(), Turn::Player(_));
            let time = if is_result { arrival } else { cx.now };
            companion.react_at(cue, time.max(cx.now), cx);
        }
    }

    pub(super) fn react(&mut self, cue: Cue, cx: &mut Context) {
        for (_, companion) in &mut self.0 {
            companion.react(cue, cx);
        }
    }

    pub(super) fn hurry(&mut self, now: Duration) {
        for (_, companion) in &mut self.0 {
            companion.hurry(now);
        }
    }

    pub(super) fn next_tick(&self, now: Duration) -> Option<Duration> {
        let ticks = self.0.iter().map(|(_, companion)| companion.next_tick(now));
        ticks.flatten().min()
    }
}

fn cue_for(session: &Session, seat: Seat) -> Cue {
    let by_outcome = |outcome: Outcome, [won, lost, drawn]: [Cue; 3]| match outcome.winner() {
        Some(winner) if winner == seat => won,
        Some(_) => lost,
        None => drawn,
    };
    let position = session.position();
    let mover = match session.turn() {
        Turn::Over(outcome) => return by_outcome(outcome, [Cue::Wins, Cue::Loses, Cue::Draws]),
        Turn::Chance => {
            let result = position
                .match_points()
                .and_then(|points| points.round_result);
            let cues = [Cue::Scores, Cue::Concedes, Cue::Waits];
            return result.map_or(Cue::Waits, |result| by_outcome(result, cues));
        }
        Turn::Player(mover) => mover,
    };
    let mut choices = session.steps().iter();
    match choices.rfind(|step| step.before.turn() != Turn::Chance) {
        None => Cue::Greets,
        Some(last) if mover == seat && is_big_bite(last, position) => Cue::Gasps,
        Some(_) if mover == seat => Cue::Thinks,
        // A keeper's answer is part of the other side's move.
        Some(_) if session.players[seat] == Player::Keeper => Cue::Moves,
        Some(last) if last.before.turn() == Turn::Player(seat) => Cue::Moves,
        Some(_) => Cue::Waits,
    }
}

fn is_big_bite(step: &Step, after: &Position) -> bool {
    // In any other game nothing is taken, and the moves may be too many to count.
    if !after.game().is_duel() || after.match_points().is_some() {
        return false;
    }
    let (before, after) = (step.before.moves().count(), after.moves().count());
    before >= (2 * after).max(after + BIG_BITE)
}
