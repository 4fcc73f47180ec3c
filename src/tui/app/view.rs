//! The app as a widget: the screen in front, its sentence and keys, and whatever lies over it.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Position, Rect};
use ratatui::widgets::{StatefulWidget, Widget};

use super::App;
use crate::tui::chrome::{KeyLine, TitleLine, TooSmall, WarningPanel};
use crate::tui::keys::Action;
use crate::tui::look::{Look, WindowSize};
use crate::tui::screen::Screen;
use crate::tui::targets::Targets;
use crate::tui::widgets::{Label, Plate};

const MOST_SENTENCE_ROWS: u16 = 4;

/// It takes the whole of its buffer, since the last pass fits every cell to the terminal.
impl Widget for &App {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let display = self.cx.detected_display.overruled_by(&self.cx.settings);
        let look = Look {
            theme: &display.theme(),
            text: &self.cx.text,
            size: WindowSize::of(area.as_size()),
            now: self.cx.now,
            has_pixels: display.has_pixels(),
        };
        let mut targets = Targets::default();
        let mut blank = Cell::EMPTY;
        blank.set_bg(look.theme.background.into());
        buf.content.fill(blank);
        match self.screen() {
            Some(screen) if !self.is_too_small() => {
                self.render_page(screen, area, buf, look, &mut targets)
            }
            _ => TooSmall(look).render(area, buf),
        }
        display.adapt(buf, look.theme.background);
        self.targets.replace(targets);
    }
}

impl App {
    pub(crate) fn window(&self) -> Rect {
        Rect::new(0, 0, self.columns, self.rows)
    }

    /// What the mouse does at this place. A tick, or an earlier event of the same burst, may have
    /// changed the screen since the last frame, whose targets would then name things that are gone.
    pub(super) fn actions_at(&self, place: Position, is_click: bool) -> Vec<Action> {
        Widget::render(self, self.window(), &mut Buffer::empty(self.window()));
        self.targets.borrow().actions_at(place, is_click)
    }

    fn render_page(
        &self,
        screen: &dyn Screen,
        area: Rect,
        buf: &mut Buffer,
        look: Look,
        targets: &mut Targets,
    ) {
        let cx = &self.cx;
        let (heading, sentence) = (screen.heading(cx), screen.sentence(cx));
        let margin = Margin::new(1, 0);
        let sentence_rows = Label::rows(&sentence, area.inner(margin).width)
            .clamp(screen.least_sentence_rows(look.size), MOST_SENTENCE_ROWS);
        let [title, body, words, keys] = area.layout(&Layout::vertical([
            Length(heading.is_some().into()),
            Fill(1),
            Length(sentence_rows),
            Length(1),
        ]));

        if let Some(heading) = &heading {
            TitleLine { heading, look }.render(title, buf);
        }
        screen.render(body, buf, cx, look, targets);
        self.transition.apply(body, buf, look);
        let warnings = Vec::from_iter(cx.warnings.shown().iter().map(|(warning, _)| &**warning));
        if !warnings.is_empty() {
            WarningPanel { warnings, look }.render(body, buf);
        }
        if let Some(popup) = &cx.popup {
            popup.widget(look).render(body.union(words), buf, targets);
        } else {
            Label::new(&sentence, look.theme.text.style().bold()).render(words.inner(margin), buf);
        }
        if let Some(invitation) = self.invitation() {
            let (colour, ink) = (look.theme.accent, look.theme.on_accent);
            Plate { colour, look }.render(keys, buf);
            Label::new(&invitation, ink.style().bold()).render(keys, buf);
        } else {
            let bindings = &self.bindings();
            KeyLine { bindings, look }.render(keys, buf, targets);
        }
    }
}
