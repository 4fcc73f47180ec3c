//! The challenges of dice poker: hands with one clearly best reroll.

use super::{Analysis, Dice, Hand, Need, Ranking, Role};
use crate::games::Random;
use crate::games::keyword::keywords;

/// The best reroll must beat every other by this much expected score, so that thought can find it.
const CLEAR_GAP: f64 = 0.04;

keywords! {
    pub(crate) enum Lesson {
        KeepGroups = "keep-groups",
        BreakHabits = "break-habits",
        Opening = "opening",
    }
}

impl Lesson {
    pub(super) fn try_puzzle(self, random: &mut Random) -> Option<Dice> {
        let (mine, theirs) = (five_dice(random)?, five_dice(random)?);
        let role = if self == Self::Opening {
            Role::Opener
        } else {
            Role::Responder
        };
        let ranking = Ranking::default();
        let analysis = Analysis::new(&mine, &theirs, role, ranking).ok()?;
        let [best] = analysis.best_rerolls()[..] else {
            return None;
        };

        let best_odds = analysis.odds(best);
        let is_clearly_worse = |kept| {
            let odds = analysis.odds(mine.reroll_keeping(kept));
            Need::Points.shortfall(odds, best_odds) >= CLEAR_GAP
        };
        let keeps = mine.tally().possible_keeps().into_iter();
        let is_clear = keeps
            .filter(|&kept| kept != mine.kept(best))
            .all(is_clearly_worse);
        let keeps_the_groups = mine.kept(best) == mine.tally().groups();
        let fits_the_lesson = match self {
            Self::KeepGroups => keeps_the_groups,
            Self::BreakHabits => !keeps_the_groups,
            Self::Opening => true,
        };
        (is_clear && fits_the_lesson && best.count() > 0)
            .then(|| Dice::facing(mine, theirs, role, ranking))
    }
}

fn five_dice(random: &mut Random) -> Option<Hand> {
    Hand::new(&[(); 5].map(|()| random.between(1, 6) as u8)).ok()
}
