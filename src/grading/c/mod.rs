//! Students' C: which files make a program, what its functions rely on, and how to get it through
//! a compiler.

mod compiler;
mod conditions;
mod diagnostics;
mod dialect;
mod outline;
mod program;
mod project;
mod rewrite;
mod signs;
mod tokens;
mod toolchain;
mod variables;

pub(crate) use self::compiler::CompileError;
pub(super) use self::compiler::{Compiled, Compiler, PROGRAM};
pub(super) use self::outline::Function;
pub(super) use self::program::Program;
pub(super) use self::project::{Project, Unit};
pub(super) use self::rewrite::{Recipe, own_name};
pub(super) use self::signs::Signs;
pub(super) use self::variables::{Needs, Setting};
