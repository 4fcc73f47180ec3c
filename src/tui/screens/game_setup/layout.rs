//! Where the parts of the set-up go.

use crate::tui::paint::{Area, Painter};
use crate::tui::widgets::spacing::{self, BORDER_ROWS};

pub(super) const CARDS_IN_SIGHT: usize = 3;
/// A name, a line and a mark.
pub(super) const CAPTION_ROWS: i32 = 3;

/// One size of the page.
#[derive(Clone, Copy)]
struct Scale {
    headline: i32,
    face: i32,
    /// A small card has its name and its mark on its border.
    is_small: bool,
    /// The fewest rows for the rules.
    rules: i32,
}

impl Scale {
    const fn new(headline: i32, face: i32, is_small: bool, rules: i32) -> Self {
        Self {
            headline,
            face,
            is_small,
            rules,
        }
    }

    fn card_rows(self) -> i32 {
        let caption = if self.is_small { 1 } else { CAPTION_ROWS };
        self.face + caption + BORDER_ROWS
    }

    fn rows(self) -> i32 {
        self.headline + self.card_rows() + self.rules
    }

    fn widest_card(self) -> i32 {
        (3 * self.face).max(WIDEST_SMALL_CARD)
    }
}

/// The largest first.
const SCALES: [Scale; 6] = [
    Scale::new(9, 25, false, 11),
    Scale::new(6, 17, false, 10),
    Scale::new(5, 13, false, 9),
    Scale::new(5, 12, true, 8),
    Scale::new(5, 8, true, 6),
    Scale::new(4, 8, true, 6),
];
/// Room for a name and a level on the border.
const NARROWEST_CARD: i32 = 25;
const WIDEST_SMALL_CARD: i32 = 30;
const WIDEST_GAP: i32 = 2;
const MOST_RULE_ROWS: i32 = 15;
/// On each side, for the arrow that says there are more cards.
const ARROW_COLUMNS: i32 = 1;
/// A card is wider than its face by at least this much.
const CARD_MARGINS: i32 = 4;

pub(super) struct Layout {
    pub headline: Area,
    /// The row of cards, with an arrow's room on each side.
    pub cards: Area,
    pub has_small_cards: bool,
    pub rules: Area,
    card_width: i32,
    card_gap: i32,
}

impl Layout {
    pub(super) fn new(p: &Painter, area: Area) -> Self {
        let area = spacing::within_margins(area);
        let count = CARDS_IN_SIGHT as i32;
        let card_gap = (area.w - 2 * ARROW_COLUMNS - count * NARROWEST_CARD) / (count - 1);
        let card_gap = card_gap.clamp(0, WIDEST_GAP);
        let around_cards = 2 * ARROW_COLUMNS + (count - 1) * card_gap;
        let room_for_a_card = (area.w - around_cards) / count;
        let fits = |scale: &Scale| {
            scale.rows() <= area.h && 2 * scale.face + CARD_MARGINS <= room_for_a_card
        };
        let [.., smallest] = SCALES;
        let scale = SCALES.into_iter().find(fits).unwrap_or(smallest);
        let card_width = room_for_a_card.min(scale.widest_card());

        let most_rows = scale.rows() - scale.rules + MOST_RULE_ROWS;
        let mut page = area.centred(area.w, most_rows);
        let headline = page.cut_top(scale.headline).inset(ARROW_COLUMNS, 0);
        let cards = page.cut_top(scale.card_rows());
        if spacing::is_tall(p) {
            page = page.inset(0, 1);
        }
        Self {
            headline,
            cards: cards.centred(count * card_width + around_cards, cards.h),
            has_small_cards: scale.is_small,
            rules: page.inset(ARROW_COLUMNS, 0),
            card_width,
            card_gap,
        }
    }

    /// The place of one of `count` cards, which stand in the middle of their row.
    pub(super) fn card(&self, index: usize, count: usize) -> Area {
        let pitch = self.card_width + self.card_gap;
        let row_width = count as i32 * pitch - self.card_gap;
        let mut row = self.cards.centred(row_width, self.cards.h);
        row.cut_left(index as i32 * pitch);
        row.cut_left(self.card_width)
    }
}
