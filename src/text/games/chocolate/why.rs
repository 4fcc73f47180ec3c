//! Why a break wins or loses.

use crate::games::chocolate::{Break, Chocolate};
use crate::games::heaps::{Pattern, Reason};
use crate::text::explanation::{Explanation, Need};
use crate::text::games::heaps::{binary_table, verdict};
use crate::text::layout::pad_right;
use crate::text::{Text, Tone};

/// The columns before a side's cuts: its label and their count.
const LABEL_WIDTH: usize = 12;

pub(super) fn explain(text: &Text, game: &Chocolate, chosen: Break, out: &mut Explanation) {
    let Some(reason) = game.heaps.reason(chosen.removal()) else {
        return;
    };
    out.say(Need::Caption, &text.why_cuts_left(), Tone::Muted);
    out.gap();
    let bars = game.bars().len();
    if bars == 1 {
        two_sides(text, &reason, out);
    } else {
        let sides = (1..=bars).flat_map(|bar| [text.why_bar_columns(bar), text.why_bar_rows(bar)]);
        let labels: Vec<String> = sides.map(|label| label.to_string()).collect();
        binary_table(text, &reason, &labels, out);
    }
    verdict(text, game.heaps.grade(chosen.removal()), out);
    let sentence = match (reason.after.pattern, bars) {
        (Pattern::Empty, _) => text.why_only_green(),
        (Pattern::Even, 1) => text.why_square(),
        (Pattern::Even, _) => text.why_even(),
        (_, 1) => text.why_not_square(),
        (_, _) => text.why_odd(),
    };
    out.say(Need::Sentence, &sentence, Tone::Plain);
}

/// The cuts left on each side of a lone bar, and those that the move uses up.
fn two_sides(text: &Text, reason: &Reason, out: &mut Explanation) {
    let longest = usize::from(reason.before.sizes[0].max(reason.before.sizes[1]));
    let space = if LABEL_WIDTH + 2 * longest <= out.columns {
        " "
    } else {
        ""
    };
    for (side, label) in [text.why_columns(), text.why_rows()].iter().enumerate() {
        let left = usize::from(reason.after.sizes[side]);
        let used = usize::from(reason.before.sizes[side]) - left;
        let mut line = vec![(format!("{} {left:>2} ", pad_right(label, 8)), Tone::Plain)];
        if LABEL_WIDTH + longest > out.columns {
            out.row(std::mem::take(&mut line));
        }
        line.push((format!("■{space}").repeat(left), Tone::Info));
        line.push((format!("□{space}").repeat(used), Tone::Accent));
        out.row(line);
    }
}
