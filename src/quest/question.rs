//! A question about a position. No file holds an answer: the game works each one out.

use super::path::Ask;
use crate::games::{Coach, Move, Position, Seat, Stop, Turn};
use crate::session::Session;

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Proposal {
    Side(Seat),
    Count(u32),
    Position(Box<Position>),
}

#[derive(Debug, Clone)]
pub(crate) struct Question {
    pub ask: Ask,
    pub choices: Vec<Proposal>,
    /// The place of the right one among them.
    pub right: usize,
    /// The move that it is about.
    pub subject: Option<Move>,
}

impl Question {
    /// `offered` are the choices of a question that is not about the two sides. `None` if the
    /// answer is not among them, or the game cannot answer.
    pub(super) fn new(
        ask: Ask,
        session: &Session,
        subject: Option<Move>,
        offered: Vec<Proposal>,
    ) -> Option<Self> {
        let position = session.position();
        let answer = match ask {
            Ask::WhoStarts if is_lost(position) => Proposal::Side(Seat::Second),
            Ask::WhoStarts => Proposal::Side(Seat::First),
            Ask::WhoWins => Proposal::Side(winner_of_round(session, subject.as_ref()?)?),
            Ask::WhichIsLost => offered
                .iter()
                .find(|choice| choice.position().is_some_and(is_lost))?
                .clone(),
            Ask::HowManyGuesses => Proposal::Count(position.search()?.bound),
            Ask::HowManyRolls => {
                let coach = Coach::new(position, &Stop::default())?;
                let (won, _of) = coach.winning_rolls(subject.as_ref()?)?;
                Proposal::Count(won as u32)
            }
        };
        let choices = match answer {
            Proposal::Side(_) => Seat::BOTH.map(Proposal::Side).into(),
            Proposal::Count(_) | Proposal::Position(_) => offered,
        };
        Some(Self {
            right: choices.iter().position(|choice| *choice == answer)?,
            ask,
            choices,
            subject,
        })
    }

    /// Whether the board's own labels would give the answer away.
    pub(crate) fn is_answered_by_labels(&self) -> bool {
        self.ask == Ask::HowManyGuesses
    }

    /// Whether the board must show the move, for the question to make sense.
    pub(crate) fn shows_its_move(&self) -> bool {
        self.ask == Ask::HowManyRolls
    }
}

impl Proposal {
    pub(crate) fn position(&self) -> Option<&Position> {
        match self {
            Self::Position(position) => Some(position),
            Self::Side(_) | Self::Count(_) => None,
        }
    }
}

/// For whoever must move.
fn is_lost(position: &Position) -> bool {
    Coach::new(position, &Stop::default()).is_some_and(|coach| coach.advantage() < 0.0)
}

fn winner_of_round(session: &Session, chosen: &Move) -> Option<Seat> {
    let points = after_roll(session, chosen)?.position().match_points()?;
    points.round_result?.winner()
}

/// The game once a move is made and rolled. `None` if no roll follows it.
pub(super) fn after_roll(session: &Session, chosen: &Move) -> Option<Session> {
    let mut session = session.clone();
    session.play(chosen.clone()).ok()?;
    if session.turn() != Turn::Chance {
        return None;
    }
    session
        .play(session.automatic_move(&Stop::default())?)
        .ok()?;
    Some(session)
}
