//! The coach's reason as lines of text and small pictures, for the Why panel and `jeux solve` alike.

use super::layout::wrap;
use super::{Line, Tone};
use crate::games::Grade;

const NARROWEST: usize = 20;
const ROOMY: usize = 44;

/// In the order in which parts are dropped when room is short.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Need {
    Aside,
    Spacing,
    Caption,
    /// The sentence under a table, which with its verdict says as much.
    Sentence,
    Essential,
}

pub(crate) struct Explanation {
    pub(super) columns: usize,
    /// The verdict in one word, for large letters.
    pub banner: Option<(String, Tone)>,
    lines: Vec<(Need, Line)>,
}

impl Explanation {
    pub(super) fn new(columns: usize) -> Self {
        Self {
            columns: columns.max(NARROWEST),
            banner: None,
            lines: Vec::new(),
        }
    }

    /// As much as `rows` can hold. The essential is always there, even if it is more.
    pub(crate) fn fitted(mut self, rows: usize) -> Vec<Line> {
        for dropped in [Need::Aside, Need::Spacing, Need::Caption, Need::Sentence] {
            if self.lines.len() > rows {
                self.lines.retain(|(need, _)| *need != dropped);
            }
        }
        self.lines.into_iter().map(|(_, line)| line).collect()
    }

    pub(super) fn add(&mut self, need: Need, line: Line) {
        self.lines.push((need, line));
    }

    pub(super) fn row(&mut self, line: Line) {
        self.add(Need::Essential, line);
    }

    pub(super) fn gap(&mut self) {
        self.add(Need::Spacing, Line::new());
    }

    pub(super) fn say(&mut self, need: Need, sentence: &str, tone: Tone) {
        for line in wrap(sentence, self.columns) {
            self.add(need, vec![(line, tone)]);
        }
    }

    pub(super) fn verdict(&mut self, grade: Grade, words: &str) {
        let (mark, tone) = grade.mark();
        self.gap();
        self.row(vec![(format!("{mark} {words}"), tone)]);
        self.gap();
    }

    pub(super) fn is_roomy(&self) -> bool {
        self.columns >= ROOMY
    }
}
