//! Endless "find the winning move" positions that teach the theory in order.

use super::chocolate::{Bar, Chocolate};
use super::dice::{Analysis, Dice, Hand, Ranking, Role};
use super::heaps::{Balance, Pattern};
use super::keyword::keywords;
use super::matches::{Ending, Matches};
use super::{Game, GameKind, Position, Random, Seat};

/// Right answers in a row that lead to the next lesson.
const PUZZLES_PER_LESSON: u32 = 2;
/// The best reroll must beat every other by this much expected score, so that thought can find it.
const CLEAR_GAP: f64 = 0.04;

keywords! {
    pub(crate) enum Lesson {
        OneRow = "one-row",
        TwoRows = "two-rows",
        ThreeRows = "three-rows",
        Exception = "exception",
        ManyRows = "many-rows",
        Strip = "strip",
        OneBar = "one-bar",
        BarAndStrip = "bar-and-strip",
        TwoBars = "two-bars",
        ThreeBars = "three-bars",
        KeepGroups = "keep-groups",
        BreakHabits = "break-habits",
        Opening = "opening",
    }
}

impl Lesson {
    /// The lessons of a game, in order; none for a game that has no challenges.
    pub(crate) fn course(game: GameKind) -> &'static [Self] {
        match game {
            GameKind::Matches => &[
                Self::OneRow,
                Self::TwoRows,
                Self::ThreeRows,
                Self::Exception,
                Self::ManyRows,
            ],
            GameKind::Chocolate => &[
                Self::Strip,
                Self::OneBar,
                Self::BarAndStrip,
                Self::TwoBars,
                Self::ThreeBars,
            ],
            GameKind::Dice => &[Self::KeepGroups, Self::BreakHabits, Self::Opening],
            GameKind::Number | GameKind::Guess => &[],
        }
    }

    /// The lesson after so many right answers. The last one goes on for ever.
    pub(crate) fn after(solved: u32, game: GameKind) -> Option<Self> {
        let course = Self::course(game);
        course
            .get((solved / PUZZLES_PER_LESSON) as usize)
            .or(course.last())
            .copied()
    }

    /// A position that the first seat can win, and can also spoil.
    pub(crate) fn puzzle(self, random: &mut Random) -> Position {
        loop {
            if let Some(position) = self.attempt(random) {
                return position;
            }
        }
    }

    fn attempt(self, random: &mut Random) -> Option<Position> {
        match self {
            Self::OneRow => {
                let max_take = Some(random.between(2, 4) as u8);
                matches(&[random.between(5, 14) as u8], Ending::LastWins, max_take)
            }
            Self::TwoRows => matches(&rows(2, 9, random), Ending::LastWins, None),
            Self::ThreeRows => matches(&rows(3, 7, random), Ending::LastWins, None),
            Self::Exception => {
                let mut rows = vec![1; random.between(1, 4) as usize];
                rows.push(random.between(2, 7) as u8);
                matches(&rows, Ending::LastLoses, None)
            }
            Self::ManyRows => matches(
                &rows(random.between(4, 6), 12, random),
                Ending::of(random.percent(50)),
                None,
            ),
            Self::Strip => chocolate(&[strip(random)]),
            Self::OneBar => chocolate(&[bar(random)]),
            Self::BarAndStrip => chocolate(&[bar(random), strip(random)]),
            Self::TwoBars => chocolate(&[bar(random), bar(random)]),
            Self::ThreeBars => chocolate(&[bar(random), bar(random), bar(random)]),
            Self::KeepGroups | Self::BreakHabits | Self::Opening => self.dice(random),
        }
    }

    fn dice(self, random: &mut Random) -> Option<Position> {
        let mut hand = || Hand::new(&[(); 5].map(|()| random.between(1, 6) as u8)).ok();
        let (mine, theirs, ranking) = (hand()?, hand()?, Ranking::default());
        let role = if self == Self::Opening {
            Role::Opener
        } else {
            Role::Responder
        };
        let analysis = Analysis::new(&mine, &theirs, role, ranking).ok()?;
        let [best] = analysis.best_rerolls()[..] else {
            return None;
        };
        let is_habit = mine.kept(best) == mine.tally().groups();
        let game = Dice::facing(mine.clone(), theirs, role, ranking);
        let is_clear = game.moves().all(|other| match other {
            super::dice::Move::Reroll(other) if mine.kept(other) != mine.kept(best) => {
                analysis.odds(other).shortfall(analysis.odds(best)) >= CLEAR_GAP
            }
            _ => true,
        });
        let teaches = self == Self::Opening || is_habit == (self == Self::KeepGroups);
        (is_clear && teaches && best.count() > 0).then_some(Position::Dice(game))
    }
}

fn rows(count: u32, longest: u32, random: &mut Random) -> Vec<u8> {
    (0..count)
        .map(|_| random.between(1, longest) as u8)
        .collect()
}

fn bar(random: &mut Random) -> Bar {
    Bar {
        columns: random.between(2, 8) as u8,
        rows: random.between(2, 6) as u8,
    }
}

fn strip(random: &mut Random) -> Bar {
    Bar {
        columns: random.between(3, 8) as u8,
        rows: 1,
    }
}

fn matches(rows: &[u8], ending: Ending, max_take: Option<u8>) -> Option<Position> {
    let game = Matches::new(rows, ending, max_take, Seat::First).ok()?;
    let has_a_trap = !matches!(Balance::of(&game.0).pattern, Pattern::Singles(_))
        && game.0.total() > rows.len() as u32;
    (game.0.mover_wins() && has_a_trap).then_some(Position::Matches(game))
}

fn chocolate(bars: &[Bar]) -> Option<Position> {
    let game = Chocolate::new(bars, Seat::First).ok()?;
    game.0.mover_wins().then_some(Position::Chocolate(game))
}
