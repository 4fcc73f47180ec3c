//! Two hands and a role.

use crate::games::dice::{Dice, Hand, Ranking, Role, Tally};
use crate::games::{Random, Stream};

#[derive(Debug, Clone, Copy)]
pub(crate) struct Question {
    pub mine: Tally,
    pub theirs: Tally,
    pub role: Role,
    /// Seeds the order in which the dice lie.
    pub order: u64,
}

impl Question {
    /// The bot's, then the other.
    pub(super) fn hands(self) -> [Hand; 2] {
        let mut random = Random::new(self.order, Stream::Rolls, 0);
        [self.mine, self.theirs].map(|tally| {
            let mut faces: Vec<u8> = (1..=6)
                .flat_map(|face| std::iter::repeat_n(face, tally.count(face).into()))
                .collect();
            let mut hand = Hand::undealt(faces.len() as u8);
            hand.deal(|| faces.swap_remove(random.below(faces.len() as u32) as usize));
            hand
        })
    }

    pub(super) fn position(self, ranking: Ranking) -> Dice {
        let [mine, theirs] = self.hands();
        Dice::facing(mine, theirs, self.role, ranking)
    }
}
