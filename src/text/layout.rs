//! Measuring, breaking and cutting text in terminal columns.

use std::borrow::Cow;

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use crate::session::visible;

/// French sets these off with a space, at which a line must not break.
const NEVER_STARTS_A_LINE: [char; 6] = ['?', '!', ':', ';', '»', '%'];
const NEVER_ENDS_A_LINE: char = '«';

/// Between two columns of a table.
const COLUMN_GAP: &str = "  ";

pub(crate) fn width(text: &str) -> usize {
    // By graphemes, as a terminal fills its cells.
    if text.is_ascii() {
        text.len()
    } else {
        text.graphemes(true).map(UnicodeWidthStr::width).sum()
    }
}

pub(crate) fn widest(lines: impl IntoIterator<Item = impl AsRef<str>>) -> usize {
    let widths = lines.into_iter().map(|line| width(line.as_ref()));
    widths.max().unwrap_or(0)
}

pub(crate) fn pad_right(text: &str, columns: usize) -> String {
    format!("{text}{}", " ".repeat(columns.saturating_sub(width(text))))
}

pub(crate) fn pad_left(text: &str, columns: usize) -> String {
    format!("{}{text}", " ".repeat(columns.saturating_sub(width(text))))
}

/// The longest start of `text` that fits.
fn start_that_fits(text: &str, columns: usize) -> &str {
    let mut used = 0;
    for (offset, grapheme) in text.grapheme_indices(true) {
        used += grapheme.width();
        if used > columns {
            return &text[..offset];
        }
    }
    text
}

/// Ends with an ellipsis if it had to be cut.
pub(crate) fn shorten(text: &str, columns: usize) -> String {
    if width(text) <= columns {
        text.to_owned()
    } else if columns == 0 {
        String::new()
    } else {
        format!("{}…", start_that_fits(text, columns - 1))
    }
}

/// Breaks at spaces, but never before French punctuation or after an opening quote.
pub(crate) fn wrap(text: &str, columns: usize) -> Vec<String> {
    if width(text) <= columns {
        return vec![text.to_owned()];
    }
    let mut lines: Vec<String> = Vec::new();
    let mut last_width = 0;
    for word in words_with_punctuation(text) {
        let width_with_word = last_width + width(" ") + width(&word);
        if let Some(line) = lines.last_mut()
            && width_with_word <= columns
        {
            line.push(' ');
            line.push_str(&word);
            last_width = width_with_word;
        } else {
            lines.extend(cut_into_lines(&word, columns));
            last_width = lines.last().map_or(0, |line| width(line));
        }
    }
    lines
}

/// `text` after `lead`, and in line with itself on the lines that follow. It is safe to print.
pub(crate) fn hanging(lead: &str, text: &str, columns: usize) -> Vec<String> {
    let indent = width(lead);
    let mut lead = lead.to_owned();
    let lines = wrap(&visible(text), columns.saturating_sub(indent)).into_iter();
    lines
        .map(|line| std::mem::replace(&mut lead, " ".repeat(indent)) + &line)
        .collect()
}

/// The pieces between which a line may break.
fn words_with_punctuation(text: &str) -> Vec<Cow<'_, str>> {
    let mut words: Vec<Cow<str>> = Vec::new();
    for word in text.split(' ').filter(|word| !word.is_empty()) {
        if let Some(last) = words.last_mut()
            && (last.ends_with(NEVER_ENDS_A_LINE) || word.starts_with(NEVER_STARTS_A_LINE))
        {
            *last += " ";
            *last += word;
        } else {
            words.push(word.into());
        }
    }
    words
}

/// One line, unless the word is wider than that.
fn cut_into_lines(word: &str, columns: usize) -> Vec<String> {
    let mut lines = Vec::new();
    let mut rest = word;
    while !rest.is_empty() {
        let line = match start_that_fits(rest, columns) {
            // Not even one character fits, so cutting would never end.
            "" => rest,
            start => start,
        };
        lines.push(line.to_owned());
        rest = &rest[line.len()..];
    }
    lines
}

/// Rows of cells as aligned lines. The columns in `text_columns` go left, and the others right.
pub(crate) fn table(rows: &[Vec<String>], text_columns: &[usize]) -> Vec<String> {
    let widths = column_widths(rows);
    let mut lines = Vec::new();
    for row in rows {
        let mut cells = Vec::new();
        for (column, cell) in row.iter().enumerate() {
            cells.push(if text_columns.contains(&column) {
                pad_right(cell, widths[column])
            } else {
                pad_left(cell, widths[column])
            });
        }
        lines.push(cells.join(COLUMN_GAP).trim_end().to_owned());
    }
    lines
}

/// The width of the widest cell of each column. Rows may differ in length.
fn column_widths(rows: &[Vec<String>]) -> Vec<usize> {
    let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
    let mut widths = vec![0; columns];
    for row in rows {
        for (column, cell) in row.iter().enumerate() {
            widths[column] = widths[column].max(width(cell));
        }
    }
    widths
}

/// The ways to cut a name, the plainest first.
#[derive(Clone, Copy)]
enum Shortening {
    Middle,
    AroundTheDifference,
    Numbered,
}

/// Each loses its end, unless it would then look like another.
pub(crate) fn short_names(names: &[String], columns: usize) -> Vec<String> {
    let whole: Vec<String> = names.iter().map(|name| visible(name).into()).collect();
    let mut short: Vec<String> = whole.iter().map(|name| shorten(name, columns)).collect();
    for cut in [
        Shortening::Middle,
        Shortening::AroundTheDifference,
        Shortening::Numbered,
    ] {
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
                Shortening::Middle => start + end_that_fits(name, room),
                Shortening::AroundTheDifference => start + &shorten(&name[shared..], room),
                Shortening::Numbered => {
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
