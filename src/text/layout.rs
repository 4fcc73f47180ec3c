//! Measuring and breaking text in terminal columns.

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

pub(crate) fn width(text: &str) -> usize {
    // By graphemes, as a terminal fills its cells.
    if text.is_ascii() {
        text.len()
    } else {
        text.graphemes(true).map(UnicodeWidthStr::width).sum()
    }
}

pub(crate) fn pad_right(text: &str, columns: usize) -> String {
    format!("{text}{}", " ".repeat(columns.saturating_sub(width(text))))
}

pub(crate) fn pad_left(text: &str, columns: usize) -> String {
    format!("{}{text}", " ".repeat(columns.saturating_sub(width(text))))
}

/// The longest start of `text` that fits.
fn head(text: &str, columns: usize) -> &str {
    let mut used = 0;
    let overflow = text.grapheme_indices(true).find(|(_, grapheme)| {
        used += grapheme.width();
        used > columns
    });
    &text[..overflow.map_or(text.len(), |(at, _)| at)]
}

/// Ends with an ellipsis if it had to be cut.
pub(crate) fn shorten(text: &str, columns: usize) -> String {
    match columns {
        _ if width(text) <= columns => text.to_owned(),
        0 => String::new(),
        _ => format!("{}…", head(text, columns - 1)),
    }
}

/// Breaks at spaces, but never before French punctuation or after an opening quote.
pub(crate) fn wrap(text: &str, columns: usize) -> Vec<String> {
    if width(text) <= columns {
        return vec![text.to_owned()];
    }
    let mut words: Vec<String> = Vec::new();
    for word in text.split(' ').filter(|word| !word.is_empty()) {
        match words.last_mut() {
            Some(last)
                if last.ends_with('«') || word.starts_with(['?', '!', ':', ';', '»', '%']) =>
            {
                last.push(' ');
                last.push_str(word);
            }
            _ => words.push(word.to_owned()),
        }
    }
    let mut lines: Vec<String> = Vec::new();
    for word in words {
        match lines.last_mut() {
            Some(line) if width(line) + 1 + width(&word) <= columns => {
                *line = format!("{line} {word}")
            }
            _ => {
                let mut rest = word.as_str();
                while !rest.is_empty() {
                    let piece = Some(head(rest, columns))
                        .filter(|piece| !piece.is_empty())
                        .unwrap_or(rest);
                    lines.push(piece.to_owned());
                    rest = &rest[piece.len()..];
                }
            }
        }
    }
    lines
}

/// Rows of cells as aligned lines. The columns in `text_columns` go left, and the others right.
pub(crate) fn table(rows: &[Vec<String>], text_columns: &[usize]) -> Vec<String> {
    let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
    let widest = |column: usize| {
        rows.iter()
            .filter_map(|row| row.get(column))
            .map(|cell| width(cell))
            .max()
            .unwrap_or(0)
    };
    let widths: Vec<usize> = (0..columns).map(widest).collect();
    let cell = |(column, cell): (usize, &String)| {
        if text_columns.contains(&column) {
            pad_right(cell, widths[column])
        } else {
            pad_left(cell, widths[column])
        }
    };
    rows.iter()
        .map(|row| {
            row.iter()
                .enumerate()
                .map(cell)
                .collect::<Vec<_>>()
                .join("  ")
                .trim_end()
                .to_owned()
        })
        .collect()
}
