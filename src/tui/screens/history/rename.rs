//! Giving a player another name.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use crate::games::Seat;
use crate::session::Name;
use crate::tui::art::Face;
use crate::tui::context::Context;
use crate::tui::look::Look;
use crate::tui::popup::Popup;
use crate::tui::route::Navigation;
use crate::tui::widgets::form::{Field, FormModel, Stepped};

pub(crate) struct Rename {
    old: Name,
    new: Option<Name>,
    /// Two players cannot become one: they may have played each other.
    taken: Vec<Name>,
}

impl Rename {
    pub(crate) fn new(old: Name, taken: Vec<Name>) -> Self {
        Self {
            old,
            new: None,
            taken,
        }
    }
}

impl FormModel for Rename {
    type Id = ();

    fn title(&self, cx: &Context) -> String {
        cx.text.rename_title().to_string()
    }

    fn fields(&self, cx: &Context) -> Vec<Field<()>> {
        vec![Field::entry(
            (),
            &cx.text.rename_label(),
            self.new.as_ref().unwrap_or(&self.old).as_str(),
        )]
    }

    fn step(&mut self, (): (), _: bool, _: &mut Context) -> Stepped {
        Stepped::ToBlank
    }

    fn set_typed(&mut self, (): (), typed: &str, cx: &mut Context) -> Result<(), String> {
        let new: Name = typed
            .parse()
            .map_err(|invalid| cx.text.reminder(&invalid))?;
        let mut in_use = self.taken.iter().chain(cx.roster.names());
        if new != self.old && in_use.any(|name| *name == new) {
            return Err(cx.text.name_taken(new.as_str()).to_string());
        }
        let question = cx.text.rename_question(self.old.as_str(), new.as_str());
        cx.popup = Some(Popup::question(
            &self.title(cx),
            &question,
            &cx.text.do_rename(),
            &cx.text,
        ));
        self.new = Some(new);
        Ok(())
    }

    fn on_agreed(&mut self, cx: &mut Context) {
        if let Some(new) = &self.new {
            cx.rename_player(&self.old, Some(new));
        }
        cx.go(Navigation::Back);
    }

    fn sentence(&self, (): (), cx: &Context) -> String {
        cx.text.about_rename(self.old.as_str()).to_string()
    }

    fn render_picture(&self, area: Rect, buf: &mut Buffer, (): (), _: &Context, look: Look) {
        Face::Person(Seat::First)
            .widget(look)
            .finest()
            .render(area, buf);
    }
}
