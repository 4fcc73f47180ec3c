//! What the menu offers: a card for each game, and a row of buttons for the rest.

use crate::games::keyword::Keyword;
use crate::games::{Computer, GameKind, Level};
use crate::session::Player;
use crate::store::SavedGame;
use crate::text::{Character, Text};
use crate::tui::context::{Context, Rival};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Item {
    /// An unfinished game, on its card.
    Continue(GameKind),
    Game(GameKind),
    Quest,
    Explorer,
    Tournament,
    Learner,
    History,
    /// A visitor gives their name, or picks it again.
    Name,
    Settings,
    /// A kiosk's visitors have this instead of the settings.
    Language,
    Quit,
}

/// The unfinished games of one kind, the latest first.
pub(super) fn saved_games(game: GameKind, cx: &Context) -> Vec<&SavedGame> {
    let is_of_game = |saved: &&SavedGame| saved.session.start().game() == game;
    cx.saved_games.iter().filter(is_of_game).collect()
}

/// Those whom the player has beaten at a game, from the weakest.
pub(super) fn beaten(game: GameKind, cx: &Context) -> Vec<Character> {
    let computer = |&level: &Level| (Player::Computer(Computer::standard(level)), false);
    let keepers = [(Player::Keeper, false), (Player::Keeper, true)];
    let if_beaten = |(player, is_devil)| {
        cx.victory(
            &cx.player()?,
            &Rival::of(&player, game.usual_mode(), is_devil)?,
        )?;
        Character::of_player(&player, game, is_devil)
    };
    Level::ALL
        .iter()
        .map(computer)
        .chain(keepers)
        .filter_map(if_beaten)
        .collect()
}

impl Item {
    /// What a card offers first.
    pub(super) fn of_card(game: GameKind, cx: &Context) -> Self {
        if saved_games(game, cx).is_empty() {
            Self::Game(game)
        } else {
            Self::Continue(game)
        }
    }

    pub(super) fn buttons(cx: &Context) -> Vec<Self> {
        let mut items = vec![
            Self::Quest,
            Self::Explorer,
            Self::Tournament,
            Self::Learner,
            Self::History,
        ];
        if cx.is_demo {
            items.push(Self::Name);
        }
        if cx.is_kiosk {
            items.push(Self::Language);
        } else {
            items.extend([Self::Settings, Self::Quit]);
        }
        items
    }

    /// The cards and then the buttons, as the mouse and Tab number them.
    pub(super) fn all(cx: &Context) -> Vec<Self> {
        let cards = GameKind::ALL
            .iter()
            .flat_map(|&game| [Self::of_card(game, cx), Self::Game(game)]);
        let mut items: Vec<Self> = cards.chain(Self::buttons(cx)).collect();
        items.dedup();
        items
    }

    /// The game on whose card it is.
    pub(super) fn game(self) -> Option<GameKind> {
        match self {
            Self::Continue(game) | Self::Game(game) => Some(game),
            _ => None,
        }
    }

    pub(super) fn label(self, text: &Text) -> String {
        match self {
            Self::Continue(_) => text.menu_continue(),
            Self::Game(game) => return text.game_name(game.usual_mode()),
            Self::Quest => text.menu_quest(),
            Self::Explorer => text.explorer_title(),
            Self::Tournament => text.menu_tournament(),
            Self::Learner => text.menu_learner(),
            Self::History => text.menu_history(),
            Self::Name => text.menu_name(),
            Self::Settings => text.settings_title(),
            Self::Language => text.menu_other_language(),
            Self::Quit => text.menu_quit(),
        }
        .to_string()
    }

    /// What it is, in a sentence.
    pub(super) fn pitch(self, text: &Text) -> String {
        match self {
            Self::Continue(game) | Self::Game(game) => {
                return text.introduction(game.usual_mode()).pitch;
            }
            Self::Quest => text.quest_pitch(),
            Self::Explorer => text.explorer_pitch(),
            Self::Tournament => text.tournament_pitch(),
            Self::Learner => text.learner_pitch(),
            Self::History => text.history_pitch(),
            Self::Name => text.signing_pitch(),
            Self::Settings => text.settings_pitch(),
            Self::Language => text.menu_language_pitch(),
            Self::Quit => text.menu_quit_pitch(),
        }
        .to_string()
    }
}
