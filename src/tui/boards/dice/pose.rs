//! What a die looks like at one moment of a roll.

use super::DiceBoard;
use crate::games::Seat;
use crate::games::dice::Phase;
use crate::tui::boards::Scene;
use crate::tui::motion::phase;
use crate::tui::theme::{Bevel, Theme};

/// With less tumble left than this, a die shows the face on which it will land.
const TRUE_FACE_BELOW: f32 = 0.15;
/// How many times the passing face changes during a roll.
const FACES_PER_ROLL: f32 = 9.0;
/// The highest bounce, as a share of the die's side.
const BOUNCE: f32 = 0.35;

pub(super) struct Pose {
    pub face: u8,
    pub colours: Bevel,
    pub is_lifted: bool,
    /// In radians.
    pub angle: f32,
    /// From 1, as it is thrown, to 0 once it has settled.
    tumble: f32,
}

impl Pose {
    /// The die at `index` in a hand, which lands on `face`.
    pub(super) fn of(
        board: &DiceBoard,
        seat: Seat,
        index: usize,
        face: u8,
        theme: &Theme,
        scene: &Scene,
    ) -> Self {
        let tumble = tumble(board, seat, index, scene.arrival);
        let is_lifted = board
            .lifted(seat, scene)
            .is_some_and(|dice| dice.has(index));
        // The dice that were rolled keep the colour of the faces that head the grid.
        let is_in_the_grid = scene
            .lens
            .as_ref()
            .is_some_and(|lens| lens.played.is_some())
            && board.rolled[seat].has(index)
            && board.game.phase() == Phase::Deal;
        // Neighbours spin opposite ways.
        let spin = if index.is_multiple_of(2) { 5.0 } else { -4.0 };
        Self {
            face: if tumble > TRUE_FACE_BELOW {
                passing_face(seat, index, scene.arrival)
            } else {
                face
            },
            colours: if is_lifted || is_in_the_grid {
                theme.lifted_die
            } else {
                theme.die_of_seat[seat]
            },
            is_lifted,
            angle: tumble.powi(2) * spin,
            tumble,
        }
    }

    /// The pixels by which a die of this side is off the table.
    pub(super) fn bounce(&self, side: i32) -> i32 {
        let hop = (self.tumble * 9.0).sin().abs();
        (self.tumble * hop * side as f32 * BOUNCE) as i32
    }
}

/// The dice that were rolled settle one after the other, from the left.
fn tumble(board: &DiceBoard, seat: Seat, index: usize, arrival: f32) -> f32 {
    let rolled = board.rolled[seat];
    if !rolled.has(index) {
        return 0.0;
    }
    let order = rolled.flags().take(index + 1).filter(|&flag| flag).count();
    let settles_at = 0.4 + 0.6 * order as f32 / rolled.count() as f32;
    1.0 - phase(arrival, 0.0, settles_at)
}

/// A face that looks random, and differs from its neighbours'.
fn passing_face(seat: Seat, index: usize, arrival: f32) -> u8 {
    let changes = (arrival * FACES_PER_ROLL) as usize;
    let scrambled = changes * 5 + index * 7 + seat as usize * 2;
    (scrambled % 6 + 1) as u8
}
