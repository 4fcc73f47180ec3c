//! What the app asks of each page of the arcade.

use std::any::Any;
use std::time::Duration;

use super::chrome::Heading;
use super::context::Context;
use super::keys::{Action, Binding};
use super::paint::{Area, Painter};

const USUAL_PATIENCE: Duration = Duration::from_secs(60);
/// For a page that a child reads or thinks over.
pub(crate) const LONG_PATIENCE: Duration = Duration::from_secs(180);

pub(crate) trait Screen: Any {
    /// The title bar, if it has one.
    fn heading(&self, cx: &Context) -> Option<Heading>;

    /// The keys that work now. The app adds the help key.
    fn bindings(&self, cx: &Context) -> Vec<Binding>;

    /// The paragraphs of its help.
    fn help(&self, cx: &Context) -> Vec<String>;

    fn act(&mut self, action: Action, cx: &mut Context);

    fn draw(&self, p: &mut Painter, area: Area, cx: &Context);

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

    /// Whether every key and every click is [`Action::Confirm`], as in the show.
    fn takes_any_key(&self) -> bool {
        false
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
