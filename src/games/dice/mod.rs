//! Dice poker. In a round both sides roll, face up. The opener rerolls any of its dice once, then the
//! responder does, and the better hand takes the point. The opener alternates.

mod analysis;
mod estimate;
mod exact;
mod hand;
mod memo;
mod reply;
mod scoring;
mod strategy;
mod tally;

use std::fmt;

use arrayvec::ArrayVec;

pub use analysis::{Analysis, Odds, Role};
pub use hand::{Hand, Reroll};
pub use scoring::{Ranking, Scoring, Ties};

pub(crate) use memo::Memo;
pub(crate) use scoring::{Combination, HandName};
pub(crate) use tally::Tally;

use super::invalid::{joined, within};
use super::{Game, IllegalMove, Invalid, Mind, Outcome, Playable, Random, Seat, Turn};

pub(crate) const MAX_DICE: usize = 100;
pub(crate) const MAX_ROUNDS: u8 = 99;

/// The options of a match. `Default` gives the classroom rules.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rules {
    /// Dice in each hand, from 1 to 100.
    pub dice: u8,
    /// Rounds in the match, from 1 to 99.
    pub rounds: u8,
    /// How hands compare.
    pub ranking: Ranking,
    /// Whether each side may reroll.
    pub reroll: bool,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            dice: 5,
            rounds: 5,
            ranking: Ranking::default(),
            reroll: true,
        }
    }
}

/// The faces that a roll showed: at a deal the first seat's and then the second's, and otherwise
/// those of the rerolled dice, in order.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Roll(ArrayVec<u8, { 2 * MAX_DICE }>);

impl Roll {
    /// `None` if there are more faces than any deal has.
    pub fn new(faces: &[u8]) -> Option<Self> {
        faces.try_into().ok().map(Self)
    }
}

/// A move.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Move {
    /// A player picks the dice to reroll. A roll always follows, even of no dice.
    Reroll(Reroll),
    /// Chance shows the faces.
    Roll(Roll),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Phase {
    /// Between rounds. The hands are those that ended the last one.
    Deal,
    Choosing(Seat),
    Rolling(Seat, Reroll),
}

/// A position of dice poker.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Dice {
    rules: Rules,
    hands: [Hand; 2],
    points: [u8; 2],
    rounds_played: u8,
    opener: Seat,
    phase: Phase,
}

impl Dice {
    /// A match before its first deal.
    ///
    /// # Errors
    /// The numbers of dice and of rounds must be in range.
    pub fn new(rules: Rules, opener: Seat) -> Result<Self, Invalid> {
        within(rules.dice.into(), 1..=MAX_DICE as u32)?;
        within(rules.rounds.into(), 1..=MAX_ROUNDS.into())?;
        Ok(Self::unchecked(rules, opener))
    }

    #[inline]
    pub(crate) fn unchecked(rules: Rules, opener: Seat) -> Self {
        let hands = [Hand::undealt(rules.dice), Hand::undealt(rules.dice)];
        Self {
            rules,
            hands,
            points: [0; 2],
            rounds_played: 0,
            opener,
            phase: Phase::Deal,
        }
    }

    /// A single round in which the first seat holds `mine` and must choose its reroll.
    pub(crate) fn facing(mine: Hand, theirs: Hand, role: Role, ranking: Ranking) -> Self {
        let rules = Rules {
            dice: mine.faces().len() as u8,
            rounds: 1,
            ranking,
            reroll: true,
        };
        let opener = if role == Role::Opener {
            Seat::First
        } else {
            Seat::Second
        };
        Self {
            hands: [mine, theirs],
            phase: Phase::Choosing(Seat::First),
            ..Self::unchecked(rules, opener)
        }
    }

    /// The options of the match.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// A seat's dice; `None` before the first deal.
    pub fn hand(&self, seat: Seat) -> Option<&Hand> {
        (self.rounds_played > 0 || self.phase != Phase::Deal).then(|| &self.hands[seat])
    }

    /// The rounds that a seat has won.
    pub fn points(&self, seat: Seat) -> u8 {
        self.points[seat]
    }

    pub(crate) fn phase(&self) -> Phase {
        self.phase
    }

    pub(crate) fn opener(&self) -> Seat {
        self.opener
    }

    /// The number of the round whose dice lie on the table.
    pub(crate) fn round(&self) -> u8 {
        (self.rounds_played + u8::from(self.phase != Phase::Deal)).max(1)
    }

    /// The result of the round that has just ended, until the next is dealt.
    pub(crate) fn round_result(&self) -> Option<Outcome> {
        (self.phase == Phase::Deal && self.rounds_played > 0).then(|| self.showdown())
    }

    /// What the player who must choose is facing.
    #[inline]
    pub(crate) fn dilemma(&self) -> Option<(&Hand, &Hand, Role)> {
        let Phase::Choosing(seat) = self.phase else {
            return None;
        };
        let role = if seat == self.opener {
            Role::Opener
        } else {
            Role::Responder
        };
        Some((&self.hands[seat], &self.hands[seat.other()], role))
    }

    #[inline]
    fn showdown(&self) -> Outcome {
        Outcome::of(self.rules.ranking.compare(&self.hands[0], &self.hands[1]))
    }

    #[inline]
    fn dice_to_roll(&self) -> usize {
        match self.phase {
            Phase::Deal => 2 * usize::from(self.rules.dice),
            Phase::Rolling(_, reroll) => reroll.count(),
            Phase::Choosing(_) => 0,
        }
    }

    #[inline(always)]
    fn accept_reroll(&mut self, reroll: Reroll) -> Result<(), IllegalMove> {
        match self.turn() {
            Turn::Player(seat) if reroll.dice() == usize::from(self.rules.dice) => {
                self.phase = Phase::Rolling(seat, reroll)
            }
            Turn::Player(_) => return Err(IllegalMove::NoSuchPlace),
            Turn::Chance => return Err(IllegalMove::OutOfTurn),
            Turn::Over(_) => return Err(IllegalMove::GameOver),
        }
        Ok(())
    }

    fn accept_roll(&mut self, faces: &[u8]) -> Result<(), IllegalMove> {
        match self.turn() {
            Turn::Chance if faces.len() != self.dice_to_roll() => {
                return Err(IllegalMove::NoSuchPlace);
            }
            Turn::Chance if !faces.iter().all(|face| (1..=6).contains(face)) => {
                return Err(IllegalMove::OutOfRange { min: 1, max: 6 });
            }
            Turn::Chance => {
                let mut faces = faces.iter().copied();
                self.land(|| faces.next().unwrap_or(1));
            }
            Turn::Player(_) => return Err(IllegalMove::OutOfTurn),
            Turn::Over(_) => return Err(IllegalMove::GameOver),
        }
        Ok(())
    }

    /// Gives each die that is being rolled its face, in order.
    #[inline(always)]
    fn land(&mut self, mut next_face: impl FnMut() -> u8) {
        let next = match self.phase {
            Phase::Rolling(seat, reroll) => {
                self.hands[seat].reroll(reroll, next_face);
                (seat == self.opener).then(|| seat.other())
            }
            _ => {
                self.hands[0].deal(&mut next_face);
                self.hands[1].deal(next_face);
                self.rules.reroll.then_some(self.opener)
            }
        };
        self.phase = next.map_or(Phase::Deal, Phase::Choosing);
        if next.is_none() {
            let outcome = self.showdown();
            for seat in Seat::BOTH {
                self.points[seat] += u8::from(outcome == Outcome::Won(seat));
            }
            self.rounds_played += 1;
            self.opener = self.opener.other();
        }
    }
}

#[inline(always)]
fn throw(random: &mut Random) -> u8 {
    random.below(6) as u8 + 1
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Reroll(reroll) => f.write_str(&joined(reroll.flags().map(u8::from), " ")),
            Self::Roll(Roll(faces)) => write!(f, "={}", joined(faces, "")),
        }
    }
}

impl Game for Dice {
    type Move = Move;

    #[inline]
    fn turn(&self) -> Turn {
        match self.phase {
            Phase::Choosing(seat) => Turn::Player(seat),
            _ if self.rounds_played < self.rules.rounds => Turn::Chance,
            _ => Turn::Over(Outcome::of(self.points[0].cmp(&self.points[1]))),
        }
    }

    fn moves(&self) -> impl Iterator<Item = Move> {
        let dice = self.rules.dice;
        let count = if self.dilemma().is_some() {
            1u128 << dice
        } else {
            0
        };
        (0..count).map(move |bits| Move::Reroll(Reroll::from_bits(bits, dice.into())))
    }

    fn play(&mut self, chosen: &Move) -> Result<(), IllegalMove> {
        match chosen {
            Move::Reroll(reroll) => self.accept_reroll(*reroll),
            Move::Roll(Roll(faces)) => self.accept_roll(faces),
        }
    }
}

impl Playable for Dice {
    fn roll(&self, random: &mut Random) -> Option<Move> {
        Some(Move::Roll(Roll(
            (0..self.dice_to_roll()).map(|_| throw(random)).collect(),
        )))
    }

    fn choose(&self, mind: &Mind, random: &mut Random) -> Option<Move> {
        strategy::choose(self, mind, random).map(Move::Reroll)
    }

    #[inline(always)]
    fn play_roll(&mut self, random: &mut Random) -> Option<()> {
        (self.turn() == Turn::Chance).then(|| self.land(|| throw(random)))
    }

    #[inline(always)]
    fn play_choice(&mut self, mind: &Mind, random: &mut Random) -> Option<()> {
        self.accept_reroll(strategy::choose(self, mind, random)?)
            .ok()
    }

    fn question(&self) -> String {
        self.dilemma()
            .map_or_else(String::new, |(mine, theirs, role)| {
                format!(
                    "dice {} {} {mine} {theirs}",
                    u8::from(role == Role::Opener),
                    self.rules.dice
                )
            })
    }

    fn read_move(&self, notation: &str) -> Option<Move> {
        if let Some(faces) = notation.strip_prefix('=') {
            let faces = faces.bytes().map(|digit| digit.wrapping_sub(b'0'));
            let is_roll = faces.len() <= 2 * MAX_DICE && faces.clone().all(|face| face < 10);
            return is_roll.then(|| Move::Roll(Roll(faces.collect())));
        }
        let flags = notation.chars().filter(|c| !c.is_whitespace());
        let well_formed = flags.clone().all(|flag| flag == '0' || flag == '1');
        let fits = flags.clone().count() == usize::from(self.rules.dice);
        (well_formed && fits)
            .then(|| Move::Reroll(Reroll::from_flags(flags.map(|flag| flag == '1'))))
    }
}
