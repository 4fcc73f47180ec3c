//! Builds the sheet's functions with the harness of assets/harness/dice/, and tries each reading.

use std::collections::BTreeSet;
use std::io::ErrorKind;
use std::time::Duration;

use super::calls::{Call, CallPlan, Returned, glue};
use super::failure::{Cause, Function};
use super::ranks::Ranks;
use super::rerolls::{Rerolls, Style};
use super::{DICE, HANDS, transcript};
use crate::games::keyword::Keyword;
use crate::grading::Trouble;
use crate::grading::best::{Attempt, Earned, Failed, Form, Interpretation, Unsure};
use crate::grading::c::{CompileError, Compiled, Program, Recipe};
use crate::grading::run::{Ended, Limits, run};
use crate::grading::score::FULL_MARKS;
use crate::grading::workshop::{Attempts, Built, Marking, Played, Strategy};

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
const LIMITS: Limits = Limits::seconds(600).silent_for(Duration::from_secs(10));
/// The harness's numbers for a hand that is sorted first, upwards and downwards.
const SORTED: [usize; 2] = [1, 2];

/// What the cells of `rejoue`'s result mean.
#[derive(Clone, Copy, Default, PartialEq)]
enum Sense {
    /// Flags in which 1 rerolls, or a new hand.
    #[default]
    Usual,
    Inverted,
    /// The hand, with 0 or less in the place of the dice to reroll.
    Holes,
}

/// A reading, as the harness takes it.
#[derive(Clone, Copy, Default, PartialEq)]
struct Way {
    call: usize,
    /// 0, or one of `SORTED`.
    order: usize,
    sense: Sense,
    /// Whether what jeux cannot know holds other values than 0.
    varies: bool,
}

impl Way {
    fn numbers(self) -> [usize; 4] {
        [
            self.call,
            self.order,
            self.sense as usize,
            self.varies.into(),
        ]
    }

    fn arguments(self, task: &str) -> Vec<String> {
        let numbers = self.numbers().map(|number| number.to_string());
        [task.to_owned()].into_iter().chain(numbers).collect()
    }
}

/// A program under the harness.
struct Harnessed<'a> {
    job: Marking<'a>,
    program: &'a Program<'a>,
    form: Form,
    /// The strategies come first, so that the usual reading is the first call.
    calls: Vec<Call<'a>>,
    /// The functions that the compiler would not call as they were read.
    unfit: Vec<Call<'a>>,
    built: Built,
    returning_locals: Vec<String>,
    undefined: Option<String>,
    is_zeroed: bool,
}

impl<'a> CallPlan<'a> {
    pub(in crate::grading) fn try_all(
        &'a self,
        job: Marking<'a>,
        is_expected: bool,
        attempts: &mut Attempts,
    ) -> Result<(), Trouble> {
        let mut calls = self.calls.clone();
        calls.sort_by_key(|call| call.role != Function::Rejoue);
        let built = Harnessed::build(job, &self.program, self.form, calls, Way::default())?;
        let (mut strategies, mut ranks) = match &built {
            Ok(harnessed) => (harnessed.strategies()?, harnessed.ranks()?),
            Err(_) => Default::default(),
        };
        strategies.extend(self.failure(Function::Rejoue, &built));
        ranks.extend(self.failure(Function::Identifie, &built));
        (strategies.iter_mut()).for_each(|attempt| attempt.is_expected &= is_expected);
        (ranks.iter_mut()).for_each(|attempt| attempt.is_expected &= is_expected);
        attempts.strategies.extend(strategies);
        attempts.ranks.extend(ranks);
        Ok(())
    }

    /// Why the function of this name could not be tried, if so.
    fn failure<T: Earned>(
        &self,
        role: Function,
        built: &Result<Harnessed, CompileError>,
    ) -> Option<Attempt<T>> {
        let mut reading = Interpretation {
            files: self.program.paths(),
            home: self.program.first_unit().home(role.id()).to_owned(),
            ..Interpretation::default()
        };
        let harnessed = match built {
            Ok(harnessed) => harnessed,
            Err(error) => {
                let failed = Attempt::failed(reading, Failed::NoCompile(error.clone()));
                return role
                    .is_attempted_in(&self.program.first_unit())
                    .then_some(failed);
            }
        };
        reading.form = Some(self.form);
        let mut unfit = harnessed.unfit.iter().map(|call| &call.declared);
        let cause = match unfit.find(|declared| declared.name == role.id()) {
            Some(declared) => Cause::Signature(declared.signature.clone()),
            None => (self.failures.iter().find(|failure| failure.0 == role))?
                .1
                .clone(),
        };
        Some(Attempt::failed(
            reading,
            Failed::Function(role.fails(cause)),
        ))
    }
}

impl<'a> Harnessed<'a> {
    fn build(
        job: Marking<'a>,
        program: &'a Program<'a>,
        form: Form,
        mut calls: Vec<Call<'a>>,
        usual: Way,
    ) -> Result<Result<Self, CompileError>, Trouble> {
        let compiler = &job.workshop.compiler;
        let harness = compiler.object(HARNESS, job.stop)?;
        let built = Built::new()?;
        let (mut unfit, mut is_glued) = (Vec::new(), true);
        loop {
            let recipe = Recipe {
                supplied: SUPPLIED,
                glue: if is_glued {
                    glue(&calls, usual.numbers())
                } else {
                    Vec::new()
                },
                harness: Some(&harness),
                runs_main: false,
            };
            match compiler.compile(program, &recipe, &built.bench, job.stop)? {
                Compiled::Program {
                    returning_locals,
                    undefined,
                    is_zeroed,
                } => {
                    return Ok(Ok(Self {
                        job,
                        program,
                        form,
                        calls,
                        unfit,
                        built,
                        returning_locals,
                        undefined,
                        is_zeroed,
                    }));
                }
                // What only a helper of the same shape lacks must cost nothing.
                Compiled::Refused(CompileError::Undefined(_))
                    if calls.iter().any(|call| !call.declared.is_meant) =>
                {
                    calls.retain(|call| call.declared.is_meant);
                }
                Compiled::Refused(error) => return Ok(Err(error)),
                Compiled::FaultyGlue(name) if calls.iter().any(|call| call.uses(&name)) => {
                    unfit.extend(calls.extract_if(.., |call| call.uses(&name)));
                }
                // The student's file ends in the middle of something, as it will now show.
                Compiled::FaultyGlue(_) if is_glued => is_glued = false,
                Compiled::FaultyGlue(name) => return Ok(Err(CompileError::Said(name))),
            }
        }
    }

    fn strategies(&self) -> Result<Vec<Attempt<Strategy>>, Trouble> {
        let mut tried = self.each_way(Function::Rejoue, |way| self.strategy(way))?;
        // The bot that is exported must play the reading that got the mark.
        let best = (0..tried.len()).reduce(|kept, next| {
            if tried[next].1.beats(&tried[kept].1) {
                next
            } else {
                kept
            }
        });
        if let Some((way, attempt)) = best.map(|best| &mut tried[best])
            && let Ok(Strategy::Played(played)) = &mut attempt.outcome
            && *way != Way::default()
            && let Ok(again) =
                Self::build(self.job, self.program, self.form, self.calls.clone(), *way)?
        {
            played.bot = again.built;
        }
        Ok(tried.into_iter().map(|(_, attempt)| attempt).collect())
    }

    fn ranks(&self) -> Result<Vec<Attempt<Ranks>>, Trouble> {
        let tried = self.each_way(Function::Identifie, |way| {
            let (answers, remembers) = self.ask(way, transcript::ranks)?;
            let outcome = answers.as_ref().map_err(Failed::clone);
            let mut attempt = self.attempt(way, outcome.map(|answers| Ranks::of(answers)));
            self.check(way, &mut attempt, remembers, &answers, transcript::ranks)?;
            if let Some(unsure) = attempt.outcome.as_ref().ok().and_then(Ranks::doubt) {
                attempt.doubt(unsure);
            }
            Ok((way, attempt))
        })?;
        Ok(tried.into_iter().map(|(_, attempt)| attempt).collect())
    }

    /// Makes each call of this role, and the best again on sorted hands if the program sorts them.
    fn each_way<T: Earned>(
        &self,
        role: Function,
        attempt: impl Fn(Way) -> Result<(Way, Attempt<T>), Trouble>,
    ) -> Result<Vec<(Way, Attempt<T>)>, Trouble> {
        let calls = (0..self.calls.len()).filter(|&call| self.calls[call].role == role);
        let ways = calls.map(|call| Way {
            call,
            ..Way::default()
        });
        let mut tried: Vec<_> = ways.map(&attempt).collect::<Result<_, _>>()?;
        let best =
            (tried.iter()).reduce(|kept, next| if next.1.beats(&kept.1) { next } else { kept });
        if let Some(&(Way { call, .. }, ref best)) = best
            && best.mark().is_some_and(|mark| mark < FULL_MARKS)
            && self.calls[call].declared.needs.is_sorted_for
        {
            for order in SORTED {
                let (way, mut sorted) = attempt(Way {
                    call,
                    order,
                    ..Way::default()
                })?;
                sorted.is_expected = false;
                tried.push((way, sorted));
            }
        }
        Ok(tried)
    }

    /// With its flags read both ways.
    fn strategy(&self, mut way: Way) -> Result<(Way, Attempt<Strategy>), Trouble> {
        let (mut answers, mut remembers) = self.ask(way, transcript::rerolls)?;
        if matches!(&answers, Err(Failed::Function(failure)) if matches!(failure.cause, Cause::Unreadable(_)))
        {
            let holes = Way {
                sense: Sense::Holes,
                ..way
            };
            // Flags with one stray value would pass for holes, and throw five sixes away.
            if let (Ok(read), has_state) = self.ask(holes, transcript::rerolls)?
                && read.passes[0][HANDS - 1].count() < DICE
            {
                (way, answers, remembers) = (holes, Ok(read), has_state);
            }
        }
        let declared = &self.calls[way.call].declared;
        let scored = |way: Way, rerolls: Rerolls| match rerolls.graded(&self.job.workshop.exam) {
            Some(graded) => Ok(self.attempt(
                way,
                Ok(Strategy::Played(Played {
                    graded,
                    rerolls: Some(rerolls),
                    bot: self.built.clone(),
                })),
            )),
            // Under other rules than the sheet's, it is asked as a bot is.
            None => (self.job.play(
                &self.built,
                &way.arguments("play"),
                Interpretation::default(),
            ))
            .map(|played| self.attempt(way, played.outcome)),
        };
        let (mut kept, mut attempt) = match &answers {
            Err(failed) => (way, self.attempt(way, Err(failed.clone()))),
            // It may well answer by its result, or reroll what its second array says.
            Ok(rerolls)
                if rerolls.keeps_all()
                    && (declared.result == Returned::Number
                        || declared.unknown_array.is_some()) =>
            {
                let failure = Function::Rejoue.fails(Cause::Signature(declared.signature.clone()));
                (way, self.attempt(way, Err(Failed::Function(failure))))
            }
            Ok(rerolls) => (way, scored(way, rerolls.clone())?),
        };
        if let Ok(rerolls) = &answers
            && rerolls.style == Style::Flags
            && way.sense == Sense::Usual
            && attempt.outcome.is_ok()
            && !attempt.is_sound()
        {
            let inverted = Way {
                sense: Sense::Inverted,
                ..way
            };
            let other = scored(inverted, rerolls.inverted())?;
            if other.beats(&attempt) {
                (kept, attempt) = (inverted, other);
            }
        }
        self.check(way, &mut attempt, remembers, &answers, transcript::rerolls)?;
        Ok((kept, attempt))
    }

    fn attempt<T: Earned>(&self, way: Way, outcome: Result<T, Failed>) -> Attempt<T> {
        let Call {
            role,
            declared,
            values,
        } = &self.calls[way.call];
        let is_the_sheets = declared.name == role.id();
        let names = declared.needs.settings.iter().map(|setting| setting.name);
        let settings = names.zip(values.iter().map(|value| value.unwrap_or(DICE as i64)));
        let settings = self.program.changed.into_iter().chain(settings);
        // Another function may be the human player's, or a helper that chooses nothing.
        let is_a_failed_rival = declared.is_meant
            && matches!(&outcome, Err(Failed::Function(failure)) if failure.is_sure())
            && (declared.result == Returned::Array || *role == Function::Identifie);
        Attempt {
            reading: Interpretation {
                form: Some(self.form),
                files: self.program.paths(),
                home: self.program.home(declared.name).to_owned(),
                function: (!is_the_sheets).then(|| declared.name.to_owned()),
                settings: settings
                    .map(|(name, value)| (name.to_owned(), value))
                    .collect(),
                is_sorted_first: way.order != 0,
                is_inverted: way.sense == Sense::Inverted,
                has_holes: way.sense == Sense::Holes,
                undefined: self.undefined.clone(),
                is_exercise_in_python: false,
            },
            is_expected: is_the_sheets || is_a_failed_rival,
            outcome,
        }
    }

    /// Takes away a mark, or a failure, that the student's own `main` or compiler could change.
    fn check<T: Earned, A: PartialEq>(
        &self,
        way: Way,
        attempt: &mut Attempt<T>,
        remembers: bool,
        answers: &Result<A, Failed>,
        read: fn(&str) -> Option<A>,
    ) -> Result<(), Trouble> {
        let declared = &self.calls[way.call].declared;
        let is_waiting = |failure: &super::FunctionFailure| {
            matches!(failure.cause, Cause::WaitsForInput | Cause::Signature(_))
        };
        if !attempt.counts()
            || matches!(&attempt.outcome, Err(Failed::Function(failure)) if is_waiting(failure))
        {
            return Ok(());
        }
        let could_change = || -> Result<bool, Trouble> {
            let (varied, _) = self.ask(
                Way {
                    varies: true,
                    ..way
                },
                read,
            )?;
            Ok(varied.ok().as_ref() != answers.as_ref().ok())
        };
        let needs = &declared.needs;
        let unknown = needs.unknown_pointers.iter().chain(&needs.unknown);
        let unknown = unknown.chain(&declared.unknown_array).next();
        if let Some(name) = unknown
            && (!attempt.is_sound() || could_change()?)
        {
            attempt.doubt(Unsure::SetElsewhere((*name).to_owned()));
        } else if !self.is_zeroed && (needs.reads_unset || could_change()?) {
            attempt.doubt(Unsure::UnsetLocal);
        } else if remembers {
            attempt.doubt(Unsure::Remembers);
        }
        Ok(())
    }

    /// Its answers on every hand, and whether they depend on earlier calls.
    fn ask<A>(
        &self,
        way: Way,
        read: fn(&str) -> Option<A>,
    ) -> Result<(Result<A, Failed>, bool), Trouble> {
        let Call { role, declared, .. } = &self.calls[way.call];
        let (words, confinement) =
            (self.built).command(self.job.hand_in, &way.arguments(role.id()));
        let command = confinement.command(&words).map_err(Trouble::Io);
        let ended = command.and_then(|command| run(command, "", LIMITS, self.job.stop));
        let Ended { output, status } = match ended {
            // An earlier run has spoilt its own folder.
            Err(Trouble::Io(error))
                if self.job.has_run.get()
                    && [ErrorKind::PermissionDenied, ErrorKind::NotFound]
                        .contains(&error.kind()) =>
            {
                return Ok((
                    Err(Failed::Function(role.fails(Cause::Exited(None)))),
                    false,
                ));
            }
            ended => ended?,
        };
        self.job.has_run.set(true);
        let output = output.replace(transcript::SIGN_OF_LIFE, "");
        let answers = read(&output).ok_or_else(|| {
            let mut failure = transcript::failure(*role, &output, status);
            if matches!(
                failure.cause,
                Cause::Null | Cause::NullPointer | Cause::BadAddress
            ) && let Some(culprit) = self.culprit(declared.name)
            {
                failure.cause = Cause::LocalArray(culprit.to_owned());
            }
            failure.name = declared.name.to_owned();
            Failed::Function(failure)
        });
        Ok((answers, transcript::remembers(&output)))
    }

    /// This function or one that it leads to, if it was seen to return a local array.
    fn culprit(&self, function: &'a str) -> Option<&'a str> {
        let mut reached = BTreeSet::new();
        let mut waiting = vec![function];
        while let Some(name) = waiting.pop() {
            if self.returning_locals.iter().any(|suspect| suspect == name) {
                return Some(name);
            }
            if reached.insert(name) {
                let found = self.program.function(name);
                waiting.extend(found.iter().flat_map(|found| &found.calls));
            }
        }
        None
    }
}

impl Call<'_> {
    /// Whether its glue names this function or variable.
    fn uses(&self, name: &str) -> bool {
        let needs = &self.declared.needs;
        let settings = needs.settings.iter().map(|setting| &setting.name);
        self.declared.name == name || settings.chain(&needs.unknown).any(|used| *used == name)
    }
}
