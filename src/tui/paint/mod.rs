//! Drawing into a frame. Everything is painted in the theme's colours; `display` then adapts the
//! frame to what the terminal can show.

mod area;
mod canvas;

use std::time::Duration;

pub(crate) use area::Area;
pub(crate) use canvas::Canvas;
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Alignment, Rect};
use ratatui::style::{Modifier, Style};
use ratatui::widgets::{Block, BorderType, Widget};

use super::keys::Action;
use super::theme::{Rgb, Theme};
use crate::text::layout::{self, shorten, wrap};
use crate::text::{Line, Text, Tone};

pub(crate) fn width(text: &str) -> i32 {
    layout::width(text) as i32
}

/// A place that the mouse can use. A click does both actions.
#[derive(Debug, Clone)]
pub(crate) struct Hotspot {
    pub area: Area,
    pub hover: Option<Action>,
    pub click: Option<Action>,
}

#[derive(Debug, Default)]
pub(crate) struct Frame {
    pub cells: Buffer,
    /// The later ones lie on top.
    pub hotspots: Vec<Hotspot>,
    /// Texts that had to be shortened, for tests to complain about.
    pub shortened: Vec<String>,
}

impl Frame {
    pub(crate) fn actions_at(&self, x: i32, y: i32, is_click: bool) -> Vec<Action> {
        let Some(spot) = self.hotspots.iter().rfind(|spot| spot.area.contains(x, y)) else {
            return Vec::new();
        };
        spot.hover
            .iter()
            .chain(spot.click.iter().filter(|_| is_click))
            .cloned()
            .collect()
    }
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Ink {
    colour: Rgb,
    paper: Option<Rgb>,
    bold: bool,
}

impl From<Rgb> for Ink {
    fn from(colour: Rgb) -> Self {
        Self {
            colour,
            paper: None,
            bold: false,
        }
    }
}

impl Rgb {
    pub(crate) fn bold(self) -> Ink {
        Ink {
            bold: true,
            ..self.into()
        }
    }

    pub(crate) fn on(self, paper: Self) -> Ink {
        Ink {
            paper: Some(paper),
            ..self.bold()
        }
    }
}

pub(crate) struct Painter<'a> {
    pub frame: &'a mut Frame,
    pub theme: &'a Theme,
    pub text: &'a Text,
    pub now: Duration,
    /// Whether half blocks are missing, so that art must keep to whole cells.
    pub is_coarse: bool,
}

impl Painter<'_> {
    pub(crate) fn screen(&self) -> Area {
        Area::new(
            0,
            0,
            self.frame.cells.area.width.into(),
            self.frame.cells.area.height.into(),
        )
    }

    /// Whether the window has room for large letters.
    pub(crate) fn is_large(&self) -> bool {
        self.screen().w >= 130 && self.screen().h >= 40
    }

    fn cell(&mut self, x: i32, y: i32) -> Option<&mut Cell> {
        self.frame
            .cells
            .cell_mut((u16::try_from(x).ok()?, u16::try_from(y).ok()?))
    }

    pub(crate) fn fill(&mut self, area: Area, paper: Rgb) {
        for (x, y) in
            (area.y..area.bottom()).flat_map(|y| (area.x..area.right()).map(move |x| (x, y)))
        {
            if let Some(cell) = self.cell(x, y) {
                cell.reset();
                cell.set_bg(paper.into());
            }
        }
    }

    /// Writes from a cell onwards, and returns the column after the text.
    pub(crate) fn put(&mut self, x: i32, y: i32, text: &str, ink: impl Into<Ink>) -> i32 {
        let ink = ink.into();
        let mut style = Style::new().fg(ink.colour.into());
        style.bg = ink.paper.map(Into::into);
        style = if ink.bold {
            style.add_modifier(Modifier::BOLD)
        } else {
            style.remove_modifier(Modifier::BOLD)
        };
        if self.screen().contains(x, y) {
            self.frame.cells.set_string(x as u16, y as u16, text, style);
        }
        x + width(text)
    }

    /// A line of `symbol` down the left edge of `area`.
    pub(crate) fn upright(&mut self, area: Area, symbol: &str, colour: Rgb) {
        for y in area.y..area.bottom() {
            self.put(area.x, y, symbol, colour);
        }
    }

    fn aligned(&mut self, area: Area, alignment: Alignment, text: &str, ink: Ink) {
        let shown = shorten(text, if area.h > 0 { area.w as usize } else { 0 });
        if shown != text {
            self.frame.shortened.push(text.to_owned());
        }
        let spare = area.w - width(&shown);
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

    pub(crate) fn line(&mut self, mut area: Area, line: &Line) {
        for (text, tone) in line {
            self.left(
                area.cut_left(width(text)),
                text.trim_end(),
                self.tone(*tone),
            );
        }
    }

    /// A rounded box with a title. Returns the room inside.
    pub(crate) fn panel(&mut self, area: Area, title: &str, tone: Tone) -> Area {
        self.fill(area, self.theme.background);
        let [x, y, w, h] =
            [area.x, area.y, area.w, area.h].map(|length| u16::try_from(length).unwrap_or(0));
        let block = Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(Style::new().fg(self.theme.border.into()));
        block.render(
            Rect::new(x, y, w, h).intersection(self.frame.cells.area),
            &mut self.frame.cells,
        );
        if !title.is_empty() {
            self.left(
                area.inset(2, 0).row(0),
                &format!(" {title} "),
                Ink {
                    bold: true,
                    ..self.tone(tone)
                },
            );
        }
        area.inset(
            if area.w >= 50 && self.is_large() {
                3
            } else {
                2
            },
            1,
        )
    }

    /// A row of a list: highlighted, with a pointer, when it is the chosen one. Returns the ink for its
    /// text and the room for it.
    pub(crate) fn list_row(&mut self, mut row: Area, is_chosen: bool) -> (Ink, Area) {
        let ink = if is_chosen {
            self.theme.on_accent.bold()
        } else {
            self.theme.text.into()
        };
        if is_chosen {
            self.fill(
                Area {
                    x: row.x - 1,
                    w: row.w + 1,
                    ..row
                },
                self.theme.accent,
            );
            self.put(row.x, row.y, "▶", ink);
        }
        row.cut_left(2);
        row.cut_right(1);
        (ink, row)
    }

    /// Arrows on the edge of a list that has more above or below.
    pub(crate) fn more(&mut self, list: Area, above: bool, below: bool) {
        for (has_more, y, arrow) in [(above, list.y, "▲"), (below, list.bottom() - 1, "▼")] {
            if has_more {
                self.put(list.right(), y, arrow, self.theme.accent);
            }
        }
    }

    pub(crate) fn hotspot(&mut self, area: Area, hover: Option<Action>, click: Option<Action>) {
        self.frame.hotspots.push(Hotspot { area, hover, click });
    }

    /// Hovering here does `hover`, and a click confirms it.
    pub(crate) fn target(&mut self, area: Area, hover: Action) {
        self.hotspot(area, Some(hover), Some(Action::Confirm));
    }

    /// `message` with a mark that moves, to show that work is going on.
    pub(crate) fn busy(&self, message: &str) -> String {
        let phase = (self.now.as_millis() / 200 % 3) as usize;
        format!("{message} {}", ["●··", "·●·", "··●"][phase])
    }
}

/// The part of a list that is in sight: the page that holds `focus`.
/// It goes by pages so that pointing at a row never moves the rows.
pub(crate) fn window(focus: usize, len: usize, rows: i32) -> std::ops::Range<usize> {
    let rows = rows.max(1) as usize;
    let first = focus / rows * rows;
    first.min(len)..(first + rows).min(len)
}
