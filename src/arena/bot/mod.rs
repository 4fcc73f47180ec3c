//! A student's program as a player: one line in, one line out, and no trust.

mod command;
mod defect;
mod fault;
mod folder;
mod launcher;
mod locate;
mod naming;
#[cfg(target_os = "linux")]
mod orphans;
mod pipes;
mod placement;
mod process;
mod process_group;

use std::time::Duration;

use self::fault::Setback;
use self::launcher::{Launcher, Site};
use self::process::Process;
use super::confinement::Confinement;
use crate::games::{Computer, Game, Level, Move, Options, Position, Random, Seat, Stop, Stream};
use crate::session::{BotSpec, FirstMover, Matchup, Player, Session};

pub(crate) use self::command::{read_command, read_named_command, write_command};
pub(crate) use self::defect::Defect;
#[cfg_attr(not(target_os = "linux"), allow(unused_imports))]
pub(super) use self::defect::interpreters_of;
pub(crate) use self::fault::{Crash, Fault, FaultKind, Incident, Ruling, Trouble, Unanswered};
pub(crate) use self::folder::{BotFolder, LeftOut};
pub(super) use self::naming::make_distinct;
pub(crate) use self::process_group::Group;

pub(crate) const DEFAULT_TIMEOUT: Duration = Duration::from_secs(1);
/// How long a bot is listened to after an answer, when there is time for that.
const PAUSE_FOR_SURPLUS: Duration = Duration::from_millis(15);
/// More than a bot gives in a game with a person, yet the pauses cannot slow a long game down.
const WATCHED_ANSWERS: u32 = 100;
/// So many illegal moves get that pause, in case they were meant for the question before.
const WATCHED_ILLEGAL_MOVES: u32 = 3;
/// The least that a bot is listened to once its input is closed, unless it ends.
const LAST_WORDS_TIMEOUT: Duration = Duration::from_millis(100);
/// Moves written at the end of the input are counted up to this, since a loop may never end.
const MOST_LAST_MOVES: usize = 2;

/// Its program is started when it is first asked, and again after each fault.
#[derive(Debug)]
pub(crate) struct Bot {
    launcher: Launcher,
    timeout: Duration,
    process: Option<Process>,
    /// The first that it was asked about. It serves to tell a move from any other line.
    position: Option<Position>,
    last_question: String,
    last_answer: String,
    surplus: Option<String>,
    answers_to_watch: u32,
    illegal_moves_to_watch: u32,
}

impl Bot {
    pub(crate) fn new(spec: BotSpec, options: &Options, seeds: Random, timeout: Duration) -> Self {
        Self {
            launcher: Launcher::new(spec.words, options.bot_environment(), seeds),
            timeout,
            process: None,
            position: None,
            last_question: String::new(),
            last_answer: String::new(),
            surplus: None,
            answers_to_watch: 0,
            illegal_moves_to_watch: WATCHED_ILLEGAL_MOVES,
        }
    }

    /// For a command that is given from the confinement's folder.
    pub(crate) fn within(mut self, confinement: Confinement) -> Self {
        self.launcher.place = Site::HandIn(confinement);
        self
    }

    /// For moves that are shown as they come and cannot be taken back: each is accepted only after
    /// a pause in which the bot has added nothing.
    pub(crate) fn watched(mut self) -> Self {
        self.answers_to_watch = WATCHED_ANSWERS;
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
            Some(Self::new(spec.clone(), &options, seeds, DEFAULT_TIMEOUT).watched())
        })
    }

    /// The last line that it answered, safe to print.
    pub(crate) fn last_answer(&self) -> String {
        fault::printable(&self.last_answer)
    }

    /// A legal move, or why there is none.
    pub(crate) fn ask(&mut self, position: &Position, stop: &Stop) -> Result<Move, Unanswered> {
        self.position.get_or_insert_with(|| position.clone());
        self.try_asking(position, stop).map_err(|setback| {
            let unanswered = self.give_up(setback);
            if stop.is_requested() || process_group::is_closed() {
                Unanswered::Stopped
            } else {
                unanswered
            }
        })
    }

    /// Call it after the last question. If it fails, no earlier answer can be trusted.
    pub(crate) fn finish(&mut self) -> Result<(), Unanswered> {
        let finished = self.check_last_words();
        let finished = finished.map_err(|setback| self.give_up(setback));
        self.process = None;
        finished
    }

    fn try_asking(&mut self, position: &Position, stop: &Stop) -> Result<Move, Setback> {
        self.check_silence(Duration::ZERO, true)?;
        self.last_question = position.question();
        self.last_answer.clear();
        let process = match &mut self.process {
            Some(process) => process,
            None => self.process.insert(self.launcher.start()?),
        };
        let is_first = process.answers == 0;
        process
            .exchange(
                &self.last_question,
                &mut self.last_answer,
                self.timeout,
                stop,
            )
            .map_err(|setback| {
                if is_first {
                    self.launcher.explain(setback)
                } else {
                    setback
                }
            })?;
        let has_surplus = process.has_surplus();

        let chosen = position.read_move(&self.last_answer);
        let chosen = chosen.ok_or(Fault::Unreadable)?;
        let progress = position.check_progress(&chosen);
        if let Err(illegal) = progress.and_then(|()| position.after(&chosen).map(drop)) {
            if !is_first && (has_surplus || use_one(&mut self.illegal_moves_to_watch)) {
                self.check_silence(PAUSE_FOR_SURPLUS, true)?;
            }
            return Err(Fault::Illegal(illegal).into());
        }
        if has_surplus || use_one(&mut self.answers_to_watch) {
            self.check_silence(PAUSE_FOR_SURPLUS, !is_first)?;
        }
        Ok(chosen)
    }

    /// Fails if the bot has written anything since its answer, or does within `time`.
    fn check_silence(&mut self, time: Duration, has_been_trusted: bool) -> Result<(), Setback> {
        let Some(process) = &mut self.process else {
            return Ok(());
        };
        let surplus = process.surplus(time)?;
        if surplus.is_empty() {
            return Ok(());
        }
        let extra_move = self.moves_in(&surplus).next();
        self.surplus = extra_move.or(surplus.lines().next()).map(str::to_owned);
        Err(match extra_move {
            Some(_) if has_been_trusted => Fault::OutOfStep.into(),
            _ => Fault::ExtraOutput.into(),
        })
    }

    /// A bot that is an answer behind still has a move to give. Any other line is a farewell.
    fn check_last_words(&mut self) -> Result<(), Setback> {
        let Some(process) = &mut self.process else {
            return Ok(());
        };
        let time = LAST_WORDS_TIMEOUT + (2 * process.slowest).min(self.timeout);
        let last_words = process.last_words(time)?;
        let moves = self.moves_in(&last_words).take(MOST_LAST_MOVES).count();
        if moves == 0 || moves <= self.moves_due_to_the_end(time)? {
            return Ok(());
        }
        let extra_move = self.moves_in(&last_words).next();
        self.surplus = extra_move.map(str::to_owned);
        Err(Fault::OutOfStep.into())
    }

    /// A loop on `!feof(stdin)` answers once more when the input ends, and was never out of step.
    /// A fresh run tells: it keeps silent while its input is open, and writes these moves after.
    fn moves_due_to_the_end(&mut self, time: Duration) -> Result<usize, Setback> {
        let mut run_afresh = || {
            let mut process = self.launcher.start()?;
            let (answer, never) = (&mut String::new(), &Stop::default());
            process.exchange(&self.last_question, answer, self.timeout, never)?;
            Ok((process.surplus(time)?, process.last_words(2 * time)?))
        };
        match run_afresh() {
            Ok((surplus, last_words)) if surplus.is_empty() => {
                Ok(self.moves_in(&last_words).count())
            }
            Ok(_) | Err(Setback::Fault(_)) => Ok(0),
            Err(trouble) => Err(trouble),
        }
    }

    /// The lines that are the notation of a move, legal or not.
    fn moves_in<'a>(&self, text: &'a str) -> impl Iterator<Item = &'a str> {
        let position = self.position.as_ref();
        let is_move = move |line: &&str| position.is_some_and(|it| it.read_move(line).is_some());
        text.lines().map(str::trim).filter(is_move)
    }

    /// Ends the program.
    fn give_up(&mut self, setback: Setback) -> Unanswered {
        let stderr = self.process.take().map(Process::kill).unwrap_or_default();
        let surplus = self.surplus.take();
        match setback {
            Setback::Trouble(trouble) => Unanswered::Trouble(trouble),
            Setback::Fault(fault) => {
                let question = self.last_question.clone();
                let (answer, surplus) = (&self.last_answer, surplus.as_deref());
                let mut incident = Incident::new(fault, question, answer, surplus, &stderr);
                incident.suspects_confinement = self.launcher.may_have_caused(&incident);
                Unanswered::Failed(incident)
            }
        }
    }
}

/// Whether any was left.
fn use_one(left: &mut u32) -> bool {
    std::mem::replace(left, left.saturating_sub(1)) > 0
}

/// For the program's last moments: ends every bot, and removes the scratch folders.
pub(crate) fn kill_all() {
    process_group::kill_all();
    super::confinement::remove_scratch_folders();
}

/// From now on, a panic on any thread ends the bots and the program. Release builds do not unwind,
/// so no `Drop` would.
pub(crate) fn end_on_panic() {
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        report(panic);
        kill_all();
        std::process::exit(1);
    }));
    // For the tests, which need a panic on another thread. No released binary has it.
    #[cfg(debug_assertions)]
    if let Some(trigger) = std::env::var_os("JEUX_PANIC_WHEN_EXISTS") {
        std::thread::spawn(move || {
            while !std::path::Path::new(&trigger).exists() {
                std::thread::sleep(Duration::from_millis(10));
            }
            panic!("a test asked for this panic");
        });
    }
}

/// How many positions a bot is checked on: the start of a game, its last choice, and some between.
const POSITIONS: usize = 6;

/// Choices met in games between weak players, spread from the first move to the last.
pub(crate) fn sample_positions(options: &Options, seed: u64) -> Vec<Position> {
    let options = options.clone().with_choices();
    // The easiest seeker could take billions of moves.
    let level = if options.game().is_duel() {
        Level::Easy
    } else {
        Level::Medium
    };
    let weak = Player::Computer(Computer::standard(level));
    let matchup = Matchup::new(options, weak.clone(), weak, FirstMover::PlayerOne);
    let mut seeds = Random::new(seed, Stream::Games, 0);
    let mut choices = Vec::new();
    while choices.len() < POSITIONS {
        let mut session = matchup.start(seeds.short_seed());
        while let Some(next) = session.automatic_move(&Stop::default()) {
            if session.mover().is_some() {
                choices.push(session.position().clone());
            }
            session.play(next).ok();
        }
    }
    let spread = |index: usize| index * (choices.len() - 1) / (POSITIONS - 1);
    (0..POSITIONS)
        .map(|index| choices[spread(index)].clone())
        .collect()
}
