//! The programs that `jeux bot new` writes, and what a bot did wrong, explained for a beginner.

use std::path::Path;

use fluent_static::Message;

use super::shown_path;
use super::{GradeWording, Text};
use crate::arena::Conduct;
use crate::arena::bot::{Crash, Defect, Fault, FaultKind, Incident, LeftOut, Trouble};
use crate::games::keyword::keywords;
use crate::games::{GameKind, IllegalMove, with_graded};
use crate::session::visible;
use crate::system::{exact_word, readable_word};

/// Not every MinGW has a `cc`.
pub(crate) const USUAL_COMPILER: &str = if cfg!(windows) { "gcc" } else { "cc" };

keywords! {
    /// By file extension.
    pub(crate) enum StarterLanguage {
        C = "c",
        Python = "py",
    }
}

impl Text {
    /// The game's template, with only the comments in this text's language.
    pub(crate) fn starter(&self, game: GameKind, language: StarterLanguage) -> Option<String> {
        let [c, python] = with_graded!(game, |G| G::STARTERS, else return None);
        let template = match language {
            StarterLanguage::C => c,
            StarterLanguage::Python => python,
        };
        let template = template.replace(" cc -", &format!(" {USUAL_COMPILER} -"));
        let own_mark = format!("[{}] ", self.code());
        let lines = template
            .lines()
            .map(|line| line.replace(&own_mark, "") + "\n");
        let own = lines.filter(|line| !line.contains("[en] ") && !line.contains("[fr] "));
        Some(own.collect())
    }

    pub(crate) fn exchange(&self, question: &str, answer: &str) -> Vec<String> {
        let answer = if answer.is_empty() {
            &self.exchange_nothing()
        } else {
            answer
        };
        vec![
            self.exchange_sent(question).to_string(),
            self.exchange_received(answer).to_string(),
        ]
    }

    /// The exchange that failed, then its explanation for a beginner.
    pub(crate) fn incident(&self, incident: &Incident, game: GameKind) -> Vec<String> {
        let mut explanation = match &incident.fault {
            Fault::NotFound => self.fault_not_found(),
            Fault::WindowsPath => self.fault_windows_path(),
            Fault::NotExecutable if cfg!(windows) => self.fault_refused(),
            Fault::NotExecutable => self.fault_not_executable(),
            Fault::CannotStart(cause) => self.fault_cannot_start(self.system_error(*cause)),
            Fault::Defective(defect) => self.file_flaw(defect),
            Fault::Timeout if incident.answer.is_empty() => self.fault_timeout(),
            Fault::Timeout => self.fault_unfinished_line(),
            Fault::NeverReads => self.fault_never_reads(),
            Fault::Crashed(crash) => self.crash(*crash),
            Fault::Exited(Some(status)) => self.fault_exited(status),
            Fault::Exited(None) => self.fault_closed(),
            Fault::LineTooLong => self.fault_too_long(),
            Fault::Unreadable => {
                self.fault_unreadable(self.introduction(game.usual_mode()).answer_form)
            }
            Fault::ExtraOutput => self.fault_extra(),
            Fault::OutOfStep => self.fault_out_of_step(),
            Fault::Illegal(IllegalMove::OutOfRange { min, max }) => {
                self.fault_out_of_range(min, max)
            }
            Fault::Illegal(IllegalMove::NoSuchPlace) => self.fault_no_such_place(),
            Fault::Illegal(_) => self.fault_illegal(),
        }
        .to_string();
        if incident.suspects_confinement {
            explanation += &format!(" {}", self.fault_maybe_confinement());
        }
        if incident.fault.kind() == FaultKind::CannotStart {
            return vec![explanation];
        }
        let mut lines = self.exchange(&incident.question, &incident.answer);
        if let Some(surplus) = &incident.surplus {
            lines.push(self.exchange_received(surplus).to_string());
        }
        lines.extend(
            incident
                .stderr
                .iter()
                .map(|line| self.exchange_stderr(line).to_string()),
        );
        lines.push(explanation);
        lines
    }

    fn crash(&self, crash: Crash) -> Message {
        match crash {
            Crash::BadAddress if cfg!(windows) => self.fault_access_violation(),
            Crash::BadAddress => self.fault_segfault(),
            Crash::Arithmetic => self.fault_arithmetic(),
            Crash::StackOverflow => self.fault_stack_overflow(),
            Crash::Aborted => self.fault_aborted(),
            Crash::SpoiltHeap => self.fault_spoilt_heap(),
            Crash::IllegalInstruction => self.fault_illegal_instruction(),
            Crash::MissingLibrary => self.fault_missing_library(),
            Crash::Signal(signal) => self.fault_crashed(signal),
            Crash::Exception(code) => self.fault_exception(format!("{code:#010X}")),
        }
    }

    fn file_flaw(&self, defect: &Defect) -> Message {
        match defect {
            Defect::Folder => self.flaw_folder(),
            Defect::CSource => self.flaw_c_source(USUAL_COMPILER),
            Defect::ObjectFile => self.flaw_object_file(),
            Defect::WindowsLineEnds => self.flaw_line_ends(),
            Defect::ByteOrderMark => self.flaw_byte_order_mark(),
            Defect::Utf16 => self.flaw_wide_text(),
            Defect::LateShebang => self.flaw_late_shebang(),
            Defect::NoShebang => self.flaw_no_shebang(),
            Defect::NoInterpreter(name) => self.flaw_no_interpreter(&*visible(name)),
            Defect::NoPython => self.flaw_no_python(),
            Defect::UnknownExtension => self.flaw_unknown_extension(),
            Defect::OtherSystem => self.flaw_other_system(),
            Defect::NotAProgram => self.flaw_not_a_program(),
        }
    }

    /// Why a file of `--bots` is not entered.
    pub(crate) fn left_out(&self, path: &Path, reason: LeftOut) -> String {
        let why = match reason {
            LeftOut::Hidden => self.left_out_hidden().to_string(),
            LeftOut::InSubfolder => {
                let folder = shown_path(path.parent().unwrap_or(path));
                self.left_out_in_subfolder(folder).to_string()
            }
            LeftOut::Subfolder => self.left_out_subfolder().to_string(),
            LeftOut::CSource => self.left_out_c_source().to_string(),
            LeftOut::NotExecutable if cfg!(windows) => self.left_out_extension().to_string(),
            LeftOut::NotExecutable => self.left_out_not_executable().to_string(),
            LeftOut::Unreadable(cause) => self.system_error(cause),
        };
        // Unlike `shown_path`, this keeps apart two names that are not text.
        let file = readable_word(&exact_word(path.as_os_str()));
        self.left_out_because(&*visible(&file), why).to_string()
    }

    pub(crate) fn trouble(&self, trouble: Trouble) -> String {
        match trouble {
            Trouble::NoScratchFolder(cause) => {
                let variable = if cfg!(windows) { "TMP" } else { "TMPDIR" };
                self.trouble_no_folder(self.system_error(cause), variable)
            }
            Trouble::CannotRun(cause) if cfg!(windows) => {
                self.trouble_cannot_run_windows(self.system_error(cause))
            }
            Trouble::CannotRun(cause) => self.trouble_cannot_run(self.system_error(cause)),
        }
        .to_string()
    }

    pub(crate) fn fault_kind(&self, kind: FaultKind) -> String {
        match kind {
            FaultKind::CannotStart => self.fault_kind_cannot_start(),
            FaultKind::Timeout => self.fault_kind_timeout(),
            FaultKind::Crash => self.fault_kind_crash(),
            FaultKind::Exit => self.fault_kind_exit(),
            FaultKind::LineTooLong => self.fault_kind_line_too_long(),
            FaultKind::Unreadable => self.fault_kind_unreadable(),
            FaultKind::IllegalMove => self.fault_kind_illegal_move(),
            FaultKind::Excluded => self.fault_kind_excluded(),
        }
        .to_string()
    }

    /// A bot's forfeits by reason, then its first failing exchange. Empty for a clean record.
    pub(crate) fn conduct(&self, name: &str, conduct: &Conduct, game: GameKind) -> Vec<String> {
        let Some(incident) = &conduct.first_incident else {
            return Vec::new();
        };
        let reasons: Vec<String> = conduct
            .forfeits
            .iter()
            .map(|(kind, count)| format!("{count} × {}", self.fault_kind(*kind)))
            .collect();
        let details = self
            .incident(incident, game)
            .into_iter()
            .map(|line| format!("  {line}"));
        std::iter::once(
            self.forfeits_of(name, conduct.total(), reasons.join(", "))
                .to_string(),
        )
        .chain(details)
        .collect()
    }
}
