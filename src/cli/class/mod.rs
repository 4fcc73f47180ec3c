//! `jeux class`: from a class's hand-ins to its marks, its feedback and its bots.

mod folder;
mod manifest;
mod marked;
mod marking;
mod summary;

use std::path::Path;
use std::{env, fs};

use indicatif::{ProgressBar, ProgressStyle};
use serde_json::json;

use self::folder::{Folder, draft_in, feedback_name};
use self::manifest::MARKS;
use self::marked::{Marked, marks_file};
use self::marking::Marking;
use super::failure::FAILURE_STATUS;
use super::output::Output;
use super::{Arguments, CommandResult, Failure, Flag, Invocation, grade, interrupt};
use crate::arena::Tournament;
use crate::games::{Computer, Stop};
use crate::grading::class::{Student, students};
use crate::grading::{Exam, Trouble, Workshop};
use crate::session::{BotSpec, Player};
use crate::system::exact_word;
use crate::text::layout::wrap;
use crate::text::{Text, shown_path};
use crate::tui::Opening;

const MOST_THREADS: u64 = 256;

pub(super) fn run(invocation: &Invocation, arguments: Arguments) -> CommandResult {
    invocation.require_sound_settings()?;
    let text = &invocation.text;
    let exam = grade::exam(invocation, arguments)?;
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let threads = arguments.number(Flag::Threads, 1..=MOST_THREADS)?;
    let threads = threads.map_or(cores, |threads| threads as usize);
    let [hand_ins, out] =
        [Flag::HandIns, Flag::Out].map(|flag| arguments.paths(flag).pop().unwrap_or_default());
    let folder = Folder { path: &out, text };
    let students = students(&hand_ins, &folder.real_path(&hand_ins)?).map_err(|reason| {
        Failure::usage(text.in_file(shown_path(&hand_ins), text.no_class(&reason)))
    })?;
    let watches = arguments.has(Flag::Watch);
    if watches && !Invocation::has_a_screen() {
        return Err(Failure::Other(
            text.class_watch_needs_terminal().to_string(),
        ));
    }
    invocation.require_confinement()?;
    folder.check(&students)?;

    let stop = Stop::default();
    let deferral = interrupt::defer(stop.clone())?;
    let class = mark(invocation, &exam, &students, &folder, threads, &stop)?;
    // The arcade tidies up after a signal by itself.
    if !watches {
        deferral.end();
    }
    show(invocation, &class, &out, arguments.has(Flag::Json))?;
    if class.iter().any(Marked::was_spared) {
        return Err(Failure::Other(text.class_unfinished().to_string()));
    }
    stop.carry_on().ok_or(Failure::Quiet(FAILURE_STATUS))?;
    if watches {
        watch(invocation, &exam, &class, &out)?;
    }
    Ok(())
}

/// When it returns, the results are all in the folder or none is, and no scratch folder is left.
fn mark<'s>(
    invocation: &Invocation,
    exam: &Exam,
    students: &'s [Student],
    folder: &Folder,
    threads: usize,
    stop: &Stop,
) -> Result<Vec<Marked<'s>>, Failure> {
    let text = &invocation.text;
    let failure = |trouble| {
        let stopped = || text.class_stopped().to_string();
        Failure::Other(text.grading_trouble(&trouble).unwrap_or_else(stopped))
    };
    let scratch = env::temp_dir();
    let no_room = |error| {
        Failure::Other(
            text.in_file(shown_path(&scratch), text.system_error(&error))
                .to_string(),
        )
    };
    let draft = draft_in(&scratch).map_err(no_room)?;
    let workshop = Workshop::new(exam.options.game());
    let marking = Marking {
        workshop: &workshop,
        exam,
        draft: draft.path(),
        text,
        stop,
    };
    let progress = progress_bar(text, students.len());
    let class = marking.all(students, threads, || progress.inc(1));
    progress.finish_and_clear();
    // Once it has been told to stop, a program's failure may be our doing.
    let class = stop
        .carry_on()
        .map_or(Err(Trouble::Stopped), |()| class)
        .map_err(failure)?;
    if let Some(first) = class
        .first()
        .filter(|_| class.iter().all(Marked::was_spared))
    {
        return Err(Failure::Other(first.remark()));
    }

    fs::write(draft.path().join(MARKS), marks_file(&class, text)).map_err(no_room)?;
    let mut names = vec![MARKS.to_owned()];
    for marked in &class {
        names.push(feedback_name(marked.student));
        names.extend(marked.bot.clone());
    }
    folder.replace(draft.path(), &names, |warning| invocation.warn(warning))?;
    Ok(class)
}

/// It draws nothing unless stderr is a terminal, and only ASCII, which suits every locale.
fn progress_bar(text: &Text, students: usize) -> ProgressBar {
    let template = format!("{} {{wide_bar}} {{pos}}/{{len}}", text.class_marking());
    let style =
        ProgressStyle::with_template(&template).unwrap_or_else(|_| ProgressStyle::default_bar());
    let bar = ProgressBar::new(students as u64).with_style(style.progress_chars("#>-"));
    bar.tick();
    bar
}

fn show(invocation: &Invocation, class: &[Marked], out: &Path, as_json: bool) -> CommandResult {
    let (text, mut output) = (&invocation.text, invocation.output());
    if as_json {
        let students: Vec<_> = class.iter().map(Marked::json).collect();
        return Ok(output.json(&json!({ "students": students }))?);
    }
    let columns = Output::columns();
    let mut lines = summary::summary(class, text, columns);
    lines.push(String::new());
    lines.extend(wrap(&text.class_written(shown_path(out)), columns));
    Ok(output.lines(&lines)?)
}

fn watch(invocation: &Invocation, exam: &Exam, class: &[Marked], out: &Path) -> CommandResult {
    let mut entrants = Vec::new();
    for Marked { student, bot, .. } in class {
        let Some(file) = bot else { continue };
        let program = std::path::absolute(out.join(file))?;
        let words = vec![exact_word(program.as_os_str())];
        entrants.push(Player::Bot(BotSpec::new(&student.file_name, words)));
    }
    if entrants.is_empty() {
        invocation.warn(&invocation.text.class_nobody_to_watch());
        return Ok(());
    }
    if entrants.len() == 1 {
        let built_in = exam.options.game().strategies().into_iter();
        entrants.extend(built_in.map(|strategy| Player::Computer(Computer::standard(strategy))));
    }
    let tournament = Tournament {
        timeout: exam.timeout,
        ..Tournament::new(exam.options.clone(), entrants, invocation.seed)
    };
    invocation.open_arcade(Opening::Tournament(Box::new(tournament)))
}
