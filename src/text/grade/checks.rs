//! The secret-number sheet's demands, and the dialogues that show what went wrong.

use crate::grading::number::{Checks, Demand, End, Exchange, Finding, Requirement};
use crate::text::Text;
use crate::text::layout::shorten;

/// Of one reply: its first lines, and its last, which is the prompt.
const MOST_LINES: usize = 3;
const LONGEST_LINE: usize = 70;

impl Text {
    pub(crate) fn demand(&self, demand: Demand) -> String {
        match demand {
            Demand::Maximum => self.check_maximum(),
            Demand::BadMaximum => self.check_bad_maximum(),
            Demand::Answers => self.check_answers(),
            Demand::OutOfRange => self.check_out_of_range(),
            Demand::NotANumber => self.check_not_a_number(),
            Demand::Count => self.check_count(),
            Demand::Bound => self.check_bound(),
        }
        .to_string()
    }

    /// Those with this verdict, in a list. `None` if there is none.
    pub(super) fn demands(&self, checks: &Checks, holds: Option<bool>) -> Option<String> {
        let chosen = checks
            .each()
            .filter(|(_, verdict)| verdict.holds() == holds);
        let names: Vec<String> = chosen.map(|(demand, _)| self.demand(demand)).collect();
        (!names.is_empty()).then(|| self.list(&names))
    }

    /// A title and its lines, for each demand that does not hold.
    pub(super) fn failed_checks(&self, checks: &Checks) -> Vec<(String, Vec<String>)> {
        let explained = checks.each().filter_map(|(demand, verdict)| {
            let title = match verdict.holds() {
                _ if !checks.is_followed() => self.check_so_far(),
                Some(_) => self.check_fails(self.demand(demand)),
                None => self.check_undecided(self.demand(demand)),
            };
            Some((title.to_string(), self.evidence(verdict)?))
        });
        let mut explained: Vec<_> = explained.collect();
        explained.dedup();
        explained
    }

    /// The dialogue, then what the sheet expected.
    pub(super) fn evidence(&self, verdict: &Finding) -> Option<Vec<String>> {
        let (dialogue, expected) = match verdict {
            Finding::Holds => return None,
            Finding::Fails(expected, dialogue) => (dialogue, Some(self.expected_of_it(*expected))),
            Finding::Undecided(dialogue) => (dialogue, None),
        };
        Some(
            self.transcript(dialogue)
                .into_iter()
                .chain(expected)
                .collect(),
        )
    }

    fn transcript(&self, dialogue: &Exchange) -> Vec<String> {
        let mut lines = Vec::new();
        for (turn, said) in dialogue.said.iter().enumerate() {
            let is_telling = |line: &&str| line.contains(char::is_alphanumeric);
            let mut said: Vec<&str> = said.lines().map(str::trim).filter(is_telling).collect();
            let is_an_ending = turn == dialogue.typed.len() && dialogue.end == End::Exited;
            let most = if is_an_ending {
                2 * MOST_LINES
            } else {
                MOST_LINES
            };
            if said.len() > most + 1 {
                said.splice(most - 1..said.len() - 1, ["..."]);
            }
            lines.extend(
                said.iter()
                    .map(|line| format!("| {}", shorten(line, LONGEST_LINE))),
            );
            lines.extend(dialogue.typed.get(turn).map(|typed| format!("> {typed}")));
        }
        let end = match dialogue.end {
            End::Exited => self.check_exited(),
            End::Waits => self.check_waits(),
            End::Floods => self.check_floods(),
            End::Hangs => self.check_hangs(),
            End::Crashed => self.check_crashed(),
        };
        lines.push(end.to_string());
        lines
    }

    fn expected_of_it(&self, expected: Requirement) -> String {
        match expected {
            Requirement::AsksForMaximum => self.check_expects_asking(),
            Requirement::Secret(end) => self.check_expects_secret(end),
            Requirement::NoSecretAbove(maximum) => self.check_expects_no_more(maximum),
            Requirement::Refusal => self.check_expects_refusal(),
            Requirement::Acceptance => self.check_expects_acceptance(),
            Requirement::Hint(secret) => self.check_expects_hint(secret),
            Requirement::GoesOn => self.check_expects_going_on(),
            Requirement::Ends => self.check_expects_ending(),
            Requirement::Warning => self.check_expects_warning(),
            Requirement::NoWarning => self.check_expects_no_warning(),
            Requirement::NotCounted(count) => self.check_expects_uncounted(count),
            Requirement::Count(count) => self.check_expects_count(count),
            Requirement::Bound(bound) => self.check_expects_bound(bound),
        }
        .to_string()
    }
}
