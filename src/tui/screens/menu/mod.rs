//! The main menu: the logo, the list, and a picture of what is selected.

mod description;
mod item;
mod list;
mod picture;
mod view;

use self::description::Description;
use self::item::Item;
use crate::store::SavedGame;
use crate::store::settings::LanguageChoice;
use crate::tui::boards;
use crate::tui::chrome::Heading;
use crate::tui::context::Context;
use crate::tui::keys::{Action, Binding, KeyGroup};
use crate::tui::paint::{Area, Painter};
use crate::tui::popup::Popup;
use crate::tui::route::{Navigation, Route};
use crate::tui::screen::Screen;
use crate::tui::study::Study;

#[derive(Default)]
pub(super) struct Menu {
    /// `None` stands for the first item.
    selected: Option<Item>,
    /// Which of the saved games Continue offers.
    saved_game_index: usize,
}

impl Menu {
    fn focus(&self, items: &[Item]) -> usize {
        items
            .iter()
            .position(|&item| Some(item) == self.selected)
            .unwrap_or(0)
    }

    /// The selected item.
    fn item(&self, cx: &Context) -> Item {
        let items = Item::listed(cx);
        items[self.focus(&items)]
    }

    fn description(&self, cx: &Context) -> Description {
        Description::of(self.item(cx), self.saved_game_index, cx)
    }

    fn saved_game<'a>(&self, cx: &'a Context) -> Option<&'a SavedGame> {
        let games = &cx.saved_games;
        games.get(self.saved_game_index).or(games.first())
    }

    fn open_item(&self, cx: &mut Context) {
        match self.item(cx) {
            Item::Continue => {
                if let Some(game) = self.saved_game(cx).cloned() {
                    cx.open(Route::SavedGame(Box::new(game)));
                }
            }
            Item::Game(game) => cx.open(Route::GameSetup(game)),
            Item::Quest => cx.open(Route::QuestMap(None)),
            Item::Explorer => {
                if let Some(study) = Study::of(boards::FIRST_EXPLORED) {
                    cx.open(Route::Explorer(Box::new(study)));
                }
            }
            Item::Tournament => cx.open(Route::TournamentSetup),
            Item::Learner => cx.open(Route::LearnerSetup),
            Item::History => cx.open(Route::History),
            Item::Name => cx.open(Route::Signing),
            Item::Settings => cx.open(Route::Settings),
            Item::Language => switch_language(cx),
            Item::Quit => cx.go(Navigation::Back),
        }
    }
}

fn switch_language(cx: &mut Context) {
    let language = if cx.text.code() == "fr" {
        LanguageChoice::English
    } else {
        LanguageChoice::French
    };
    let mut settings = cx.settings.clone();
    settings.language = language;
    cx.apply_settings(settings);
}

impl Screen for Menu {
    fn heading(&self, _: &Context) -> Option<Heading> {
        None
    }

    fn bindings(&self, cx: &Context) -> Vec<Binding> {
        let text = &cx.text;
        let item = self.item(cx);
        let enter = match item {
            Item::Game(_) | Item::Continue => text.do_play(),
            _ => text.do_open(),
        };
        let escape = if cx.is_kiosk {
            text.do_show()
        } else {
            text.do_quit()
        };
        let mut bindings = vec![
            KeyGroup::UpDown.does(&text.do_choose()),
            KeyGroup::Enter.does(&enter),
        ];
        if item == Item::Continue {
            if cx.saved_games.len() > 1 {
                bindings.push(KeyGroup::LeftRight.does(&text.do_other_game()));
            }
            bindings.push(KeyGroup::Delete.does(&text.do_abandon()));
        }
        bindings.push(KeyGroup::Escape.does(&escape));
        bindings
    }

    fn has_unsaved_work(&self, cx: &Context) -> bool {
        cx.is_kiosk && cx.has_won_unsigned()
    }

    fn help(&self, cx: &Context) -> Vec<String> {
        match self.item(cx) {
            Item::Game(game) => cx
                .text
                .rules_in_full(&cx.settings.options(game.usual_mode())),
            _ => vec![self.description(cx).pitch],
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Confirm => self.open_item(cx),
            Action::Back if cx.is_kiosk => cx.go(Navigation::Back),
            Action::Back => self.selected = Some(Item::Quit),
            Action::Left | Action::Right => {
                self.saved_game_index = action
                    .as_vertical()
                    .in_list(self.saved_game_index, cx.saved_games.len())
                    .unwrap_or(0);
            }
            Action::Delete => {
                cx.popup = Some(Popup::question(
                    &cx.text.menu_continue(),
                    &cx.text.abandon_question(),
                    &cx.text.do_abandon(),
                ));
            }
            Action::Agreed => {
                if let Some(id) = self.saved_game(cx).map(|game| game.id.clone()) {
                    cx.abandon_game(&id);
                }
            }
            _ => {
                let items = Item::listed(cx);
                if let Some(index) = action.in_list(self.focus(&items), items.len()) {
                    self.selected = Some(items[index]);
                }
            }
        }
    }

    /// Whoever has left a game half-way finds Continue selected.
    fn on_shown(&mut self, cx: &mut Context) {
        self.saved_game_index = 0;
        if matches!(self.selected, Some(Item::Game(_))) && !cx.saved_games.is_empty() {
            self.selected = None;
        }
    }

    fn draw(&self, p: &mut Painter, area: Area, cx: &Context) {
        self.draw_page(p, area, cx);
    }
}
