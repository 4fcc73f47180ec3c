//! The main menu.

mod item;
mod view;

use self::item::{Item, saved_games};
use crate::games::GameKind;
use crate::store::SavedGame;
use crate::store::settings::LanguageChoice;
use crate::tui::boards;
use crate::tui::context::Context;
use crate::tui::keys::{Action, Binding, KeyGroup};
use crate::tui::popup::Popup;
use crate::tui::route::{Navigation, Route};
use crate::tui::screen::Screen;
use crate::tui::study::Study;

#[derive(Default)]
pub(super) struct Menu {
    /// `None` stands for the latest unfinished game or, without one, the first card.
    chosen: Option<Item>,
    /// The card that Up goes back to from the buttons.
    last_card: Option<GameKind>,
    /// How many times the selected card was asked for another of its unfinished games.
    saves_skipped: usize,
}

impl Menu {
    /// The faces of those who were beaten come from the history, which is read in the background.
    pub(super) fn new(cx: &mut Context) -> Self {
        cx.request_summary();
        Self::default()
    }

    fn selected(&self, cx: &Context) -> Item {
        let latest = cx
            .saved_games
            .first()
            .map(|saved| saved.session.start().game());
        match self.chosen {
            None => Item::of_card(latest.unwrap_or(GameKind::ALL[0]), cx),
            Some(Item::Continue(game)) => Item::of_card(game, cx),
            Some(item) => item,
        }
    }

    #[cfg(test)]
    pub(super) fn selected_label(&self, cx: &Context) -> String {
        self.selected(cx).label(&cx.text)
    }

    /// The game that Enter would continue.
    fn saved_game<'a>(&self, cx: &'a Context) -> Option<&'a SavedGame> {
        let Item::Continue(game) = self.selected(cx) else {
            return None;
        };
        saved_games(game, cx)
            .into_iter()
            .cycle()
            .nth(self.saves_skipped)
    }

    /// Where an action takes the selection. The arrows stop at the edges.
    fn neighbour(&self, action: &Action, cx: &Context) -> Option<Item> {
        let (item, all, buttons) = (self.selected(cx), Item::all(cx), Item::buttons(cx));
        let row = match item.game() {
            Some(_) => GameKind::ALL
                .iter()
                .map(|&game| Item::of_card(game, cx))
                .collect(),
            None => buttons.clone(),
        };
        let is_here = |other: &Item| {
            *other == item || item.game().is_some_and(|game| other.game() == Some(game))
        };
        let column = row.iter().position(is_here)?;
        match (action, item) {
            (Action::Left, _) => row.get(column.checked_sub(1)?).copied(),
            (Action::Right, _) => row.get(column + 1).copied(),
            (Action::Down, Item::Continue(game)) => Some(Item::Game(game)),
            (Action::Down, Item::Game(_)) => buttons.first().copied(),
            (Action::Down, _) => None,
            (Action::Up, Item::Game(game)) => Some(Item::of_card(game, cx)),
            (Action::Up, _) => Some(Item::Game(self.last_card.unwrap_or(GameKind::ALL[0]))),
            (Action::Back, _) => Some(Item::Quit),
            _ => {
                let index = all.iter().position(|&other| other == item)?;
                Some(all[action.as_vertical().in_list(index, all.len())?])
            }
        }
    }

    fn open(&self, cx: &mut Context) {
        match self.selected(cx) {
            Item::Continue(_) => {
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
    let mut settings = cx.settings.clone();
    settings.language = if cx.text.code() == "fr" {
        LanguageChoice::English
    } else {
        LanguageChoice::French
    };
    cx.apply_settings(settings);
}

impl Screen for Menu {
    fn sentence(&self, cx: &Context) -> String {
        let text = &cx.text;
        let Some(SavedGame { session, .. }) = self.saved_game(cx) else {
            return self.selected(cx).pitch(text);
        };
        let [first, second] = text.seat_names(session);
        let name = text.game_name(session.start().mode());
        format!("{name} · {}", text.pairing(&first, &second))
    }

    fn bindings(&self, cx: &Context) -> Vec<Binding> {
        let (text, item) = (&cx.text, self.selected(cx));
        let enter = item.game().map_or(text.do_open(), |_| text.do_play());
        let mut bindings = vec![
            KeyGroup::LeftRight.does(&text.do_choose()),
            KeyGroup::UpDown.does(&text.do_choose()),
            KeyGroup::Tab.does(&text.do_choose()).for_help(),
            KeyGroup::Enter.does(&enter),
        ];
        if let Item::Continue(game) = item {
            if saved_games(game, cx).len() > 1 {
                bindings.push(KeyGroup::Up.does(&text.do_other_game()).for_help());
            }
            bindings.push(KeyGroup::Delete.does(&text.do_abandon()));
        }
        bindings.push(if cx.is_kiosk {
            KeyGroup::Escape.does(&text.do_show())
        } else {
            KeyGroup::Escape.does(&text.do_quit())
        });
        bindings
    }

    fn has_unsaved_work(&self, cx: &Context) -> bool {
        cx.is_kiosk && cx.has_won_unsigned()
    }

    fn help(&self, cx: &Context) -> Vec<String> {
        let item = self.selected(cx);
        match item.game() {
            Some(game) => cx
                .text
                .rules_in_full(&cx.settings.options(game.usual_mode())),
            None => vec![item.pitch(&cx.text)],
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Confirm => self.open(cx),
            Action::Back if cx.is_kiosk => cx.go(Navigation::Back),
            Action::Up if self.saved_game(cx).is_some() => self.saves_skipped += 1,
            Action::Delete => {
                cx.popup = Some(Popup::question(
                    &self.sentence(cx),
                    &cx.text.abandon_question(),
                    &cx.text.do_abandon(),
                    &cx.text,
                ));
            }
            Action::Agreed => {
                if let Some(id) = self.saved_game(cx).map(|game| game.id.clone()) {
                    cx.abandon_game(&id);
                }
            }
            _ => {
                let before = self.selected(cx);
                if let Some(item) = self.neighbour(&action, cx).filter(|&item| item != before) {
                    self.last_card = before.game().or(self.last_card);
                    self.chosen = Some(item);
                    self.saves_skipped = 0;
                }
            }
        }
    }

    /// Whoever has left a game half-way finds it selected.
    fn on_shown(&mut self, cx: &mut Context) {
        self.saves_skipped = 0;
        if let Some(game) = self.chosen.and_then(Item::game) {
            self.chosen = Some(Item::of_card(game, cx));
        }
    }
}
