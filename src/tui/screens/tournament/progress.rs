//! Plays a tournament in the background, slowly enough to be watched.

use std::time::Duration;

use crate::arena::{self, Results, Tournament};
use crate::tui::task::Worker;

/// Without this pause, it would all be over before anyone had seen it.
const PAUSE_BETWEEN_WAVES: Duration = Duration::from_millis(50);
/// When a curve reaches this many points, every other one is dropped.
const MOST_CURVE_POINTS: usize = 256;

#[derive(Clone)]
pub(super) struct Progress {
    pub results: Results,
    /// Each entrant's measure, as the waves of games went by.
    pub curves: Vec<Vec<f32>>,
    pub is_over: bool,
    waves: u64,
    waves_per_point: u64,
}

impl Progress {
    pub(super) fn new(tournament: &Tournament) -> Self {
        Self {
            results: Results::new(tournament),
            curves: vec![Vec::new(); tournament.entrants.len()],
            is_over: false,
            waves: 0,
            waves_per_point: 1,
        }
    }

    fn record_wave(&mut self, results: &Results) {
        self.results = results.clone();
        self.waves += 1;
        if !self.waves.is_multiple_of(self.waves_per_point) {
            return;
        }
        for standing in results.standings() {
            if let Some(measure) = standing.measure {
                self.curves[standing.entrant].push(measure.value as f32);
            }
        }
        let is_full = |curve: &Vec<f32>| curve.len() >= MOST_CURVE_POINTS;
        if self.curves.iter().any(is_full) {
            for curve in &mut self.curves {
                *curve = curve.iter().copied().step_by(2).collect();
            }
            self.waves_per_point *= 2;
        }
    }
}

/// Reports after each wave of games, and starts no other while its task is paused.
pub(super) fn play(tournament: &Tournament, worker: &Worker<Progress>) -> Progress {
    let mut progress = Progress::new(tournament);
    let results = arena::run(tournament, &worker.stop, &mut |results| {
        progress.record_wave(results);
        worker.report(progress.clone());
        worker.rest(PAUSE_BETWEEN_WAVES);
    });
    Progress {
        results,
        is_over: true,
        ..progress
    }
}
