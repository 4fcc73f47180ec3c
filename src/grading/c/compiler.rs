//! Compiles a student's program, as leniently as their own computer may have.

use std::fs;
use std::sync::{Mutex, PoisonError};

use super::diagnostics;
use super::program::Program;
use super::rewrite::{Recipe, copies};
use super::toolchain::{LINKING, PRUNING, Toolchain, has_built};
use crate::arena::confinement::Confinement;
use crate::games::Stop;
use crate::grading::Trouble;

/// What a program is called in the folder where it is built.
pub(crate) const PROGRAM: &str = if cfg!(windows) {
    "program.exe"
} else {
    "program"
};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum CompileError {
    /// The compiler's first error, with the student's own file name and line, then that line.
    Said(String),
    /// The same, when this other compiler may accept the code and is not installed.
    Needs(&'static str, String),
    /// A function that is called, and written nowhere.
    Undefined(String),
    NoMain,
    TooLong,
}

pub(crate) enum Compiled {
    Program {
        /// The functions that were seen to return a local array.
        returning_locals: Vec<String>,
        /// A name that is defined nowhere, and that only code which is never run uses.
        undefined: Option<String>,
        /// Whether unset local variables are sure to hold 0.
        is_zeroed: bool,
    },
    /// The glue for this name does not fit it.
    FaultyGlue(String),
    Refused(CompileError),
}

pub(crate) struct Compiler {
    /// The user's comes first.
    toolchains: Vec<Toolchain>,
    /// Our own sources that have been compiled, and what each gave.
    objects: Mutex<Vec<(&'static str, Vec<u8>)>>,
}

impl Compiler {
    /// That there is none is an error only when there is C to compile.
    pub(crate) fn of_user() -> Self {
        Self {
            toolchains: Toolchain::all(),
            objects: Mutex::default(),
        }
    }

    /// For a source of our own, which is compiled once however many threads ask. A compiler that
    /// refuses it is none.
    pub(crate) fn object(&self, source: &'static str, stop: &Stop) -> Result<Vec<u8>, Trouble> {
        let mut objects = self.objects.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, object)) = objects.iter().find(|(compiled, _)| *compiled == source) {
            return Ok(object.clone());
        }
        let usual = &self.toolchains[0];
        let object = usual.compile_ours(source, &["-O1", "-c"], stop)?;
        let object = object.ok_or_else(|| usual.missing())?;
        objects.push((source, object.clone()));
        Ok(object)
    }

    /// Leaves `PROGRAM` in the bench's folder. If every compiler refuses it, the error is the first's.
    pub(crate) fn compile(
        &self,
        program: &Program,
        recipe: &Recipe,
        bench: &Confinement,
        stop: &Stop,
    ) -> Result<Compiled, Trouble> {
        let copies = copies(program, recipe);
        let mut files = Vec::new();
        for (name, text) in &copies {
            fs::write(bench.folder().join(name), text)?;
            files.extend(name.ends_with(".c").then_some(name.as_str()));
        }
        if let Some(harness) = recipe.harness {
            fs::write(bench.folder().join("harness.o"), harness)?;
            files.push("harness.o");
        }
        let with = |toolchain| compile_with(toolchain, program, recipe, &files, bench, stop);
        let first = with(&self.toolchains[0])?;
        let Compiled::Refused(CompileError::Said(error)) = &first else {
            return Ok(first);
        };
        for other in &self.toolchains[1..] {
            match with(other) {
                Ok(Compiled::Refused(_)) | Err(Trouble::NoCompiler(_)) => {}
                accepted => return accepted,
            }
        }
        let is_absent = |name: &&str| self.toolchains.iter().all(|tried| tried.name != *name);
        Ok(match diagnostics::accepted_by(error).filter(is_absent) {
            Some(other) => Compiled::Refused(CompileError::Needs(other, error.clone())),
            None => first,
        })
    }
}

fn compile_with(
    toolchain: &Toolchain,
    program: &Program,
    recipe: &Recipe,
    files: &[&str],
    bench: &Confinement,
    stop: &Stop,
) -> Result<Compiled, Trouble> {
    let zeroing = toolchain.zeroing(stop)?;
    let mut arguments = [zeroing, files, LINKING].concat();
    let mut ended = toolchain.run(bench, &arguments, stop)?;
    let mut undefined = None;
    // Under a harness that never runs the student's main, what it alone lacks costs nothing.
    if !recipe.runs_main
        && !has_built(&ended, bench)
        && let Some(CompileError::Undefined(name)) =
            diagnostics::students_error(&ended.output, program)
    {
        arguments.extend(PRUNING);
        ended = toolchain.run(bench, &arguments, stop)?;
        undefined = Some(name);
    }
    let output = &ended.output;
    if has_built(&ended, bench) {
        return Ok(Compiled::Program {
            returning_locals: diagnostics::returning_locals(output),
            undefined,
            is_zeroed: !zeroing.is_empty(),
        });
    }
    if let Some(name) = diagnostics::faulty_glue(output) {
        return Ok(Compiled::FaultyGlue(name.to_owned()));
    }
    let error = match diagnostics::students_error(output, program) {
        Some(error) => error,
        None if ended.status.is_none() => CompileError::TooLong,
        None => {
            // The fault may be the compiler's, or that of a full disk.
            let sound = "#include <stdio.h>\nint main(void) { return 0; }\n";
            (toolchain.compile_ours(sound, &[], stop)?).ok_or_else(|| toolchain.missing())?;
            diagnostics::any_error(output)
        }
    };
    Ok(Compiled::Refused(error))
}
