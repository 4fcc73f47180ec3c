//! What is offered once the secret is known.

use crate::games::{Computer, GameKind, Lesson, Level};
use crate::session::{FirstMover, Matchup, Name, Player};
use crate::text::Text;
use crate::tui::context::Context;
use crate::tui::route::{Navigation, Route};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Next {
    GiveName,
    HardestGame,
    Challenges,
    OtherSecrets,
}

impl Next {
    /// The natural one first.
    pub(super) fn offered(cx: &Context) -> Vec<Self> {
        let signing = cx.is_unsigned_visitor().then_some(Self::GiveName);
        let always = [Self::OtherSecrets, Self::HardestGame, Self::Challenges];
        signing.into_iter().chain(always).collect()
    }

    pub(super) fn label(self, game: GameKind, text: &Text) -> String {
        match self {
            Self::GiveName => text.secret_give_name(),
            Self::HardestGame if game.devil_switch().is_some() => text.secret_play_devil(),
            Self::HardestGame => text.secret_play_robot(),
            Self::Challenges => text.paths_challenges(),
            Self::OtherSecrets => text.secret_others(),
        }
        .to_string()
    }

    pub(super) fn navigation(self, game: GameKind, cx: &Context) -> Option<Navigation> {
        Some(match self {
            Self::GiveName => Navigation::Open(Route::Signing),
            Self::HardestGame => {
                let matchup = hardest_game(game, cx.player()?, cx);
                Navigation::OpenFromMenu(Route::NewGame(Box::new(matchup)))
            }
            Self::Challenges => Navigation::Open(Route::Challenge {
                lesson: Lesson::first(game),
                player: cx.player()?,
            }),
            Self::OtherSecrets => Navigation::OpenFromMenu(Route::QuestMap(None)),
        })
    }
}

/// The player starts, or the Robot would use the secret first.
fn hardest_game(game: GameKind, player: Name, cx: &Context) -> Matchup {
    let settings = cx.choices.of(game, &cx.settings).settings;
    let mut options = settings.options(game.usual_mode());
    if let Some(devil) = game.devil_switch().and_then(|key| options.edit(key)) {
        devil.set("true").ok();
    }
    let robot = Player::Computer(Computer::standard(Level::Perfect));
    Matchup::new(options, Player::Human(player), robot, FirstMover::PlayerOne)
}
