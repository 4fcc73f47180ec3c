//! Marks the hand-ins on several threads, and drafts each student's files.

use std::fs;
use std::path::Path;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use super::folder::{bot_name, feedback_name};
use super::marked::Marked;
use crate::games::Stop;
use crate::grading::class::{Student, unpack};
use crate::grading::{Trouble, Workshop};
use crate::session::visible;
use crate::text::Text;

pub(super) struct Marking<'a> {
    pub workshop: &'a Workshop,
    pub draft: &'a Path,
    pub text: &'a Text,
    pub stop: &'a Stop,
}

impl Marking<'_> {
    /// In the order given. An error is what stops the whole class.
    pub(super) fn all(
        &self,
        students: &[Student],
        threads: usize,
        on_each: impl Fn() + Sync,
    ) -> Result<Vec<Marked>, Trouble> {
        let results: Vec<OnceLock<_>> = students.iter().map(|_| OnceLock::new()).collect();
        let next = AtomicUsize::new(0);
        let work = || {
            while let place = next.fetch_add(1, Ordering::Relaxed)
                && place < students.len()
            {
                let result = results[place].get_or_init(|| self.one(&students[place]));
                if result.as_ref().is_err_and(stops_the_class) {
                    next.store(students.len(), Ordering::Relaxed);
                }
                on_each();
            }
        };
        thread::scope(|scope| {
            for _ in 1..threads.min(students.len()) {
                // Fewer threads do the same work.
                thread::Builder::new().spawn_scoped(scope, work).ok();
            }
            work();
        });

        let mut class = Vec::new();
        for (student, result) in students.iter().zip(results) {
            let result = match result.into_inner() {
                Some(Ok(marked)) => Ok(marked),
                Some(Err(trouble)) if stops_the_class(&trouble) => Err(trouble),
                // Alone, it has all the memory, files and processes that may have been short.
                _ => self.one(student),
            };
            class.push(match result {
                Ok(marked) => marked,
                Err(trouble) if stops_the_class(&trouble) => return Err(trouble),
                Err(trouble) => {
                    let marked = Marked::spared(
                        student,
                        self.workshop.exam.options.game(),
                        &trouble,
                        self.text,
                    );
                    self.write_feedback(student, std::slice::from_ref(&marked.remark))?;
                    marked
                }
            });
        }
        Ok(class)
    }

    fn one(&self, student: &Student) -> Result<Marked, Trouble> {
        let text = self.text;
        let unpacked = unpack(student, self.stop);
        self.stop.carry_on().ok_or(Trouble::Stopped)?;
        let (hand_in, omissions) = unpacked?;
        let report = self
            .workshop
            .grade(&hand_in, !omissions.is_empty(), self.stop)?;

        let mut problems: Vec<String> = omissions
            .iter()
            .map(|omission| text.omission_of_file(omission))
            .collect();
        let mut feedback = problems.clone();
        if !omissions.is_empty() {
            feedback.extend([text.class_hand_in_again().to_string(), String::new()]);
        }
        // To say that no file was found would hide the cause.
        if omissions.is_empty() || report.status() != "no-source" {
            feedback.extend(text.report(&report));
        }
        self.write_feedback(student, &feedback)?;

        let mut bot = None;
        if let Some(played) = report.played() {
            // A program can spoil its own folder, which takes nothing from its mark.
            let name = bot_name(student, played.bot.interpreter.is_some());
            match played.bot.export(&self.draft.join(&name)) {
                Ok(()) => bot = Some(name),
                Err(error) => {
                    problems.push(text.class_no_bot(text.system_error(&error)).to_string())
                }
            }
        }
        Ok(Marked::new(student, &report, problems, bot, text))
    }

    fn write_feedback(&self, student: &Student, lines: &[String]) -> Result<(), Trouble> {
        let heading = [student.name.clone(), String::new()];
        let lines = heading
            .iter()
            .chain(lines)
            .flat_map(|line| line.split('\n'));
        let feedback: String = lines.map(|line| format!("{}\n", visible(line))).collect();
        Ok(fs::write(
            self.draft.join(feedback_name(student)),
            feedback.trim_end().to_owned() + "\n",
        )?)
    }
}

fn stops_the_class(trouble: &Trouble) -> bool {
    matches!(trouble, Trouble::NoCompiler(_) | Trouble::Stopped)
}
