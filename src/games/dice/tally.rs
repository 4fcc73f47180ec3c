//! How many dice show each face. Order never matters to a hand's value, so the solver works on these.

/// The most dice that the exact solver takes: 2 * 6^20 is the last such count that an `f64` holds exactly.
pub(super) const EXACT_DICE: usize = 20;

const EACH_FACE: u64 = 0x0101_0101_0101;

/// `CHOOSE[n][k]`, the binomial coefficients.
pub(super) static CHOOSE: [[u32; EXACT_DICE + 1]; EXACT_DICE + 7] = {
    let mut table = [[0; EXACT_DICE + 1]; EXACT_DICE + 7];
    let mut n = 0;
    while n < table.len() {
        table[n][0] = 1;
        let mut k = 1;
        while n > 0 && k <= EXACT_DICE {
            table[n][k] = table[n - 1][k - 1] + table[n - 1][k];
            k += 1;
        }
        n += 1;
    }
    table
};

/// The frequency table: one byte for each face.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
pub(crate) struct Tally(u64);

impl Tally {
    #[inline]
    fn shift(face: u8) -> u32 {
        8 * u32::from(face - 1)
    }

    #[inline]
    pub(crate) fn count(self, face: u8) -> u8 {
        (self.0 >> Self::shift(face)) as u8
    }

    #[inline]
    pub(crate) fn counts(self) -> [u8; 6] {
        std::array::from_fn(|index| self.count(index as u8 + 1))
    }

    #[inline]
    pub(crate) fn size(self) -> usize {
        usize::from((self.0.wrapping_mul(EACH_FACE) >> 40) as u8)
    }

    #[inline]
    #[must_use]
    pub(crate) fn with(self, face: u8, dice: u8) -> Self {
        Self(self.0 + (u64::from(dice) << Self::shift(face)))
    }

    #[inline]
    #[must_use]
    pub(super) fn without(self, face: u8, dice: u8) -> Self {
        Self(self.0 - (u64::from(dice) << Self::shift(face)))
    }

    #[inline]
    pub(super) fn plus(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }

    #[inline]
    pub(super) fn minus(self, part: Self) -> Self {
        Self(self.0 - part.0)
    }

    /// A 1 in the byte of each face that at least `dice` dice show.
    #[inline]
    fn at_least(self, dice: u64) -> u64 {
        (self.0 + (128 - dice) * EACH_FACE) >> 7 & EACH_FACE
    }

    /// Without its lone dice.
    #[inline]
    pub(crate) fn groups(self) -> Self {
        Self(self.0 & (self.at_least(2) * 0xff))
    }

    /// The top of its highest five consecutive faces.
    #[inline]
    pub(super) fn run_top(self) -> Option<u8> {
        const FIVE_FACES: u64 = EACH_FACE >> 8;
        let shown = self.at_least(1);
        if shown >> 8 == FIVE_FACES {
            Some(6)
        } else {
            (shown & FIVE_FACES == FIVE_FACES).then_some(5)
        }
    }

    /// The frequencies of frequencies: `(size, faces)` for each size of group from 2 up.
    pub(crate) fn polynomial(self) -> Vec<(u8, u8)> {
        let mut sizes = self.groups().counts();
        sizes.sort_unstable();
        sizes
            .chunk_by(|a, b| a == b)
            .filter(|run| run[0] > 0)
            .map(|run| (run[0], run.len() as u8))
            .collect()
    }

    /// Its place in [`Tally::up_to`], by the combinatorial number system on the running totals.
    #[inline]
    pub(super) fn index(self) -> usize {
        let totals = self.0.wrapping_mul(EACH_FACE).to_le_bytes();
        (0..6)
            .map(|face| CHOOSE[usize::from(totals[face]) + face][face + 1] as usize)
            .sum()
    }

    /// The index of the first tally of so many dice.
    #[inline]
    pub(super) fn first_index(dice: usize) -> usize {
        CHOOSE[dice + 5][6] as usize
    }

    /// Every tally of at most so many dice, the smaller ones first.
    pub(super) fn up_to(dice: usize) -> Vec<Self> {
        fn spread(all: &mut Vec<Tally>, tally: Tally, face: u8, dice: u8) {
            if face == 1 {
                return all.push(tally.with(1, dice));
            }
            (0..=dice).for_each(|rest| spread(all, tally.with(face, dice - rest), face - 1, rest));
        }
        let mut all = Vec::with_capacity(Self::first_index(dice + 1));
        (0..=dice as u8).for_each(|size| spread(&mut all, Self::default(), 6, size));
        all
    }

    /// Every way of keeping some of these dice. The count of the ones changes fastest.
    pub(super) fn parts(self) -> Vec<Self> {
        let mut parts = vec![Self::default()];
        for face in 1..=6 {
            let known = parts.len();
            for index in 0..known * usize::from(self.count(face)) {
                parts.push(parts[index].with(face, 1));
            }
        }
        parts
    }
}
