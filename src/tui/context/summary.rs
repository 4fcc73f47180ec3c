//! The little that the menus and the demo need from the history, which is only ever read in the
//! background. It grows with the players, not with the games.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::ops::Range;

use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::Context;
use crate::games::{Mode, Outcome, Strategy};
use crate::session::{Name, Player, Score, Session, lone_person};
use crate::store::Store;
use crate::text::Character;
use crate::tui::task::take_finished;

/// The better of two is the greater.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Victory {
    /// With a hint, the lens or an undo.
    Assisted,
    Unaided,
}

/// An opponent in one way of playing one game.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Rival(Mode, Identity);

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Identity {
    Computer(Strategy),
    Bot(String),
    Keeper { is_devil: bool },
}

impl Rival {
    /// `None` for a person.
    pub(crate) fn of(player: &Player, mode: Mode, is_devil: bool) -> Option<Self> {
        let identity = match player {
            Player::Computer(computer) => {
                // A level is the same opponent under its strategy's name.
                let level = mode.game.level_of(computer.strategy);
                Identity::Computer(level.map_or(computer.strategy, Strategy::from))
            }
            Player::Bot(bot) => Identity::Bot(bot.name.clone()),
            Player::Keeper => Identity::Keeper { is_devil },
            Player::Human(_) | Player::Forgotten => return None,
        };
        Some(Self(mode, identity))
    }
}

/// A win against the machine.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Feat {
    /// With a hint, the lens or undo, which beats nobody.
    Assisted,
    Over(Character),
}

impl Feat {
    pub(super) fn strength(self) -> u8 {
        match self {
            Self::Assisted => 0,
            Self::Over(Character::Chick) => 1,
            Self::Over(Character::Computer) => 2,
            Self::Over(Character::Fox) => 3,
            Self::Over(Character::Devil) => 4,
            Self::Over(Character::Robot) => 5,
        }
    }
}

struct FinishedGame<'a> {
    mode: Mode,
    has_devil: bool,
    players: &'a [Player; 2],
    outcome: Outcome,
    is_assisted: bool,
    is_today: bool,
}

impl<'a> FinishedGame<'a> {
    fn just_ended(session: &'a Session) -> Option<Self> {
        Some(Self {
            mode: session.start().mode(),
            has_devil: session.start().options().are_hardest(),
            players: &session.players,
            outcome: session.outcome()?,
            is_assisted: session.assisted,
            is_today: true,
        })
    }

    /// The person who beat the machine, and their opponent.
    fn winner_and_loser(&self) -> Option<(&'a Name, &'a Player)> {
        let seat = lone_person(self.players).filter(|&seat| self.outcome == Outcome::Won(seat))?;
        Some((self.players[seat].name()?, &self.players[seat.other()]))
    }

    fn victory(&self) -> Option<(Rival, Victory)> {
        let (_, loser) = self.winner_and_loser()?;
        let victory = if self.is_assisted {
            Victory::Assisted
        } else {
            Victory::Unaided
        };
        Some((Rival::of(loser, self.mode, self.has_devil)?, victory))
    }

    fn feat(&self) -> Option<Feat> {
        let (_, loser) = self.winner_and_loser()?;
        let opponent = Character::of_player(loser, self.mode.game, self.has_devil)?;
        Some(if self.is_assisted {
            Feat::Assisted
        } else {
            Feat::Over(opponent)
        })
    }
}

#[derive(Debug, Clone, Default)]
pub(crate) struct HistorySummary {
    pub names: Vec<Name>,
    /// People against the machine, with help or not: at an open day, the lens is the point.
    pub today: Score,
    /// These two are by the key of the winner's name.
    feats_today: HashMap<String, Feat>,
    victories: HashMap<String, BTreeMap<Rival, Victory>>,
}

impl HistorySummary {
    fn read(store: &Store, start_of_day: Timestamp) -> Self {
        let mut summary = Self::default();
        let mut seen_names = HashSet::new();
        let scanned = store.scan_history(|entry| {
            summary.add(&FinishedGame {
                mode: entry.mode,
                has_devil: entry.has_devil,
                players: &entry.players,
                outcome: entry.outcome,
                is_assisted: entry.assisted,
                is_today: entry.time >= start_of_day,
            });
            for name in entry.players.iter().filter_map(Player::name) {
                if seen_names.insert(name.key().to_owned()) {
                    summary.names.push(name.clone());
                }
            }
        });
        // The history screen is the place that reports a file which cannot be read.
        scanned.map(|_skipped| summary).unwrap_or_default()
    }

    fn add(&mut self, game: &FinishedGame) {
        self.add_win(game);
        if let Some(seat) = lone_person(game.players).filter(|_| game.is_today) {
            self.today.count(game.outcome, seat);
        }
    }

    fn add_win(&mut self, game: &FinishedGame) {
        let Some((name, _)) = game.winner_and_loser() else {
            return;
        };
        if let Some((rival, victory)) = game.victory() {
            let beaten = self.victories.entry(name.key().to_owned()).or_default();
            let best = beaten.entry(rival).or_insert(victory);
            *best = victory.max(*best);
        }
        if let Some(feat) = game.feat().filter(|_| game.is_today) {
            let best = self
                .feats_today
                .entry(name.key().to_owned())
                .or_insert(feat);
            if feat.strength() > best.strength() {
                *best = feat;
            }
        }
    }

    /// Puts a game that the scores already count to the name that it now has.
    pub(super) fn credit(&mut self, session: &Session) {
        if let Some(game) = FinishedGame::just_ended(session) {
            self.add_win(&game);
        }
    }

    pub(super) fn best_feat_today(&self, name: &Name) -> Option<Feat> {
        self.feats_today.get(name.key()).copied()
    }

    /// With no new name, they are forgotten.
    pub(super) fn rename(&mut self, old: &Name, new: Option<&Name>) {
        self.names.retain(|name| name != old);
        if let (Some(beaten), Some(new)) = (self.victories.remove(old.key()), new) {
            self.victories.insert(new.key().to_owned(), beaten);
        }
    }
}

impl Context {
    /// The best win of this player over an opponent.
    pub(crate) fn victory(&self, name: &Name, rival: &Rival) -> Option<Victory> {
        if !self.is_unsigned_visitor() || self.player().as_ref() != Some(name) {
            return self.summary.victories.get(name.key())?.get(rival).copied();
        }
        // Every visitor has had this name, so only the present visit counts.
        self.visit
            .sessions()
            .filter_map(|session| FinishedGame::just_ended(session)?.victory())
            .filter_map(|(beaten, victory)| (beaten == *rival).then_some(victory))
            .max()
    }

    /// Starts reading the history, unless that has been done today.
    pub(crate) fn request_summary(&mut self) {
        let is_current = self
            .summary_day
            .as_ref()
            .is_some_and(|day| self.time() < day.end);
        if !is_current {
            self.reload_summary();
        }
    }

    pub(super) fn reload_summary(&mut self) {
        // Only the demo counts by the day, so nothing else waits for the time zone.
        let today = if self.is_demo {
            local_day(self.time())
        } else {
            self.launch..Timestamp::MAX
        };
        self.summary_day = Some(today.clone());
        let task =
            self.spawn(move |worker| Some(HistorySummary::read(&worker.store(), today.start)));
        self.summary_task = Some(task);
    }

    /// Takes the summary that was being read, if it is ready.
    pub(crate) fn collect_summary(&mut self) {
        if let Some(summary) = take_finished(&mut self.summary_task) {
            self.summary = summary;
        }
    }

    pub(super) fn add_to_summary(&mut self, finished: &Session) {
        if let Some(game) = FinishedGame::just_ended(finished) {
            self.summary.add(&game);
        }
        // A reading under way may or may not have seen this game.
        if self.summary_task.is_some() {
            self.reload_summary();
        }
    }
}

/// When the local day began and when it will end.
fn local_day(now: Timestamp) -> Range<Timestamp> {
    let local = now.to_zoned_datetime(TimeZone::system());
    let start = local.start_of_day().map_or(now, |start| start.timestamp());
    let end = local.end_of_day().map_or(now, |end| end.timestamp());
    start..end
}
