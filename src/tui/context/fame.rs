//! Today's best names at a stand.

use std::cmp::Reverse;

use super::Context;
use super::feats::Feat;
use crate::session::Name;
use crate::store::Roster;
use crate::text::Placeholders;
use crate::tui::task::{Task, take_finished};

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
    /// Those who signed today and have something to show: the most stars first, then the strongest
    /// opponent beaten, then the latest to come.
    pub(crate) fn champions(&self) -> Vec<Champion> {
        let Some(today) = &self.summary_day else {
            return Vec::new();
        };
        let mut visitors: Vec<_> = self.roster.visitors().collect();
        visitors
            .retain(|(name, time, _)| *time >= today.start && !Placeholders::get().contains(name));
        visitors.sort_by_key(|&(_, time, _)| Reverse(time));
        let mut champions: Vec<Champion> = visitors
            .into_iter()
            .map(|(name, _, stars)| Champion {
                name: name.clone(),
                stars,
                feat: self.summary.feats_today.best(name),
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
