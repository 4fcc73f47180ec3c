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
    format!("{}{}", scoring.base(), raised(size))
}

/// `2X²`.
pub(crate) fn term(power: u8, coefficient: u8) -> String {
    match coefficient {
        1 => format!("X{}", raised(power)),
        _ => format!("{coefficient}X{}", raised(power)),
    }
}

/// `2X² + X⁵`.
pub(crate) fn polynomial(hand: Tally) -> String {
    let terms: Vec<String> = (hand.polynomial().into_iter())
        .map(|(power, coefficient)| term(power, coefficient))
        .collect();
    if terms.is_empty() {
        "0".to_owned()
    } else {
        terms.join(" + ")
    }
}

/// `keep 3 3 6`.
pub(crate) fn keeping(text: &Text, hand: &Hand, kept: Tally) -> String {
    match kept.size() {
        0 => text.move_reroll_all(),
        _ if kept == hand.tally() => text.move_keep_all(),
        _ => text.move_keep(kept_faces(text, hand, kept)),
    }
    .to_string()
}

/// `3 3 6` or, for many dice, `the 3s and 6s` or `5×[3] 2×[6]`.
pub(super) fn kept_faces(text: &Text, hand: &Hand, kept: Tally) -> String {
    let faces = (1..=6).filter(|&face| kept.count(face) > 0);
    let keeps_every = |face| kept.count(face) == hand.tally().count(face);
    if kept.size() <= LONGEST_LIST {
        let dice = faces.flat_map(|face| vec![face.to_string(); kept.count(face).into()]);
        dice.collect::<Vec<_>>().join(" ")
    } else if faces.clone().all(keeps_every) {
        let plurals = faces.map(|face| text.dice_face_plural(face).to_string());
        text.dice_whole_faces(text.list(&plurals.collect::<Vec<_>>()))
            .to_string()
    } else {
        let counts = faces.map(|face| format!("{}×[{face}]", kept.count(face)));
        counts.collect::<Vec<_>>().join(" ")
    }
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
