//! How many dice show each face. Order never matters to a hand's value, so the solver works on
//! these.

use std::ops::Range;

pub(super) const FACES: usize = 6;

/// The most dice that the exact solver takes: 2 * 6^20 is the last such count that an `f64` holds
/// exactly.
pub(super) const EXACT_DICE: usize = 20;

/// The rolls of so many dice are few enough to go through one by one.
pub(super) const COUNTED_DICE: usize = 3;

/// A table of the frequencies of frequencies has no more columns than this.
const MOST_COLUMNS: u8 = 8;

/// A 1 in the byte of each face. Multiplying a byte by it copies that byte to every face.
const EACH_FACE: u64 = 0x0101_0101_0101;

/// Of a byte. No count sets it.
const TOP_BIT: u32 = 7;
const TOP_BITS: u64 = EACH_FACE << TOP_BIT;

/// More than any running total of a tally that is indexed. Taking the remainder by it changes
/// nothing, but spares a check of the bounds.
const TOTALS: usize = (EXACT_DICE + 2).next_power_of_two();

/// `INDEX_TERMS[face][total]` is C(total + face, face + 1), by Pascal's rule.
static INDEX_TERMS: [[u32; TOTALS]; FACES] = {
    let mut table = [[0; TOTALS]; FACES];
    let mut cell = 0;
    while cell < FACES * TOTALS {
        let (face, total) = (cell / TOTALS, cell % TOTALS);
        if total > 0 {
            let above = if face == 0 { 1 } else { table[face - 1][total] };
            table[face][total] = table[face][total - 1] + above;
        }
        cell += 1;
    }
    table
};

/// The frequency table: one byte for each face, the ones in the lowest. No count exceeds 100, so
/// arithmetic on the whole integer works on the six counts at once, with no carry between them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
pub(crate) struct Tally(u64);

impl Tally {
    pub(super) const SHORT_HASHES: usize = 1024;

    /// Where the byte of a face begins.
    #[inline]
    fn shift(face: u8) -> u32 {
        u8::BITS * u32::from(face - 1)
    }

    /// A 1 in the byte of this face. Looking it up takes fewer steps than shifting.
    #[inline(always)]
    fn one_die(face: u8) -> u64 {
        static BY_FACE: [u64; 8] = [0, 1, 1 << 8, 1 << 16, 1 << 24, 1 << 32, 1 << 40, 0];
        BY_FACE[usize::from(face) % BY_FACE.len()]
    }

    #[inline]
    pub(crate) fn count(self, face: u8) -> u8 {
        (self.0 >> Self::shift(face)) as u8
    }

    #[inline]
    pub(crate) fn counts(self) -> [u8; FACES] {
        std::array::from_fn(|index| self.count(index as u8 + 1))
    }

    /// In the byte of each face, the dice that show it or a lower one: the multiplication adds
    /// each byte to those above it.
    #[inline]
    fn running_totals(self) -> u64 {
        self.0.wrapping_mul(EACH_FACE)
    }

    /// The number of dice.
    #[inline]
    pub(crate) fn size(self) -> usize {
        usize::from((self.running_totals() >> Self::shift(6)) as u8)
    }

    #[inline]
    #[must_use]
    pub(crate) fn with(self, face: u8, dice: u8) -> Self {
        Self(self.0 + u64::from(dice) * Self::one_die(face))
    }

    #[inline]
    #[must_use]
    pub(super) fn without(self, face: u8, dice: u8) -> Self {
        Self(self.0 - u64::from(dice) * Self::one_die(face))
    }

    #[inline]
    pub(super) fn plus(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }

    #[inline]
    pub(super) fn minus(self, part: Self) -> Self {
        Self(self.0 - part.0)
    }

    /// Takes dice away one by one, telling of each whether there was still one of its face.
    #[inline(always)]
    pub(super) fn handing_out(self) -> impl FnMut(u8) -> bool {
        // A count that runs out borrows the top bit of its byte, and never gives it back.
        let mut left = self.0 | TOP_BITS;
        move |face| {
            let die = Self::one_die(face);
            left -= die;
            left & (die << TOP_BIT) != 0
        }
    }

    /// Whether it has all the dice of `part`.
    #[inline]
    pub(super) fn contains(self, part: Self) -> bool {
        // Only a count that is too small has to borrow the top bit of its byte.
        ((self.0 | TOP_BITS) - part.0) & TOP_BITS == TOP_BITS
    }

    /// A 1 in the byte of each face that at least `dice` dice show.
    #[inline]
    fn at_least(self, dice: u64) -> u64 {
        // Adding 128 - dice to a count sets its top bit exactly if it is `dice` or more.
        let raised = self.0 + ((1 << TOP_BIT) - dice) * EACH_FACE;
        (raised >> TOP_BIT) & EACH_FACE
    }

    /// Without its lone dice.
    #[inline]
    pub(crate) fn groups(self) -> Self {
        let bytes_of_groups = self.at_least(2) * u64::from(u8::MAX);
        Self(self.0 & bytes_of_groups)
    }

    /// The top of its highest five consecutive faces.
    #[inline]
    pub(crate) fn run_top(self) -> Option<u8> {
        const FIVE_FACES: u64 = EACH_FACE >> u8::BITS;
        let shown = self.at_least(1);
        let two_to_six = shown >> Self::shift(2);
        let one_to_five = shown & FIVE_FACES;
        if two_to_six == FIVE_FACES {
            Some(6)
        } else {
            (one_to_five == FIVE_FACES).then_some(5)
        }
    }

    /// `(size, how many groups have it)` for each size from 2 up, the smallest first.
    pub(crate) fn polynomial(self) -> Vec<(u8, u8)> {
        let mut sizes = self.groups().counts();
        sizes.sort_unstable();
        sizes
            .chunk_by(|a, b| a == b)
            .filter(|run| run[0] > 0)
            .map(|run| (run[0], run.len() as u8))
            .collect()
    }

    /// `(frequency, how many faces have it)`, from 0 up. If that is too long for a table, the
    /// frequencies above 1 that no face has are left out.
    pub(crate) fn frequencies_of_frequencies(self) -> Vec<(u8, u8)> {
        let counts = self.counts();
        let faces_with = |frequency| counts.iter().filter(|&&count| count == frequency).count();
        let dice = self.size() as u8;
        let highest = if dice < MOST_COLUMNS {
            dice
        } else {
            counts.into_iter().fold(1, u8::max)
        };
        (0..=highest)
            .map(|frequency| (frequency, faces_with(frequency) as u8))
            .filter(|&(frequency, faces)| highest < MOST_COLUMNS || frequency <= 1 || faces > 0)
            .collect()
    }

    /// With so many more dice, for each way in which they can fall. The last changes fastest.
    pub(super) fn after_each_roll(self, dice: usize) -> Vec<Self> {
        let with_one_more = |tally: Self| (1..=6).map(move |face| tally.with(face, 1));
        (0..dice).fold(vec![self], |tallies, _| {
            tallies.into_iter().flat_map(with_one_more).collect()
        })
    }

    /// Its place in [`Tally::up_to`].
    ///
    /// Adding 0 to 5 to the running totals makes them six increasing numbers, and the combinatorial
    /// number system ranks such sets with no gap: the `k`th number, `n`, counts for C(n, k).
    #[inline]
    pub(super) fn index(self) -> usize {
        let totals = self.running_totals().to_le_bytes();
        (0..FACES)
            .map(|face| INDEX_TERMS[face][usize::from(totals[face]) % TOTALS] as usize)
            .sum()
    }

    /// Below [`Self::SHORT_HASHES`], and different for all the hands of one size, up to five dice.
    /// The multiplier was found by trying random ones.
    #[inline(always)]
    pub(super) fn short_hash(self) -> usize {
        let bits = Self::SHORT_HASHES.ilog2();
        (self.0.wrapping_mul(0x9e7d_c35f_14b9_c0a1) >> (u64::BITS - bits)) as usize
    }

    /// The index of the first tally of so many dice, which is the number of smaller tallies.
    #[inline]
    pub(super) fn first_index(dice: usize) -> usize {
        INDEX_TERMS[FACES - 1][dice] as usize
    }

    #[inline]
    pub(super) fn indices_of_size(dice: usize) -> Range<usize> {
        Self::first_index(dice)..Self::first_index(dice + 1)
    }

    /// Every tally of at most so many dice, the smaller ones first.
    pub(super) fn up_to(dice: usize) -> Vec<Self> {
        let mut all = Vec::with_capacity(Self::first_index(dice + 1));
        for size in 0..=dice as u8 {
            Self::default().push_completions(size, 6, &mut all);
        }
        all
    }

    /// Pushes every way of adding so many dice, none of them above `highest_face`.
    fn push_completions(self, dice: u8, highest_face: u8, all: &mut Vec<Self>) {
        if highest_face == 1 {
            all.push(self.with(1, dice));
            return;
        }
        for lower_dice in 0..=dice {
            self.with(highest_face, dice - lower_dice).push_completions(
                lower_dice,
                highest_face - 1,
                all,
            );
        }
    }

    /// Every way of keeping some of these dice. The count of the ones changes fastest.
    pub(super) fn possible_keeps(self) -> Vec<Self> {
        let mut parts = vec![Self::default()];
        for face in 1..=6 {
            // The loop runs on into the parts that it pushes, which thus get a second die of this
            // face, then a third, and so on.
            let without_face = parts.len();
            for index in 0..without_face * usize::from(self.count(face)) {
                parts.push(parts[index].with(face, 1));
            }
        }
        parts
    }
}
