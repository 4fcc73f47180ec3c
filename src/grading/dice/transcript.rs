//! Reads what the harness writes. The student's code shares its process, so nothing is trusted.

use std::process::ExitStatus;

use super::failure::{Cause, Function, FunctionFailure};
use super::rerolls::{Rerolls, Style};
use super::{DICE, HANDS};
use crate::games::dice::Reroll;
use crate::games::keyword::Keyword;

pub(super) const SIGN_OF_LIFE: char = '~';
const STATUS_ACCESS_VIOLATION: u32 = 0xc000_0005;
const STATUS_NO_MEMORY: u32 = 0xc000_0017;
const STATUS_STACK_OVERFLOW: u32 = 0xc000_00fd;
const STATUS_HEAP_CORRUPTION: u32 = 0xc000_0374;
const STATUS_FAIL_FAST: u32 = 0xc000_0409;

fn lines<'a>(output: &'a str, start: &'a str) -> impl Iterator<Item = &'a str> {
    output
        .lines()
        .filter_map(move |line| line.strip_prefix(start))
}

fn numbers(words: &str) -> Option<Vec<i32>> {
    words
        .split_whitespace()
        .map(|word| word.parse().ok())
        .collect()
}

pub(super) fn ranks(output: &str) -> Option<Vec<i32>> {
    numbers(lines(output, "ranks ").next()?).filter(|ranks| ranks.len() == HANDS)
}

pub(super) fn rerolls(output: &str) -> Option<Rerolls> {
    let style = match lines(output, "style ").next()? {
        "hand" => Style::NewHand,
        _ => Style::Flags,
    };
    let reroll = |letter: u8| Reroll::from_bits(letter.wrapping_sub(b'A').into(), DICE);
    let pass = |line: &str| (line.len() == HANDS).then(|| line.bytes().map(reroll).collect());
    let passes: Vec<Vec<Reroll>> = lines(output, "pass ").map(pass).collect::<Option<_>>()?;
    (!passes.is_empty()).then_some(Rerolls { style, passes })
}

pub(super) fn remembers(output: &str) -> bool {
    lines(output, "remembers").next().is_some()
}

/// `status` is `None` if the program had to be stopped.
pub(super) fn failure(
    function: Function,
    output: &str,
    status: Option<ExitStatus>,
) -> FunctionFailure {
    let reported = lines(output, "failed ").find_map(|line| reported(function, line));
    reported.unwrap_or_else(|| function.fails(status.map_or(Cause::EndlessLoop, cause_of_exit)))
}

fn reported(function: Function, line: &str) -> Option<FunctionFailure> {
    let (cause, values) = line.split_once(' ')?;
    let values = numbers(values)?;
    let (hand, details) = values.split_first_chunk::<DICE>()?;
    let cause = match cause {
        "abort" => Cause::Aborted,
        "bad-address" => Cause::BadAddress,
        "division" => Cause::DivisionByZero,
        "endless" => Cause::EndlessLoop,
        "exit" => Cause::Exited(details.first().copied()),
        "freed" => Cause::Freed,
        "local-array" => Cause::LocalArray(function.id().to_owned()),
        "memory" => Cause::OutOfMemory,
        "not-an-array" => Cause::NotAnArray,
        "null" => Cause::Null,
        "null-pointer" => Cause::NullPointer,
        "rolled-zero" => Cause::RolledZero(details.iter().take(DICE).copied().collect()),
        "signal" => Cause::Crashed(*details.first()?),
        "slow" => Cause::TooSlow,
        "stack" => Cause::StackOverflow,
        "unreadable" => Cause::Unreadable(details.iter().take(DICE).copied().collect()),
        "waits-for-input" => Cause::WaitsForInput,
        _ => return None,
    };
    let is_hand = hand.iter().all(|face| (1..=6).contains(face));
    let hand = is_hand.then(|| hand.map(|face| face as u8));
    Some(FunctionFailure {
        hand,
        ..function.fails(cause)
    })
}

fn cause_of_exit(status: ExitStatus) -> Cause {
    #[cfg(unix)]
    match std::os::unix::process::ExitStatusExt::signal(&status) {
        // Its variables were too large for it even to start.
        Some(libc::SIGSEGV | libc::SIGKILL) => return Cause::OutOfMemory,
        Some(signal) => return Cause::Crashed(signal),
        None => {}
    }
    // Windows ends a program at once when its C library gives up, or when it cannot be loaded.
    match status.code().map(i32::cast_unsigned) {
        Some(STATUS_HEAP_CORRUPTION | STATUS_FAIL_FAST) => Cause::Aborted,
        Some(STATUS_ACCESS_VIOLATION) => Cause::BadAddress,
        Some(STATUS_STACK_OVERFLOW) => Cause::StackOverflow,
        Some(STATUS_NO_MEMORY) => Cause::OutOfMemory,
        _ => Cause::Exited(status.code()),
    }
}
