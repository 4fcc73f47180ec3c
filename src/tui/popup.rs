//! A box over the screen that takes the keys first: the help, a notice or a question.

use super::chrome;
use super::keys::{Action, Binding, KeyGroup};
use super::paint::{Area, Painter, Size};
use crate::text::layout::{pad_left, pad_right, width, wrap};
use crate::text::{Line, Text, Tone};

/// Columns of text in a pop-up: as many as the smallest window has room for.
const COLUMNS: usize = 68;
/// Cells on each side of the text, counting the border.
const PADDING: Size = Size::new(3, 2);
/// The title bar and the key bar, which a pop-up leaves in sight.
const BAR_ROWS: i32 = 2;
/// A blank row, and the row of a question's two answers.
const ANSWER_ROWS: i32 = 2;

pub(crate) struct Popup {
    title: String,
    lines: Vec<Line>,
    /// For a question: the label of the answer that agrees.
    agreement: Option<String>,
    scroll: usize,
}

pub(crate) enum Answer {
    Pending,
    Closed,
    Agreed,
}

impl Popup {
    pub(crate) fn notice(title: &str, paragraphs: &[String]) -> Self {
        let lines = paragraphs
            .iter()
            .flat_map(|paragraph| wrap(paragraph, COLUMNS))
            .map(|line| vec![(line, Tone::Plain)]);
        Self {
            title: title.to_owned(),
            lines: lines.collect(),
            agreement: None,
            scroll: 0,
        }
    }

    pub(crate) fn question(title: &str, question: &str, agreement: &str) -> Self {
        Self {
            agreement: Some(agreement.to_owned()),
            ..Self::notice(title, &[question.to_owned()])
        }
    }

    /// `keys` holds the cap and the label of each key. They are listed in two columns.
    pub(crate) fn help(text: &Text, about: &[String], keys: Vec<(String, String)>) -> Self {
        let mut popup = Self::notice(&text.help_title(), about);
        popup.lines.push(Line::new());
        let cap_width = keys.iter().map(|(cap, _)| width(cap)).max().unwrap_or(0);
        let label_width = COLUMNS / 2 - cap_width;
        let entry = |(cap, label): &(String, String)| {
            [
                (pad_left(cap, cap_width), Tone::Accent),
                (pad_right(&format!("  {label}"), label_width), Tone::Plain),
            ]
        };
        let (left_column, right_column) = keys.split_at(keys.len().div_ceil(2));
        for (row, left) in left_column.iter().enumerate() {
            let mut line = Line::from(entry(left));
            if let Some(right) = right_column.get(row) {
                line.extend(entry(right));
            }
            popup.lines.push(line);
        }
        popup
    }

    pub(crate) fn bindings(&self, text: &Text) -> Vec<Binding> {
        match &self.agreement {
            Some(agreement) => vec![
                KeyGroup::Enter.does(agreement),
                KeyGroup::Escape.does(&text.do_cancel()),
            ],
            None => {
                let close = |keys: KeyGroup| keys.does(&text.do_close());
                vec![
                    KeyGroup::UpDown.does(&text.do_scroll()),
                    close(KeyGroup::Enter).for_help(),
                    close(KeyGroup::Help).for_help(),
                    close(KeyGroup::Escape),
                ]
            }
        }
    }

    pub(crate) fn act(&mut self, action: &Action, window_height: i32) -> Answer {
        let hidden = self
            .lines
            .len()
            .saturating_sub(Self::most_lines(window_height));
        match action {
            Action::Confirm if self.agreement.is_some() => return Answer::Agreed,
            Action::Confirm | Action::Back | Action::Help => return Answer::Closed,
            Action::Up => self.scroll = self.scroll.min(hidden).saturating_sub(1),
            Action::Down => self.scroll = (self.scroll + 1).min(hidden),
            _ => {
                if let Some(scroll) = action.in_list(self.scroll, hidden + 1) {
                    self.scroll = scroll;
                }
            }
        }
        Answer::Pending
    }

    fn most_lines(window_height: i32) -> usize {
        (window_height - BAR_ROWS - 2 * PADDING.h).max(1) as usize
    }

    pub(crate) fn draw(&self, p: &mut Painter, area: Area) {
        let shown = self.lines.len().min(Self::most_lines(p.screen().h));
        let first = self.scroll.min(self.lines.len() - shown);
        let answer_rows = if self.agreement.is_some() {
            ANSWER_ROWS
        } else {
            0
        };
        let frame = area.centred(
            COLUMNS as i32 + 2 * PADDING.w,
            shown as i32 + answer_rows + 2 * PADDING.h,
        );
        p.panel(frame, &self.title, Tone::Accent);
        let mut inside = frame.inset(PADDING.w, PADDING.h);
        // The screen behind is out of the mouse's reach, and a click closes the pop-up.
        p.frame.hotspots.clear();
        p.hotspot(area, None, Some(Action::Back));
        if self.agreement.is_some() {
            chrome::key_bar(p, inside.cut_bottom(1), &self.bindings(p.text));
        }
        for (row, line) in (0..).zip(&self.lines[first..first + shown]) {
            p.line(inside.row(row), line);
        }
        p.scroll_arrows(inside, first > 0, first + shown < self.lines.len());
    }
}
