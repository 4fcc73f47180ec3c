//! Lets drawing that still uses [`Painter`] live among widgets, in both directions.

use std::ops::RangeInclusive;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Offset, Rect};
use ratatui::widgets::{StatefulWidget, Widget};

use super::{Area, Painter, Point};
use crate::text::Character;
use crate::tui::art::confetti::Confetti;
use crate::tui::art::faces::{Face, Mood};
use crate::tui::art::letters::Headline;
use crate::tui::boards::{Board, BoardView, Scene};
use crate::tui::context::Context;
use crate::tui::look::Look;
use crate::tui::screen::View;
use crate::tui::targets::Targets;
use crate::tui::theme::Rgb;

/// A screen that is not yet a widget of its own.
pub(crate) trait PaintedScreen {
    fn draw(&self, p: &mut Painter, area: Area, cx: &Context);
}

impl<S: PaintedScreen> StatefulWidget for View<'_, S> {
    type State = Targets;

    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut Targets) {
        let p = &mut Painter::new(buf, self.look, targets);
        self.screen.draw(p, area.into(), self.cx);
    }
}

/// A board that is not yet a widget of its own.
pub(crate) trait PaintedBoard {
    fn draw(&self, p: &mut Painter, area: Area, scene: &Scene);
}

impl<B: PaintedBoard> StatefulWidget for BoardView<'_, B> {
    type State = Targets;

    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut Targets) {
        let p = &mut Painter::new(buf, self.look, targets);
        self.board.draw(p, area.into(), self.scene);
    }
}

impl dyn Board {
    pub(crate) fn draw(&self, p: &mut Painter, area: Area, scene: &Scene) {
        let (area, look) = (p.rect(area), p.look);
        BoardView {
            board: self,
            scene,
            look,
        }
        .render(area, p.buf, p.targets);
    }
}

impl From<Rect> for Area {
    fn from(rect: Rect) -> Self {
        Self::new(
            rect.x.into(),
            rect.y.into(),
            rect.width.into(),
            rect.height.into(),
        )
    }
}

impl From<Point> for Offset {
    fn from(Point { x, y }: Point) -> Self {
        Self { x, y }
    }
}

impl<'a> Painter<'a> {
    pub(crate) fn new(buf: &'a mut Buffer, look: Look<'a>, targets: &'a mut Targets) -> Self {
        Self {
            buf,
            targets,
            look,
            theme: look.theme,
            text: look.text,
            now: look.now,
            lacks_half_blocks: !look.has_pixels,
        }
    }

    /// The part of an area that is on the screen.
    pub(crate) fn rect(&self, area: Area) -> Rect {
        let screen = self.screen();
        let [left, right] = [area.x, area.right()].map(|x| x.clamp(0, screen.w) as u16);
        let [top, bottom] = [area.y, area.bottom()].map(|y| y.clamp(0, screen.h) as u16);
        Rect::new(
            left,
            top,
            right.saturating_sub(left),
            bottom.saturating_sub(top),
        )
    }

    pub(crate) fn widget(&mut self, widget: impl Widget, area: Area) {
        widget.render(self.rect(area), self.buf);
    }

    /// Behind what is drawn already.
    pub(crate) fn confetti(&mut self, area: Area, progress: f32) {
        let (before, look) = (self.buf.clone(), self.look);
        self.widget(Confetti { progress, look }, area);
        let cells = &before.content;
        let is_written = |index| {
            cells
                .get(index)
                .is_some_and(|cell: &Cell| cell.symbol() != " ")
        };
        for (index, cell) in cells.iter().enumerate() {
            if cell.bg != look.theme.background.into()
                || (index.saturating_sub(1)..=index + 1).any(is_written)
            {
                self.buf.content[index] = cell.clone();
            }
        }
    }

    pub(crate) fn face(&mut self, area: Area, character: Character, mood: Mood) {
        self.widget(
            Face::Character(character, mood.into()).widget(self.look),
            area,
        );
    }

    pub(crate) fn face_place(&self, area: Area, character: Character) -> Area {
        let face = Face::Character(character, Mood::Calm.into());
        face.widget(self.look).place(self.rect(area)).into()
    }

    /// Returns whether it could.
    pub(crate) fn large_text(
        &mut self,
        area: Area,
        text: &str,
        most: i32,
        colours: (Rgb, Rgb),
    ) -> bool {
        self.large_text_within(area, text, 1..=most, colours)
    }

    pub(crate) fn large_text_within(
        &mut self,
        area: Area,
        text: &str,
        scales: RangeInclusive<i32>,
        (top, bottom): (Rgb, Rgb),
    ) -> bool {
        let texts = [text];
        let headline = Headline::new(&texts, self.look)
            .scales(scales)
            .colours(top, bottom);
        let fits = headline.is_large_in(self.rect(area));
        if fits {
            self.widget(headline, area);
        }
        fits
    }

    pub(crate) fn headline(&mut self, area: Area, texts: &[&str], most: i32, colours: (Rgb, Rgb)) {
        if !texts
            .iter()
            .any(|text| self.large_text(area, text, most, colours))
        {
            self.centre(
                area.row(area.h / 2),
                texts.first().unwrap_or(&""),
                colours.0.bold(),
            );
        }
    }

    pub(crate) fn headline_colours(&self) -> (Rgb, Rgb) {
        (self.theme.accent, self.theme.glow)
    }
}
