//! The names of hands and of choices among their dice, and why one hand beats another.

use crate::games::dice::{Combination, Dice, Hand, HandName, Ranking, Scoring, Tally, Ties};
use crate::games::{Outcome, Seat};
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
fn groups(text: &Text, size: u8, count: u8) -> String {
    let words = text.group_words();
    match words.split(' ').nth(usize::from(size).saturating_sub(2)) {
        Some(word) => text.named_groups(count, word),
        None => text.large_groups(count, size),
    }
    .to_string()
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

/// The dice that show one face. Groups compare as the rule for ties has it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct FaceGroup {
    pub size: u8,
    pub face: u8,
}

/// From the greatest, down to the lone dice.
pub(crate) fn sorted_groups(hand: &Hand) -> Vec<FaceGroup> {
    let group = |face| FaceGroup {
        size: hand.tally().count(face),
        face,
    };
    let mut groups = Vec::from_iter((1..=6).map(group).filter(|group| group.size > 0));
    groups.sort_unstable_by(|low, high| high.cmp(low));
    groups
}

/// `None` unless the hand counts as a straight.
pub(crate) fn straight_top(ranking: Ranking, hand: &Hand) -> Option<u8> {
    hand.tally()
        .run_top()
        .filter(|_| ranking.is_straight(hand.tally()))
}

pub(crate) fn counts_for_nothing(ranking: Ranking, hand: &Hand) -> bool {
    ranking.name(hand) == HandName::Classic(Combination::Nothing)
}

/// A hand as a child names it, at several lengths.
pub(crate) struct PlainName {
    /// `3 alike + 2 alike`.
    pub full: String,
    /// `3+2 alike`.
    pub brief: String,
    /// `3+2` over `alike`, for a step of the staircase.
    pub lines: [String; 2],
    /// `3+2`, for a narrow step.
    pub short: String,
}

pub(crate) fn plain_name(text: &Text, ranking: Ranking, hand: &Hand) -> PlainName {
    /// A step has room for so many sizes.
    const MOST_SIZES: usize = 3;
    let groups = sorted_groups(hand)
        .into_iter()
        .filter(|group| group.size > 1);
    let sizes = Vec::from_iter(groups.map(|group| group.size.to_string()));
    let (name, step) = match sizes.first().map(String::as_str) {
        _ if ranking.is_straight(hand.tally()) => (text.hand_straight(), text.step_straight()),
        None => (text.hand_nothing(), text.step_nothing()),
        Some("2") => (text.hand_pairs(sizes.len()), text.step_pairs(sizes.len())),
        Some(_) => {
            let alike = |dice: &String| text.hand_alike(dice).to_string();
            let short = match sizes.len() {
                ..=MOST_SIZES => sizes.join("+"),
                _ => format!("{}+…", sizes[..MOST_SIZES - 1].join("+")),
            };
            return PlainName {
                full: Vec::from_iter(sizes.iter().map(alike)).join(" + "),
                brief: alike(&sizes.join("+")),
                lines: [short.clone(), text.step_alike().to_string()],
                short,
            };
        }
    };
    let (above, below) = step.rsplit_once(' ').unwrap_or(("", &step));
    PlainName {
        full: name.to_string(),
        brief: name.to_string(),
        lines: [above, below].map(str::to_owned),
        short: step.to_string(),
    }
}

/// From the longest: the child's name, and then the exercise's wherever that says something else.
pub(crate) fn names(text: &Text, ranking: Ranking, hand: &Hand) -> Vec<String> {
    let PlainName { full, brief, .. } = plain_name(text, ranking, hand);
    let is_only_pairs = sorted_groups(hand)[0].size <= 2 && !ranking.is_straight(hand.tally());
    let exercise = (!is_only_pairs).then(|| hand_name(text, ranking, hand));
    let value = (!ranking.uses_classic_names(hand.faces().len())).then(|| ranking.value(hand));
    let [exercise, value] = [
        exercise.map(|name| format!(" ({name})")),
        value.map(|value| format!(" = {value}")),
    ]
    .map(Option::unwrap_or_default);
    vec![
        format!("{full}{exercise}{value}"),
        format!("{brief}{exercise}{value}"),
        format!("{brief}{exercise}"),
        brief,
    ]
}

/// What decided a round.
pub(crate) struct Showdown {
    /// Ways of saying it, from the longest.
    pub reasons: Vec<String>,
    /// For each seat, if it came down to the dice of one face.
    pub faces: Option<[u8; 2]>,
}

/// `None` until the round is over.
pub(crate) fn showdown(text: &Text, game: &Dice) -> Option<Showdown> {
    let (ranking, result) = (game.rules().ranking, game.round_result()?);
    let winner = result.winner().unwrap_or(Seat::First);
    let hands = [game.hand(winner)?, game.hand(winner.other())?];
    let [high, low] = hands.map(|hand| plain_name(text, ranking, hand));
    let values = hands.map(|hand| ranking.value(hand));
    let is_level = values[0] == values[1];
    let tops = hands.map(|hand| straight_top(ranking, hand));
    // Between unequal values, only the sizes of groups count.
    let differ = |(high, low): &(FaceGroup, FaceGroup)| {
        if is_level {
            high != low
        } else {
            high.size != low.size
        }
    };
    let rivals = match tops {
        [Some(high), Some(low)] => Some((
            FaceGroup {
                size: 1,
                face: high,
            },
            FaceGroup { size: 1, face: low },
        )),
        [None, None] => sorted_groups(hands[0])
            .into_iter()
            .zip(sorted_groups(hands[1]))
            .find(differ),
        _ => None,
    };

    let is_by_name = ranking.uses_classic_names(hands[0].faces().len());
    let (reason, rivals) = match rivals {
        Some((lone, _)) if result == Outcome::Draw && lone.size == 1 && tops[0].is_none() => {
            (text.showdown_lone_dice(), None)
        }
        _ if result == Outcome::Draw && ranking.ties == Ties::None => {
            (text.showdown_no_tie_break(), None)
        }
        _ if result == Outcome::Draw => (text.showdown_level(), None),
        _ if !is_level && ranking.scoring == Scoring::X2 => {
            (text.showdown_points(&values[0], &values[1]), None)
        }
        Some((high, low)) if high.size == low.size && low.size > 1 => {
            (text.showdown_groups(high.face, low.face), rivals)
        }
        Some((high, low)) if high.size == low.size => {
            (text.showdown_dice(high.face, low.face), rivals)
        }
        Some((high, low)) if low.size > 1 && !is_by_name => {
            (text.showdown_sizes(high.size, low.size), rivals)
        }
        _ => {
            let reasons = vec![
                text.dice_beats(high.full, low.full).to_string(),
                text.dice_beats(high.brief, low.brief).to_string(),
                text.showdown_stronger().to_string(),
            ];
            return Some(Showdown {
                reasons,
                faces: None,
            });
        }
    };
    let mut reasons = vec![reason.to_string()];
    if is_level {
        let shared = if high.brief == low.brief {
            high.brief
        } else {
            text.showdown_worth(&values[0]).to_string()
        };
        reasons.insert(
            0,
            text.showdown_each(shared, reason.to_string()).to_string(),
        );
    }
    let faces = rivals.map(|(high, low)| {
        Seat::BOTH.map(|seat| if seat == winner { high.face } else { low.face })
    });
    Some(Showdown { reasons, faces })
}
