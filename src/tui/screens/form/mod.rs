//! A list of fields beside a picture. The set-ups, the settings and renaming are each a [`Model`] of it.

pub(super) mod fields;
mod view;

use tui_input::{Input, InputRequest};

use super::Screen;
use crate::session::Name;
use crate::tui::chrome::Heading;
use crate::tui::context::{Context, Navigation};
use crate::tui::keys::{Action, Binding, Chord};
use crate::tui::paint::{Area, Painter};

const LONGEST_DRAFT: usize = 200;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Button,
    /// Changed with the arrows.
    Choice,
    /// Changed with the arrows, or typed.
    Entry,
}

pub(super) struct Field<Id> {
    pub id: Id,
    pub kind: Kind,
    pub label: String,
    pub value: String,
    /// The value as it would be typed.
    pub typed: String,
    /// A heading above it.
    pub section: Option<String>,
}

impl<Id> Field<Id> {
    pub(super) fn new(id: Id, kind: Kind, label: &str, value: &str) -> Self {
        Self {
            id,
            kind,
            label: label.to_owned(),
            value: value.to_owned(),
            typed: value.to_owned(),
            section: None,
        }
    }

    pub(super) fn button(id: Id, label: &str) -> Self {
        Self::new(id, Kind::Button, label, "")
    }
}

/// What the arrows did to a field.
pub(super) enum Stepped {
    Done,
    /// They reached "a new one", which must be typed.
    ToBlank,
}

pub(super) trait Model {
    type Id: Copy;

    fn title(&self, cx: &Context) -> String;

    /// Never empty. A button, if there is one, comes first.
    fn fields(&self, cx: &Context) -> Vec<Field<Self::Id>>;

    fn step(&mut self, id: Self::Id, is_forward: bool, cx: &mut Context) -> Stepped;

    /// Takes what was typed in an entry, or says what is wrong with it.
    fn enter(&mut self, _id: Self::Id, _typed: &str, _cx: &mut Context) -> Result<(), String> {
        Ok(())
    }

    /// Does what the button says, or says why not.
    fn press(&mut self, _cx: &mut Context) -> Result<(), String> {
        Ok(())
    }

    /// A question that it asked was answered with yes.
    fn agreed(&mut self, _cx: &mut Context) {}

    /// The paragraphs beside the fields, which are also its help.
    fn about(&self, focus: Self::Id, cx: &Context) -> Vec<String>;

    fn picture(&self, _p: &mut Painter, _area: Area, _focus: Self::Id, _cx: &Context) {}
}

pub(super) struct Form<M> {
    model: M,
    focus: usize,
    /// What is being typed. The model knows nothing of it until it is accepted.
    draft: Option<Input>,
    error: Option<String>,
}

impl<M: Model> Form<M> {
    pub(super) fn new(model: M) -> Self {
        Self {
            model,
            focus: 0,
            draft: None,
            error: None,
        }
    }

    fn focused(&self, cx: &Context) -> Field<M::Id> {
        let mut fields = self.model.fields(cx);
        fields.swap_remove(self.focus.min(fields.len() - 1))
    }

    fn edit(&mut self, request: InputRequest, start: &str) {
        self.draft
            .get_or_insert_with(|| Input::new(start.to_owned()))
            .handle(request);
    }

    /// Returns whether the focus may leave the field.
    fn accept_draft(&mut self, id: M::Id, cx: &mut Context) -> bool {
        self.error = self
            .draft
            .as_ref()
            .and_then(|draft| self.model.enter(id, draft.value(), cx).err());
        self.draft.take_if(|_| self.error.is_none());
        self.error.is_none()
    }

    fn step(&mut self, id: M::Id, is_forward: bool, cx: &mut Context) {
        self.draft =
            matches!(self.model.step(id, is_forward, cx), Stepped::ToBlank).then(Input::default);
    }

    fn confirm(&mut self, field: &Field<M::Id>, cx: &mut Context) {
        let has_button = self.model.fields(cx)[0].kind == Kind::Button;
        match field.kind {
            Kind::Button => self.error = self.model.press(cx).err(),
            _ if self.draft.is_none() && !has_button && field.kind == Kind::Choice => {
                self.step(field.id, true, cx)
            }
            _ if self.accept_draft(field.id, cx) && has_button => self.focus = 0,
            _ => {}
        }
    }
}

impl<M: Model> Screen for Form<M> {
    fn heading(&self, cx: &Context) -> Option<Heading> {
        Some(Heading::titled(&self.model.title(cx)))
    }

    fn bindings(&self, cx: &Context) -> Vec<Binding> {
        let (text, field) = (&cx.text, self.focused(cx));
        let mut bindings = vec![Chord::UpDown.does(&text.do_choose())];
        match field.kind {
            Kind::Button => bindings.push(Chord::Enter.does(&field.label.to_lowercase())),
            _ => bindings.extend([
                Chord::LeftRight.does(&text.do_change()),
                Chord::Enter.does(&text.do_confirm()),
            ]),
        }
        bindings.push(Chord::Tab.does(&text.do_next_field()).for_help());
        // Until typing has begun, ? still opens the help.
        match (field.kind, &self.draft) {
            (Kind::Entry, Some(_)) => bindings.extend([
                Chord::Text.does(&text.do_type()),
                Chord::Escape.does(&text.do_cancel()),
            ]),
            (Kind::Entry, None) => bindings.extend([
                Chord::Escape.does(&text.do_back()),
                Chord::Text.does(&text.do_type()),
            ]),
            _ => bindings.extend([
                Chord::Space.does(&text.do_change()).for_help(),
                Chord::Escape.does(&text.do_back()),
            ]),
        }
        bindings
    }

    fn about(&self, cx: &Context) -> Vec<String> {
        self.model.about(self.focused(cx).id, cx)
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        let field = self.focused(cx);
        let is_typing = self
            .draft
            .as_ref()
            .is_some_and(|draft| !draft.value().is_empty());
        let length = self.draft.as_ref().map_or(0, |draft| draft.value().len());
        if !matches!(action, Action::Focus(_)) {
            self.error = None;
        }
        match action {
            Action::Type(c) if Name::allows(c) && length < LONGEST_DRAFT => {
                self.edit(InputRequest::InsertChar(c), "")
            }
            Action::Erase => self.edit(InputRequest::DeletePrevChar, &field.typed),
            Action::Delete => self.edit(InputRequest::DeleteNextChar, ""),
            Action::Left if is_typing => self.edit(InputRequest::GoToPrevChar, ""),
            Action::Right if is_typing => self.edit(InputRequest::GoToNextChar, ""),
            Action::Home if is_typing => self.edit(InputRequest::GoToStart, ""),
            Action::End if is_typing => self.edit(InputRequest::GoToEnd, ""),
            Action::Left | Action::Right | Action::Toggle if field.kind != Kind::Button => {
                self.step(field.id, action != Action::Left, cx)
            }
            Action::Confirm => self.confirm(&field, cx),
            Action::Agreed => self.model.agreed(cx),
            Action::Back if self.draft.is_some() => self.draft = None,
            Action::Back => cx.go(Navigation::Back),
            // The mouse passing by must not end what is being typed.
            Action::Focus(_) if self.draft.is_some() => {}
            _ => {
                if let Some(focus) = action
                    .upright()
                    .in_list(self.focus, self.model.fields(cx).len())
                    && self.accept_draft(field.id, cx)
                {
                    self.focus = focus;
                }
            }
        }
    }

    fn draw(&self, p: &mut Painter, area: Area, cx: &Context) {
        view::draw(self, p, area, cx);
    }
}
