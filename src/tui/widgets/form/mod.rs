//! A list of fields beside a picture. The set-ups, the settings and renaming are each a
//! [`FormModel`] of it.

mod field;
mod model;
mod name_field;
mod rows;
pub(crate) mod setting_field;
mod strip;
mod view;

use tui_input::{Input, InputRequest};

use self::field::FieldKind;
pub(crate) use self::field::{Field, Stepped, neighbour};
pub(crate) use self::model::FormModel;
pub(crate) use self::name_field::NameField;
pub(crate) use self::strip::Strip;
use crate::session::Name;
use crate::tui::chrome::Heading;
use crate::tui::context::Context;
use crate::tui::keys::{Action, Binding, KeyGroup};
use crate::tui::paint::{Area, PaintedScreen, Painter};
use crate::tui::route::Navigation;
use crate::tui::screen::Screen;

const LONGEST_DRAFT: usize = 200;

pub(crate) struct Form<M> {
    pub model: M,
    focus: usize,
    /// What is being typed. The model knows nothing of it until it is accepted.
    draft: Option<Input>,
    error: Option<String>,
}

impl<M: FormModel> Form<M> {
    pub(crate) fn new(model: M) -> Self {
        Self {
            model,
            focus: 0,
            draft: None,
            error: None,
        }
    }

    /// Whether the focus is on the first field, which is the button if there is one.
    pub(crate) fn is_on_button(&self) -> bool {
        self.focus == 0
    }

    pub(crate) fn error(&self) -> Option<&str> {
        self.error.as_deref()
    }

    pub(crate) fn focused(&self, cx: &Context) -> Field<M::Id> {
        let mut fields = self.model.fields(cx);
        fields.swap_remove(self.focus.min(fields.len() - 1))
    }

    /// Changes the draft, which begins as `start` if there is none yet.
    fn edit(&mut self, request: InputRequest, start: &str) {
        self.draft
            .get_or_insert_with(|| Input::new(start.to_owned()))
            .handle(request);
    }

    /// Returns whether the focus may leave the field.
    fn accept_draft(&mut self, id: M::Id, cx: &mut Context) -> bool {
        self.error = match &self.draft {
            Some(draft) => self.model.set_typed(id, draft.value(), cx).err(),
            None => None,
        };
        let is_accepted = self.error.is_none();
        if is_accepted {
            self.draft = None;
        }
        is_accepted
    }

    fn step(&mut self, id: M::Id, is_forward: bool, cx: &mut Context) {
        self.draft = match self.model.step(id, is_forward, cx) {
            Stepped::Done => None,
            Stepped::ToBlank => Some(Input::default()),
        };
    }

    /// Enter on a field leads back to the button. In a form with none, it changes a choice.
    fn confirm(&mut self, field: &Field<M::Id>, cx: &mut Context) {
        let has_button = self.model.fields(cx)[0].kind == FieldKind::Button;
        if field.kind == FieldKind::Button {
            self.error = self.model.submit(cx).err();
        } else if field.kind == FieldKind::Choice && self.draft.is_none() && !has_button {
            self.step(field.id, true, cx);
        } else if self.accept_draft(field.id, cx) && has_button {
            self.focus = 0;
        }
    }

    fn move_focus(&mut self, action: &Action, from: M::Id, cx: &mut Context) {
        let count = self.model.fields(cx).len();
        if let Some(focus) = action.as_vertical().in_list(self.focus, count)
            && self.accept_draft(from, cx)
        {
            self.focus = focus;
        }
    }
}

impl<M: FormModel + 'static> Screen for Form<M> {
    fn heading(&self, cx: &Context) -> Option<Heading> {
        Some(Heading::titled(&self.model.title(cx)))
    }

    fn bindings(&self, cx: &Context) -> Vec<Binding> {
        let (text, field) = (&cx.text, self.focused(cx));
        let mut bindings = vec![KeyGroup::UpDown.does(&text.do_choose())];
        match field.kind {
            FieldKind::Button => bindings.push(KeyGroup::Enter.does(&field.label.to_lowercase())),
            _ => bindings.extend([
                KeyGroup::LeftRight.does(&text.do_change()),
                KeyGroup::Enter.does(&text.do_confirm()),
            ]),
        }
        bindings.push(KeyGroup::Tab.does(&text.do_next_field()).for_help());
        // Until typing has begun, ? still opens the help.
        match (field.kind, &self.draft) {
            (FieldKind::Entry, Some(_)) => bindings.extend([
                KeyGroup::Text.does(&text.do_type()),
                KeyGroup::Escape.does(&text.do_cancel()),
            ]),
            (FieldKind::Entry, None) => bindings.extend([
                KeyGroup::Escape.does(&text.do_back()),
                KeyGroup::Text.does(&text.do_type()),
            ]),
            _ => bindings.extend([
                KeyGroup::Space.does(&text.do_change()).for_help(),
                KeyGroup::Escape.does(&text.do_back()),
            ]),
        }
        bindings
    }

    fn help(&self, cx: &Context) -> Vec<String> {
        self.model.help(self.focused(cx).id, cx)
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        let field = self.focused(cx);
        let length = self.draft.as_ref().map_or(0, |draft| draft.value().len());
        let is_typing = length > 0;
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
            Action::Left | Action::Right | Action::Toggle if field.kind != FieldKind::Button => {
                self.step(field.id, action != Action::Left, cx)
            }
            Action::Confirm => self.confirm(&field, cx),
            Action::Agreed => self.model.on_agreed(cx),
            Action::Back if self.draft.is_some() => self.draft = None,
            Action::Back => cx.go(Navigation::Back),
            // The mouse passing by must not end what is being typed.
            Action::Focus(_) if self.draft.is_some() => {}
            _ => self.move_focus(&action, field.id, cx),
        }
    }
}

impl<M: FormModel + 'static> PaintedScreen for Form<M> {
    fn draw(&self, p: &mut Painter, area: Area, cx: &Context) {
        self.draw_page(p, area, cx);
    }
}
