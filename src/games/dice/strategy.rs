//! The five ways of rerolling.

use std::sync::OnceLock;

use super::analysis::best_of;
use super::exact::Outlook;
use super::{Analysis, Dice, Ranking, Reroll, Role, Rules, Tally};
use crate::games::{Mind, Random, Stop, Strategy};

#[inline(always)]
pub(super) fn choose(game: &Dice, mind: &Mind, random: &mut Random) -> Option<Reroll> {
    let (mine, theirs, role) = game.dilemma()?;
    let ranking = game.rules.ranking;
    let kept = match (mind.computer.strategy, mind.memo) {
        (Strategy::KeepAll, _) => mine.tally(),
        (Strategy::RerollAll, _) => Tally::default(),
        (Strategy::Easy | Strategy::CoinFlip, _) => {
            let coins = u128::from(random.next_seed()) << 64 | u128::from(random.next_seed());
            return Some(Reroll::from_bits(coins, mine.faces().len()));
        }
        (Strategy::Medium | Strategy::KeepGroups, _) if ranking.is_straight(mine.tally()) => mine.tally(),
        (Strategy::Medium | Strategy::KeepGroups, _) => mine.tally().groups(),
        (_, Some(memo)) => *random.pick(memo.best_keeps(mine.tally(), theirs.tally(), role))?,
        (_, None) => *random.pick(Analysis::solve(mine, theirs, role, ranking, mind.stop)?.best_keeps())?,
    };
    Some(mine.keeping(kept))
}

/// The decisions of `optimal`, remembered for a tournament and shared between its threads.
#[derive(Debug)]
pub(crate) struct Memo {
    ranking: Ranking,
    first_index: usize,
    /// The possible keeps of each hand.
    keeps: Vec<Vec<Tally>>,
    /// By opposing hand, then role.
    pages: Vec<[OnceLock<Page>; 2]>,
}

/// The best keeps of every hand against one opposing hand.
#[derive(Debug, Default)]
struct Page {
    starts: Vec<u16>,
    best: Vec<Tally>,
}

impl Memo {
    /// `None` above seven dice, where there are too many pairs of hands to remember.
    pub(crate) fn new(rules: Rules) -> Option<Self> {
        let dice = usize::from(rules.dice);
        (dice <= 7).then(|| {
            let first_index = Tally::first_index(dice);
            let keeps: Vec<_> = Tally::up_to(dice)[first_index..].iter().map(|hand| hand.parts()).collect();
            let pages = keeps.iter().map(|_| Default::default()).collect();
            Self { ranking: rules.ranking, first_index, keeps, pages }
        })
    }

    #[inline]
    fn best_keeps(&self, mine: Tally, theirs: Tally, role: Role) -> &[Tally] {
        let page = &self.pages[theirs.index() - self.first_index][role as usize];
        let page = page.get_or_init(|| self.page(theirs, role).unwrap_or_default());
        let hand = mine.index() - self.first_index;
        &page.best[page.starts[hand].into()..page.starts[hand + 1].into()]
    }

    #[cold]
    fn page(&self, theirs: Tally, role: Role) -> Option<Page> {
        let outlook = Outlook::against(theirs, role, self.ranking, &Stop::default())?;
        let all_scores: Vec<f64> = Tally::up_to(theirs.size()).iter().map(|&kept| outlook.odds(kept).score()).collect();
        let mut page = Page { starts: vec![0], best: Vec::new() };
        let mut scores = Vec::new();
        for keeps in &self.keeps {
            scores.clear();
            scores.extend(keeps.iter().map(|kept| all_scores[kept.index()]));
            page.best.extend(best_of(keeps, &scores));
            page.starts.push(page.best.len() as u16);
        }
        page.best.shrink_to_fit();
        Some(page)
    }
}
