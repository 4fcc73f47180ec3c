//! Draws a whole frame: the screen between its two bars, and whatever lies over it.

use ratatui::layout::Rect;

use super::App;
use crate::store::settings::Characters;
use crate::tui::chrome;
use crate::tui::paint::{Area, Frame, Painter};
use crate::tui::screen::Screen;

impl App {
    pub(crate) fn draw(&self, frame: &mut Frame) {
        let display = self.cx.detected_display.overruled_by(&self.cx.settings);
        let theme = display.theme();
        frame.cells.resize(Rect::new(0, 0, self.columns, self.rows));
        frame.may_have_wide_characters = false;
        frame.hotspots.clear();
        frame.shortened.clear();
        let p = &mut Painter {
            frame,
            theme: &theme,
            text: &self.cx.text,
            now: self.cx.now,
            lacks_half_blocks: display.characters == Characters::Ascii,
        };
        p.fill(p.screen(), theme.background);
        match self.screen() {
            Some(screen) if !self.is_too_small() => self.draw_screen(p, screen),
            _ => chrome::too_small(p),
        }
        if frame.may_have_wide_characters {
            display.mend_wide_characters(&mut frame.cells.content, theme.background);
        }
        display.adapt(&mut frame.cells);
    }

    fn draw_screen(&self, p: &mut Painter, screen: &dyn Screen) {
        let mut area = p.screen();
        let key_bar = area.cut_bottom(1);
        if let Some(heading) = screen.heading(&self.cx) {
            chrome::title_bar(p, area.cut_top(1), &heading);
        }
        screen.draw(p, area, &self.cx);
        let warnings = self.cx.warnings.shown();
        if !warnings.is_empty() {
            chrome::warnings(p, area, warnings);
        }
        if let Some(popup) = &self.cx.popup {
            popup.draw(p, area);
        }
        match self.countdown() {
            Some(seconds) => {
                p.fill(key_bar, p.theme.accent);
                let notice = p.text.stand_countdown(seconds);
                p.centre(key_bar, &notice, p.theme.on_accent.bold());
            }
            None => self.draw_key_bar(p, key_bar),
        }
    }

    fn draw_key_bar(&self, p: &mut Painter, mut row: Area) {
        let bindings = self.bindings();
        if !bindings.is_empty() {
            p.fill(row, p.theme.bar);
            row.cut_left(1);
            chrome::key_bar(p, row, &bindings);
        }
    }
}
