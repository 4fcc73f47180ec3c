//! Every hand of a given size, numbered from 0, with the keeps that each allows.

use crate::games::dice::Tally;

/// With one bit for each die, a [`KeepMask`] then leaves the top bit of its byte free.
pub(super) const MOST_DICE: usize = 7;

/// The dice to keep: bit `n` stands for die `n` of the hand, once that is sorted by face.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct KeepMask(pub u8);

impl KeepMask {
    /// Of the dice that show one face, the first are kept.
    fn of(kept: Tally, hand: Tally) -> Self {
        let mut bits = 0;
        for face in (1..=6).rev() {
            let one_bit_for_each_kept = (1 << kept.count(face)) - 1;
            bits = (bits << hand.count(face)) | one_bit_for_each_kept;
        }
        Self(bits)
    }
}

/// One way of keeping some dice of a hand.
#[derive(Debug)]
pub(super) struct Keep {
    /// Where the kept dice are in [`Hands::tallies`].
    pub tally_index: usize,
    pub mask: KeepMask,
}

#[derive(Debug)]
pub(super) struct Hands {
    /// Every tally up to a whole hand. The whole hands come last, from `first_hand` on.
    tallies: Vec<Tally>,
    first_hand: usize,
    /// By hand number.
    sorted_faces: Vec<[u8; MOST_DICE]>,
    /// By hand number.
    keeps: Vec<Vec<Keep>>,
}

impl Hands {
    pub(super) fn new(dice: usize) -> Self {
        let tallies = Tally::up_to(dice);
        let first_hand = Tally::first_index(dice);
        let hands = &tallies[first_hand..];
        Self {
            first_hand,
            sorted_faces: hands.iter().copied().map(sorted_faces).collect(),
            keeps: hands.iter().copied().map(keeps_of).collect(),
            tallies,
        }
    }

    /// The whole hands, by number.
    pub(super) fn all(&self) -> &[Tally] {
        &self.tallies[self.first_hand..]
    }

    /// All that can be kept of any hand, by [`Tally::index`].
    pub(super) fn tallies(&self) -> &[Tally] {
        &self.tallies
    }

    /// The possible keeps of each hand, by its number.
    pub(super) fn keeps(&self) -> &[Vec<Keep>] {
        &self.keeps
    }

    #[inline(always)]
    pub(super) fn number_of(&self, hand: Tally) -> usize {
        hand.index() - self.first_hand
    }

    /// The dice that `mask` keeps of the hand with this number.
    #[inline(always)]
    pub(super) fn kept(&self, hand: usize, mask: KeepMask) -> Tally {
        let mut kept = Tally::default();
        for (die, face) in (0..).zip(self.sorted_faces[hand]) {
            // Adding 0 or 1 die spares a branch that could not be predicted.
            kept = kept.with(face, (mask.0 >> die) & 1);
        }
        kept
    }
}

/// The lowest first. A hand of fewer than [`MOST_DICE`] is padded with dice that no mask keeps.
fn sorted_faces(hand: Tally) -> [u8; MOST_DICE] {
    const PADDING: u8 = 1;
    let mut faces = (1..=6).flat_map(|face| std::iter::repeat_n(face, hand.count(face).into()));
    std::array::from_fn(|_| faces.next().unwrap_or(PADDING))
}

fn keeps_of(hand: Tally) -> Vec<Keep> {
    let keep = |&kept: &Tally| Keep {
        tally_index: kept.index(),
        mask: KeepMask::of(kept, hand),
    };
    hand.possible_keeps().iter().map(keep).collect()
}
