//! The settings: their keys, their values, and the user's file.

mod choices;
mod encoding;
mod file;
mod key;
mod line;
mod nearest;
mod problem;
mod read;
mod syntax;
mod values;
mod write;

#[cfg(test)]
mod syntax_tests;
#[cfg(test)]
mod tests;

pub(crate) use choices::{Characters, Colours, LanguageChoice, Pace, ThemeChoice};
pub(crate) use key::{General, Key};
pub(crate) use problem::{Mistake, Problem, ProblemKind};
pub(crate) use values::Settings;
