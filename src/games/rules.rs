//! The list of games, and the options from which a position is started.

use super::chocolate::Bars;
use super::dice::{self, Dice};
use super::keyword::keywords;
use super::matches::{self, Rows};
use super::number::{Keeper, Number};
use super::{Position, Random, Seat, Strategy};

keywords! {
    pub(crate) enum GameKind {
        Number = "number" | "nombre",
        Guess = "guess" | "devine",
        Chocolate = "chocolate" | "chocolat",
        Matches = "matches" | "allumettes",
        Dice = "dice" | "des",
    }
}

impl GameKind {
    /// The four games of the menu, where `Guess` is a way of playing `Number`.
    pub(crate) const LISTED: [Self; 4] = [Self::Number, Self::Chocolate, Self::Matches, Self::Dice];
    const LEVELS: [Strategy; 3] = [Strategy::Easy, Strategy::Medium, Strategy::Perfect];

    pub(crate) fn is_number(self) -> bool {
        matches!(self, Self::Number | Self::Guess)
    }

    /// The distinct built-in players.
    pub(crate) fn strategies(self) -> &'static [Strategy] {
        use Strategy as S;
        match self {
            Self::Number | Self::Guess => &[
                S::Exhaustive,
                S::Random,
                S::Bisection,
                S::Thirds,
                S::Doubling,
            ],
            Self::Chocolate | Self::Matches => &Self::LEVELS,
            Self::Dice => &[
                S::KeepAll,
                S::RerollAll,
                S::CoinFlip,
                S::KeepGroups,
                S::Optimal,
            ],
        }
    }

    /// The three levels, then the strategies that have a name of their own.
    pub(crate) fn levels_and_strategies(self) -> Vec<Strategy> {
        let named = self
            .strategies()
            .iter()
            .filter(|strategy| !Self::LEVELS.contains(strategy));
        Self::LEVELS.iter().chain(named).copied().collect()
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Rules {
    Number { max: u32, devil: bool },
    Guess { max: u32 },
    Chocolate(Bars),
    Matches(matches::Setup),
    Dice(dice::Rules),
}

impl Rules {
    pub(crate) fn kind(&self) -> GameKind {
        match self {
            Self::Number { .. } => GameKind::Number,
            Self::Guess { .. } => GameKind::Guess,
            Self::Chocolate(_) => GameKind::Chocolate,
            Self::Matches(_) => GameKind::Matches,
            Self::Dice(_) => GameKind::Dice,
        }
    }

    pub(crate) fn start(&self, first: Seat, random: &mut Random) -> Position {
        match self {
            Self::Number { max, devil } => Position::Number(Number::hidden(*max, *devil, random)),
            Self::Guess { max } => Position::Number(Number::unchecked(*max, Keeper::Player)),
            Self::Chocolate(bars) => Position::Chocolate(bars.start(first, random)),
            Self::Matches(setup) => Position::Matches(setup.start(first, random)),
            Self::Dice(rules) => Position::Dice(Dice::unchecked(*rules, first)),
        }
    }

    /// The rules that start like this position, and the seat that starts it.
    pub(crate) fn of(start: &Position) -> (Self, Seat) {
        match start {
            Position::Number(game) => match game.keeper() {
                Keeper::Player => (Self::Guess { max: game.max() }, Seat::First),
                keeper => (
                    Self::Number {
                        max: game.max(),
                        devil: keeper == Keeper::Devil,
                    },
                    Seat::First,
                ),
            },
            Position::Chocolate(game) => (Self::Chocolate(Bars::Chosen(game.bars())), game.0.mover),
            Position::Matches(game) => {
                let (rows, ending, max_take) =
                    (Rows::chosen(game.rows()), game.ending(), game.max_take());
                (
                    Self::Matches(matches::Setup {
                        rows,
                        ending,
                        max_take,
                    }),
                    game.0.mover,
                )
            }
            Position::Dice(game) => (Self::Dice(game.rules()), game.opener()),
        }
    }
}
