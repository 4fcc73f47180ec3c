//! What is kept of a student's report once their scratch folder is gone, and its forms for
//! programs and spreadsheets.

use serde_json::{Value, json};

use crate::cli::spreadsheet::{Cell, spreadsheet};
use crate::games::GameKind;
use crate::grading::class::Student;
use crate::grading::{Failed, Finding, Rejection, Report, Trouble};
use crate::text::Text;

/// The status of a hand-in that our own trouble kept from being marked.
const NOT_MARKED: &str = "not-marked";

pub(super) struct Marked<'a> {
    pub student: &'a Student,
    pub status: &'static str,
    pub score: Option<f64>,
    pub is_exact: bool,
    pub mark: Option<f64>,
    pub identifie_mark: Option<f64>,
    pub findings: Vec<Finding>,
    /// With its files, in words.
    pub problems: Vec<String>,
    /// Why it has no score, in words.
    failure: Option<String>,
    /// What explains a mark, in words.
    remarks: Vec<String>,
    /// Its file, from the folder of results.
    pub bot: Option<String>,
    json: Value,
}

impl<'a> Marked<'a> {
    pub(super) fn new(
        student: &'a Student,
        report: &Report,
        problems: Vec<String>,
        bot: Option<String>,
        text: &Text,
    ) -> Self {
        Self {
            student,
            status: report.status(),
            score: report.score(),
            is_exact: (report.graded.as_ref()).is_ok_and(|graded| graded.doubt.is_none()),
            mark: report.mark(),
            identifie_mark: report.identifie_mark(),
            findings: report.findings(),
            problems,
            failure: report
                .graded
                .as_ref()
                .err()
                .map(|failed| text.failure_in_short(failed, report.game)),
            remarks: text.report_remarks(report),
            bot,
            json: text.report_json(report),
        }
    }

    pub(super) fn spared(
        student: &'a Student,
        game: GameKind,
        trouble: &Trouble,
        text: &Text,
    ) -> Self {
        let blank = Report {
            game,
            candidate: None,
            graded: Err(Failed::Unbuilt(Rejection::NoSource(Vec::new()))),
            rerolls: None,
            ranks: None,
            remarks: Vec::new(),
        };
        let cause = text.class_our_trouble(text.grading_trouble(trouble).unwrap_or_default());
        let mut marked = Self {
            status: NOT_MARKED,
            findings: Vec::new(),
            failure: None,
            ..Self::new(student, &blank, vec![cause.to_string()], None, text)
        };
        marked.json["status"] = json!(NOT_MARKED);
        marked.json["failure"] = Value::Null;
        marked
    }

    pub(super) fn was_spared(&self) -> bool {
        self.status == NOT_MARKED
    }

    /// What the teacher should know, on one line. It is empty if all went well.
    pub(super) fn remark(&self) -> String {
        let is_explained = self.status == "no-source" && !self.problems.is_empty();
        let failure = self.failure.iter().filter(|_| !is_explained);
        let remarks: Vec<&str> = self
            .problems
            .iter()
            .chain(failure)
            .chain(&self.remarks)
            .map(String::as_str)
            .collect();
        remarks.join(" / ")
    }

    pub(super) fn json(&self) -> Value {
        let mut object = json!({ "id": self.student.id, "name": self.student.name });
        for (key, value) in self.json.as_object().into_iter().flatten() {
            object[key] = value.clone();
        }
        object["problems"] = json!(self.problems);
        object
    }

    fn cells(&self, text: &Text) -> Vec<Cell> {
        let id = &self.student.id;
        let number = id
            .parse::<u64>()
            .ok()
            .filter(|number| number.to_string() == *id);
        let decimal = |value: Option<f64>, places| {
            value.map_or(Cell::Empty, |value| Cell::Decimal(value, places))
        };
        vec![
            number.map_or_else(|| Cell::text(id), Cell::Whole),
            Cell::text(&self.student.name),
            Cell::text(self.status),
            decimal(self.score, 4),
            decimal(self.mark, 1),
            decimal(self.identifie_mark, 1),
            self.score
                .map_or(Cell::Empty, |_| Cell::text(text.yes_or_no(self.is_exact))),
            Cell::text(self.remark()),
        ]
    }
}

pub(super) fn marks_file(class: &[Marked], text: &Text) -> Vec<u8> {
    let headings = [
        text.class_id(),
        text.class_name(),
        text.class_status(),
        text.class_score(),
        text.class_mark(),
        text.class_identifie_mark(),
        text.class_exact(),
        text.class_problem(),
    ];
    let rows = class.iter().map(|marked| marked.cells(text));
    spreadsheet(text, &headings.map(|heading| heading.to_string()), rows)
}
