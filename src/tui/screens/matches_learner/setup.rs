//! Choosing the row that the machine will learn.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::games::matches::learner::Learner;
use crate::tui::art::cups;
use crate::tui::context::Context;
use crate::tui::look::Look;
use crate::tui::paint::{Area, Painter};
use crate::tui::route::Route;
use crate::tui::widgets::form::{Field, FormModel, Stepped};

// The upper limits are what the smallest window can show.
const FEWEST_MATCHES: u8 = 4;
const MOST_MATCHES: u8 = 16;
const LOWEST_MAX_TAKE: u8 = 2;
const HIGHEST_MAX_TAKE: u8 = 4;

const NARROWEST_CUP: i32 = 3;
const MOST_PICTURE_ROWS: i32 = 16;

#[derive(Debug, Clone, Copy)]
pub(crate) enum FieldId {
    Start,
    Matches,
    MaxTake,
}

pub(crate) struct LearnerSetup {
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
    type Id = FieldId;

    fn title(&self, cx: &Context) -> String {
        cx.text.learner_title().to_string()
    }

    fn sentence(&self, _: FieldId, cx: &Context) -> String {
        cx.text.learner_pitch().to_string()
    }

    fn fields(&self, cx: &Context) -> Vec<Field<FieldId>> {
        vec![
            Field::button(FieldId::Start, &cx.text.setup_start()),
            Field::choice(
                FieldId::Matches,
                &cx.text.game_name_matches(),
                &self.matches.to_string(),
            ),
            Field::choice(
                FieldId::MaxTake,
                &cx.text.setting_label_max_take(),
                &self.max_take.to_string(),
            ),
        ]
    }

    fn step(&mut self, id: FieldId, is_forward: bool, _: &mut Context) -> Stepped {
        let step = if is_forward { 1 } else { -1 };
        match id {
            FieldId::Start => {}
            FieldId::Matches => {
                self.matches = self
                    .matches
                    .saturating_add_signed(step)
                    .clamp(FEWEST_MATCHES, MOST_MATCHES)
            }
            FieldId::MaxTake => {
                self.max_take = self
                    .max_take
                    .saturating_add_signed(step)
                    .clamp(LOWEST_MAX_TAKE, HIGHEST_MAX_TAKE)
            }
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

    fn help(&self, _: FieldId, cx: &Context) -> Vec<String> {
        vec![
            cx.text.learner_pitch().to_string(),
            cx.text.about_learner().to_string(),
        ]
    }

    fn render_picture(&self, area: Rect, buf: &mut Buffer, _: FieldId, _: &Context, look: Look) {
        let (area, targets) = (Area::from(area), &mut Default::default());
        let p = &mut Painter::new(buf, look, targets);
        if area.w >= NARROWEST_CUP * i32::from(self.matches) {
            let learner = Learner::new(self.matches, self.max_take);
            let place = area.centred(area.w, MOST_PICTURE_ROWS.min(area.w / 3));
            cups::draw(p, place, learner.cups(), &[], 0);
        }
    }
}
