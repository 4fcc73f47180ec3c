//! Builds each version of a hand-in, and tries it.

use std::cell::Cell;
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::Path;

use super::Trouble;
use super::best::{Attempt, Earned, Failed, Form, Interpretation, MOST_RUNS, Unsure};
use super::c::{CompileError, Compiled, Compiler, PROGRAM, Program, Project, Recipe, Signs};
use super::dice::{self, Ranks, Rerolls};
use super::exam::Exam;
use super::files::{self, HandedFile};
use super::number::{self, Checks};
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
pub(super) struct Marking<'a> {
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

/// What gives a hand-in its first mark.
#[derive(Clone)]
pub(crate) enum Strategy {
    Played(Played),
    Checked(Checks),
}

impl Earned for Strategy {
    fn mark(&self) -> f64 {
        match self {
            Self::Played(played) => played.graded.mark(),
            Self::Checked(checks) => checks.mark(),
        }
    }

    /// Luck must not decide between two estimates.
    fn beats(&self, other: &Self) -> bool {
        let is_clear = match (self, other) {
            (Self::Played(one), Self::Played(other)) => {
                one.graded.score.value > other.graded.score.high
            }
            _ => true,
        };
        self.mark() > other.mark() && is_clear
    }
}

/// Every reading of a hand-in, for each of its two marks.
#[derive(Default)]
pub(super) struct Attempts {
    pub strategies: Vec<Attempt<Strategy>>,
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
        let job = Marking {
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

impl Marking<'_> {
    fn try_all(self, versions: &[Version]) -> Result<Attempts, Trouble> {
        // Nothing runs until all is copied: a program could put a link in the place of another.
        let copies = versions.iter().map(|version| self.copy(&version.work));
        let copies: Vec<Option<Built>> = copies.collect::<Result<_, _>>()?;
        let game = self.workshop.exam.options.game();
        let mut attempts = Attempts::default();
        for (version, copy) in versions.iter().zip(copies) {
            let mut reading = Interpretation {
                files: version.files.clone(),
                home: version.home.clone(),
                ..Interpretation::default()
            };
            let mut signs = Signs::default();
            if let Work::Python(script) = &version.work {
                signs.is_starter = script.is_starter;
                reading.is_exercise_in_python = dice::is_asked(game) && script.has_rejoue;
            }
            let mut attempt = match (&version.work, copy) {
                (_, Some(bot)) => self.question(&bot, signs, reading)?,
                (Work::C(program), _) => self.try_c(program, reading)?,
                (Work::Functions(plan), _) => {
                    plan.try_all(self, version.is_expected, &mut attempts)?;
                    continue;
                }
                _ => continue,
            };
            attempt.is_expected = version.is_expected;
            attempts.strategies.push(attempt);
        }
        Ok(attempts)
    }

    /// `None` for what must be compiled.
    fn copy(self, work: &Work) -> io::Result<Option<Built>> {
        if matches!(work, Work::Functions(_) | Work::C(_)) {
            return Ok(None);
        }
        let mut built = Built::new()?;
        let target = built.bench.folder().join(PROGRAM);
        match work {
            Work::Python(script) => {
                built.interpreter = Some(script.interpreter);
                install(script.text.as_bytes(), &target)?;
            }
            // An archive may have lost its right to run, and an editor spoilt its line ends.
            Work::Executable(file) => match file.text() {
                Some(script) => install(script.as_bytes(), &target)?,
                None => install(File::open(self.hand_in.folder().join(&file.path))?, &target)?,
            },
            Work::Functions(_) | Work::C(_) => {}
        }
        Ok(Some(built))
    }

    /// As a bot or, if it may be the number sheet's game, first in the form that is likelier.
    fn try_c(
        self,
        program: &Program,
        reading: Interpretation,
    ) -> Result<Attempt<Strategy>, Trouble> {
        let game = self.workshop.exam.options.game();
        let signs = program.signs(game.id());
        let as_a_bot = || self.try_c_bot(program, signs, reading.clone());
        if !number::is_asked(game) || signs.is_surely_a_bot() {
            return as_a_bot();
        }
        let as_a_game = || -> Result<Attempt<Strategy>, Trouble> {
            let outcome = number::check(self, program)?.map(Strategy::Checked);
            let is_built = !matches!(outcome, Err(Failed::NoCompile(_)));
            let reading = Interpretation {
                form: is_built.then_some(Form::Interactive),
                ..reading.clone()
            };
            Ok(Attempt {
                reading,
                outcome,
                is_expected: true,
            })
        };
        let is_for_people = |bot: &Attempt<Strategy>| {
            matches!(bot.outcome, Err(Failed::Unsure(Unsure::Interactive)))
        };
        if !signs.talks {
            let bot = as_a_bot()?;
            return if is_for_people(&bot) {
                as_a_game()
            } else {
                Ok(bot)
            };
        }
        let played = as_a_game()?;
        let is_unfollowed = matches!(&played.outcome, Err(Failed::Unsure(Unsure::Undecided(checks))) if !checks.is_followed());
        let bot = is_unfollowed.then(as_a_bot).transpose()?;
        Ok(bot.filter(|bot| !is_for_people(bot)).unwrap_or(played))
    }

    fn try_c_bot(
        self,
        program: &Program,
        signs: Signs,
        reading: Interpretation,
    ) -> Result<Attempt<Strategy>, Trouble> {
        let has_functions = dice::is_asked(self.workshop.exam.options.game());
        let built = Built::new()?;
        let compiler = &self.workshop.compiler;
        let is_zeroed = match compiler.compile(program, &Recipe::BOT, &built.bench, self.stop)? {
            Compiled::Refused(CompileError::NoMain) if has_functions => {
                return Ok(Attempt::failed(reading, dice::no_strategy()));
            }
            Compiled::Refused(error) => {
                return Ok(Attempt::failed(reading, Failed::NoCompile(error)));
            }
            Compiled::Program { is_zeroed, .. } => is_zeroed,
            Compiled::FaultyGlue(_) => false,
        };
        let mut attempt = self.question(&built, signs, reading)?;
        match attempt.outcome {
            // It is likelier to be the dice sheet's work, left unfinished.
            Err(Failed::Exchange(_)) if has_functions && !signs.may_be_a_bot() => {
                attempt.outcome = Err(dice::no_strategy());
            }
            Ok(_) if !is_zeroed && program.reads_unset() => attempt.doubt(Unsure::UnsetLocal),
            _ => {}
        }
        Ok(attempt)
    }

    fn question(
        self,
        bot: &Built,
        signs: Signs,
        mut reading: Interpretation,
    ) -> Result<Attempt<Strategy>, Trouble> {
        reading.form = Some(Form::of_bot(signs));
        let interactive = Failed::Unsure(Unsure::Interactive);
        if !signs.is_surely_a_bot() && signs.talks && signs.reads && !signs.flushes {
            return Ok(Attempt::failed(reading, interactive));
        }
        let mut attempt = self.play(bot, &[], reading)?;
        let has_failed = matches!(attempt.outcome, Err(Failed::Exchange(_)));
        if has_failed && !signs.is_surely_a_bot() && self.talks_first(bot)? {
            attempt.outcome = Err(interactive);
        }
        Ok(attempt)
    }

    /// By the bots' protocol.
    pub(super) fn play(
        self,
        bot: &Built,
        arguments: &[String],
        reading: Interpretation,
    ) -> Result<Attempt<Strategy>, Trouble> {
        let (words, confinement) = bot.command(self.hand_in, arguments);
        self.has_run.set(true);
        let graded = self.workshop.exam.question(words, confinement, self.stop)?;
        let outcome = graded.map_err(Failed::Exchange).and_then(|graded| {
            if let Some((low, high)) = graded.marks_if_too_far_apart() {
                return Err(Failed::Unsure(Unsure::WideEstimate(low, high)));
            }
            Ok(Strategy::Played(Played {
                graded,
                rerolls: None,
                bot: bot.clone(),
            }))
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
    /// With nothing in it yet.
    pub(super) fn new() -> io::Result<Self> {
        Ok(Self {
            bench: Confinement::new()?,
            interpreter: None,
        })
    }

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
