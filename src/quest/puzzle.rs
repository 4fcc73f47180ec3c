//! One trial on one position: what it is waiting for, and how it ends.

use super::path::{Ask, Details, Goal, Trial};
use super::question::{Proposal, Question, after_roll};
use crate::games::{
    Coach, Computer, Game, GameKind, Grade, Level, Move, Outcome, Position, Random, Seat, Stop,
    Turn,
};
use crate::session::review::Review;
use crate::session::{FirstMover, Matchup, Player, Session};

const PLAYER: Seat = Seat::First;
pub(crate) const ROBOT: Seat = Seat::Second;

#[derive(Debug, Clone)]
pub(crate) enum State {
    Asking(Question),
    Playing,
    Judged(Verdict),
}

#[derive(Debug, Clone)]
pub(crate) enum Verdict {
    Won,
    /// By the move that came after so many others.
    Lost {
        deciding_ply: usize,
    },
    /// The game that could not be won is over.
    Watched,
    /// After so many moves. A roll that follows a best choice is made, for the pleasure of it.
    Chose {
        ply: usize,
        chosen: Move,
        is_best: bool,
    },
    Answered {
        question: Question,
        given: usize,
    },
}

impl Verdict {
    pub(crate) fn is_success(&self) -> bool {
        match self {
            Self::Won | Self::Watched => true,
            Self::Lost { .. } => false,
            Self::Chose { is_best, .. } => *is_best,
            Self::Answered { question, given } => *given == question.right,
        }
    }
}

pub(crate) struct Puzzle {
    pub trial: &'static Trial,
    pub session: Session,
    pub state: State,
}

impl Puzzle {
    /// `None` if the trial's file is wrong.
    pub(super) fn new(
        game: GameKind,
        trial: &'static Trial,
        listed: Details,
        player: &Player,
        random: &mut Random,
    ) -> Option<Self> {
        let first = if trial.task == Goal::Watch {
            ROBOT
        } else {
            PLAYER
        };
        let start = trial.read(game, &listed.position, first, random)?;
        let mut session = against_the_robot(start, player, random.short_seed());
        for notation in &listed.after {
            session.play(session.position().read_move(notation)?).ok()?;
        }
        let ask = match trial.task {
            Goal::Ask(ask) => Some(ask),
            Goal::ChooseAndWin => Some(Ask::WhoStarts),
            Goal::Win | Goal::Watch | Goal::BestMove => None,
        };
        let state = match ask {
            Some(ask) => {
                let subject = listed.subject.as_ref();
                let subject = subject.and_then(|notation| session.position().read_move(notation));
                let offered = offered_choices(game, trial, &listed, random)?;
                State::Asking(Question::new(ask, &session, subject, offered)?)
            }
            None => State::Playing,
        };
        Some(Self {
            trial,
            session,
            state,
        })
    }

    pub(crate) fn verdict(&self) -> Option<&Verdict> {
        match &self.state {
            State::Judged(verdict) => Some(verdict),
            State::Asking(_) | State::Playing => None,
        }
    }

    /// Whether the player has moved in a game that goes on.
    pub(crate) fn is_under_way(&self) -> bool {
        matches!(self.state, State::Playing)
            && self.trial.task != Goal::BestMove
            && !self.left_by(PLAYER).is_empty()
    }

    /// The judged move and its ply, if others may be tried in its place.
    pub(crate) fn move_on_trial(&self) -> Option<(usize, &Move)> {
        let steps = self.session.steps();
        match self.verdict()? {
            &Verdict::Lost { deciding_ply } => {
                Some((deciding_ply, &steps.get(deciding_ply)?.played))
            }
            Verdict::Chose { ply, chosen, .. } if *ply == steps.len() => Some((*ply, chosen)),
            _ => None,
        }
    }

    /// Gives the answer that has this place among the choices.
    pub(crate) fn answer(&mut self, given: usize) {
        let State::Asking(question) = &self.state else {
            return;
        };
        let question = question.clone();
        let Some(choice) = question.choices.get(given) else {
            return;
        };
        match choice {
            Proposal::Side(first)
                if self.trial.task == Goal::ChooseAndWin && given == question.right =>
            {
                return self.start_game(*first);
            }
            Proposal::Position(position) => self.set_position(Position::clone(position)),
            Proposal::Side(_) => {
                let subject = question.subject.as_ref();
                if let Some(shown) = subject.and_then(|chosen| after_roll(&self.session, chosen)) {
                    self.session = shown;
                }
            }
            Proposal::Count(_) => {}
        }
        self.state = State::Judged(Verdict::Answered { question, given });
    }

    /// The Robot's move, if it is its turn.
    pub(crate) fn reply(&self) -> Option<Move> {
        match self.state {
            State::Playing => self.session.automatic_move(&Stop::default()),
            State::Asking(_) | State::Judged(_) => None,
        }
    }

    /// Plays the move of either side. An illegal one changes nothing.
    pub(crate) fn play(&mut self, chosen: Move) {
        if !matches!(self.state, State::Playing) {
            return;
        }
        let verdict = if self.trial.task == Goal::BestMove {
            self.judge_choice(chosen)
        } else {
            self.session
                .play(chosen)
                .ok()
                .and_then(|()| self.judge_game())
        };
        if let Some(verdict) = verdict {
            self.state = State::Judged(verdict);
        }
    }

    /// The positions that a seat's moves left to the other, as long as the game went on.
    pub(crate) fn left_by(&self, seat: Seat) -> Vec<&Position> {
        let steps = (1..).zip(self.session.steps());
        let own = steps.filter(|(_, step)| step.before.turn() == Turn::Player(seat));
        own.map(|(ply, _)| self.session.position_at(ply)).collect()
    }

    fn start_game(&mut self, first: Seat) {
        let mut matchup = Matchup::of(&self.session);
        matchup.first = first.into();
        self.set_position(matchup.start(self.session.seed()).position().clone());
        self.state = State::Playing;
    }

    fn set_position(&mut self, position: Position) {
        self.session =
            Session::practice(position, self.session.players.clone(), self.session.seed());
    }

    fn judge_choice(&mut self, chosen: Move) -> Option<Verdict> {
        let grade = Coach::new(self.session.position(), &Stop::default())?.grade(&chosen)?;
        let (ply, is_best) = (self.session.steps().len(), grade == Grade::Best);
        if is_best && let Some(rolled) = after_roll(&self.session, &chosen) {
            self.session = rolled;
        }
        Some(Verdict::Chose {
            ply,
            chosen,
            is_best,
        })
    }

    /// `None` while the game goes on. A search ends with its last allowed guess.
    fn judge_game(&self) -> Option<Verdict> {
        let search = self.session.position().search();
        let is_out_of_guesses = search.is_some_and(|guesses| guesses.used >= guesses.bound);
        match self.session.outcome() {
            Some(_) if self.trial.task == Goal::Watch => Some(Verdict::Watched),
            Some(Outcome::Won(PLAYER)) => Some(Verdict::Won),
            None if !is_out_of_guesses => None,
            _ => Some(Verdict::Lost {
                deciding_ply: self.deciding_ply().unwrap_or(0),
            }),
        }
    }

    /// The first move that gave a certain win away.
    fn deciding_ply(&self) -> Option<usize> {
        let review = Review::of(&self.session, &Stop::default())?;
        let mut notes = review.notes.iter();
        let blunder = notes.find(|note| note.seat == PLAYER && note.grade == Grade::Blunder)?;
        Some(blunder.ply)
    }
}

fn against_the_robot(start: Position, player: &Player, seed: u64) -> Session {
    let robot = Player::Computer(Computer::standard(Level::Perfect));
    let seated = Matchup::new(
        start.options(),
        player.clone(),
        robot,
        FirstMover::PlayerOne,
    );
    Session::practice(start, seated.players, seed)
}

/// The listed numbers in their order, or else the listed positions with the main one anywhere.
fn offered_choices(
    game: GameKind,
    trial: &Trial,
    listed: &Details,
    random: &mut Random,
) -> Option<Vec<Proposal>> {
    if listed.rivals.is_empty() {
        return Some(
            listed
                .numbers
                .iter()
                .copied()
                .map(Proposal::Count)
                .collect(),
        );
    }
    let mut written: Vec<&String> = listed.rivals.iter().collect();
    written.insert(
        random.between(0, written.len() as u32) as usize,
        &listed.position,
    );
    let read = |written: &String| trial.read(game, written, PLAYER, random);
    let positions = written.into_iter().map(read);
    positions
        .map(|position| Some(Proposal::Position(Box::new(position?))))
        .collect()
}
