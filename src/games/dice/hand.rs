//! Dice in the order in which they lie, the moves that change them, and their notation.

use std::fmt;
use std::str::FromStr;

use arrayvec::ArrayVec;

use super::Tally;
use crate::games::notation::joined;
use crate::games::typed::list_of_numbers;
use crate::games::{Expected, Invalid, Random};

pub(crate) const MAX_DICE: usize = 100;

/// One side's dice.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Hand {
    /// Only the first `len` are dice.
    faces: [u8; MAX_DICE],
    len: u8,
    /// Of the same dice, kept in step with them.
    tally: Tally,
}

impl Hand {
    /// A hand with these faces.
    ///
    /// # Errors
    /// There must be 1 to 100 faces, each from 1 to 6.
    pub fn new(faces: &[u8]) -> Result<Self, Invalid> {
        let size_fits = (1..=MAX_DICE).contains(&faces.len());
        if !size_fits || !faces.iter().all(|face| (1..=6).contains(face)) {
            return Err(Expected::Faces.but_got(joined(faces, " ")));
        }
        let mut hand = Self::undealt(faces.len() as u8);
        let mut faces = faces.iter().copied();
        hand.deal(|| faces.next().unwrap_or(1));
        Ok(hand)
    }

    #[inline]
    pub(super) fn undealt(len: u8) -> Self {
        Self {
            faces: [0; MAX_DICE],
            len,
            tally: Tally::default(),
        }
    }

    /// The faces, in order.
    #[inline]
    pub fn faces(&self) -> &[u8] {
        &self.faces[..usize::from(self.len)]
    }

    #[inline]
    pub(crate) fn tally(&self) -> Tally {
        self.tally
    }

    #[inline(always)]
    pub(super) fn deal(&mut self, mut next_face: impl FnMut() -> u8) {
        let mut tally = Tally::default();
        for die in &mut self.faces[..usize::from(self.len)] {
            *die = next_face();
            tally = tally.with(*die, 1);
        }
        self.tally = tally;
    }

    #[inline(always)]
    pub(super) fn reroll(&mut self, reroll: Reroll, mut next_face: impl FnMut() -> u8) {
        let mut tally = self.tally;
        let mut roll = |die: &mut u8| {
            let face = next_face();
            tally = tally.without(*die, 1).with(face, 1);
            *die = face;
        };
        if let Ok(mut pending) = u64::try_from(reroll.bits) {
            for _ in 0..reroll.count {
                roll(&mut self.faces[pending.trailing_zeros() as usize]);
                // Clears the lowest bit that is set.
                pending &= pending - 1;
            }
        } else {
            for die in (0..reroll.dice()).filter(|&die| reroll.has(die)) {
                roll(&mut self.faces[die]);
            }
        }
        self.tally = tally;
    }

    /// The dice that a reroll leaves on the table.
    pub(crate) fn kept(&self, reroll: Reroll) -> Tally {
        let mut kept = Tally::default();
        for (die, &face) in self.faces().iter().enumerate() {
            if !reroll.has(die) {
                kept = kept.with(face, 1);
            }
        }
        kept
    }

    /// The reroll that keeps these dice, the leftmost of each face.
    #[inline(always)]
    pub(crate) fn reroll_keeping(&self, kept: Tally) -> Reroll {
        let mut is_rerolled = self.tally.minus(kept).handing_out();
        // From the right, so that each flag is shifted in at a constant place.
        let mut flags = |faces: &[u8]| {
            let add_flag = |bits: u64, &face| bits << 1 | u64::from(is_rerolled(face));
            u128::from(faces.iter().rfold(0, add_flag))
        };
        let bits = match self.faces().split_at_checked(u64::BITS as usize) {
            Some((first, others)) => flags(others) << u64::BITS | flags(first),
            None => flags(self.faces()),
        };
        Reroll {
            bits,
            dice: self.len,
            count: self.len - kept.size() as u8,
        }
    }
}

impl FromStr for Hand {
    type Err = Invalid;

    /// Reads faces separated by spaces or commas.
    fn from_str(text: &str) -> Result<Self, Invalid> {
        let faces: Option<Vec<u8>> = list_of_numbers(text);
        Self::new(&faces.ok_or_else(|| Expected::Faces.but_got(text))?)
    }
}

impl fmt::Display for Hand {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&joined(self.faces(), " "))
    }
}

/// Which dice of a hand are rolled again.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Reroll {
    /// Bit `n` is set if die `n` is rerolled.
    bits: u128,
    /// The size of the hand.
    dice: u8,
    /// How many bits are set.
    count: u8,
}

impl Reroll {
    /// One flag for each die, `true` to reroll it.
    pub fn from_flags(flags: impl IntoIterator<Item = bool>) -> Self {
        // One more than any hand has, so that a list that is too long stays illegal.
        let flags = flags.into_iter().take(MAX_DICE + 1);
        let mut bits = 0;
        let mut dice = 0;
        for flag in flags {
            bits |= u128::from(flag) << dice;
            dice += 1;
        }
        Self::from_bits(bits, dice)
    }

    /// The bits beyond the hand are ignored.
    pub(crate) fn from_bits(bits: u128, dice: usize) -> Self {
        let whole_hand = (1 << dice) - 1;
        let bits = bits & whole_hand;
        Self {
            bits,
            dice: dice as u8,
            count: bits.count_ones() as u8,
        }
    }

    /// The flag of each die.
    pub fn flags(self) -> impl Iterator<Item = bool> {
        (0..self.dice()).map(move |die| self.has(die))
    }

    pub(crate) fn has(self, die: usize) -> bool {
        die < self.dice() && (self.bits >> die) & 1 == 1
    }

    #[must_use]
    pub(crate) fn with(self, die: usize, rerolled: bool) -> Self {
        Self::from_flags(
            self.flags()
                .enumerate()
                .map(|(index, flag)| if index == die { rerolled } else { flag }),
        )
    }

    /// The size of the hand that it is meant for.
    pub(crate) fn dice(self) -> usize {
        self.dice.into()
    }

    /// How many dice are rerolled.
    pub(crate) fn count(self) -> usize {
        self.count.into()
    }
}

/// The face that one die shows.
#[inline(always)]
pub(super) fn throw(random: &mut Random) -> u8 {
    random.below(6) as u8 + 1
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

    pub(super) fn random(dice: usize, random: &mut Random) -> Self {
        Self((0..dice).map(|_| throw(random)).collect())
    }

    pub(super) fn faces(&self) -> &[u8] {
        &self.0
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

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Reroll(reroll) => f.write_str(&joined(reroll.flags().map(u8::from), " ")),
            Self::Roll(Roll(faces)) => write!(f, "={}", joined(faces, "")),
        }
    }
}

impl Move {
    /// `None` for a roll.
    pub(crate) fn reroll(&self) -> Option<Reroll> {
        match self {
            Self::Reroll(reroll) => Some(*reroll),
            Self::Roll(_) => None,
        }
    }

    /// Reads `=` and the faces of a roll, or a flag for each of so many dice.
    pub(super) fn read(notation: &str, dice: usize) -> Option<Self> {
        if let Some(digits) = notation.strip_prefix('=') {
            let is_roll =
                digits.len() <= 2 * MAX_DICE && digits.bytes().all(|digit| digit.is_ascii_digit());
            let faces = digits.bytes().map(|digit| digit - b'0');
            return is_roll.then(|| Self::Roll(Roll(faces.collect())));
        }
        let flags = notation.chars().filter(|c| !c.is_whitespace());
        let is_reroll =
            flags.clone().all(|flag| flag == '0' || flag == '1') && flags.clone().count() == dice;
        is_reroll.then(|| Self::Reroll(Reroll::from_flags(flags.map(|flag| flag == '1'))))
    }
}
