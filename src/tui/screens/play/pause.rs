//! The panel that Esc opens, so that the arrows and Enter reach all that the letters do.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Alignment, Layout, Margin, Rect};
use ratatui::widgets::{StatefulWidget, Widget};

use super::Play;
use crate::text::Text;
use crate::tui::art::Headline;
use crate::tui::context::Context;
use crate::tui::keys::{Action, Binding, KeyGroup};
use crate::tui::look::Look;
use crate::tui::popup::Popup;
use crate::tui::screen::Screen;
use crate::tui::targets::Targets;
use crate::tui::widgets::{Button, LAST_HINT, Label, Panel, Plate, Veil};

#[derive(Clone, Copy, PartialEq, Eq)]
enum PauseItem {
    Resume,
    Hint,
    NextHint,
    ShowLens,
    HideLens,
    Undo,
    Redo,
    Rules,
    Leave,
    GiveUp,
}

impl PauseItem {
    fn label(self, text: &Text) -> String {
        match self {
            Self::Resume => text.pause_resume(),
            Self::Hint => text.pause_hint(),
            Self::NextHint => text.pause_next_hint(),
            Self::ShowLens => text.pause_show_lens(),
            Self::HideLens => text.pause_hide_lens(),
            Self::Undo => text.pause_undo(),
            Self::Redo => text.pause_redo(),
            Self::Rules => text.pause_rules(),
            Self::Leave => text.pause_leave(),
            Self::GiveUp => text.late_give_up(),
        }
        .to_string()
    }

    /// The key that does the same during the game.
    fn shortcut(self) -> Option<KeyGroup> {
        match self {
            Self::Hint | Self::NextHint => Some(KeyGroup::Letter('i', Action::Hint)),
            Self::ShowLens | Self::HideLens => Some(KeyGroup::Letter('x', Action::Lens)),
            Self::Undo => Some(KeyGroup::Letter('u', Action::Undo)),
            Self::Redo => Some(KeyGroup::Letter('r', Action::Redo)),
            Self::Rules => Some(KeyGroup::Help),
            Self::Resume | Self::Leave | Self::GiveUp => None,
        }
    }
}

pub(super) struct Pause {
    choices: Vec<PauseItem>,
    selected: usize,
}

pub(super) fn bindings(text: &Text) -> [Binding; 3] {
    [
        KeyGroup::UpDown.does(&text.do_choose()),
        KeyGroup::Enter.does(&text.do_confirm()),
        KeyGroup::Escape.does(&text.do_resume()),
    ]
}

impl Play {
    pub(super) fn open_pause(&mut self) {
        let has_next_hint = (1..LAST_HINT).contains(&self.hints_asked);
        let choices = [
            (PauseItem::Resume, true),
            (PauseItem::Hint, self.offers_hints() && !has_next_hint),
            (PauseItem::NextHint, has_next_hint),
            (PauseItem::ShowLens, self.is_coached() && !self.shows_lens),
            (PauseItem::HideLens, self.shows_lens),
            (PauseItem::Undo, true),
            (PauseItem::Redo, self.game.session.clone().redo()),
            (PauseItem::Rules, true),
            // A game that is already lost is not kept for later.
            (PauseItem::Leave, !self.is_too_late()),
            (PauseItem::GiveUp, self.is_too_late()),
        ];
        let offered = choices.into_iter().filter(|&(_, is_offered)| is_offered);
        self.pause = Some(Pause {
            choices: offered.map(|(choice, _)| choice).collect(),
            selected: 0,
        });
    }

    /// The panel closes unless the action only moves its selection.
    pub(super) fn act_on_pause(&mut self, mut pause: Pause, action: &Action, cx: &mut Context) {
        if let Some(selected) = action.in_list(pause.selected, pause.choices.len()) {
            pause.selected = selected;
            self.pause = Some(pause);
            return;
        }
        match (action, pause.choices[pause.selected]) {
            (Action::Back, _) => {}
            // Practice is never saved.
            (Action::Confirm, PauseItem::Leave)
                if self.game.session.is_practice && self.has_begun() =>
            {
                cx.popup = Some(Popup::before_leaving(Action::Agreed, &cx.text));
            }
            (Action::Confirm, PauseItem::Leave) => self.leave(cx),
            (Action::Confirm, PauseItem::GiveUp) => self.give_up(cx),
            (Action::Confirm, PauseItem::Rules) => {
                cx.popup = Some(Popup::notice(&cx.text.pause_rules(), &self.help(cx)));
            }
            (Action::Confirm, choice) => {
                if let Some(action) = choice.shortcut().and_then(|keys| keys.click()) {
                    self.handle(&action, cx);
                }
            }
            (shortcut, _) => self.handle(shortcut, cx),
        }
    }
}

pub(super) struct PauseView<'a> {
    pub pause: &'a Pause,
    pub look: Look<'a>,
}

impl StatefulWidget for PauseView<'_> {
    type State = Targets;

    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut Targets) {
        let Self { pause, look } = self;
        let count = pause.choices.len() as u16;
        let title_rows = look.size.pick(5, 6, 10);
        let gap = look.size.pick(1, 0, 1);
        let list_rows = count * (Plate::rows(look) + gap);
        let panel = area.centered(
            Length(look.size.pick(44, 46, 76)),
            Length(title_rows + list_rows + 2 * Panel::MARGIN.vertical),
        );
        let parts = Layout::vertical([Fill(1), Length(list_rows)]);
        let [title, list] = panel.inner(Panel::MARGIN).layout(&parts);
        let rows = Layout::vertical(vec![Plate::rows(look); count.into()])
            .spacing(gap)
            .split(list);

        Veil(look).render(area, buf);
        Panel(look).render(panel, buf);
        targets.cover(area);
        Headline::new(&[&look.text.do_pause().to_uppercase()], look).render(title, buf);
        for (index, (choice, &row)) in pause.choices.iter().zip(&*rows).enumerate() {
            let (label, is_selected) = (&choice.label(look.text), index == pause.selected);
            Button::new(label, is_selected, look).render(row, buf);
            targets.item(row, Action::Focus(index), is_selected);
            if let Some(keys) = choice.shortcut() {
                let ink = if is_selected {
                    look.theme.on_accent
                } else {
                    look.theme.text
                };
                let line = row.inner(Margin::new(2, row.height / 2));
                Label::new(&keys.cap(look.text), ink.style())
                    .alignment(Alignment::Right)
                    .render(line, buf);
            }
        }
    }
}
