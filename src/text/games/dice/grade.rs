//! What a bot gets wrong at dice, in its rerolls and in `identifie`.

use super::hands::hand_name;
use crate::games::Mistake;
use crate::games::dice::{Combination, Dice, Flaw, Habit, Hand, HandName, Role};
use crate::games::keyword::Keyword;
use crate::grading::dice::{HANDS, Numbering, Ranks};
use crate::text::wording::MistakeWords;
use crate::text::{GradeWording, Text};

/// Its title, and its lesson.
fn habit_words(text: &Text, habit: Habit) -> [String; 2] {
    match habit {
        Habit::RisksWin => [text.grade_dice_risks_win(), text.grade_dice_risks_win_why()],
        Habit::GivesUp => [text.grade_dice_gives_up(), text.grade_dice_gives_up_why()],
        Habit::BreaksStraight => [
            text.grade_dice_breaks_straight(),
            text.grade_dice_breaks_straight_why(),
        ],
        Habit::BreaksGroup => [
            text.grade_dice_breaks_group(),
            text.grade_dice_breaks_group_why(),
        ],
        Habit::KeepsLoneDice => [
            text.grade_dice_keeps_lone(),
            text.grade_dice_keeps_lone_why(),
        ],
        Habit::KeepsWeakGroup => [
            text.grade_dice_keeps_weak(),
            text.grade_dice_keeps_weak_why(),
        ],
        Habit::RerollsUsefulDice => [
            text.grade_dice_rerolls_useful(),
            text.grade_dice_rerolls_useful_why(),
        ],
        Habit::KeepsWrongDice => [
            text.grade_dice_keeps_wrong(),
            text.grade_dice_keeps_wrong_why(),
        ],
    }
    .map(|words| words.to_string())
}

/// The exercise's name for it, and what that means where it could mislead.
fn described(text: &Text, rank: Combination) -> String {
    match rank {
        Combination::Nothing => text.grade_rank_nothing(),
        Combination::Pair => text.grade_rank_pair(),
        Combination::TwoPairs => text.grade_rank_two_pairs(),
        Combination::ThreeOfAKind => text.grade_rank_three(),
        Combination::Straight => text.grade_rank_straight(),
        Combination::FullHouse => text.grade_rank_full_house(),
        Combination::FourOfAKind => text.grade_rank_four(),
        Combination::FiveOfAKind => text.grade_rank_five(),
    }
    .to_string()
}

/// `rank 1, Pair`, to go between brackets.
fn aside(text: &Text, rank: Combination) -> String {
    text.grade_rank_aside(rank as u8, described(text, rank))
        .to_string()
}

/// `1 (Pair)`.
fn numbered(text: &Text, numbering: Numbering, rank: Combination) -> String {
    text.grade_ranks_rank(numbering.value(rank).to_string(), described(text, rank))
        .to_string()
}

impl GradeWording for Dice {
    const STARTERS: [&str; 2] = [
        include_str!("../../../../assets/starters/dice.c"),
        include_str!("../../../../assets/starters/dice.py"),
    ];

    fn score_meaning(text: &Text) -> String {
        text.grade_meaning_dice().to_string()
    }

    fn flaw_title(text: &Text, flaw: Flaw) -> String {
        let [title, _] = habit_words(text, flaw.habit);
        match flaw.holding {
            Some(held) => (text.grade_dice_holding(title, aside(text, held))).to_string(),
            None => title,
        }
    }

    fn mistake_words(&self, text: &Text, flaw: Flaw, mistake: &Mistake) -> Option<MistakeWords> {
        let (mine, theirs, role) = self.pending_choice()?;
        let named = |hand: &Hand| {
            let ranking = self.rules().ranking;
            let name = match ranking.name(hand) {
                HandName::Classic(rank) => aside(text, rank),
                HandName::Groups(_) => hand_name(text, ranking, hand),
            };
            text.grade_dice_hand(hand.to_string(), name).to_string()
        };
        let position = match role {
            _ if mistake.written == mine.to_string() => named(mine),
            Role::Opener => text
                .grade_dice_opening(named(mine), named(theirs))
                .to_string(),
            Role::Responder => text
                .grade_dice_responding(named(mine), named(theirs))
                .to_string(),
        };
        let [_, lesson] = habit_words(text, flaw.habit);
        let [played, better] = mistake.worths.map(|worth| text.percent(worth));
        Some(MistakeWords {
            position,
            why: format!("{lesson} {}", text.grade_dice_chances(better, played)),
        })
    }
}

impl Text {
    pub(crate) fn rank_name(&self, rank: usize) -> String {
        let combination = Combination::ALL.get(rank);
        combination.map_or(String::new(), |&rank| {
            numbered(self, Numbering::Ranks, rank)
        })
    }

    /// `None` if there is no rank that it always gets right.
    pub(crate) fn ranks_recognised(&self, ranks: &Ranks) -> Option<String> {
        let (right, wrong) = ranks.right_and_wrong();
        let names: Vec<String> = (right.iter())
            .map(|&rank| numbered(self, ranks.numbering, rank))
            .collect();
        let sentence = if wrong.is_empty() {
            self.grade_ranks_right(self.large_number(HANDS as u64))
        } else {
            self.grade_ranks_some_right(names.join(", "))
        };
        (!right.is_empty()).then(|| sentence.to_string())
    }

    /// How many there are, then an example of each kind.
    pub(crate) fn rank_errors(&self, ranks: &Ranks) -> Vec<String> {
        if ranks.errors.is_empty() {
            return Vec::new();
        }
        let [wrong, hands] = [ranks.wrong(), HANDS].map(|count| self.large_number(count as u64));
        let summary = self.grade_ranks_wrong(wrong, hands, self.decimal(Ranks::MARKS_EACH, 1));
        let named = |rank| numbered(self, ranks.numbering, rank);
        let examples = ranks.errors.iter().map(|error| {
            let hand = error.hand.map(|face| face.to_string()).join(" ");
            let got = ranks
                .numbering
                .kind_of(error.got)
                .map_or(error.got.to_string(), named);
            self.grade_ranks_error(hand, got, named(error.expected), error.hands)
        });
        let lines = std::iter::once(summary).chain(examples);
        lines.map(|line| line.to_string()).collect()
    }
}
