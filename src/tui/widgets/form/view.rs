//! A form on screen: its list on a panel, and its picture beside it.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Position, Rect};
use ratatui::text::Line;
use ratatui::widgets::{
    List, ListItem, ListState, Paragraph, ScrollbarState, StatefulWidget, Widget,
};
use tui_input::Input;

use super::{Field, FieldKind, Form, FormModel};
use crate::games::{Game, Options, Random, Seat, Stream, Turn};
use crate::session::MoveLog;
use crate::text::layout::shorten;
use crate::tui::art::{Canvas, Scenery};
use crate::tui::boards::{self, Scene};
use crate::tui::context::Context;
use crate::tui::keys::Action;
use crate::tui::look::Look;
use crate::tui::screen::View;
use crate::tui::targets::Targets;
use crate::tui::widgets::{POINTER, Panel, Plate, columns, scrollbar, span};

/// What a row takes beside its label and its value: the pointer, the arrows and a gap.
const AROUND_A_VALUE: u16 = 7;

impl<M: FormModel> StatefulWidget for View<'_, Form<M>> {
    type State = Targets;

    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut Targets) {
        let Self {
            screen: form,
            cx,
            look,
        } = self;
        FormView {
            form,
            first: 0,
            cx,
            look,
        }
        .render(area, buf, targets);
    }
}

pub(crate) struct FormView<'a, M> {
    pub form: &'a Form<M>,
    /// The fields before this one are left out, for a screen that draws the button its own way.
    pub first: usize,
    pub cx: &'a Context,
    pub look: Look<'a>,
}

impl<M: FormModel> StatefulWidget for FormView<'_, M> {
    type State = Targets;

    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut Targets) {
        let Self { form, cx, look, .. } = self;
        let fields = form.model.fields(cx).split_off(self.first);
        let widths = fields
            .iter()
            .map(|it| columns(&it.label).saturating_add(columns(&it.value)));
        let widest = widths.max().unwrap_or(0).saturating_add(AROUND_A_VALUE);
        let width = widest.clamp(look.size.pick(40, 46, 54), 56);
        let [side, picture] = area.layout(
            &Layout::horizontal([Length(width + 2 * Panel::MARGIN.horizontal), Fill(1)])
                .horizontal_margin(look.size.pick(1, 2, 8))
                .vertical_margin(look.size.pick(0, 1, 2))
                .spacing(look.size.pick(1, 2, 6)),
        );
        let focus = form.focused(cx).id;
        if let Some(place) = form.model.place(focus) {
            Scenery::new(place, look).render(area, buf);
        }
        form.model.render_picture(picture, buf, focus, cx, look);
        self.render_list(side, buf, &fields, width, targets);
    }
}

impl<M: FormModel> FormView<'_, M> {
    /// The rows are spaced out where the plate of the selected one spills over its neighbours.
    fn gap(&self) -> u16 {
        Plate::rows(self.look) / 2
    }

    fn render_list(
        &self,
        area: Rect,
        buf: &mut Buffer,
        fields: &[Field<M::Id>],
        width: u16,
        targets: &mut Targets,
    ) {
        let Self {
            form, first, look, ..
        } = *self;
        let items = Vec::from_iter(fields.iter().map(|field| self.item(field, width)));
        let heights = Vec::from_iter(items.iter().map(|item| item.height() as u16));
        let rows = heights.iter().sum::<u16>() + self.gap();
        let panel = area.centered_vertically(Length(rows + 2));
        let mut list = panel.inner(Panel::MARGIN);
        let overflows = rows > list.height;
        list.height = list.height.saturating_sub(self.gap());
        let selected = form.focus.saturating_sub(first);
        let mut state = ListState::default()
            .with_offset(if overflows { form.offset.get() } else { 0 })
            .with_selected(Some(selected));

        Panel(look).render(panel, buf);
        targets.add(panel, None, None);
        StatefulWidget::render(List::new(items), list, buf, &mut state);
        form.offset.set(state.offset());
        if overflows {
            let mut position = ScrollbarState::new(fields.len()).position(selected);
            scrollbar(look).render(panel.inner(Margin::new(0, 1)), buf, &mut position);
        }
        let mut bottom = list.y;
        for (index, field) in fields.iter().enumerate().skip(state.offset()) {
            bottom += heights[index];
            if bottom > list.bottom() {
                break;
            }
            let row = Rect {
                y: bottom - 1,
                height: 1,
                ..list
            };
            if index == selected {
                self.render_selected(row, buf, field, targets);
            }
            let hover = Some(Action::Focus(first + index));
            if field.kind == FieldKind::Button {
                targets.add(row, hover, Some(Action::Confirm));
            } else {
                let x = row
                    .right()
                    .saturating_sub(columns(&value(field, width)) + 5);
                targets.add(row, hover.clone(), Some(Action::Right));
                targets.add(Rect { x, width: 3, ..row }, hover, Some(Action::Left));
            }
        }
    }

    /// A heading is part of the item that follows it, and so never parted from it.
    fn item(&self, field: &Field<M::Id>, width: u16) -> ListItem<'static> {
        let gap = vec![Line::default(); self.gap().into()];
        let mut lines = Vec::new();
        if let Some(section) = &field.section {
            let heading = span(section, self.look.theme.accent.style().bold());
            lines.extend([Line::default(), heading.into()]);
        }
        lines.extend(gap);
        lines.push(self.line(field, width, false));
        ListItem::new(lines)
    }

    fn line(&self, field: &Field<M::Id>, width: u16, is_selected: bool) -> Line<'static> {
        let (theme, value) = (self.look.theme, value(field, width));
        let lit = theme.on_accent.style().bold();
        let (pointer, value, label_style, value_style) = if is_selected {
            (POINTER, format!("◀ {value} ▶"), lit, lit)
        } else {
            (
                "  ",
                format!("{value}  "),
                theme.text.style(),
                theme.info.style(),
            )
        };
        let room = width.saturating_sub(columns(&value));
        let label = shorten(&format!("{pointer}{}", field.label), room.into());
        if field.kind == FieldKind::Button {
            return Line::from(span(&label, label_style.bold())).centered();
        }
        let gap = " ".repeat(room.saturating_sub(columns(&label)).into());
        Line::from_iter([
            span(&(label + &gap), label_style),
            span(&value, value_style),
        ])
    }

    fn render_selected(
        &self,
        row: Rect,
        buf: &mut Buffer,
        field: &Field<M::Id>,
        targets: &mut Targets,
    ) {
        let (colour, look) = (self.look.theme.accent, self.look);
        Plate { colour, look }.render(row.outer(Margin::new(1, self.gap())), buf);
        self.line(field, row.width, true).render(row, buf);
        targets.cursor = Some(row.as_position());
        if let Some(draft) = &self.form.draft {
            let label = Length(columns(POINTER) + columns(&field.label) + 1);
            let [_, entry] = row.layout(&Layout::horizontal([label, Fill(1)]));
            DraftView { draft, look }.render(entry, buf, targets);
        }
    }
}

/// As much of it as a row of this width has room for.
fn value<Id>(field: &Field<Id>, width: u16) -> String {
    let label = columns(&field.label).min(width / 2);
    shorten(
        &field.value,
        width.saturating_sub(label + AROUND_A_VALUE).into(),
    )
}

/// The text being typed, scrolled so that its cursor shows.
struct DraftView<'a> {
    draft: &'a Input,
    look: Look<'a>,
}

impl StatefulWidget for DraftView<'_> {
    type State = Targets;

    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut Targets) {
        let (draft, theme) = (self.draft, self.look.theme);
        let before: String = draft.value().chars().take(draft.cursor()).collect();
        let line = Line::from_iter([
            span(&before, theme.text.style()),
            span("┃", theme.accent.style().bold()),
            span(&draft.value()[before.len()..], theme.text.style()),
        ]);
        let hidden = (columns(&before) + 2).saturating_sub(area.width);
        Canvas::new(area, buf, theme).fill(theme.background);
        Paragraph::new(line).scroll((0, hidden)).render(area, buf);
        let x = (area.x + columns(&before)).saturating_sub(hidden);
        targets.cursor = Some(Position::new(x, area.y));
    }
}

/// The board that these options give or, with no room for it, the game's emblem.
pub(crate) struct Preview<'a> {
    pub options: &'a Options,
    pub look: Look<'a>,
}

impl Widget for Preview<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { options, look } = self;
        let mut random = Random::new(1, Stream::Decoration, 0);
        let mut log = MoveLog::new(options.start(Seat::First, &mut random));
        if log.position().turn() == Turn::Chance
            && let Some(deal) = log.position().roll(&mut random)
        {
            log.play(deal).ok();
        }
        let (game, board) = (boards::of(options.game()), &*boards::latest(&log));
        // A search has nothing to show before its first guess.
        if options.game().is_duel() && board.least_columns() <= area.width {
            let scene = &Scene::picture();
            board
                .widget(scene, look)
                .render(area, buf, &mut Targets::default());
        } else {
            game.emblem.widget(look).finest().render(area, buf);
        }
    }
}
