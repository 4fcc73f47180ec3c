//! The tree of guesses, a level for each guess, with the count of the numbers that it finds.

use super::levels::{Layout, Level};
use crate::games::Position;
use crate::games::number::{Interval, Number, places_on, reach_of};
use crate::text::{Text, Tone};
use crate::tui::boards::number::fold::{self, Line};
use crate::tui::boards::{Page, Steps, Subject};
use crate::tui::paint::{Area, Painter};
use crate::tui::widgets::caption::Caption;

/// A longer sum is written with an ellipsis.
const LONGEST_SUM: u32 = 5;

#[derive(Default)]
pub(super) struct Tree {
    /// The levels built so far; `None` shows them all.
    built: Option<u32>,
}

fn possible_in(position: &Position) -> Option<Interval> {
    position.of::<Number>().map(Number::possible)
}

impl Tree {
    fn levels(&self, possible: Interval) -> u32 {
        self.built.unwrap_or(u32::MAX).min(possible.worst_case())
    }
}

impl Page for Tree {
    fn name(&self, text: &Text) -> String {
        text.number_tree().to_string()
    }

    fn caption(&self, text: &Text, subject: &Subject) -> Option<Caption> {
        let possible = possible_in(subject.position)?;
        let (levels, count) = (self.levels(possible), possible.count());
        let reach = reach_of(levels);
        let growth = match levels {
            1 => text.number_tree_root(),
            _ => text.number_tree_sum(sum_of_levels(levels), reach, levels),
        };
        let (outcome, tone) = if reach < count {
            (text.number_tree_unplaced(count - reach), Tone::Accent)
        } else if reach == count {
            (text.number_tree_full(), Tone::Good)
        } else {
            (
                text.number_tree_spare(count, levels, reach - count),
                Tone::Good,
            )
        };
        let headlines = [
            text.number_tree_reach(reach, levels),
            text.count_guesses(levels),
        ];
        let caption = Caption::new(&[&headlines[0], &headlines[1]], tone);
        Some(caption.saying(growth, Tone::Plain).saying(outcome, tone))
    }

    fn draw(&self, p: &mut Painter, area: Area, subject: &Subject) {
        let Some(possible) = possible_in(subject.position) else {
            return;
        };
        let (text, theme) = (p.text, p.theme);
        let layout = Layout::of(text, area, possible);
        p.right(layout.levels, &text.number_column_step(), theme.muted);
        p.right(layout.found, &text.number_tree_found(), theme.muted);
        p.right(layout.totals, &text.number_tree_total(), theme.muted);
        let (levels, mut rest) = (self.levels(possible), layout.tree);
        for line in fold::lines(levels, rest.h / layout.pitch) {
            let rows = rest.cut_top(layout.pitch);
            match line {
                Line::Folded(count) => p.centre(rows, &text.number_folded(count), theme.muted),
                Line::Guess(number) => {
                    let level = Level {
                        possible,
                        number,
                        rows,
                    };
                    level.draw(p, number < levels);
                    level.write_figures(p, &layout);
                }
            }
        }
    }

    fn steps(&self) -> Option<Steps> {
        Some(Steps::Filling)
    }

    fn is_stepping(&self) -> bool {
        self.built.is_some()
    }

    fn step(&mut self, position: &Position, is_forward: bool) {
        let Some(possible) = possible_in(position) else {
            return;
        };
        let next = match self.built {
            None if is_forward => 1,
            Some(built) if is_forward => built + 1,
            _ => (self.levels(possible) - 1).max(1),
        };
        self.built = (next < possible.worst_case()).then_some(next);
    }
}

/// `1 + 2 + 4`, a term for each level.
fn sum_of_levels(levels: u32) -> String {
    if levels > LONGEST_SUM {
        return format!("1 + 2 + 4 + … + {}", places_on(levels));
    }
    let terms: Vec<String> = (1..=levels)
        .map(|level| places_on(level).to_string())
        .collect();
    terms.join(" + ")
}
