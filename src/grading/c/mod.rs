//! Students' C: which files make the program, and how to get it through a compiler.

mod choice;
mod compiler;
mod conditions;
mod diagnostics;
mod outline;
mod program;
mod project;
mod rewrite;
mod signs;
mod tokens;

pub(super) use self::compiler::{Compiled, Compiler, PROGRAM};
pub(super) use self::outline::Function;
pub(super) use self::program::Program;
pub(super) use self::project::{Project, Unit};
pub(super) use self::rewrite::{Recipe, own_name};
