//! The table and the verdict that explain any game made of heaps.

use crate::games::Grade;
use crate::games::heaps::{Pattern, Reason};
use crate::text::explanation::{Explanation, Need};
use crate::text::layout::{pad_left, pad_right, width};
use crate::text::{Line, Text, Tone};

pub(super) fn verdict(text: &Text, grade: Grade, out: &mut Explanation) {
    let words = match grade {
        Grade::Best | Grade::Safe => text.grade_winning(),
        Grade::Blunder | Grade::Costly(_) => text.grade_blunder(),
        Grade::AlreadyLost => text.grade_lost(),
    };
    out.verdict(grade, &words);
    out.banner = Some(match grade {
        Grade::Best => (text.banner_winning().to_string(), Tone::Good),
        _ => (text.banner_losing().to_string(), Tone::Bad),
    });
}

/// The heaps after a move, in binary, over the parity of each column.
pub(super) fn binary_table(text: &Text, reason: &Reason, labels: &[String], out: &mut Explanation) {
    let after = &reason.after;
    let largest = reason.before.sizes.iter().copied().max().unwrap_or(0);
    let weights = after.columns(largest);
    let headings = row_headings(
        reason,
        labels,
        out.columns.saturating_sub(3 * weights.len()),
    );
    let margin = width(&headings[0]).max(6);
    let widest_pitch = if out.is_roomy() { 6 } else { 4 };
    let pitch = (out.columns.saturating_sub(margin) / weights.len()).clamp(2, widest_pitch);
    let row = |heading: &str, tone, cell: &dyn Fn(u8) -> (String, Tone)| -> Line {
        let mut line = vec![(pad_right(heading, margin), tone)];
        for &weight in &weights {
            let (symbol, tone) = cell(weight);
            line.push((pad_left(&symbol, pitch), tone));
        }
        line
    };

    out.row(row("", Tone::Muted, &|weight| {
        (weight.to_string(), Tone::Muted)
    }));
    for (heap, heading) in headings.iter().enumerate() {
        let (tone, dot) = if heap == reason.heap {
            (Tone::Accent, Tone::Accent)
        } else {
            (Tone::Plain, Tone::Info)
        };
        let bit = |weight| match after.remainders[heap] & weight {
            0 => ("·".to_owned(), Tone::Muted),
            _ => ("●".to_owned(), dot),
        };
        if out.is_roomy() {
            out.gap();
        }
        out.row(row(heading, tone, &bit));
    }
    out.add(
        Need::Spacing,
        row("", Tone::Muted, &|_| ("─".repeat(pitch), Tone::Muted)),
    );

    // At the exception parity no longer decides, and green ticks would mislead.
    let (need, even, odd) = match after.pattern {
        Pattern::Even | Pattern::Odd => (Need::Essential, Tone::Good, Tone::Bad),
        _ => (Need::Aside, Tone::Muted, Tone::Muted),
    };
    let parity = |weight| match after.odd_columns & weight {
        0 => ("✓".to_owned(), even),
        _ => ("✗".to_owned(), odd),
    };
    out.add(need, row(&text.why_even_question(), Tone::Muted, &parity));
}

/// Each heap's label and size; its number instead of its label if `room` is too little.
fn row_headings(reason: &Reason, labels: &[String], room: usize) -> Vec<String> {
    let after = &reason.after;
    let size = |heap: usize| match after.bundle {
        Some(_) => format!("{:>3}→{:<2}", after.sizes[heap], after.remainders[heap]),
        None => format!("{:>3}", after.sizes[heap]),
    };
    let label_width = labels.iter().map(|label| width(label)).max().unwrap_or(0);
    let heading = |(heap, label): (usize, &String)| {
        if label_width + width(&size(0)) > room {
            format!("{:>2}{}", heap + 1, size(heap))
        } else {
            pad_right(label, label_width) + &size(heap)
        }
    };
    labels.iter().enumerate().map(heading).collect()
}
