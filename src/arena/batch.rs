//! Plays a run of games between two entrants. It is generic over the game, so that a move costs no
//! dynamic call.

use std::ops::Range;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::Tournament;
use super::bot::sample_positions;
use super::referee::{Halt, Referee};
use super::results::{Pairing, Results, Totals};
use crate::games::{Mind, Options, Outcome, Playable, Position, Random, Seat, Stop, Stream, Turn};
use crate::session::Player;

/// The number of a game fits so many bits: a tournament has at most 10^12 for each pairing.
const GAME_NUMBER_BITS: u32 = 44;

/// Consecutive games of one pairing, played by one thread. It starts at an even game.
pub(super) struct Batch {
    pub pairing_index: usize,
    pub pairing: Pairing,
    pub games: Range<u64>,
}

enum Contestant<'a, G: Playable> {
    BuiltIn(Mind<'a, G>),
    Bot(Box<Mutex<Referee>>),
}

impl<G: Playable> Contestant<'_, G> {
    fn referee(&self) -> Option<MutexGuard<'_, Referee>> {
        match self {
            Self::BuiltIn(_) => None,
            Self::Bot(referee) => Some(referee.lock().unwrap_or_else(PoisonError::into_inner)),
        }
    }
}

/// The entrants of a tournament, ready to play.
pub(super) struct Contestants<'a, G: Playable> {
    by_entrant: Vec<Contestant<'a, G>>,
    options: &'a G::Options,
    seed: u64,
    stop: &'a Stop,
}

/// The random streams of the games of one batch.
struct Streams {
    rolls: Random,
    choices: Random,
}

impl<'a, G: Playable + Into<Position>> Contestants<'a, G> {
    /// `None` if an entrant is neither a bot nor a strategy of this game.
    pub(super) fn new(
        tournament: &Tournament,
        options: &'a G::Options,
        memory: Option<&'a G::Memory>,
        stop: &'a Stop,
    ) -> Option<Self> {
        let contestant = |(index, entrant): (usize, &Player)| match entrant {
            Player::Computer(computer) => computer.mind(stop, memory).map(Contestant::BuiltIn),
            Player::Bot(spec) => {
                let referee = Referee::new(spec, tournament, index);
                Some(Contestant::Bot(Box::new(Mutex::new(referee))))
            }
            Player::Human(_) | Player::Keeper | Player::Forgotten => None,
        };
        let by_entrant = tournament
            .entrants
            .iter()
            .enumerate()
            .map(contestant)
            .collect::<Option<_>>()?;
        Some(Self {
            by_entrant,
            options,
            seed: tournament.seed,
            stop,
        })
    }

    pub(super) fn report_conduct(&self, results: &mut Results) {
        for (conduct, contestant) in results.conduct.iter_mut().zip(&self.by_entrant) {
            if let Some(referee) = contestant.referee() {
                conduct.clone_from(&referee.conduct);
                results.trouble = results.trouble.or(referee.trouble);
            }
        }
        results.void_games_of_the_excluded();
    }

    /// The last checks on an entrant, if it is a bot.
    pub(super) fn conclude(&self, entrant: usize, options: &Options) {
        if let Some(mut referee) = self.by_entrant[entrant].referee() {
            let sample = || sample_positions(options, self.seed).swap_remove(0);
            referee.conclude(sample, self.stop);
        }
    }

    pub(super) fn play(&self, batch: &Batch) -> Totals {
        let key = (batch.pairing_index as u64) << GAME_NUMBER_BITS | batch.games.start;
        let random = |stream| Random::new(self.seed, stream, key);
        let streams = Streams {
            rolls: random(Stream::Rolls),
            choices: random(Stream::Strategy),
        };
        let games = batch.games.clone();
        match batch.pairing {
            Pairing { a, b: Some(b) } => {
                self.play_duels([a, b], games, random(Stream::Start), streams)
            }
            Pairing { a, b: None } => self.play_searches(a, games, streams),
        }
    }

    fn play_searches(&self, seeker: usize, games: Range<u64>, mut streams: Streams) -> Totals {
        let mut record = Totals::default();
        for number in games {
            // By the game's number alone: every seeker meets the same secrets.
            let mut secrets = Random::new(self.seed, Stream::Start, number);
            let mut game = G::start(self.options, Seat::First, &mut secrets);
            let seats = [&self.by_entrant[seeker]; 2];
            match self.play_game(&mut game, seats, &mut streams.rolls, &mut streams.choices) {
                Ok(_) => record.count_guesses(game.search().map_or(0, |guesses| guesses.used)),
                Err(Halt::Forfeit(_)) => record.score.losses += 1,
                Err(Halt::Stopped) => break,
            }
        }
        record
    }

    /// The record is that of `a`.
    fn play_duels(
        &self,
        [a, b]: [usize; 2],
        games: Range<u64>,
        mut starts: Random,
        mut streams: Streams,
    ) -> Totals {
        let mut record = Totals::default();
        let (a, b) = (&self.by_entrant[a], &self.by_entrant[b]);
        for _ in games.step_by(2) {
            // Both sides get the same start and the same luck, so equal play scores equally.
            let start = G::start(self.options, Seat::First, &mut starts);
            let rolls = streams.rolls.split();
            let mut outcomes = [Outcome::Draw; 2];
            for (outcome, seats) in outcomes.iter_mut().zip([[a, b], [b, a]]) {
                let (mut game, mut rolls) = (start.clone(), rolls.clone());
                *outcome = match self.play_game(&mut game, seats, &mut rolls, &mut streams.choices)
                {
                    Ok(outcome) => outcome,
                    Err(Halt::Forfeit(seat)) => Outcome::Won(seat.other()),
                    // Half a couple would be an extra start.
                    Err(Halt::Stopped) => return record,
                };
            }
            record.count_couple(outcomes);
        }
        record
    }

    #[inline(always)]
    fn play_game(
        &self,
        game: &mut G,
        seats: [&Contestant<G>; 2],
        rolls: &mut Random,
        choices: &mut Random,
    ) -> Result<Outcome, Halt> {
        let [Contestant::BuiltIn(first), Contestant::BuiltIn(second)] = seats else {
            return self.play_with_bots(game, seats, rolls, choices);
        };
        let minds = [first, second];
        self.play_to_the_end(
            game,
            rolls,
            #[inline(always)]
            |seat, game| game.play_choice(minds[seat], choices).ok_or(Halt::Stopped),
        )
    }

    #[cold]
    fn play_with_bots(
        &self,
        game: &mut G,
        seats: [&Contestant<G>; 2],
        rolls: &mut Random,
        choices: &mut Random,
    ) -> Result<Outcome, Halt> {
        self.stop.carry_on().ok_or(Halt::Stopped)?;
        // Both are checked, so that each excluded bot has the game on its record.
        let admit = |seat: Seat| {
            seats[seat]
                .referee()
                .map_or(Ok(()), |mut it| it.admit(seat))
        };
        let is_alone = std::ptr::eq(seats[0], seats[1]);
        let second = if is_alone {
            Ok(())
        } else {
            admit(Seat::Second)
        };
        admit(Seat::First).and(second)?;
        let outcome = self.play_to_the_end(game, rolls, |seat, game| {
            if let Contestant::BuiltIn(mind) = seats[seat] {
                return game.play_choice(mind, choices).ok_or(Halt::Stopped);
            }
            let mut referee = seats[seat].referee().ok_or(Halt::Stopped)?;
            let answer = referee.ask(&game.clone().into(), seat, self.stop)?;
            let played = answer.of::<G>().and_then(|chosen| game.play(chosen).ok());
            played.ok_or(Halt::Forfeit(seat))
        });
        for mut referee in seats.into_iter().filter_map(Contestant::referee) {
            referee.end_game();
        }
        outcome
    }

    #[inline(always)]
    fn play_to_the_end(
        &self,
        game: &mut G,
        rolls: &mut Random,
        mut take_turn: impl FnMut(Seat, &mut G) -> Result<(), Halt>,
    ) -> Result<Outcome, Halt> {
        loop {
            match game.turn() {
                Turn::Over(outcome) => return Ok(outcome),
                Turn::Chance => game.play_roll(rolls).ok_or(Halt::Stopped)?,
                _ if self.stop.is_requested() => return Err(Halt::Stopped),
                Turn::Player(seat) => take_turn(seat, game)?,
            }
        }
    }
}
