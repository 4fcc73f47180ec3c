//! One misunderstanding that explains a whole mark. It never changes the mark.

use super::rerolls::grade_rerolls;
use crate::games::AnyPaper;
use crate::games::dice::Reroll;
use crate::grading::dice_exercise::{Rerolls, Style, hand_at};

/// In marks. A strategy that is only weak gains less from being turned round.
const TELLING_GAIN: f64 = 5.0;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Remark {
    /// With the mark that the opposite flags would get.
    InvertedFlags(f64),
    /// What `identifie` adds to every rank.
    ShiftedRanks(i32),
    /// The new hand keeps the dice of this face and no others, as five made-up ones would.
    OneFace(u8),
}

impl Remark {
    /// As JSON gives it.
    pub(crate) fn id(self) -> &'static str {
        match self {
            Self::InvertedFlags(_) => "inverted-flags",
            Self::ShiftedRanks(_) => "shifted-ranks",
            Self::OneFace(_) => "one-face",
        }
    }

    /// `mark` is the one that these rerolls got.
    pub(crate) fn on_rerolls(paper: &AnyPaper, rerolls: &Rerolls, mark: f64) -> Option<Self> {
        match rerolls.style {
            Style::Flags => {
                let opposite = grade_rerolls(paper, &inverted(rerolls))?.mark();
                (opposite >= mark + TELLING_GAIN).then_some(Self::InvertedFlags(opposite))
            }
            Style::NewHand => (1..=6)
                .find(|&face| keeps_only(rerolls, face))
                .map(Self::OneFace),
        }
    }
}

fn inverted(rerolls: &Rerolls) -> Rerolls {
    let opposite = |reroll: &Reroll| Reroll::from_flags(reroll.flags().map(|flag| !flag));
    let passes = rerolls.passes.iter();
    Rerolls {
        passes: passes
            .map(|pass| pass.iter().map(opposite).collect())
            .collect(),
        ..rerolls.clone()
    }
}

fn keeps_only(rerolls: &Rerolls, face: u8) -> bool {
    let mut answers = (rerolls.passes.iter()).flat_map(|pass| pass.iter().enumerate());
    answers
        .all(|(index, &reroll)| reroll == Reroll::from_flags(hand_at(index).map(|die| die != face)))
}
