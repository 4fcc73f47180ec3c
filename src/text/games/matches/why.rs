//! Why a take wins or loses.

use crate::games::heaps::{Balance, Pattern};
use crate::games::matches::{Matches, Take};
use crate::text::explanation::{Explanation, Need};
use crate::text::games::heaps::{binary_table, verdict};
use crate::text::layout::{width, wrap};
use crate::text::{Line, Text, Tone};

pub(super) fn explain(text: &Text, game: &Matches, take: Take, out: &mut Explanation) {
    let Some(reason) = game.heaps.reason(take.removal()) else {
        return;
    };
    let after = &reason.after;
    out.say(Need::Caption, &text.why_after(), Tone::Muted);
    out.gap();
    if let (Some(bundle), &[row]) = (after.bundle, &after.sizes[..]) {
        bundles(row.into(), bundle.into(), out);
    } else {
        if let Some(bundle) = after.bundle {
            out.say(Need::Essential, &text.why_bundles(bundle), Tone::Muted);
        }
        let labels: Vec<String> = (1..=after.sizes.len())
            .map(|row| text.why_row(row).to_string())
            .collect();
        binary_table(text, &reason, &labels, out);
    }
    verdict(text, game.heaps.grade(take.removal()), out);
    out.say(Need::Sentence, &sentence(text, after), Tone::Plain);
    if after.pattern == Pattern::Even && after.last_loses {
        out.add(Need::Aside, Line::new());
        out.say(Need::Aside, &text.why_until_singles(), Tone::Muted);
    }
}

fn sentence(text: &Text, after: &Balance) -> String {
    let left: u32 = after.sizes.iter().map(|&size| u32::from(size)).sum();
    let lone_row_bundle = after.bundle.filter(|_| after.sizes.len() == 1);
    let lead = if after.sizes == after.remainders {
        text.why_exception()
    } else {
        text.why_exception_aside()
    };
    match (after.pattern, lone_row_bundle, after.receiver_wins) {
        (Pattern::Empty, _, true) => text.why_last_loses(),
        (Pattern::Empty, _, false) => text.why_last_wins(),
        _ if left == 1 && after.last_loses => text.why_last_left(),
        (_, Some(size), true) if after.last_loses => text.why_bundles_open_plus_one(size),
        (_, Some(size), false) if after.last_loses => text.why_bundles_plus_one(size),
        (_, Some(size), true) => text.why_bundles_open(size),
        (_, Some(size), false) => text.why_bundles_whole(size),
        (Pattern::Even, ..) => text.why_even(),
        (Pattern::Odd, ..) => text.why_odd(),
        (Pattern::OneLargeHeap, ..) => text.why_one_large(&*lead),
        (Pattern::Singles(count), _, true) => text.why_singles_even(&*lead, count),
        (Pattern::Singles(count), _, false) => text.why_singles_odd(&*lead, count),
    }
    .to_string()
}

/// One row of matches, gathered in bundles, with the loose ones last.
fn bundles(matches: usize, size: usize, out: &mut Explanation) {
    let (whole, loose) = (matches / size, matches % size);
    let mut groups = vec![("■".repeat(size), Tone::Info); whole];
    groups.push(("●".repeat(loose), Tone::Accent));
    let mut line = Line::new();
    for (group, tone) in groups {
        for piece in wrap(&group, out.columns - 1) {
            let used: usize = line.iter().map(|(text, _)| width(text)).sum();
            if used + width(&piece) >= out.columns {
                out.row(std::mem::take(&mut line));
            }
            line.push((piece + " ", tone));
        }
    }
    out.row(line);
    out.row(vec![(
        format!("{matches} = {whole} × {size} + {loose}"),
        Tone::Plain,
    )]);
}
