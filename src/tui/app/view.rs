//! Draws a whole frame: the screen between its two bars, and whatever lies over it.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::widgets::Widget;

use super::App;
use crate::store::settings::Characters;
use crate::tui::chrome;
use crate::tui::keys::Action;
use crate::tui::paint::{Area, Frame, Painter};
use crate::tui::screen::Screen;

impl Widget for &App {
    fn render(self, _: Rect, buffer: &mut Buffer) {
        let mut frame = Frame::default();
        std::mem::swap(&mut frame.cells, buffer);
        self.draw(&mut frame);
        *buffer = frame.cells;
    }
}

impl App {
    /// What the mouse does at this place of the last frame.
    pub(super) fn actions_at(&self, place: Position, is_click: bool) -> Vec<Action> {
        if is_click {
            // Earlier events of the same burst may have moved things.
            self.draw(&mut Frame::default());
        }
        let (hotspots, x, y) = (self.hotspots.borrow(), place.x.into(), place.y.into());
        let Some(spot) = hotspots.iter().rfind(|spot| spot.area.contains(x, y)) else {
            return Vec::new();
        };
        let click = spot.click.iter().filter(|_| is_click);
        spot.hover.iter().chain(click).cloned().collect()
    }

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
        self.hotspots.borrow_mut().clone_from(&frame.hotspots);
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
