//! Asks a program about every position, and scores its answers.

use std::time::Duration;

use super::Trouble;
use super::questions::{Budget, examine};
use super::score::Graded;
use crate::arena::bot::{Bot, Incident, Unanswered};
use crate::arena::confinement::Confinement;
use crate::games::{AnyScheme, Options, Position, Random, Stop, Stream, Ungradable, with_graded};
use crate::session::BotSpec;

/// A mark must not change from one run to the next.
const USUAL_SEED: u64 = 0;

/// What a whole class shares, on any number of threads: the positions and their values.
pub(crate) struct Exam {
    pub options: Options,
    /// For one move.
    pub timeout: Duration,
    pub(super) scheme: AnyScheme,
    seed: u64,
}

impl Exam {
    /// `seed` is the one that the user gave, if any.
    pub(crate) fn new(
        options: Options,
        seed: Option<u64>,
        timeout: Duration,
    ) -> Result<Self, Ungradable> {
        Ok(Self {
            scheme: AnyScheme::new(&options)?,
            options,
            timeout,
            seed: seed.unwrap_or(USUAL_SEED),
        })
    }

    /// By the bots' protocol. The first fault ends it.
    pub(super) fn question(
        &self,
        words: Vec<String>,
        confinement: Confinement,
        stop: &Stop,
    ) -> Result<Result<Graded, Incident>, Trouble> {
        let spec = BotSpec::new("bot", words);
        let seeds = Random::new(self.seed, Stream::Bot, 0);
        let mut bot = Bot::new(spec, &self.options, seeds, self.timeout).within(confinement);
        let mut ending = Unanswered::Stopped;
        let mut ask = |position: &Position| {
            stop.carry_on()?;
            bot.ask(position, stop).map_err(|why| ending = why).ok()
        };
        let scheme = &self.scheme;
        let graded = with_graded!(scheme as AnyScheme, |G, scheme| {
            examine(scheme, &mut ask, self.seed, Budget::USUAL)
        });
        match (graded.ok_or(ending)).and_then(|graded| bot.finish().map(|()| graded)) {
            Ok(graded) => Ok(Ok(graded)),
            Err(Unanswered::Failed(incident)) => Ok(Err(incident)),
            Err(Unanswered::Trouble(trouble)) => Err(Trouble::Bot(trouble)),
            Err(Unanswered::Stopped) => Err(Trouble::Stopped),
        }
    }
}
