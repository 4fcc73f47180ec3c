//! The decisions of `optimal`, remembered for a tournament and shared between its threads.
//!
//! Solving against one opposing hand gives the best keeps of every hand at once, so decisions are
//! worked out a page at a time, when the first of them is asked for. A decision takes one byte: for
//! five dice the memo then stays in the processor's cache, where one miss costs as much as a round.

mod decisions;
mod hands;

use self::decisions::{Decision, Page, Pages, TiedKeeps};
use self::hands::{Hands, KeepMask, MOST_DICE};
use super::exact::ExactOdds;
use super::need::best_of;
use super::{Need, Ranking, Role, Rules, Tally};
use crate::games::{Random, Stop};

#[derive(Debug)]
pub(crate) struct Memo {
    ranking: Ranking,
    hands: Hands,
    pages: Pages,
    tied_keeps: TiedKeeps,
}

impl Memo {
    pub(super) const MOST_DICE: usize = MOST_DICE;

    /// `None` above seven dice, where there are too many pairs of hands to remember.
    pub(crate) fn new(Rules { dice, ranking, .. }: Rules) -> Option<Self> {
        let dice = usize::from(dice);
        if dice > MOST_DICE {
            return None;
        }
        let hands = Hands::new(dice);
        Some(Self {
            ranking,
            pages: Pages::new(hands.all(), ranking),
            tied_keeps: TiedKeeps::new(hands.all().len()),
            hands,
        })
    }

    /// One of the best keeps, at random. `None` if this decision is not remembered.
    #[inline(always)]
    pub(super) fn pick(
        &self,
        mine: Tally,
        theirs: Tally,
        role: Role,
        random: &mut Random,
    ) -> Option<Tally> {
        let hand = self.hands.number_of(mine);
        let page = self.pages.against(self.hands.number_of(theirs), role);
        if page.get(hand) == Decision::UNKNOWN {
            self.fill(page, theirs, role)?;
        }
        let decision = page.get(hand);
        let best: &[KeepMask] = match decision.tie_slot() {
            Some(slot) => self.tied_keeps.get(hand, slot)?,
            None => &[decision.only_keep()],
        };
        // A lone keep is drawn too, as it is without a memo, so that a seed gives the same games.
        let mask = *random.pick(best)?;
        Some(self.hands.kept(hand, mask))
    }

    /// Decides for every hand against `theirs`.
    #[cold]
    fn fill(&self, page: Page, theirs: Tally, role: Role) -> Option<()> {
        let exact_odds =
            ExactOdds::against(theirs, role, Need::Points, self.ranking, &Stop::default())?;
        let tallies = self.hands.tallies().iter();
        let scores: Vec<f64> = tallies.map(|&kept| exact_odds.odds(kept).score()).collect();
        let mut best = Vec::new();
        for (hand, keeps) in self.hands.keeps().iter().enumerate() {
            let keep_scores = keeps.iter().map(|keep| scores[keep.tally_index]);
            best.clear();
            for (is_best, keep) in best_of(keep_scores).zip(keeps) {
                if is_best {
                    best.push(keep.mask);
                }
            }
            let decision = match best[..] {
                [only] => Decision::keep(only),
                _ => Decision::tie(self.tied_keeps.insert(hand, &best)),
            };
            page.set(hand, decision);
        }
        Some(())
    }
}
