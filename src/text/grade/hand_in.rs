//! How a hand-in was read, and why it failed.

use std::path::Path;

use crate::games::GameKind;
use crate::games::keyword::Keyword;
use crate::grading::dice::{self, Cause, Function, FunctionFailure, Numbering, Style};
use crate::grading::number;
use crate::grading::{
    CompileError, Failed, Finding, Form, Interpretation, MOST_RUNS, PassedOver, Report, Unsure,
};
use crate::text::{Text, shown_path};

const MOST_FILES_LISTED: usize = 12;

/// What explains a mark, or says which reading gave it.
pub(crate) struct Remark {
    /// As JSON gives it.
    pub kind: &'static str,
    pub text: String,
}

impl Text {
    /// A paragraph for each fact.
    pub(super) fn how_read(&self, report: &Report) -> Vec<String> {
        let reading = &report.strategy.reading;
        let files = listed(report.files());
        let mut lines = Vec::from_iter(reading.form.map(|form| match form {
            Form::Starter => self.hand_in_starter(files),
            Form::Exercise => self.hand_in_exercise(files),
            Form::Protocol => self.hand_in_protocol(files),
            Form::Interactive => self.hand_in_interactive(files),
        }));
        if matches!(
            report.strategy.outcome,
            Err(Failed::Unsure(Unsure::Interactive))
        ) {
            lines.clear();
        }
        if !report.unused.is_empty() && reading.form.is_some() {
            lines.push(self.hand_in_unused(listed(&report.unused)));
        }
        lines.extend(
            reading
                .is_exercise_in_python
                .then(|| self.hand_in_only_in_c()),
        );
        let undefined = reading.undefined.as_deref();
        lines.extend(undefined.map(|name| self.hand_in_undefined_elsewhere(name)));
        let played = report.played().into_iter();
        for rerolls in played.flat_map(|played| &played.rerolls) {
            match rerolls.style {
                Style::Flags if reading.is_inverted || reading.has_holes => {}
                Style::Flags => lines.push(self.hand_in_flags()),
                Style::NewHand => lines.push(self.hand_in_new_hand()),
            }
        }
        lines.iter().map(ToString::to_string).collect()
    }

    /// Each is one line.
    pub(crate) fn report_remarks(&self, report: &Report) -> Vec<Remark> {
        let mut remarks = Vec::new();
        let mut add = |kind, text: &dyn ToString| {
            let text = text.to_string();
            remarks.push(Remark { kind, text });
        };
        if let Some(unmet) = report
            .checks()
            .and_then(|checks| self.demands(checks, Some(false)))
        {
            add("unmet-demands", &self.check_unmet(unmet));
        }
        if let Some(played) = report.played() {
            let reading = &report.strategy.reading;
            for fact in self.reading_facts(Function::Rejoue, reading) {
                add("reading", &fact);
            }
            if reading.is_inverted {
                add("inverted-flags", &self.grade_remark_inverted());
            }
            if let Some(face) = played.rerolls.as_ref().and_then(|all| all.only_face()) {
                add("one-face", &self.grade_remark_one_face(face));
            }
        }
        match report
            .ranks
            .as_ref()
            .map(|ranks| (&ranks.outcome, &ranks.reading))
        {
            Some((Ok(ranks), reading)) => {
                for fact in self.reading_facts(Function::Identifie, reading) {
                    add("reading", &fact);
                }
                if let Numbering::Polynomial { x, .. } = ranks.numbering {
                    add("reading", &self.hand_in_polynomial(x));
                }
            }
            Some((Err(failed), _)) if report.identifie_mark().is_none() => {
                let kind = match failed {
                    Failed::Unsure(Unsure::OwnNumbers(Some(_))) => "shifted-ranks",
                    _ => "identifie-needs-review",
                };
                add(
                    kind,
                    &self.hand_in_no_rank_mark(self.failure_in_short(failed, report.game)),
                );
            }
            _ => {}
        }
        if !report.passed_over.is_empty() {
            let versions = report.passed_over.iter();
            let versions: Vec<String> = versions
                .map(|one| self.passed_over(one, report.game))
                .collect();
            let kept = listed(report.files());
            add(
                "passed-over",
                &self.hand_in_passed_over(kept, versions.join(", ")),
            );
        }
        if !report.starters.is_empty() {
            add(
                "unchanged-starter",
                &self.hand_in_unchanged(listed(&report.starters)),
            );
        }
        remarks
    }

    /// A few lines of the report, for a gradebook.
    pub(crate) fn comment(&self, report: &Report) -> String {
        let mut lines = vec![match (&report.strategy.outcome, report.strategy.mark()) {
            (Err(failed), _) => self.failure_in_short(failed, report.game),
            (_, mark) => self.result_title(report, mark.unwrap_or_default()) + ".",
        }];
        let ranks = report.identifie_mark();
        lines.extend(
            ranks.map(|mark| format!("{}.", self.grade_ranks_title(self.decimal(mark, 1)))),
        );
        lines.extend(
            self.report_remarks(report)
                .into_iter()
                .map(|remark| remark.text),
        );
        let findings = report
            .findings()
            .into_iter()
            .filter(|found| !matches!(found, Finding::Unmet(_)));
        let findings: Vec<String> = findings.map(|found| self.finding(found)).collect();
        lines.extend(
            (!findings.is_empty()).then(|| self.grade_to_work_on(findings.join(" / ")).to_string()),
        );
        lines.join("\n")
    }

    /// What sets it apart from the plain one.
    fn reading_facts(&self, role: Function, reading: &Interpretation) -> Vec<String> {
        let name = reading.function.as_deref().unwrap_or(role.id());
        let settings = reading.settings.iter();
        let settings: Vec<String> = settings
            .map(|(name, value)| format!("{name} = {value}"))
            .collect();
        let facts = [
            (reading.function.is_some()).then(|| self.hand_in_other_function(name, role.id())),
            (!settings.is_empty()).then(|| self.hand_in_settings(name, settings.join(", "))),
            reading.has_holes.then(|| self.hand_in_holes(name)),
            reading.is_sorted_first.then(|| self.hand_in_sorted(name)),
        ];
        facts.iter().flatten().map(ToString::to_string).collect()
    }

    fn passed_over(&self, version: &PassedOver, game: GameKind) -> String {
        let outcome = match &version.outcome {
            Ok(mark) if version.is_of_ranks => format!("identifie {} / 20", self.decimal(*mark, 1)),
            Ok(mark) => format!("{} / 20", self.decimal(*mark, 1)),
            Err(failed @ Failed::NoCompile(_)) => self.failure_in_short(failed, game),
            Err(failed) => self.status(failed.status()),
        };
        format!("{} ({outcome})", shown_path(&version.file))
    }

    /// On one line.
    pub(crate) fn failure_in_short(&self, failed: &Failed, game: GameKind) -> String {
        let mut facts = self.failed(failed, game);
        if let Failed::Exchange(_) = failed {
            facts = Vec::from_iter(facts.pop());
        }
        // Without the line of source that is quoted under a compiler's error.
        let first_lines = facts.iter().filter_map(|fact| fact.lines().next());
        first_lines.collect::<Vec<_>>().join(" ")
    }

    /// A paragraph for each fact.
    pub(super) fn failed(&self, failed: &Failed, game: GameKind) -> Vec<String> {
        let sentence = match failed {
            Failed::NoSource(files) if files.is_empty() => self.hand_in_no_source(),
            Failed::NoSource(files) => {
                let lines = [self.hand_in_no_source(), self.hand_in_holds(listed(files))];
                return lines.map(|line| line.to_string()).into();
            }
            Failed::NoCompile(CompileError::Said(error)) => {
                return vec![self.hand_in_no_compile().to_string(), error.clone()];
            }
            Failed::NoCompile(CompileError::Needs(other, error)) => {
                return vec![
                    self.hand_in_other_compiler(*other).to_string(),
                    error.clone(),
                ];
            }
            Failed::NoCompile(CompileError::Undefined(name)) => {
                self.hand_in_undefined(name.as_str())
            }
            Failed::NoCompile(CompileError::NoMain) => self.hand_in_no_main(),
            Failed::NoCompile(CompileError::TooLong) => self.hand_in_compiles_too_long(),
            Failed::Function(failure) => return self.function_failure(failure),
            Failed::Exchange(incident) => return self.incident(incident, game),
            Failed::Unsure(unsure) => return self.unsure(unsure, game),
        };
        vec![sentence.to_string()]
    }

    fn unsure(&self, unsure: &Unsure, game: GameKind) -> Vec<String> {
        let sentence = match unsure {
            Unsure::Interactive if dice::is_asked(game) => self.review_interactive_or_functions(),
            Unsure::Interactive if number::is_asked(game) => self.review_interactive_only_in_c(),
            Unsure::Interactive => self.review_interactive(game.id()),
            Unsure::Undecided(checks) if checks.is_followed() => {
                self.review_undecided(self.demands(checks, None).unwrap_or_default())
            }
            Unsure::Undecided(_) => self.review_unfollowed(),
            Unsure::TwoStudents([one, other]) => {
                self.review_two_students(shown_path(one), shown_path(other), game.id())
            }
            Unsure::TooManyReadings => self.review_too_many(MOST_RUNS),
            Unsure::BesideAFailure(file, failed) => {
                let sentence = self.review_beside_a_failure(shown_path(file)).to_string();
                return [sentence]
                    .into_iter()
                    .chain(self.failed(failed, game))
                    .collect();
            }
            Unsure::LeftOut => self.review_left_out(),
            Unsure::SetElsewhere(name) => self.review_set_elsewhere(name.as_str()),
            Unsure::Remembers => self.review_remembers(),
            Unsure::UnsetLocal => self.review_unset_local(),
            Unsure::WideEstimate(low, high) => {
                self.review_wide_estimate(self.decimal(*low, 1), self.decimal(*high, 1))
            }
            Unsure::OwnNumbers(Some(shift)) => {
                self.review_shifted(shift.to_string(), (i64::from(*shift) + 7).to_string())
            }
            Unsure::OwnNumbers(None) => self.review_own_numbers(),
        };
        vec![sentence.to_string()]
    }

    /// The hand that set it off, if one did, and then the cause.
    fn function_failure(&self, failure: &FunctionFailure) -> Vec<String> {
        let name = failure.name.as_str();
        let expected = match failure.function {
            Function::Identifie => "int identifie(int main[5])",
            Function::Rejoue => "int *rejoue(int *main, int taille_main)",
        };
        let cause = match &failure.cause {
            Cause::Missing(None) => self.hand_in_missing(name, expected),
            Cause::Missing(Some(found)) => self.hand_in_misspelt(name, found.as_str(), expected),
            Cause::Signature(found) => self.hand_in_signature(name, found.as_str(), expected),
            Cause::Crashed(signal) => self.hand_in_crashed(*signal),
            Cause::BadAddress => self.hand_in_bad_address(),
            Cause::NullPointer => self.hand_in_null_pointer(),
            Cause::DivisionByZero => self.hand_in_division(),
            Cause::Aborted => self.hand_in_aborted(),
            Cause::StackOverflow => self.hand_in_stack(),
            Cause::OutOfMemory => self.hand_in_memory(),
            Cause::LocalArray(culprit) => self.hand_in_local_array(culprit.as_str()),
            Cause::Freed => self.hand_in_freed(),
            Cause::Null => self.hand_in_null(),
            Cause::NotAnArray => self.hand_in_not_an_array(),
            Cause::EndlessLoop => self.hand_in_endless(),
            Cause::TooSlow => self.hand_in_too_slow(),
            Cause::WaitsForInput => self.hand_in_waits(),
            Cause::Exited(Some(status)) => self.hand_in_exited(status.to_string()),
            Cause::Exited(None) => self.hand_in_ended(),
            Cause::RolledZero(values) => self.hand_in_rolled_zero(spaced(values)),
            Cause::Unreadable(values) => self.hand_in_unreadable(spaced(values)),
        };
        let on_hand = |hand: [u8; 5]| self.hand_in_fails_on(name, spaced(&hand));
        let lines = failure.hand.map(on_hand).into_iter().chain([cause]);
        lines.map(|line| line.to_string()).collect()
    }
}

fn listed(files: impl IntoIterator<Item = impl AsRef<Path>>) -> String {
    let mut names: Vec<String> = files
        .into_iter()
        .map(|file| shown_path(file.as_ref()))
        .collect();
    if names.len() > MOST_FILES_LISTED {
        names.splice(MOST_FILES_LISTED.., ["...".to_owned()]);
    }
    names.join(", ")
}

fn spaced(values: &[impl ToString]) -> String {
    let words: Vec<String> = values.iter().map(ToString::to_string).collect();
    words.join(" ")
}
