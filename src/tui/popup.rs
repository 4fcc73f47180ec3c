//! A box over the screen that takes the keys first: the help, a notice or a question.

use std::ops::ControlFlow;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Alignment, Layout, Margin, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, ScrollbarState, StatefulWidget, Widget};

use super::art::Headline;
use super::keys::{Action, Binding, KeyGroup};
use super::look::Look;
use super::targets::Targets;
use super::widgets::{Buttons, Label, Panel, Plate, Veil, scrollbar, span};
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
    alignment: Alignment,
    /// Each with what it asks of the screen. One that asks nothing only closes the pop-up.
    buttons: Vec<(String, Option<Action>)>,
    /// The selected button or, without any, the first line in view.
    place: usize,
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
            alignment: Alignment::Left,
            buttons: Vec::new(),
            place: 0,
        }
    }

    /// The first is selected.
    pub(crate) fn with_buttons(self, buttons: &[(&str, Option<Action>)]) -> Self {
        let owned = |(label, action): &(&str, _)| (capitalised(label), Option::clone(action));
        let buttons = buttons.iter().map(owned).collect();
        Self { buttons, ..self }
    }

    pub(crate) fn centred(title: &str, sentence: &str) -> Self {
        Self {
            alignment: Alignment::Center,
            ..Self::notice(title, &[sentence.to_owned()])
        }
    }

    /// Its first button gives [`Action::Agreed`].
    pub(crate) fn question(title: &str, question: &str, agreement: &str, text: &Text) -> Self {
        let buttons = [(agreement, Some(Action::Agreed)), (&text.do_cancel(), None)];
        Self::centred(title, question).with_buttons(&buttons)
    }

    pub(crate) fn before_leaving(leave: Action, text: &Text) -> Self {
        let buttons = [(&*text.do_leave(), Some(leave)), (&text.do_cancel(), None)];
        Self::centred(&text.leave_title(), &text.leave_question()).with_buttons(&buttons)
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
        if !self.buttons.is_empty() {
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

    /// It breaks when it closes, with what that asks of the screen.
    pub(crate) fn act(&mut self, action: &Action, window_rows: u16) -> ControlFlow<Option<Action>> {
        let last = self.buttons.len().checked_sub(1);
        let last = last.unwrap_or(self.hidden_lines(window_rows));
        let place = self.place.min(last);
        match action.as_vertical() {
            Action::Confirm => {
                ControlFlow::Break(self.buttons.get(place).and_then(|it| it.1.clone()))
            }
            Action::Back | Action::Help => ControlFlow::Break(None),
            other => {
                self.place = other.along_list(place, last + 1).unwrap_or(place);
                ControlFlow::Continue(())
            }
        }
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
        let answer_rows = popup.buttons.first().map_or(0, |_| Plate::rows(look) + 1);
        let rows = (popup.lines.len() - hidden) as u16 + FRAME_ROWS + answer_rows;
        // With rows to spare, the title is in large letters and the last line has some air.
        let titles = [&*popup.title];
        let headline = Headline::new(&titles, look);
        let large = Rect::new(0, 0, COLUMNS as u16, look.size.pick(0, 6, 10));
        let is_roomy = rows + large.height <= area.height && headline.is_large_in(large);
        let extra = if is_roomy { large.height } else { 0 };
        let panel = area.centered(
            Length(large.width + 2 * Panel::MARGIN.horizontal),
            Length(rows + extra),
        );
        let [title, _, body, answers, _] = panel.inner(Panel::MARGIN).layout(&Layout::vertical([
            Length(extra.max(1)),
            Length(1),
            Fill(1),
            Length(answer_rows.saturating_sub(1)),
            Length(is_roomy.into()),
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

        Paragraph::new(Vec::from_iter(lines))
            .alignment(popup.alignment)
            .render(body, buf);
        if hidden > 0 {
            let position = &mut ScrollbarState::new(hidden + 1).position(first);
            scrollbar(look).render(body.outer(Margin::new(2, 0)), buf, position);
        }
        let labels = Vec::from_iter(popup.buttons.iter().map(|(label, _)| label.clone()));
        Buttons::new(&labels, popup.place, look).render(answers, buf, targets);
    }
}

fn capitalised(label: &str) -> String {
    let mut letters = label.chars();
    let initial = letters.next().into_iter().flat_map(char::to_uppercase);
    initial.chain(letters).collect()
}
