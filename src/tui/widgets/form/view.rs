//! Draws a form: the fields on the left, a picture on the right, and the help where it fits.

use ratatui::layout::Alignment;
use tui_input::Input;
use unicode_segmentation::UnicodeSegmentation;

use super::Form;
use super::field::{Field, FieldKind};
use super::model::FormModel;
use super::rows::{Row, page_of, rows_of};
use crate::text::Tone;
use crate::text::layout::shorten;
use crate::tui::context::Context;
use crate::tui::keys::Action;
use crate::tui::paint::{Area, Painter, width};
use crate::tui::widgets::banner;
use crate::tui::widgets::spacing::{self, BORDER_ROWS};

/// A form of up to this height, with its help, is set halfway down a tall window.
const SHORT_FORM_ROWS: i32 = 32;
/// With this much room under the fields, the help goes there and leaves its column to the picture.
const HELP_ROWS: i32 = 10;
const NARROW_HELP_WIDTH: i32 = 36;
const FEWEST_PICTURE_ROWS: i32 = 7;
/// The columns that `◀ ` and ` ▶` take around a value.
pub(super) const ARROWS_WIDTH: i32 = 4;

impl<M: FormModel> Form<M> {
    pub(super) fn draw_page(&self, p: &mut Painter, area: Area, cx: &Context) {
        let mut area = spacing::within_margins(area);
        let titles = [self.model.title(cx), self.model.short_title(cx)];
        banner::draw(p, &mut area, &titles.each_ref().map(String::as_str), "");
        if spacing::is_tall(p) {
            area.cut_bottom(1);
        }
        let mut column = area.cut_left((area.w * 9 / 20).clamp(46, 70));
        if area.w > NARROW_HELP_WIDTH {
            area.cut_left(1);
        }
        let fields = self.model.fields(cx);
        let error_rows = self.error.as_ref().map_or(0, |error| {
            spacing::wrapped_rows(error, column.w - p.panel_frame(column.w))
        });
        let rows = rows_of(&fields, column.h - BORDER_ROWS - error_rows);
        let list_rows = rows.len() as i32 + BORDER_ROWS + error_rows;
        if list_rows <= SHORT_FORM_ROWS {
            // The margin does not depend on the fields, which must hold still under the mouse.
            column.cut_top((column.h - SHORT_FORM_ROWS).max(0) / 2);
        }
        self.draw_fields(p, column.cut_top(list_rows), &rows);

        let focus = self.focused(cx).id;
        let help = self.model.help(focus, cx);
        let is_help_below = column.h >= HELP_ROWS.max(help_rows(p, column.w, &help));
        draw_help(
            p,
            if is_help_below {
                &mut column
            } else {
                &mut area
            },
            &help,
        );
        let picture = area.inset(1, spacing::is_tall(p).into());
        if picture.h >= FEWEST_PICTURE_ROWS {
            self.model.draw_picture(p, picture, focus, cx);
        }
    }

    fn draw_fields(&self, p: &mut Painter, panel: Area, rows: &[Row<M::Id>]) {
        let mut list = p.panel(panel, "", Tone::Plain);
        if let Some(error) = &self.error {
            let mut place = list.cut_bottom(spacing::wrapped_rows(error, list.w));
            p.paragraph(&mut place, Alignment::Left, error, p.theme.bad.bold());
        }
        let focused_row = rows
            .iter()
            .position(|row| matches!(row, Row::Field(index, _) if *index == self.focus))
            .unwrap_or(0);
        let shown = page_of(rows, focused_row, list.h);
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
}

/// The height of the help's panel: its paragraphs, and a blank row after the first.
fn help_rows(p: &Painter, columns: i32, help: &[String]) -> i32 {
    let inside = columns - p.panel_frame(columns);
    let rows_of = |paragraph: &String| spacing::wrapped_rows(paragraph, inside);
    help.iter().map(rows_of).sum::<i32>() + i32::from(help.len() > 1) + BORDER_ROWS
}

/// Takes its rows off the top.
fn draw_help(p: &mut Painter, area: &mut Area, help: &[String]) {
    let panel = area.cut_top(help_rows(p, area.w, help));
    let mut inside = p.panel(panel, "", Tone::Plain);
    let Some((first, others)) = help.split_first() else {
        return;
    };
    p.paragraph(&mut inside, Alignment::Left, first, p.theme.text.bold());
    inside.cut_top(1);
    for paragraph in others {
        p.paragraph(&mut inside, Alignment::Left, paragraph, p.theme.muted);
    }
}

/// The text being typed, scrolled so that its cursor shows.
pub(super) fn draw_draft(p: &mut Painter, room: Area, draft: &Input) {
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
