//! A form's fields in a few low columns, for a screen that draws the rest itself. Down goes down
//! a column, then to the top of the next.

use super::Form;
use super::field::Field;
use super::model::FormModel;
use super::view::{ARROWS_WIDTH, draw_draft};
use crate::session::Name;
use crate::text::layout::shorten;
use crate::tui::keys::Action;
use crate::tui::paint::{Area, Painter, width};

const MOST_COLUMNS: usize = 3;
const COLUMN_GAP: i32 = 1;
const WIDE_COLUMN_GAP: i32 = 4;
/// On each side of a field, and between its label and its value.
const PADDING: i32 = 1;
/// Values get this much room where it can be had, so that changing one moves nothing.
const USUAL_VALUE_WIDTH: i32 = Name::MAX_LENGTH as i32;

pub(crate) struct Strip {
    pub rows: i32,
    /// The width of each.
    columns: Vec<i32>,
    /// Whether every value shows in full.
    pub is_whole: bool,
}

impl Strip {
    /// The lowest that fits in this room, or else the narrowest that is low enough.
    pub(crate) fn plan<Id>(fields: &[Field<Id>], room: i32, most_rows: i32) -> Self {
        let fewest_columns = fields.len().div_ceil(most_rows.max(1) as usize);
        let fitting = [USUAL_VALUE_WIDTH, 0].into_iter().find_map(|value_width| {
            (fewest_columns..=MOST_COLUMNS)
                .rev()
                .filter(|&count| value_width > 0 || count == fewest_columns)
                .map(|count| Self::in_columns(fields, count, value_width))
                .find(|strip| strip.width(COLUMN_GAP) <= room)
        });
        fitting.unwrap_or_else(|| Self {
            is_whole: false,
            ..Self::in_columns(fields, fewest_columns, 0)
        })
    }

    fn in_columns<Id>(fields: &[Field<Id>], count: usize, value_width: i32) -> Self {
        let rows = fields.len().div_ceil(count.max(1)).max(1);
        let field_width = |field: &Field<Id>| {
            width(&field.label) + width(&field.value).max(value_width) + ARROWS_WIDTH + 3 * PADDING
        };
        let widest = |column: &[Field<Id>]| column.iter().map(field_width).max().unwrap_or(0);
        Self {
            rows: rows as i32,
            columns: fields.chunks(rows).map(widest).collect(),
            is_whole: true,
        }
    }

    fn width(&self, gap: i32) -> i32 {
        self.columns.iter().map(|column| column + gap).sum::<i32>() - gap
    }

    /// With as wide gaps as the room allows.
    pub(crate) fn width_in(&self, room: i32) -> i32 {
        self.width(self.gap_in(room)).min(room)
    }

    fn gap_in(&self, room: i32) -> i32 {
        if self.width(WIDE_COLUMN_GAP) <= room {
            WIDE_COLUMN_GAP
        } else {
            COLUMN_GAP
        }
    }
}

impl<M: FormModel> Form<M> {
    /// `fields` are those after the button.
    pub(crate) fn draw_strip(
        &self,
        p: &mut Painter,
        mut area: Area,
        strip: &Strip,
        fields: &[Field<M::Id>],
    ) {
        let gap = strip.gap_in(area.w);
        let mut index = 0;
        for (&column_width, fields) in strip.columns.iter().zip(fields.chunks(strip.rows as usize))
        {
            let mut column = area.cut_left(column_width);
            area.cut_left(gap);
            let widest_label = fields.iter().map(|field| width(&field.label)).max();
            for field in fields {
                index += 1;
                self.draw_in_strip(
                    p,
                    column.cut_top(1),
                    index,
                    field,
                    widest_label.unwrap_or(0),
                );
            }
        }
    }

    fn draw_in_strip(
        &self,
        p: &mut Painter,
        line: Area,
        index: usize,
        field: &Field<M::Id>,
        widest_label: i32,
    ) {
        let (theme, is_focused) = (p.theme, index == self.focus);
        let (label_ink, value_ink, [before, after]) = if is_focused {
            p.fill(line, theme.accent);
            (theme.on_accent.bold(), theme.on_accent.bold(), ['◀', '▶'])
        } else {
            (theme.muted.into(), theme.info.into(), ['‹', '›'])
        };
        let mut room = line.inset(PADDING, 0);
        // The values line up, except one that needs the room.
        let beside_value = room.w - PADDING - ARROWS_WIDTH - width(&field.value);
        let label_width = widest_label.min(beside_value).max(width(&field.label));
        let label = room.cut_left(label_width + PADDING);
        p.left(label, &field.label, label_ink);
        p.hotspot(line, Some(Action::Focus(index)), Some(Action::Right));
        if is_focused && let Some(draft) = &self.draft {
            return draw_draft(p, room, draft);
        }
        let value = shorten(&field.value, (room.w - ARROWS_WIDTH).max(1) as usize);
        p.left(room, &format!("{before} {value} {after}"), value_ink);
        let around_left_arrow = Area::new(room.x - 1, room.y, 3, 1);
        p.hotspot(
            around_left_arrow,
            Some(Action::Focus(index)),
            Some(Action::Left),
        );
    }
}
