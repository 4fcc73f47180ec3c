//! Before a game: the opponents as cards. It is a form whose button is the row of cards, and whose
//! other fields, the rules, unfold when one of them is selected.

mod cards;
mod model;
mod view;

use std::time::Duration;

use self::model::Setup;
use crate::games::GameKind;
use crate::tui::chrome::Heading;
use crate::tui::context::Context;
use crate::tui::keys::{Action, Binding, KeyGroup};
use crate::tui::look::WindowSize;
use crate::tui::motion::Motion;
use crate::tui::screen::Screen;
use crate::tui::widgets::form::{Form, FormModel};

/// For so long, the face that has just been chosen moves.
const GREETING_TIME: Duration = Duration::from_millis(1500);

pub(super) struct GameSetup {
    form: Form<Setup>,
    greeting: Motion,
}

impl GameSetup {
    pub(super) fn new(game: GameKind, cx: &Context) -> Self {
        Self {
            form: Form::new(Setup::new(game, cx)),
            greeting: greeting(cx),
        }
    }
}

fn greeting(cx: &Context) -> Motion {
    if cx.settings.animation {
        Motion::new(cx.now, GREETING_TIME)
    } else {
        Motion::default()
    }
}

impl Screen for GameSetup {
    fn heading(&self, cx: &Context) -> Option<Heading> {
        let setup = &self.form.model;
        Some(Heading {
            title: setup.title(cx),
            detail: setup
                .lone_name()
                .map(ToString::to_string)
                .unwrap_or_default(),
        })
    }

    fn sentence(&self, cx: &Context) -> String {
        self.form.sentence(cx)
    }

    fn least_sentence_rows(&self, size: WindowSize) -> u16 {
        self.form.least_sentence_rows(size)
    }

    fn bindings(&self, cx: &Context) -> Vec<Binding> {
        if !self.form.is_on_button() {
            return self.form.bindings(cx);
        }
        let (text, setup) = (&cx.text, &self.form.model);
        let sideways = if setup.choices.has_two_people {
            text.do_choose()
        } else {
            text.do_choose_opponent()
        };
        vec![
            KeyGroup::LeftRight.does(&sideways),
            KeyGroup::UpDown.does(&text.do_rules()).for_help(),
            KeyGroup::Enter.does(&text.do_play()),
            KeyGroup::Tab.does(&text.do_next_field()).for_help(),
            KeyGroup::Escape.does(&text.do_back()),
        ]
    }

    fn help(&self, cx: &Context) -> Vec<String> {
        self.form.help(cx)
    }

    fn has_unsaved_work(&self, cx: &Context) -> bool {
        self.form.has_unsaved_work(cx)
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        let form = &mut self.form;
        let (chosen, is_on_cards) = (form.model.chosen_index(cx), form.is_on_button());
        let before = form.model.chosen();
        match action {
            Action::Left if is_on_cards => form.model.choose(chosen.saturating_sub(1), cx),
            Action::Right if is_on_cards => form.model.choose(chosen + 1, cx),
            Action::Card(index) => form.model.choose(index, cx),
            Action::Back if !is_on_cards => {
                form.return_to_button();
                form.model.fill_in_names(cx);
            }
            _ => form.act(action, cx),
        }
        if form.model.chosen() != before {
            self.greeting = greeting(cx);
        }
        cx.choices.keep(form.model.choices.clone());
    }

    fn next_tick(&self, cx: &Context) -> Option<Duration> {
        self.greeting.next_frame(cx.now)
    }
}
