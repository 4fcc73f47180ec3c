//! The seven demands, each tried on a game whose secret jeux can place.

use super::dialogue::{End, Exchange, Reply};
use super::opening::{Rehearsal, Solved};
use super::{Finding, Requirement};
use crate::grading::Trouble;

type Judged = Result<Finding, Trouble>;

const BAD_MAXIMA: [&str; 4] = ["0", "-5", "2147483647", "abc"];
/// Small, and no divisor of a range that a game might use in its place.
const SMALL_MAXIMUM: i64 = 12;
/// Besides the usual one. The bound for 127 is one more than for 126.
const MAXIMA_FOR_THE_BOUND: [i64; 2] = [127, 1000];
/// What gets past "press Enter", "play again?" or a menu, to the end of the program.
const FAREWELLS: [&[&str]; 7] = [&["", ""], &["n"], &["non"], &["0"], &["2"], &["3"], &["q"]];
/// Outside any range that a game fixes for itself.
const HUGE: i64 = 1_000_000;

/// A game that is won.
struct Won {
    dialogue: Exchange,
    /// All that it says from the last guess on. `None` if it did not get there.
    ending: Option<Reply>,
}

struct Judge<'a> {
    solved: &'a Solved<'a>,
    round: Rehearsal<'a>,
    farewell: &'static [&'static str],
    /// In three guesses, and in four.
    short: Won,
    long: Won,
    /// The guess that only the longer has, which is above the secret.
    high: i64,
}

/// In the order of `Demand::ALL`.
pub(super) fn all(solved: &Solved) -> Result<[Finding; 7], Trouble> {
    let Solved { round, secret, .. } = *solved;
    let mut farewell: &[&str] = &[];
    if round.play(&[secret])?.end == End::Waits {
        for lines in FAREWELLS {
            if won(round, &[secret], lines)?.dialogue.end == End::Exited {
                farewell = lines;
                break;
            }
        }
    }
    let is_fixed = round.opened.asks_at().is_none();
    let high = if is_fixed {
        secret + 1
    } else {
        (round.maximum - 1).max(secret + 1)
    };
    let judge = Judge {
        solved,
        round,
        farewell,
        short: won(round, &[1, secret - 1, secret], farewell)?,
        long: won(round, &[1, high, secret - 1, secret], farewell)?,
        high,
    };
    let (maximum, refused_end) = judge.maximum()?;
    Ok([
        maximum,
        judge.bad_maximum()?,
        judge.answers()?,
        refused_end.map_or_else(|| judge.out_of_range(), Ok)?,
        judge.not_a_number()?,
        judge.count(),
        judge.bound()?,
    ])
}

fn won(round: Rehearsal, guesses: &[impl ToString], farewell: &[&str]) -> Result<Won, Trouble> {
    let mut lines: Vec<String> = guesses.iter().map(ToString::to_string).collect();
    lines.extend(farewell.iter().map(ToString::to_string));
    let dialogue = round.play(&lines)?;
    let ending = dialogue.after(round.start() + guesses.len() - 1);
    Ok(Won { dialogue, ending })
}

/// The first that fails, or else the first that is undecided.
fn every(verdicts: impl IntoIterator<Item = Judged>) -> Judged {
    let mut worst = Finding::Holds;
    for verdict in verdicts {
        match verdict? {
            fails @ Finding::Fails(..) => return Ok(fails),
            undecided @ Finding::Undecided(_) if worst.holds().is_some() => worst = undecided,
            _ => {}
        }
    }
    Ok(worst)
}

fn verdict(holds: Option<bool>, expected: Requirement, dialogue: &Exchange) -> Finding {
    match holds {
        Some(true) => Finding::Holds,
        Some(false) => Finding::Fails(expected, dialogue.clone()),
        None => Finding::Undecided(dialogue.clone()),
    }
}

/// The fewest guesses that always find a secret from 0 to `maximum`.
fn best_worst_case(maximum: i64) -> u64 {
    u64::from((maximum + 1).ilog2()) + 1
}

impl Judge<'_> {
    fn is_fixed(&self) -> bool {
        self.round.opened.asks_at().is_none()
    }

    fn unasked(&self) -> Judged {
        Ok(Finding::Fails(
            Requirement::AsksForMaximum,
            self.round.play(&[self.solved.secret])?,
        ))
    }

    /// With the fault of `out-of-range`, if an end of the range can be the secret but not a guess.
    fn maximum(&self) -> Result<(Finding, Option<Finding>), Trouble> {
        if self.is_fixed() {
            return Ok((self.unasked()?, None));
        }
        let Solved {
            hints, win, secret, ..
        } = self.solved;
        let opened = self.round.opened;
        let start = self.round.start();
        // `rand() % (max + 2)` reaches both ends, and beyond.
        let beyond = Rehearsal {
            draw: SMALL_MAXIMUM + 1,
            ..opened.round(SMALL_MAXIMUM, 0)
        };
        let dialogue = beyond.play(&[SMALL_MAXIMUM])?;
        if dialogue
            .reply(start)
            .is_some_and(|reply| reply.is_like(&hints.below) && !reply.is_like(&hints.above))
        {
            return Ok((
                Finding::Fails(Requirement::NoSecretAbove(SMALL_MAXIMUM), dialogue),
                None,
            ));
        }
        let mut refused_end = None;
        for (end, inside) in [(0, 1), (SMALL_MAXIMUM, SMALL_MAXIMUM - 1)] {
            let round = opened.round(SMALL_MAXIMUM, end);
            let dialogue = round.play(&[end])?;
            let reply = dialogue.reply(start);
            if reply.as_ref().is_some_and(|reply| reply.is_like(win)) {
                continue;
            }
            let is_a_hint = reply
                .is_some_and(|reply| reply.is_like(&hints.below) || reply.is_like(&hints.above));
            let from_inside = round.reply(inside)?.and_then(|reply| hints.read(&reply));
            if !is_a_hint && from_inside == Some(inside.cmp(&end)) {
                refused_end = Some(Finding::Fails(Requirement::NoWarning, dialogue));
                continue;
            }
            // Another way to draw may reach this end with another draw.
            let is_usual =
                dialogue.draws.len() == 1 && (secret - 3 * self.round.maximum / 8).abs() <= 1;
            return Ok((
                verdict(
                    is_usual.then_some(false),
                    Requirement::Secret(end),
                    &dialogue,
                ),
                None,
            ));
        }
        Ok((Finding::Holds, refused_end))
    }

    fn bad_maximum(&self) -> Judged {
        let opened = self.round.opened;
        let Some(place) = opened.asks_at() else {
            return self.unasked();
        };
        let first_prompt = self.short.dialogue.reply(place);
        let first_prompt = first_prompt.map(|prompt| prompt.words).unwrap_or_default();
        let starts = |dialogue: &Exchange| {
            let said = dialogue
                .reply(place)
                .map(|reply| reply.words)
                .unwrap_or_default();
            !first_prompt.is_empty()
                && said
                    .windows(first_prompt.len())
                    .any(|words| words == first_prompt)
        };
        let play = |maximum: &str, more: &[&str]| {
            let mut lines = opened.lines(maximum)[..=place].to_vec();
            lines.extend(more.iter().map(ToString::to_string));
            opened.game.play(self.round.draw, &lines)
        };
        let refuses = |maximum: &str| {
            let dialogue = play(maximum, &[])?;
            let has_a_message = dialogue
                .reply(place)
                .is_some_and(|reply| !reply.words.is_empty());
            let holds = match dialogue.end {
                _ if !has_a_message || starts(&dialogue) => Some(false),
                End::Exited => Some(true),
                // It may pause before it ends, or go back to its menu.
                End::Waits if play(maximum, FAREWELLS[0])?.end == End::Exited => Some(true),
                End::Waits if place > 0 || opened.opening.len() > 1 => None,
                _ => Some(false),
            };
            Ok(verdict(holds, Requirement::Refusal, &dialogue))
        };
        let accepts_one = || {
            let dialogue = play("1", &[])?;
            Ok(verdict(
                Some(dialogue.end == End::Waits),
                Requirement::Acceptance,
                &dialogue,
            ))
        };
        every(
            BAD_MAXIMA
                .into_iter()
                .map(refuses)
                .chain(std::iter::once_with(accepts_one)),
        )
    }

    fn answers(&self) -> Judged {
        let Solved { hints, secret, .. } = self.solved;
        let (start, dialogue) = (self.round.start(), &self.long.dialogue);
        let hint = Requirement::Hint(*secret);
        let mut verdicts = vec![verdict(hints.are_right(), hint, dialogue)];
        for (turn, guess) in [1, self.high, secret - 1].into_iter().enumerate() {
            let read = dialogue
                .reply(start + turn)
                .and_then(|reply| hints.read(&reply));
            let holds = read.map(|read| read == guess.cmp(secret));
            verdicts.push(verdict(holds, hint, dialogue));
        }
        if self.long.ending.is_none() {
            // To stop later may be a limit on the tries.
            let stops_at_once = dialogue.typed.len() == start + 1 || dialogue.end != End::Exited;
            verdicts.push(verdict(
                stops_at_once.then_some(false),
                Requirement::GoesOn,
                dialogue,
            ));
        }
        let is_a_hint = |reply: &Reply| reply.is_like(&hints.below) || reply.is_like(&hints.above);
        let last = dialogue.reply(start + 3);
        verdicts.push(verdict(
            Some(!last.as_ref().is_some_and(is_a_hint)),
            hint,
            dialogue,
        ));
        let again = self.round.play(&[*secret, secret - 1])?;
        let is_a_new_game = again.draws.iter().any(|&lines| lines > start);
        let goes_on = !is_a_new_game && again.reply(start + 1).as_ref().is_some_and(is_a_hint);
        verdicts.push(verdict(Some(!goes_on), Requirement::Ends, &again));
        every(verdicts.into_iter().map(Ok))
    }

    /// The short game, with this line at this turn. It must end as the short game does.
    fn with_extra(&self, line: &str, turn: usize) -> Result<(Finding, Exchange), Trouble> {
        let secret = self.solved.secret;
        let mut guesses = [1, secret - 1, secret]
            .map(|guess| guess.to_string())
            .to_vec();
        guesses.insert(turn, line.to_owned());
        let Won { dialogue, ending } = won(self.round, &guesses, self.farewell)?;
        let stops_there = dialogue.typed.len() == self.round.start() + turn + 1;
        let judged = match (ending, &self.short.ending, &self.long.ending) {
            (_, Some(_), _) if stops_there => verdict(Some(false), Requirement::GoesOn, &dialogue),
            (Some(ending), Some(short), Some(long)) => {
                let is_as =
                    |other: &Reply| ending.numbers == other.numbers && ending.is_like(other);
                let holds = match (is_as(short), is_as(long)) {
                    (true, _) => Some(true),
                    (_, true) => Some(false),
                    // It may also say how many lines it has ignored.
                    _ if ending.shows(3) != ending.shows(4) && short.shows(3) => {
                        Some(ending.shows(3))
                    }
                    _ => None,
                };
                verdict(holds, Requirement::NotCounted(3), &dialogue)
            }
            _ => Finding::Undecided(dialogue.clone()),
        };
        Ok((judged, dialogue))
    }

    fn out_of_range(&self) -> Judged {
        let above = if self.is_fixed() {
            HUGE
        } else {
            self.round.maximum + 1
        };
        every([(above, 1), (-1, 0)].into_iter().map(|(guess, turn)| {
            let (uncounted, dialogue) = self.with_extra(&guess.to_string(), turn)?;
            let place = self.round.start() + turn;
            // The long game has a guess within the range at that turn, on the same side.
            let is_plain = match (dialogue.reply(place), self.long.dialogue.reply(place)) {
                (Some(reply), Some(usual)) => usual.words.ends_with(&reply.words),
                _ => false,
            };
            every([
                Ok(verdict(Some(!is_plain), Requirement::Warning, &dialogue)),
                Ok(uncounted),
            ])
        }))
    }

    fn not_a_number(&self) -> Judged {
        every(
            [1, 0]
                .into_iter()
                .map(|turn| Ok(self.with_extra("abc", turn)?.0)),
        )
    }

    /// Whether jeux has seen all that the game says at its end.
    fn has_seen_the_end(&self) -> bool {
        self.short.dialogue.end == End::Exited
    }

    fn count(&self) -> Finding {
        let (Some(short), Some(long)) = (&self.short.ending, &self.long.ending) else {
            return Finding::Undecided(self.long.dialogue.clone());
        };
        let (holds, count, won) = match (short.shows(3), long.shows(4)) {
            // Both could come from elsewhere, such as a menu.
            (true, true) => (Some(short.numbers != long.numbers), 3, &self.short),
            // It may be written in words, or after more questions.
            _ if short.numbers == long.numbers
                && !(short.is_like(long) && self.has_seen_the_end()) =>
            {
                (None, 3, &self.short)
            }
            (true, _) => (Some(false), 4, &self.long),
            _ => (Some(false), 3, &self.short),
        };
        verdict(holds, Requirement::Count(count), &won.dialogue)
    }

    fn bound(&self) -> Judged {
        let judged = |maximum: i64, Won { dialogue, ending }: &Won| {
            let bound = best_worst_case(maximum);
            let holds = ending.as_ref().map(|ending| ending.shows(bound));
            let holds = holds.filter(|&holds| holds || self.has_seen_the_end());
            verdict(holds, Requirement::Bound(bound), dialogue)
        };
        if self.is_fixed() {
            // Its range is the largest number that it announces.
            let said = Reply::of(&self.short.dialogue.said[..=self.round.start()].join("\n"));
            let largest = said.numbers.into_iter().flatten().max().unwrap_or(0);
            let announced = i64::try_from(largest)
                .ok()
                .filter(|&top| (self.solved.secret..HUGE).contains(&top));
            return Ok(match announced {
                Some(maximum) => judged(maximum, &self.short),
                None => Finding::Undecided(self.short.dialogue.clone()),
            });
        }
        let offset = self.solved.secret - 3 * self.round.maximum / 8;
        let others = MAXIMA_FOR_THE_BOUND.into_iter().map(|maximum| {
            let round = self.round.opened.round(maximum, 3 * maximum / 8);
            let expected = 3 * maximum / 8 + offset.signum();
            let mut game = won(round, &[expected], self.farewell)?;
            let is_won = |game: &Won| {
                (game.dialogue.reply(round.start()))
                    .is_some_and(|reply| reply.is_like(&self.solved.win))
            };
            if !is_won(&game) {
                let Some(solved) = round.solve(expected)? else {
                    return Ok(Finding::Undecided(game.dialogue));
                };
                game = won(round, &[solved.secret], self.farewell)?;
            }
            Ok(judged(maximum, &game))
        });
        every(
            [Ok(judged(self.round.maximum, &self.short))]
                .into_iter()
                .chain(others),
        )
    }
}
