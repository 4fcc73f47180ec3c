//! The settings screen. A change takes effect and is saved at once.

use crate::store::settings::Key;
use crate::text::Tone;
use crate::tui::boards;
use crate::tui::context::Context;
use crate::tui::paint::{Area, Painter};
use crate::tui::widgets::form::{Field, FormModel, Stepped, setting_field};
use crate::tui::widgets::preview;

const ROWS_FOR_TWO_BOARDS: i32 = 22;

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
                ..setting_field::field(key, key, &cx.settings, &cx.text)
            }
        };
        Key::all().into_iter().map(field).collect()
    }

    fn step(&mut self, key: Key, is_forward: bool, cx: &mut Context) -> Stepped {
        let mut settings = cx.settings.clone();
        setting_field::step(&mut settings, key, is_forward);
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

    fn help(&self, key: Key, cx: &Context) -> Vec<String> {
        let words = cx.text.setting_words(key);
        vec![words.label, words.help]
    }

    fn draw_picture(&self, p: &mut Painter, mut area: Area, key: Key, cx: &Context) {
        if let Some(game) = key.game() {
            return preview::start(p, area, &cx.settings.options(game.usual_mode()));
        }
        let samples = [
            (format!("✓ {}", p.text.grade_winning()), Tone::Good),
            (format!("✗ {}", p.text.grade_blunder()), Tone::Bad),
        ];
        for (sample, tone) in samples.iter().rev() {
            p.centre(area.cut_bottom(1), sample, p.tone(*tone));
        }
        let [first, second] = boards::THEME_SAMPLES;
        if area.h >= ROWS_FOR_TWO_BOARDS {
            preview::typical(p, area.cut_bottom(area.h / 2).inset(0, 1), second);
        }
        preview::typical(p, area, first);
    }
}
