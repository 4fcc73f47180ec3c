//! What makes one form differ from another.

use super::field::{Field, Stepped};
use crate::tui::context::Context;
use crate::tui::paint::{Area, Painter};

pub(crate) trait FormModel {
    /// Tells its fields apart.
    type Id: Copy;

    fn title(&self, cx: &Context) -> String;

    /// For large letters, when the title is too long for them.
    fn short_title(&self, cx: &Context) -> String {
        self.title(cx)
    }

    /// Never empty. A button, if there is one, comes first.
    fn fields(&self, cx: &Context) -> Vec<Field<Self::Id>>;

    /// Gives a field its next or previous value.
    fn step(&mut self, id: Self::Id, is_forward: bool, cx: &mut Context) -> Stepped;

    /// Takes what was typed in an entry, or says what is wrong with it.
    fn set_typed(&mut self, _id: Self::Id, _typed: &str, _cx: &mut Context) -> Result<(), String> {
        Ok(())
    }

    /// Does what the button says, or says why not.
    fn submit(&mut self, _cx: &mut Context) -> Result<(), String> {
        Ok(())
    }

    /// A question that it asked was answered with yes.
    fn on_agreed(&mut self, _cx: &mut Context) {}

    /// The paragraphs beside the fields, which are also its help.
    fn help(&self, focus: Self::Id, cx: &Context) -> Vec<String>;

    fn draw_picture(&self, _p: &mut Painter, _area: Area, _focus: Self::Id, _cx: &Context) {}
}
