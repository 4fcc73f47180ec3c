//! Reads what gcc, clang and their linkers say, and puts the student's own names back.

use super::compiler::CompileError;
use super::program::Program;
use super::rewrite::{FILE_MARK, GLUE_MARK, OWN, SUPPLIED};
use crate::system::text_of;

/// In characters.
const LONGEST_ERROR: usize = 300;
/// What comes before a name that nothing defines: for GNU ld, lld and Apple's.
const UNDEFINED: [&str; 3] = ["undefined reference to ", "undefined symbol: ", "  \"_"];

/// What one compiler says of code that the other may accept, and that other.
const ONE_COMPILERS_ERRORS: [(&str, &str); 8] = [
    ("function definition is not allowed here", "gcc"),
    ("variable length array in structure", "gcc"),
    ("expected statement", "gcc"),
    ("variable-sized object may not be initialized", "clang"),
    ("variably modified", "clang"),
    ("initializer element is not constant", "clang"),
    ("case label does not reduce", "clang"),
    ("expected identifier or '(' before ':'", "clang"),
];

fn first_error(output: &str) -> Option<&str> {
    let is_error = |line: &&str| line.contains(" error: ") && !line.starts_with(' ');
    output.lines().find(is_error)
}

/// The other compiler, if the first error is one that it is known not to raise.
pub(super) fn accepted_by(output: &str) -> Option<&'static str> {
    let error = first_error(output)?;
    let known = ONE_COMPILERS_ERRORS.iter();
    known
        .filter(|(words, _)| error.contains(words))
        .map(|&(_, other)| other)
        .next()
}

/// The name whose glue the first error is in.
pub(super) fn faulty_glue(output: &str) -> Option<&str> {
    first_error(output)?
        .strip_prefix(GLUE_MARK)?
        .split(':')
        .next()
}

/// The first error, if it is surely the student's.
pub(super) fn students_error(output: &str, program: &Program) -> Option<CompileError> {
    if let Some(error) = first_error(output).and_then(|line| located(line, program)) {
        return Some(CompileError::Said(error));
    }
    let (_, after) = UNDEFINED.iter().find_map(|mark| output.split_once(mark))?;
    let name = after
        .split(['`', '\'', '"', '\n'])
        .find(|name| !name.is_empty())?;
    Some(match name {
        "main" | "WinMain" | "WinMain@16" => CompileError::NoMain,
        _ => CompileError::Undefined(as_written(name)),
    })
}

pub(super) fn any_error(output: &str) -> CompileError {
    let line = first_error(output).or_else(|| output.lines().next_back());
    CompileError::Said(as_written(line.unwrap_or_default()))
}

/// Without the column, which the copy has moved, and with the student's line under it.
fn located(line: &str, program: &Program) -> Option<String> {
    let (place, message) = line.strip_prefix(FILE_MARK)?.split_once(": ")?;
    let mut numbers = place.split(':').map(|number| number.parse::<usize>().ok());
    let source = *program.sources().get(&numbers.next()??)?;
    // The end of the input may be reported on a line that the copy added.
    let line = numbers.next()??.min(source.text.lines().count());
    let path = text_of(source.file.path.as_os_str().as_encoded_bytes());
    let mut error = format!("{path}:{line}: {}", as_written(message));
    let code = source
        .text
        .lines()
        .nth(line.saturating_sub(1))
        .unwrap_or_default();
    let code = code.trim().replace('\t', " ");
    if !code.is_empty() {
        error += &format!("\n{line} | ");
        error.extend(code.chars().take(LONGEST_ERROR));
    }
    Some(error)
}

fn as_written(message: &str) -> String {
    let message = message.replace(OWN, "").replace(SUPPLIED, "");
    message.chars().take(LONGEST_ERROR).collect()
}

/// The functions for which gcc returns NULL, since they would return a local array.
pub(super) fn returning_locals(output: &str) -> Vec<String> {
    let mut function = "";
    let mut found = Vec::new();
    for line in output.lines() {
        if let Some((_, name)) = line.split_once(": In function ") {
            function = name.trim_matches(['\'', ':']);
        } else if line.contains("return-local-addr]") {
            found.push(as_written(function));
        }
    }
    found
}
