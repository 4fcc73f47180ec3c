//! Lays the menu out: the logo above, the list on the left and the selected item on the right.

use ratatui::layout::Alignment;

use super::item::Item;
use super::{Menu, list, picture};
use crate::text::Tone;
use crate::tui::context::Context;
use crate::tui::paint::{Area, Painter};
use crate::tui::widgets::spacing::wrapped_rows;

const LARGEST_LOGO: i32 = 3;
/// Enough for the games' names in large letters.
const LARGE_LIST_COLUMNS: i32 = 84;
/// Kept even for a short pitch, so that the picture holds still from one item to the next.
const FEWEST_PITCH_ROWS: i32 = 2;

struct Layout {
    logo: Area,
    tagline: Area,
    list: Area,
    preview: Area,
}

impl Layout {
    fn of(page: Area, lacks_half_blocks: bool) -> Self {
        let side_margin = ((page.w - 72) / 7).clamp(1, 6);
        let top_margin = if page.h >= 28 { 1 } else { 0 };
        let mut rest = page.inset(side_margin, top_margin);

        let logo_rows = match rest.h {
            50.. => 11,
            30.. => 7,
            _ if lacks_half_blocks => 7,
            _ => 5,
        };
        let logo = rest.cut_top(logo_rows);

        let tagline_rows = match rest.h {
            19.. => 3,
            17.. => 2,
            _ => 1,
        };
        let tagline = rest.cut_top(tagline_rows).row((tagline_rows - 1) / 2);

        let fits_large_list = rest.w >= 170 && rest.h >= 36 && !lacks_half_blocks;
        let list_columns = if fits_large_list {
            LARGE_LIST_COLUMNS
        } else {
            30 + rest.w / 40
        };
        let list = rest.cut_left(list_columns);

        let gap = if rest.w > 52 { 2 } else { 1 };
        rest.cut_left(gap);
        Self {
            logo,
            tagline,
            list,
            preview: rest,
        }
    }
}

impl Menu {
    pub(super) fn draw_page(&self, p: &mut Painter, area: Area, cx: &Context) {
        let layout = Layout::of(area, p.lacks_half_blocks);
        p.headline(layout.logo, &["JEUX"], LARGEST_LOGO, p.headline_colours());
        p.centre(layout.tagline, &p.text.tagline(), p.theme.muted);
        list::draw(p, layout.list, &Item::listed(cx), self.item(cx));
        self.draw_preview(p, layout.preview, cx);
    }

    /// The selected item's picture, over its description.
    fn draw_preview(&self, p: &mut Painter, panel: Area, cx: &Context) {
        const PADDED_HEIGHT: i32 = 16;
        const SPACED_PICTURE_HEIGHT: i32 = 11;
        let item = self.item(cx);
        let words = self.description(cx);
        let mut inside = p.panel(panel, &item.label(p.text), Tone::Accent);
        if inside.h >= PADDED_HEIGHT {
            inside = inside.inset(0, 1);
        }
        let pitch_rows = wrapped_rows(&words.pitch, inside.w).max(FEWEST_PITCH_ROWS);
        let mut detail = inside.cut_bottom(wrapped_rows(&words.detail, inside.w));
        let mut pitch = inside.cut_bottom(pitch_rows);
        if inside.h >= SPACED_PICTURE_HEIGHT {
            inside.cut_bottom(1);
        }

        p.paragraph(&mut detail, Alignment::Center, &words.detail, p.theme.muted);
        p.paragraph(&mut pitch, Alignment::Center, &words.pitch, p.theme.text);
        let saved_game = self.saved_game(cx).map(|game| &game.session);
        picture::draw(p, inside, item, saved_game, cx.player());
    }
}
