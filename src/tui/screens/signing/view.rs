//! Draws the name in large letters, the keys under it, and the names given before.

use std::ops::Range;

use super::Signing;
use super::keyboard::{self, COLUMNS, Cap, Cursor, ROWS};
use crate::session::Name;
use crate::text::layout::shorten;
use crate::tui::paint::{Area, Painter, Size, width};

/// What depends on the size of the window.
#[derive(Clone, Copy)]
struct Scale {
    /// The least room that it needs.
    page: Size,
    /// From one key to the next.
    key: Size,
    name_rows: i32,
    largest_name: i32,
    gap: i32,
}

const SCALES: [Scale; 3] = [
    Scale {
        page: Size::new(170, 50),
        key: Size::new(14, 7),
        name_rows: 14,
        largest_name: 2,
        gap: 1,
    },
    Scale {
        page: Size::new(110, 30),
        key: Size::new(9, 3),
        name_rows: 12,
        largest_name: 2,
        gap: 1,
    },
    Scale {
        page: Size::new(0, 0),
        key: Size::new(6, 3),
        name_rows: 6,
        largest_name: 1,
        gap: 0,
    },
];
/// How many keys wide the last column is.
const LAST_COLUMN_KEYS: i32 = 2;
/// The prompt, the length and the known names.
const TEXT_ROWS: i32 = 3;
/// What a known name's button is wider than the name, with the gap after it.
const BUTTON_FRAME: i32 = 6;
const WIDEST_KNOWN_NAME: usize = 2 * Name::MAX_LENGTH;
const ARROW_COLUMNS: i32 = 2;

impl Signing {
    pub(super) fn draw_page(&self, p: &mut Painter, area: Area) {
        let [.., smallest] = SCALES;
        let fits = |scale: &Scale| area.w >= scale.page.w && area.h >= scale.page.h;
        let scale = SCALES.into_iter().find(fits).unwrap_or(smallest);
        let keys = Size::new(
            scale.key.w * (COLUMNS as i32 - 1 + LAST_COLUMN_KEYS),
            scale.key.h * ROWS as i32,
        );
        let rows = TEXT_ROWS + scale.name_rows + keys.h + scale.gap;
        let gap_under_keys = (area.h - rows).clamp(0, 1);
        let mut page = area.centred(area.w, rows + gap_under_keys);

        p.centre(
            page.cut_top(1),
            &p.text.signing_prompt(),
            p.theme.text.bold(),
        );
        self.draw_name(p, page.cut_top(scale.name_rows), scale.largest_name);
        self.draw_length(p, page.cut_top(1));
        page.cut_top(scale.gap);
        self.draw_keys(p, page.cut_top(keys.h).centred(keys.w, keys.h), scale.key);
        page.cut_top(gap_under_keys);
        self.draw_known(p, page.cut_top(1).centred(keys.w, 1));
    }

    fn draw_name(&self, p: &mut Painter, area: Area, largest: i32) {
        let picked = match self.cursor {
            Cursor::Known(index) => self.offered().get(index).copied(),
            Cursor::Key { .. } => None,
        };
        match picked.map_or(self.typed.trim_end(), Name::as_str) {
            "" => p.headline(
                area,
                &[&p.text.signing_placeholder()],
                largest,
                (p.theme.muted, p.theme.muted),
            ),
            name => p.headline(
                area,
                &[&shorten(name, area.w as usize)],
                largest,
                p.headline_colours(),
            ),
        }
    }

    /// The name as it will be spelt, with a blank for each letter that is left.
    fn draw_length(&self, p: &mut Painter, row: Area) {
        if let Some(refusal) = &self.refusal {
            return p.centre(row, refusal, p.theme.bad.bold());
        }
        let typed = shorten(&self.typed, WIDEST_KNOWN_NAME);
        let blanks = "_".repeat(Name::MAX_LENGTH - self.length());
        let rest = format!(
            "{blanks}   {}",
            p.text.signing_length(self.length(), Name::MAX_LENGTH)
        );
        let mut row = row.centred(width(&typed) + width(&rest), 1);
        p.left(row.cut_left(width(&typed)), &typed, p.theme.text.bold());
        p.left(row, &rest, p.theme.muted);
    }

    fn draw_keys(&self, p: &mut Painter, area: Area, pitch: Size) {
        let selected = match self.cursor {
            Cursor::Key { row, column } => Some(keyboard::cap(row, column)),
            Cursor::Known(_) => None,
        };
        for (row, column) in (0..ROWS).flat_map(|row| (0..COLUMNS).map(move |column| (row, column)))
        {
            let (cursor, cap) = (Cursor::Key { row, column }, keyboard::cap(row, column));
            let (across, down) = match cap {
                Cap::Letter(_) => (1, 1),
                Cap::Done if cursor == Cursor::DONE => (LAST_COLUMN_KEYS, 2),
                Cap::Done => continue,
                Cap::Space | Cap::Erase => (LAST_COLUMN_KEYS, 1),
            };
            let (x, y) = (
                area.x + column as i32 * pitch.w,
                area.y + row as i32 * pitch.h,
            );
            let place = Area::new(x, y, across * pitch.w - 1, down * pitch.h);
            draw_key(p, place, cap, selected == Some(cap));
            p.target(place, cursor.focus());
        }
    }

    fn draw_known(&self, p: &mut Painter, mut row: Area) {
        let shown = |name: &Name| shorten(name.as_str(), WIDEST_KNOWN_NAME);
        let names: Vec<String> = self.offered().into_iter().map(shown).collect();
        if names.is_empty() {
            return;
        }
        let label = p.text.signing_known();
        p.left(row.cut_left(width(&label) + 1), &label, p.theme.muted);
        let (before, after) = (row.cut_left(ARROW_COLUMNS), row.cut_right(ARROW_COLUMNS));
        let focus = match self.cursor {
            Cursor::Known(index) => index,
            Cursor::Key { .. } => 0,
        };
        let page = page_holding(focus, &names, row.w);
        let earlier = page.start.checked_sub(1);
        let later = Some(page.end).filter(|&next| next < names.len());
        for (place, arrow, index) in [(before, "←", earlier), (after, "→", later)] {
            if let Some(index) = index {
                p.left(place, arrow, p.theme.accent.bold());
                p.hotspot(place, None, Some(Cursor::Known(index).focus()));
            }
        }
        for index in page {
            let button = row
                .cut_left(width(&names[index]) + BUTTON_FRAME)
                .inset(1, 0);
            p.fill(button, p.theme.bar);
            let (ink, room) = p.list_row(button, self.cursor == Cursor::Known(index));
            p.left(room, &names[index], ink);
            p.target(button, Cursor::Known(index).focus());
        }
    }
}

/// The names that are in sight. They go by pages so that pointing at one never moves them.
fn page_holding(focus: usize, names: &[String], columns: i32) -> Range<usize> {
    let (mut start, mut used) = (0, 0);
    for (index, name) in names.iter().enumerate() {
        let needed = width(name) + BUTTON_FRAME;
        if used + needed > columns && index > start {
            if index > focus {
                return start..index;
            }
            (start, used) = (index, 0);
        }
        used += needed;
    }
    start..names.len()
}

fn draw_key(p: &mut Painter, place: Area, cap: Cap, is_selected: bool) {
    let theme = p.theme;
    let (face, ink) = match cap {
        _ if is_selected => (theme.accent, theme.on_accent),
        Cap::Done => (theme.bar, theme.good),
        Cap::Space | Cap::Erase => (theme.bar, theme.info),
        Cap::Letter(_) => (theme.bar, theme.text),
    };
    let edge = if is_selected {
        theme.glow
    } else {
        theme.border
    };
    // Half a row is left above, and the edge takes half a row below.
    let (top, height) = (2 * place.y + 1, 2 * place.h - 2);
    let has_edge = !p.lacks_half_blocks && !theme.is_monochrome();
    p.pixels(place, theme.background, |canvas| {
        canvas.rect(place.x, top, place.w, height, face);
        if has_edge {
            canvas.rect(place.x, top + height, place.w, 1, edge);
        }
    });
    let label = match cap {
        Cap::Letter(letter) => letter.to_string(),
        Cap::Space => p.text.signing_space().to_string(),
        Cap::Erase => p.text.signing_erase().to_string(),
        Cap::Done => p.text.signing_done().to_string(),
    };
    let middle = place.row((place.h - 1) / 2);
    if !matches!(cap, Cap::Letter(_)) || !p.large_text(place, &label, 1, (ink, ink)) {
        p.fill(middle, face);
        p.centre(middle, &label, ink.on(face));
    }
    if is_selected {
        p.put(middle.x, middle.y, "▶", ink.on(face));
    }
}
