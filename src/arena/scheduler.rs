//! Cuts a tournament into batches and hands them to threads.
//!
//! A wave is the next few games of every pairing, after which progress is reported. It is played in
//! rounds, so that no bot is in two games at once, and each round is cut into batches.
//!
//! The cuts and each batch's random streams depend on the tournament alone, and a bot meets its
//! games in a fixed order. So a seed gives the same result with any number of threads.

use std::ops::Range;

use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use super::Tournament;
use super::batch::{Batch, Contestants};
use super::results::{Pairing, Results, Totals};
use crate::games::{Options, Playable, Position, Seating, Stop, with_game};
use crate::session::Player;

/// The most games in one wave, over all pairings, when none is slow: a few hundredths of a second.
const QUICK_WAVE: u64 = 1 << 19;
/// The most games of each pairing in one wave, when a bot plays.
const WAVE_WITH_BOTS: u64 = 20;
/// The same, when a slow strategy plays.
const SLOW_WAVE: u64 = 4;
/// A wave adds at most one game for so many already played.
const PLAYED_PER_NEW_GAME: u64 = 8;
/// The games in one batch, when none is slow.
const QUICK_BATCH: u64 = 1024;
/// A start is played from both sides, so games go by twos.
const PAIR_OF_GAMES: u64 = 2;

/// Plays until the end or until told to stop, calling `progress` between waves of games.
pub(crate) fn run(
    tournament: &Tournament,
    stop: &Stop,
    progress: &mut dyn FnMut(&Results),
) -> Results {
    let mut options = tournament.options.clone();
    // No person is there to keep a secret.
    if options.mode().seating == Seating::Keeping {
        options = options.seated(Seating::Seeking);
    }
    let scheduler = Scheduler { tournament, stop };
    let any_options = &options;
    with_game!(any_options as Options, |G, options| {
        scheduler.run::<G>(options, any_options, progress)
    })
}

struct Scheduler<'a> {
    tournament: &'a Tournament,
    stop: &'a Stop,
}

/// Pairings that can be played at the same time, by index.
#[derive(Default)]
struct Round {
    pairings: Vec<usize>,
    busy_bots: Vec<usize>,
}

impl Scheduler<'_> {
    fn run<G: Playable + Into<Position>>(
        &self,
        options: &G::Options,
        any_options: &Options,
        progress: &mut dyn FnMut(&Results),
    ) -> Results {
        let mut results = Results::new(self.tournament);
        let memory = self.memory::<G>(options);
        let Some(contestants) =
            Contestants::<G>::new(self.tournament, options, memory.as_ref(), self.stop)
        else {
            return results;
        };
        let pool = self.pool();
        self.play_waves(
            &mut results,
            pool.as_ref(),
            &|batch| contestants.play(batch),
            &mut |results| {
                contestants.report_conduct(results);
                progress(results);
            },
        );
        if results.trouble.is_none() {
            let conclude = |entrant| contestants.conclude(entrant, any_options);
            let entrants = 0..self.tournament.entrants.len();
            match &pool {
                Some(pool) => pool.install(|| entrants.into_par_iter().for_each(conclude)),
                None => entrants.for_each(conclude),
            }
            contestants.report_conduct(&mut results);
        }
        results
    }

    /// One for all the entrants, and none if nobody would use it.
    fn memory<G: Playable>(&self, options: &G::Options) -> Option<G::Memory> {
        let memory_for = |entrant: &Player| match entrant {
            Player::Computer(computer) => G::memory(options, computer.strategy.in_game::<G>()?),
            _ => None,
        };
        self.tournament.entrants.iter().find_map(memory_for)
    }

    /// With one thread, or if no more can be had, the caller's does the work.
    fn pool(&self) -> Option<ThreadPool> {
        let mut threads = self.tournament.threads;
        // A bot that had to share a core would lose part of its time.
        if self.tournament.has_bots() {
            threads = threads.min(std::thread::available_parallelism().map_or(1, usize::from));
        }
        match threads {
            ..=1 => None,
            _ => ThreadPoolBuilder::new().num_threads(threads).build().ok(),
        }
    }

    fn play_waves(
        &self,
        results: &mut Results,
        pool: Option<&ThreadPool>,
        play: &(dyn Fn(&Batch) -> Totals + Sync),
        after_each: &mut dyn FnMut(&mut Results),
    ) {
        let pairings: Vec<Pairing> = results
            .records
            .iter()
            .map(|(pairing, _)| *pairing)
            .collect();
        let rounds = self.rounds(&pairings);
        let (mut done, games) = (0, self.tournament.fair_games());
        while done < games && !self.stop.is_requested() && results.trouble.is_none() {
            let end = (done + self.wave_length(done, pairings.len())).min(games);
            for round in &rounds {
                let batches_of = |&index: &usize| self.batches(index, pairings[index], done..end);
                let batches: Vec<Batch> = round.pairings.iter().flat_map(batches_of).collect();
                let records: Vec<Totals> = match pool {
                    Some(pool) => {
                        pool.install(|| batches.par_iter().with_max_len(1).map(play).collect())
                    }
                    None => batches.iter().map(play).collect(),
                };
                for (batch, record) in batches.iter().zip(records) {
                    let (_, total) = &mut results.records[batch.pairing_index];
                    total.add(record);
                }
            }
            done = end;
            after_each(results);
        }
    }

    /// Waves start short, so that a chart shows the scores settling, and then grow.
    fn wave_length(&self, done: u64, pairings: usize) -> u64 {
        let longest = if self.tournament.has_a_slow_strategy() {
            SLOW_WAVE
        } else if self.tournament.has_bots() {
            WAVE_WITH_BOTS
        } else {
            (QUICK_WAVE / pairings.max(1) as u64).max(PAIR_OF_GAMES)
        };
        (done / PLAYED_PER_NEW_GAME)
            .clamp(PAIR_OF_GAMES, longest)
            .next_multiple_of(PAIR_OF_GAMES)
    }

    fn bots(&self, pairing: Pairing) -> impl Iterator<Item = usize> {
        pairing
            .entrants()
            .filter(|&entrant| self.tournament.entrants[entrant].is_bot())
    }

    /// Groups the pairings so that no bot has two in one round.
    fn rounds(&self, pairings: &[Pairing]) -> Vec<Round> {
        let mut rounds: Vec<Round> = Vec::new();
        for (index, &pairing) in pairings.iter().enumerate() {
            let has_room = |round: &Round| {
                self.bots(pairing)
                    .all(|bot| !round.busy_bots.contains(&bot))
            };
            let place = rounds.iter().position(has_room).unwrap_or(rounds.len());
            if place == rounds.len() {
                rounds.push(Round::default());
            }
            rounds[place].pairings.push(index);
            rounds[place].busy_bots.extend(self.bots(pairing));
        }
        rounds
    }

    fn batches(
        &self,
        pairing_index: usize,
        pairing: Pairing,
        wave: Range<u64>,
    ) -> impl Iterator<Item = Batch> {
        let length = if self.bots(pairing).next().is_some() {
            wave.end - wave.start
        } else if self.tournament.has_a_slow_strategy() {
            PAIR_OF_GAMES
        } else {
            QUICK_BATCH
        };
        let end = wave.end;
        wave.step_by(length as usize).map(move |first| Batch {
            pairing_index,
            pairing,
            games: first..(first + length).min(end),
        })
    }
}
