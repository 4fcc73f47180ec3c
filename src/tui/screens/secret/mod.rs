//! STUB

use crate::tui::chrome::Heading;
use crate::tui::context::Context;
use crate::tui::keys::{Action, Binding, KeyGroup};
use crate::tui::paint::{Area, Painter};
use crate::tui::route::Navigation;
use crate::tui::screen::Screen;

pub(super) struct SecretScreen;

impl Screen for SecretScreen {
    fn heading(&self, _: &Context) -> Option<Heading> {
        None
    }
    fn bindings(&self, cx: &Context) -> Vec<Binding> {
        vec![KeyGroup::Escape.does(&cx.text.do_back())]
    }
    fn help(&self, _: &Context) -> Vec<String> {
        Vec::new()
    }
    fn act(&mut self, _: Action, cx: &mut Context) {
        cx.go(Navigation::Back);
    }
    fn draw(&self, _: &mut Painter, _: Area, _: &Context) {}
}
