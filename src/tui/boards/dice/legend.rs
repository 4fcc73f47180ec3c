//! The ranking table, with a pointer for each hand.

use super::DiceBoard;
use crate::games::Seat;
use crate::games::dice::{Combination, Hand, HandName};
use crate::games::keyword::Keyword;
use crate::text::games::dice::hands::{combination_name, groups, worth_of_group};
use crate::text::layout::shorten;
use crate::text::{Text, Tone};
use crate::tui::boards::Scene;
use crate::tui::paint::{Area, Painter, width};

const MOST_RANKS: i32 = 8;
/// The table starts from groups of this size at most, unless a hand holds a larger one.
const LARGEST_USUAL_GROUP: u8 = 9;
/// Columns for the arrow between a rank and the names of its holders.
const ARROW_WIDTH: i32 = 2;
const SHORTEST_NAME: i32 = 3;

/// A line of the table.
struct Rank {
    label: String,
    is_held_by: [bool; 2],
}

impl DiceBoard {
    /// The ranks and a border.
    pub(super) const RANKING_ROWS: i32 = MOST_RANKS + 2;

    pub(super) fn draw_ranking(&self, p: &mut Painter, area: Area, scene: &Scene) {
        let inside = p.panel(area, &p.text.ranking_title(), Tone::Muted);
        // Pointing at a rank while the dice still tumble would give the roll away.
        let hands = Seat::BOTH.map(|seat| self.game.hand(seat).filter(|_| !scene.is_moving()));
        let rules = self.game.rules();
        let ranks = if rules.ranking.uses_classic_names(rules.dice.into()) {
            self.classic_ranks(p.text, hands)
        } else {
            self.group_ranks(p.text, hands)
        };

        let pitch = if inside.h >= 2 * MOST_RANKS { 2 } else { 1 };
        let table = inside.centred(inside.w, pitch * (MOST_RANKS - 1) + 1);
        let widest_label = ranks.iter().map(|rank| width(&rank.label)).max();
        let room_for_names = table.w - widest_label.unwrap_or(0) - ARROW_WIDTH;
        for (place, rank) in (0..).zip(&ranks) {
            draw_rank(p, table.row(place * pitch), rank, room_for_names, scene);
        }
    }

    /// The named combinations, from the best down.
    fn classic_ranks(&self, text: &Text, hands: [Option<&Hand>; 2]) -> Vec<Rank> {
        let ranking = self.game.rules().ranking;
        let rank = |&combination: &Combination| {
            let is_it = |hand| ranking.name(hand) == HandName::Classic(combination);
            let name = combination_name(text, combination);
            Rank {
                label: format!("{} {name}", combination as u8),
                is_held_by: hands.map(|hand| hand.is_some_and(is_it)),
            }
        };
        Combination::ALL.iter().rev().map(rank).collect()
    }

    /// What a group of equal dice is worth, from the largest group down.
    fn group_ranks(&self, text: &Text, hands: [Option<&Hand>; 2]) -> Vec<Rank> {
        let rules = self.game.rules();
        let group_sizes =
            hands.map(|hand| hand.map(|hand| hand.tally().counts()).unwrap_or_default());
        let largest_held = group_sizes.iter().flatten().copied().max().unwrap_or(0);
        let largest = largest_held.max(rules.dice.min(LARGEST_USUAL_GROUP));
        let rank = |size: u8| {
            let worth = worth_of_group(rules.ranking.scoring, size);
            let one_group = groups(text, size, 1);
            Rank {
                label: format!("{worth:<4} {}", one_group.trim_start_matches("1 ")),
                is_held_by: group_sizes.each_ref().map(|sizes| sizes.contains(&size)),
            }
        };
        (2..=largest)
            .rev()
            .take(MOST_RANKS as usize)
            .map(rank)
            .collect()
    }
}

fn draw_rank(p: &mut Painter, mut row: Area, rank: &Rank, room_for_names: i32, scene: &Scene) {
    let holders = rank.is_held_by.iter().filter(|&&is_held| is_held).count() as i32;
    if holders == 0 {
        p.left(row, &rank.label, p.theme.muted);
        return;
    }
    p.left(row, &rank.label, p.theme.text.bold());

    // Each name comes after a space.
    let name_width = room_for_names / holders - 1;
    let has_names = name_width >= SHORTEST_NAME;
    for seat in [Seat::Second, Seat::First] {
        if !rank.is_held_by[seat] {
            continue;
        }
        // With no room for a name, an arrow points to the hand's side of the table.
        let (arrow, colour) = match seat {
            Seat::First => ("▼", p.theme.accent),
            Seat::Second => ("▲", p.theme.info),
        };
        let tag = if has_names {
            format!(" {}", shorten(&scene.names[seat], name_width as usize))
        } else {
            arrow.to_owned()
        };
        p.left(row.cut_right(width(&tag)), &tag, colour.bold());
    }
    if has_names {
        p.right(row, "◀", p.theme.text);
    }
}
