//! A student's report, for a program.

use serde_json::{Value, json};

use crate::games::keyword::Keyword;
use crate::grading::dice::HANDS;
use crate::grading::number::Finding;
use crate::grading::{Form, Report};
use crate::text::Text;

impl Text {
    /// An object. Only `title`, `why`, `text`, `dialogues` and `failure` depend on the language.
    pub(crate) fn report_json(&self, report: &Report) -> Value {
        let graded = report.graded();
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
        let remarks = (self.report_remarks(report).into_iter())
            .map(|remark| json!({"kind": remark.kind, "text": remark.text}));
        let score = report.score();
        let by_demand = |value: &dyn Fn(&Finding) -> Value| -> Option<Value> {
            let checks = report.checks()?.each();
            Some(
                checks
                    .map(|(demand, verdict)| (demand.id(), value(verdict)))
                    .collect(),
            )
        };
        let form = report.strategy.reading.form;
        let files = form.map(|_| report.files()).unwrap_or_default();
        let failure = report.strategy.outcome.as_ref().err();
        json!({
            "status": report.status(),
            "score": score.map(|score| score.value),
            "exact": report.is_exact(),
            "low": score.map(|score| score.low),
            "high": score.map(|score| score.high),
            "mark": report.strategy.mark(),
            "mistakes": mistakes.collect::<Value>(),
            "remarks": remarks.collect::<Value>(),
            "identifie": self.ranks_json(report),
            "checks": by_demand(&|verdict| verdict.holds().into()),
            "dialogues": by_demand(&|verdict| self.evidence(verdict).map(|lines| lines.join("\n")).into()),
            "form": form.map(|form| match form {
                Form::Starter => "starter",
                Form::Exercise => "exercise",
                Form::Protocol => "protocol",
                Form::Interactive => "interactive",
            }),
            "files": files.iter().map(|file| file.to_string_lossy()).collect::<Value>(),
            "failure": failure.map(|failed| self.failed(failed, report.game).join("\n")),
        })
    }

    fn ranks_json(&self, report: &Report) -> Option<Value> {
        let mark = report.identifie_mark()?;
        let ranks = report.ranks.as_ref()?.outcome.as_ref();
        let examples = ranks.into_iter().flat_map(|ranks| {
            ranks.errors.iter().map(|error| {
                let expected = ranks.numbering.value(error.expected);
                json!({"hand": error.hand, "got": error.got, "expected": expected})
            })
        });
        Some(json!({
            "wrong": ranks.map_or(HANDS, |ranks| ranks.wrong()),
            "of": HANDS,
            "mark": mark,
            "examples": examples.collect::<Value>(),
            "failure": ranks.err().map(|failed| self.failed(failed, report.game).join("\n")),
        }))
    }
}
