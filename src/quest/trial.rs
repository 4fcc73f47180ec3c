//! One thing that a step asks for, as its file describes it. `docs/quest.md` explains each key.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::words::Words;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Trial {
    pub task: Task,
    /// What the player is asked. `{position}` stands for the position.
    pub say: Words,
    /// The same in two or three words, for large letters.
    pub headline: Words,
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
pub(crate) enum Task {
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
