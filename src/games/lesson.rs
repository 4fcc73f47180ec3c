//! Endless "find the winning move" positions that teach a game's theory in order.

use super::keyword::Keyword;
use super::{Coachable, GameKind, Position, Random, with_taught};

/// A game that has a path in the quest, and challenges at its end.
pub(crate) trait Teachable: Coachable {
    /// The lessons of the challenges, in order.
    type Lesson: Keyword;

    /// One try at a position that the first seat can win and can also spoil.
    fn try_puzzle(lesson: Self::Lesson, random: &mut Random) -> Option<Self>;
}

/// Right answers that lead to the next lesson.
const PUZZLES_PER_LESSON: u32 = 2;

/// A place in one game's list of lessons.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Lesson {
    pub game: GameKind,
    index: usize,
}

impl Lesson {
    /// The lessons of a game, in order.
    pub(crate) fn course(game: GameKind) -> Vec<Self> {
        let count = with_taught!(game, |G| <G as Teachable>::Lesson::ALL.len(), else 0);
        (0..count).map(|index| Self { game, index }).collect()
    }

    pub(crate) fn first(game: GameKind) -> Self {
        Self { game, index: 0 }
    }

    /// The lesson of the same game after so many right answers. The last one goes on for ever.
    pub(crate) fn after(self, solved: u32) -> Self {
        let last = Self::course(self.game).len() - 1;
        Self {
            index: ((solved / PUZZLES_PER_LESSON) as usize).min(last),
            ..self
        }
    }

    /// As its game, `G`, knows it.
    pub(crate) fn of<G: Teachable>(self) -> G::Lesson {
        G::Lesson::ALL[self.index]
    }

    /// A position that the first seat can win, and can also spoil.
    pub(crate) fn puzzle(self, random: &mut Random) -> Position {
        with_taught!(self.game, |G| self.puzzle_of::<G>(random).into(),
            else unreachable!("only a game of the quest has lessons"))
    }

    fn puzzle_of<G: Teachable>(self, random: &mut Random) -> G {
        loop {
            if let Some(position) = G::try_puzzle(self.of::<G>(), random) {
                return position;
            }
        }
    }
}
