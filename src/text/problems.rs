//! What went wrong, in words that say how to put it right.

use std::path::Path;

use super::Text;
use super::layout::shorten;
use crate::arena::Conduct;
use crate::arena::bot::{Fault, Incident};
use crate::games::keyword::Keyword;
use crate::games::{Expected, GameKind, IllegalMove, Invalid};
use crate::session::Name;
use crate::store::StoreError;
use crate::store::history::Skipped;
use crate::store::settings::{Problem, ProblemKind, Settings};

const SIGFPE: i32 = 8;
const SIGSEGV: i32 = 11;

/// Someone else's text, short and with nothing that a terminal would obey.
fn quoted(text: &str) -> String {
    shorten(
        &text
            .chars()
            .take(400)
            .filter(|&c| Name::allows(c))
            .collect::<String>(),
        100,
    )
}

impl Text {
    pub(crate) fn expected(&self, expected: &Expected) -> String {
        match expected {
            Expected::Range(min, max) => self.expected_range(min, max),
            Expected::OneOf(words) => self.expected_one_of(words.join(", ")),
            Expected::Bars => self.expected_bars(),
            Expected::SomethingToBreak => self.expected_something_to_break(),
            Expected::Rows => self.expected_rows(),
            Expected::RowsLeft => self.expected_rows_left(),
            Expected::Faces => self.expected_faces(),
            Expected::DiceCount(count) => self.expected_dice(count),
            Expected::Name => self.expected_name(),
            Expected::Command => self.expected_command(),
        }
        .to_string()
    }

    /// For a flag or a key called `what`.
    pub(crate) fn invalid(&self, what: &str, invalid: &Invalid) -> String {
        self.invalid_for(
            quoted(&invalid.value),
            quoted(what),
            self.expected(&invalid.expected),
        )
        .to_string()
    }

    /// For an entry that is still in sight.
    pub(crate) fn reminder(&self, invalid: &Invalid) -> String {
        self.please_enter(self.expected(&invalid.expected))
            .to_string()
    }

    pub(crate) fn settings_problem(&self, path: &Path, problem: &Problem) -> String {
        let what = match &problem.kind {
            ProblemKind::TooLarge => self.settings_too_large().to_string(),
            ProblemKind::Unreadable(cause) => self.settings_unreadable(cause).to_string(),
            ProblemKind::Syntax { cause, key } => {
                let syntax = self.settings_syntax(quoted(cause));
                match key.and_then(|key| Some((key, Settings::default().set(key, "").err()?))) {
                    Some((key, invalid)) => self
                        .settings_takes(&*syntax, key.id(), self.expected(&invalid.expected))
                        .to_string(),
                    None => syntax.to_string(),
                }
            }
            ProblemKind::Value { key, invalid } => self.invalid(key, invalid),
            ProblemKind::UnknownKey { key, nearest } => {
                self.settings_unknown(quoted(key), *nearest).to_string()
            }
        };
        let path = path.to_string_lossy();
        if problem.line == 0 {
            self.in_file(path, what)
        } else {
            self.at_line(path, problem.line, what)
        }
        .to_string()
    }

    pub(crate) fn store_error(&self, error: &StoreError) -> String {
        match error {
            StoreError::NoHome => self.store_no_home(),
            StoreError::Io(path, cause) => self.in_file(path.to_string_lossy(), cause.to_string()),
            StoreError::NotUnderstood(path) => self.store_not_understood(path.to_string_lossy()),
        }
        .to_string()
    }

    pub(crate) fn skipped(
        &self,
        Skipped {
            path,
            first_line,
            damaged,
            newer,
        }: &Skipped,
    ) -> String {
        self.history_skipped(
            path.to_string_lossy(),
            damaged + newer,
            first_line,
            damaged,
            newer,
        )
        .to_string()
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
        let game = if game.is_number() {
            GameKind::Number
        } else {
            game
        };
        let explanation = match &incident.fault {
            Fault::NotFound => return vec![self.fault_not_found().to_string()],
            Fault::NotExecutable => return vec![self.fault_not_executable().to_string()],
            Fault::CannotStart(cause) => return vec![self.fault_cannot_start(cause).to_string()],
            Fault::Timeout if incident.answer.is_empty() => self.fault_timeout(),
            Fault::Timeout => self.fault_unfinished_line(),
            Fault::NeverReads => self.fault_never_reads(),
            Fault::Crashed(SIGSEGV) => self.fault_segfault(),
            Fault::Crashed(SIGFPE) => self.fault_arithmetic(),
            Fault::Crashed(signal) => self.fault_crashed(signal),
            Fault::Exited(Some(status)) => self.fault_exited(status),
            Fault::Exited(None) => self.fault_closed(),
            Fault::LineTooLong => self.fault_too_long(),
            Fault::Unreadable => self.fault_unreadable(&*self.answer_form(game.id())),
            Fault::ExtraOutput => self.fault_extra(),
            Fault::Illegal(IllegalMove::OutOfRange { min, max }) => {
                self.fault_out_of_range(min, max)
            }
            Fault::Illegal(IllegalMove::NoSuchPlace) => self.fault_no_such_place(),
            Fault::Illegal(_) => self.fault_illegal(),
        };
        let mut lines = self.exchange(&incident.question, &incident.answer);
        lines.extend(
            incident
                .stderr
                .iter()
                .map(|line| self.exchange_stderr(line).to_string()),
        );
        lines.push(explanation.to_string());
        lines
    }

    /// A bot's forfeits by reason, then its first failing exchange. Empty for a clean record.
    pub(crate) fn conduct(&self, name: &str, conduct: &Conduct, game: GameKind) -> Vec<String> {
        let Some(incident) = &conduct.first_incident else {
            return Vec::new();
        };
        let reasons: Vec<String> = conduct
            .forfeits
            .iter()
            .map(|(kind, count)| format!("{count} × {}", self.fault_kind(kind.id())))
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
