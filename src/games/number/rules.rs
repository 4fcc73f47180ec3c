//! The secret number as the rest of the program knows it: its options, its notation, its stored
//! form and its challenges.

use serde::{Deserialize, Deserializer, Serialize};

use super::{
    Flaw, GUESSER, Interval, Keeper, LARGEST_MAX, MarkScheme, Move, Number, Sign, Strategy,
};
use crate::games::keyword::{Keyword, keywords};
use crate::games::notation::words;
use crate::games::{
    Coachable, Editable, Expected, Game, Gradable, Grade, Guesses, IllegalMove, Invalid, Mind,
    Playable, Random, Seat, Seating, Situation, Solution, Stop, Teachable, Turn, Ungradable,
    whole_number,
};

/// Up to this maximum, counting from 0 takes no time to speak of.
const QUICK_COUNT: u32 = 10_000;
/// The furthest that the computer may be left to count alone.
const LONGEST_COUNT: u32 = 100_000;

#[derive(Serialize, Deserialize)]
pub(crate) struct Stored {
    max: u32,
    /// Null for the devil, and left out when a person keeps the number.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[serde(deserialize_with = "even_if_null")]
    secret: Option<Option<u32>>,
}

/// Serde would read a null as a missing key, and a record that is written again would lose it.
fn even_if_null<'de, D: Deserializer<'de>>(value: D) -> Result<Option<Option<u32>>, D::Error> {
    Option::deserialize(value).map(Some)
}

impl Playable for Number {
    type Options = Options;
    type OptionKey = OptionKey;
    type Strategy = Strategy;
    type Memory = ();
    type Stored = Stored;

    const MODES: &[(Seating, &[&str])] = &[
        (Seating::Seeking, &["number", "nombre"]),
        (Seating::Keeping, &["guess", "devine"]),
    ];
    const HARDEST_SWITCH: Option<OptionKey> = Some(OptionKey::Devil);

    fn option(options: &mut Options, key: OptionKey) -> Editable<'_> {
        match key {
            OptionKey::Max => Editable::whole(&mut options.max, 1..=LARGEST_MAX),
            OptionKey::Devil => Editable::switch(&mut options.devil),
        }
    }

    fn option_keys(seating: Seating) -> &'static [OptionKey] {
        if seating == Seating::Keeping {
            &[OptionKey::Max]
        } else {
            OptionKey::ALL
        }
    }

    fn seating(options: &Options) -> Seating {
        options.seating
    }

    fn set_seating(options: &mut Options, seating: Seating) {
        options.seating = seating;
    }

    fn start(options: &Options, _: Seat, random: &mut Random) -> Self {
        let keeper = if options.seating == Seating::Keeping {
            Keeper::Player
        } else if options.devil {
            Keeper::Devil
        } else {
            Keeper::Secret(random.between(0, options.max))
        };
        Self::unchecked(options.max, keeper)
    }

    fn options(&self) -> Options {
        let seating = if self.keeper == Keeper::Player {
            Seating::Keeping
        } else {
            Seating::Seeking
        };
        Options {
            max: self.max,
            devil: self.keeper == Keeper::Devil,
            seating,
        }
    }

    fn starter(&self) -> Seat {
        GUESSER
    }

    fn written(&self) -> String {
        self.max.to_string()
    }

    fn ready_to_play(&self, random: &mut Random) -> Self {
        let secret = random.between(self.possible.low(), self.possible.high());
        // A guess that nobody has answered is taken back.
        let guesses = self.guesses - u32::from(self.unanswered.is_some());
        Self {
            keeper: Keeper::Secret(secret),
            guesses,
            unanswered: None,
            ..*self
        }
    }

    #[inline]
    fn choose(&self, mind: &Mind<Self>, random: &mut Random) -> Option<Move> {
        let guess = || Move::Guess(mind.strategy.guess(self.possible, self.max, random));
        (self.turn() == Turn::Player(GUESSER)).then(guess)
    }

    fn search(&self) -> Option<Guesses> {
        Some(Guesses {
            used: self.guesses,
            bound: self.bound(),
        })
    }

    fn is_slow(options: &Options, strategy: Strategy) -> bool {
        strategy == Strategy::Exhaustive && options.max > QUICK_COUNT
    }

    fn check_length(options: &Options, strategy: Strategy) -> Result<(), (OptionKey, Invalid)> {
        if strategy == Strategy::Exhaustive && options.max > LONGEST_COUNT {
            let expected = Expected::Range(1, LONGEST_COUNT.into());
            return Err((OptionKey::Max, expected.but_got(options.max)));
        }
        Ok(())
    }

    fn question(&self) -> String {
        format!("number {} {}", self.possible.low(), self.possible.high())
    }

    fn read_move(&self, notation: &str) -> Option<Move> {
        let [word] = words(notation)?;
        match word.parse() {
            Ok(guess) => Some(Move::Guess(guess)),
            Err(_) => Sign::parse(word).ok().map(Move::Answer),
        }
    }

    fn check_progress(&self, chosen: &Move) -> Result<(), IllegalMove> {
        match chosen {
            Move::Guess(guess) if self.possible.contains(*guess) => Ok(()),
            _ => Err(IllegalMove::OutOfRange {
                min: self.possible.low(),
                max: self.possible.high(),
            }),
        }
    }

    fn store(&self) -> Stored {
        let secret = match self.keeper {
            Keeper::Secret(secret) => Some(Some(secret)),
            Keeper::Devil => Some(None),
            Keeper::Player => None,
        };
        Stored {
            max: self.max,
            secret,
        }
    }

    fn restore(stored: &Stored, seating: Seating, _: Seat) -> Option<Self> {
        let keeper = if seating == Seating::Keeping {
            Keeper::Player
        } else {
            stored
                .secret
                .flatten()
                .map_or(Keeper::Devil, Keeper::Secret)
        };
        Self::new(stored.max, keeper).ok()
    }
}

impl Coachable for Number {
    type Advice = ();

    fn read_position(written: &str, _: &Options, _: Situation) -> Result<Self, Invalid> {
        Self::new(whole_number(written, 1..=LARGEST_MAX)?, Keeper::Player)
    }

    fn solve(&self, _: &Stop) -> Option<Solution<Self>> {
        let can_win = self.possible.worst_case() <= self.guesses_left();
        (self.turn() == Turn::Player(GUESSER)).then(|| Solution {
            position: *self,
            best: Move::Guess(self.possible.middle()),
            advantage: if can_win { 1.0 } else { -1.0 },
            is_exact: true,
            advice: (),
        })
    }

    fn grade(solution: &Solution<Self>, chosen: &Move) -> Grade {
        let game = &solution.position;
        // An answer is no choice.
        let Move::Guess(guess) = *chosen else {
            return Grade::Best;
        };
        let split = game.possible.split(guess);
        if split.is_best() {
            Grade::Best
        } else if game.possible.worst_case() > game.guesses_left() {
            Grade::AlreadyLost
        } else if split.worst_case() > game.guesses_left() {
            Grade::Blunder
        } else {
            Grade::Safe
        }
    }
}

impl Teachable for Number {
    type Lesson = Lesson;

    /// A search with not one guess to spare; `None` if too many guesses are safe.
    fn try_puzzle(lesson: Lesson, random: &mut Random) -> Option<Self> {
        let (max, count) = match lesson {
            Lesson::FromZero => {
                let max = random.between(6, 30);
                (max, max + 1)
            }
            Lesson::Narrowed => (100, random.between(7, 31)),
            Lesson::Large => (1000, random.between(50, 255)),
        };
        let low = random.between(0, max + 1 - count);
        let possible = Interval::new(low, low + count - 1);
        let start = Number::unchecked(max, Keeper::Devil);
        let search = Number {
            possible,
            guesses: start.bound() - possible.worst_case(),
            ..start
        };
        (possible.best_guesses().count() * GUESSES_PER_SAFE_ONE <= count).then_some(search)
    }
}

impl Gradable for Number {
    type MarkScheme = MarkScheme;
    type Flaw = Flaw;

    fn scheme(options: &Options) -> Result<MarkScheme, Ungradable> {
        MarkScheme::new(options)
    }
}

keywords! {
    pub(crate) enum OptionKey {
        Max = "max" | "maximum",
        Devil = "devil" | "diable",
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Options {
    pub max: u32,
    /// It means nothing when a person keeps the number.
    pub devil: bool,
    pub seating: Seating,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            max: 100,
            devil: false,
            seating: Seating::Seeking,
        }
    }
}

/// At most one guess in so many is safe, so that luck seldom finds one.
const GUESSES_PER_SAFE_ONE: u32 = 5;

keywords! {
    pub(crate) enum Lesson {
        FromZero = "from-zero",
        Narrowed = "narrowed",
        Large = "large",
    }
}
