//! The paper and the kinds of mistake of any game.

use std::any::Any;
use std::fmt;

use super::paper::ROUNDING;
use super::{AnyPaper, Flaw, Options, Paper, Rules, Scale, Ungradable, with_game};

impl AnyPaper {
    pub(crate) fn new(options: &Options) -> Result<Self, Ungradable> {
        let paper = with_game!(options as Options, |G, options, any_paper: AnyPaper| {
            any_paper(G::paper(options)?)
        });
        let Scale { random, perfect } = paper.scale();
        if perfect - random < ROUNDING {
            return Err(Ungradable::NoChoiceMatters);
        }
        Ok(paper)
    }

    pub(crate) fn scale(&self) -> Scale {
        with_game!(self as AnyPaper, |G, paper| paper.scale())
    }

    /// `None` if it is another game's.
    pub(crate) fn of<G: Rules>(&self) -> Option<&G::Paper> {
        with_game!(self as AnyPaper, |Owner, paper| (paper as &dyn Any)
            .downcast_ref())
    }
}

impl Flaw {
    /// `None` if it is another game's.
    pub(crate) fn of<G: Rules>(self) -> Option<G::Flaw> {
        with_game!(self as Flaw, |Owner, flaw| {
            (&flaw as &dyn Any).downcast_ref().copied()
        })
    }
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        with_game!(self as Flaw, |G, flaw| flaw.fmt(f))
    }
}
