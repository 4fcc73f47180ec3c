//! What is kept of a student's report, and its forms for programs and spreadsheets.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::folder::feedback_name;
use crate::cli::spreadsheet::{Cell, spreadsheet};
use crate::games::GameKind;
use crate::games::keyword::Keyword;
use crate::grading::class::Student;
use crate::grading::number::{self, Demand};
use crate::grading::{Failed, Form, Report, Trouble};
use crate::text::Text;

/// The status of a hand-in that our own trouble kept from being marked.
const NOT_MARKED: &str = "not-marked";

/// Its words are in the language of the run that marked it.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Marked {
    pub student: Student,
    pub status: String,
    pub score: Option<f64>,
    pub is_exact: bool,
    pub mark: Option<f64>,
    pub identifie_mark: Option<f64>,
    /// Whether it has the dice sheet's form, in which `identifie` counts.
    pub is_exercise: bool,
    pub identifie_needs_review: bool,
    /// For the student, in a few lines.
    pub comment: String,
    /// Its mistakes, as the class's commonest are listed.
    pub findings: Vec<String>,
    /// What the teacher should know, on one line. It is empty if all went well.
    pub remark: String,
    /// Its file, from the folder of results.
    pub bot: Option<String>,
    pub json: Value,
}

impl Marked {
    /// `problems` are those of its files, in words.
    pub(super) fn new(
        student: &Student,
        report: &Report,
        problems: Vec<String>,
        bot: Option<String>,
        text: &Text,
    ) -> Self {
        let mut json = json!({ "id": student.id, "name": student.name });
        for (key, value) in text.report_json(report).as_object().into_iter().flatten() {
            json[key] = value.clone();
        }
        json["problems"] = json!(problems);
        let failure = report.strategy.outcome.as_ref().err();
        // To say that no file was found would hide the cause.
        let failure =
            failure.filter(|failed| problems.is_empty() || !matches!(failed, Failed::NoSource(_)));
        let is_explained = failure.is_none() && report.strategy.outcome.is_err();
        let mut comment = problems.clone();
        comment.extend((!is_explained).then(|| text.comment(report)));
        let failure = failure.map(|failed| text.failure_in_short(failed, report.game));
        let remarks = text
            .report_remarks(report)
            .into_iter()
            .map(|remark| remark.text);
        let remarks: Vec<String> = problems.into_iter().chain(failure).chain(remarks).collect();
        Self {
            student: student.clone(),
            status: report.status().to_owned(),
            score: report.score().map(|score| score.value),
            is_exact: report.is_exact(),
            mark: report.strategy.mark(),
            identifie_mark: report.identifie_mark(),
            is_exercise: report.strategy.reading.form == Some(Form::Exercise),
            identifie_needs_review: report.ranks.is_some() && report.identifie_mark().is_none(),
            comment: comment.join("\n"),
            findings: (report
                .findings()
                .into_iter()
                .map(|found| text.finding(found)))
            .collect(),
            remark: remarks.join(" / "),
            bot,
            json,
        }
    }

    pub(super) fn spared(
        student: &Student,
        game: GameKind,
        trouble: &Trouble,
        text: &Text,
    ) -> Self {
        let blank = Report::without_a_mark(game, Failed::NoSource(Vec::new()));
        let cause = text.class_our_trouble(text.grading_trouble(trouble).unwrap_or_default());
        let mut marked = Self::new(student, &blank, vec![cause.to_string()], None, text);
        marked.status = NOT_MARKED.to_owned();
        marked.json["status"] = json!(NOT_MARKED);
        marked.json["failure"] = Value::Null;
        marked
    }

    pub(super) fn was_spared(&self) -> bool {
        self.status == NOT_MARKED
    }

    /// Most of a class has done question 7 or 11, which is no news.
    pub(super) fn is_worth_a_look(&self) -> bool {
        let list = |key: &str| self.json[key].as_array().into_iter().flatten();
        self.mark.is_none()
            || list("problems").next().is_some()
            || list("remarks").any(|remark| remark["kind"] != "reading")
    }

    /// From the folder of results.
    pub(super) fn files(&self) -> Vec<String> {
        let feedback = feedback_name(&self.student);
        [feedback].into_iter().chain(self.bot.clone()).collect()
    }

    fn cells(&self, demands: &[Demand], text: &Text) -> Vec<Cell> {
        let id = &self.student.id;
        let number = id
            .parse::<u64>()
            .ok()
            .filter(|number| number.to_string() == *id);
        let decimal = |value: Option<f64>, places| {
            value.map_or(Cell::Empty, |value| Cell::Decimal(value, places))
        };
        let mut cells = vec![
            number.map_or_else(|| Cell::text(id), Cell::Whole),
            Cell::text(&self.student.name),
            Cell::text(&self.status),
            decimal(self.score, 4),
            decimal(self.mark, 1),
            decimal(self.identifie_mark, 1),
            self.score
                .map_or(Cell::Empty, |_| Cell::text(text.yes_or_no(self.is_exact))),
            Cell::text(&self.remark),
        ];
        let holds = demands
            .iter()
            .map(|demand| self.json["checks"][demand.id()].as_bool());
        cells.extend(
            holds.map(|holds| holds.map_or(Cell::Empty, |holds| Cell::text(text.yes_or_no(holds)))),
        );
        cells
    }
}

pub(super) fn marks_file(class: &[Marked], game: GameKind, text: &Text) -> Vec<u8> {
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
    let demands = if number::is_asked(game) {
        Demand::ALL
    } else {
        &[]
    };
    let mut headings = Vec::from(headings.map(|heading| heading.to_string()));
    headings.extend(demands.iter().map(|demand| demand.id().to_owned()));
    spreadsheet(
        text,
        &headings,
        class.iter().map(|marked| marked.cells(demands, text)),
    )
}
