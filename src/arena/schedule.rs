//! Cuts a tournament into batches and plays them.
//!
//! The cuts and each batch's random streams depend on the tournament alone, and a bot meets its games in
//! a fixed order. So a seed gives the same result with any number of threads.

use std::ops::Range;
use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;

use super::Tournament;
use super::referee::{Halt, Referee};
use super::results::{Pairing, Record, Results};
use crate::games::dice::{Dice, Memo};
use crate::games::number::Number;
use crate::games::{Mind, Outcome, Playable, Random, Rules, Seat, Stop, Stream, Turn};
use crate::session::Player;

/// Plays until the end or until told to stop, calling `progress` between waves of games.
pub(crate) fn run(
    tournament: &Tournament,
    stop: &Stop,
    progress: &mut dyn FnMut(&Results),
) -> Results {
    let memo = if let Rules::Dice(rules) = tournament.rules {
        Memo::new(rules)
    } else {
        None
    };
    let contestants = tournament
        .entrants
        .iter()
        .enumerate()
        .filter_map(|(index, entrant)| match entrant {
            Player::Computer(computer) => Some(Contestant::BuiltIn(Mind {
                computer: *computer,
                stop,
                memo: memo.as_ref(),
            })),
            Player::Bot(spec) => Some(Contestant::Bot(Box::new(Mutex::new(Referee::new(
                spec, tournament, index,
            ))))),
            _ => None,
        });
    let hall = Hall {
        tournament,
        stop,
        contestants: contestants.collect(),
    };
    let hidden = |max, devil| move |random: &mut Random| Number::hidden(max, devil, random);
    let guesses = |game: &Number| game.guesses();
    match &tournament.rules {
        Rules::Number { max, devil } => hall.run(hidden(*max, *devil), guesses, progress),
        Rules::Guess { max } => hall.run(hidden(*max, false), guesses, progress),
        Rules::Chocolate(bars) => {
            hall.run(|random| bars.start(Seat::First, random), |_| 0, progress)
        }
        Rules::Matches(setup) => {
            hall.run(|random| setup.start(Seat::First, random), |_| 0, progress)
        }
        Rules::Dice(rules) => hall.run(|_| Dice::unchecked(*rules, Seat::First), |_| 0, progress),
    }
}

enum Contestant<'a> {
    BuiltIn(Mind<'a>),
    Bot(Box<Mutex<Referee>>),
}

struct Hall<'a> {
    tournament: &'a Tournament,
    stop: &'a Stop,
    contestants: Vec<Contestant<'a>>,
}

/// Consecutive games of one pairing, played by one thread. It starts at an even game.
struct Batch {
    index: usize,
    pairing: Pairing,
    games: Range<u64>,
}

impl Hall<'_> {
    fn run<G: Playable>(
        &self,
        start: impl Fn(&mut Random) -> G + Sync,
        guesses: impl Fn(&G) -> u32 + Sync,
        progress: &mut dyn FnMut(&Results),
    ) -> Results {
        let mut results = Results::new(self.tournament);
        let pairings: Vec<Pairing> = results
            .records
            .iter()
            .map(|(pairing, _)| *pairing)
            .collect();
        let rounds = self.rounds(&pairings);
        // With one thread, or if no more can be had, the caller's does the work.
        let pool = (self.tournament.threads > 1)
            .then(|| {
                rayon::ThreadPoolBuilder::new()
                    .num_threads(self.tournament.threads)
                    .build()
                    .ok()
            })
            .flatten();
        let mut done = 0;
        while done < self.tournament.games && !self.stop.is_requested() {
            let wave =
                done..(done + self.wave_length(done, pairings.len())).min(self.tournament.games);
            for round in &rounds {
                let batches: Vec<Batch> = round
                    .iter()
                    .flat_map(|&index| self.batches(index, pairings[index], wave.clone()))
                    .collect();
                let play = |batch: &Batch| self.play_batch(batch, &start, &guesses);
                let records: Vec<Record> = match &pool {
                    Some(pool) => {
                        pool.install(|| batches.par_iter().with_max_len(1).map(play).collect())
                    }
                    None => batches.iter().map(play).collect(),
                };
                batches
                    .iter()
                    .zip(records)
                    .for_each(|(batch, record)| results.records[batch.index].1.add(record));
            }
            for (conduct, contestant) in results.conduct.iter_mut().zip(&self.contestants) {
                if let Contestant::Bot(referee) = contestant {
                    conduct.clone_from(
                        &referee
                            .lock()
                            .unwrap_or_else(PoisonError::into_inner)
                            .conduct,
                    );
                }
            }
            done = wave.end;
            progress(&results);
        }
        results
    }

    /// Waves start short, so that a chart shows the scores settling, and grow to a few hundredths of a second.
    fn wave_length(&self, done: u64, pairings: usize) -> u64 {
        let longest = match (self.tournament.thinks_slowly(), self.tournament.has_bots()) {
            (true, _) => 4,
            (false, true) => 20,
            (false, false) => ((1 << 19) / pairings.max(1) as u64).max(2),
        };
        (done / 8).clamp(2, longest).next_multiple_of(2)
    }

    fn bots(&self, pairing: Pairing) -> impl Iterator<Item = usize> {
        pairing
            .entrants()
            .filter(|&entrant| matches!(self.contestants[entrant], Contestant::Bot(_)))
    }

    /// Groups the pairings so that no bot has two in one round.
    fn rounds(&self, pairings: &[Pairing]) -> Vec<Vec<usize>> {
        let mut rounds: Vec<(Vec<usize>, Vec<usize>)> = Vec::new();
        for (index, &pairing) in pairings.iter().enumerate() {
            let free = rounds
                .iter()
                .position(|(_, busy)| self.bots(pairing).all(|bot| !busy.contains(&bot)));
            let round = free.unwrap_or_else(|| {
                rounds.push(Default::default());
                rounds.len() - 1
            });
            rounds[round].0.push(index);
            rounds[round].1.extend(self.bots(pairing));
        }
        rounds.into_iter().map(|(pairings, _)| pairings).collect()
    }

    fn batches(
        &self,
        index: usize,
        pairing: Pairing,
        wave: Range<u64>,
    ) -> impl Iterator<Item = Batch> {
        let length = match (self.bots(pairing).next(), self.tournament.thinks_slowly()) {
            (Some(_), _) => wave.end - wave.start,
            (None, true) => 2,
            (None, false) => 1024,
        };
        let end = wave.end;
        wave.step_by(length as usize).map(move |first| Batch {
            index,
            pairing,
            games: first..(first + length).min(end),
        })
    }

    fn play_batch<G: Playable>(
        &self,
        batch: &Batch,
        start: impl Fn(&mut Random) -> G,
        guesses: impl Fn(&G) -> u32,
    ) -> Record {
        let Pairing { a, b } = batch.pairing;
        let key = (batch.index as u64) << 44 | batch.games.start;
        let random = |stream, key| Random::new(self.tournament.seed, stream, key);
        let (mut dice, mut choices) = (random(Stream::Dice, key), random(Stream::Strategy, key));
        let mut record = Record::default();
        let Some(b) = b else {
            for number in batch.games.clone() {
                // By the game's number alone: every guesser meets the same secrets.
                let mut game = start(&mut random(Stream::Start, number));
                match self.play_game(
                    &mut game,
                    [&self.contestants[a]; 2],
                    &mut dice,
                    &mut choices,
                ) {
                    Ok(_) => record.count_guesses(guesses(&game)),
                    Err(Halt::Forfeit(_)) => record.score.losses += 1,
                    Err(Halt::Stopped) => break,
                }
            }
            return record;
        };
        let (mut starts, mut same_start) = (random(Stream::Start, key), random(Stream::Start, key));
        let mut seats = [&self.contestants[a], &self.contestants[b]];
        for number in batch.games.clone() {
            // Two copies of one stream give each start twice, once for each side.
            let (a_seat, starts) = if number % 2 == 0 {
                (Seat::First, &mut starts)
            } else {
                (Seat::Second, &mut same_start)
            };
            match self.play_game(&mut start(starts), seats, &mut dice, &mut choices) {
                Ok(outcome) => record.score.count(outcome, a_seat),
                Err(Halt::Forfeit(seat)) => record.score.count(Outcome::Won(seat.other()), a_seat),
                Err(Halt::Stopped) => break,
            }
            seats.reverse();
        }
        record
    }

    #[inline(always)]
    fn play_game<G: Playable>(
        &self,
        game: &mut G,
        seats: [&Contestant; 2],
        dice: &mut Random,
        choices: &mut Random,
    ) -> Result<Outcome, Halt> {
        let [Contestant::BuiltIn(first), Contestant::BuiltIn(second)] = seats else {
            return self.play_with_bots(game, seats, dice, choices);
        };
        let minds = [first, second];
        self.play_out(
            game,
            dice,
            #[inline(always)]
            |seat, game| game.play_choice(minds[seat], choices).ok_or(Halt::Stopped),
        )
    }

    #[cold]
    fn play_with_bots<G: Playable>(
        &self,
        game: &mut G,
        seats: [&Contestant; 2],
        dice: &mut Random,
        choices: &mut Random,
    ) -> Result<Outcome, Halt> {
        let referee = |seat: Seat| match seats[seat] {
            Contestant::Bot(referee) => {
                Some(referee.lock().unwrap_or_else(PoisonError::into_inner))
            }
            Contestant::BuiltIn(_) => None,
        };
        self.stop.carry_on().ok_or(Halt::Stopped)?;
        Seat::BOTH
            .into_iter()
            .try_for_each(|seat| referee(seat).map_or(Ok(()), |mut referee| referee.admit(seat)))?;
        let result = self.play_out(game, dice, |seat, game| match seats[seat] {
            Contestant::BuiltIn(mind) => game.play_choice(mind, choices).ok_or(Halt::Stopped),
            Contestant::Bot(_) => {
                let chosen = referee(seat)
                    .ok_or(Halt::Stopped)?
                    .ask(game, seat, self.stop)?;
                game.play(&chosen).map_err(|_| Halt::Forfeit(seat))
            }
        });
        if result.is_ok() {
            Seat::BOTH
                .into_iter()
                .filter_map(referee)
                .for_each(|mut referee| referee.finished_a_game());
        }
        result
    }

    #[inline(always)]
    fn play_out<G: Playable>(
        &self,
        game: &mut G,
        dice: &mut Random,
        mut take_turn: impl FnMut(Seat, &mut G) -> Result<(), Halt>,
    ) -> Result<Outcome, Halt> {
        loop {
            match game.turn() {
                Turn::Over(outcome) => return Ok(outcome),
                _ if self.stop.is_requested() => return Err(Halt::Stopped),
                Turn::Chance => game.play_roll(dice).ok_or(Halt::Stopped)?,
                Turn::Player(seat) => take_turn(seat, game)?,
            }
        }
    }
}
