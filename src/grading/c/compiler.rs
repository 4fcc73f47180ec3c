//! Runs the C compiler, confined, and as lenient as the one that the student may have used.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use super::program::Program;
use super::rewrite::{Recipe, copies};
use super::{choice, diagnostics};
use crate::arena::confinement::{Confinement, find_program};
use crate::games::Stop;
use crate::grading::rejection::CompileError;
use crate::grading::run::{Ended, Limits, run};
use crate::grading::trouble::Trouble;
use crate::system::locale::environment;

/// What a program is called in the folder where it is built.
pub(crate) const PROGRAM: &str = if cfg!(windows) {
    "program.exe"
} else {
    "program"
};
const LIMITS: Limits = Limits::seconds(30);
const STANDARD: &str = "-std=gnu11";
/// Recent compilers refuse what these allow. Each ignores the `-Wno-` flags that it does not know.
const LENIENCE: [&str; 12] = [
    "-fcommon",
    "-fgnu89-inline",
    "-fdiagnostics-color=never",
    "-Wno-error",
    "-Wno-declaration-missing-parameter-type",
    "-Wno-implicit-function-declaration",
    "-Wno-implicit-int",
    "-Wno-incompatible-function-pointer-types",
    "-Wno-incompatible-pointer-types",
    "-Wno-int-conversion",
    "-Wno-return-mismatch",
    "-Wno-return-type",
];
/// With these, the linker drops the functions that nothing calls, and what they need.
const PRUNING: [&str; 4] = [
    "-ffunction-sections",
    "-fdata-sections",
    // On Windows these tables hold on to every function.
    "-fno-asynchronous-unwind-tables",
    if cfg!(target_vendor = "apple") {
        "-Wl,-dead_strip"
    } else {
        "-Wl,--gc-sections"
    },
];
/// On Windows, a program gets the stack that it has elsewhere, and needs none of MinGW's DLLs.
const LINKING: &[&str] = if cfg!(windows) {
    &["-lm", "-static", "-Wl,--stack,8388608"]
} else {
    &["-lm"]
};

pub(crate) struct Compiler {
    /// As the user gave it.
    name: String,
    /// The program and its flags.
    words: Vec<String>,
    /// The last of our own sources that was compiled, and what it gave.
    last_object: Mutex<Option<(&'static str, Vec<u8>)>>,
}

pub(crate) enum Compiled {
    Program {
        /// The functions that were seen to return a local array.
        returning_locals: Vec<String>,
        /// A name that is defined nowhere, and that only code which is never run uses.
        undefined: Option<String>,
    },
    /// The glue for this function does not fit it.
    FaultyGlue(String),
    Refused(CompileError),
}

impl Compiler {
    /// That there is none is an error only when there is C to compile.
    pub(crate) fn of_user() -> Self {
        let is_there = |name: &str| find_program(Path::new(name)).is_some();
        let (name, words) = choice::compiler(&environment, &is_there, cfg!(windows));
        Self {
            words,
            name,
            last_object: Mutex::default(),
        }
    }

    /// For a source of our own, which is compiled once however many threads ask. A compiler that
    /// refuses it is none.
    pub(crate) fn object(&self, source: &'static str, stop: &Stop) -> Result<Vec<u8>, Trouble> {
        let mut last = self
            .last_object
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        if let Some((_, object)) = last.as_ref().filter(|(compiled, _)| *compiled == source) {
            return Ok(object.clone());
        }
        let bench = Confinement::new()?;
        self.compile_ours(&bench, source, &["-O1", "-c"], stop)?;
        let object = fs::read(bench.folder().join(PROGRAM))?;
        *last = Some((source, object.clone()));
        Ok(object)
    }

    fn compile_ours(
        &self,
        bench: &Confinement,
        source: &str,
        flags: &[&str],
        stop: &Stop,
    ) -> Result<(), Trouble> {
        fs::write(bench.folder().join("ours.c"), source)?;
        let ended = self.run(bench, &[flags, &["ours.c"]].concat(), stop)?;
        if has_built(&ended, bench) {
            Ok(())
        } else {
            Err(Trouble::NoCompiler(self.name.clone()))
        }
    }

    /// Leaves `PROGRAM` in the bench's folder.
    pub(crate) fn compile(
        &self,
        program: &Program,
        recipe: &Recipe,
        bench: &Confinement,
        stop: &Stop,
    ) -> Result<Compiled, Trouble> {
        let copies = copies(program, recipe);
        let mut arguments = Vec::new();
        for (name, text) in &copies {
            fs::write(bench.folder().join(name), text)?;
            arguments.extend(name.ends_with(".c").then_some(name.as_str()));
        }
        if let Some(harness) = recipe.harness {
            fs::write(bench.folder().join("harness.o"), harness)?;
            arguments.push("harness.o");
        }
        arguments.extend(LINKING);
        let mut ended = self.run(bench, &arguments, stop)?;
        let mut undefined = None;
        // Under a harness the student's main is never run, so what it alone lacks costs nothing.
        if recipe.harness.is_some()
            && !has_built(&ended, bench)
            && let Some(CompileError::Undefined(name)) =
                diagnostics::students_error(&ended.output, program)
        {
            arguments.extend(PRUNING);
            ended = self.run(bench, &arguments, stop)?;
            undefined = Some(name);
        }
        let output = &ended.output;
        if has_built(&ended, bench) {
            let returning_locals = diagnostics::returning_locals(output);
            return Ok(Compiled::Program {
                returning_locals,
                undefined,
            });
        }
        if let Some(function) = diagnostics::faulty_glue(output) {
            return Ok(Compiled::FaultyGlue(function.to_owned()));
        }
        let error = match diagnostics::students_error(output, program) {
            Some(error) => error,
            None if ended.status.is_none() => CompileError::TooLong,
            None => {
                // The fault may be the compiler's, or that of a full disk.
                let sound = "#include <stdio.h>\nint main(void) { return 0; }\n";
                self.compile_ours(&Confinement::new()?, sound, &[], stop)?;
                diagnostics::any_error(output)
            }
        };
        Ok(Compiled::Refused(error))
    }

    fn run(&self, bench: &Confinement, arguments: &[&str], stop: &Stop) -> Result<Ended, Trouble> {
        let missing = || Trouble::NoCompiler(self.name.clone());
        let (program, flags) = self.words.split_first().ok_or_else(missing)?;
        let program = find_program(Path::new(program)).ok_or_else(missing)?;
        let has_standard = flags.iter().any(|flag| flag.starts_with("-std="));
        let ours = LENIENCE
            .into_iter()
            .chain((!has_standard).then_some(STANDARD));
        let words = (flags.iter().map(String::as_str))
            .chain(ours)
            .chain(["-o", PROGRAM])
            .chain(arguments.iter().copied());
        let mut confinement = bench.for_compiler(&program);
        // A wrapper, such as ccache, is followed by the real compiler.
        let wrapped: Option<PathBuf> = flags.first().and_then(|word| find_program(Path::new(word)));
        if let Some(wrapped) = wrapped {
            confinement = confinement.for_compiler(&wrapped);
        }
        let mut command = confinement.command(&[&program])?;
        command.args(words);
        // MinGW may forget to quote the path of this file. It can do with an empty one from here.
        if cfg!(windows) && program.to_string_lossy().contains(' ') {
            fs::write(bench.folder().join("default-manifest.o"), "")?;
            command.arg("-B./");
        }
        run(command, "", LIMITS, stop)
    }
}

fn has_built(ended: &Ended, bench: &Confinement) -> bool {
    ended.status.is_some_and(|status| status.success()) && bench.folder().join(PROGRAM).is_file()
}
