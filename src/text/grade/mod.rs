//! A student's report, for a beginner.

mod checks;
mod hand_in;
mod json;
mod mistakes;

use super::layout::hanging;
use super::{GradeWording, Text};
use crate::arena::bot::FaultKind;
use crate::games::keyword::Keyword;
use crate::games::{GameKind, Ungradable, with_graded};
use crate::grading::number::Checks;
use crate::grading::{Budget, Finding, Graded, Report, Trouble, WhyEstimated};

const COLUMNS: usize = 80;
const INDENT: &str = "  ";
const SCORE_PLACES: usize = 4;

impl Text {
    /// Lines of at most 80 columns, which are safe to print.
    pub(crate) fn report(&self, report: &Report) -> Vec<String> {
        let mut sections = Vec::new();
        let remarks = self.report_remarks(report).into_iter();
        // These are told in their own places.
        let remarks = remarks.filter(|remark| {
            !["shifted-ranks", "identifie-needs-review", "unmet-demands"].contains(&remark.kind)
        });
        let mut facts = self.how_read(report);
        facts.extend(remarks.map(|remark| remark.text));
        for (title, facts) in [
            (self.hand_in_title(), facts),
            (self.grade_works_title(), self.successes(report)),
        ] {
            sections.extend((!facts.is_empty()).then(|| section(&title, &facts)));
        }
        if let Some(mark) = report.strategy.mark() {
            let facts = match report.graded() {
                Some(graded) => self.scored(graded, report.game),
                None => vec![self.check_scale().to_string()],
            };
            sections.push(section(&self.result_title(report, mark), &facts));
        }
        if let Err(failed) = &report.strategy.outcome {
            let title = self.grade_failed_title(self.status(report.status()));
            sections.push(section(&title, &self.failed(failed, report.game)));
        }
        sections.extend(report.graded().map(|graded| self.mistakes_section(graded)));
        let checks = report
            .checks()
            .into_iter()
            .flat_map(|checks| self.failed_checks(checks));
        sections.extend(checks.map(|(title, lines)| section(&title, &lines)));
        if let Some(ranks) = &report.ranks {
            let errors = match &ranks.outcome {
                Ok(ranks) => self.rank_errors(ranks),
                Err(failed) => self.failed(failed, report.game),
            };
            let title = match report.identifie_mark() {
                Some(mark) => self.grade_ranks_title(self.decimal(mark, 1)),
                None => self.grade_ranks_missing_title(),
            };
            sections.push(section(&title, &errors));
        }
        sections.join(&String::new())
    }

    fn result_title(&self, report: &Report, mark: f64) -> String {
        let mark = self.decimal(mark, 1);
        match report.checks() {
            Some(_) => self.check_title(mark).to_string(),
            None => self.grade_result_title(mark).to_string(),
        }
    }

    /// A report's status, in a few words.
    pub(crate) fn status(&self, status: &str) -> String {
        match status {
            "graded" => self.grade_status_graded().to_string(),
            "no-source" => self.grade_status_no_source().to_string(),
            "no-compile" => self.grade_status_no_compile().to_string(),
            "no-function" => self.grade_status_no_function().to_string(),
            "needs-review" => self.grade_status_needs_review().to_string(),
            _ => FaultKind::parse(status).map_or(status.to_owned(), |kind| self.fault_kind(kind)),
        }
    }

    /// In a few words, for a list of a class's commonest.
    pub(crate) fn finding(&self, finding: Finding) -> String {
        match finding {
            Finding::Mistake(flaw) => return self.flaw(flaw),
            Finding::WrongRank(rank) => self.grade_finding_rank(self.rank_name(rank)),
            Finding::Unmet(demand) => self.check_fails(self.demand(demand)),
            Finding::RanksFail => self.grade_finding_ranks_fail(),
        }
        .to_string()
    }

    pub(crate) fn ungradable(&self, ungradable: Ungradable) -> String {
        match ungradable {
            Ungradable::NoChoiceMatters => self.grade_no_choice(),
            Ungradable::NoScheme => self.grade_no_scheme(),
            Ungradable::NoSecret => self.grade_no_secret(),
            Ungradable::Above(key, most) => self.grade_above(key, most),
        }
        .to_string()
    }

    /// `None` after an interruption, which needs no words.
    pub(crate) fn grading_trouble(&self, trouble: &Trouble) -> Option<String> {
        match trouble {
            Trouble::NoCompiler(name) if cfg!(windows) => {
                Some(self.grade_no_mingw(name.as_str()).to_string())
            }
            Trouble::NoCompiler(name) => Some(self.grade_no_compiler(name.as_str()).to_string()),
            Trouble::Io(error) => Some(self.system_error(error)),
            Trouble::Bot(trouble) => Some(self.trouble(*trouble)),
            Trouble::Stopped => None,
        }
    }

    fn successes(&self, report: &Report) -> Vec<String> {
        let mut facts = Vec::new();
        let checks = report.checks().into_iter().flat_map(Checks::each);
        let met = checks.filter(|(_, verdict)| verdict.holds() == Some(true));
        facts.extend(met.map(|(demand, _)| format!("- {}", self.demand(demand))));
        if let Some(graded) = report.graded() {
            let answers = self.large_number(graded.answers as u64);
            facts.push(self.grade_legal(answers).to_string());
            let share = graded.review.best_share;
            // In a game that is won or lost outright, it is the score over again.
            if share > 0.0 && (share - graded.score.value).abs() > 1e-9 {
                let share = self.chance(share, graded.estimate.is_none());
                facts.push(self.grade_best_share(share).to_string());
            }
        }
        if let Some(Ok(ranks)) = report.ranks.as_ref().map(|ranks| &ranks.outcome) {
            facts.extend(self.ranks_recognised(ranks));
        }
        facts
    }

    fn scored(&self, graded: &Graded, game: GameKind) -> Vec<String> {
        let figure = |score| self.decimal(score, SCORE_PLACES);
        let score = graded.score;
        let mut facts = vec![match graded.estimate {
            None => self.grade_score_exact(figure(score.value)),
            Some(_) => self.grade_score_estimate(
                figure(score.value),
                figure(score.low),
                figure(score.high),
            ),
        }];
        facts.extend(graded.estimate.map(|doubt| match doubt {
            WhyEstimated::Varies => self.grade_doubt_varies(),
            WhyEstimated::TooManyPositions => self.grade_doubt_positions(),
            WhyEstimated::TooSlow => self.grade_doubt_slow(Budget::USUAL.every_question.as_secs()),
        }));
        let mut facts: Vec<String> = facts.iter().map(ToString::to_string).collect();
        facts.extend(with_graded!(game, |G| Some(G::score_meaning(self)), else None));
        let scale = self.grade_scale(figure(graded.scale.random), figure(graded.scale.perfect));
        facts.push(scale.to_string());
        facts
    }

    fn mistakes_section(&self, graded: &Graded) -> Vec<String> {
        if graded.mistakes().is_empty() {
            return vec![self.grade_no_mistakes().to_string()];
        }
        let mut lines = vec![self.grade_mistakes_title().to_string()];
        for (index, (mistake, cost)) in graded.mistakes().iter().enumerate() {
            if index > 0 {
                lines.push(String::new());
            }
            let heading = self.mistake_heading(index + 1, mistake, *cost, graded);
            lines.extend(hanging(INDENT, &heading, COLUMNS));
            for (label, value) in self.mistake_rows(mistake) {
                lines.extend(hanging(&format!("{INDENT}   {label} "), &value, COLUMNS));
            }
        }
        lines
    }
}

fn section(title: &str, paragraphs: &[String]) -> Vec<String> {
    let lines = paragraphs.iter().flat_map(|paragraph| paragraph.lines());
    let body = lines.flat_map(|line| hanging(INDENT, line, COLUMNS));
    hanging("", title, COLUMNS)
        .into_iter()
        .chain(body)
        .collect()
}
