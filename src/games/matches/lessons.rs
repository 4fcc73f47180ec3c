//! The challenges of matches, from one row to many.

use super::{Ending, Matches};
use crate::games::heaps::{Balance, Pattern};
use crate::games::keyword::keywords;
use crate::games::{Random, Seat};

keywords! {
    pub(crate) enum Lesson {
        OneRow = "one-row",
        TwoRows = "two-rows",
        ThreeRows = "three-rows",
        Exception = "exception",
        ManyRows = "many-rows",
    }
}

impl Lesson {
    pub(super) fn try_puzzle(self, random: &mut Random) -> Option<Matches> {
        match self {
            Self::OneRow => {
                let max_take = Some(random.between(2, 4) as u8);
                puzzle(&[random.between(5, 14) as u8], Ending::LastWins, max_take)
            }
            Self::TwoRows => puzzle(&rows(2, 9, random), Ending::LastWins, None),
            Self::ThreeRows => puzzle(&rows(3, 7, random), Ending::LastWins, None),
            Self::Exception => {
                let mut rows = vec![1; random.between(1, 4) as usize];
                rows.push(random.between(2, 7) as u8);
                puzzle(&rows, Ending::LastLoses, None)
            }
            Self::ManyRows => {
                let rows = rows(random.between(4, 6), 12, random);
                puzzle(&rows, Ending::of(random.percent(50)), None)
            }
        }
    }
}

fn rows(count: u32, longest: u32, random: &mut Random) -> Vec<u8> {
    (0..count)
        .map(|_| random.between(1, longest) as u8)
        .collect()
}

/// `None` unless the position can be won and can be spoilt.
fn puzzle(rows: &[u8], ending: Ending, max_take: Option<u8>) -> Option<Matches> {
    let game = Matches::new(rows, ending, max_take, Seat::First).ok()?;
    // With only singles, every move does as well as any other.
    let only_singles = rows.iter().all(|&row| row == 1)
        || matches!(Balance::of(&game.heaps).pattern, Pattern::Singles(_));
    (game.heaps.mover_wins() && !only_singles).then_some(game)
}
