//! Matches as the rest of the program knows it: its notation, its stored form and its challenges.

use serde::{Deserialize, Serialize};

use super::{Ending, MAX_ROW, Matches, OptionKey, Options, Rows, Take};
use crate::games;
use crate::games::heaps::scheme::{Conversions, Flaw, MarkScheme};
use crate::games::heaps::{Balance, Pattern};
use crate::games::keyword::keywords;
use crate::games::notation::{index_of_place, joined, words};
use crate::games::{
    Coachable, Editable, Gradable, Grade, Invalid, Level, Mind, Playable, Random, Seat, Seating,
    Situation, Solution, Stop, Teachable, Ungradable,
};

#[derive(Serialize, Deserialize)]
pub(crate) struct Stored {
    rows: Vec<u8>,
    last_wins: bool,
    max_take: Option<u8>,
}

impl Playable for Matches {
    type Options = Options;
    type OptionKey = OptionKey;
    type Strategy = Level;
    type Memory = ();
    type Stored = Stored;

    const MODES: &[(Seating, &[&str])] = &[(Seating::Duel, &["matches", "allumettes"])];

    fn option(options: &mut Options, key: OptionKey) -> Editable<'_> {
        match key {
            OptionKey::Rows => Editable::list(&mut options.rows, Rows::SUGGESTIONS),
            OptionKey::LastWins => Editable::switch(&mut options.last_wins),
            OptionKey::MaxTake => Editable::whole(&mut options.max_take, 0..=MAX_ROW),
        }
    }

    fn start(options: &Options, first: Seat, random: &mut Random) -> Self {
        options.start(first, random)
    }

    fn options(&self) -> Options {
        Options {
            rows: Rows::chosen(self.rows()),
            last_wins: self.ending() == Ending::LastWins,
            max_take: self.max_take().unwrap_or(0),
        }
    }

    fn starter(&self) -> Seat {
        self.heaps.mover
    }

    fn written(&self) -> String {
        joined(self.rows(), " ")
    }

    #[inline(always)]
    fn choose(&self, mind: &Mind<Self>, random: &mut Random) -> Option<Take> {
        self.heaps
            .choose(mind.strategy, mind.slip, random)
            .map(Take::of)
    }

    fn question(&self) -> String {
        let last_loses = u8::from(self.ending() == Ending::LastLoses);
        let max_take = self.max_take().unwrap_or(0);
        let rows = self.rows();
        format!(
            "matches {last_loses} {max_take} {} {}",
            rows.len(),
            joined(rows, " ")
        )
    }

    fn read_move(&self, notation: &str) -> Option<Take> {
        let [row, count] = words(notation)?;
        Some(Take {
            row: index_of_place(row)?,
            count: count.parse().ok()?,
        })
    }

    fn store(&self) -> Stored {
        Stored {
            rows: self.rows().to_vec(),
            last_wins: self.ending() == Ending::LastWins,
            max_take: self.max_take(),
        }
    }

    fn restore(stored: &Stored, _: Seating, first: Seat) -> Option<Self> {
        Self::new(
            &stored.rows,
            Ending::of(stored.last_wins),
            stored.max_take,
            first,
        )
        .ok()
    }
}

impl Coachable for Matches {
    type Advice = ();

    fn read_position(written: &str, options: &Options, _: Situation) -> Result<Self, Invalid> {
        options.read_position(written)
    }

    fn solve(&self, _: &Stop) -> Option<Solution<Self>> {
        self.heaps.solve_as(*self, Take::of)
    }

    fn grade(solution: &Solution<Self>, take: &Take) -> Grade {
        solution.position.heaps.grade(take.removal())
    }
}

impl Teachable for Matches {
    type Lesson = Lesson;

    fn try_puzzle(lesson: Lesson, random: &mut Random) -> Option<Self> {
        match lesson {
            Lesson::OneRow => {
                let max_take = Some(random.between(2, 4) as u8);
                puzzle(&[random.between(5, 14) as u8], Ending::LastWins, max_take)
            }
            Lesson::TwoRows => puzzle(&rows(2, 9, random), Ending::LastWins, None),
            Lesson::ThreeRows => puzzle(&rows(3, 7, random), Ending::LastWins, None),
            Lesson::Exception => {
                let mut rows = vec![1; random.between(1, 4) as usize];
                rows.push(random.between(2, 7) as u8);
                puzzle(&rows, Ending::LastLoses, None)
            }
            Lesson::ManyRows => {
                let rows = rows(random.between(4, 6), 12, random);
                puzzle(&rows, Ending::of(random.percent(50)), None)
            }
        }
    }
}

impl Gradable for Matches {
    type MarkScheme = MarkScheme;
    type Flaw = Flaw;

    fn scheme(options: &Options) -> Result<MarkScheme, Ungradable> {
        let start = options.largest_start();
        let conversions = Conversions {
            position: |heaps| Self { heaps }.into(),
            chosen: |removal| games::Move::Matches(Take::of(removal)),
            removal: |chosen| Some(chosen.of::<Self>()?.removal()),
            flaw: games::Flaw::Matches,
        };
        Ok(MarkScheme::new(start.heaps, conversions))
    }
}

keywords! {
    pub(crate) enum Lesson {
        OneRow = "one-row",
        TwoRows = "two-rows",
        ThreeRows = "three-rows",
        Exception = "exception",
        ManyRows = "many-rows",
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
    let only_singles =
        rows.iter().all(|&row| row == 1) || Balance::of(&game.heaps).pattern == Pattern::Singles;
    (game.heaps.mover_wins() && !only_singles).then_some(game)
}
