//! Grading a seeker: bisection's mean guesses over its own, on every secret.
//!
//! A guess loses what it adds to the mean, were bisection to take over after it. Along a search,
//! these losses add up to all the guesses that it takes beyond bisection's.

use std::fmt;

use super::{Interval, Keeper, Move, Number, Options, Sign, Strategy};
use crate::games::keyword::{Keyword, keywords};
use crate::games::scheme::{Ledger, MOST_QUESTIONS};
use crate::games::{self, Asked, Mistake, Mistakes, Position, Random, ScoreRange, Ungradable};

keywords! {
    pub(crate) enum Flaw {
        /// The least or the greatest of the possible numbers.
        Edge = "edge",
        TooLow = "too-low",
        TooHigh = "too-high",
    }
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.id())
    }
}

pub(crate) struct MarkScheme {
    all: Interval,
}

impl MarkScheme {
    pub(super) fn new(options: &Options) -> Result<Self, Ungradable> {
        if options.devil {
            return Err(Ungradable::NoSecret);
        }
        Ok(Self {
            all: Interval::up_to(options.max),
        })
    }
}

fn best_mean(possible: Interval) -> f64 {
    Strategy::Bisection.cost(possible.count() - 1).mean
}

fn sides(possible: Interval, guess: u32) -> impl Iterator<Item = Interval> {
    [Sign::Greater, Sign::Less]
        .into_iter()
        .filter_map(move |sign| possible.narrowed(guess, sign))
}

/// With this guess, and bisection afterwards.
fn mean_with(possible: Interval, guess: u32) -> f64 {
    let total = |side: Interval| f64::from(side.count()) * best_mean(side);
    1.0 + sides(possible, guess).map(total).sum::<f64>() / f64::from(possible.count())
}

fn extra_guesses(possible: Interval, guess: u32) -> f64 {
    // The totals are whole numbers, so rounding them leaves no error behind.
    let count = f64::from(possible.count());
    ((mean_with(possible, guess) - best_mean(possible)) * count).round() / count
}

impl games::MarkScheme for MarkScheme {
    type Question = Interval;
    type Answer = u32;

    fn scale(&self) -> ScoreRange {
        ScoreRange {
            random: best_mean(self.all) / Strategy::Random.cost(self.all.high()).mean,
            perfect: 1.0,
        }
    }

    /// Each number is the guess in exactly one interval.
    fn size(&self) -> Option<usize> {
        Some(self.all.count() as usize).filter(|&size| size <= MOST_QUESTIONS)
    }

    fn questions(&self, _: &mut Random) -> Vec<Interval> {
        vec![self.all]
    }

    fn draw(&self, _: &mut Random) -> Interval {
        self.all
    }

    fn follow_ups(&self, (possible, guess): Asked<Self>) -> Vec<Interval> {
        sides(possible, guess).collect()
    }

    fn position(&self, possible: Interval) -> Position {
        Position::from(Number {
            possible,
            ..Number::unchecked(self.all.high(), Keeper::Player)
        })
    }

    fn answer(&self, _: Interval, chosen: &games::Move) -> Option<u32> {
        match chosen.of::<Number>()? {
            Move::Guess(guess) => Some(*guess),
            Move::Answer(_) => None,
        }
    }

    fn weight(&self, possible: Interval) -> f64 {
        f64::from(possible.count()) / f64::from(self.all.count())
    }

    fn loss(&self, (possible, guess): Asked<Self>, _: &mut Random) -> f64 {
        extra_guesses(possible, guess)
    }

    /// At its pace so far, it has half of what is left to go through.
    fn loss_to_come(&self, next: Interval, asked: usize) -> f64 {
        let pace = f64::from(self.all.count() - next.count()) / asked as f64;
        (f64::from(next.count()) / 2.0 / pace - best_mean(next)).max(0.0)
    }

    fn score(&self, loss: f64) -> f64 {
        best_mean(self.all) / (best_mean(self.all) + loss.max(0.0))
    }

    fn review(&self, answers: &[(Asked<Self>, f64)], score: f64, _: bool) -> Mistakes {
        let mut ledger = Ledger::default();
        for &((possible, guess), weight) in answers {
            let loss = extra_guesses(possible, guess);
            if loss <= 0.0 {
                ledger.right(weight);
                continue;
            }
            let flaw = games::Flaw::Number(match guess {
                _ if guess == possible.low() || guess == possible.high() => Flaw::Edge,
                _ if guess < possible.middle() => Flaw::TooLow,
                _ => Flaw::TooHigh,
            });
            let example = || Mistake {
                flaw,
                position: self.position(possible),
                written: format!("{} {}", possible.low(), possible.high()),
                played: games::Move::Number(Move::Guess(guess)),
                better: games::Move::Number(Move::Guess(possible.middle())),
                worths: [mean_with(possible, guess), best_mean(possible)],
            };
            ledger.wrong(flaw, (weight, loss), loss * self.weight(possible), example);
        }
        // The score is no sum, so what it lacks is shared out by guesses lost.
        let mut review = ledger.review();
        let guesses: f64 = review.mistakes.iter().map(|(_, cost)| cost).sum();
        for (_, cost) in &mut review.mistakes {
            *cost *= (1.0 - score) / guesses;
        }
        review
    }
}
