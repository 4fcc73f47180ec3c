//! The ways in which a bot spoils a win.

use crate::games::heaps::scheme::Flaw;
use crate::games::heaps::{Heaps, Removal};
use crate::games::{Game, Mistake};
use crate::text::Text;
use crate::text::wording::MistakeWords;

impl Text {
    /// `wrong_heap` is that flaw in the game's own words.
    pub(crate) fn heaps_flaw(&self, flaw: Flaw, wrong_heap: &str) -> String {
        match flaw {
            Flaw::Finish => self.grade_heaps_finish(),
            Flaw::Ending => self.grade_heaps_ending(),
            Flaw::Bundles => self.grade_heaps_bundles(),
            Flaw::LastTwo => self.grade_heaps_last_two(),
            Flaw::WrongHeap => return wrong_heap.to_owned(),
            Flaw::TooFew => self.grade_heaps_too_few(),
            Flaw::TooMany => self.grade_heaps_too_many(),
        }
        .to_string()
    }

    /// `secret` is how the game is won in general, for the flaws that have no lesson of their own.
    pub(crate) fn heaps_mistake(
        &self,
        (heaps, better): (Heaps, Removal),
        flaw: Flaw,
        mistake: &Mistake,
        secret: &str,
    ) -> Option<MistakeWords> {
        let left_by = |chosen| Some(mistake.position.after(chosen).ok()?.label());
        let leaves = self.grade_heaps_leaves(left_by(&mistake.played)?, left_by(&mistake.better)?);
        let theory = self.nim_theory(&heaps.after(better)?);
        let lesson = match flaw {
            Flaw::Finish => self.grade_heaps_finish_why().to_string(),
            Flaw::Ending => self.grade_heaps_ending_why().to_string(),
            Flaw::LastTwo => self.grade_heaps_last_two_why().to_string(),
            Flaw::Bundles => {
                let bundle = heaps.max_take()? + 1;
                format!("{theory} {}", self.grade_heaps_bundles_why(bundle))
            }
            // Two heaps need only be made equal.
            _ if heaps.sizes().len() <= 2 => secret.to_owned(),
            Flaw::WrongHeap | Flaw::TooFew | Flaw::TooMany => format!("{theory} {secret}"),
        };
        Some(MistakeWords {
            position: mistake.position.label(),
            why: format!("{leaves} {lesson}"),
        })
    }
}
