//! The names of the ways in which the computer plays. Each game gives them their meaning.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::dice::Memo;
use super::keyword::keywords;

keywords! {
    pub(crate) enum Level {
        Easy = "easy" | "facile",
        Medium = "medium" | "moyen",
        Perfect = "perfect" | "parfait",
    }
}

keywords! {
    /// A level or a named strategy; `GameKind::strategies` says which ones a game has.
    pub(crate) enum Strategy {
        Easy = "easy" | "facile",
        Medium = "medium" | "moyen",
        Perfect = "perfect" | "parfait",
        Exhaustive = "exhaustive" | "exhaustif",
        Random = "random" | "hasard",
        Bisection = "bisection" | "dichotomie",
        Thirds = "thirds" | "tiers",
        Doubling = "doubling" | "doublement",
        KeepAll = "keep-all",
        RerollAll = "reroll-all",
        CoinFlip = "coin-flip",
        KeepGroups = "keep-groups",
        Optimal = "optimal",
    }
}

impl From<Level> for Strategy {
    fn from(level: Level) -> Self {
        match level {
            Level::Easy => Self::Easy,
            Level::Medium => Self::Medium,
            Level::Perfect => Self::Perfect,
        }
    }
}

/// A computer player.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Computer {
    pub strategy: Strategy,
    /// The chance, in percent, that `medium` plays at random in chocolate and matches.
    pub slip: u8,
}

impl Computer {
    pub(crate) fn standard(strategy: impl Into<Strategy>) -> Self {
        Self {
            strategy: strategy.into(),
            slip: 30,
        }
    }
}

/// A computer player and what it thinks with.
#[derive(Clone, Copy)]
pub(crate) struct Mind<'a> {
    pub computer: Computer,
    pub stop: &'a Stop,
    pub memo: Option<&'a Memo>,
}

impl<'a> Mind<'a> {
    pub(crate) fn new(computer: Computer, stop: &'a Stop) -> Self {
        Self {
            computer,
            stop,
            memo: None,
        }
    }
}

/// Tells a long computation to give up. Clones share the flag.
#[derive(Debug, Clone, Default)]
pub(crate) struct Stop(Arc<AtomicBool>);

impl Stop {
    pub(crate) fn request(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    #[inline]
    pub(crate) fn is_requested(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }

    /// For `?` in a function that gives up by returning `None`.
    #[inline]
    pub(crate) fn carry_on(&self) -> Option<()> {
        (!self.is_requested()).then_some(())
    }
}
