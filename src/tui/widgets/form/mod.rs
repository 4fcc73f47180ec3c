//! A list of fields beside a picture. The set-ups, the settings and renaming are each a
//! [`FormModel`] of it.

mod field;
mod view;

use std::cell::Cell;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use tui_input::{Input, InputRequest};

use self::field::FieldKind;
pub(crate) use self::field::{Field, NameField, Stepped, neighbour, setting_field, step_setting};
pub(crate) use self::view::{FormView, Preview};
use crate::session::Name;
use crate::tui::art::Place;
use crate::tui::chrome::Heading;
use crate::tui::context::Context;
use crate::tui::keys::{Action, Binding, KeyGroup};
use crate::tui::look::{Look, WindowSize};
use crate::tui::route::Navigation;
use crate::tui::screen::Screen;

const LONGEST_DRAFT: usize = 200;

/// What makes one form differ from another.
pub(crate) trait FormModel {
    /// Tells its fields apart.
    type Id: Copy;

    fn title(&self, cx: &Context) -> String;

    /// Never empty. A button, if there is one, comes first.
    fn fields(&self, cx: &Context) -> Vec<Field<Self::Id>>;

    /// Gives a field its next or previous value.
    fn step(&mut self, id: Self::Id, is_forward: bool, cx: &mut Context) -> Stepped;

    /// The one sentence, while a field is selected.
    fn sentence(&self, focus: Self::Id, cx: &Context) -> String;

    fn render_picture(
        &self,
        area: Rect,
        buf: &mut Buffer,
        focus: Self::Id,
        cx: &Context,
        look: Look,
    );

    /// The scenery behind the list and the picture.
    fn place(&self, _focus: Self::Id) -> Option<Place> {
        None
    }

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

    fn help(&self, focus: Self::Id, cx: &Context) -> Vec<String> {
        vec![self.sentence(focus, cx)]
    }
}

pub(crate) struct Form<M> {
    pub model: M,
    focus: usize,
    /// The first field in sight. It is kept, so that the list holds still under the mouse.
    offset: Cell<usize>,
    /// What is being typed. The model knows nothing of it until it is accepted.
    draft: Option<Input>,
    error: Option<String>,
}

impl<M: FormModel> Form<M> {
    pub(crate) fn new(model: M) -> Self {
        Self {
            model,
            focus: 0,
            offset: Cell::default(),
            draft: None,
            error: None,
        }
    }

    /// Whether the focus is on the first field, which is the button if there is one.
    pub(crate) fn is_on_button(&self) -> bool {
        self.focus == 0
    }

    /// Drops whatever is being typed.
    pub(crate) fn return_to_button(&mut self) {
        (self.focus, self.draft, self.error) = (0, None, None);
    }

    fn focused(&self, cx: &Context) -> Field<M::Id> {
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

    /// The arrows stop at the ends, and Tab goes round.
    fn move_focus(&mut self, action: &Action, from: M::Id, cx: &mut Context) {
        let count = self.model.fields(cx).len();
        let focus = match action {
            Action::Next => Some((self.focus + 1) % count),
            Action::Previous => Some((self.focus + count - 1) % count),
            _ => action.along_list(self.focus, count),
        };
        if let Some(focus) = focus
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

    fn sentence(&self, cx: &Context) -> String {
        match &self.error {
            Some(error) => format!("✗ {error}"),
            None => self.model.sentence(self.focused(cx).id, cx),
        }
    }

    fn least_sentence_rows(&self, size: WindowSize) -> u16 {
        size.pick(2, 1, 1)
    }

    fn bindings(&self, cx: &Context) -> Vec<Binding> {
        let (text, field) = (&cx.text, self.focused(cx));
        let has_choice = self.model.fields(cx).len() > 1;
        let mut bindings =
            Vec::from_iter(has_choice.then(|| KeyGroup::UpDown.does(&text.do_choose())));
        match field.kind {
            FieldKind::Button => bindings.push(KeyGroup::Enter.does(&field.label.to_lowercase())),
            _ => bindings.extend([
                KeyGroup::LeftRight.does(&text.do_change()),
                KeyGroup::Enter.does(&text.do_confirm()),
            ]),
        }
        bindings.extend([
            KeyGroup::Tab.does(&text.do_next_field()).for_help(),
            KeyGroup::Escape.does(&text.do_back()),
        ]);
        let typing = KeyGroup::Text.does(&text.do_type()).for_help();
        // The help key goes just before Esc, so ? opens the help until typing has begun.
        match (field.kind, &self.draft) {
            (FieldKind::Entry, Some(_)) => bindings.insert(0, typing),
            (FieldKind::Entry, None) => bindings.push(typing),
            _ => bindings.push(KeyGroup::Space.does(&text.do_change()).for_help()),
        }
        bindings
    }

    fn has_unsaved_work(&self, _: &Context) -> bool {
        self.draft
            .as_ref()
            .is_some_and(|draft| !draft.value().is_empty())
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
            Action::Back => cx.go(Navigation::Back),
            // The mouse passing by must not end what is being typed.
            Action::Focus(_) if self.draft.is_some() => {}
            _ => self.move_focus(&action, field.id, cx),
        }
    }
}
