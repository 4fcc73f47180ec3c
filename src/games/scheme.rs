//! What a bot is asked when it is graded, and what its answers are worth.
//!
//! In every game the score follows from one figure: the sum, over the questions, of how often each
//! comes up times what its answer loses. So it can be worked out in full, or estimated by trials.

use std::any::Any;
use std::collections::BTreeMap;
use std::fmt;

use super::{AnyScheme, Flaw, Move, Options, Playable, Position, Random, with_graded};

/// Above so many questions, the score is estimated.
pub(super) const MOST_QUESTIONS: usize = 200_000;
/// Figures closer than this are equal but for rounding.
pub(super) const ROUNDING: f64 = 1e-12;

/// A game whose bots can be graded, one by one or as a class.
pub(crate) trait Gradable: Playable {
    /// What its bots are graded on.
    type MarkScheme: MarkScheme + 'static;
    /// The kinds of mistake that they make. `Display` gives the identifier of each.
    type Flaw: Copy + Ord + fmt::Display + 'static;

    fn scheme(options: &Self::Options) -> Result<Self::MarkScheme, Ungradable>;
}

/// One is made for a whole class.
pub(crate) trait MarkScheme: Send + Sync {
    type Question: Copy;
    /// Two moves that come to the same give equal answers.
    type Answer: Copy + PartialEq;

    fn scale(&self) -> ScoreRange;

    /// How many questions there are, follow-ups included. `None` if they are too many.
    fn size(&self) -> Option<usize>;

    /// All but the follow-ups, if there is a `size`.
    fn questions(&self, random: &mut Random) -> Vec<Self::Question>;

    /// The question that starts a trial, drawn by weight.
    fn draw(&self, random: &mut Random) -> Self::Question;

    /// One that no trial would ask, since any legal answer to it will do.
    fn draw_unscored(&self, _random: &mut Random) -> Option<Self::Question> {
        None
    }

    /// The same question, with whatever should not matter in it changed.
    fn rephrased(&self, question: Self::Question, _random: &mut Random) -> Self::Question {
        question
    }

    /// The questions that an answer may lead to.
    fn follow_ups(&self, _asked: Asked<Self>) -> Vec<Self::Question> {
        Vec::new()
    }

    fn position(&self, question: Self::Question) -> Position;

    /// `None` for what is no answer in this game.
    fn answer(&self, question: Self::Question, chosen: &Move) -> Option<Self::Answer>;

    /// The chance that a trial comes to this question.
    fn weight(&self, question: Self::Question) -> f64;

    /// Against the play that tops the scale. It may be sampled only where there is no `size`.
    fn loss(&self, asked: Asked<Self>, random: &mut Random) -> f64;

    /// What the rest would lose, of a trial that is cut short at `next` after so many questions.
    fn loss_to_come(&self, _next: Self::Question, _asked: usize) -> f64 {
        0.0
    }

    /// Of a bot whose trials lose so much on average.
    fn score(&self, loss: f64) -> f64 {
        self.scale().perfect - loss
    }

    /// Each answer comes with its weight.
    fn review(&self, answers: &[(Asked<Self>, f64)], score: f64, is_exact: bool) -> Mistakes;
}

pub(crate) type Asked<P> = (<P as MarkScheme>::Question, <P as MarkScheme>::Answer);

/// The scores that get no marks and full marks.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct ScoreRange {
    pub random: f64,
    pub perfect: f64,
}

/// Why no bot can be graded under some rules.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Ungradable {
    /// The game is not [`Gradable`].
    NoScheme,
    /// Random play is as good as any.
    NoChoiceMatters,
    /// The score is taken on every secret, and the devil has none.
    NoSecret,
    /// The option with this key must not exceed this.
    Above(&'static str, usize),
}

/// The clearest example of one kind of mistake.
#[derive(Debug, Clone)]
pub(crate) struct Mistake {
    pub flaw: Flaw,
    pub position: Position,
    /// As much of the position as the advice rests on.
    pub written: String,
    pub played: Move,
    pub better: Move,
    /// What each of the two is worth, in the game's own measure.
    pub worths: [f64; 2],
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Mistakes {
    /// Each with the score that all the mistakes of its kind lose, the costliest first.
    pub mistakes: Vec<(Mistake, f64)>,
    /// Of the answers, by weight.
    pub best_share: f64,
}

impl Mistakes {
    /// How many of the mistakes a report explains.
    pub(crate) const SHOWN: usize = 3;
}

/// Adds up mistakes by kind.
#[derive(Default)]
pub(super) struct Ledger {
    kinds: BTreeMap<Flaw, Account>,
    right: f64,
    wrong: f64,
}

struct Account {
    cost: f64,
    example: Mistake,
    clarity: f64,
}

impl Ledger {
    pub(super) fn right(&mut self, weight: f64) {
        self.right += weight;
    }

    /// Of each kind, the first example with the greatest `clarity` is kept.
    pub(super) fn wrong(
        &mut self,
        flaw: Flaw,
        (weight, loss): (f64, f64),
        clarity: f64,
        example: impl Fn() -> Mistake,
    ) {
        self.wrong += weight;
        let account = self.kinds.entry(flaw).or_insert_with(|| Account {
            cost: 0.0,
            example: example(),
            clarity,
        });
        account.cost += weight * loss;
        if clarity > account.clarity + ROUNDING {
            (account.example, account.clarity) = (example(), clarity);
        }
    }

    /// The costs are means over the answers that were noted.
    pub(super) fn review(self) -> Mistakes {
        let total = (self.right + self.wrong).max(f64::MIN_POSITIVE);
        let mut mistakes: Vec<(Mistake, f64)> = (self.kinds.into_values())
            .map(|account| (account.example, account.cost / total))
            .collect();
        mistakes.sort_by(|(_, a), (_, b)| b.total_cmp(a));
        Mistakes {
            mistakes,
            best_share: self.right / total,
        }
    }
}

impl AnyScheme {
    pub(crate) fn new(options: &Options) -> Result<Self, Ungradable> {
        let scheme = with_graded!(options as Options, |G, options, any_scheme: AnyScheme| {
            any_scheme(G::scheme(options)?)
        }, else return Err(Ungradable::NoScheme));
        let ScoreRange { random, perfect } = scheme.scale();
        if perfect - random < ROUNDING {
            return Err(Ungradable::NoChoiceMatters);
        }
        Ok(scheme)
    }

    pub(crate) fn scale(&self) -> ScoreRange {
        with_graded!(self as AnyScheme, |G, scheme| scheme.scale())
    }

    /// `None` if it is another game's.
    pub(crate) fn of<G: Gradable>(&self) -> Option<&G::MarkScheme> {
        with_graded!(self as AnyScheme, |Owner, scheme| (scheme as &dyn Any)
            .downcast_ref())
    }
}

impl Flaw {
    /// `None` if it is another game's.
    pub(crate) fn of<G: Gradable>(self) -> Option<G::Flaw> {
        with_graded!(self as Flaw, |Owner, flaw| {
            (&flaw as &dyn Any).downcast_ref().copied()
        })
    }
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        with_graded!(self as Flaw, |G, flaw| flaw.fmt(f))
    }
}
