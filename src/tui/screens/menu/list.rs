//! Draws the menu's list, as widely spaced as its panel allows.

use super::item::Item;
use crate::games::GameKind;
use crate::text::Tone;
use crate::tui::keys::Action;
use crate::tui::paint::{Area, Painter};

/// The width that it takes to write the games in large letters.
const LARGE_LIST_COLUMNS: i32 = 76;
/// With room for an accent.
const LARGE_ITEM_ROWS: i32 = 6;

#[derive(Clone, Copy, Default)]
struct Layout {
    has_large_games: bool,
    is_double_spaced: bool,
    has_group_gaps: bool,
    has_spaced_games: bool,
}

impl Layout {
    /// The most spacious one that fits.
    fn fitting(items: &[Item], room: Area, lacks_half_blocks: bool) -> Self {
        let can_be_large = room.w >= LARGE_LIST_COLUMNS && !lacks_half_blocks;
        let grouped = Self {
            has_group_gaps: true,
            ..Self::default()
        };
        let large = Self {
            has_large_games: true,
            ..grouped
        };
        let double_spaced = Self {
            is_double_spaced: true,
            ..grouped
        };
        let spaced_games = Self {
            has_spaced_games: true,
            ..grouped
        };
        let candidates = [
            can_be_large.then_some(large),
            Some(double_spaced),
            Some(spaced_games),
            Some(grouped),
        ];
        let fits = |layout: &Self| layout.total_height(items) <= room.h;
        candidates
            .into_iter()
            .flatten()
            .find(fits)
            .unwrap_or_default()
    }

    fn height(&self, item: Item) -> i32 {
        match item {
            Item::Game(_) if self.has_large_games => LARGE_ITEM_ROWS,
            _ => 1,
        }
    }

    fn gap_above(&self, item: Item) -> i32 {
        let mut rows = 0;
        if self.is_double_spaced || (self.has_spaced_games && matches!(item, Item::Game(_))) {
            rows += 1;
        }
        if self.has_group_gaps && item.starts_a_group() {
            rows += 1;
        }
        rows
    }

    fn total_height(&self, items: &[Item]) -> i32 {
        let rows = |&item| self.gap_above(item) + self.height(item);
        items.iter().map(rows).sum()
    }
}

pub(super) fn draw(p: &mut Painter, panel: Area, items: &[Item], selected: Item) {
    let inside = p.panel(panel, "", Tone::Plain);
    let layout = Layout::fitting(items, inside, p.lacks_half_blocks);
    let mut list = inside.centred(inside.w, layout.total_height(items));
    for (index, &item) in items.iter().enumerate() {
        list.cut_top(layout.gap_above(item));
        let row = list.cut_top(layout.height(item));
        let is_selected = item == selected;
        p.target(row, Action::Focus(index));
        if let Item::Game(game) = item
            && layout.has_large_games
        {
            draw_large_game(p, row, game, is_selected);
            continue;
        }
        let (ink, room) = p.list_row(row, is_selected);
        if layout.has_large_games {
            p.centre(room, &item.label(p.text), ink);
        } else {
            p.left(room, &item.label(p.text), ink);
        }
    }
}

fn draw_large_game(p: &mut Painter, row: Area, game: GameKind, is_selected: bool) {
    let colours = if is_selected {
        p.headline_colours()
    } else {
        (p.theme.muted, p.theme.muted)
    };
    p.large_text(
        row,
        &p.text.introduction(game.usual_mode()).short_name,
        1,
        colours,
    );
    if is_selected {
        p.put(row.x, row.y + LARGE_ITEM_ROWS / 2, "▶", p.theme.accent);
    }
}
