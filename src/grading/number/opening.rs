//! How to get a stranger's game to its first guess, and where its secret then lies.

use super::dialogue::{End, Exchange, Executable, Reply};
use super::hints::Hints;
use crate::grading::Trouble;

pub(super) const USUAL_MAXIMUM: i64 = 100;
const RAND_MAX: i64 = i32::MAX as i64;
/// Where the maximum is typed.
const MAXIMUM: &str = "max";
/// What may come before the first guess: a pause, a name, a menu, a minimum, a number of tries.
const OPENINGS: [&[&str]; 9] = [
    &[MAXIMUM],
    &["", MAXIMUM],
    &["0", MAXIMUM],
    &["1", MAXIMUM],
    &["o", MAXIMUM],
    &["y", MAXIMUM],
    &[MAXIMUM, "1"],
    &[MAXIMUM, "50"],
    &["1", "1", MAXIMUM],
];
/// A secret that is not where it was expected is sought up to here.
const WIDEST_SEARCH: i64 = 2048;
/// Games are played with two guesses below the secret.
const LOWEST_SECRET: i64 = 3;

/// A game, and the lines that start it.
#[derive(Clone, Copy)]
pub(super) struct Opened<'a> {
    pub game: &'a Executable<'a>,
    pub opening: &'static [&'static str],
}

/// One game, as often as it is played again.
#[derive(Clone, Copy)]
pub(super) struct Rehearsal<'a> {
    pub opened: Opened<'a>,
    pub maximum: i64,
    /// What `rand` gives.
    pub draw: i64,
}

/// A round whose secret is known.
pub(super) struct Solved<'a> {
    pub round: Rehearsal<'a>,
    pub secret: i64,
    pub hints: Hints,
    /// What it says to the secret at the first guess.
    pub win: Reply,
}

impl<'a> Opened<'a> {
    /// The place of the maximum among the lines. `None` if the game fixes its own range.
    pub(super) fn asks_at(self) -> Option<usize> {
        self.opening.iter().position(|&line| line == MAXIMUM)
    }

    pub(super) fn lines(self, maximum: &str) -> Vec<String> {
        let lines = self.opening.iter();
        lines
            .map(|&line| if line == MAXIMUM { maximum } else { line }.to_owned())
            .collect()
    }

    /// Taken modulo or scaled, by the maximum or by one more, the draw gives `secret` or a neighbour.
    pub(super) fn round(self, maximum: i64, secret: i64) -> Rehearsal<'a> {
        let step = maximum * (maximum + 1);
        // The highest secret takes the end of its share, so that rounding reaches it too.
        let tenths = if secret == maximum { 9 } else { 5 };
        let scaled = RAND_MAX * (10 * secret + tenths) / (10 * (maximum + 1));
        Rehearsal {
            opened: self,
            maximum,
            draw: if secret == 0 {
                0
            } else {
                scaled / step * step + secret
            },
        }
    }
}

impl<'a> Rehearsal<'a> {
    /// The place of the first guess among the lines.
    pub(super) fn start(self) -> usize {
        self.opened.opening.len()
    }

    pub(super) fn play(self, guesses: &[impl ToString]) -> Result<Exchange, Trouble> {
        let mut lines = self.opened.lines(&self.maximum.to_string());
        lines.extend(guesses.iter().map(ToString::to_string));
        self.opened.game.play(self.draw, &lines)
    }

    /// To this first guess. `None` if the game goes astray.
    pub(super) fn reply(self, guess: i64) -> Result<Option<Reply>, Trouble> {
        let dialogue = self.play(&[guess])?;
        let is_sane = matches!(dialogue.end, End::Exited | End::Waits);
        Ok(dialogue.reply(self.start()).filter(|_| is_sane))
    }

    /// The secret is the guess whose reply is neither of its neighbours'.
    pub(super) fn solve(self, expected: i64) -> Result<Option<Solved<'a>>, Trouble> {
        let mut unending = None;
        for secret in [expected, expected + 1, expected - 1] {
            let Some(solved) = self.solved_by(secret)? else {
                continue;
            };
            // "You are burning" differs from its neighbours too, but can be had twice.
            let again = self.play(&[secret, secret])?.reply(self.start() + 1);
            if !again.is_some_and(|again| again.is_like(&solved.win)) {
                return Ok(Some(solved));
            }
            unending.get_or_insert(solved);
        }
        if unending.is_some() {
            return Ok(unending);
        }
        let Some(lowest) = self.reply(1)? else {
            return Ok(None);
        };
        let (mut low, mut high) = (1, WIDEST_SEARCH);
        while high - low > 1 {
            let middle = (low + high) / 2;
            match self.reply(middle)? {
                Some(reply) if reply.is_like(&lowest) => low = middle,
                _ => high = middle,
            }
        }
        self.solved_by(high)
    }

    fn solved_by(self, secret: i64) -> Result<Option<Solved<'a>>, Trouble> {
        let (Some(win), Some(below)) = (self.reply(secret)?, self.reply(secret - 1)?) else {
            return Ok(None);
        };
        if secret < LOWEST_SECRET || win.is_like(&below) {
            return Ok(None);
        }
        let above = self.reply(secret + 1)?.filter(|above| !above.is_like(&win));
        Ok(above.map(|above| Solved {
            round: self,
            secret,
            hints: Hints { below, above },
            win,
        }))
    }
}

/// Otherwise, the dialogue that shows how far jeux got.
pub(super) fn follow<'a>(
    game: &'a Executable<'a>,
) -> Result<Result<Solved<'a>, Exchange>, Trouble> {
    let expected = 3 * USUAL_MAXIMUM / 8;
    let round = |opening| Opened { game, opening }.round(USUAL_MAXIMUM, expected);
    let mut tried = Vec::new();
    for whole in OPENINGS {
        let scouting = round(whole).play(&[0; 0])?;
        if scouting.end == End::Hangs {
            return Ok(Err(scouting));
        }
        // What it has read when it draws its secret is most likely all that it needs.
        let Some(&needed) = scouting.draws.first() else {
            continue;
        };
        for opening in [&whole[..needed], whole] {
            if !tried.contains(&opening) {
                tried.push(opening);
                if let Some(solved) = round(opening).solve(expected)? {
                    return Ok(Ok(solved));
                }
            }
        }
    }
    let opening = tried.first().copied().unwrap_or(OPENINGS[0]);
    Ok(Err(round(opening).play(&[
        expected - 1,
        expected + 1,
        expected,
    ])?))
}
