//! A finished game, judged move by move.

use super::Session;
use crate::games::{Coach, Game, Grade, Move, Outcome, Points, Position, Seat, Stake, Stop, Turn};

/// The judgement of one choice.
#[derive(Debug, Clone)]
pub(crate) struct Note {
    /// How many moves came before it, rolls included.
    pub ply: usize,
    pub seat: Seat,
    pub grade: Grade,
    pub best: Move,
    pub stake: Option<Stake>,
    /// Who was winning before the move: positive for the first seat, from -1 to 1.
    pub lead: f64,
    /// Whether the judgement is exact rather than estimated.
    pub is_exact: bool,
}

/// A match for points taken apart: the first seat's lead is `luck - cost[0] + cost[1]`.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Fortune {
    /// The expected points that each seat's choices gave up.
    pub cost: [f64; 2],
    /// The rest of the first seat's lead, which it owes to the rolls.
    pub luck: f64,
    pub is_exact: bool,
}

#[derive(Debug, Clone)]
pub(crate) struct Review {
    pub notes: Vec<Note>,
    /// The ply of the loser's last blunder or, in a match for points, of the costliest choice.
    pub turning_point: Option<usize>,
    pub fortune: Option<Fortune>,
}

impl Review {
    /// `None` if told to stop.
    pub(crate) fn of(session: &Session, stop: &Stop) -> Option<Self> {
        let mut notes = Vec::new();
        for (ply, step) in session.steps().iter().enumerate() {
            let coach = Coach::new(&step.before, stop);
            stop.carry_on()?;
            if let Some(coach) = coach
                && let Turn::Player(seat) = step.before.turn()
                && let Some(grade) = coach.grade(&step.played)
            {
                notes.push(Note {
                    ply,
                    seat,
                    grade,
                    best: coach.best_move(),
                    stake: coach.stake(&step.played),
                    lead: lead(&step.before, seat, coach.advantage()),
                    is_exact: coach.is_exact(),
                });
            }
        }
        let points = session.position().match_points();
        let turning_point = match points {
            Some(_) => costliest_choice(&notes, session),
            None => last_blunder_of_the_loser(&notes, session),
        };
        // A game played on from the Explorer may begin with a lead, which nobody earned.
        let head_start = session.start().match_points().map_or(0.0, Points::lead);
        Some(Self {
            turning_point: turning_point.map(|note| note.ply),
            fortune: points.map(|points| Fortune::of(&notes, points.lead() - head_start)),
            notes,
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

    pub(crate) fn cost(&self) -> f64 {
        if let Grade::Costly(cost) = self.grade {
            cost
        } else {
            0.0
        }
    }
}

impl Fortune {
    fn of(notes: &[Note], lead: f64) -> Self {
        let cost_of = |seat| {
            notes
                .iter()
                .filter(|note| note.seat == seat)
                .map(Note::cost)
                .sum::<f64>()
        };
        let cost = Seat::BOTH.map(cost_of);
        Self {
            cost,
            luck: lead + cost[Seat::First] - cost[Seat::Second],
            is_exact: notes.iter().all(|note| note.is_exact),
        }
    }
}

fn last_blunder_of_the_loser<'a>(notes: &'a [Note], session: &Session) -> Option<&'a Note> {
    let has_lost = |seat: Seat| session.outcome() == Some(Outcome::Won(seat.other()));
    notes
        .iter()
        .rfind(|note| has_lost(note.seat) && note.grade == Grade::Blunder)
}

/// Of a person, if one is playing.
fn costliest_choice<'a>(notes: &'a [Note], session: &Session) -> Option<&'a Note> {
    let is_of_interest = |seat: Seat| session.players[seat].is_human() || !session.has_human();
    let costly = notes
        .iter()
        .filter(|note| is_of_interest(note.seat) && note.cost() > 0.0);
    costly.max_by(|a, b| a.cost().total_cmp(&b.cost()))
}

fn lead(position: &Position, mover: Seat, advantage: f64) -> f64 {
    let advantage = if mover == Seat::First {
        advantage
    } else {
        -advantage
    };
    let Some(points) = position.match_points() else {
        return advantage;
    };
    // The expected lead in points, beside the lead that would decide the match. A draw that
    // would settle the match is in `advantage` as a win for the side that is ahead.
    let decisive_lead = f64::from(points.rounds.div_ceil(2));
    ((points.lead() + advantage) / decisive_lead).clamp(-1.0, 1.0)
}
