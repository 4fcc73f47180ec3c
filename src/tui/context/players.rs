//! The people who play here: their names and their stars.

use super::Context;
use crate::games::{GameKind, Seat};
use crate::session::{Name, QuestStep, Stars};
use crate::store::{Roster, RosterChange};
use crate::tui::write::Write;

impl Context {
    /// The name under which games and stars go now.
    pub(crate) fn player(&self) -> Option<Name> {
        self.suggested_name(Seat::First, None)
    }

    pub(crate) fn change_roster(&mut self, change: RosterChange) {
        if self.is_demo {
            return self.change_roster_at_stand(&change);
        }
        self.roster.apply(&change);
        self.write(Write::Roster(change));
    }

    /// The latest players first, then those whom only the history knows. A stand offers
    /// only the names that were given there.
    pub(crate) fn known_names(&self) -> Vec<Name> {
        if self.is_demo {
            let unsigned = self.generic_name().filter(|_| self.is_unsigned_visitor());
            return unsigned
                .into_iter()
                .chain(self.names_to_sign_with())
                .collect();
        }
        let mut names: Vec<Name> = self.roster.names().cloned().collect();
        let is_older = |name: &&Name| self.roster.names().all(|recent| recent != *name);
        names.extend(self.summary.names.iter().filter(is_older).cloned());
        names
    }

    /// The name that a seat is offered, which is never the one that is `taken`.
    pub(crate) fn suggested_name(&self, seat: Seat, taken: Option<&Name>) -> Option<Name> {
        let is_free = |name: &Name| Some(name) != taken;
        let usual = if self.is_demo {
            self.visitor_name().filter(is_free)
        } else {
            self.roster.names().find(|name| is_free(name)).cloned()
        };
        usual.or_else(|| self.text.default_name(seat, taken))
    }

    /// Renames a player everywhere or, with no new name, forgets them and their saved games.
    pub(crate) fn rename_player(&mut self, old: &Name, new: Option<&Name>) {
        self.roster_before_renaming = Some(self.roster.clone());
        self.roster
            .apply(&RosterChange::Renamed(old.clone(), new.cloned()));
        self.visit.rename(old, new);
        self.summary.rename(old, new);
        self.saved_games.retain_mut(|game| {
            let is_theirs = game.session.rename(old, new);
            !is_theirs || new.is_some()
        });
        self.write(Write::Rename(old.clone(), new.cloned()));
        self.reload_summary();
        self.fetch_older_saves();
    }

    /// Shows the players and their games as the disk still has them.
    pub(crate) fn undo_renaming(&mut self) {
        if let Some(roster) = self.roster_before_renaming.take() {
            self.roster = roster;
        }
        self.reload_summary();
        self.reload_saves();
    }

    pub(crate) fn stars(&self, game: GameKind) -> Stars {
        self.player()
            .map(|name| self.roster.stars(&name, game))
            .unwrap_or_default()
    }

    /// Takes in what other copies of the program have stored, and keeps the same player.
    pub(crate) fn merge_roster(&mut self, stored: Roster) {
        let player = self.player();
        self.roster.merge(stored);
        if self.is_demo {
            self.mirror_unsigned_gains();
        } else if let Some(name) = player.filter(|name| self.player().as_ref() != Some(name)) {
            self.roster.apply(&RosterChange::Played(name));
        }
    }

    pub(crate) fn earn_star(&mut self, step: QuestStep) {
        if let Some(name) = self.player() {
            self.change_roster(RosterChange::Star(name, step));
        }
    }
}
