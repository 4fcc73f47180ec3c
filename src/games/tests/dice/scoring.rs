use std::cmp::Ordering;

use super::{all_hands, all_rolls, hand, random_hand, rankings};
use crate::games::dice::{Hand, HandName, Ranking, Scoring, Ties};
use crate::games::tests::random;

/// The value and the tie list, written straight from the rules.
fn by_the_book(faces: &[u8], Ranking { scoring, ties }: Ranking) -> (u128, Vec<(usize, u8)>) {
    let mut groups: Vec<_> = (1..=6)
        .map(|face| (faces.iter().filter(|&&die| die == face).count(), face))
        .collect();
    groups.sort_unstable_by(|a, b| b.cmp(a));
    let base: u128 = if scoring == Scoring::X2 { 2 } else { 10 };
    let value = groups
        .iter()
        .filter(|group| group.0 > 1)
        .map(|group| base.pow(group.0 as u32))
        .sum();
    let top = [6, 5]
        .into_iter()
        .find(|top| (top - 4..=*top).all(|face| faces.contains(&face)));
    if let Some(top) = top.filter(|_| scoring == Scoring::Classic && value < 1050) {
        return (
            1050,
            if ties == Ties::None {
                vec![]
            } else {
                vec![(0, top)]
            },
        );
    }
    groups.retain(|group| {
        (ties == Ties::Groups && group.0 > 1) || (ties == Ties::Kickers && group.0 > 0)
    });
    (value, groups)
}

#[test]
fn the_eight_hands_have_their_counts_over_all_rolls() {
    let mut counts = [0; 8];
    for faces in all_rolls(5) {
        let HandName::Classic(combination) = Ranking::default().name(&hand(&faces)) else {
            panic!("{faces:?}")
        };
        counts[combination as usize] += 1;
    }
    assert_eq!(counts, [480, 3600, 1800, 1200, 240, 300, 150, 6]);
}

#[test]
fn hands_compare_as_the_rules_say() {
    let mut random = random(1);
    for (ranking, dice) in
        rankings().flat_map(|ranking| (1..=14).chain([30]).map(move |dice| (ranking, dice)))
    {
        for _ in 0..400 {
            let (mine, theirs) = (
                random_hand(dice, &mut random),
                random_hand(dice, &mut random),
            );
            let (my_book, their_book) = (
                by_the_book(mine.faces(), ranking),
                by_the_book(theirs.faces(), ranking),
            );
            assert_eq!(ranking.value(&mine), my_book.0.to_string());
            assert_eq!(
                ranking.compare(&mine, &theirs),
                my_book.cmp(&their_book),
                "{mine} / {theirs} {ranking:?}"
            );
        }
    }
}

/// Up to seven dice have a way of their own to compare.
#[test]
fn all_the_small_hands_are_in_the_order_of_the_rules() {
    for (ranking, dice) in rankings().flat_map(|ranking| (1..=8).map(move |dice| (ranking, dice))) {
        let book = |hand: &Hand| by_the_book(hand.faces(), ranking);
        let mut hands = all_hands(dice);
        hands.sort_by_cached_key(book);
        for [lower, higher] in hands.array_windows() {
            assert_eq!(
                ranking.compare(lower, higher),
                book(lower).cmp(&book(higher)),
                "{lower} / {higher} {ranking:?}"
            );
        }
    }
}

#[test]
fn a_hundred_dice_neither_overflow_nor_round() {
    let x10 = Ranking {
        scoring: Scoring::X10,
        ties: Ties::None,
    };
    assert_eq!(x10.value(&hand(&[6; 100])), format!("1{}", "0".repeat(100)));
    assert_eq!(
        Ranking {
            scoring: Scoring::X2,
            ..x10
        }
        .value(&hand(&[6; 100])),
        (1u128 << 100).to_string()
    );
    let with = |rest: [u8; 2]| hand(&[&[6; 98][..], &rest].concat());
    assert_eq!(x10.compare(&with([1, 1]), &with([1, 2])), Ordering::Greater);
    assert_eq!(
        x10.name(&hand(&[4, 6, 2, 4, 3, 6, 6, 6, 3])),
        HandName::Groups(vec![(2, 2), (4, 1)])
    );
}
