//! What the best move is, and why, as typed values that the layers above put into words and pictures.

use std::sync::Arc;

use super::chocolate::{Break, Cut};
use super::dice::{self, Analysis, Odds, Reroll, Tally};
use super::heaps::{Balance, Heaps};
use super::matches::Take;
use super::number::{self, GUESSER, Interval, Number, Split};
use super::{Game, Move, Position, Stop, Turn};

/// The first step of a hint: how things stand for the player to move.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Prospect {
    Winning,
    Losing,
    /// The guesses that best play needs at worst, and those left within the bound.
    Guesses {
        needed: u32,
        left: u32,
    },
    Chances {
        best: Odds,
        exact: bool,
    },
}

/// The second step of a hint: where to look.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Pointer {
    Row(usize),
    Side {
        bar: usize,
        cut: Cut,
    },
    Middle(Interval),
    /// So many dice should be rerolled.
    Dice(usize),
}

/// What a move leads to.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Reason {
    Matches(HeapReason),
    Chocolate(HeapReason),
    Number(Split),
    Dice(DiceReason),
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct HeapReason {
    pub before: Balance,
    pub after: Balance,
    /// The heap that the move takes from.
    pub heap: usize,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct DiceReason {
    pub reroll: Reroll,
    pub odds: Odds,
    pub best_keep: Tally,
    pub best: Odds,
    pub hand: Tally,
    pub exact: bool,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Grade {
    Best,
    /// Not the best, but the win is still certain.
    Safe,
    /// Gives a certain win away.
    Blunder,
    /// No move kept a certain win, so none is blamed.
    AlreadyLost,
    /// Gives up so much expected score at dice.
    Costly(f64),
}

/// A position with a choice to make, solved.
#[derive(Debug, Clone)]
pub(crate) struct Coach {
    position: Position,
    analysis: Option<Arc<Analysis>>,
    best: Move,
    prospect: Prospect,
}

impl Coach {
    /// `None` when there is no choice to advise on, or when told to stop.
    pub(crate) fn new(position: &Position, stop: &Stop) -> Option<Self> {
        let certain = |heaps: &Heaps| {
            if heaps.mover_wins() {
                Prospect::Winning
            } else {
                Prospect::Losing
            }
        };
        let mut analysis = None;
        let (best, prospect) = match position {
            Position::Matches(game) => (
                Move::Matches(Take::of(*game.0.best_moves().first()?)),
                certain(&game.0),
            ),
            Position::Chocolate(game) => (
                Move::Chocolate(Break::of(*game.0.best_moves().first()?)),
                certain(&game.0),
            ),
            Position::Number(game) if game.turn() != Turn::Player(GUESSER) => return None,
            Position::Number(game) => {
                let prospect = Prospect::Guesses {
                    needed: game.possible().worst_case(),
                    left: guesses_left(game),
                };
                (
                    Move::Number(number::Move::Guess(game.possible().middle())),
                    prospect,
                )
            }
            Position::Dice(game) => {
                let (mine, theirs, role) = game.dilemma()?;
                let solved = analysis.insert(Arc::new(Analysis::solve(
                    mine,
                    theirs,
                    role,
                    game.rules().ranking,
                    stop,
                )?));
                let reroll = *solved.best_rerolls().first()?;
                let prospect = Prospect::Chances {
                    best: solved.odds(reroll),
                    exact: solved.is_exact(),
                };
                (Move::Dice(dice::Move::Reroll(reroll)), prospect)
            }
        };
        Some(Self {
            position: position.clone(),
            analysis,
            best,
            prospect,
        })
    }

    pub(crate) fn position(&self) -> &Position {
        &self.position
    }

    pub(crate) fn prospect(&self) -> Prospect {
        self.prospect
    }

    pub(crate) fn best_move(&self) -> &Move {
        &self.best
    }

    pub(crate) fn pointer(&self) -> Option<Pointer> {
        Some(match (&self.position, &self.best) {
            (_, Move::Matches(take)) => Pointer::Row(take.row),
            (_, Move::Chocolate(chosen)) => Pointer::Side {
                bar: chosen.bar,
                cut: chosen.cut,
            },
            (_, Move::Dice(dice::Move::Reroll(reroll))) => Pointer::Dice(reroll.count()),
            (Position::Number(game), _) => Pointer::Middle(game.possible()),
            _ => return None,
        })
    }

    /// `None` for a move that is not legal here.
    pub(crate) fn reason(&self, chosen: &Move) -> Option<Reason> {
        let heaps = |before: &Heaps, after: &Heaps, heap| HeapReason {
            before: Balance::of(before),
            after: Balance::of(after),
            heap,
        };
        Some(
            match (&self.position, &self.position.after(chosen).ok()?, chosen) {
                (Position::Matches(before), Position::Matches(after), Move::Matches(take)) => {
                    Reason::Matches(heaps(&before.0, &after.0, take.row))
                }
                (
                    Position::Chocolate(before),
                    Position::Chocolate(after),
                    Move::Chocolate(chosen),
                ) => Reason::Chocolate(heaps(&before.0, &after.0, chosen.removal().heap)),
                (Position::Number(game), _, Move::Number(number::Move::Guess(guess))) => {
                    Reason::Number(game.possible().split(*guess))
                }
                (Position::Dice(game), _, Move::Dice(dice::Move::Reroll(reroll))) => {
                    Reason::Dice(self.dice_reason(game.dilemma()?.0, *reroll)?)
                }
                _ => return None,
            },
        )
    }

    fn dice_reason(&self, hand: &dice::Hand, reroll: Reroll) -> Option<DiceReason> {
        let (Move::Dice(dice::Move::Reroll(best_reroll)), Prospect::Chances { best, exact }) =
            (&self.best, self.prospect)
        else {
            return None;
        };
        let odds = self.analysis.as_ref()?.odds(reroll);
        Some(DiceReason {
            reroll,
            odds,
            best_keep: hand.kept(*best_reroll),
            best,
            hand: hand.tally(),
            exact,
        })
    }

    pub(crate) fn grade(&self, reason: &Reason) -> Grade {
        match (reason, self.prospect) {
            (_, Prospect::Losing) => Grade::AlreadyLost,
            (Reason::Matches(heaps) | Reason::Chocolate(heaps), _) if heaps.after.receiver_wins => {
                Grade::Blunder
            }
            (Reason::Number(split), Prospect::Guesses { needed, left }) if !split.is_best() => {
                match () {
                    () if needed > left => Grade::AlreadyLost,
                    () if split.worst_case() > left => Grade::Blunder,
                    () => Grade::Safe,
                }
            }
            (Reason::Dice(dice), _) if dice.odds.shortfall(dice.best) > 0.0 => {
                Grade::Costly(dice.odds.shortfall(dice.best))
            }
            _ => Grade::Best,
        }
    }
}

impl Prospect {
    /// From -1 to 1, for the player to move.
    pub(crate) fn advantage(self) -> f64 {
        match self {
            Self::Winning => 1.0,
            Self::Guesses { needed, left } if needed <= left => 1.0,
            Self::Losing | Self::Guesses { .. } => -1.0,
            Self::Chances { best, .. } => best.score(),
        }
    }
}

fn guesses_left(game: &Number) -> u32 {
    game.bound().saturating_sub(game.guesses())
}
