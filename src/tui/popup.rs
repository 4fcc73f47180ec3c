//! A box over the screen that takes the keys first: the help, a notice or a question.

use super::keys::{Action, Binding, Chord};
use super::paint::{Area, Painter};
use crate::text::layout::{pad_left, pad_right, width, wrap};
use crate::text::{Line, Text, Tone};

/// Columns of text in a pop-up: as many as the smallest window has room for.
const COLUMNS: usize = 68;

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

    pub(crate) fn help(text: &Text, about: &[String], keys: Vec<(String, String)>) -> Self {
        let mut popup = Self::notice(&text.help_title(), about);
        popup.lines.push(Line::new());
        let caps = keys.iter().map(|(cap, _)| width(cap)).max().unwrap_or(0);
        let entry = |(cap, label): &(String, String)| {
            [
                (pad_left(cap, caps), Tone::Accent),
                (
                    pad_right(&format!("  {label}"), COLUMNS / 2 - caps),
                    Tone::Plain,
                ),
            ]
        };
        let (first, second) = keys.split_at(keys.len().div_ceil(2));
        let rows = first.iter().enumerate().map(|(row, key)| {
            std::iter::once(key)
                .chain(second.get(row))
                .flat_map(entry)
                .collect()
        });
        popup.lines.extend(rows);
        popup
    }

    pub(crate) fn bindings(&self, text: &Text) -> Vec<Binding> {
        match &self.agreement {
            Some(agreement) => vec![
                Chord::Enter.does(agreement),
                Chord::Escape.does(&text.do_cancel()),
            ],
            None => {
                let close = |chord: Chord| chord.does(&text.do_close());
                vec![
                    Chord::UpDown.does(&text.do_scroll()),
                    close(Chord::Enter).for_help(),
                    close(Chord::Help).for_help(),
                    close(Chord::Escape),
                ]
            }
        }
    }

    pub(crate) fn act(&mut self, action: &Action, window_height: i32) -> Answer {
        let hidden = self.lines.len().saturating_sub(Self::room(window_height));
        match action {
            Action::Confirm if self.agreement.is_some() => return Answer::Agreed,
            Action::Confirm | Action::Back | Action::Help => return Answer::Closed,
            Action::Up => self.scroll = self.scroll.min(hidden).saturating_sub(1),
            Action::Down => self.scroll = (self.scroll + 1).min(hidden),
            _ => {
                self.scroll = action
                    .in_list(self.scroll, hidden + 1)
                    .unwrap_or(self.scroll)
            }
        }
        Answer::Pending
    }

    fn room(window_height: i32) -> usize {
        (window_height - 6).max(1) as usize
    }

    pub(crate) fn draw(&self, p: &mut Painter, area: Area) {
        let shown = self.lines.len().min(Self::room(p.screen().h));
        let first = self.scroll.min(self.lines.len() - shown);
        let buttons = if self.agreement.is_some() { 2 } else { 0 };
        let frame = area.centred(COLUMNS as i32 + 6, shown as i32 + 4 + buttons);
        p.panel(frame, &self.title, Tone::Accent);
        let mut inside = frame.inset(3, 2);
        p.frame.hotspots.clear();
        p.hotspot(area, None, Some(Action::Back));
        if self.agreement.is_some() {
            super::chrome::key_bar(p, inside.cut_bottom(1), &self.bindings(p.text));
        }
        for (row, line) in (0..).zip(&self.lines[first..first + shown]) {
            p.line(inside.row(row), line);
        }
        p.more(inside, first > 0, first + shown < self.lines.len());
    }
}
