//! The rows of a form's list, and the pages that a long one is cut into.

use std::ops::Range;

use super::field::{Field, FieldKind};

pub(super) enum Row<'a, Id> {
    Gap,
    Section(&'a str),
    Field(usize, &'a Field<Id>),
}

/// The fields with their headings and the gaps between them, for a list of this height.
pub(super) fn rows_of<Id>(fields: &[Field<Id>], height: i32) -> Vec<Row<'_, Id>> {
    let spaced = |is_double_spaced: bool| {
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
        rows.extend(is_double_spaced.then_some(Row::Gap));
        rows
    };
    Some(spaced(true))
        .filter(|rows| rows.len() as i32 <= height)
        .unwrap_or_else(|| spaced(false))
}

/// The page that holds the row `focus`. Pages break between sections unless that would leave one
/// half empty, so a heading is never parted from its fields.
pub(super) fn page_of<Id>(rows: &[Row<Id>], focus: usize, height: i32) -> Range<usize> {
    let height = height.max(1) as usize;
    let mut start = 0;
    loop {
        let full = start + height;
        if full >= rows.len() {
            return start..rows.len();
        }
        let opens_section = |&row: &usize| matches!(rows[row..], [Row::Gap, Row::Section(_), ..]);
        let gap = (start + height.div_ceil(2)..=full).rfind(opens_section);
        let end = gap.unwrap_or(full);
        if focus < end {
            return start..end;
        }
        start = gap.map_or(end, |gap| gap + 1);
    }
}
