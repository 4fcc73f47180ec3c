//! The little that the menus and the demo need from the history.

use std::collections::{BTreeMap, HashSet};

use jiff::Timestamp;

use super::feats::Feats;
use super::victories::Victories;
use crate::games::{GameKind, Outcome};
use crate::session::lone_person;
use crate::session::{Name, Player, Score, Session};
use crate::store::Store;

#[derive(Debug, Clone, Default)]
pub(crate) struct HistorySummary {
    pub names: Vec<Name>,
    /// People against the machine, with no help.
    pub by_game: BTreeMap<GameKind, Score>,
    /// With help or not: at an open day, the lens is the point.
    pub today: Score,
    pub(super) feats_today: Feats,
    pub victories: Victories,
}

struct FinishedGame<'a> {
    kind: GameKind,
    players: &'a [Player; 2],
    outcome: Outcome,
    is_assisted: bool,
    is_today: bool,
}

impl HistorySummary {
    pub(super) fn read(store: &Store, start_of_day: Timestamp) -> Self {
        let mut summary = Self::default();
        let mut seen_names = HashSet::new();
        let scanned = store.scan_history(|entry| {
            summary.victories.add_entry(&entry);
            summary.count(FinishedGame {
                kind: entry.mode.game,
                players: &entry.players,
                outcome: entry.outcome,
                is_assisted: entry.assisted,
                is_today: entry.time >= start_of_day,
            });
            if entry.time >= start_of_day {
                summary.feats_today.count_recorded(&entry);
            }
            for name in entry.players.iter().filter_map(Player::name) {
                if !seen_names.contains(name.key()) {
                    seen_names.insert(name.key().to_owned());
                    summary.names.push(name.clone());
                }
            }
        });
        match scanned {
            Ok(_skipped) => summary,
            // The history screen is the place that reports a file which cannot be read.
            Err(_) => Self::default(),
        }
    }

    /// Counts a game that has just ended.
    pub(super) fn add(&mut self, session: &Session) {
        self.feats_today.count(session);
        self.victories.add_session(session);
        if let Some(outcome) = session.outcome() {
            self.count(FinishedGame {
                kind: session.start().game(),
                players: &session.players,
                outcome,
                is_assisted: session.assisted,
                is_today: true,
            });
        }
    }

    fn count(&mut self, game: FinishedGame) {
        let Some(seat) = lone_person(game.players) else {
            return;
        };
        if !game.is_assisted {
            let score = self.by_game.entry(game.kind).or_default();
            score.count(game.outcome, seat);
        }
        if game.is_today {
            self.today.count(game.outcome, seat);
        }
    }
}
