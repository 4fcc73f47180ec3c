//! Builds each version of a hand-in, and tries it.

use std::cell::Cell;
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::Path;

use super::Trouble;
use super::best::{Attempt, Earned, Failed, Form, MOST_RUNS, Reading, Unsure};
use super::c::{CompileError, Compiled, Compiler, PROGRAM, Project, Recipe, Signs};
use super::dice::{self, Ranks, Rerolls};
use super::exam::Exam;
use super::files::{self, HandedFile};
use super::report::Report;
use super::run::{Limits, run};
use super::score::Graded;
use super::versions::{Version, Work, versions};
use crate::arena::confinement::Confinement;
use crate::games::Stop;

/// For a program that is asked nothing to say its first words.
const FIRST_WORDS: Limits = Limits::seconds(2).without_stderr();

/// What a whole class shares, on any number of threads.
pub(crate) struct Workshop {
    pub exam: Exam,
    pub(super) compiler: Compiler,
    /// As `code_of` gives them.
    starters: Vec<String>,
}

/// The marking of one hand-in.
#[derive(Clone, Copy)]
pub(super) struct Job<'a> {
    pub workshop: &'a Workshop,
    /// Where its programs run.
    pub hand_in: &'a Confinement,
    pub stop: &'a Stop,
    pub has_run: &'a Cell<bool>,
}

/// A program that plays by the bots' protocol.
#[derive(Clone)]
pub(crate) struct Built {
    /// Holds `PROGRAM`, in another folder than the one that it can write to.
    pub(super) bench: Confinement,
    pub interpreter: Option<&'static str>,
}

/// A strategy that has been scored.
#[derive(Clone)]
pub(crate) struct Played {
    pub graded: Graded,
    /// What `rejoue` did, in the exercise's form.
    pub rerolls: Option<Rerolls>,
    pub bot: Built,
}

impl Earned for Played {
    fn mark(&self) -> f64 {
        self.graded.mark()
    }

    /// Luck must not decide between two estimates.
    fn beats(&self, other: &Self) -> bool {
        self.mark() > other.mark() && self.graded.score.value > other.graded.score.high
    }
}

/// Every reading of a hand-in, for each of its two marks.
#[derive(Default)]
pub(super) struct Attempts {
    pub strategies: Vec<Attempt<Played>>,
    pub ranks: Vec<Attempt<Ranks>>,
}

impl Workshop {
    /// `starters` are what `jeux bot new` writes for the exam's game.
    pub(crate) fn new(exam: Exam, starters: &[String]) -> Self {
        Self {
            exam,
            compiler: Compiler::of_user(),
            starters: starters.iter().map(|starter| code_of(starter)).collect(),
        }
    }

    /// The student's files lie in the confinement's folder, at any depth, as they were handed in.
    /// `is_partial` says that some could not be unpacked.
    pub(crate) fn grade(
        &self,
        hand_in: &Confinement,
        is_partial: bool,
        stop: &Stop,
    ) -> Result<Report, Trouble> {
        let game = self.exam.options.game();
        let files = files::read_all(hand_in.folder())?;
        let project = Project::read(&files);
        let (untouched, mut versions): (Vec<Version>, Vec<Version>) =
            (versions(&files, &project, game).into_iter())
                .partition(|version| self.is_a_starter(&version.home, &files));
        let starters = untouched
            .iter()
            .map(|version| version.home.clone())
            .collect();
        if versions.is_empty() {
            versions = untouched;
        }
        if !versions.iter().any(|version| version.is_expected) {
            (versions.iter_mut()).for_each(|version| version.is_expected = true);
        }
        if versions.iter().map(Version::runs).sum::<usize>() > MOST_RUNS {
            return Ok(Report::without_a_mark(
                game,
                Failed::Unsure(Unsure::TooManyReadings),
            ));
        }
        let job = Job {
            workshop: self,
            hand_in,
            stop,
            has_run: &Cell::new(false),
        };
        let attempts = job.try_all(&versions)?;
        Ok(Report::new(game, &attempts, &files, starters, is_partial))
    }

    fn is_a_starter(&self, path: &Path, files: &[HandedFile]) -> bool {
        let text = files.iter().find(|file| file.path == path);
        (text.and_then(HandedFile::text)).is_some_and(|text| self.starters.contains(&code_of(text)))
    }
}

/// Without comments or spaces, which change with the language and the editor.
fn code_of(source: &str) -> String {
    let is_comment = |line: &&str| {
        ["//", "# ", "#!"]
            .iter()
            .any(|c| line.trim().starts_with(c))
    };
    let lines = source.lines().filter(|line| !is_comment(line));
    lines.flat_map(str::split_whitespace).collect()
}

/// A bot before it is questioned.
struct Unasked {
    built: Result<Built, Failed>,
    signs: Signs,
    /// Whether it reads a local variable that may hold anything.
    is_left_to_luck: bool,
    /// Whether it is likelier to be the dice sheet's work, left unfinished.
    may_lack_functions: bool,
}

impl Job<'_> {
    fn try_all(self, versions: &[Version]) -> Result<Attempts, Trouble> {
        // Nothing runs until all is copied: a program could put a link in the place of another.
        let bots = versions.iter().map(|version| self.build(&version.work));
        let bots: Vec<Option<Unasked>> = bots.collect::<Result<_, _>>()?;
        let mut attempts = Attempts::default();
        for (version, bot) in versions.iter().zip(bots) {
            let reading = Reading {
                files: version.files.clone(),
                home: version.home.clone(),
                is_exercise_in_python: matches!(&version.work, Work::Python(script)
                    if dice::is_asked(self.workshop.exam.options.game()) && script.has_rejoue),
                ..Reading::default()
            };
            if let Some(bot) = bot {
                let mut attempt = self.question(bot, reading)?;
                attempt.is_expected = version.is_expected;
                attempts.strategies.push(attempt);
            } else if let Work::Functions(plan) = &version.work {
                plan.try_all(self, version.is_expected, &mut attempts)?;
            }
        }
        Ok(attempts)
    }

    /// `None` for what is no bot.
    fn build(self, work: &Work) -> Result<Option<Unasked>, Trouble> {
        if matches!(work, Work::Functions(_)) {
            return Ok(None);
        }
        let bench = Confinement::new()?;
        let target = bench.folder().join(PROGRAM);
        let mut bot = Unasked {
            built: Ok(Built {
                bench: bench.clone(),
                interpreter: None,
            }),
            signs: Signs::default(),
            is_left_to_luck: false,
            may_lack_functions: false,
        };
        match work {
            Work::Functions(_) => {}
            Work::C(program) => {
                let game = self.workshop.exam.options.game();
                bot.signs = program.signs(game.id());
                bot.may_lack_functions = dice::is_asked(game) && !bot.signs.may_be_a_bot();
                let compiler = &self.workshop.compiler;
                match compiler.compile(program, &Recipe::BOT, &bench, self.stop)? {
                    Compiled::Refused(CompileError::NoMain) if dice::is_asked(game) => {
                        bot.built = Err(dice::no_strategy());
                    }
                    Compiled::Refused(error) => bot.built = Err(Failed::NoCompile(error)),
                    Compiled::Program { is_zeroed, .. } => {
                        bot.is_left_to_luck = !is_zeroed && program.reads_unset();
                    }
                    Compiled::FaultyGlue(_) => {}
                }
            }
            Work::Python(script) => {
                install(script.text.as_bytes(), &target)?;
                bot.signs.is_starter = script.is_starter;
                let interpreter = Some(script.interpreter);
                bot.built = Ok(Built { bench, interpreter });
            }
            // A copy, since an archive may have lost its right to run, and an editor its line ends.
            Work::Executable(file) => match file.text() {
                Some(script) => install(script.as_bytes(), &target)?,
                None => install(File::open(self.hand_in.folder().join(&file.path))?, &target)?,
            },
        }
        Ok(Some(bot))
    }

    fn question(self, bot: Unasked, mut reading: Reading) -> Result<Attempt<Played>, Trouble> {
        let Unasked { built, signs, .. } = bot;
        let built = match built {
            Ok(built) => built,
            Err(failed) => return Ok(Attempt::failed(reading, failed)),
        };
        reading.form = Some(if signs.is_starter {
            Form::Starter
        } else {
            Form::Protocol
        });
        let interactive = Failed::Unsure(Unsure::Interactive);
        if !signs.is_surely_a_bot() && signs.talks && signs.reads && !signs.flushes {
            return Ok(Attempt::failed(reading, interactive));
        }
        let mut attempt = self.play(&built, &[], reading)?;
        if attempt.outcome.is_err() && !signs.is_surely_a_bot() && self.talks_first(&built)? {
            attempt.outcome = Err(interactive);
        } else if attempt.outcome.is_err() && bot.may_lack_functions {
            attempt.outcome = Err(dice::no_strategy());
        } else if attempt.outcome.is_ok() && bot.is_left_to_luck {
            attempt.doubt(Unsure::UnsetLocal);
        }
        Ok(attempt)
    }

    /// By the bots' protocol.
    pub(super) fn play(
        self,
        bot: &Built,
        arguments: &[String],
        reading: Reading,
    ) -> Result<Attempt<Played>, Trouble> {
        let (words, confinement) = bot.command(self.hand_in, arguments);
        self.has_run.set(true);
        let graded = self.workshop.exam.question(words, confinement, self.stop)?;
        let outcome = graded.map_err(Failed::Exchange).and_then(|graded| {
            if let Some((low, high)) = graded.marks_if_too_far_apart() {
                return Err(Failed::Unsure(Unsure::WideEstimate(low, high)));
            }
            Ok(Played {
                graded,
                rerolls: None,
                bot: bot.clone(),
            })
        });
        Ok(Attempt {
            reading,
            outcome,
            is_expected: true,
        })
    }

    /// A game for people does, and a bot waits to be asked.
    fn talks_first(self, bot: &Built) -> Result<bool, Trouble> {
        let (words, confinement) = bot.command(self.hand_in, &[]);
        let command = confinement.command(&words).map_err(Trouble::Io);
        match command.and_then(|command| run(command, "", FIRST_WORDS, self.stop)) {
            Ok(ended) => Ok(ended.output.contains(char::is_alphabetic)),
            // That it cannot start is its own fault, and has been noted.
            Err(Trouble::Io(_)) => Ok(false),
            Err(trouble) => Err(trouble),
        }
    }
}

impl Built {
    /// Its words, and where they run.
    pub(super) fn command(
        &self,
        hand_in: &Confinement,
        arguments: &[String],
    ) -> (Vec<String>, Confinement) {
        let program = self.bench.folder().join(PROGRAM);
        let mut words = Vec::from_iter(self.interpreter.map(str::to_owned));
        words.push(program.to_string_lossy().into_owned());
        words.extend_from_slice(arguments);
        (words, hand_in.clone().reading(&program))
    }

    /// Writes one executable file that `jeux arena --bots` can enter.
    pub(crate) fn export(&self, file: &Path) -> io::Result<()> {
        let program = self.bench.folder().join(PROGRAM);
        if !fs::symlink_metadata(&program)?.is_file() {
            return Err(ErrorKind::NotFound.into());
        }
        install(File::open(program)?, file)
    }
}

/// Writes an executable file in place of whatever is there, which may be running, or a link.
fn install(mut content: impl io::Read, file: &Path) -> io::Result<()> {
    fs::remove_file(file).ok();
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o755);
    let mut file = options.write(true).create_new(true).open(file)?;
    io::copy(&mut content, &mut file).map(drop)
}
