//! The ranking table, with a pointer for each hand and an example of each rank.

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
/// A narrower table spreads over the padding of its box, to hold a name and five dice in a row.
const NARROWEST_PADDED: i32 = 24;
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
    /// That of a named combination, left out where the example shares the row.
    number: Option<u8>,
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
        let overhang = i32::from(pitch == 1 && inside.w < NARROWEST_PADDED);
        let mut table = inside.centred(inside.w, rows).inset(-overhang, 0);
        let may_be_square = pitch >= PITCH_FOR_SQUARE_DICE && !p.lacks_half_blocks;
        let die_width = die_width(&ranks, table.w - INDENT, may_be_square);
        for rank in &ranks {
            let mut place = table.cut_top(pitch);
            if pitch == WIDEST_PITCH {
                place.cut_top(1);
            }
            draw_rank(p, place.cut_top(1), rank, pitch == 1, scene);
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
            Rank {
                number: Some(combination as u8),
                label: combination_name(text, combination),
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
                number: None,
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

/// Its name and who holds it. A compact one has its example on the same row, if that fits.
fn draw_rank(p: &mut Painter, mut row: Area, rank: &Rank, is_compact: bool, scene: &Scene) {
    let theme = p.theme;
    let holder = match rank.is_held_by {
        [false, false] => None,
        [true, false] => Some((scene.names[Seat::First].clone(), theme.accent)),
        [false, true] => Some((scene.names[Seat::Second].clone(), theme.info)),
        [true, true] => Some((p.text.ranking_both().to_string(), theme.text)),
    };
    let label = match rank.number {
        Some(number) if !is_compact => format!("{number} {}", rank.label),
        _ => rank.label.clone(),
    };
    let ink = match holder {
        Some(_) => theme.text.bold(),
        None => theme.muted.into(),
    };
    p.left(row.cut_left(width(&label)), &label, ink);

    if let Some((name, colour)) = holder {
        let tags = [format!(" ◀ {name}"), " ◀".to_owned()];
        if let Some(tag) = tags.iter().find(|tag| width(tag) <= row.w) {
            p.left(row.cut_right(width(tag)), tag, colour.bold());
        }
    }
    if is_compact {
        let faces: Vec<String> = rank.example.iter().map(u8::to_string).collect();
        let patterns = [faces.join(" "), faces.concat()];
        if let Some(pattern) = patterns.iter().find(|pattern| width(pattern) < row.w) {
            p.right(row, pattern, theme.text);
        }
    }
}
