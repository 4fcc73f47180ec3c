//! The ranking table, with a pointer for each hand.

use super::Scene;
use crate::games::Seat;
use crate::games::dice::{Combination, Dice, HandName, Scoring};
use crate::games::keyword::Keyword;
use crate::text::layout::shorten;
use crate::text::{Text, Tone};
use crate::tui::paint::{Area, Painter, width};

/// Eight hands and a border.
pub(super) const ROWS: i32 = 10;

pub(super) fn draw(game: &Dice, p: &mut Painter, area: Area, scene: &Scene) {
    let inside = p.panel(area, &p.text.ranking_title(), Tone::Muted);
    let rules = game.rules();
    let hand = |seat| game.hand(seat).filter(|_| scene.arrival >= 1.0);
    // Each row has its text, and whether each seat holds it.
    let rows: Vec<(String, [bool; 2])> = if rules.ranking.uses_classic_names(rules.dice.into()) {
        let row = |&combination: &Combination| {
            let holds = |seat| {
                hand(seat)
                    .is_some_and(|hand| rules.ranking.name(hand) == HandName::Classic(combination))
            };
            (
                format!(
                    "{} {}",
                    combination as u8,
                    p.text.combination(combination.id())
                ),
                Seat::BOTH.map(holds),
            )
        };
        Combination::ALL.iter().rev().map(row).collect()
    } else {
        let sizes_of = |seat| {
            hand(seat)
                .map(|hand| hand.tally().counts())
                .unwrap_or_default()
        };
        let top = Seat::BOTH
            .into_iter()
            .flat_map(sizes_of)
            .max()
            .unwrap_or(0)
            .max(rules.dice.min(9));
        let base = if rules.ranking.scoring == Scoring::X2 {
            2
        } else {
            10
        };
        let row = |size: u8| {
            let name = p.text.groups(size, 1);
            let label = format!(
                "{:<4} {}",
                format!("{base}{}", Text::raised(size)),
                name.trim_start_matches("1 ")
            );
            (label, Seat::BOTH.map(|seat| sizes_of(seat).contains(&size)))
        };
        (2..=top).rev().take(8).map(row).collect()
    };
    let pitch = if inside.h >= 16 { 2 } else { 1 };
    let inside = inside.centred(inside.w, pitch * 7 + 1);
    let room = inside.w
        - rows
            .iter()
            .map(|(label, _)| width(label))
            .max()
            .unwrap_or(0)
        - 3;
    for (place, (label, holds)) in (0..).zip(rows) {
        let mut row = inside.row(place * pitch);
        p.left(
            row,
            &label,
            if holds.contains(&true) {
                p.theme.text.bold()
            } else {
                p.theme.muted.into()
            },
        );
        let holders = holds.iter().filter(|&&holds| holds).count() as i32;
        for seat in [Seat::Second, Seat::First]
            .into_iter()
            .filter(|&seat| holds[seat])
        {
            // With no room for a name, an arrow points to the hand's side of the table.
            let tag = match (room + 1) / holders - 1 {
                columns @ 3.. => format!(" {}", shorten(&scene.names[seat], columns as usize)),
                _ => ["▼", "▲"][seat].to_owned(),
            };
            p.left(
                row.cut_right(width(&tag)),
                &tag,
                [p.theme.accent, p.theme.info][seat].bold(),
            );
        }
        if holders > 0 && (room + 1) / holders > 3 {
            p.right(row, "◀", p.theme.text);
        }
    }
}
