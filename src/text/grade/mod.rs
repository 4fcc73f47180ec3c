//! A student's report, for a beginner.

mod json;
mod mistakes;

use super::layout::wrap;
use super::{Text, Wording};
use crate::arena::bot::FaultKind;
use crate::games::keyword::Keyword;
use crate::games::{GameKind, Ungradable, with_game};
use crate::grading::{Budget, Doubt, Failed, Finding, Graded, Report, Trouble};
use crate::session::visible;

const COLUMNS: usize = 80;
const INDENT: &str = "  ";
const SCORE_PLACES: usize = 4;

impl Text {
    /// Lines of at most 80 columns, which are safe to print.
    pub(crate) fn report(&self, report: &Report) -> Vec<String> {
        let mut sections = Vec::new();
        if let Some(candidate) = &report.candidate {
            let facts = self.how_read(candidate, report.rerolls.as_ref());
            sections.push(section(&self.hand_in_title(), &facts));
        }
        if !report.remarks.is_empty() {
            sections.push(section(
                &self.grade_remarks_title(),
                &self.report_remarks(report),
            ));
        }
        let successes = self.successes(report);
        if !successes.is_empty() {
            sections.push(section(&self.grade_works_title(), &successes));
        }
        match &report.graded {
            Ok(graded) => {
                let title = self.grade_result_title(self.decimal(graded.mark(), 1));
                sections.push(section(&title, &self.scored(graded, report.game)));
                sections.push(self.mistakes_section(graded));
            }
            Err(failed) => {
                let title = self.grade_failed_title(self.status(report.status()));
                sections.push(section(&title, &self.failed(failed, report.game)));
            }
        }
        let errors = match &report.ranks {
            Some(Ok(ranks)) => Some(self.rank_errors(ranks)),
            Some(Err(failure)) => Some(self.function_failure(failure)),
            None => None,
        };
        if let Some(errors) = errors {
            let title = match report.identifie_mark() {
                Some(mark) => self.grade_ranks_title(self.decimal(mark, 1)),
                None => self.grade_ranks_missing_title(),
            };
            sections.push(section(&title, &errors));
        }
        sections.join(&String::new())
    }

    /// A paragraph for each.
    pub(crate) fn report_remarks(&self, report: &Report) -> Vec<String> {
        report
            .remarks
            .iter()
            .map(|&remark| self.remark(remark))
            .collect()
    }

    /// A report's status, in a few words.
    pub(crate) fn status(&self, status: &str) -> String {
        match status {
            "graded" => self.grade_status_graded().to_string(),
            "no-source" => self.grade_status_no_source().to_string(),
            "no-compile" => self.grade_status_no_compile().to_string(),
            "no-function" => self.grade_status_no_function().to_string(),
            _ => FaultKind::parse(status).map_or(status.to_owned(), |kind| self.fault_kind(kind)),
        }
    }

    /// In a few words, for a list of a class's commonest.
    pub(crate) fn finding(&self, finding: Finding) -> String {
        match finding {
            Finding::NotGraded(status) => self.grade_finding_failed(self.status(status)),
            Finding::Mistake(flaw) => return self.flaw(flaw),
            Finding::WrongRank(rank) => self.grade_finding_rank(self.rank_name(rank)),
            Finding::RanksFail => self.grade_finding_ranks_fail(),
            Finding::ShiftedRanks => self.grade_finding_shifted(),
            Finding::InvertedFlags => self.grade_finding_inverted(),
        }
        .to_string()
    }

    pub(crate) fn ungradable(&self, ungradable: Ungradable) -> String {
        match ungradable {
            Ungradable::NoChoiceMatters => self.grade_no_choice(),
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
        if let Ok(graded) = &report.graded {
            let answers = self.large_number(graded.answers as u64);
            facts.push(self.grade_legal(answers).to_string());
            let share = graded.review.best_share;
            // In a game that is won or lost outright, it is the score over again.
            if share > 0.0 && (share - graded.score.value).abs() > 1e-9 {
                let share = self.chance(share, graded.doubt.is_none());
                facts.push(self.grade_best_share(share).to_string());
            }
        }
        if let Some(Ok(ranks)) = &report.ranks {
            facts.extend(self.ranks_recognised(ranks));
        }
        facts
    }

    fn scored(&self, graded: &Graded, game: GameKind) -> Vec<String> {
        let figure = |score| self.decimal(score, SCORE_PLACES);
        let score = graded.score;
        let mut facts = vec![match graded.doubt {
            None => self.grade_score_exact(figure(score.value)),
            Some(_) => self.grade_score_estimate(
                figure(score.value),
                figure(score.low),
                figure(score.high),
            ),
        }];
        facts.extend(graded.doubt.map(|doubt| match doubt {
            Doubt::Varies => self.grade_doubt_varies(),
            Doubt::TooManyPositions => self.grade_doubt_positions(),
            Doubt::TooSlow => self.grade_doubt_slow(Budget::USUAL.every_question.as_secs()),
        }));
        let mut facts: Vec<String> = facts.iter().map(ToString::to_string).collect();
        facts.push(with_game!(game, |G| G::score_meaning(self)));
        let scale = self.grade_scale(figure(graded.scale.random), figure(graded.scale.perfect));
        facts.push(scale.to_string());
        facts
    }

    fn failed(&self, failed: &Failed, game: GameKind) -> Vec<String> {
        match failed {
            Failed::Unbuilt(rejection) => self.rejection(rejection),
            Failed::Function(failure) => self.function_failure(failure),
            Failed::Exchange(incident) => self.incident(incident, game),
        }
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
            lines.extend(hanging(INDENT, &heading));
            for (label, value) in self.mistake_rows(mistake) {
                lines.extend(hanging(&format!("{INDENT}   {label} "), &value));
            }
        }
        lines
    }
}

fn section(title: &str, paragraphs: &[String]) -> Vec<String> {
    let lines = paragraphs.iter().flat_map(|paragraph| paragraph.lines());
    let body = lines.flat_map(|line| hanging(INDENT, line));
    hanging("", title).into_iter().chain(body).collect()
}

/// `text` after `lead`, and in line with itself on the lines that follow.
fn hanging(lead: &str, text: &str) -> Vec<String> {
    let indent = super::layout::width(lead);
    let mut lead = lead.to_owned();
    let lines = wrap(&visible(text), COLUMNS - indent).into_iter();
    lines
        .map(|line| std::mem::replace(&mut lead, " ".repeat(indent)) + &line)
        .collect()
}
