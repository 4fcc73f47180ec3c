//! A marked class, for the teacher to read: the ranking, the failures and the commonest mistakes.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::marked::Marked;
use crate::session::visible;
use crate::text::Text;
use crate::text::layout::{hanging, shorten, table, widest, wrap};

const MISTAKES_SHOWN: usize = 5;
const NARROWEST_NAME: usize = 8;
const NAME_COLUMN: usize = 1;

/// No line is wider than `columns`.
pub(super) fn summary(class: &[Marked], text: &Text, columns: usize) -> Vec<String> {
    let graded = class.iter().filter(|marked| marked.score.is_some()).count();
    let mut lines = wrap(&text.class_graded(graded, class.len()), columns);
    lines.push(String::new());
    lines.extend(ranking(class, text, columns));
    for (heading, items) in [
        (text.class_failures(), remarks(class, text)),
        (text.class_mistakes(), commonest(class, text)),
    ] {
        if !items.is_empty() {
            lines.push(String::new());
            lines.extend(wrap(&heading, columns));
            lines.extend(items.iter().flat_map(|item| hanging("- ", item, columns)));
        }
    }
    lines
}

/// Namesakes are told apart as their files are.
fn name(marked: &Marked, class: &[Marked]) -> String {
    let student = &marked.student;
    let namesakes = class
        .iter()
        .filter(|other| other.student.name == student.name);
    visible(if namesakes.count() > 1 {
        &student.file_name
    } else {
        &student.name
    })
    .into_owned()
}

fn ranking(class: &[Marked], text: &Text, columns: usize) -> Vec<String> {
    // Scores that are shown alike share a rank.
    let points = |marked: &Marked| marked.score.map(|score| (score * 1e4).round() as u32);
    let mut order: Vec<&Marked> = class.iter().collect();
    order.sort_by_key(|marked| Reverse(points(marked)));
    let mark = |mark: Option<f64>| mark.map_or_else(String::new, |mark| text.decimal(mark, 1));
    let mut rows = vec![vec![
        String::new(),
        text.class_name().to_string(),
        text.class_score().to_string(),
        text.class_mark().to_string(),
    ]];
    if class.iter().any(|marked| marked.identifie_mark.is_some()) {
        rows[0].push(text.class_identifie_mark().to_string());
    }
    for marked in &order {
        let ahead = order.partition_point(|other| points(other) > points(marked));
        let (rank, score) = match marked.score {
            Some(score) => {
                let sign = if marked.is_exact { "" } else { "≈" };
                (
                    (ahead + 1).to_string(),
                    format!("{sign}{}", text.decimal(score, 4)),
                )
            }
            None if marked.was_spared() => (String::new(), text.class_not_marked().to_string()),
            None => (String::new(), text.status(&marked.status)),
        };
        rows.push(vec![
            rank,
            name(marked, class),
            score,
            mark(marked.mark),
            mark(marked.identifie_mark),
        ]);
    }
    fitted(rows, columns)
}

/// The names give way first, and then the last columns.
fn fitted(mut rows: Vec<Vec<String>>, columns: usize) -> Vec<String> {
    let widest_name = widest(rows.iter().map(|row| &row[NAME_COLUMN]));
    let widest_line = widest(table(&rows, &[NAME_COLUMN]));
    let room = (widest_name + columns).saturating_sub(widest_line);
    for row in &mut rows {
        row[NAME_COLUMN] = shorten(&row[NAME_COLUMN], room.max(NARROWEST_NAME));
    }
    table(&rows, &[NAME_COLUMN])
        .iter()
        .map(|line| shorten(line, columns))
        .collect()
}

fn remarks(class: &[Marked], text: &Text) -> Vec<String> {
    let remark = |marked: &Marked| {
        let remark = Some(&marked.remark).filter(|remark| !remark.is_empty())?;
        Some(
            text.in_file(name(marked, class), remark.as_str())
                .to_string(),
        )
    };
    let noted = class.iter().filter(|marked| marked.is_worth_a_look());
    noted.filter_map(remark).collect()
}

fn commonest(class: &[Marked], text: &Text) -> Vec<String> {
    let mut counts: BTreeMap<String, usize> = BTreeMap::new();
    for marked in class
        .iter()
        .filter(|marked| marked.mark.is_none() && !marked.was_spared())
    {
        let failure = text.grade_finding_failed(text.status(&marked.status));
        *counts.entry(failure.to_string()).or_default() += 1;
    }
    // A lone failure has had its line.
    counts.retain(|_, count| *count > 1);
    for finding in class.iter().flat_map(|marked| &marked.findings) {
        *counts.entry(finding.clone()).or_default() += 1;
    }
    let mut counts: Vec<_> = counts.into_iter().collect();
    counts.sort_by_key(|&(_, count)| Reverse(count));
    let worded = |(finding, count)| {
        text.in_file(&*text.class_students(count), finding)
            .to_string()
    };
    counts
        .into_iter()
        .take(MISTAKES_SHOWN)
        .map(worded)
        .collect()
}
