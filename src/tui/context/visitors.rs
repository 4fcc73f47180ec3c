//! The visitors of a stand: what each has done before giving a name, and today's best.

use std::cmp::Reverse;

use jiff::Timestamp;

use super::Context;
use super::summary::Feat;
use crate::games::{Outcome, Seat};
use crate::session::{Name, Player, Session};
use crate::store::{GameId, Roster, RosterChange};
use crate::text::Placeholders;
use crate::tui::task::{Task, take_finished};
use crate::tui::write::Write;

/// What one visitor has done.
#[derive(Default)]
pub(super) struct Visit {
    /// `None` until they sign.
    name: Option<Name>,
    /// The stars and streaks that wait for a name.
    gains: Roster,
    /// The games that were recorded under the generic name.
    games: Vec<UnsignedGame>,
}

struct UnsignedGame {
    /// In the history.
    id: GameId,
    seat: Seat,
    session: Session,
}

impl Visit {
    /// Whether a win or a star waits for a name.
    fn has_won(&self) -> bool {
        let is_won = |game: &UnsignedGame| game.session.outcome() == Some(Outcome::Won(game.seat));
        self.games.iter().any(is_won) || self.gains.star_counts().next().is_some()
    }

    pub(super) fn sessions(&self) -> impl Iterator<Item = &Session> {
        self.games.iter().map(|game| &game.session)
    }

    pub(super) fn rename(&mut self, old: &Name, new: Option<&Name>) {
        if self.name.as_ref() == Some(old) {
            self.name = new.cloned();
        }
    }
}

/// One of today's best names.
#[derive(Debug, Clone)]
pub(crate) struct Champion {
    pub name: Name,
    /// Those of earlier days too.
    pub stars: usize,
    /// The best of today.
    pub feat: Option<Feat>,
    /// Whether this is the visitor who is here now.
    pub is_here: bool,
}

impl Context {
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

    /// Those who gave a name of their own, with when they last came and their stars.
    fn latest_visitors(&self) -> impl Iterator<Item = (&Name, Timestamp, usize)> {
        let mut visitors: Vec<_> = self.roster.visitors().collect();
        visitors.retain(|(name, ..)| !Placeholders::get().contains(name));
        visitors.sort_by_key(|&(_, time, _)| Reverse(time));
        visitors.into_iter()
    }

    /// The latest first. A stand keeps the presenter's own names to itself.
    pub(crate) fn names_to_sign_with(&self) -> Vec<Name> {
        if !self.is_demo {
            return self.known_names();
        }
        let visitors = self.latest_visitors();
        visitors.map(|(name, ..)| name.clone()).collect()
    }

    /// Leaves nothing of this visitor for the next.
    pub(crate) fn end_visit(&mut self) {
        self.visit = Visit::default();
        self.lines_heard.clear();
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
                self.summary.credit(&game.session);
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
            time: self.time(),
            gains,
        }
    }

    /// Those who signed today and have something to show: the most stars first, then the strongest
    /// opponent beaten, then the latest to come.
    pub(crate) fn champions(&self) -> Vec<Champion> {
        let Some(today) = &self.summary_day else {
            return Vec::new();
        };
        let mut champions: Vec<Champion> = self
            .latest_visitors()
            .filter(|(_, time, _)| *time >= today.start)
            .map(|(name, _, stars)| Champion {
                name: name.clone(),
                stars,
                feat: self.summary.best_feat_today(name),
                is_here: self.visit.name.as_ref() == Some(name),
            })
            .filter(|champion| champion.stars > 0 || champion.feat.is_some() || champion.is_here)
            .collect();
        champions
            .sort_by_key(|champion| Reverse((champion.stars, champion.feat.map(Feat::strength))));
        champions
    }

    /// All the stars of those who signed today.
    pub(crate) fn stars_today(&self) -> usize {
        self.champions().iter().map(|champion| champion.stars).sum()
    }

    /// Starts reading the names again, since one may have been removed from another terminal.
    pub(crate) fn reread_visitors(&mut self) -> Task<Roster> {
        self.spawn(|worker| Some(worker.store().roster()))
    }

    /// Takes those names, if they are ready.
    pub(crate) fn collect_visitors(&mut self, reading: &mut Option<Task<Roster>>) {
        let Some(stored) = take_finished(reading) else {
            return;
        };
        let has_gone = |name: &Name| {
            !Placeholders::get().contains(name) && stored.names().all(|kept| kept != name)
        };
        if self.roster.names().any(has_gone) {
            self.reload_summary();
        }
        self.roster = stored;
        self.mirror_unsigned_gains();
    }
}

fn unsigned_seat(players: &[Player; 2]) -> Option<Seat> {
    let is_generic = |name| Placeholders::get().visitor.contains(name);
    Seat::BOTH
        .into_iter()
        .find(|&seat| players[seat].name().is_some_and(is_generic))
}
