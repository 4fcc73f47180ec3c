//! A box over the screen that takes the keys first: the help, a notice or a question.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::widgets::{
    Paragraph, Scrollbar, ScrollbarOrientation, ScrollbarState, StatefulWidget, Widget,
};

use super::chrome::KeyLine;
use super::keys::{Action, Binding, KeyGroup};
use super::look::Look;
use super::targets::Targets;
use super::widgets::label::{Label, span};
use super::widgets::panel::{Panel, Veil};
use crate::session::visible;
use crate::text::layout::{pad_left, pad_right, width, wrap};
use crate::text::{Line, Text, Tone};

/// Columns of text in a pop-up: as many as the smallest window has room for.
const COLUMNS: usize = 68;
/// The border, and the title with a blank row under it.
const FRAME_ROWS: u16 = 4;
/// The title line and the key line, which a pop-up leaves in sight.
const BAR_ROWS: i32 = 2;
/// A blank row, and the row of a question's two answers.
const ANSWER_ROWS: u16 = 2;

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
            .flat_map(|paragraph| wrap(&visible(paragraph), COLUMNS))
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
        (window_height - BAR_ROWS - i32::from(FRAME_ROWS)).max(1) as usize
    }

    pub(crate) fn widget<'a>(&'a self, look: Look<'a>) -> PopupView<'a> {
        PopupView { popup: self, look }
    }
}

pub(crate) struct PopupView<'a> {
    popup: &'a Popup,
    look: Look<'a>,
}

impl StatefulWidget for PopupView<'_> {
    type State = Targets;

    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut Targets) {
        let Self { popup, look } = self;
        let shown = popup
            .lines
            .len()
            .min(Popup::most_lines(buf.area.height.into()));
        let hidden = popup.lines.len() - shown;
        let first = popup.scroll.min(hidden);
        let answer_rows = popup.agreement.as_ref().map_or(0, |_| ANSWER_ROWS);
        let panel = area.centered(
            Constraint::Length(COLUMNS as u16 + 2 * Panel::MARGIN.horizontal),
            Constraint::Length(shown as u16 + FRAME_ROWS + answer_rows),
        );
        let [title, body, answers] = panel.inner(Panel::MARGIN).layout(&Layout::vertical([
            Constraint::Length(2),
            Constraint::Fill(1),
            Constraint::Length(answer_rows),
        ]));

        Veil(look).render(area, buf);
        Panel(look).render(panel, buf);
        targets.cover(area);
        targets.cursor = Some(body.as_position());
        Label::new(&popup.title, look.theme.tone(Tone::Accent)).render(title, buf);
        let styled = |line: &Line| {
            let spans = line
                .iter()
                .map(|(words, tone)| span(words, look.theme.tone(*tone)));
            ratatui::text::Line::from_iter(spans)
        };
        Paragraph::new(Vec::from_iter(popup.lines[first..].iter().map(styled))).render(body, buf);
        if hidden > 0 {
            let mut position = ScrollbarState::new(hidden + 1).position(first);
            Scrollbar::new(ScrollbarOrientation::VerticalRight)
                .track_symbol(None)
                .style(look.theme.accent.style())
                .render(body.outer(Margin::new(2, 0)), buf, &mut position);
        }
        if let Some(row) = answers.rows().next_back() {
            let bindings = &popup.bindings(look.text);
            KeyLine { bindings, look }.render(row, buf, targets);
        }
    }
}
