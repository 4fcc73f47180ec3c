//! Builds the exercise's functions with the harness of assets/harness/dice/, and runs them.

use std::collections::BTreeSet;
use std::io::ErrorKind;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use super::answers::Rerolls;
use super::failure::{Cause, Failure, Function};
use super::glue::Declared;
use super::transcript;
use crate::arena::confinement::Confinement;
use crate::games::keyword::Keyword;
use crate::games::{GameKind, Stop};
use crate::grading::c::{Compiled, Compiler, PROGRAM, Program, Recipe};
use crate::grading::rejection::CompileError;
use crate::grading::run::{Ended, Limits, run};
use crate::grading::trouble::Trouble;

const SUPPLIED: &str = include_str!("../../../assets/harness/dice/supplied.h");
const HARNESS: &str = concat!(
    include_str!("../../../assets/harness/common.h"),
    include_str!("../../../assets/harness/dice/supplied.h"),
    include_str!("../../../assets/harness/dice/watch.c"),
    include_str!("../../../assets/harness/dice/memory.c"),
    include_str!("../../../assets/harness/dice/supplied.c"),
    include_str!("../../../assets/harness/dice/call.c"),
    include_str!("../../../assets/harness/dice/rolls.c"),
    include_str!("../../../assets/harness/dice/choice.c"),
    include_str!("../../../assets/harness/dice/main.c"),
);
/// The harness times the calls itself. These are for a program that has silenced it.
const LIMITS: Limits = Limits {
    in_all: Duration::from_secs(600),
    silence: Duration::from_secs(10),
};

/// What a program has of the exercise.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::grading) enum Likeness {
    Nothing,
    /// `identifie` alone, or a function whose name is nearly right.
    Traces,
    /// A `rejoue` of another shape.
    Close,
    AsAsked,
}

/// The functions that the exercise of this game asks for, its strategy first.
pub(in crate::grading) fn functions_of(game: GameKind) -> Vec<&'static str> {
    match game {
        GameKind::Dice => vec![Function::Rejoue.id(), Function::Identifie.id()],
        _ => Vec::new(),
    }
}

pub(in crate::grading) fn likeness(game: GameKind, program: &Program) -> Likeness {
    if functions_of(game).is_empty() {
        return Likeness::Nothing;
    }
    match [Function::Rejoue, Function::Identifie].map(|function| function.find(program)) {
        [Ok(rejoue), _] if rejoue.is_as_asked => Likeness::AsAsked,
        [Ok(_), _] => Likeness::Close,
        [Err(Cause::Missing(None)), Err(Cause::Missing(None))] => Likeness::Nothing,
        _ => Likeness::Traces,
    }
}

/// With no argument, its program plays by the bots' protocol.
pub(in crate::grading) struct Harnessed {
    /// Where the program is.
    pub bench: Confinement,
    /// In the order of `Function::ALL`.
    functions: [Result<Declared, Cause>; 2],
    /// For each, a function that it calls, or itself, which was seen to return a local array.
    culprits: [Option<String>; 2],
    /// A name that is defined nowhere, and that the two functions do not need.
    pub undefined: Option<String>,
    has_run: AtomicBool,
}

impl Harnessed {
    pub(in crate::grading) fn build(
        compiler: &Compiler,
        program: &Program,
        stop: &Stop,
    ) -> Result<Result<Self, CompileError>, Trouble> {
        let both = [Function::Identifie, Function::Rejoue];
        let harness = compiler.object(HARNESS, stop)?;
        let bench = Confinement::new()?;
        let mut functions = both.map(|function| function.find(program));
        let glue_of = |function: Function, functions: &[Result<Declared, Cause>]| {
            (
                function.id(),
                function.glue(functions[function as usize].as_ref().ok()),
            )
        };
        let mut recipe = Recipe {
            supplied: SUPPLIED,
            glue: Vec::new(),
            harness: Some(&harness),
        };
        let mut is_glued = true;
        loop {
            let glued = both.iter().filter(|_| is_glued);
            recipe.glue = glued
                .map(|&function| glue_of(function, &functions))
                .collect();
            match compiler.compile(program, &recipe, &bench, stop)? {
                Compiled::Program {
                    returning_locals,
                    undefined,
                } => {
                    return Ok(Ok(Self {
                        bench,
                        functions,
                        culprits: both
                            .map(|function| culprit(program, function, &returning_locals)),
                        undefined,
                        has_run: AtomicBool::new(false),
                    }));
                }
                Compiled::Refused(error) => return Ok(Err(error)),
                Compiled::FaultyGlue(name) => {
                    let faulty = Function::parse(&name).unwrap_or(Function::Rejoue) as usize;
                    match &functions[faulty] {
                        Ok(found) => {
                            functions[faulty] = Err(Cause::Signature(found.signature.clone()))
                        }
                        // The student's file ends in the middle of something, as it will now show.
                        Err(_) if is_glued => is_glued = false,
                        Err(_) => return Ok(Err(CompileError::Said(name))),
                    }
                }
            }
        }
    }

    /// `None` if nothing like `identifie` is there.
    pub(in crate::grading) fn ranks(
        &self,
        hand_in: &Confinement,
        stop: &Stop,
    ) -> Result<Option<Result<Vec<i32>, Failure>>, Trouble> {
        let function = Function::Identifie;
        let ranks = self.ask(function, function.id(), transcript::ranks, hand_in, stop)?;
        let is_absent = matches!(&ranks, Err(failure) if failure.cause == Cause::Missing(None));
        Ok((!is_absent).then_some(ranks))
    }

    pub(in crate::grading) fn rerolls(
        &self,
        hand_in: &Confinement,
        stop: &Stop,
    ) -> Result<Result<Rerolls, Failure>, Trouble> {
        let function = Function::Rejoue;
        let mut rerolls = self.ask(function, function.id(), transcript::rerolls, hand_in, stop)?;
        if let (Ok(rerolls), Ok(declared)) = (&rerolls, &self.functions[function as usize])
            && declared.returns_a_number
            && rerolls
                .passes
                .iter()
                .flatten()
                .all(|reroll| reroll.count() == 0)
        {
            return Ok(Err(
                function.fails(Cause::Signature(declared.signature.clone()))
            ));
        }
        if let Ok(rerolls) = &mut rerolls
            && !rerolls.is_random()
        {
            // Only a fresh process has its variables as they were at the start.
            let again = self.ask(function, "again", transcript::again, hand_in, stop)?;
            rerolls.again = again.unwrap_or_default();
        }
        Ok(rerolls)
    }

    fn ask<T>(
        &self,
        function: Function,
        task: &str,
        read: fn(&str) -> Option<T>,
        hand_in: &Confinement,
        stop: &Stop,
    ) -> Result<Result<T, Failure>, Trouble> {
        if let Err(cause) = &self.functions[function as usize] {
            return Ok(Err(function.fails(cause.clone())));
        }
        let Ended { output, status } = match self.run(task, hand_in, stop) {
            // The other function has spoilt its own folder or program.
            Err(Trouble::Io(error))
                if self.has_run.load(Ordering::Relaxed)
                    && matches!(
                        error.kind(),
                        ErrorKind::PermissionDenied | ErrorKind::NotFound
                    ) =>
            {
                return Ok(Err(function.fails(Cause::Exited(None))));
            }
            ended => ended?,
        };
        self.has_run.store(true, Ordering::Relaxed);
        let output = output.replace(transcript::SIGN_OF_LIFE, "");
        Ok(read(&output).ok_or_else(|| {
            let mut failure = transcript::failure(function, &output, status);
            if let Some(culprit) = &self.culprits[function as usize]
                && matches!(
                    failure.cause,
                    Cause::Null | Cause::NullPointer | Cause::BadAddress
                )
            {
                failure.cause = Cause::LocalArray(culprit.clone());
            }
            failure
        }))
    }

    fn run(&self, task: &str, hand_in: &Confinement, stop: &Stop) -> Result<Ended, Trouble> {
        let program = self.bench.folder().join(PROGRAM);
        let confinement = hand_in.clone().reading(&program);
        let command = confinement.command(&[program.as_os_str(), task.as_ref()])?;
        run(command, "", LIMITS, stop)
    }
}

/// The first of `suspects` that the function is, or leads to.
fn culprit(program: &Program, function: Function, suspects: &[String]) -> Option<String> {
    let mut reached = BTreeSet::new();
    let mut waiting = vec![function.id()];
    while let Some(name) = waiting.pop() {
        if suspects.iter().any(|suspect| suspect == name) {
            return Some(name.to_owned());
        }
        if reached.insert(name) {
            waiting.extend(program.function(name).iter().flat_map(|found| &found.calls));
        }
    }
    None
}
