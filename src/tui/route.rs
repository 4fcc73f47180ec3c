//! Changes of screen, as data, so that a screen can lead to another without knowing it.

use super::study::Study;
use crate::arena::Tournament;
use crate::games::{GameKind, Lesson};
use crate::session::{Matchup, Name, QuestStep, Session, Stars};
use crate::store::SavedGame;

/// A screen, and what it starts from. `screens::build` makes it.
pub(crate) enum Route {
    Menu,
    GameSetup(GameKind),
    NewGame(Box<Matchup>),
    SavedGame(Box<SavedGame>),
    /// Plays on from where a game stands, as a game of its own.
    PlayFrom(Box<Session>),
    Replay(Box<Session>),
    /// A replay whose moves are judged at once.
    Review(Box<Session>),
    /// The moves that decided a game which a person has lost.
    Defeat(Box<Session>),
    Explorer(Box<Study>),
    /// The map of the quest, with the cursor on a game's path if one is given.
    QuestMap(Option<GameKind>),
    QuestStep(QuestStep),
    /// The star that a step has just earned.
    Star(QuestStep),
    /// The secret of a finished path, put into words.
    Secret(GameKind),
    /// A visitor gives their name.
    Signing,
    /// Today's best names, for the visitor who has just signed.
    HallOfFame,
    Challenge {
        lesson: Lesson,
        player: Name,
    },
    TournamentSetup,
    Tournament(Box<Tournament>),
    LearnerSetup,
    Learner {
        matches: u8,
        max_take: u8,
    },
    History,
    Rename {
        player: Name,
        taken: Vec<Name>,
    },
    Settings,
    /// The show, which may give the secrets away.
    Demo {
        explains: bool,
    },
}

impl Route {
    /// The first missing step of a game's path or, at its end, the secret.
    pub(crate) fn onward(game: GameKind, stars: Stars) -> Self {
        let step = |index| Self::QuestStep(QuestStep { game, index });
        stars.first_missing().map_or(Self::Secret(game), step)
    }
}

/// A change to the stack of screens, at the bottom of which is the menu.
pub(crate) enum Navigation {
    Open(Route),
    Replace(Route),
    /// Closes all but the menu first. This is the way to the quest's map from a step or a secret,
    /// which may have been opened from a game with no map under it.
    OpenFromMenu(Route),
    Back,
    /// To the menu.
    Home,
}
