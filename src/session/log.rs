//! A game as its list of moves, whoever played them.

use crate::games::{Game, IllegalMove, Move, Position, Rules};

/// A move with the position that it was played in.
#[derive(Debug, Clone)]
pub(crate) struct Step {
    pub before: Position,
    pub played: Move,
}

impl Step {
    /// `None` if it is another game's.
    pub(crate) fn of<G: Rules>(&self) -> Option<(&G, &G::Move)> {
        self.before.of::<G>().zip(self.played.of::<G>())
    }
}

#[derive(Debug, Clone)]
pub(crate) struct MoveLog {
    steps: Vec<Step>,
    position: Position,
}

impl MoveLog {
    pub(crate) fn new(start: Position) -> Self {
        Self {
            steps: Vec::new(),
            position: start,
        }
    }

    pub(crate) fn position(&self) -> &Position {
        &self.position
    }

    pub(crate) fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The position after so many moves.
    pub(crate) fn position_at(&self, ply: usize) -> &Position {
        self.steps
            .get(ply)
            .map_or(&self.position, |step| &step.before)
    }

    pub(crate) fn play(&mut self, played: Move) -> Result<(), IllegalMove> {
        let next = self.position.after(&played)?;
        let before = std::mem::replace(&mut self.position, next);
        self.steps.push(Step { before, played });
        Ok(())
    }

    /// Goes back to the position after so many moves. Returns the moves taken back, in order.
    pub(crate) fn rewind(&mut self, ply: usize) -> Vec<Move> {
        let ply = ply.min(self.steps.len());
        self.position = self.position_at(ply).clone();
        self.steps.drain(ply..).map(|step| step.played).collect()
    }
}
