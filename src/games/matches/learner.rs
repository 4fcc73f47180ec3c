//! The machine that learns one row of matches from beads in cups. It never consults the solver.
//!
//! It has a cup for each number of matches left, and a colour of bead for each move. It plays by
//! drawing a bead. After a win each bead drawn gains a twin, and after a loss it is thrown away.

use super::{Ending, Matches, Take};
use crate::games::heaps::Removal;
use crate::games::{Game, Level, Random, STANDARD_SLIP, Seat, Turn};

/// Beads of each colour in a new or refilled cup.
pub(crate) const FRESH_BEADS: u32 = 3;
/// The curve is halved when it reaches this many points, so that it never grows.
const CURVE_POINTS: usize = 128;
/// How many of the latest games the win rate counts: an even number, since the start alternates.
const RATE_WINDOW: u32 = 20;

/// The machine's seat in its games.
pub(crate) const MACHINE: Seat = Seat::Second;

/// A bead that was drawn: from the cup for `left` matches, of the colour that means `take`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Bead {
    pub left: u8,
    pub take: u8,
}

#[derive(Debug, Clone)]
pub(crate) struct Learner {
    pub max_take: u8,
    /// `cups[left - 1][take - 1]` beads.
    cups: Vec<Vec<u32>>,
    pub game: Matches,
    /// The beads drawn in the current game, or in the one that has just ended.
    pub drawn: Vec<Bead>,
    pub games: u32,
    pub wins: u32,
    /// A bit for each recent game, set for a win. The latest is the lowest.
    recent_wins: u32,
    /// The recent win rate over time, with one point for every `games_per_point` games.
    pub curve: Vec<f32>,
    games_per_point: u32,
}

impl Learner {
    pub(crate) fn new(matches: u8, max_take: u8) -> Self {
        Self {
            max_take,
            cups: (1..=matches)
                .map(|left| vec![FRESH_BEADS; left.min(max_take).into()])
                .collect(),
            game: one_row(matches, max_take, MACHINE.other()),
            drawn: Vec::new(),
            games: 0,
            wins: 0,
            recent_wins: 0,
            curve: Vec::new(),
            games_per_point: 1,
        }
    }

    pub(crate) fn cups(&self) -> &[Vec<u32>] {
        &self.cups
    }

    /// The matches with which each game starts.
    pub(crate) fn matches(&self) -> u8 {
        self.cups.len() as u8
    }

    /// The matches still on the table.
    pub(crate) fn left(&self) -> u8 {
        self.game.rows()[0]
    }

    /// Lays the matches out again. The start alternates.
    pub(crate) fn next_game(&mut self) {
        let first = if self.games.is_multiple_of(2) {
            MACHINE.other()
        } else {
            MACHINE
        };
        self.game = one_row(self.matches(), self.max_take, first);
        self.drawn.clear();
    }

    /// The opponent's move. An illegal one changes nothing.
    pub(crate) fn play_for_opponent(&mut self, count: u32) {
        if self.game.turn() == Turn::Player(MACHINE.other()) {
            self.take(count);
        }
    }

    /// One move of the machine or of `opponent`, or a new game after the end.
    pub(crate) fn step(&mut self, opponent: Level, random: &mut Random) {
        match self.game.turn() {
            Turn::Player(MACHINE) => self.draw_bead(random),
            Turn::Player(_) => {
                let removal = self.game.heaps.choose(opponent, STANDARD_SLIP, random);
                self.take(removal.map_or(1, |removal| removal.count));
            }
            Turn::Chance | Turn::Over(_) => self.next_game(),
        }
    }

    pub(crate) fn train(&mut self, games: u32, opponent: Level, random: &mut Random) {
        let target = self.games.saturating_add(games);
        while self.games < target {
            self.step(opponent, random);
        }
    }

    fn draw_bead(&mut self, random: &mut Random) {
        let left = self.left();
        let cup = &self.cups[usize::from(left) - 1];
        let take = take_of_bead(cup, random.below(cup.iter().sum()));
        self.drawn.push(Bead { left, take });
        self.take(take.into());
    }

    fn take(&mut self, count: u32) {
        if self.game.play(&Take { row: 0, count }).is_ok()
            && let Turn::Over(outcome) = self.game.turn()
        {
            let won = outcome.winner() == Some(MACHINE);
            self.adjust_cups(won);
            self.count_game(won);
            self.extend_curve();
        }
    }

    fn adjust_cups(&mut self, won: bool) {
        for bead in &self.drawn {
            let cup = &mut self.cups[usize::from(bead.left) - 1];
            let beads = &mut cup[usize::from(bead.take) - 1];
            *beads = if won {
                *beads + 1
            } else {
                beads.saturating_sub(1)
            };
            if cup.iter().all(|&beads| beads == 0) {
                cup.fill(FRESH_BEADS);
            }
        }
    }

    fn count_game(&mut self, won: bool) {
        self.games += 1;
        if won {
            self.wins += 1;
        }
        self.recent_wins = (self.recent_wins << 1 | u32::from(won)) % (1 << RATE_WINDOW);
    }

    fn recent_win_rate(&self) -> f32 {
        self.recent_wins.count_ones() as f32 / self.games.min(RATE_WINDOW) as f32
    }

    fn extend_curve(&mut self) {
        if self.games.is_multiple_of(self.games_per_point) {
            self.curve.push(self.recent_win_rate());
        }
        if self.curve.len() == CURVE_POINTS {
            let pairs = self.curve.chunks(2);
            self.curve = pairs.map(|pair| (pair[0] + pair[1]) / 2.0).collect();
            self.games_per_point *= 2;
        }
    }
}

fn one_row(matches: u8, max_take: u8, first: Seat) -> Matches {
    Matches::unchecked(&[matches], Ending::LastLoses, Some(max_take), first)
}

/// The move that a bead stands for, the beads of a cup being numbered from 0, colour after colour.
fn take_of_bead(cup: &[u32], bead_number: u32) -> u8 {
    let mut take = 1;
    let mut beads_so_far = 0;
    for beads in cup {
        beads_so_far += beads;
        if bead_number < beads_so_far {
            break;
        }
        take += 1;
    }
    take
}

/// The share of games won on one row whose last match loses, when the start alternates.
pub(crate) fn ceiling(matches: u8, max_take: u8, trainer: Level) -> f64 {
    // By matches left, the machine's chance when it is to move and when its trainer is. Whoever is
    // to move with none left has won.
    let (mut on_its_turn, mut on_trainer_s_turn) = (vec![1.0], vec![0.0]);
    for left in 1..=matches {
        let row = Matches::unchecked(&[left], Ending::LastLoses, Some(max_take), Seat::First).heaps;
        let rest = |removal: Removal| usize::from(left) - removal.count as usize;
        let chance = |removal| row.chance_of(removal, trainer, STANDARD_SLIP);
        let best = row.moves().map(|removal| on_trainer_s_turn[rest(removal)]);
        let best = best.fold(0.0, f64::max);
        let mean = row
            .moves()
            .map(|removal| chance(removal) * on_its_turn[rest(removal)]);
        on_trainer_s_turn.push(mean.sum());
        on_its_turn.push(best);
    }
    let start = usize::from(matches);
    (on_its_turn[start] + on_trainer_s_turn[start]) / 2.0
}
