//! A written position as a row of numbers, each of which the arrows can change. The game reads the
//! result, and refuses it if it is out of range.

use std::ops::Range;

/// What Page Up and Page Down add to a small number.
const FAR_STEP: i64 = 10;
/// From here on, they double and halve it instead.
const LARGE_NUMBER: i64 = 100;

#[derive(Clone, Copy)]
pub(super) enum Change {
    Up,
    Down,
    FarUp,
    FarDown,
}

impl Change {
    pub(super) fn is_upwards(self) -> bool {
        matches!(self, Self::Up | Self::FarUp)
    }

    fn applied_to(self, number: i64) -> i64 {
        match self {
            Self::Up => number + 1,
            Self::Down => number - 1,
            Self::FarUp if number >= LARGE_NUMBER => number * 2,
            Self::FarDown if number > LARGE_NUMBER => number / 2,
            Self::FarUp => number + FAR_STEP,
            Self::FarDown => number - FAR_STEP,
        }
    }
}

/// Where each number lies in the text.
pub(super) fn spans(written: &str) -> Vec<Range<usize>> {
    let mut spans: Vec<Range<usize>> = Vec::new();
    for (at, _) in written.match_indices(|c: char| c.is_ascii_digit()) {
        match spans.last_mut() {
            Some(span) if span.end == at => span.end += 1,
            _ => spans.push(at..at + 1),
        }
    }
    spans
}

/// With one number raised or lowered.
pub(super) fn changed(written: &str, index: usize, change: Change) -> Option<String> {
    let span = spans(written).into_iter().nth(index)?;
    let number = change.applied_to(written[span.clone()].parse().ok()?);
    Some(format!(
        "{}{number}{}",
        &written[..span.start],
        &written[span.end..]
    ))
}

/// With `item` added to each of its lists or, with no item, the last of each removed.
pub(super) fn resized(written: &str, item: Option<&str>) -> String {
    let resize = |list: &str| {
        let mut items: Vec<&str> = list.split_whitespace().collect();
        match item {
            Some(item) => items.push(item),
            None => items.truncate(items.len().saturating_sub(1)),
        }
        items.join(" ")
    };
    let lists: Vec<String> = written.split('/').map(resize).collect();
    lists.join(" / ")
}
