//! Text in an area: aligned, shortened to fit, or wrapped.

use std::borrow::Cow;

use ratatui::layout::Alignment;

use super::area::Area;
use super::ink::Ink;
use super::painter::{Painter, width};
use crate::text::layout::{shorten, wrap};
use crate::text::{Line, Tone};

impl Painter<'_> {
    fn aligned(&mut self, area: Area, alignment: Alignment, text: &str, ink: Ink) {
        let room = if area.h > 0 { area.w as usize } else { 0 };
        let (mut shown, mut columns) = (Cow::from(text), width(text));
        if columns as usize > room {
            self.targets.shortened.push(text.to_owned());
            shown = shorten(text, room).into();
            columns = width(&shown);
        }
        let spare = area.w - columns;
        let indent = match alignment {
            Alignment::Left => 0,
            Alignment::Center => spare / 2,
            Alignment::Right => spare,
        };
        self.put(area.x + indent, area.y, &shown, ink);
    }

    pub(crate) fn left(&mut self, area: Area, text: &str, ink: impl Into<Ink>) {
        self.aligned(area, Alignment::Left, text, ink.into());
    }

    pub(crate) fn centre(&mut self, area: Area, text: &str, ink: impl Into<Ink>) {
        self.aligned(area, Alignment::Center, text, ink.into());
    }

    pub(crate) fn right(&mut self, area: Area, text: &str, ink: impl Into<Ink>) {
        self.aligned(area, Alignment::Right, text, ink.into());
    }

    /// Wrapped text, taken off the top of `area`.
    pub(crate) fn paragraph(
        &mut self,
        area: &mut Area,
        alignment: Alignment,
        text: &str,
        ink: impl Into<Ink>,
    ) {
        let ink = ink.into();
        for line in wrap(text, area.w as usize) {
            self.aligned(area.cut_top(1), alignment, &line, ink);
        }
    }

    pub(crate) fn tone(&self, tone: Tone) -> Ink {
        match tone {
            Tone::Plain => self.theme.text.into(),
            Tone::Muted => self.theme.muted.into(),
            Tone::Info => self.theme.info.into(),
            Tone::Accent => self.theme.accent.bold(),
            Tone::Good => self.theme.good.bold(),
            Tone::Bad => self.theme.bad.bold(),
        }
    }

    /// A line whose parts each have their own tone.
    pub(crate) fn line(&mut self, mut area: Area, line: &Line) {
        for (text, tone) in line {
            self.left(
                area.cut_left(width(text)),
                text.trim_end(),
                self.tone(*tone),
            );
        }
    }
}
