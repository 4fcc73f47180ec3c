//! Draws a form: the fields on the left, the help and a picture on the right.

use ratatui::layout::Alignment;
use tui_input::Input;
use unicode_segmentation::UnicodeSegmentation;

use super::Form;
use super::field::{Field, FieldKind};
use super::model::FormModel;
use crate::text::Tone;
use crate::text::layout::shorten;
use crate::tui::context::Context;
use crate::tui::keys::Action;
use crate::tui::paint::{Area, Painter, visible_page, width};
use crate::tui::widgets::{banner, spacing};

/// A help panel of this height has blank rows at its ends and between its paragraphs.
const SPACED_HELP_HEIGHT: i32 = 25;
const NARROW_HELP_WIDTH: i32 = 36;
const FEWEST_PICTURE_ROWS: i32 = 7;
/// The columns that `◀ ` and ` ▶` take around a value.
const ARROWS_WIDTH: i32 = 4;

enum Row<'a, Id> {
    Gap,
    Section(&'a str),
    Field(usize, &'a Field<Id>),
}

impl<M: FormModel> Form<M> {
    pub(super) fn draw_page(&self, p: &mut Painter, area: Area, cx: &Context) {
        let mut area = spacing::within_margins(area);
        banner::draw(p, &mut area, &[&self.model.title(cx)], "");
        if spacing::is_tall(p) {
            area.cut_bottom(1);
        }
        let fields_panel = area.cut_left((area.w * 9 / 20).clamp(46, 70));
        if area.w > NARROW_HELP_WIDTH {
            area.cut_left(1);
        }
        self.draw_fields(p, fields_panel, &self.model.fields(cx));
        self.draw_help(p, area, cx);
    }

    fn draw_fields(&self, p: &mut Painter, panel: Area, fields: &[Field<M::Id>]) {
        let mut list = p.panel(panel, "", Tone::Plain);
        if let Some(error) = &self.error {
            let mut place = list.cut_bottom(spacing::wrapped_rows(error, list.w));
            p.paragraph(&mut place, Alignment::Left, error, p.theme.bad.bold());
        }
        let rows = rows_of(fields, list.h);
        let focused_row = rows
            .iter()
            .position(|row| matches!(row, Row::Field(index, _) if *index == self.focus))
            .unwrap_or(0);
        let shown = visible_page(focused_row, rows.len(), list.h);
        p.scroll_arrows(list, shown.start > 0, shown.end < rows.len());
        for row in &rows[shown] {
            let line = list.cut_top(1);
            match *row {
                Row::Gap => {}
                Row::Section(title) => p.left(line, title, p.theme.info.bold()),
                Row::Field(index, field) if field.kind == FieldKind::Button => {
                    self.draw_button(p, line, index, &field.label)
                }
                Row::Field(index, field) => self.draw_field(p, line, index, field),
            }
        }
    }

    fn draw_button(&self, p: &mut Painter, line: Area, index: usize, label: &str) {
        let is_focused = index == self.focus;
        p.fill(line, p.theme.bar);
        let (row_ink, room) = p.list_row(line, is_focused);
        let ink = if is_focused {
            row_ink
        } else {
            p.theme.accent.bold()
        };
        p.centre(room, label, ink);
        p.target(line, Action::Focus(index));
    }

    fn draw_field(&self, p: &mut Painter, line: Area, index: usize, field: &Field<M::Id>) {
        let is_focused = index == self.focus;
        let (row_ink, mut room) = p.list_row(line, is_focused);
        let label = room.cut_left(width(&field.label) + 1);
        p.left(label, &field.label, row_ink);
        p.hotspot(line, Some(Action::Focus(index)), Some(Action::Right));
        if is_focused && let Some(draft) = &self.draft {
            return draw_draft(p, room, draft);
        }
        let value = shorten(&field.value, (room.w - ARROWS_WIDTH).max(1) as usize);
        let (shown, ink) = if is_focused {
            (format!("◀ {value} ▶"), row_ink)
        } else {
            (format!("{value}  "), p.theme.info.into())
        };
        p.right(room, &shown, ink);
        let around_left_arrow = Area::new(room.right() - width(&shown) - 1, room.y, 3, 1);
        p.hotspot(
            around_left_arrow,
            Some(Action::Focus(index)),
            Some(Action::Left),
        );
    }

    fn draw_help(&self, p: &mut Painter, panel: Area, cx: &Context) {
        let focus = self.focused(cx).id;
        let is_spaced = panel.h >= SPACED_HELP_HEIGHT;
        let mut inside = p.panel(panel, "", Tone::Plain);
        if is_spaced {
            inside = inside.inset(0, 1);
        }
        for (index, paragraph) in self.model.help(focus, cx).iter().enumerate() {
            let is_first = index == 0;
            let ink = if is_first {
                p.theme.text.bold()
            } else {
                p.theme.muted.into()
            };
            p.paragraph(&mut inside, Alignment::Left, paragraph, ink);
            if is_first || is_spaced {
                inside.cut_top(1);
            }
        }
        if inside.h >= FEWEST_PICTURE_ROWS {
            self.model.draw_picture(p, inside, focus, cx);
        }
    }
}

/// The fields with their headings and the gaps between them, for a list of this height.
fn rows_of<Id>(fields: &[Field<Id>], height: i32) -> Vec<Row<'_, Id>> {
    let is_double_spaced = height > 2 * fields.len() as i32 + 2;
    let mut rows = Vec::new();
    for (index, field) in fields.iter().enumerate() {
        let follows_button = index == 1 && fields[0].kind == FieldKind::Button;
        let changes_section = index > 0 && field.section.is_some();
        if is_double_spaced || follows_button || changes_section {
            rows.push(Row::Gap);
        }
        if let Some(title) = &field.section {
            rows.push(Row::Section(title));
        }
        rows.push(Row::Field(index, field));
    }
    rows
}

/// The text being typed, scrolled so that its cursor shows.
fn draw_draft(p: &mut Painter, room: Area, draft: &Input) {
    let typed = draft.value();
    let cursor_byte = typed
        .char_indices()
        .nth(draft.cursor())
        .map_or(typed.len(), |(at, _)| at);
    let (mut before, after) = typed.split_at(cursor_byte);
    while width(before) > room.w - 2
        && let Some(first) = before.graphemes(true).next()
    {
        before = &before[first.len()..];
    }
    p.fill(room, p.theme.background);
    let cursor_x = p.put(room.x, room.y, before, p.theme.text);
    let after_x = p.put(cursor_x, room.y, "┃", p.theme.accent.bold());
    let after = shorten(after, (room.right() - after_x).max(0) as usize);
    p.put(after_x, room.y, &after, p.theme.text);
}
