//! `jeux class`: from a class's hand-ins to its marks, its feedback and its bots.

mod folder;
mod mark_book;
mod marked;
mod marking;
mod moodle;
mod summary;
mod worksheet;

use std::collections::HashSet;
use std::path::Path;
use std::{env, fs};

use indicatif::ProgressBar;
use serde_json::json;

use self::folder::{Folder, draft_in};
use self::mark_book::{MARKS, MarkBook, WORKSHEET};
use self::marked::{Marked, marks_file};
use self::marking::Marking;
use self::moodle::Uploads;
use super::output::{Output, bar_style};
use super::{
    Arguments, CommandResult, FAILURE_STATUS, Failure, Flag, Invocation, grade, interrupt,
};
use crate::arena::Tournament;
use crate::games::{Computer, Stop};
use crate::grading::class::{Student, name_files, students};
use crate::grading::{Exam, Trouble, Workshop};
use crate::session::{BotSpec, Player, visible};
use crate::system::exact_word;
use crate::text::layout::wrap;
use crate::text::{Text, shown_path};
use crate::tui::Opening;

const MOST_THREADS: u64 = 256;

pub(super) fn run(invocation: &Invocation, arguments: Arguments) -> CommandResult {
    invocation.require_sound_settings()?;
    let text = &invocation.text;
    let workshop = grade::workshop(invocation, arguments)?;
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let threads = arguments.number(Flag::Threads, 1..=MOST_THREADS)?;
    let threads = threads.map_or(cores, |threads| threads as usize);
    let [hand_ins, out] =
        [Flag::HandIns, Flag::Out].map(|flag| arguments.paths(flag).pop().unwrap_or_default());
    let uploads = Uploads::asked(text, arguments, workshop.exam.options.game())?;
    let folder = Folder { path: &out, text };
    let mut students = students(&hand_ins, &folder.real_path(&hand_ins)?).map_err(|reason| {
        Failure::usage(text.in_file(shown_path(&hand_ins), text.no_class(&reason)))
    })?;
    let watches = arguments.has(Flag::Watch);
    if watches && !Invocation::has_a_screen() {
        return Err(Failure::other(text.class_watch_needs_terminal()));
    }
    invocation.require_confinement()?;
    let record = folder.record(MarkBook::new(&workshop.exam.options))?;
    let earlier: Vec<&Student> = record
        .students
        .iter()
        .map(|marked| &marked.student)
        .collect();
    name_files(&mut students, &earlier);
    folder.check(
        &students,
        &record,
        &[&[MARKS], &uploads.names()[..]].concat(),
    )?;

    let (stop, tidied) = (Stop::default(), Stop::default());
    interrupt::defer(stop.clone(), tidied.clone())?;
    let results = (&folder, &record, &uploads);
    let (class, notes) = mark(invocation, &workshop, &students, results, threads, &stop)?;
    // The arcade tidies up after a signal by itself.
    if !watches {
        tidied.request();
    }
    let kept = class.len() - students.len();
    let replaced = earlier.len() - kept;
    let counts = [students.len() - replaced, replaced, kept];
    show(
        invocation,
        &class,
        counts,
        &notes,
        &out,
        arguments.has(Flag::Json),
    )?;
    if class.iter().any(Marked::was_spared) {
        return Err(Failure::other(text.class_unfinished()));
    }
    stop.carry_on().ok_or(Failure::Quiet(FAILURE_STATUS))?;
    if watches {
        watch(invocation, &workshop.exam, &class, &out)?;
    }
    Ok(())
}

/// Returns the whole class, with those of the `record` who are not among the `students`, and
/// what to say of the uploads. By then the results are all in the folder or none is, and no scratch folder is left.
fn mark(
    invocation: &Invocation,
    workshop: &Workshop,
    students: &[Student],
    (folder, record, uploads): (&Folder, &MarkBook, &Uploads),
    threads: usize,
    stop: &Stop,
) -> Result<(Vec<Marked>, Vec<String>), Failure> {
    let text = &invocation.text;
    let failure = |trouble| {
        let stopped = || text.class_stopped().to_string();
        Failure::Other(text.grading_trouble(&trouble).unwrap_or_else(stopped))
    };
    let scratch = env::temp_dir();
    let no_room = |error| Failure::Other(text.file_error(&scratch, &error));
    let draft = draft_in(&scratch).map_err(no_room)?;
    let marking = Marking {
        workshop,
        draft: draft.path(),
        text,
        stop,
    };
    let progress = progress_bar(text, students.len());
    let class = marking.all(students, threads, || progress.inc(1));
    progress.finish_and_clear();
    // Once it has been told to stop, a program's failure may be our doing.
    let mut class = stop
        .carry_on()
        .map_or(Err(Trouble::Stopped), |()| class)
        .map_err(failure)?;
    if let Some(first) = class
        .first()
        .filter(|_| class.iter().all(Marked::was_spared))
    {
        return Err(Failure::Other(first.remark.clone()));
    }

    let mut names: Vec<String> = class.iter().flat_map(Marked::files).collect();
    let seen: HashSet<&String> = students.iter().map(|student| &student.file_name).collect();
    let unseen = (record.students.iter()).filter(|known| !seen.contains(&known.student.file_name));
    class.extend(unseen.cloned());
    class.sort_by_cached_key(|marked| marked.student.sort_key());
    fs::write(
        draft.path().join(MARKS),
        marks_file(&class, workshop.exam.options.game(), text),
    )
    .map_err(no_room)?;
    names.push(MARKS.to_owned());
    let (files, mut notes) = uploads
        .files(text, &class, [draft.path(), folder.path])
        .map_err(no_room)?;
    for (name, contents) in files {
        fs::write(draft.path().join(name), contents).map_err(no_room)?;
        names.push(name.to_owned());
    }
    if record.names().contains(WORKSHEET) && !names.iter().any(|name| name == WORKSHEET) {
        notes.push(text.worksheet_outdated().to_string());
    }
    let warn = |warning: &str| invocation.warn(warning);
    folder.update(record, &class, draft.path(), &names, warn)?;
    Ok((class, notes))
}

fn progress_bar(text: &Text, students: usize) -> ProgressBar {
    let template = format!("{} {{wide_bar}} {{pos}}/{{len}}", text.class_marking());

    let bar = ProgressBar::new(students as u64).with_style(bar_style(&template));
    bar.tick();
    bar
}

fn show(
    invocation: &Invocation,
    class: &[Marked],
    [added, replaced, kept]: [usize; 3],
    notes: &[String],
    out: &Path,
    as_json: bool,
) -> CommandResult {
    let (text, mut output) = (&invocation.text, invocation.output());
    if as_json {
        let students: Vec<_> = class.iter().map(|marked| &marked.json).collect();
        let json =
            json!({ "students": students, "added": added, "replaced": replaced, "kept": kept });
        notes.iter().for_each(|note| invocation.warn(note));
        return Ok(output.json(&json)?);
    }
    let columns = Output::columns();
    let mut lines = summary::summary(class, text, columns);
    lines.push(String::new());
    if replaced + kept > 0 {
        lines.extend(wrap(&text.class_merged(added, replaced, kept), columns));
    }
    lines.extend(wrap(&text.class_written(shown_path(out)), columns));
    lines.extend(notes.iter().flat_map(|note| wrap(&visible(note), columns)));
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
