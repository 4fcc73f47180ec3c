//! The coach's reason as lines of text and small pictures, for the Why panel and `jeux solve` alike.

use super::Text;
use super::layout::{pad_left, pad_right, width, wrap};
use crate::games::coach::{DiceReason, Grade, HeapReason, Reason};
use crate::games::dice::Odds;
use crate::games::heaps::{Balance, Pattern};
use crate::games::number::Split;

/// The role of a piece of text. A theme gives it a colour.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Tone {
    Plain,
    Muted,
    Accent,
    Good,
    Bad,
    Info,
}

pub(crate) type Line = Vec<(String, Tone)>;

/// In the order in which parts are dropped when room is short.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Need {
    Aside,
    Spacing,
    Caption,
    /// The sentence under a table, which with its verdict says as much.
    Sentence,
    Essential,
}

pub(crate) struct Explanation {
    columns: usize,
    lines: Vec<(Need, Line)>,
}

impl Explanation {
    /// As much as `rows` can hold. The essential is always there, even if it is more.
    pub(crate) fn fitted(mut self, rows: usize) -> Vec<Line> {
        for dropped in [Need::Aside, Need::Spacing, Need::Caption, Need::Sentence] {
            if self.lines.len() > rows {
                self.lines.retain(|(need, _)| *need != dropped);
            }
        }
        self.lines.into_iter().map(|(_, line)| line).collect()
    }

    fn row(&mut self, line: Line) {
        self.lines.push((Need::Essential, line));
    }

    fn gap(&mut self) {
        self.lines.push((Need::Spacing, Vec::new()));
    }

    fn say(&mut self, need: Need, sentence: &str, tone: Tone) {
        self.lines.extend(
            wrap(sentence, self.columns)
                .into_iter()
                .map(|line| (need, vec![(line, tone)])),
        );
    }

    fn is_roomy(&self) -> bool {
        self.columns >= 44
    }
}

impl Text {
    pub(crate) fn explain(&self, reason: &Reason, grade: Grade, columns: usize) -> Explanation {
        let mut out = Explanation {
            columns: columns.max(20),
            lines: Vec::new(),
        };
        let (mark, tone) = Self::mark(grade);
        let verdict = match (grade, reason) {
            (Grade::Best, Reason::Matches(_) | Reason::Chocolate(_)) => self.grade_winning(),
            (Grade::Best, Reason::Number(split)) if !split.is_even() => self.grade_enough(),
            (Grade::Best, _) => self.grade_best(),
            (Grade::Blunder, Reason::Number(_)) => self.grade_risky(),
            (Grade::Safe, _) | (Grade::AlreadyLost, Reason::Number(_)) => self.grade_safe(),
            (Grade::Blunder, _) => self.grade_blunder(),
            (Grade::AlreadyLost, _) => self.grade_lost(),
            (Grade::Costly(_), _) => self.grade_costly(),
        };
        let verdict = |out: &mut Explanation| {
            out.gap();
            out.row(vec![(format!("{mark} {verdict}"), tone)]);
            out.gap();
        };
        match reason {
            Reason::Matches(heaps) => self.explain_matches(&mut out, heaps, verdict),
            Reason::Chocolate(heaps) => self.explain_chocolate(&mut out, heaps, verdict),
            Reason::Number(split) => self.explain_guess(&mut out, *split, verdict),
            Reason::Dice(dice) => self.explain_reroll(&mut out, dice, verdict),
        }
        out
    }

    fn explain_matches(
        &self,
        out: &mut Explanation,
        reason: &HeapReason,
        verdict: impl Fn(&mut Explanation),
    ) {
        let after = &reason.after;
        out.say(Need::Caption, &self.why_after(), Tone::Muted);
        out.gap();
        let lone_row = after.bundle.filter(|_| after.sizes.len() == 1);
        if let Some(bundle) = lone_row {
            bundles(out, after.sizes[0].into(), bundle.into());
        } else {
            after
                .bundle
                .inspect(|size| out.say(Need::Essential, &self.why_bundles(*size), Tone::Muted));
            self.binary_table(out, reason, |row| self.why_row(row + 1).to_string());
        }
        verdict(out);
        let left: u32 = after.sizes.iter().map(|&size| u32::from(size)).sum();
        let lead = &*if after.sizes == after.remainders {
            self.why_exception()
        } else {
            self.why_exception_aside()
        };
        let sentence = match (after.pattern, lone_row, after.receiver_wins) {
            (Pattern::Empty, _, true) => self.why_last_loses(),
            (Pattern::Empty, _, false) => self.why_last_wins(),
            _ if left == 1 && after.last_loses => self.why_last_left(),
            (_, Some(size), true) if after.last_loses => self.why_bundles_open_plus_one(size),
            (_, Some(size), false) if after.last_loses => self.why_bundles_plus_one(size),
            (_, Some(size), true) => self.why_bundles_open(size),
            (_, Some(size), false) => self.why_bundles_whole(size),
            (Pattern::Even, ..) => self.why_even(),
            (Pattern::Odd, ..) => self.why_odd(),
            (Pattern::OneLargeHeap, ..) => self.why_one_large(lead),
            (Pattern::Singles(count), _, true) => self.why_singles_even(lead, count),
            (Pattern::Singles(count), _, false) => self.why_singles_odd(lead, count),
        };
        out.say(Need::Sentence, &sentence, Tone::Plain);
        if after.pattern == Pattern::Even && after.last_loses {
            out.lines.push((Need::Aside, Line::new()));
            out.say(Need::Aside, &self.why_until_singles(), Tone::Muted);
        }
    }

    fn explain_chocolate(
        &self,
        out: &mut Explanation,
        reason: &HeapReason,
        verdict: impl Fn(&mut Explanation),
    ) {
        out.say(Need::Caption, &self.why_cuts_left(), Tone::Muted);
        out.gap();
        let is_one_bar = reason.after.sizes.len() == 2;
        if is_one_bar {
            let longest = usize::from(reason.before.sizes[0].max(reason.before.sizes[1]));
            for (side, label) in [self.why_columns(), self.why_rows()].iter().enumerate() {
                let (before, after) = (
                    usize::from(reason.before.sizes[side]),
                    usize::from(reason.after.sizes[side]),
                );
                let label = (format!("{} {after:>2} ", pad_right(label, 8)), Tone::Plain);
                let space = if 12 + 2 * longest <= out.columns {
                    " "
                } else {
                    ""
                };
                let cuts = [
                    ("■", after, Tone::Info),
                    ("□", before - after, Tone::Accent),
                ]
                .map(|(symbol, count, tone)| (format!("{symbol}{space}").repeat(count), tone));
                if 12 + longest <= out.columns {
                    out.row([&[label], &cuts[..]].concat());
                } else {
                    out.row(vec![label]);
                    out.row(cuts.into());
                }
            }
        } else {
            let label = |side: usize| match side % 2 {
                0 => self.why_bar_columns(side / 2 + 1).to_string(),
                _ => self.why_bar_rows(side / 2 + 1).to_string(),
            };
            self.binary_table(out, reason, label);
        }
        verdict(out);
        let sentence = match (reason.after.pattern, is_one_bar) {
            (Pattern::Empty, _) => self.why_only_green(),
            (Pattern::Even, true) => self.why_square(),
            (Pattern::Even, false) => self.why_even(),
            (_, true) => self.why_not_square(),
            (_, false) => self.why_odd(),
        };
        out.say(Need::Sentence, &sentence, Tone::Plain);
    }

    fn binary_table(
        &self,
        out: &mut Explanation,
        reason: &HeapReason,
        label: impl Fn(usize) -> String,
    ) {
        let after: &Balance = &reason.after;
        let weights = after.columns(reason.before.sizes.iter().copied().max().unwrap_or(0));
        let size = |heap: usize| match after.bundle {
            Some(_) => format!("{:>3}→{:<2}", after.sizes[heap], after.remainders[heap]),
            None => format!("{:>3}", after.sizes[heap]),
        };
        let heaps = 0..after.sizes.len();
        let label_width = heaps
            .clone()
            .map(|heap| width(&label(heap)))
            .max()
            .unwrap_or(0);
        let is_tight = label_width + width(&size(0)) + 3 * weights.len() > out.columns;
        let lead = |heap: usize| match is_tight {
            true => format!("{:>2}{}", heap + 1, size(heap)),
            false => pad_right(&label(heap), label_width) + &size(heap),
        };
        let margin = width(&lead(0)).max(6);
        let pitch = (out.columns.saturating_sub(margin) / weights.len())
            .clamp(2, if out.is_roomy() { 6 } else { 4 });
        let row = |lead: &str, tone, cell: &dyn Fn(u8) -> (String, Tone)| -> Line {
            let cells = weights
                .iter()
                .map(|&weight| cell(weight))
                .map(|(text, tone)| (pad_left(&text, pitch), tone));
            std::iter::once((pad_right(lead, margin), tone))
                .chain(cells)
                .collect()
        };
        out.row(row("", Tone::Muted, &|weight| {
            (weight.to_string(), Tone::Muted)
        }));
        for heap in heaps {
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
            out.row(row(&lead(heap), tone, &bit));
        }
        out.lines.push((
            Need::Spacing,
            row("", Tone::Muted, &|_| ("─".repeat(pitch), Tone::Muted)),
        ));
        // At the exception parity no longer decides, and green ticks would mislead.
        let decides = matches!(after.pattern, Pattern::Even | Pattern::Odd);
        let parity = |weight| match after.odd_columns & weight {
            0 => (
                "✓".to_owned(),
                if decides { Tone::Good } else { Tone::Muted },
            ),
            _ => (
                "✗".to_owned(),
                if decides { Tone::Bad } else { Tone::Muted },
            ),
        };
        out.lines.push((
            if decides {
                Need::Essential
            } else {
                Need::Aside
            },
            row(&self.why_even_question(), Tone::Muted, &parity),
        ));
    }

    fn explain_guess(
        &self,
        out: &mut Explanation,
        split: Split,
        verdict: impl Fn(&mut Explanation),
    ) {
        out.say(
            Need::Essential,
            &self.why_possible(split.possible.count()),
            Tone::Plain,
        );
        out.gap();
        out.say(
            Need::Essential,
            &self.why_if_guess(split.guess),
            Tone::Muted,
        );
        out.gap();
        let digits = split.possible.count().to_string().len();
        let room = out.columns.saturating_sub(12 + digits);
        for (label, count) in [
            (self.why_smaller(), split.smaller),
            (self.why_larger(), split.larger),
        ] {
            let length =
                (u64::from(count) * room as u64).div_ceil(split.possible.count().into()) as usize;
            let bar = (pad_right(&"■".repeat(length), room), Tone::Info);
            out.row(vec![
                (pad_right(&label, 11), Tone::Plain),
                bar,
                (format!(" {count:>digits$}"), Tone::Plain),
            ]);
        }
        verdict(out);
        if !split.possible.contains(split.guess) {
            out.say(Need::Essential, &self.why_ruled_out(), Tone::Plain);
        }
        let guesses = &*self.count_guesses(split.worst_case());
        let sentence = match (split.is_even(), split.is_best()) {
            (true, _) => self.why_halves(guesses),
            (false, true) => self.why_enough(guesses),
            (false, false) => self.why_uneven(guesses, split.possible.worst_case()),
        };
        out.say(Need::Essential, &sentence, Tone::Plain);
    }

    fn explain_reroll(
        &self,
        out: &mut Explanation,
        reason: &DiceReason,
        verdict: impl Fn(&mut Explanation),
    ) {
        let count = reason.reroll.count();
        out.say(
            Need::Essential,
            &if count == 0 {
                self.why_standing()
            } else {
                self.why_rerolling(count)
            },
            Tone::Plain,
        );
        self.odds(out, reason.odds, reason.exact, Need::Essential);
        verdict(out);
        out.say(
            Need::Essential,
            &self.why_best(self.keeping(reason.best_keep, reason.reroll.dice())),
            Tone::Plain,
        );
        self.odds(out, reason.best, reason.exact, Need::Caption);
        if !reason.exact {
            out.say(Need::Essential, &self.why_estimate(), Tone::Muted);
        }
        out.gap();
        let pitch = if out.is_roomy() { 5 } else { 3 };
        let (sizes, counts): (Vec<u8>, Vec<u8>) = reason.hand.polynomial().into_iter().unzip();
        let rows = [
            (self.why_faces(), vec![1, 2, 3, 4, 5, 6], Tone::Muted),
            (
                self.why_frequency(),
                reason.hand.counts().into(),
                Tone::Info,
            ),
            (self.why_group_size(), sizes, Tone::Muted),
            (self.why_group_count(), counts, Tone::Info),
        ];
        for (label, numbers, tone) in rows {
            let cells: String = numbers
                .iter()
                .map(|number| format!(" {number:>0$}", pitch - 1))
                .collect();
            let cells = if cells.is_empty() {
                pad_left("–", pitch)
            } else {
                cells
            };
            out.row(vec![(pad_right(&label, 10), Tone::Muted), (cells, tone)]);
        }
        out.say(
            Need::Essential,
            &format!("P = {}", Self::polynomial(reason.hand)),
            Tone::Accent,
        );
    }

    /// A bar whose three parts differ in texture as well as colour, and its figures.
    fn odds(&self, out: &mut Explanation, odds: Odds, exact: bool, bar: Need) {
        let length = |share: f64| ((share * out.columns as f64).round() as usize).min(out.columns);
        let (win, not_lost) = (length(odds.win), length(odds.win + odds.draw));
        let parts = [
            ("█", win, Tone::Good),
            ("░", not_lost - win, Tone::Muted),
            ("▒", out.columns - not_lost, Tone::Bad),
        ];
        out.lines.push((
            bar,
            parts
                .map(|(texture, length, tone)| (texture.repeat(length), tone))
                .into(),
        ));
        let third = out.columns / 3;
        let spread = |[win, draw, loss]: [String; 3]| -> Line {
            let draw = pad_right(
                &pad_left(&draw, (third + width(&draw)) / 2),
                out.columns - 2 * third,
            );
            vec![
                (pad_right(&win, third), Tone::Good),
                (draw, Tone::Muted),
                (pad_left(&loss, third), Tone::Bad),
            ]
        };
        let labels = spread(
            [self.why_win(), self.why_draw(), self.why_loss()].map(|label| label.to_string()),
        );
        let figures =
            spread([odds.win, odds.draw, odds.loss].map(|share| self.chance(share, exact)));
        out.lines.push((bar, labels));
        out.row(figures);
    }
}

/// One row of matches, gathered in bundles, with the loose ones last.
fn bundles(out: &mut Explanation, matches: usize, size: usize) {
    let mut pieces = vec![("■".repeat(size), Tone::Info); matches / size];
    pieces.push(("●".repeat(matches % size), Tone::Accent));
    let mut line = Line::new();
    for (piece, tone) in pieces
        .iter()
        .flat_map(|(piece, tone)| {
            wrap(piece, out.columns - 1)
                .into_iter()
                .map(|part| (part, *tone))
        })
        .collect::<Vec<_>>()
    {
        if line.iter().map(|(text, _)| width(text)).sum::<usize>() + width(&piece) >= out.columns {
            out.row(std::mem::take(&mut line));
        }
        line.push((piece + " ", tone));
    }
    out.row(line);
    out.row(vec![(
        format!(
            "{matches} = {} × {size} + {}",
            matches / size,
            matches % size
        ),
        Tone::Plain,
    )]);
}
