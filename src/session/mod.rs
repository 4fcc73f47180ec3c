//! A game between two players, written once for all games: the move log, undo, replay and review.
//! Nothing here touches a terminal, a file or a clock.

mod matchup;
mod name;
mod player;
pub(crate) mod review;
mod score;

#[cfg(test)]
mod tests;

pub(crate) use matchup::{First, Matchup};
pub(crate) use name::Name;
pub(crate) use player::{BotSpec, Player};
pub(crate) use score::Score;

use crate::games::{
    Game, IllegalMove, Mind, Move, Outcome, Playable, Position, Random, Seat, Stop, Stream, Turn,
};

/// A move with the position that it was played in.
#[derive(Debug, Clone)]
pub(crate) struct Step {
    pub before: Position,
    pub played: Move,
}

#[derive(Debug, Clone)]
pub(crate) struct Session {
    pub players: [Player; 2],
    /// Whether a hint, the Why panel or undo was used.
    pub assisted: bool,
    /// The seat of a bot that gave no legal move.
    pub forfeit: Option<Seat>,
    /// With the number of a move it decides that move's chance, so undo and resuming change no roll.
    seed: u64,
    steps: Vec<Step>,
    position: Position,
    /// Moves taken back, the next one to redo last.
    undone: Vec<Move>,
}

impl Session {
    pub(crate) fn new(start: Position, players: [Player; 2], seed: u64) -> Self {
        Self {
            players,
            assisted: false,
            forfeit: None,
            seed,
            steps: Vec::new(),
            position: start,
            undone: Vec::new(),
        }
    }

    pub(crate) fn seed(&self) -> u64 {
        self.seed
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

    pub(crate) fn start(&self) -> &Position {
        self.position_at(0)
    }

    pub(crate) fn turn(&self) -> Turn {
        self.forfeit.map_or_else(
            || self.position.turn(),
            |seat| Turn::Over(Outcome::Won(seat.other())),
        )
    }

    pub(crate) fn outcome(&self) -> Option<Outcome> {
        match self.turn() {
            Turn::Over(outcome) => Some(outcome),
            _ => None,
        }
    }

    /// The player who must choose a move.
    pub(crate) fn mover(&self) -> Option<&Player> {
        match self.turn() {
            Turn::Player(seat) => Some(&self.players[seat]),
            _ => None,
        }
    }

    pub(crate) fn has_human(&self) -> bool {
        self.players.iter().any(Player::is_human)
    }

    /// Gives a player a new name, or none. Returns whether they play in this game.
    pub(crate) fn rename(&mut self, old: &Name, new: Option<&Name>) -> bool {
        let seated = self
            .players
            .iter_mut()
            .find(|player| player.name() == Some(old));
        seated
            .map(|player| *player = new.cloned().map_or(Player::Forgotten, Player::Human))
            .is_some()
    }

    pub(crate) fn play(&mut self, played: Move) -> Result<(), IllegalMove> {
        self.apply(played)?;
        self.undone.clear();
        Ok(())
    }

    fn apply(&mut self, played: Move) -> Result<(), IllegalMove> {
        let next = self.position.after(&played)?;
        self.steps.push(Step {
            before: std::mem::replace(&mut self.position, next),
            played,
        });
        Ok(())
    }

    /// The roll or the computer's move that comes next. `None` if it is for someone else to play,
    /// or if told to stop.
    pub(crate) fn automatic_move(&self, stop: &Stop) -> Option<Move> {
        let random = |stream| Random::new(self.seed, stream, self.steps.len() as u64);
        match (self.turn(), self.mover()) {
            (Turn::Chance, _) => self.position.roll(&mut random(Stream::Dice)),
            (_, Some(Player::Computer(computer))) => self
                .position
                .choose(&Mind::new(*computer, stop), &mut random(Stream::Strategy)),
            _ => None,
        }
    }

    fn is_human_turn(&self, position: &Position) -> bool {
        matches!(position.turn(), Turn::Player(seat) if self.players[seat].is_human())
    }

    /// Goes back to the last turn of a person. Returns whether there was one.
    pub(crate) fn undo(&mut self) -> bool {
        let Some(ply) = self
            .steps
            .iter()
            .rposition(|step| self.is_human_turn(&step.before))
        else {
            return false;
        };
        self.position = self.steps[ply].before.clone();
        self.undone
            .extend(self.steps.drain(ply..).rev().map(|step| step.played));
        self.assisted = true;
        true
    }

    /// Plays again what the last undo took back. Returns whether there was anything.
    pub(crate) fn redo(&mut self) -> bool {
        let before = self.steps.len();
        while let Some(played) = self.undone.pop() {
            if self.apply(played).is_err() || self.is_human_turn(&self.position) {
                break;
            }
        }
        self.steps.len() > before
    }

    /// The same game as it stood after so many moves, to be played on from there with help.
    pub(crate) fn rewound(&self, ply: usize) -> Self {
        let position = self.position_at(ply).clone();
        let steps = self.steps[..ply.min(self.steps.len())].to_vec();
        Self {
            assisted: true,
            steps,
            ..Self::new(position, self.players.clone(), self.seed)
        }
    }
}
