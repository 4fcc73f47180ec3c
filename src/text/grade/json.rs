//! A student's report, for a program.

use serde_json::{Value, json};

use crate::grading::dice_exercise::HANDS;
use crate::grading::{Form, Report};
use crate::text::Text;

impl Text {
    /// An object. Only `title`, `why`, `text` and `failure` depend on the language.
    pub(crate) fn report_json(&self, report: &Report) -> Value {
        let graded = report.graded.as_ref().ok();
        let candidate = report.candidate.as_ref();
        let mistakes = graded.into_iter().flat_map(|graded| graded.mistakes());
        let mistakes = mistakes.map(|(mistake, cost)| {
            json!({
                "kind": mistake.flaw.to_string(),
                "title": self.flaw(mistake.flaw),
                "position": mistake.written,
                "played": mistake.played.to_string(),
                "better": mistake.better.to_string(),
                "why": self.mistake_words(mistake).why,
                "cost": cost,
            })
        });
        let remarks = (report.remarks.iter())
            .map(|&remark| json!({"kind": remark.id(), "text": self.remark(remark)}));
        let files = candidate.into_iter().flat_map(|built| &built.sources);
        let failure = report.graded.as_ref().err();
        json!({
            "status": report.status(),
            "score": report.score(),
            "exact": graded.is_some_and(|graded| graded.doubt.is_none()),
            "low": graded.map(|graded| graded.score.low),
            "high": graded.map(|graded| graded.score.high),
            "mark": report.mark(),
            "mistakes": mistakes.collect::<Value>(),
            "remarks": remarks.collect::<Value>(),
            "identifie": self.ranks_json(report),
            "form": candidate.map(|built| match built.form {
                Form::Starter => "starter",
                Form::Exercise => "exercise",
                Form::Protocol => "protocol",
            }),
            "files": files.map(|file| file.to_string_lossy()).collect::<Value>(),
            "failure": failure.map(|failed| self.failed(failed, report.game).join("\n")),
        })
    }

    fn ranks_json(&self, report: &Report) -> Option<Value> {
        let mark = report.identifie_mark()?;
        let ranks = report.ranks.as_ref()?.as_ref();
        let errors = ranks.into_iter().flat_map(|ranks| &ranks.errors);
        let examples = errors.map(
            |error| json!({"hand": error.hand, "got": error.got, "expected": error.expected as u8}),
        );
        Some(json!({
            "wrong": ranks.map_or(HANDS, |ranks| ranks.wrong()),
            "of": HANDS,
            "mark": mark,
            "examples": examples.collect::<Value>(),
            "failure": ranks.err().map(|failure| self.function_failure(failure).join("\n")),
        }))
    }
}
