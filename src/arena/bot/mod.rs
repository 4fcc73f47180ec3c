//! A student's program as a player: one line in, one line out, and no trust.

mod fault;
mod forfeit;
#[cfg(target_os = "linux")]
mod orphans;
mod pipes;
mod process;
mod process_group;
mod samples;
mod unanswered;

use std::io;
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

use self::process::{Answered, Process};
use super::confinement::Confinement;
use crate::games::{Game, Move, Options, Position, Random, Seat, Stop, Stream};
use crate::session::{BotSpec, Player, Session};
use crate::system::{Encoding, with_home};

pub(crate) use fault::{Fault, FaultKind, Incident};
pub(crate) use forfeit::Ruling;
pub(crate) use process_group::kill_all;
pub(crate) use samples::sample_positions;
pub(crate) use unanswered::{Trouble, Unanswered};

pub(crate) const DEFAULT_TIMEOUT: Duration = Duration::from_secs(1);
/// Added to the first move, for an interpreter to start.
const START_UP_ALLOWANCE: Duration = Duration::from_secs(5);

/// Where a bot's program runs.
#[derive(Debug)]
enum Place {
    /// In the user's folder, with the user's rights.
    Here,
    ToBeConfined,
    Confined(Confinement),
}

/// Its program is started when it is first asked, and again after each fault.
#[derive(Debug)]
pub(crate) struct Bot {
    spec: BotSpec,
    environment: Vec<(&'static str, &'static str)>,
    seeds: Random,
    timeout: Duration,
    place: Place,
    process: Option<Process>,
    last_answer: String,
}

impl Bot {
    pub(crate) fn new(spec: BotSpec, options: &Options, seeds: Random, timeout: Duration) -> Self {
        Self {
            spec,
            environment: options.bot_environment(),
            seeds,
            timeout,
            place: Place::Here,
            process: None,
            last_answer: String::new(),
        }
    }

    /// In a scratch folder of its own, from which it can read only the files that its command names.
    pub(crate) fn confined(mut self) -> Self {
        self.place = Place::ToBeConfined;
        self
    }

    /// For a command that is given from the confinement's folder.
    pub(crate) fn within(mut self, confinement: Confinement) -> Self {
        self.place = Place::Confined(confinement);
        self
    }

    /// The bot of each seat that has one.
    pub(crate) fn seated(session: &Session) -> [Option<Self>; 2] {
        let options = session.start().options();
        Seat::BOTH.map(|seat| {
            let Player::Bot(spec) = &session.players[seat] else {
                return None;
            };
            let seeds = Random::new(session.seed(), Stream::Bot, seat as u64);
            Some(Self::new(spec.clone(), &options, seeds, DEFAULT_TIMEOUT))
        })
    }

    /// The last line that it answered, safe to print.
    pub(crate) fn last_answer(&self) -> String {
        fault::printable(&self.last_answer)
    }

    /// Call it after the last question. If it fails, no earlier answer can be trusted.
    pub(crate) fn finish(&mut self) -> Result<(), Unanswered> {
        self.process = None;
        Ok(())
    }

    /// A legal move, or why there is none.
    pub(crate) fn ask(&mut self, position: &Position, stop: &Stop) -> Result<Move, Unanswered> {
        let question = position.question();
        self.last_answer.clear();
        let answered = self.exchange(&question, stop);
        let fault = match answered.and_then(|answered| self.judge(position, answered)) {
            Ok(chosen) => return Ok(chosen),
            Err(fault) => fault,
        };
        let stderr = self.process.take().map(Process::finish).unwrap_or_default();
        stop.carry_on().ok_or(Unanswered::Stopped)?;
        Err(Unanswered::Failed(Incident::new(
            fault,
            question,
            &self.last_answer,
            &stderr,
        )))
    }

    fn judge(&self, position: &Position, answered: Answered) -> Result<Move, Fault> {
        let chosen = position
            .read_move(&self.last_answer)
            .ok_or(Fault::Unreadable)?;
        position.check_progress(&chosen).map_err(Fault::Illegal)?;
        position.after(&chosen).map_err(Fault::Illegal)?;
        match answered {
            Answered::OneLine => Ok(chosen),
            Answered::AndMore => Err(Fault::ExtraOutput),
        }
    }

    fn command(&mut self) -> io::Result<Command> {
        if matches!(self.place, Place::ToBeConfined) {
            let mut confinement = Confinement::new()?;
            self.spec.words = confinement.admit(&self.spec.words);
            self.place = Place::Confined(confinement);
        }
        let encode = |word: &String| with_home(Encoding::of_locale().command_word(word).as_ref());
        let words: Vec<PathBuf> = self.spec.words.iter().map(encode).collect();
        if let Place::Confined(confinement) = &self.place {
            return confinement.command(&words);
        }
        let (program, arguments) = words.split_first().ok_or(io::ErrorKind::NotFound)?;
        let mut command = Command::new(program);
        command.args(arguments);
        Ok(command)
    }

    fn exchange(&mut self, question: &str, stop: &Stop) -> Result<Answered, Fault> {
        let (process, timeout) = match &mut self.process {
            Some(process) => (process, self.timeout),
            None => {
                // It fits a C `int`, and tells nothing of the stream that it came from.
                let seed = self.seeds.below(i32::MAX as u32).to_string();
                let environment = [&[("JEUX_SEED", seed.as_str())], &self.environment[..]].concat();
                let mut command = self.command().map_err(process::fault_of_start)?;
                let is_windows_path = self
                    .spec
                    .words
                    .first()
                    .is_some_and(|program| program.contains('\\'));
                let process =
                    Process::start(command.envs(environment)).map_err(|fault| match fault {
                        Fault::NotFound if cfg!(unix) && is_windows_path => Fault::WindowsPath,
                        fault => fault,
                    })?;
                (
                    self.process.insert(process),
                    self.timeout + START_UP_ALLOWANCE,
                )
            }
        };
        process.exchange(question, &mut self.last_answer, timeout, stop)
    }
}
