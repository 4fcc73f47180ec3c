//! A finished game, judged move by move.

use super::Session;
use crate::games::coach::{Coach, Grade, Prospect, Reason};
use crate::games::{Game, Move, Outcome, Position, Seat, Stop, Turn};

/// The judgement of one choice.
#[derive(Debug, Clone)]
pub(crate) struct Note {
    pub ply: usize,
    pub seat: Seat,
    pub grade: Grade,
    pub best: Move,
    /// Who was winning before the move: positive for the first seat, from -1 to 1.
    pub lead: f64,
}

/// A match of dice taken apart: the first seat's lead in points is `luck - cost[0] + cost[1]`.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Fortune {
    /// The expected points that each seat's choices gave up.
    pub cost: [f64; 2],
    /// The points that the rolls gave the first seat beyond what was expected of them.
    pub luck: f64,
    pub exact: bool,
}

#[derive(Debug, Clone)]
pub(crate) struct Review {
    pub notes: Vec<Note>,
    /// The ply of the loser's last blunder or, at dice, of the costliest choice of a person.
    pub turning_point: Option<usize>,
    pub fortune: Option<Fortune>,
}

impl Review {
    /// `None` if told to stop.
    pub(crate) fn of(session: &Session, stop: &Stop) -> Option<Self> {
        let mut notes = Vec::new();
        let mut exact = true;
        for (ply, step) in session.steps().iter().enumerate() {
            let coach = Coach::new(&step.before, stop);
            stop.carry_on()?;
            let (Some(coach), Turn::Player(seat)) = (coach, step.before.turn()) else {
                continue;
            };
            let Some(reason) = coach.reason(&step.played) else {
                continue;
            };
            exact &= !matches!(&reason, Reason::Dice(dice) if !dice.exact);
            let lead = lead(&step.before, seat, coach.prospect());
            notes.push(Note {
                ply,
                seat,
                grade: coach.grade(&reason),
                best: coach.best_move().clone(),
                lead,
            });
        }
        let Position::Dice(game) = session.position() else {
            let lost_it = |note: &&Note| session.outcome() == Some(Outcome::Won(note.seat.other()));
            let blunder = notes
                .iter()
                .filter(lost_it)
                .rfind(|note| note.grade == Grade::Blunder);
            return Some(Self {
                turning_point: blunder.map(|note| note.ply),
                notes,
                fortune: None,
            });
        };
        let cost = Seat::BOTH.map(|seat| {
            notes
                .iter()
                .filter(|note| note.seat == seat)
                .map(Note::cost)
                .sum::<f64>()
        });
        let points = f64::from(game.points(Seat::First)) - f64::from(game.points(Seat::Second));
        let of_interest =
            |note: &&Note| session.players[note.seat].is_human() || !session.has_human();
        let costly = notes
            .iter()
            .filter(of_interest)
            .filter(|note| note.cost() > 0.0);
        let turning_point = costly
            .max_by(|a, b| a.cost().total_cmp(&b.cost()))
            .map(|note| note.ply);
        Some(Self {
            notes,
            turning_point,
            fortune: Some(Fortune {
                cost,
                luck: points + cost[0] - cost[1],
                exact,
            }),
        })
    }

    pub(crate) fn note_at(&self, ply: usize) -> Option<&Note> {
        self.notes.iter().find(|note| note.ply == ply)
    }
}

impl Note {
    pub(crate) fn is_mistake(&self) -> bool {
        matches!(self.grade, Grade::Blunder | Grade::Costly(_) | Grade::Safe)
    }

    fn cost(&self) -> f64 {
        if let Grade::Costly(cost) = self.grade {
            cost
        } else {
            0.0
        }
    }
}

fn lead(position: &Position, mover: Seat, prospect: Prospect) -> f64 {
    let advantage = if mover == Seat::First {
        prospect.advantage()
    } else {
        -prospect.advantage()
    };
    let Position::Dice(game) = position else {
        return advantage;
    };
    // The expected lead in points, beside the lead that would decide the match.
    let points = f64::from(game.points(Seat::First)) - f64::from(game.points(Seat::Second));
    ((points + advantage) / f64::from(game.rules().rounds.div_ceil(2))).clamp(-1.0, 1.0)
}
