//! What a whole game says to a script, under the harness of assets/harness/number/.

use std::collections::BTreeSet;

use crate::games::keyword::simplified;
use crate::grading::Trouble;
use crate::grading::c::{CompileError, Compiled, Program, Recipe};
use crate::grading::run::{Ended, Limits, run};
use crate::grading::workshop::{Built, Marking};

const SUPPLIED: &str = include_str!("../../../assets/harness/number/supplied.h");
const HARNESS: &str = concat!(
    include_str!("../../../assets/harness/common.h"),
    include_str!("../../../assets/harness/number/supplied.h"),
    include_str!("../../../assets/harness/number/keyboard.c"),
);
const LIMITS: Limits = Limits::seconds(3).writing_at_most(128 << 10);
/// It comes before each letter that the harness writes.
const EVENT: char = '\x1e';

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum End {
    Exited,
    /// For a line beyond the last.
    Waits,
    /// It writes or reads the same thing for ever.
    Floods,
    Hangs,
    Crashed,
}

#[derive(Debug, Clone)]
pub(crate) struct Exchange {
    /// The lines that it took.
    pub typed: Vec<String>,
    /// What it said first, then after each of them.
    pub said: Vec<String>,
    pub end: End,
    /// For each call of `rand`, how many lines it had taken.
    pub(super) draws: Vec<usize>,
}

/// A game that has been compiled.
pub(super) struct Executable<'a> {
    job: Marking<'a>,
    built: Built,
    /// Whether it reads a local variable that may hold anything.
    pub is_left_to_luck: bool,
}

impl<'a> Executable<'a> {
    pub(super) fn build(
        job: Marking<'a>,
        program: &Program,
    ) -> Result<Result<Self, CompileError>, Trouble> {
        let compiler = &job.workshop.compiler;
        let recipe = Recipe {
            supplied: SUPPLIED,
            glue: Vec::new(),
            harness: Some(&compiler.object(HARNESS, job.stop)?),
            runs_main: true,
        };
        let built = Built::new()?;
        let is_zeroed = match compiler.compile(program, &recipe, &built.bench, job.stop)? {
            Compiled::Refused(error) => return Ok(Err(error)),
            Compiled::Program { is_zeroed, .. } => is_zeroed,
            Compiled::FaultyGlue(_) => false,
        };
        Ok(Ok(Self {
            job,
            built,
            is_left_to_luck: !is_zeroed && program.reads_unset(),
        }))
    }

    /// From the start, with `rand` giving `draw`.
    pub(super) fn play(&self, draw: i64, lines: &[String]) -> Result<Exchange, Trouble> {
        let script: String = lines.iter().map(|line| format!("{line}\n")).collect();
        let (words, confinement) = self.built.command(self.job.hand_in, &[]);
        let command = confinement.command(&words)?;
        let ended = run(command, &format!("{draw}\n{script}"), LIMITS, self.job.stop)?;
        Ok(Exchange::read(&ended, lines))
    }
}

impl Exchange {
    fn read(Ended { output, status }: &Ended, lines: &[String]) -> Self {
        // Windows gives a crash a negative status.
        let end = match status.map(|status| status.code()) {
            Some(Some(-1..)) => End::Exited,
            Some(_) => End::Crashed,
            None if LIMITS.is_overrun_by(output) => End::Floods,
            None => End::Hangs,
        };
        let (mut said, mut reply) = (Vec::new(), String::new());
        let mut dialogue = Self {
            typed: Vec::new(),
            said: Vec::new(),
            end,
            draws: Vec::new(),
        };
        for piece in output.split(EVENT).skip(1) {
            let mut characters = piece.chars();
            match characters.next() {
                Some('L') if said.len() < lines.len() => said.push(std::mem::take(&mut reply)),
                Some('D') => dialogue.draws.push(said.len()),
                Some('W') => dialogue.end = End::Waits,
                Some('S') => dialogue.end = End::Floods,
                _ => {}
            }
            reply += characters.as_str();
        }
        dialogue.typed = lines[..said.len()].to_vec();
        dialogue.said = said
            .iter()
            .chain([&reply])
            .map(|text| plain(text))
            .collect();
        dialogue
    }

    /// To the line at this place, if it was taken.
    pub(super) fn reply(&self, place: usize) -> Option<Reply> {
        self.said.get(place + 1).map(|text| Reply::of(text))
    }

    /// All that it says from then on.
    pub(super) fn after(&self, place: usize) -> Option<Reply> {
        let replies = self
            .said
            .get(place + 1..)
            .filter(|replies| !replies.is_empty());
        replies.map(|replies| Reply::of(&replies.join("\n")))
    }
}

/// Without colours, or the line ends of Windows.
fn plain(text: &str) -> String {
    let mut pieces = text.split("\x1b[");
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        plain += piece
            .split_once(|c: char| c.is_ascii_alphabetic())
            .map_or("", |(_, rest)| rest);
    }
    plain.replace('\r', "")
}

/// What a game says, apart from the numbers in it.
#[derive(Debug, Clone)]
pub(super) struct Reply {
    /// In lower case and without accents. A sign is a word, a number is `#`, and a line ends in `\n`.
    pub words: Vec<String>,
    /// `None` for one with a fraction.
    pub numbers: Vec<Option<u64>>,
}

impl Reply {
    pub(super) fn of(text: &str) -> Self {
        let (mut words, mut numbers): (Vec<String>, _) = (Vec::new(), Vec::new());
        let mut rest = text.trim();
        while let Some(first) = rest.chars().next() {
            let run = |text: &str, is_in: fn(char) -> bool| {
                text.find(|c| !is_in(c)).unwrap_or(text.len())
            };
            let digits = |text: &str| run(text, |c| c.is_ascii_digit());
            let mut length = first.len_utf8();
            if first.is_ascii_digit() {
                length = digits(rest);
                let mut number = rest[..length].parse().ok();
                if let Some(fraction) = rest[length..].strip_prefix('.').filter(|f| digits(f) > 0) {
                    let fraction = &fraction[..digits(fraction)];
                    number = number.filter(|_| fraction.bytes().all(|digit| digit == b'0'));
                    length += 1 + fraction.len();
                }
                words.pop_if(|word| word == "-");
                words.push("#".to_owned());
                numbers.push(number);
            } else if first.is_alphabetic() {
                length = run(rest, char::is_alphabetic);
                words.push(simplified(&rest[..length]));
            } else if first == '\n' || !first.is_whitespace() {
                words.push(first.into());
            }
            rest = &rest[length..];
        }
        Self { words, numbers }
    }

    pub(super) fn is_like(&self, other: &Self) -> bool {
        self.words == other.words
    }

    pub(super) fn shows(&self, number: u64) -> bool {
        self.numbers.contains(&Some(number))
    }

    /// Its words that the other lacks.
    pub(super) fn own_words<'a>(&'a self, other: &Self) -> BTreeSet<&'a str> {
        let words = self.words.iter().filter(|word| !other.words.contains(word));
        words.map(String::as_str).collect()
    }
}
