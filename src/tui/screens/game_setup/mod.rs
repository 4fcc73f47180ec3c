//! Before a game: the opponents as cards, over a strip of rules. It is a form whose button is the
//! row of cards.

mod card_view;
mod cards;
mod layout;
mod model;
mod view;

use std::time::Duration;

use self::model::Setup;
use crate::games::GameKind;
use crate::tui::chrome::Heading;
use crate::tui::context::Context;
use crate::tui::keys::{Action, Binding, KeyGroup};
use crate::tui::motion::Motion;
use crate::tui::paint::{Area, PaintedScreen, Painter};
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

    fn act_on_cards(&mut self, action: Action, cx: &mut Context) {
        let is_on_cards = self.form.is_on_button();
        let chosen = self.form.model.chosen_index(cx);
        match action {
            Action::Left if is_on_cards => self.form.model.choose(chosen.saturating_sub(1), cx),
            Action::Right if is_on_cards => self.form.model.choose(chosen + 1, cx),
            Action::Card(index) => {
                self.form.act(Action::Focus(0), cx);
                // The form holds on to a field in which something is being typed.
                if self.form.is_on_button() {
                    self.form.model.choose(index, cx);
                }
            }
            _ => self.form.act(action, cx),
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
            KeyGroup::UpDown.does(&text.do_rules()),
            KeyGroup::Enter.does(&text.do_play()),
            KeyGroup::Tab.does(&text.do_next_field()).for_help(),
            KeyGroup::Escape.does(&text.do_back()),
        ]
    }

    fn help(&self, cx: &Context) -> Vec<String> {
        self.form.help(cx)
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        let before = self.form.model.chosen();
        self.act_on_cards(action, cx);
        if self.form.model.chosen() != before {
            self.greeting = greeting(cx);
        }
        cx.choices.keep(self.form.model.choices.clone());
    }

    fn next_tick(&self, cx: &Context) -> Option<Duration> {
        self.greeting.next_frame(cx.now)
    }
}

impl PaintedScreen for GameSetup {
    fn draw(&self, p: &mut Painter, area: Area, cx: &Context) {
        view::draw(p, area, &self.form, self.greeting.progress(cx.now), cx);
    }
}
