//! Whom each player has beaten. It grows with the players, not with the games.

use std::collections::{BTreeMap, HashMap};

use crate::games::{Mode, Outcome, Strategy};
use crate::session::{Name, Player, Session, lone_person};
use crate::store::history::Entry;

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

/// By the key of each winner's name.
#[derive(Debug, Clone, Default)]
pub(crate) struct Victories(HashMap<String, BTreeMap<Rival, Victory>>);

impl Victories {
    pub(super) fn add_entry(&mut self, entry: &Entry) {
        let rival = |loser: &Player| Rival::of(loser, entry.mode, entry.has_devil);
        self.add(&entry.players, entry.outcome, entry.assisted, rival);
    }

    pub(super) fn add_session(&mut self, session: &Session) {
        let start = session.start();
        let rival = |loser: &Player| Rival::of(loser, start.mode(), start.has_devil());
        if let Some(outcome) = session.outcome() {
            self.add(&session.players, outcome, session.assisted, rival);
        }
    }

    fn add(
        &mut self,
        players: &[Player; 2],
        outcome: Outcome,
        is_assisted: bool,
        rival: impl Fn(&Player) -> Option<Rival>,
    ) {
        if let Some(seat) = lone_person(players)
            && outcome == Outcome::Won(seat)
            && let Some(name) = players[seat].name()
            && let Some(rival) = rival(&players[seat.other()])
        {
            let victory = if is_assisted {
                Victory::Assisted
            } else {
                Victory::Unaided
            };
            let beaten = self.0.entry(name.key().to_owned()).or_default();
            let best = beaten.entry(rival).or_insert(victory);
            *best = victory.max(*best);
        }
    }

    /// With no new name, they are forgotten.
    pub(super) fn rename(&mut self, old: &Name, new: Option<&Name>) {
        if let (Some(beaten), Some(new)) = (self.0.remove(old.key()), new) {
            self.0.insert(new.key().to_owned(), beaten);
        }
    }

    pub(super) fn best_of_anyone(&self, rival: &Rival) -> Option<Victory> {
        let bests = self.0.values().filter_map(|beaten| beaten.get(rival));
        bests.max().copied()
    }

    pub(super) fn best(&self, name: &Name, rival: &Rival) -> Option<Victory> {
        self.0.get(name.key())?.get(rival).copied()
    }
}
