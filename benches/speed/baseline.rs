//! The bare loop, which the solver and the arena are compared with: one hard-wired contest, with no
//! rule checks and a cheap random source. Any change to it would move every ratio.

use std::hint::black_box;

struct Congruential(u64);

impl Congruential {
    fn below(&mut self, bound: u32) -> u32 {
        self.0 = self
            .0
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1_442_695_040_888_963_407);
        (((self.0 >> 32) * u64::from(bound)) >> 32) as u32
    }
}

/// Random against random on rows 1 to 6. Returns the first player's result.
fn matches(random: &mut Congruential) -> i32 {
    let (mut rows, mut total, mut result) = ([1, 2, 3, 4, 5, 6], 21, 1);
    while total > 0 {
        let (mut drawn, mut row) = (random.below(total), 0);
        while drawn >= rows[row] {
            drawn -= rows[row];
            row += 1;
        }
        rows[row] -= drawn + 1;
        total -= drawn + 1;
        result = -result;
    }
    result
}

/// The strength of five dice after keeping the groups.
fn hand(random: &mut Congruential) -> u64 {
    let is_straight = |counts: &[u64; 6]| counts[1..5] == [1; 4] && counts[0] + counts[5] == 1;
    let mut counts = [0; 6];
    (0..5).for_each(|_| counts[random.below(6) as usize] += 1);
    if !is_straight(&counts) {
        let lone = counts.iter().filter(|&&count| count == 1).count();
        counts = counts.map(|count| count * u64::from(count > 1));
        (0..lone).for_each(|_| counts[random.below(6) as usize] += 1);
    }
    if is_straight(&counts) {
        return 1050 << 12 | counts[5];
    }
    let (mut value, mut top, mut second) = (0, 0, 0);
    for (face, count) in (0..).zip(counts) {
        let group = (count << 3 | face) * u64::from(count > 1);
        value += [0, 0, 100, 1000, 10_000, 100_000][count as usize];
        (top, second) = (top.max(group), second.max(top.min(group)));
    }
    value << 12 | top << 6 | second
}

fn dice(random: &mut Congruential) -> i32 {
    hand(random).cmp(&hand(random)) as i32
}

fn seconds_each(play: impl Fn(&mut Congruential) -> i32) -> f64 {
    const GAMES: u32 = 2_000_000;
    let mut random = Congruential(black_box(1));
    crate::measure::seconds(3, || (0..GAMES).map(|_| play(&mut random)).sum::<i32>())
        / f64::from(GAMES)
}

pub fn matches_game() -> f64 {
    seconds_each(matches)
}

pub fn dice_round() -> f64 {
    seconds_each(dice)
}
