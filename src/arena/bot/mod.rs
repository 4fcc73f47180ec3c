//! A student's program as a player: one line in, one line out, and no trust.

mod fault;
#[cfg(target_os = "linux")]
mod orphans;
mod pipes;
mod process;
mod process_group;
mod starter;

use std::time::Duration;

pub(crate) use fault::{Fault, FaultKind, Incident};
pub(crate) use process_group::kill_all;
pub(crate) use starter::{StarterLanguage, starter};

use self::process::Process;
use crate::games::keyword::Keyword;
use crate::games::{Playable, Random, Rules, Stop, Stream, dice};
use crate::session::{BotSpec, Player, Session};

pub(crate) const DEFAULT_TIMEOUT: Duration = Duration::from_secs(1);
/// Added to the first move, for an interpreter to start.
const START_UP: Duration = Duration::from_secs(5);

/// Its program is started when it is first asked, and again after each fault.
#[derive(Debug)]
pub(crate) struct Bot {
    spec: BotSpec,
    ranking: dice::Ranking,
    seeds: Random,
    timeout: Duration,
    process: Option<Process>,
    last_answer: String,
}

impl Bot {
    pub(crate) fn new(spec: BotSpec, rules: &Rules, seeds: Random, timeout: Duration) -> Self {
        let ranking = if let Rules::Dice(rules) = rules {
            rules.ranking
        } else {
            dice::Ranking::default()
        };
        Self {
            spec,
            ranking,
            seeds,
            timeout,
            process: None,
            last_answer: String::new(),
        }
    }

    /// The bot of each seat that has one.
    pub(crate) fn seated(session: &Session) -> [Option<Self>; 2] {
        let (rules, _) = Rules::of(session.start());
        [0, 1].map(|seat| {
            let Player::Bot(spec) = &session.players[seat] else {
                return None;
            };
            Some(Self::new(
                spec.clone(),
                &rules,
                Random::new(session.seed(), Stream::Bot, seat as u64),
                DEFAULT_TIMEOUT,
            ))
        })
    }

    /// The last line that it answered, safe to print.
    pub(crate) fn last_answer(&self) -> String {
        fault::printable(&self.last_answer)
    }

    /// A legal move, or what went wrong. `None` if told to stop.
    pub(crate) fn ask<G: Playable>(
        &mut self,
        game: &G,
        stop: &Stop,
    ) -> Option<Result<G::Move, Incident>> {
        let question = game.question();
        self.last_answer.clear();
        let answered = self.exchange(&question, stop).and_then(|answered| {
            let chosen = game.read_move(&self.last_answer).ok_or(Fault::Unreadable)?;
            game.check_progress(&chosen)
                .and_then(|()| game.after(&chosen))
                .map_err(Fault::Illegal)?;
            if answered == process::Answered::AndMore {
                Err(Fault::ExtraOutput)
            } else {
                Ok(chosen)
            }
        });
        let fault = match answered {
            Ok(chosen) => return Some(Ok(chosen)),
            Err(fault) => fault,
        };
        let stderr = self.process.take().map(Process::finish).unwrap_or_default();
        stop.carry_on()?;
        Some(Err(Incident::new(
            fault,
            question,
            &self.last_answer,
            &stderr,
        )))
    }

    fn exchange(&mut self, question: &str, stop: &Stop) -> Result<process::Answered, Fault> {
        let timeout = if self.process.is_some() {
            self.timeout
        } else {
            self.timeout + START_UP
        };
        let process = match &mut self.process {
            Some(process) => process,
            None => {
                // It fits a C `int`, and tells nothing of the stream that it came from.
                let seed = self.seeds.below(i32::MAX as u32).to_string();
                let (scoring, ties) = (self.ranking.scoring.id(), self.ranking.ties.id());
                let environment = [
                    ("JEUX_SEED", seed.as_str()),
                    ("JEUX_SCORING", scoring),
                    ("JEUX_TIES", ties),
                ];
                self.process
                    .insert(Process::start(&self.spec.words, environment)?)
            }
        };
        process.exchange(question, &mut self.last_answer, timeout, stop)
    }
}
