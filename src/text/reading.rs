//! What the lens shows, in words. The screens, `--plain` and `jeux solve` all say this.

use super::Tone;
use crate::games::Grade;

pub(crate) struct Reading {
    /// The one idea, for large letters in a game. Shorter ways of saying it follow, for when it
    /// does not fit.
    pub headlines: Vec<String>,
    /// Likewise in the Explorer, where it names the position: `8 × 5 wins`.
    pub verdicts: Vec<String>,
    pub tone: Tone,
    /// The position as it is now.
    pub position: String,
    /// What the move under the cursor changes in it or, with no such move, what to play.
    pub effect: Option<(Grade, String)>,
    /// The same in the mathematics' own terms, for the Explorer and `solve` only.
    pub theory: Option<String>,
}

impl Reading {
    /// The effect with its mark, and its tone.
    pub(crate) fn marked_effect(&self) -> Option<(String, Tone)> {
        let (grade, sentence) = self.effect.as_ref()?;
        let (mark, tone) = grade.mark();
        Some((format!("{mark} {sentence}"), tone))
    }
}
