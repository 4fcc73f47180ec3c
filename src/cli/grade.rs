//! `jeux bot grade`: one student's score, marks and mistakes.

use super::{Arguments, CommandResult, FAILURE_STATUS, Failure, Flag, Invocation, interrupt};
use crate::arena::bot;
use crate::arena::confinement::Confinement;
use crate::games::Stop;
use crate::games::keyword::Keyword;
use crate::grading::class::unpack_folder;
use crate::grading::{self, Exam, MOST_FILES, MOST_MEGABYTES, Refusal, Trouble, Workshop};
use crate::text::{StarterLanguage, Text, shown_path};

pub(super) fn run(invocation: &Invocation, arguments: Arguments) -> CommandResult {
    let text = &invocation.text;
    let workshop = workshop(invocation, arguments)?;
    let stop = Stop::default();
    interrupt::watch(Some(stop.clone()))?;
    let mut hand_in = Confinement::new().map_err(|error| {
        Failure::Other(text.trouble(bot::Trouble::NoScratchFolder((&error).into())))
    })?;
    let given = arguments.paths(Flag::File);
    let has_an_archive =
        grading::copy_given(&given, hand_in.folder()).map_err(|refusal| refused(text, refusal))?;
    let mut problems = Vec::new();
    if has_an_archive {
        let name = given.first().map(shown_path).unwrap_or_default();
        let unpacked = unpack_folder(hand_in.folder(), &name, &stop);
        stop.carry_on().ok_or(Failure::Quiet(FAILURE_STATUS))?;
        let (opened, omissions) = unpacked.map_err(|error| troubled(text, &Trouble::Io(error)))?;
        hand_in = opened;
        problems.extend(
            omissions
                .iter()
                .map(|omission| text.omission_of_file(omission)),
        );
    }
    for problem in &problems {
        invocation.warn(problem);
    }
    invocation.warn_if_exposed();
    let report = (workshop.grade(&hand_in, !problems.is_empty(), &stop))
        .map_err(|trouble| troubled(text, &trouble))?;
    if arguments.has(Flag::Json) {
        let mut json = text.report_json(&report);
        json["problems"] = problems.into();
        invocation.output().json(&json)?;
    } else {
        invocation.output().lines(&text.report(&report))?;
    }
    (report.strategy.outcome.map(drop)).map_err(|_| Failure::Quiet(FAILURE_STATUS))
}

/// From GAME, the rule flags, `--seed` and `--timeout`.
pub(super) fn workshop(invocation: &Invocation, arguments: Arguments) -> Result<Workshop, Failure> {
    let mode = arguments.mode()?.game.usual_mode();
    let options = arguments.options(mode)?;
    let seed = arguments.value(Flag::Seed).map(|_| invocation.seed);
    let exam = Exam::new(options, seed, arguments.timeout()?)
        .map_err(|ungradable| Failure::usage(invocation.text.ungradable(ungradable)))?;
    let starter = |&language| invocation.text.starter(mode.game, language);
    let starters: Vec<String> = StarterLanguage::ALL.iter().filter_map(starter).collect();
    Ok(Workshop::new(exam, &starters))
}

pub(super) fn troubled(text: &Text, trouble: &Trouble) -> Failure {
    (text.grading_trouble(trouble)).map_or(Failure::Quiet(FAILURE_STATUS), Failure::Other)
}

fn refused(text: &Text, refusal: Refusal) -> Failure {
    Failure::usage(match refusal {
        Refusal::Unreadable(file, error) => return Failure::Usage(text.file_error(file, &error)),
        Refusal::NotAFile(file) => text.in_file(shown_path(&file), &*text.grade_not_a_file()),
        Refusal::TooLarge => text.grade_too_large(MOST_FILES, MOST_MEGABYTES),
        Refusal::Io(error) => return Failure::Io(error),
    })
}
