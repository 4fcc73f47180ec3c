//! The answers to a question, as buttons or as pictures.

use super::words::label;
use crate::games::Position;
use crate::quest::Choice;
use crate::session::MoveLog;
use crate::text::Tone;
use crate::tui::boards;
use crate::tui::keys::Action;
use crate::tui::paint::{Area, Painter, width};
use crate::tui::widgets::banner;

const BUTTON_ROWS: i32 = 3;
const LARGE_BUTTON_ROWS: i32 = 6;
/// What a large button is wider than each character of its label.
const LARGE_LETTER_WIDTH: i32 = 7;
const BUTTON_PADDING: i32 = 10;
const GAP: i32 = 3;
/// Beyond this many columns for each row, a picture would be lost in its card.
const CARD_COLUMNS_PER_ROW: i32 = 3;
/// For its border, its name and some air.
const CARD_TRIM_ROWS: i32 = 5;

/// Takes its rows off the bottom.
pub(super) fn draw_buttons(
    p: &mut Painter,
    area: &mut Area,
    choices: &[Choice],
    selected: Option<usize>,
) {
    let labels: Vec<String> = choices.iter().map(|choice| label(choice, p.text)).collect();
    let longest = labels.iter().map(|label| width(label)).max().unwrap_or(0);
    let large_width = longest * LARGE_LETTER_WIDTH;
    let count = labels.len() as i32;
    let is_large = banner::has_room(p)
        && p.is_large()
        && count * (large_width + BUTTON_PADDING + GAP) <= area.w;
    let (rows, columns) = if is_large {
        (LARGE_BUTTON_ROWS, large_width + BUTTON_PADDING)
    } else {
        (BUTTON_ROWS, longest + BUTTON_PADDING)
    };
    let row = area.cut_bottom(rows);
    for (index, (place, label)) in side_by_side(row, labels.len(), columns)
        .zip(&labels)
        .enumerate()
    {
        let is_selected = selected == Some(index);
        let (paper, ink) = if is_selected {
            (p.theme.accent, p.theme.on_accent)
        } else {
            (p.theme.background, p.theme.text)
        };
        p.panel(place, "", Tone::Plain);
        if is_selected {
            p.fill(place, paper);
            p.put(place.x + 2, place.y + place.h / 2, "▶", ink.bold());
        }
        if !(is_large && p.large_text(place.inset(4, 1), label, 1, (ink, ink))) {
            p.centre(place.row(place.h / 2), label, ink.bold());
        }
        p.target(place, Action::Focus(index));
    }
}

/// Positions to choose from, each above its button.
pub(super) fn draw_cards(
    p: &mut Painter,
    area: Area,
    positions: &[&Position],
    selected: Option<usize>,
) {
    for (index, (card, position)) in cards(area, positions.len()).zip(positions).enumerate() {
        draw_card(p, card, position, positions, selected == Some(index));
        p.target(card, Action::Focus(index));
    }
}

/// Positions that came one after the other.
pub(super) fn draw_trail(p: &mut Painter, area: Area, positions: &[&Position]) {
    for (index, (card, position)) in cards(area, positions.len()).zip(positions).enumerate() {
        draw_card(p, card, position, positions, false);
        if index > 0 {
            p.put(
                card.x - (GAP + 1) / 2,
                card.y + card.h / 2,
                "→",
                p.theme.accent.bold(),
            );
        }
    }
}

fn draw_card(
    p: &mut Painter,
    card: Area,
    position: &Position,
    all: &[&Position],
    is_selected: bool,
) {
    p.panel(card, "", Tone::Plain);
    let mut inside = card.inset(1, 1);
    let name = inside.cut_bottom(1);
    let scene = boards::Scene {
        among: all.iter().copied().cloned().collect(),
        ..boards::Scene::picture()
    };
    boards::latest(&MoveLog::new(position.clone())).draw(p, inside, &scene);
    if is_selected {
        p.fill(name, p.theme.accent);
        p.centre(
            name,
            &format!("▶ {}", position.label()),
            p.theme.on_accent.bold(),
        );
    } else {
        p.centre(name, &position.label(), p.theme.text.bold());
    }
}

fn cards(area: Area, count: usize) -> impl Iterator<Item = Area> {
    let share = (area.w - GAP) / count.max(1) as i32 - GAP;
    let columns = share.min(area.h * CARD_COLUMNS_PER_ROW);
    let rows = (columns / 2 + CARD_TRIM_ROWS).min(area.h);
    side_by_side(area.centred(area.w, rows), count, columns)
}

/// So many places of one width, in the middle of a row.
fn side_by_side(row: Area, count: usize, columns: i32) -> impl Iterator<Item = Area> {
    let mut rest = row.centred(count as i32 * (columns + GAP) - GAP, row.h);
    (0..count).map(move |_| {
        let place = rest.cut_left(columns);
        rest.cut_left(GAP);
        place
    })
}
