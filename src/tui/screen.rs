//! What the app asks of each page of the arcade.

use std::any::Any;
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::StatefulWidget;

use super::chrome::Heading;
use super::context::Context;
use super::keys::{Action, Binding};
use super::look::{Look, WindowSize};
use super::targets::Targets;
use crate::text::Text;

const USUAL_PATIENCE: Duration = Duration::from_secs(60);
/// For a page that a child reads or thinks over.
pub(crate) const LONG_PATIENCE: Duration = Duration::from_secs(180);

/// A screen as a widget. Each screen implements `StatefulWidget<State = Targets>` for its view.
pub(crate) struct View<'a, S> {
    pub screen: &'a S,
    pub cx: &'a Context,
    pub look: Look<'a>,
}

/// Renders the [`View`] of a screen whose type is not known. Nobody implements it by hand.
pub(crate) trait RenderScreen {
    fn render(&self, area: Rect, buf: &mut Buffer, cx: &Context, look: Look, targets: &mut Targets);
}

impl<S> RenderScreen for S
where
    for<'a> View<'a, S>: StatefulWidget<State = Targets>,
{
    fn render(
        &self,
        area: Rect,
        buf: &mut Buffer,
        cx: &Context,
        look: Look,
        targets: &mut Targets,
    ) {
        View {
            screen: self,
            cx,
            look,
        }
        .render(area, buf, targets);
    }
}

/// A screen's state and keys. It is drawn by `impl StatefulWidget for View<'_, TheScreen>`.
pub(crate) trait Screen: RenderScreen + Any {
    /// A line at the top, for a screen whose picture does not say where one is.
    fn heading(&self, _cx: &Context) -> Option<Heading> {
        None
    }

    /// The one sentence, which the app writes above the keys.
    fn sentence(&self, _cx: &Context) -> String {
        String::new()
    }

    /// Rows kept for the sentence, so that the picture holds still while long ones come and go.
    fn least_sentence_rows(&self, _size: WindowSize) -> u16 {
        0
    }

    /// The keys that work now: at most four in the key line, and the rest `for_help`. The app adds
    /// the help key.
    fn bindings(&self, cx: &Context) -> Vec<Binding>;

    /// The paragraphs of its help.
    fn help(&self, cx: &Context) -> Vec<String>;

    fn act(&mut self, action: Action, cx: &mut Context);

    /// It has come to the front, for the first time or again.
    fn on_shown(&mut self, _cx: &mut Context) {}

    /// Time has passed, or a task may have news.
    fn tick(&mut self, _cx: &mut Context) {}

    /// When it next needs a tick.
    fn next_tick(&self, _cx: &Context) -> Option<Duration> {
        None
    }

    /// A key is coming: skip the animations and pauses that are only there to be watched.
    fn skip_animations(&mut self, _cx: &mut Context) {}

    /// Whether a result is in full view, and stays until a key dismisses it.
    fn shows_result(&self, _cx: &Context) -> bool {
        false
    }

    /// Whether [`Action::Back`] would lose something. The app then asks first, since an arrow that
    /// comes in two pieces begins with Esc.
    fn has_unsaved_work(&self, _cx: &Context) -> bool {
        false
    }

    /// If every key and every click is [`Action::Confirm`], as in the show: the words that say so.
    fn any_key_prompt(&self, _text: &Text) -> Option<String> {
        None
    }

    /// At a stand, how long a visitor may do nothing here before the show comes back.
    fn patience(&self) -> Duration {
        USUAL_PATIENCE
    }

    /// For a simulation to tell where it has been.
    fn type_name(&self) -> &'static str {
        std::any::type_name::<Self>()
    }

    /// Whether keys must wait for work in the background, such as the computer's move.
    fn is_busy(&self) -> bool {
        false
    }
}
