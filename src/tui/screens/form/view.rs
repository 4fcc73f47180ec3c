//! Draws a form.

use ratatui::layout::Alignment;
use tui_input::Input;
use unicode_segmentation::UnicodeSegmentation;

use super::{Field, Form, Kind, Model};
use crate::text::Tone;
use crate::text::layout::{shorten, wrap};
use crate::tui::context::Context;
use crate::tui::keys::Action;
use crate::tui::paint::{Area, Painter, width, window};
use crate::tui::screens::stage;

enum Row<'a, Id> {
    Gap,
    Section(&'a str),
    Field(usize, &'a Field<Id>),
}

pub(super) fn draw<M: Model>(form: &Form<M>, p: &mut Painter, area: Area, cx: &Context) {
    let mut area = stage::within_margins(area);
    stage::banner(p, &mut area, &[&form.model.title(cx)], "");
    area.cut_bottom(i32::from(p.screen().h >= 28));
    let mut list = p.panel(
        area.cut_left((area.w * 9 / 20).clamp(46, 70)),
        "",
        Tone::Plain,
    );
    if let Some(error) = &form.error {
        let rows = wrap(error, list.w as usize).len() as i32;
        p.paragraph(
            &mut list.cut_bottom(rows),
            Alignment::Left,
            error,
            p.theme.bad.bold(),
        );
    }
    draw_fields(form, p, list, &form.model.fields(cx));
    area.cut_left(i32::from(area.w > 36));
    let focus = form.focused(cx).id;
    let mut aside = p.panel(area, "", Tone::Plain);
    aside = aside.inset(0, i32::from(aside.h > 22));
    for (index, paragraph) in form.model.about(focus, cx).iter().enumerate() {
        p.paragraph(
            &mut aside,
            Alignment::Left,
            paragraph,
            if index == 0 {
                p.theme.text.bold()
            } else {
                p.theme.muted.into()
            },
        );
        aside.cut_top(i32::from(index == 0 || area.h > 24));
    }
    if aside.h >= 7 {
        form.model.picture(p, aside, focus, cx);
    }
}

fn draw_fields<M: Model>(form: &Form<M>, p: &mut Painter, mut list: Area, fields: &[Field<M::Id>]) {
    let is_airy = list.h > 2 * fields.len() as i32 + 2;
    let mut rows = Vec::new();
    for (index, field) in fields.iter().enumerate() {
        let follows_button = index == 1 && fields[0].kind == Kind::Button;
        rows.extend(
            (is_airy || follows_button || (index > 0 && field.section.is_some()))
                .then_some(Row::Gap),
        );
        rows.extend(field.section.as_deref().map(Row::Section));
        rows.push(Row::Field(index, field));
    }
    let focus = rows
        .iter()
        .position(|row| matches!(row, Row::Field(index, _) if *index == form.focus))
        .unwrap_or(0);
    let shown = window(focus, rows.len(), list.h);
    p.more(list, shown.start > 0, shown.end < rows.len());
    for row in &rows[shown] {
        let line = list.cut_top(1);
        match *row {
            Row::Gap => {}
            Row::Section(title) => p.left(line, title, p.theme.info.bold()),
            Row::Field(index, field) => {
                let is_focused = index == form.focus;
                draw_field(
                    p,
                    line,
                    (index, field),
                    is_focused,
                    form.draft.as_ref().filter(|_| is_focused),
                );
            }
        }
    }
}

fn draw_field<Id>(
    p: &mut Painter,
    line: Area,
    (index, field): (usize, &Field<Id>),
    is_focused: bool,
    draft: Option<&Input>,
) {
    if field.kind == Kind::Button {
        p.fill(line, p.theme.bar);
        let (ink, room) = p.list_row(line, is_focused);
        p.centre(
            room,
            &field.label,
            if is_focused {
                ink
            } else {
                p.theme.accent.bold()
            },
        );
        return p.target(line, Action::Focus(index));
    }
    let (ink, mut room) = p.list_row(line, is_focused);
    p.left(room.cut_left(width(&field.label) + 1), &field.label, ink);
    p.hotspot(line, Some(Action::Focus(index)), Some(Action::Right));
    if let Some(draft) = draft {
        return draw_draft(p, room, draft);
    }
    let value = shorten(&field.value, (room.w - 4).max(1) as usize);
    let shown = if is_focused {
        format!("◀ {value} ▶")
    } else {
        format!("{value}  ")
    };
    p.right(
        room,
        &shown,
        if is_focused { ink } else { p.theme.info.into() },
    );
    p.hotspot(
        Area::new(room.right() - width(&shown) - 1, room.y, 3, 1),
        Some(Action::Focus(index)),
        Some(Action::Left),
    );
}

/// The text being typed, scrolled so that its cursor shows.
fn draw_draft(p: &mut Painter, room: Area, draft: &Input) {
    let theme = p.theme;
    let split = draft
        .value()
        .char_indices()
        .nth(draft.cursor())
        .map_or(draft.value().len(), |(at, _)| at);
    let (mut before, after) = draft.value().split_at(split);
    while width(before) > room.w - 2
        && let Some(first) = before.graphemes(true).next()
    {
        before = &before[first.len()..];
    }
    p.fill(room, theme.background);
    let caret = p.put(room.x, room.y, before, theme.text);
    let rest = p.put(caret, room.y, "┃", theme.accent.bold());
    p.put(
        rest,
        room.y,
        &shorten(after, (room.right() - rest).max(0) as usize),
        theme.text,
    );
}
