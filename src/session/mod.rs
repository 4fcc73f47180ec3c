//! A game between two players, written once for all games: the move log, undo, replay and review.
//! Nothing here touches a terminal, a file or a clock.

mod matchup;
mod player;
pub(crate) mod review;
mod score;
#[cfg(test)]
mod tests;

use crate::games::{
    Game, IllegalMove, Move, Outcome, Playable, Position, Random, Seat, Stop, Stream, Turn,
};

pub(crate) use self::matchup::{FirstMover, Matchup};
pub(crate) use self::player::{BotSpec, Name, Player, lone_person, visible};
pub(crate) use self::score::{QuestStep, STEPS_PER_PATH, Score, Stars};

#[derive(Debug, Clone)]
pub(crate) struct Session {
    pub players: [Player; 2],
    /// Whether a hint, the lens or undo was used.
    pub assisted: bool,
    /// Whether it is only a try, which is neither saved nor recorded.
    pub is_practice: bool,
    /// The seat of a bot that gave no legal move, or of a person who gave up.
    pub forfeit: Option<Seat>,
    /// With a move's number it decides that move's chance, so undo and resuming change no roll.
    seed: u64,
    log: MoveLog,
    /// Moves taken back, the next one to redo last.
    undone: Vec<Move>,
}

impl Session {
    pub(crate) fn new(start: Position, players: [Player; 2], seed: u64) -> Self {
        Self {
            players,
            assisted: false,
            is_practice: false,
            forfeit: None,
            seed,
            log: MoveLog::new(start),
            undone: Vec::new(),
        }
    }

    pub(crate) fn practice(start: Position, players: [Player; 2], seed: u64) -> Self {
        Self {
            is_practice: true,
            ..Self::new(start, players, seed)
        }
    }

    pub(crate) fn seed(&self) -> u64 {
        self.seed
    }

    pub(crate) fn log(&self) -> &MoveLog {
        &self.log
    }

    pub(crate) fn position(&self) -> &Position {
        self.log.position()
    }

    pub(crate) fn steps(&self) -> &[Step] {
        self.log.steps()
    }

    /// The position after so many moves.
    pub(crate) fn position_at(&self, ply: usize) -> &Position {
        self.log.position_at(ply)
    }

    pub(crate) fn start(&self) -> &Position {
        self.position_at(0)
    }

    pub(crate) fn turn(&self) -> Turn {
        match self.forfeit {
            Some(seat) => Turn::Over(Outcome::Won(seat.other())),
            None => self.position().turn(),
        }
    }

    pub(crate) fn outcome(&self) -> Option<Outcome> {
        match self.turn() {
            Turn::Over(outcome) => Some(outcome),
            _ => None,
        }
    }

    /// The player to move loses.
    pub(crate) fn give_up(&mut self) {
        if let Turn::Player(seat) = self.turn() {
            self.forfeit = Some(seat);
        }
    }

    pub(crate) fn is_given_up(&self) -> bool {
        (self.forfeit).is_some_and(|seat| !self.players[seat].is_bot())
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
        let Some(player) = self
            .players
            .iter_mut()
            .find(|player| player.name() == Some(old))
        else {
            return false;
        };
        *player = new.cloned().map_or(Player::Forgotten, Player::Human);
        true
    }

    pub(crate) fn play(&mut self, played: Move) -> Result<(), IllegalMove> {
        self.log.play(played)?;
        self.undone.clear();
        Ok(())
    }

    /// The roll or the computer's move that comes next. `None` if it is for someone else to play,
    /// or if told to stop.
    pub(crate) fn automatic_move(&self, stop: &Stop) -> Option<Move> {
        let random = |stream| Random::new(self.seed, stream, self.steps().len() as u64);
        match (self.turn(), self.mover()) {
            (Turn::Chance, _) => self.position().roll(&mut random(Stream::Rolls)),
            (_, Some(&Player::Computer(computer))) => {
                self.position()
                    .choose(computer, stop, &mut random(Stream::Strategy))
            }
            _ => None,
        }
    }

    fn is_human_turn(&self, position: &Position) -> bool {
        matches!(position.turn(), Turn::Player(seat) if self.players[seat].is_human())
    }

    /// Goes back to the last turn of a person. Returns whether there was one.
    pub(crate) fn undo(&mut self) -> bool {
        let Some(ply) = self.last_human_turn() else {
            return false;
        };
        self.undone.extend(self.log.rewind(ply).into_iter().rev());
        self.assisted = true;
        true
    }

    /// The number of the last move that a person made.
    pub(crate) fn last_human_turn(&self) -> Option<usize> {
        let mut steps = self.steps().iter();
        steps.rposition(|step| self.is_human_turn(&step.before))
    }

    /// Plays again what the last undo took back. Returns whether there was anything.
    pub(crate) fn redo(&mut self) -> bool {
        let before = self.steps().len();
        while let Some(played) = self.undone.pop() {
            if self.log.play(played).is_err() || self.is_human_turn(self.position()) {
                break;
            }
        }
        self.steps().len() > before
    }

    /// The same game as it stood after so many moves, to be played on from there with help.
    pub(crate) fn rewound(&self, ply: usize) -> Self {
        let mut rewound = Self {
            assisted: true,
            forfeit: None,
            undone: Vec::new(),
            ..self.clone()
        };
        rewound.log.rewind(ply);
        rewound
    }
}

/// A move with the position that it was played in.
#[derive(Debug, Clone)]
pub(crate) struct Step {
    pub before: Position,
    pub played: Move,
}

impl Step {
    /// `None` if it is another game's.
    pub(crate) fn of<G: Playable>(&self) -> Option<(&G, &G::Move)> {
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
