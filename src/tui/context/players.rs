//! The people who play here, and their names.

use super::Context;
use crate::games::Seat;
use crate::session::Name;
use crate::store::RosterChange;
use crate::tui::effect::Write;

impl Context {
    pub(crate) fn change_roster(&mut self, change: RosterChange) {
        self.roster.apply(&change);
        self.write(Write::Roster(change));
    }

    /// The latest players first, then those whom only the history knows, whom a kiosk hides.
    pub(crate) fn known_names(&self) -> Vec<Name> {
        let mut names: Vec<Name> = self.roster.names().cloned().collect();
        if !self.is_kiosk {
            let is_older = |name: &&Name| self.roster.names().all(|recent| recent != *name);
            names.extend(self.summary.names.iter().filter(is_older).cloned());
        }
        names
    }

    /// The name that a seat is offered, which is never the one that is `taken`.
    pub(crate) fn suggested_name(&self, seat: Seat, taken: Option<&Name>) -> Option<Name> {
        if let Some(latest) = self.roster.names().find(|&name| Some(name) != taken) {
            return Some(latest.clone());
        }
        if self.is_kiosk
            && let Ok(visitor) = self.text.visitor().parse::<Name>()
            && Some(&visitor) != taken
        {
            return Some(visitor);
        }
        self.text.default_name(seat, taken)
    }

    /// Renames a player everywhere or, with no new name, forgets them and their saved games.
    pub(crate) fn rename_player(&mut self, old: &Name, new: Option<&Name>) {
        self.roster
            .apply(&RosterChange::Renamed(old.clone(), new.cloned()));
        self.summary.names.retain(|name| name != old);
        self.saved_games.retain_mut(|game| {
            let is_theirs = game.session.rename(old, new);
            !is_theirs || new.is_some()
        });
        self.write(Write::Rename(old.clone(), new.cloned()));
        self.reload_summary();
    }
}
