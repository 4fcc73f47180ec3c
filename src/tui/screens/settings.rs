//! The settings screen. A change takes effect and is saved at once.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use crate::store::settings::Key;
use crate::tui::art::Place;
use crate::tui::boards;
use crate::tui::context::Context;
use crate::tui::look::Look;
use crate::tui::widgets::form::{Field, FormModel, Preview, Stepped, setting_field, step_setting};

pub(super) struct SettingsPage;

impl FormModel for SettingsPage {
    type Id = Key;

    fn title(&self, cx: &Context) -> String {
        cx.text.settings_title().to_string()
    }

    fn fields(&self, cx: &Context) -> Vec<Field<Key>> {
        let field = |key: Key| {
            // A game's level comes first in its section.
            let section = match key {
                Key::Level(game) => Some(cx.text.game_name(game.usual_mode())),
                _ => None,
            };
            Field {
                section,
                ..setting_field(key, key, &cx.settings, &cx.text)
            }
        };
        Key::all().into_iter().map(field).collect()
    }

    fn step(&mut self, key: Key, is_forward: bool, cx: &mut Context) -> Stepped {
        let mut settings = cx.settings.clone();
        step_setting(&mut settings, key, is_forward);
        cx.change_setting(settings, key);
        Stepped::Done
    }

    fn set_typed(&mut self, key: Key, typed: &str, cx: &mut Context) -> Result<(), String> {
        let mut settings = cx.settings.clone();
        settings
            .set(key, typed)
            .map_err(|invalid| cx.text.reminder(&invalid))?;
        cx.change_setting(settings, key);
        Ok(())
    }

    fn sentence(&self, key: Key, cx: &Context) -> String {
        cx.text.setting_words(key).help
    }

    fn help(&self, key: Key, cx: &Context) -> Vec<String> {
        vec![
            self.sentence(key, cx),
            cx.text.settings_are_saved().to_string(),
        ]
    }

    fn place(&self, key: Key) -> Option<Place> {
        Some(boards::of(key.game().unwrap_or(boards::THEME_SAMPLE)).place)
    }

    fn render_picture(&self, area: Rect, buf: &mut Buffer, key: Key, cx: &Context, look: Look) {
        let game = key.game().unwrap_or(boards::THEME_SAMPLE);
        let options = &cx.settings.options(game.usual_mode());
        Preview { options, look }.render(area, buf);
    }
}
