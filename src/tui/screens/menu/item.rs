//! The entries of the main menu.

use crate::games::GameKind;
use crate::text::Text;
use crate::tui::boards;
use crate::tui::context::Context;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Item {
    Continue,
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

impl Item {
    /// The items that the menu has now, from the top.
    pub(super) fn listed(cx: &Context) -> Vec<Self> {
        let mut items = Vec::new();
        if !cx.saved_games.is_empty() {
            items.push(Self::Continue);
        }
        items.extend(boards::MENU.iter().copied().map(Self::Game));
        items.extend([
            Self::Quest,
            Self::Explorer,
            Self::Tournament,
            Self::Learner,
            Self::History,
        ]);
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

    pub(super) fn label(self, text: &Text) -> String {
        match self {
            Self::Continue => text.menu_continue(),
            Self::Game(game) => return text.game_name(game.usual_mode()),
            Self::Quest => text.quest_title(),
            Self::Explorer => text.explorer_title(),
            Self::Tournament => text.tournament_title(),
            Self::Learner => text.learner_title(),
            Self::History => text.history_title(),
            Self::Name => text.signing_title(),
            Self::Settings => text.settings_title(),
            Self::Language => text.menu_other_language(),
            Self::Quit => text.menu_quit(),
        }
        .to_string()
    }

    pub(super) fn starts_a_group(self) -> bool {
        matches!(self, Self::Quest | Self::Settings | Self::Language)
    }
}
