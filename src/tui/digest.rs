//! The little that the menus and the demo need from the history. It is read in the background.

use std::collections::{BTreeMap, HashSet};

use jiff::Timestamp;

use crate::games::{GameKind, Outcome};
use crate::session::{Name, Player, Score};
use crate::store::Store;
use crate::store::stats::lone_person;

#[derive(Debug, Clone, Default)]
pub(crate) struct Digest {
    pub names: Vec<Name>,
    /// People against the machine, with no help.
    pub by_game: BTreeMap<GameKind, Score>,
    /// With help or not: at an open day, the Why panel is the point.
    pub today: Score,
}

impl Digest {
    pub(crate) fn read(store: &Store, midnight: Timestamp) -> Self {
        let (mut digest, mut seen) = (Self::default(), HashSet::new());
        let scanned = store.scan_history(|entry| {
            digest.count(
                entry.game,
                &entry.players,
                entry.outcome,
                entry.assisted,
                entry.time >= midnight,
            );
            for name in entry.players.iter().filter_map(Player::name) {
                if !seen.contains(name.key()) {
                    seen.insert(name.key().to_owned());
                    digest.names.push(name.clone());
                }
            }
        });
        // The history screen is the place that reports a file which cannot be read.
        scanned.map(|_skipped| digest).unwrap_or_default()
    }

    pub(crate) fn count(
        &mut self,
        game: GameKind,
        players: &[Player; 2],
        outcome: Outcome,
        is_assisted: bool,
        is_today: bool,
    ) {
        let Some(seat) = lone_person(players) else {
            return;
        };
        if !is_assisted {
            self.by_game
                .entry(if game.is_number() {
                    GameKind::Number
                } else {
                    game
                })
                .or_default()
                .count(outcome, seat);
        }
        if is_today {
            self.today.count(outcome, seat);
        }
    }
}
