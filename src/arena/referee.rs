//! Keeps a bot's record in a tournament, and turns its faults into forfeits.

use std::collections::BTreeMap;

use super::Tournament;
use super::bot::{Bot, FaultKind, Incident};
use crate::games::{Move, Position, Random, Seat, Stop, Stream};
use crate::session::BotSpec;

/// After this many forfeits in a row, a bot forfeits the rest of the tournament unasked.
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
    pub first_incident: Option<Incident>,
}

impl Conduct {
    pub(crate) fn total(&self) -> u64 {
        self.forfeits.values().sum()
    }
}

pub(super) struct Referee {
    bot: Bot,
    forfeits_in_a_row: u32,
    pub conduct: Conduct,
}

impl Referee {
    pub(super) fn new(spec: &BotSpec, tournament: &Tournament, entrant: usize) -> Self {
        let seeds = Random::new(tournament.seed, Stream::Bot, entrant as u64);
        let mut bot = Bot::new(spec.clone(), &tournament.options, seeds, tournament.timeout);
        if tournament.confines_bots {
            bot = bot.confined();
        }
        Self {
            bot,
            forfeits_in_a_row: 0,
            conduct: Conduct::default(),
        }
    }

    /// Lets the bot start a game, unless it has been excluded.
    pub(super) fn admit(&mut self, seat: Seat) -> Result<(), Halt> {
        if self.forfeits_in_a_row < FORFEITS_BEFORE_EXCLUSION {
            Ok(())
        } else {
            Err(self.forfeit(seat, FaultKind::Excluded))
        }
    }

    pub(super) fn ask(
        &mut self,
        position: &Position,
        seat: Seat,
        stop: &Stop,
    ) -> Result<Move, Halt> {
        let answer = self.bot.ask(position, stop).ok_or(Halt::Stopped)?;
        answer.map_err(|incident| {
            let kind = incident.fault.kind();
            self.conduct.first_incident.get_or_insert(incident);
            self.forfeits_in_a_row += 1;
            self.forfeit(seat, kind)
        })
    }

    pub(super) fn finished_a_game(&mut self) {
        self.forfeits_in_a_row = 0;
    }

    fn forfeit(&mut self, seat: Seat, kind: FaultKind) -> Halt {
        *self.conduct.forfeits.entry(kind).or_default() += 1;
        Halt::Forfeit(seat)
    }
}
