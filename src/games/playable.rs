//! What a game must say about itself for the rest of the program to play and store it.

use std::fmt::Display;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::keyword::Keyword;
use super::{Editable, Game, IllegalMove, Invalid, Level, Outcome, Random, Seat, Seating, Stop};

/// The first of the three traits that make a game playable; `Wording` and `Board` are the others.
/// `Coachable`, `Teachable` and `Gradable` are what it may add.
///
/// A move's `Display` is its notation, which bots answer in and records are written in.
pub(crate) trait Playable: Game<Move: Display + 'static> + 'static {
    /// What is chosen before a game. The default is the classroom rule.
    type Options: Default + Clone + Sync;
    /// Names an option. Its identifier is its key in the settings, and gives its flag.
    type OptionKey: Keyword;
    /// The distinct ways in which the computer plays. Each level is one of them.
    type Strategy: Keyword + From<Level> + Sync;
    /// What the strategies remember during a tournament.
    type Memory: Sync;
    /// A starting position in a stored game. Once released, it may only gain optional fields.
    type Stored: Serialize + DeserializeOwned;

    /// Each way of playing, the usual one first, with its identifier and its other spellings.
    const MODES: &'static [(Seating, &'static [&'static str])];
    /// Who starts unless the settings say otherwise. A lone person sits in the first seat.
    const USUAL_STARTER: Seat = Seat::First;
    /// In a game with no levels, the switch that brings out the hardest opponent.
    const HARDEST_SWITCH: Option<Self::OptionKey> = None;

    // Starting

    /// One option, to be read or changed as text.
    fn option(options: &mut Self::Options, key: Self::OptionKey) -> Editable<'_>;

    /// The options that mean something in one of the modes.
    fn option_keys(_seating: Seating) -> &'static [Self::OptionKey] {
        Self::OptionKey::ALL
    }

    /// Which of the modes these options are for.
    fn seating(_options: &Self::Options) -> Seating {
        Seating::Duel
    }

    fn set_seating(_options: &mut Self::Options, _seating: Seating) {}

    fn start(options: &Self::Options, first: Seat, random: &mut Random) -> Self;

    /// The options that start a game like this position.
    fn options(&self) -> Self::Options;

    /// The seat that starts from this position.
    fn starter(&self) -> Seat;

    /// The position as people write it: numbers, in one list or in two with a `/` between.
    fn written(&self) -> String;

    /// This position as a person can play it on. A game with a secret draws one here.
    fn ready_to_play(&self, _random: &mut Random) -> Self {
        self.clone()
    }

    // Playing

    /// The roll that a `Turn::Chance` is waiting for.
    fn roll(&self, _random: &mut Random) -> Option<Self::Move> {
        None
    }

    /// The computer's move. `None` if it has none to make or was told to stop.
    fn choose(&self, mind: &Mind<Self>, random: &mut Random) -> Option<Self::Move>;

    /// The score, in a game that is played for points over several rounds.
    fn match_points(&self) -> Option<Points> {
        None
    }

    /// Whether a round has just ended and another is to come.
    fn is_between_rounds(&self) -> bool {
        false
    }

    /// How the search stands, in a game that is not a duel.
    fn search(&self) -> Option<Guesses> {
        None
    }

    // Tournaments

    /// Rolls and plays in one step. A game whose moves are large can skip building them.
    #[inline(always)]
    fn play_roll(&mut self, random: &mut Random) -> Option<()> {
        self.play(&self.roll(random)?).ok()
    }

    /// Chooses and plays in one step, likewise.
    #[inline(always)]
    fn play_choice(&mut self, mind: &Mind<Self>, random: &mut Random) -> Option<()> {
        self.play(&self.choose(mind, random)?).ok()
    }

    /// An empty memory, if this strategy can use one under these options.
    fn memory(_options: &Self::Options, _strategy: Self::Strategy) -> Option<Self::Memory> {
        None
    }

    /// Whether a strategy needs far more than a microsecond for a game.
    fn is_slow(_options: &Self::Options, _strategy: Self::Strategy) -> bool {
        false
    }

    /// Refuses, with the option to blame, a game that this strategy would need too many moves for,
    /// given that each is kept.
    fn check_length(
        _options: &Self::Options,
        _strategy: Self::Strategy,
    ) -> Result<(), (Self::OptionKey, Invalid)> {
        Ok(())
    }

    // Bots and records

    /// The line that a bot reads.
    fn question(&self) -> String {
        let (_, spellings) = Self::MODES[0];
        format!("{} {}", spellings[0], self.written())
    }

    /// Environment variables that tell a bot the options which its questions leave out.
    fn bot_environment(_options: &Self::Options) -> Vec<(&'static str, &'static str)> {
        Vec::new()
    }

    /// Changes any option that would leave a bot no choice to be tried on.
    fn allow_choices(_options: &mut Self::Options) {}

    /// Reads the notation of a move, which may still be illegal.
    fn read_move(&self, notation: &str) -> Option<Self::Move>;

    /// Refuses a legal move that makes no progress, with which a bot could play for ever.
    fn check_progress(&self, _chosen: &Self::Move) -> Result<(), IllegalMove> {
        Ok(())
    }

    fn store(&self) -> Self::Stored;

    /// `None` if the rules refuse it.
    fn restore(stored: &Self::Stored, seating: Seating, first: Seat) -> Option<Self>;
}

/// A computer player and what it thinks with.
pub(crate) struct Mind<'a, G: Playable> {
    pub strategy: G::Strategy,
    /// The chance, in percent, that a strategy which makes mistakes on purpose plays at random.
    pub slip: u8,
    pub stop: &'a Stop,
    pub memory: Option<&'a G::Memory>,
}

/// The score of a match of several rounds.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Points {
    pub by_seat: [u8; 2],
    /// The round on the table, from 1.
    pub round: u8,
    pub rounds: u8,
    /// The result of that round, once it has ended.
    pub round_result: Option<Outcome>,
}

impl Points {
    /// How far the first seat is ahead.
    pub(crate) fn lead(self) -> f64 {
        f64::from(self.by_seat[Seat::First]) - f64::from(self.by_seat[Seat::Second])
    }
}

/// The guesses that a seeker has made, and how many it may make and still win.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Guesses {
    pub used: u32,
    pub bound: u32,
}
