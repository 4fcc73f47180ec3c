//! The odds of a reroll above 20 dice, where exact ones are out of reach. The reasoning is the
//! same, but over sampled rolls, and with each face kept whole or not at all.

use super::reply::ReplySweep;
use super::scoring::Strength;
use super::tally::COUNTED_DICE;
use super::{Need, Odds, Ranking, Role, Tally};
use crate::games::{Random, Stop, Stream};

/// A chance estimated from this many rolls has a standard error of at most 0.625 of a point.
const SAMPLES: usize = 6400;

/// The two sides draw their samples from different sequences, so that their luck is unrelated.
const THEIR_SEQUENCE: u64 = 0;
const MY_SEQUENCE: u64 = 1;

/// The odds of every possible keep against one opposing hand.
#[derive(Debug)]
pub(super) struct Estimate {
    ranking: Ranking,
    my_rolls: SampledRolls,
    /// The strengths at which the odds change, ascending: those that the opponent may end with.
    steps: Vec<Strength>,
    /// By step.
    step_odds: Vec<StepOdds>,
}

/// The odds of a final hand, by where its strength lies.
#[derive(Debug)]
struct StepOdds {
    on_step: Odds,
    /// Between this step and the next.
    above_step: Odds,
}

impl Estimate {
    /// `None` if told to stop.
    pub(super) fn against(
        theirs: Tally,
        role: Role,
        need: Need,
        ranking: Ranking,
        stop: &Stop,
    ) -> Option<Self> {
        let dice = theirs.size();
        let their_keeps = match role {
            Role::Opener => Self::candidates(theirs),
            // Their hand is final, as if they could only keep all of it.
            Role::Responder => vec![theirs],
        };
        let their_rolls = SampledRolls::new(dice, THEIR_SEQUENCE);
        let mut their_results = Vec::with_capacity(their_keeps.len() * SAMPLES);
        for (keep, &kept) in their_keeps.iter().enumerate() {
            stop.carry_on()?;
            let final_hands = their_rolls.completing(kept);
            their_results.extend(final_hands.map(|hand| (ranking.strength(hand), keep)));
        }
        their_results.sort_unstable();

        let mut sweep = ReplySweep::new(SAMPLES as f64, need.opposite());
        for _ in &their_keeps {
            sweep.add_keep(SAMPLES as f64);
        }
        let mut steps = Vec::new();
        let mut step_odds = Vec::new();
        for equally_strong in their_results.chunk_by(|(a, _), (b, _)| a == b) {
            stop.carry_on()?;
            for &(_, keep) in equally_strong {
                sweep.add_weight(keep, 1.0);
            }
            let (strength, _) = equally_strong[0];
            steps.push(strength);
            let on_step = sweep.advance();
            // With no weight added, this is a strength that none of their results has.
            let above_step = sweep.advance();
            step_odds.push(StepOdds {
                on_step,
                above_step,
            });
        }
        Some(Self {
            ranking,
            my_rolls: SampledRolls::new(dice, MY_SEQUENCE),
            steps,
            step_odds,
        })
    }

    /// The keeps that are tried: every set of whole faces.
    pub(super) fn candidates(hand: Tally) -> Vec<Tally> {
        let mut keeps = vec![Tally::default()];
        for face in (1..=6).filter(|&face| hand.count(face) > 0) {
            let without_and_with = |&kept: &Tally| [kept, kept.with(face, hand.count(face))];
            keeps = keeps.iter().flat_map(without_and_with).collect();
        }
        keeps
    }

    pub(super) fn odds(&self, kept: Tally) -> Odds {
        let final_odds = |hand| match self.steps.binary_search(&self.ranking.strength(hand)) {
            Ok(step) => self.step_odds[step].on_step,
            Err(0) => Odds::certain(std::cmp::Ordering::Less),
            Err(next_step) => self.step_odds[next_step - 1].above_step,
        };
        let missing = self.my_rolls.dice() - kept.size();
        if missing <= COUNTED_DICE {
            let hands = kept.after_each_roll(missing);
            let rolls = hands.len() as f64;
            let odds = hands.into_iter().map(final_odds);
            return odds.fold(Odds::default(), Odds::plus).over(rolls);
        }
        self.my_rolls
            .completing(kept)
            .map(final_odds)
            .fold(Odds::default(), Odds::plus)
            .over(SAMPLES as f64)
    }
}

/// The same sampled rolls serve every keep, so that luck mostly cancels when two are compared.
#[derive(Debug)]
struct SampledRolls {
    /// Entry `n` holds the tally of the first `n` dice of each sample.
    by_dice_rolled: Vec<Vec<Tally>>,
}

impl SampledRolls {
    /// The seed is fixed, so a position always gets the same estimate.
    fn new(dice: usize, sequence: u64) -> Self {
        let mut random = Random::new(dice as u64, Stream::Sampling, sequence);
        let mut by_dice_rolled = vec![vec![Tally::default(); SAMPLES]];
        for rolled in 0..dice {
            let with_one_more = by_dice_rolled[rolled]
                .iter()
                .map(|tally| tally.with(random.below(6) as u8 + 1, 1))
                .collect();
            by_dice_rolled.push(with_one_more);
        }
        Self { by_dice_rolled }
    }

    fn dice(&self) -> usize {
        self.by_dice_rolled.len() - 1
    }

    /// For each sample, the hand that `kept` becomes once the missing dice are rolled.
    fn completing(&self, kept: Tally) -> impl Iterator<Item = Tally> {
        self.by_dice_rolled[self.dice() - kept.size()]
            .iter()
            .map(move |&rolled| kept.plus(rolled))
    }
}
