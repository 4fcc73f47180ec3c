//! A box over the screen that takes the keys first: the help, a notice or a question.

use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Constraint, Layout, Margin, Rect};
use ratatui::text::Line;
use ratatui::widgets::{
    Paragraph, Scrollbar, ScrollbarOrientation, ScrollbarState, StatefulWidget, Widget,
};

use super::art::letters::Headline;
use super::keys::{Action, Binding, KeyGroup};
use super::look::Look;
use super::targets::Targets;
use super::widgets::button::{Buttons, Plate};
use super::widgets::label::{Label, span};
use super::widgets::panel::{Panel, Veil};
use crate::session::visible;
use crate::text::layout::{pad_left, pad_right, width, wrap};
use crate::text::{Text, Tone};

/// Columns of text in a pop-up: as many as the smallest window has room for.
const COLUMNS: usize = 68;
/// The border, and the title with a blank row under it.
const FRAME_ROWS: u16 = 4;
/// The title line and the key line, which a pop-up leaves in sight.
const BAR_ROWS: u16 = 2;

pub(crate) struct Popup {
    title: String,
    lines: Vec<Vec<(String, Tone)>>,
    /// For a question: the label of the answer that agrees.
    agreement: Option<String>,
    /// The first line in view or, in a question, the selected answer.
    place: usize,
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
            place: 0,
        }
    }

    pub(crate) fn question(title: &str, question: &str, agreement: &str) -> Self {
        Self {
            agreement: Some(agreement.to_owned()),
            ..Self::notice(title, &[question.to_owned()])
        }
    }

    pub(crate) fn before_leaving(text: &Text) -> Self {
        Self::question(
            &text.leave_title(),
            &text.leave_question(),
            &text.do_leave(),
        )
    }

    /// The keys are listed in two columns, together where they do the same.
    pub(crate) fn help(text: &Text, about: &[String], bindings: &[Binding]) -> Self {
        let mut keys: Vec<(String, &str)> = Vec::new();
        for binding in bindings {
            let cap = binding.keys.cap(text);
            match keys.iter_mut().find(|(_, label)| *label == binding.label) {
                Some((caps, _)) if caps.contains(&cap) => {}
                Some((caps, _)) => *caps += &format!(" {cap}"),
                None => keys.push((cap, &binding.label)),
            }
        }
        let (left, right) = keys.split_at(keys.len().div_ceil(2));
        let mut rows = vec![Vec::new(); left.len()];
        for column in [left, right] {
            let caps = column.iter().map(|(cap, _)| width(cap)).max().unwrap_or(0);
            for ((cap, label), row) in column.iter().zip(&mut rows) {
                let label = pad_right(&format!("  {label}"), (COLUMNS / 2).saturating_sub(caps));
                row.extend([(pad_left(cap, caps), Tone::Accent), (label, Tone::Muted)]);
            }
        }
        let mut popup = Self::notice(&text.help_title(), about);
        popup.lines.push(Vec::new());
        popup.lines.extend(rows);
        popup
    }

    pub(crate) fn bindings(&self, text: &Text) -> Vec<Binding> {
        if self.agreement.is_some() {
            return vec![
                KeyGroup::LeftRight.does(&text.do_choose()),
                KeyGroup::Enter.does(&text.do_confirm()),
                KeyGroup::Escape.does(&text.do_cancel()),
            ];
        }
        let close = |keys: KeyGroup| keys.does(&text.do_close());
        vec![
            // The scrollbar has the arrows, when there is anything to scroll.
            KeyGroup::UpDown.does(&text.do_scroll()).for_help(),
            close(KeyGroup::Enter).for_help(),
            close(KeyGroup::Help).for_help(),
            close(KeyGroup::Escape),
        ]
    }

    pub(crate) fn act(&mut self, action: &Action, window_rows: u16) -> Answer {
        let last = (self.agreement.as_ref()).map_or(self.hidden_lines(window_rows), |_| 1);
        let place = self.place.min(last);
        self.place = match action.as_vertical() {
            Action::Confirm if self.agreement.is_some() && place == 0 => return Answer::Agreed,
            Action::Confirm | Action::Back | Action::Help => return Answer::Closed,
            Action::Up => place.saturating_sub(1),
            Action::Down => (place + 1).min(last),
            other => other.in_list(place, last + 1).unwrap_or(place),
        };
        Answer::Pending
    }

    fn hidden_lines(&self, window_rows: u16) -> usize {
        let most = window_rows.saturating_sub(BAR_ROWS + FRAME_ROWS).max(1);
        self.lines.len().saturating_sub(most.into())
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
        let hidden = popup.hidden_lines(buf.area.height);
        let answer_rows = (popup.agreement.as_ref()).map_or(0, |_| Plate::rows(look) + 1);
        let rows = (popup.lines.len() - hidden) as u16 + FRAME_ROWS + answer_rows;
        // With rows to spare, the title is in large letters and the last line has some air.
        let titles = [&*popup.title];
        let headline = Headline::new(&titles, look);
        let large = Rect::new(0, 0, COLUMNS as u16, look.size.pick(0, 6, 10));
        let is_roomy = rows + large.height <= area.height && headline.is_large_in(large);
        let extra = if is_roomy { large.height } else { 0 };
        let panel = area.centered(
            Constraint::Length(large.width + 2 * Panel::MARGIN.horizontal),
            Constraint::Length(rows + extra),
        );
        let [title, _, body, answers, _] = panel.inner(Panel::MARGIN).layout(&Layout::vertical([
            Constraint::Length(extra.max(1)),
            Constraint::Length(1),
            Constraint::Fill(1),
            Constraint::Length(answer_rows.saturating_sub(1)),
            Constraint::Length(is_roomy.into()),
        ]));

        Veil(look).render(area, buf);
        Panel(look).render(panel, buf);
        targets.cover(area);
        targets.cursor = Some(body.as_position());
        if is_roomy {
            headline.render(title, buf);
        } else {
            Label::new(&popup.title, look.theme.tone(Tone::Accent)).render(title, buf);
        }
        let first = popup.place.min(hidden);
        let lines = popup.lines[first..].iter().map(|line| {
            let spans = line.iter();
            Line::from_iter(spans.map(|(words, tone)| span(words, look.theme.tone(*tone))))
        });
        let alignment = (popup.agreement.as_ref()).map_or(Alignment::Left, |_| Alignment::Center);
        Paragraph::new(Vec::from_iter(lines))
            .alignment(alignment)
            .render(body, buf);
        if hidden > 0 {
            let mut position = ScrollbarState::new(hidden + 1).position(first);
            Scrollbar::new(ScrollbarOrientation::VerticalRight)
                .track_symbol(None)
                .style(look.theme.accent.style())
                .render(body.outer(Margin::new(2, 0)), buf, &mut position);
        }
        if let Some(agreement) = &popup.agreement {
            let labels = [agreement, &*look.text.do_cancel()].map(capitalised);
            Buttons::new(&labels, popup.place, look).render(answers, buf, targets);
        }
    }
}

fn capitalised(label: &str) -> String {
    let mut letters = label.chars();
    let initial = letters.next().into_iter().flat_map(char::to_uppercase);
    initial.chain(letters).collect()
}
