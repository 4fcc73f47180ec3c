//! One game's path, as its file in `assets/quest/` describes it.

use std::sync::LazyLock;

use serde::Deserialize;

use super::trial::Trial;
use super::words::Words;
use crate::games::{GameKind, with_game};
use crate::session::{QuestStep, STEPS_PER_PATH};
use crate::text::Wording;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Path {
    pub secret: Secret,
    #[serde(rename = "step")]
    pub steps: [Step; STEPS_PER_PATH],
}

/// What is put into words once the path is finished.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Secret {
    /// Two to four words, for a card and for large letters.
    pub motto: Words,
    /// The same in one or two sentences.
    pub in_full: Words,
    /// A position, as the Explorer takes it, whose lens shows the secret at its plainest.
    pub position: String,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Step {
    pub title: Words,
    /// What the map says of it.
    pub pitch: Words,
    /// Whether a failure sends the player back to the first trial.
    #[serde(default)]
    pub in_a_row: bool,
    #[serde(rename = "trial")]
    pub trials: Vec<Trial>,
}

impl Path {
    pub(crate) fn of(game: GameKind) -> &'static Self {
        static PATHS: LazyLock<Vec<Path>> = LazyLock::new(|| {
            let read = |&game| toml::from_str(with_game!(game, |G| G::QUEST));
            let paths: Result<_, _> = GameKind::ALL.iter().map(read).collect();
            paths.expect("the tests read every built-in path")
        });
        &PATHS[game as usize]
    }
}

impl Step {
    pub(crate) fn at(step: QuestStep) -> &'static Self {
        &Path::of(step.game).steps[step.index]
    }
}
