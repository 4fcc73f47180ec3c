//! A star has been won: it arrives, joins the others, and the next step is offered.

use std::time::Duration;

use crate::quest::Path;
use crate::session::{QuestStep, STEPS_PER_PATH};
use crate::text::Text;
use crate::tui::art::star;
use crate::tui::chrome::Heading;
use crate::tui::context::Context;
use crate::tui::keys::{Action, Binding, KeyGroup};
use crate::tui::motion::Motion;
use crate::tui::paint::{Area, PaintedScreen, Painter};
use crate::tui::route::{Navigation, Route};
use crate::tui::screen::{LONG_PATIENCE, Screen};
use crate::tui::widgets::buttons;
use crate::tui::widgets::spacing::is_tall;

/// How many times as long as a move's animation the star takes to arrive.
const ARRIVAL_LENGTH: f32 = 2.0;
const HEADLINE_ROWS: i32 = 6;
const LARGEST_HEADLINE: i32 = 2;
/// The row of the path's stars takes this share of the page, in percent.
const PATH_SHARE: i32 = 20;
/// From one star of the path to the next, in columns for each of its rows.
const PITCH_PER_ROW: i32 = 3;

#[derive(Clone, Copy)]
enum Button {
    NextStep(QuestStep),
    Secret,
    Sign,
    Map,
}

pub(super) struct StarWon {
    step: QuestStep,
    arrival: Motion,
    selected: usize,
}

impl StarWon {
    pub(super) fn new(step: QuestStep, cx: &Context) -> Self {
        Self {
            step,
            arrival: Motion::new(cx.now, cx.animation_time().mul_f32(ARRIVAL_LENGTH)),
            selected: 0,
        }
    }

    fn buttons(&self, cx: &Context) -> Vec<Button> {
        let mut buttons = vec![match cx.stars(self.step.game).first_missing() {
            Some(index) => Button::NextStep(QuestStep { index, ..self.step }),
            None => Button::Secret,
        }];
        buttons.extend(cx.is_unsigned_visitor().then_some(Button::Sign));
        buttons.push(Button::Map);
        buttons
    }

    fn press(&self, button: Button, cx: &mut Context) {
        match button {
            Button::NextStep(step) => cx.go(Navigation::Replace(Route::QuestStep(step))),
            Button::Secret => cx.go(Navigation::Replace(Route::Secret(self.step.game))),
            Button::Sign => cx.open(Route::Signing),
            Button::Map => cx.open_quest_map(self.step.game),
        }
    }

    /// The path's stars. The new one lights up when it has arrived.
    fn draw_path(&self, p: &mut Painter, area: Area, cx: &Context) {
        let stars = cx.stars(self.step.game);
        let has_arrived = self.arrival.progress(p.now) >= 1.0;
        let pitch = area.h * PITCH_PER_ROW;
        let mut row = area.centred(pitch * STEPS_PER_PATH as i32, area.h);
        for index in 0..STEPS_PER_PATH {
            let is_lit = stars.has(index) && (has_arrived || index != self.step.index);
            star::draw(p, row.cut_left(pitch), p.theme.background, is_lit);
        }
    }
}

impl Button {
    fn label(self, text: &Text) -> String {
        match self {
            Self::NextStep(step) => {
                let title = Path::of(step.game).steps[step.index].title.get(text);
                text.quest_step_title(step.index + 1, title)
            }
            Self::Secret => text.quest_open_secret(),
            Self::Sign => text.stand_sign(),
            Self::Map => text.quest_title(),
        }
        .to_string()
    }
}

impl Screen for StarWon {
    fn heading(&self, cx: &Context) -> Option<Heading> {
        let game = cx.text.introduction(self.step.game.usual_mode()).short_name;
        Some(Heading {
            title: format!("{} · {game}", cx.text.quest_title()),
            detail: cx.player().map(|name| name.to_string()).unwrap_or_default(),
        })
    }

    fn bindings(&self, cx: &Context) -> Vec<Binding> {
        vec![
            KeyGroup::LeftRight.does(&cx.text.do_choose()),
            KeyGroup::UpDown.does(&cx.text.do_choose()).for_help(),
            KeyGroup::Enter.does(&cx.text.do_confirm()),
            KeyGroup::Escape.does(&cx.text.do_see_the_map()),
        ]
    }

    fn help(&self, cx: &Context) -> Vec<String> {
        vec![cx.text.quest_star_help().to_string()]
    }

    fn patience(&self) -> Duration {
        LONG_PATIENCE
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        let buttons = self.buttons(cx);
        match action {
            Action::Confirm => self.press(buttons[self.selected], cx),
            Action::Back => self.press(Button::Map, cx),
            _ => {
                let moved = action.as_vertical().in_list(self.selected, buttons.len());
                self.selected = moved.unwrap_or(self.selected);
            }
        }
    }

    /// A name may have been given meanwhile, which takes a button away.
    fn on_shown(&mut self, _: &mut Context) {
        self.selected = 0;
    }

    fn next_tick(&self, cx: &Context) -> Option<Duration> {
        self.arrival.next_frame(cx.now)
    }

    fn skip_animations(&mut self, _: &mut Context) {
        self.arrival = Motion::default();
    }

    fn shows_result(&self, _: &Context) -> bool {
        true
    }
}

impl PaintedScreen for StarWon {
    fn draw(&self, p: &mut Painter, mut area: Area, cx: &Context) {
        let gap = if is_tall(p) { 1 } else { 0 };
        let scale = if p.is_large() { LARGEST_HEADLINE } else { 1 };
        let path_rows = area.h * PATH_SHARE / 100;
        let headline = area.cut_top(HEADLINE_ROWS * scale);
        area.cut_bottom(gap);
        let button_row = area.cut_bottom(1);
        area.cut_bottom(gap);
        let sentence = area.cut_bottom(1);
        area.cut_bottom(gap);
        let path = area.cut_bottom(path_rows);

        p.headline(
            headline,
            &[&p.text.quest_star_won()],
            scale,
            p.headline_colours(),
        );
        star::draw_arriving(p, area, self.arrival.progress(p.now));
        self.draw_path(p, path, cx);
        let missing = STEPS_PER_PATH - cx.stars(self.step.game).count();
        let words = match missing {
            0 => p.text.quest_all_stars(),
            _ => p.text.quest_stars_to_go(missing),
        };
        p.centre(sentence, &words, p.theme.text.bold());
        let labels: Vec<String> = self
            .buttons(cx)
            .iter()
            .map(|button| button.label(p.text))
            .collect();
        buttons::draw(p, button_row, &labels, self.selected);
    }
}
