//! Names cut to fit a column, and still different from one another.

use unicode_segmentation::UnicodeSegmentation;

use super::layout::{shorten, width};
use crate::session::visible;

/// The ways to cut a name, the plainest first.
#[derive(Clone, Copy)]
enum Cut {
    Middle,
    AroundTheDifference,
    Numbered,
}

/// Each loses its end, unless it would then look like another.
pub(crate) fn short_names(names: &[String], columns: usize) -> Vec<String> {
    let whole: Vec<String> = names.iter().map(|name| visible(name).into()).collect();
    let mut short: Vec<String> = whole.iter().map(|name| shorten(name, columns)).collect();
    for cut in [Cut::Middle, Cut::AroundTheDifference, Cut::Numbered] {
        let before = short.clone();
        for (index, name) in whole.iter().enumerate() {
            let lookalikes = (0..whole.len())
                .filter(|&other| before[other] == before[index] && whole[other] != *name);
            let shared = lookalikes.map(|other| shared_start(name, &whole[other]));
            let Some(shared) = shared.max().filter(|_| width(name) > columns) else {
                continue;
            };
            let start = shorten(name, columns.div_ceil(2));
            let room = columns - width(&start);
            short[index] = match cut {
                Cut::Middle => start + end_that_fits(name, room),
                Cut::AroundTheDifference => start + &shorten(&name[shared..], room),
                Cut::Numbered => {
                    let number = format!("#{}", index + 1);
                    shorten(name, columns.saturating_sub(number.len())) + &number
                }
            };
        }
    }
    short
}

/// In bytes.
fn shared_start(name: &str, other: &str) -> usize {
    let pairs = name.graphemes(true).zip(other.graphemes(true));
    let shared = pairs.take_while(|(mine, theirs)| mine == theirs);
    shared.map(|(grapheme, _)| grapheme.len()).sum()
}

fn end_that_fits(name: &str, columns: usize) -> &str {
    let ends = name.grapheme_indices(true).rev();
    let ends = ends.map(|(offset, _)| &name[offset..]);
    let fitting = ends.take_while(|end| width(end) <= columns);
    fitting.last().unwrap_or("")
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn names_are_cut_where_they_stay_different() {
        let cut = |names: [&str; 2]| short_names(&names.map(String::from), 12);
        assert_eq!(cut(["Léa", "Jean-Baptiste Roy"]), ["Léa", "Jean-Baptis…"]);
        assert_eq!(
            cut(["Jean-Baptiste Roy", "Jean-Baptiste Rey"]),
            ["Jean-…te Roy", "Jean-…te Rey"]
        );
        assert_eq!(
            cut(["submission_of_lea_final", "submission_of_sam_final"]),
            ["submi…lea_f…", "submi…sam_f…"]
        );
    }

    #[test]
    fn any_names_fit_and_differ() {
        let filler = "李雷e\u{301}\t".repeat(5);
        let names: Vec<String> = (0..30)
            .map(|n| format!("{filler}{}{filler}{}{filler}", n / 6, n % 6))
            .collect();
        for columns in 4..40 {
            let short = short_names(&names, columns);
            assert!(short.iter().all(|name| width(name) <= columns), "{short:?}");
            assert_eq!(short.iter().collect::<BTreeSet<_>>().len(), 30, "{short:?}");
        }
    }
}
