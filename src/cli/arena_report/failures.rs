//! What the bots did wrong: one by one if they are few, or else by cause.

use std::collections::BTreeMap;

use super::Report;
use crate::arena::bot::{FaultKind, Incident};

const MOST_TOLD_IN_FULL: usize = 3;

impl Report<'_> {
    pub(super) fn failures(&self) -> Vec<String> {
        let mut by_cause: BTreeMap<FaultKind, Vec<(&str, &Incident)>> = BTreeMap::new();
        for (entrant, conduct) in self.results.conduct.iter().enumerate() {
            if let Some(incident) = &conduct.first_incident {
                let bots = by_cause.entry(incident.fault.kind()).or_default();
                bots.push((self.name(entrant), incident));
            }
        }
        if by_cause.values().map(Vec::len).sum::<usize>() <= MOST_TOLD_IN_FULL {
            return self.forfeit_lines();
        }
        let (text, game) = (&self.invocation.text, self.tournament.options.game());
        let mut lines = Vec::new();
        for (cause, bots) in by_cause {
            let names: Vec<&str> = bots.iter().map(|&(name, _)| name).collect();
            let heading =
                text.ranking_failures(text.fault_kind(cause), bots.len(), names.join(", "));
            lines.push(heading.to_string());
            let (name, incident) = bots[0];
            if bots.len() > 1 {
                lines.push(format!("  {}", text.ranking_failure_example(name)));
            }
            let details = text.incident(incident, game);
            lines.extend(details.iter().map(|line| format!("  {line}")));
        }
        lines.push(text.ranking_failure_details().to_string());
        lines
    }
}
