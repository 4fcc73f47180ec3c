//! The ranking table, with a pointer for each hand and, where there is room, an example of each rank.

use std::cmp::Reverse;

use super::DiceBoard;
use crate::games::Seat;
use crate::games::dice::{Combination, Hand, HandName};
use crate::games::keyword::Keyword;
use crate::text::games::dice::hands::{combination_name, groups, worth_of_group};
use crate::text::{Text, Tone};
use crate::tui::boards::Scene;
use crate::tui::paint::{Area, Painter, width};

const MOST_RANKS: i32 = 8;
const BORDER_ROWS: i32 = 2;
/// The table starts from groups of this size at most, unless a hand holds a larger one.
const LARGEST_USUAL_GROUP: u8 = 9;
/// Columns for the arrow between a rank and the names of its holders.
const ARROW_WIDTH: i32 = 2;
/// The most rows from one rank to the next.
const WIDEST_PITCH: i32 = 5;
/// From this pitch, the dice of an example are square.
const PITCH_FOR_SQUARE_DICE: i32 = 4;
/// The columns of a die in an example, with its gap.
const SQUARE_DIE: i32 = 6;
const FLAT_DICE: [i32; 3] = [4, 3, 2];
/// An example starts under the name of its rank.
const INDENT: i32 = 2;

/// A line of the table.
struct Rank {
    label: String,
    /// Only the dice that count: those of the first seat that holds the rank, if one does.
    example: Vec<u8>,
    is_held_by: [bool; 2],
}

impl DiceBoard {
    /// The ranks and a border.
    pub(super) const RANKING_ROWS: i32 = MOST_RANKS + BORDER_ROWS;

    pub(super) fn draw_ranking(&self, p: &mut Painter, area: Area, scene: &Scene) {
        // Pointing at a rank while the dice still tumble would give the roll away.
        let hands = Seat::BOTH.map(|seat| self.game.hand(seat).filter(|_| !scene.is_moving()));
        let rules = self.game.rules();
        let ranks = if rules.ranking.uses_classic_names(rules.dice.into()) {
            self.classic_ranks(p.text, hands)
        } else {
            self.group_ranks(p.text, hands)
        };

        // A single die makes no group.
        let count = (ranks.len() as i32).max(1);
        let pitch = ((area.h - BORDER_ROWS) / count).clamp(1, WIDEST_PITCH);
        let rows = count * pitch;
        // A box that is nearly as tall as the table lines up with it.
        let is_short = 3 * (rows + BORDER_ROWS) < 2 * area.h;
        let box_rows = if is_short { rows + BORDER_ROWS } else { area.h };
        let title = p.text.ranking_title();
        let inside = p.panel(area.centred(area.w, box_rows), &title, Tone::Muted);
        let mut table = inside.centred(inside.w, rows);
        let may_be_square = pitch >= PITCH_FOR_SQUARE_DICE && !p.lacks_half_blocks;
        let die_width = die_width(&ranks, table.w - INDENT, may_be_square);
        for rank in &ranks {
            let mut place = table.cut_top(pitch);
            if pitch == WIDEST_PITCH {
                place.cut_top(1);
            }
            draw_rank(p, place.cut_top(1), rank, scene);
            if pitch > 1 {
                draw_example(p, place, rank, die_width);
            }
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
                example: (hands.into_iter().flatten().find(|&hand| is_it(hand)))
                    .map_or_else(|| example(combination).to_vec(), dice_that_count),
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
                example: vec![face_of_group(hands, size).unwrap_or(6); size.into()],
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

/// Its groups, the largest first, or all its dice if it has none.
fn dice_that_count(hand: &Hand) -> Vec<u8> {
    let groups = hand.tally().groups();
    let mut faces = hand.faces().to_vec();
    faces.retain(|&face| groups.size() == 0 || groups.count(face) > 0);
    faces.sort_by_key(|&face| (Reverse(groups.count(face)), face));
    faces
}

fn face_of_group(hands: [Option<&Hand>; 2], size: u8) -> Option<u8> {
    let face_in = |hand: &Hand| (1..=6).rfind(|&face| hand.tally().count(face) == size);
    hands.into_iter().flatten().find_map(face_in)
}

fn example(combination: Combination) -> &'static [u8] {
    match combination {
        Combination::Nothing => &[1, 2, 3, 4, 6],
        Combination::Pair => &[4, 4],
        Combination::TwoPairs => &[2, 2, 5, 5],
        Combination::ThreeOfAKind => &[3, 3, 3],
        Combination::Straight => &[1, 2, 3, 4, 5],
        Combination::FullHouse => &[6, 6, 6, 1, 1],
        Combination::FourOfAKind => &[5, 5, 5, 5],
        Combination::FiveOfAKind => &[6, 6, 6, 6, 6],
    }
}

/// The same for every example, so that their lengths compare. At worst the dice touch.
fn die_width(ranks: &[Rank], columns: i32, may_be_square: bool) -> i32 {
    let most_dice = ranks
        .iter()
        .map(|rank| rank.example.len())
        .max()
        .unwrap_or(0) as i32;
    let mut widths = may_be_square
        .then_some(SQUARE_DIE)
        .into_iter()
        .chain(FLAT_DICE);
    widths
        .find(|width| width * most_dice - 1 <= columns)
        .unwrap_or(1)
}

/// In the colour of whoever holds the rank. One that does not fit is left out.
fn draw_example(p: &mut Painter, mut area: Area, rank: &Rank, pitch: i32) {
    area.cut_left(INDENT);
    let theme = p.theme;
    let (ink, paper) = match Seat::BOTH.into_iter().find(|&seat| rank.is_held_by[seat]) {
        Some(seat) => (theme.pip, theme.die_of_seat[seat].face),
        None if theme.mixes => (theme.text, theme.background.mix(theme.border, 0.55)),
        None => (theme.muted, theme.background),
    };
    let is_square = pitch == SQUARE_DIE;
    if pitch * rank.example.len() as i32 - i32::from(pitch > 1) > area.w {
        return;
    }
    for face in &rank.example {
        let slot = area.cut_left(pitch);
        let columns = (pitch - 1).max(1);
        if is_square {
            // Half a row above the digit, and half a row under it.
            p.pixels(slot, theme.background, |canvas| {
                canvas.rect(slot.x, 2 * slot.y + 1, columns, 4, paper)
            });
        }
        let digit = format!("{face:^0$}", columns as usize);
        p.put(slot.x, slot.y + i32::from(is_square), &digit, ink.on(paper));
    }
}

fn draw_rank(p: &mut Painter, mut row: Area, rank: &Rank, scene: &Scene) {
    if rank.is_held_by == [false; 2] {
        p.left(row, &rank.label, p.theme.muted);
        return;
    }
    p.left(row, &rank.label, p.theme.text.bold());

    // Each name comes after a space.
    let holders = Seat::BOTH.into_iter().filter(|&seat| rank.is_held_by[seat]);
    let names_width: i32 = holders.map(|seat| 1 + width(&scene.names[seat])).sum();
    let has_names = width(&rank.label) + ARROW_WIDTH + names_width <= row.w;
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
            format!(" {}", scene.names[seat])
        } else {
            arrow.to_owned()
        };
        p.left(row.cut_right(width(&tag)), &tag, colour.bold());
    }
    if has_names {
        p.right(row, "◀", p.theme.text);
    }
}
