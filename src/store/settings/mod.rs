//! The settings: their keys, their values, and the user's file.

mod choices;
mod encoding;
mod file;
mod key;
mod problem;
mod read;
mod values;
mod write;

#[cfg(test)]
mod tests;

pub(crate) use choices::{Characters, Colours, LanguageChoice, Pace, ThemeChoice};
pub(crate) use key::{General, Key};
pub(crate) use problem::{Problem, ProblemKind};
pub(crate) use values::Settings;
