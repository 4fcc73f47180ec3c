//! The names of hands, and of choices among their dice.

use crate::games::dice::{Combination, Hand, HandName, Ranking, Scoring, Tally};
use crate::text::Text;
use crate::text::figures::raised;

/// Above so many kept dice, each face is given with its count.
const LONGEST_LIST: usize = 6;

pub(crate) fn combination_name(text: &Text, combination: Combination) -> String {
    match combination {
        Combination::Nothing => text.combination_nothing(),
        Combination::Pair => text.combination_pair(),
        Combination::TwoPairs => text.combination_two_pairs(),
        Combination::ThreeOfAKind => text.combination_three(),
        Combination::Straight => text.combination_straight(),
        Combination::FullHouse => text.combination_full_house(),
        Combination::FourOfAKind => text.combination_four(),
        Combination::FiveOfAKind => text.combination_five(),
    }
    .to_string()
}

pub(crate) fn hand_name(text: &Text, ranking: Ranking, hand: &Hand) -> String {
    match ranking.name(hand) {
        HandName::Classic(combination) => combination_name(text, combination),
        HandName::Groups(sizes) => {
            let names: Vec<String> = sizes
                .iter()
                .map(|&(size, count)| groups(text, size, count))
                .collect();
            names.join(", ")
        }
    }
}

/// `2 pairs`.
pub(crate) fn groups(text: &Text, size: u8, count: u8) -> String {
    let words = text.group_words();
    match words.split(' ').nth(usize::from(size).saturating_sub(2)) {
        Some(word) => text.named_groups(count, word),
        None => text.large_groups(count, size),
    }
    .to_string()
}

/// `10³`.
pub(crate) fn worth_of_group(scoring: Scoring, size: u8) -> String {
    let base = if scoring == Scoring::X2 { 2 } else { 10 };
    format!("{base}{}", raised(size))
}

/// `2X² + X⁵`.
pub(crate) fn polynomial(hand: Tally) -> String {
    let term = |&(power, coefficient): &(u8, u8)| match coefficient {
        1 => format!("X{}", raised(power)),
        _ => format!("{coefficient}X{}", raised(power)),
    };
    let terms: Vec<String> = hand.polynomial().iter().map(term).collect();
    if terms.is_empty() {
        "0".to_owned()
    } else {
        terms.join(" + ")
    }
}

/// `keep 3 3 6`, out of so many dice.
pub(crate) fn keeping(text: &Text, kept: Tally, dice: usize) -> String {
    let of_face = |face: u8| match kept.count(face) {
        count if kept.size() <= LONGEST_LIST => vec![face.to_string(); count.into()],
        0 => Vec::new(),
        count => vec![format!("{count}×[{face}]")],
    };
    match kept.size() {
        0 => text.move_reroll_all(),
        size if size == dice => text.move_keep_all(),
        _ => text.move_keep((1..=6).flat_map(of_face).collect::<Vec<_>>().join(" ")),
    }
    .to_string()
}

/// `Léa: 3 3 6 1 2 (Pair)`, with the hand's value if it is wanted.
pub(super) fn hand_line(
    text: &Text,
    owner: &str,
    ranking: Ranking,
    hand: &Hand,
    with_value: bool,
) -> String {
    let mut name = hand_name(text, ranking, hand);
    if with_value {
        name += &format!(" = {}", ranking.value(hand));
    }
    text.plain_hand(owner, hand.to_string(), name).to_string()
}
