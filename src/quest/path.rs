//! One game's path, as its file in `assets/quest/` describes it. `docs/quest.md` explains each key.

use std::collections::{BTreeMap, HashMap};
use std::sync::LazyLock;

use serde::Deserialize;

use crate::games::{GameKind, Options, Position, Random, Seat, Situation, with_taught};
use crate::session::{MoveLog, QuestStep, STEPS_PER_PATH};
use crate::text::{LessonWording, Text};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Path {
    pub secret: Secret,
    #[serde(rename = "step")]
    pub steps: [PathStep; STEPS_PER_PATH],
}

/// What is put into words once the path is finished.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Secret {
    /// Two to four words, for the map and for large letters.
    pub motto: Words,
    /// The same for large letters in a narrow window.
    pub in_brief: Words,
    /// The same in one or two sentences.
    pub in_full: Words,
    /// A position, as the Explorer takes it, whose lens shows the secret at its plainest.
    position: String,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct PathStep {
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
    /// `game` is one of [`GameKind::TAUGHT`].
    pub(crate) fn of(game: GameKind) -> &'static Self {
        static PATHS: LazyLock<HashMap<GameKind, Path>> = LazyLock::new(|| {
            let read = |&game| {
                let path = toml::from_str(with_taught!(game, |G| G::QUEST, else ""));
                (game, path.expect("the tests read every built-in path"))
            };
            GameKind::TAUGHT.iter().map(read).collect()
        });
        &PATHS[&game]
    }

    pub(crate) fn picture_of_secret(game: GameKind) -> MoveLog {
        let written = &Self::of(game).secret.position;
        let position = Options::classroom(game).read_position(written, Situation::default());
        MoveLog::new(position.expect("the tests open every secret"))
    }
}

impl PathStep {
    pub(crate) fn at(step: QuestStep) -> &'static Self {
        &Path::of(step.game).steps[step.index]
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Trial {
    pub task: Goal,
    /// What the player is asked. `{position}` stands for the position.
    pub say: Words,
    /// A nudge for whoever has failed more than once.
    pub tip: Option<Words>,
    /// The options that differ from the classroom's, by their keys in the settings.
    #[serde(default)]
    pub rules: BTreeMap<String, String>,
    /// The first is met first, and the others after a failure. A trial that comes several times
    /// takes them in any order.
    pub positions: Vec<Listed>,
    #[serde(default = "once")]
    pub times: usize,
    /// Whether it is played under the lens.
    #[serde(default)]
    pub lens: bool,
    /// Whether to list, at the end, the positions that the winner left to the loser.
    #[serde(default)]
    pub recall: bool,
}

fn once() -> usize {
    1
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Goal {
    /// Start, and win against perfect play.
    Win,
    /// Say who should start, and then win.
    ChooseAndWin,
    /// Play a game that the Robot starts and cannot lose, to see what it does.
    Watch,
    /// Make one move, which must be among the best. Its roll is never judged.
    BestMove,
    Ask(Ask),
}

/// A question that the game's own solver or rules answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Ask {
    /// Which side the player should have start.
    WhoStarts,
    /// Which side wins the round after the listed move.
    WhoWins,
    /// Which of several positions is lost for whoever must move.
    WhichIsLost,
    /// How many guesses are always enough.
    HowManyGuesses,
    /// How many of the rolls that follow the listed move win.
    HowManyRolls,
}

/// A position as `jeux solve` takes it, alone or with what its trial needs beside it.
#[derive(Debug, Deserialize)]
#[serde(untagged)]
pub(crate) enum Listed {
    Plain(String),
    Detailed(Details),
}

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Details {
    pub position: String,
    /// Moves that are already made, in the bots' notation.
    pub after: Vec<String>,
    /// The move that a question is about.
    #[serde(rename = "move")]
    pub subject: Option<String>,
    /// The answers on offer to a question of number.
    pub numbers: Vec<u32>,
    /// The positions on offer beside this one.
    pub rivals: Vec<String>,
}

impl Listed {
    pub(super) fn details(&self) -> Details {
        match self {
            Self::Plain(position) => Details {
                position: position.clone(),
                ..Details::default()
            },
            Self::Detailed(details) => details.clone(),
        }
    }
}

impl Trial {
    /// A listed position, under this trial's rules.
    pub(super) fn read(
        &self,
        game: GameKind,
        written: &str,
        first: Seat,
        random: &mut Random,
    ) -> Option<Position> {
        let mut options = self.options(game)?;
        // Only a game that is started from its options can draw a secret, or let either side start.
        let Some(key) = game.position_option() else {
            return options.read_position(written, Situation::default()).ok();
        };
        options.edit(key)?.set(written).ok()?;
        Some(options.start(first, random))
    }

    fn options(&self, game: GameKind) -> Option<Options> {
        let mut options = Options::classroom(game);
        for (id, value) in &self.rules {
            let key = game.option_keys().into_iter().find(|key| key.id() == id)?;
            options.edit(key)?.set(value).ok()?;
        }
        Some(options)
    }
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Words {
    en: String,
    fr: String,
}

impl Words {
    pub(crate) fn get(&self, text: &Text) -> &str {
        if text.code() == "fr" {
            &self.fr
        } else {
            &self.en
        }
    }
}
