//! How a hand-in was read, and why it failed.

use std::path::PathBuf;

use super::{Text, shown_path};
use crate::games::keyword::Keyword;
use crate::grading::dice_exercise::{Cause, Failure, Function, Rerolls, Style};
use crate::grading::{Candidate, CompileError, Form, Rejection};

const MOST_FILES_LISTED: usize = 12;

impl Text {
    /// A paragraph for each fact. `rerolls` tells what `rejoue` was found to return.
    pub(crate) fn how_read(&self, candidate: &Candidate, rerolls: Option<&Rerolls>) -> Vec<String> {
        let files = listed(&candidate.sources);
        let mut lines = vec![match candidate.form {
            Form::Starter => self.hand_in_starter(files),
            Form::Exercise => self.hand_in_exercise(files),
            Form::Protocol => self.hand_in_protocol(files),
        }];
        if !candidate.unused.is_empty() {
            lines.push(self.hand_in_unused(listed(&candidate.unused)));
        }
        if candidate.is_exercise_in_python {
            lines.push(self.hand_in_only_in_c());
        }
        lines.extend(
            candidate
                .undefined()
                .map(|name| self.hand_in_undefined_elsewhere(name)),
        );
        lines.extend(rerolls.map(|rerolls| match rerolls.style {
            Style::Flags => self.hand_in_flags(),
            Style::NewHand => self.hand_in_new_hand(),
        }));
        if rerolls.is_some_and(Rerolls::remembers) {
            lines.push(self.hand_in_remembers());
        }
        lines.iter().map(ToString::to_string).collect()
    }

    /// A paragraph for each fact.
    pub(crate) fn rejection(&self, rejection: &Rejection) -> Vec<String> {
        let lines = match rejection {
            Rejection::NoSource(files) if files.is_empty() => vec![self.hand_in_no_source()],
            Rejection::NoSource(files) => {
                vec![self.hand_in_no_source(), self.hand_in_holds(listed(files))]
            }
            Rejection::NoFunction(files) => vec![self.hand_in_no_function(listed(files))],
            Rejection::NoCompile(CompileError::Said(error)) => {
                return vec![self.hand_in_no_compile().to_string(), error.clone()];
            }
            Rejection::NoCompile(CompileError::Undefined(name)) => {
                vec![self.hand_in_undefined(name.as_str())]
            }
            Rejection::NoCompile(CompileError::NoMain) => vec![self.hand_in_no_main()],
            Rejection::NoCompile(CompileError::TooLong) => vec![self.hand_in_compiles_too_long()],
        };
        lines.iter().map(ToString::to_string).collect()
    }

    /// The hand that set it off, if one did, and then the cause.
    pub(crate) fn function_failure(&self, failure: &Failure) -> Vec<String> {
        let name = failure.function.id();
        let expected = match failure.function {
            Function::Identifie => "int identifie(int main[5])",
            Function::Rejoue => "int *rejoue(int *main, int taille_main)",
        };
        let cause = match &failure.cause {
            Cause::Missing(None) => self.hand_in_missing(name, expected),
            Cause::Missing(Some(found)) => self.hand_in_misspelt(name, found.as_str(), expected),
            Cause::Signature(found) => self.hand_in_signature(name, found.as_str(), expected),
            Cause::Crashed(signal) => self.hand_in_crashed(*signal),
            Cause::BadAddress => self.hand_in_bad_address(),
            Cause::NullPointer => self.hand_in_null_pointer(),
            Cause::DivisionByZero => self.hand_in_division(),
            Cause::Aborted => self.hand_in_aborted(),
            Cause::StackOverflow => self.hand_in_stack(),
            Cause::OutOfMemory => self.hand_in_memory(),
            Cause::LocalArray(culprit) => self.hand_in_local_array(culprit.as_str()),
            Cause::Freed => self.hand_in_freed(),
            Cause::Null => self.hand_in_null(),
            Cause::NotAnArray => self.hand_in_not_an_array(),
            Cause::EndlessLoop => self.hand_in_endless(),
            Cause::TooSlow => self.hand_in_too_slow(),
            Cause::WaitsForInput => self.hand_in_waits(),
            Cause::Exited(Some(status)) => self.hand_in_exited(status.to_string()),
            Cause::Exited(None) => self.hand_in_ended(),
            Cause::RolledZero(values) => self.hand_in_rolled_zero(spaced(values)),
            Cause::Unreadable(values) => self.hand_in_unreadable(spaced(values)),
        };
        let on_hand = |hand: [u8; 5]| self.hand_in_fails_on(name, spaced(&hand));
        let lines = failure.hand.map(on_hand).into_iter().chain([cause]);
        lines.map(|line| line.to_string()).collect()
    }
}

fn listed(files: &[PathBuf]) -> String {
    let shown = files.iter().take(MOST_FILES_LISTED).map(shown_path);
    let rest = (files.len() > MOST_FILES_LISTED).then(|| "...".to_owned());
    shown.chain(rest).collect::<Vec<_>>().join(", ")
}

fn spaced(values: &[impl ToString]) -> String {
    let words: Vec<String> = values.iter().map(ToString::to_string).collect();
    words.join(" ")
}
