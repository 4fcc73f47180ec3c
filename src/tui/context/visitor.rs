//! Who is at the keyboard, at a stand or at home.

use std::cmp::Reverse;

use super::Context;
use super::visit::{UnsignedGame, Visit};
use crate::games::Seat;
use crate::session::{Name, Player, Session};
use crate::store::{GameId, Roster, RosterChange};
use crate::text::Placeholders;
use crate::tui::write::Write;

impl Context {
    /// The name under which games and stars go now.
    pub(crate) fn player(&self) -> Option<Name> {
        self.suggested_name(Seat::First, None)
    }

    /// Whether this is a visitor at a stand who has not given a name yet.
    pub(crate) fn is_unsigned_visitor(&self) -> bool {
        self.is_demo && self.visit.name.is_none()
    }

    /// Whether this may be someone whose stars are kept under a name that they have yet to pick.
    pub(crate) fn may_be_returning(&self) -> bool {
        let is_given = |name: &Name| !Placeholders::get().contains(name);
        self.is_unsigned_visitor() && self.roster.visitors().any(|(name, ..)| is_given(name))
    }

    /// Whether signing now would put a win or a star to a name.
    pub(crate) fn has_won_unsigned(&self) -> bool {
        self.visit.has_won()
    }

    pub(super) fn generic_name(&self) -> Option<Name> {
        self.text.visitor().parse().ok()
    }

    pub(super) fn visitor_name(&self) -> Option<Name> {
        self.visit.name.clone().or_else(|| self.generic_name())
    }

    /// The latest first. A stand keeps the presenter's own names to itself.
    pub(crate) fn names_to_sign_with(&self) -> Vec<Name> {
        if !self.is_demo {
            return self.roster.names().cloned().collect();
        }
        let mut visitors: Vec<_> = self.roster.visitors().collect();
        visitors.retain(|(name, ..)| !Placeholders::get().contains(name));
        visitors.sort_by_key(|&(_, time, _)| Reverse(time));
        visitors
            .into_iter()
            .map(|(name, ..)| name.clone())
            .collect()
    }

    /// Leaves nothing of this visitor for the next.
    pub(crate) fn end_visit(&mut self) {
        self.visit = Visit::default();
        self.saved_games.clear();
        self.choices.forget();
        self.mirror_unsigned_gains();
    }

    /// From now on, this is who plays. What they did with no name becomes theirs.
    pub(crate) fn sign(&mut self, name: &Name) {
        if !self.is_demo {
            return self.change_roster(RosterChange::Played(name.clone()));
        }
        if Placeholders::get().contains(name) {
            return;
        }
        // A known player keeps the spelling that they first gave.
        let known = self.roster.names().find(|known| *known == name);
        let name = known.unwrap_or(name).clone();
        let Visit { gains, games, .. } = std::mem::take(&mut self.visit);
        self.visit.name = Some(name.clone());
        self.store_visit(&name, gains);
        self.mirror_unsigned_gains();
        self.claim(games, &name);
        let mut saved_games = std::mem::take(&mut self.saved_games);
        for game in &mut saved_games {
            self.put_signature(&mut game.session.players);
        }
        self.saved_games = saved_games;
    }

    fn claim(&mut self, games: Vec<UnsignedGame>, name: &Name) {
        let mut seats = Vec::new();
        for mut game in games {
            if self.put_signature(&mut game.session.players) {
                self.summary.victories.add_session(&game.session);
                self.summary.feats_today.count(&game.session);
                seats.push((game.id, game.seat));
            }
        }
        if !seats.is_empty() {
            self.write(Write::Claim(seats, name.clone()));
            self.reload_summary();
        }
    }

    /// Replaces the generic name in a game that was set up before its visitor signed, unless that
    /// would have them play themselves. Returns whether it did.
    pub(crate) fn put_signature(&self, players: &mut [Player; 2]) -> bool {
        if let Some(name) = &self.visit.name
            && let Some(seat) = unsigned_seat(players)
            && players[seat.other()].name() != Some(name)
        {
            players[seat] = Player::Human(name.clone());
            return true;
        }
        false
    }

    pub(super) fn note_finished_game(&mut self, id: &GameId, session: &Session) {
        if self.is_unsigned_visitor()
            && let Some(seat) = unsigned_seat(&session.players)
        {
            let (id, session) = (id.clone(), session.clone());
            self.visit.games.push(UnsignedGame { id, seat, session });
        }
    }

    /// What is earned with no name stays in memory, until there is a name to store it under.
    pub(super) fn change_roster_at_stand(&mut self, change: &RosterChange) {
        let mut gains = Roster::default();
        gains.apply(change);
        let Some(mut name) = gains.names().next().cloned() else {
            return;
        };
        let placeholders = Placeholders::get();
        if placeholders.contains(&name) {
            // A second player who has no name is nobody to remember.
            if !placeholders.visitor.contains(&name) {
                return;
            }
            let Some(signed) = self.visit.name.clone() else {
                self.visit.gains.merge(gains);
                return self.mirror_unsigned_gains();
            };
            name = signed;
        }
        self.store_visit(&name, gains);
    }

    fn store_visit(&mut self, name: &Name, gains: Roster) {
        let change = self.visited(name, gains);
        self.roster.apply(&change);
        self.write(Write::Roster(change));
    }

    /// Gives the generic name this visit's gains and no others, in every language, since the
    /// visitor may change it.
    pub(super) fn mirror_unsigned_gains(&mut self) {
        for name in &Placeholders::get().visitor {
            let change = self.visited(name, self.visit.gains.clone());
            self.roster
                .apply(&RosterChange::Renamed(name.clone(), None));
            self.roster.apply(&change);
        }
    }

    fn visited(&self, name: &Name, gains: Roster) -> RosterChange {
        RosterChange::Visited {
            name: name.clone(),
            time: self.clock.time(self.now),
            gains,
        }
    }
}

fn unsigned_seat(players: &[Player; 2]) -> Option<Seat> {
    let is_generic = |name| Placeholders::get().visitor.contains(name);
    Seat::BOTH
        .into_iter()
        .find(|&seat| players[seat].name().is_some_and(is_generic))
}
