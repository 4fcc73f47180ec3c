//! Keeps a bot's record in a tournament, and turns its faults into forfeits.

use std::collections::BTreeMap;

use super::Tournament;
use super::bot::{Bot, Fault, FaultKind, Incident, Trouble, Unanswered};
use crate::games::{Move, Position, Random, Seat, Stop, Stream};
use crate::session::BotSpec;

/// After this many forfeits in a row, a bot is excluded.
const FORFEITS_BEFORE_EXCLUSION: u32 = 3;

/// Why a game did not reach its end.
#[derive(Debug, Clone, Copy)]
pub(super) enum Halt {
    Forfeit(Seat),
    Stopped,
}

/// What an entrant has done wrong in a tournament.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Conduct {
    pub forfeits: BTreeMap<FaultKind, u64>,
    /// The exchange that had it excluded, or else the first that failed.
    pub first_incident: Option<Incident>,
    /// Why it is excluded, if it is. Its games then count for nobody.
    pub exclusion: Option<FaultKind>,
}

impl Conduct {
    pub(crate) fn total(&self) -> u64 {
        self.forfeits.values().sum()
    }
}

pub(super) struct Referee {
    bot: Bot,
    forfeits_in_a_row: u32,
    has_moved: bool,
    /// Whether it has answered, and not failed, in the game being played.
    is_doing_well: bool,
    pub conduct: Conduct,
    pub trouble: Option<Trouble>,
}

impl Referee {
    pub(super) fn new(spec: &BotSpec, tournament: &Tournament, entrant: usize) -> Self {
        let seeds = Random::new(tournament.seed, Stream::Bot, entrant as u64);
        Self {
            bot: Bot::new(spec.clone(), &tournament.options, seeds, tournament.timeout),
            forfeits_in_a_row: 0,
            has_moved: false,
            is_doing_well: false,
            conduct: Conduct::default(),
            trouble: None,
        }
    }

    /// Lets the bot start a game, unless it has been excluded.
    pub(super) fn admit(&mut self, seat: Seat) -> Result<(), Halt> {
        if self.trouble.is_some() {
            return Err(Halt::Stopped);
        }
        if self.conduct.exclusion.is_some() {
            self.count(FaultKind::Excluded);
            return Err(Halt::Forfeit(seat));
        }
        Ok(())
    }

    pub(super) fn ask(
        &mut self,
        position: &Position,
        seat: Seat,
        stop: &Stop,
    ) -> Result<Move, Halt> {
        let answer = self.bot.ask(position, stop);
        self.is_doing_well = answer.is_ok();
        self.has_moved |= answer.is_ok();
        answer.map_err(|unanswered| {
            let halt = match unanswered {
                Unanswered::Failed(_) => Halt::Forfeit(seat),
                Unanswered::Trouble(_) | Unanswered::Stopped => Halt::Stopped,
            };
            self.note(unanswered);
            halt
        })
    }

    /// However the game ended. One in which the bot was asked nothing shows nothing.
    pub(super) fn end_game(&mut self) {
        if std::mem::take(&mut self.is_doing_well) {
            self.forfeits_in_a_row = 0;
        }
    }

    /// After the last game. A bot that was never asked anything must answer `sample`.
    pub(super) fn conclude(&mut self, sample: impl FnOnce() -> Position, stop: &Stop) {
        if self.conduct.exclusion.is_some() || self.trouble.is_some() {
            return;
        }
        if !self.has_moved && self.conduct.first_incident.is_none() && !stop.is_requested() {
            self.ask(&sample(), Seat::First, stop).ok();
        }
        if let Err(unanswered) = self.bot.finish() {
            self.note(unanswered);
        }
        if !self.has_moved {
            let incident = self.conduct.first_incident.as_ref();
            self.conduct.exclusion = incident.map(|incident| incident.fault.kind());
        }
    }

    fn note(&mut self, unanswered: Unanswered) {
        match unanswered {
            Unanswered::Failed(incident) => self.blame(incident),
            Unanswered::Trouble(trouble) => self.trouble = Some(trouble),
            Unanswered::Stopped => {}
        }
    }

    fn blame(&mut self, incident: Incident) {
        let kind = incident.fault.kind();
        self.count(kind);
        self.forfeits_in_a_row += 1;
        // Nothing tells since when it has been out of step, so none of its games can stand.
        if incident.fault == Fault::OutOfStep || self.forfeits_in_a_row >= FORFEITS_BEFORE_EXCLUSION
        {
            self.conduct.exclusion = Some(kind);
            self.conduct.first_incident = Some(incident);
        } else {
            self.conduct.first_incident.get_or_insert(incident);
        }
    }

    fn count(&mut self, kind: FaultKind) {
        *self.conduct.forfeits.entry(kind).or_default() += 1;
    }
}
