//! Turns a hand-in into a program that can be examined.

use std::fs::File;
use std::path::PathBuf;

use super::c::{Compiled, Compiler, PROGRAM, Program, Project, Recipe, Unit};
use super::candidate::{Candidate, Form, install};
use super::dice_exercise::{Harnessed, Likeness, functions_of, likeness};
use super::files::{self, Content, HandedFile};
use super::python::{Script, is_python};
use super::rejection::{CompileError, Rejection};
use super::run::{Limits, run};
use super::standing::Standing;
use super::trouble::Trouble;
use super::versions::{Promise, likeliest};
use crate::arena::confinement::Confinement;
use crate::games::{Game, GameKind, Options, Random, Seat, Stop, Stream};

const TRIAL_LIMITS: Limits = Limits::seconds(2);

type Built = Result<Result<Candidate, Rejection>, Trouble>;

/// What a whole class shares, such as the compiler and the compiled harness.
pub(crate) struct Workshop {
    game: GameKind,
    compiler: Compiler,
    /// The functions that this game's exercise asks for, its strategy first.
    exercise: Vec<&'static str>,
}

impl Workshop {
    pub(crate) fn new(game: GameKind) -> Self {
        Self {
            game,
            compiler: Compiler::of_user(),
            exercise: functions_of(game),
        }
    }

    /// The student's files lie in the confinement's folder, at any depth, as they were handed in.
    pub(crate) fn build(&self, hand_in: &Confinement, stop: &Stop) -> Built {
        let files = files::read_all(hand_in.folder())?;
        let project = Project::read(&files);
        let (promise, versions) = likeliest(&project, self.game);
        let is_plain = versions.first().is_some_and(|unit| unit.is_plain);
        let executables = files.iter().filter(|file| is_executable(file));
        let executable = executables.rev().max_by_key(|file| Standing::of(file));

        let mut built = match (Script::find(&files), executable) {
            (Some(script), _) if !is_plain || promise < Promise::Likely => {
                Ok(scripted(script, &self.exercise, hand_in)?)
            }
            _ if is_plain || promise > Promise::Nothing => {
                self.first_that_compiles(&project, &versions, hand_in, stop)?
            }
            (_, Some(executable)) => Ok(as_it_is(executable, hand_in)?),
            _ => Err(Rejection::NoSource(paths(files.iter()))),
        };
        if let Ok(candidate) = &mut built {
            let is_program = |file: &&HandedFile| {
                file.had_extension("c") || is_python(file) || is_executable(file)
            };
            candidate.unused = paths(files.iter().filter(is_program));
            candidate
                .unused
                .retain(|path| !candidate.sources.contains(path));
        }
        Ok(built)
    }

    /// If none does, the error is that of the first.
    fn first_that_compiles<'a>(
        &self,
        project: &'a Project<'a>,
        versions: &[&'a Unit],
        hand_in: &Confinement,
        stop: &Stop,
    ) -> Built {
        let mut first_rejection = None;
        for root in versions {
            match self.compile(project, root, hand_in, stop)? {
                Ok(candidate) => return Ok(Ok(candidate)),
                Err(rejection) => first_rejection.get_or_insert(rejection),
            };
        }
        Ok(Err(
            first_rejection.unwrap_or(Rejection::NoSource(Vec::new()))
        ))
    }

    fn compile<'a>(
        &self,
        project: &'a Project<'a>,
        root: &'a Unit,
        hand_in: &Confinement,
        stop: &Stop,
    ) -> Built {
        let bot = Program::linked(project, root, &["main"]);
        let functions = Program::linked(project, root, &self.exercise);
        let (signs, likeness) = (bot.signs(self.game.id()), likeness(self.game, &functions));
        let has_main = bot.seems_to_define("main");
        let is_surely_bot = self.exercise.is_empty()
            || has_main
                && match likeness {
                    Likeness::AsAsked => signs.is_starter,
                    Likeness::Nothing => {
                        signs.is_starter || signs.names_the_game || signs.loops_on_input
                    }
                    _ => signs.is_starter || signs.names_the_game,
                };
        let may_be_bot = has_main
            && (likeness == Likeness::Nothing || likeness < Likeness::AsAsked && signs.flushes);

        if is_surely_bot || may_be_bot {
            let bench = Confinement::new()?;
            let compiled = self.compiler.compile(&bot, &Recipe::BOT, &bench, stop)?;
            let form = if signs.is_starter {
                Form::Starter
            } else {
                Form::Protocol
            };
            let mut candidate = Candidate::new(form, bot.paths(), bench, hand_in);
            match compiled {
                Compiled::Refused(error) if is_surely_bot || likeness == Likeness::Nothing => {
                    return Ok(Err(Rejection::NoCompile(error)));
                }
                Compiled::Program { .. } if is_surely_bot || self.answers(&candidate, stop)? => {
                    if self
                        .exercise
                        .iter()
                        .skip(1)
                        .any(|name| functions.function(name).is_some())
                    {
                        candidate.harnessed =
                            Harnessed::build(&self.compiler, &functions, stop)?.ok();
                    }
                    if candidate.harnessed.is_some() {
                        candidate.sources.extend(functions.paths());
                        candidate.sources.sort();
                        candidate.sources.dedup();
                    }
                    return Ok(Ok(candidate));
                }
                _ if likeness == Likeness::Nothing => {
                    return Ok(Err(Rejection::NoFunction(bot.paths())));
                }
                _ => {}
            }
        }
        let harnessed: Result<Harnessed, CompileError> =
            Harnessed::build(&self.compiler, &functions, stop)?;
        Ok(harnessed.map_err(Rejection::NoCompile).map(|harnessed| {
            let bench = harnessed.bench.clone();
            let mut candidate = Candidate::new(Form::Exercise, functions.paths(), bench, hand_in);
            candidate.harnessed = Some(harnessed);
            candidate
        }))
    }

    /// Whether it answers a first question with a move, which tells a bot from a game for people.
    fn answers(&self, candidate: &Candidate, stop: &Stop) -> Result<bool, Trouble> {
        let random = &mut Random::new(0, Stream::Bot, 0);
        let mut position = Options::classroom(self.game).start(Seat::First, random);
        while let Some(roll) = position.roll(random)
            && position.play(&roll).is_ok()
        {}
        let command = candidate.confinement.command(&candidate.words)?;
        let question = position.question() + "\n";
        let output = run(command, &question, TRIAL_LIMITS, stop)?.output;
        Ok(output
            .lines()
            .any(|line| position.read_move(line).is_some()))
    }
}

fn paths<'a>(files: impl Iterator<Item = &'a HandedFile>) -> Vec<PathBuf> {
    files.map(|file| file.path.clone()).collect()
}

fn is_executable(file: &HandedFile) -> bool {
    let is_script = cfg!(unix) && file.text().is_some_and(|text| text.starts_with("#!"));
    let is_library = file.had_extension("so") || file.had_extension("dll");
    is_script || matches!(file.content, Content::Executable) && !is_library
}

fn scripted(
    script: Script,
    exercise: &[&str],
    hand_in: &Confinement,
) -> Result<Candidate, Trouble> {
    let bench = Confinement::new()?;
    install(script.text.as_bytes(), &bench.folder().join(PROGRAM))?;
    let form = if script.is_starter {
        Form::Starter
    } else {
        Form::Protocol
    };
    let is_exercise = exercise.iter().any(|name| script.only_defines(name));
    let mut candidate = Candidate::new(form, script.sources, bench, hand_in);
    candidate.is_python = true;
    candidate.is_exercise_in_python = is_exercise;
    candidate.words.insert(0, script.interpreter.to_owned());
    Ok(candidate)
}

/// A copy, since an archive may have lost its right to run, and an editor spoilt its line ends.
fn as_it_is(file: &HandedFile, hand_in: &Confinement) -> Result<Candidate, Trouble> {
    let bench = Confinement::new()?;
    let program = bench.folder().join(PROGRAM);
    match file.text() {
        Some(script) => install(script.as_bytes(), &program)?,
        None => install(File::open(hand_in.folder().join(&file.path))?, &program)?,
    }
    Ok(Candidate::new(
        Form::Protocol,
        vec![file.path.clone()],
        bench,
        hand_in,
    ))
}
