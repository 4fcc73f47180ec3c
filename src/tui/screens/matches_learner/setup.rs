//! Choosing the row that the machine will learn.

use crate::games::matches::learner::Learner;
use crate::tui::art::cups;
use crate::tui::context::Context;
use crate::tui::paint::{Area, Painter};
use crate::tui::route::Route;
use crate::tui::widgets::form::{Field, FormModel, Stepped};

#[derive(Debug, Clone, Copy)]
pub(in crate::tui::screens) enum Id {
    Start,
    Matches,
    MaxTake,
}

pub(in crate::tui::screens) struct LearnerSetup {
    matches: u8,
    max_take: u8,
}

impl Default for LearnerSetup {
    fn default() -> Self {
        Self {
            matches: 8,
            max_take: 2,
        }
    }
}

impl FormModel for LearnerSetup {
    type Id = Id;

    fn title(&self, cx: &Context) -> String {
        cx.text.learner_title().to_string()
    }

    fn fields(&self, cx: &Context) -> Vec<Field<Id>> {
        vec![
            Field::button(Id::Start, &cx.text.setup_start()),
            Field::choice(
                Id::Matches,
                &cx.text.game_name("matches"),
                &self.matches.to_string(),
            ),
            Field::choice(
                Id::MaxTake,
                &cx.text.setting_label("max-take"),
                &self.max_take.to_string(),
            ),
        ]
    }

    /// The limits are what the smallest window can show.
    fn step(&mut self, id: Id, is_forward: bool, _: &mut Context) -> Stepped {
        let step = if is_forward { 1 } else { -1 };
        match id {
            Id::Start => {}
            Id::Matches => self.matches = self.matches.saturating_add_signed(step).clamp(4, 16),
            Id::MaxTake => self.max_take = self.max_take.saturating_add_signed(step).clamp(2, 4),
        }
        Stepped::Done
    }

    fn submit(&mut self, cx: &mut Context) -> Result<(), String> {
        cx.open(Route::Learner {
            matches: self.matches,
            max_take: self.max_take,
        });
        Ok(())
    }

    fn help(&self, _: Id, cx: &Context) -> Vec<String> {
        vec![
            cx.text.learner_pitch().to_string(),
            cx.text.about_learner().to_string(),
        ]
    }

    fn draw_picture(&self, p: &mut Painter, area: Area, _: Id, _: &Context) {
        if area.w >= 3 * i32::from(self.matches) {
            cups::draw(
                p,
                area.centred(area.w, 16),
                Learner::new(self.matches, self.max_take).cups(),
                &[],
                0,
            );
        }
    }
}
