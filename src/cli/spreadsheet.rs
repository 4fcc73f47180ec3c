//! CSV as the spreadsheet of the user's language opens it: numbers as numbers, and names as text.

use jiff::Timestamp;
use jiff::tz::TimeZone;
use unicode_normalization::UnicodeNormalization;

use crate::games::typed::without_accents;
use crate::session::visible;
use crate::text::Text;

/// A spreadsheet runs a cell that begins with one of these as a formula.
const FORMULA_STARTS: [char; 4] = ['=', '+', '-', '@'];
/// Both, because a file may be opened in the other language.
const SEPARATORS: [char; 2] = [',', ';'];
/// A spreadsheet keeps fifteen digits, and rounds the rest away.
const LARGEST_EXACT_NUMBER: u64 = 999_999_999_999_999;

const TRUTH_VALUES: [&str; 4] = ["true", "false", "vrai", "faux"];
/// What may follow a digit in a number or a time, as in `1e5` and `3 pm`.
const NUMBER_WORDS: [&str; 8] = ["e", "a", "p", "am", "pm", "t", "z", "eur"];
/// Each of these, or its first three letters, makes a date out of a digit.
const DATE_WORDS: &str = "january february march april may june july august september october \
    november december monday tuesday wednesday thursday friday saturday sunday janvier fevrier \
    mars avril mai juin juillet aout septembre octobre novembre decembre lundi mardi mercredi \
    jeudi vendredi samedi dimanche janv fevr juil sept";

#[derive(Debug, Clone, PartialEq)]
pub(super) enum Cell {
    Text(String),
    Whole(u64),
    /// With so many decimal places.
    Decimal(f64, usize),
    /// The local day. LibreOffice would take it for text if the time came with it.
    Date(Timestamp),
    /// The local time of day.
    Time(Timestamp),
    Empty,
}

impl Cell {
    pub(super) fn text(text: impl ToString) -> Self {
        Self::Text(text.to_string())
    }

    fn written(&self, text: &Text) -> String {
        match self {
            Self::Text(words) => as_text(words),
            Self::Whole(number @ ..=LARGEST_EXACT_NUMBER) => number.to_string(),
            Self::Whole(number) => as_text(&number.to_string()),
            Self::Decimal(number, places) if number.is_finite() => text.decimal(*number, *places),
            // The one form that no locale reads with the day and the month swapped.
            Self::Date(time) => local(*time, "%F"),
            Self::Time(time) => local(*time, "%T"),
            Self::Decimal(..) | Self::Empty => String::new(),
        }
    }
}

fn local(time: Timestamp, format: &str) -> String {
    let local = time.to_zoned_datetime(TimeZone::system());
    local.strftime(format).to_string()
}

/// The whole file, in UTF-8.
pub(super) fn spreadsheet(
    text: &Text,
    headings: &[String],
    rows: impl IntoIterator<Item = Vec<Cell>>,
) -> Vec<u8> {
    let separator = if text.decimal_mark() == "," {
        b';'
    } else {
        b','
    };
    let headings = headings.iter().map(Cell::text).collect();
    let written = |row: Vec<Cell>| row.iter().map(|cell| cell.written(text)).collect();
    csv_file(
        separator,
        std::iter::once(headings).chain(rows).map(written),
    )
}

/// In UTF-8, with the byte-order mark that makes a spreadsheet read the accents.
pub(super) fn csv_file(separator: u8, rows: impl Iterator<Item = Vec<String>>) -> Vec<u8> {
    let mut file = "\u{feff}".as_bytes().to_vec();
    let mut writer = (csv::WriterBuilder::new()
        .delimiter(separator)
        .flexible(true))
    .from_writer(&mut file);
    for row in rows {
        writer
            .write_record(row)
            .expect("rows of any length can be written to memory");
    }
    drop(writer);
    file
}

/// Quotation marks do not keep a spreadsheet from interpreting a cell. An apostrophe in front does.
fn as_text(words: &str) -> String {
    let words = visible(words);
    let mut cell = String::new();
    for (index, part) in words.split_inclusive(SEPARATORS).enumerate() {
        if starts_a_formula(part) || index == 0 && looks_like_a_value(&words) {
            cell.push('\'');
        }
        cell += part;
    }
    cell
}

/// A name for `--csv`, which programs read: only a formula gets an apostrophe.
pub(super) fn spreadsheet_text(name: &str) -> String {
    // Where `;` separates the cells, as in France, a formula could also begin after one.
    let guarded = |part| format!("{}{part}", if starts_a_formula(part) { "'" } else { "" });
    name.split_inclusive(';').map(guarded).collect()
}

pub(super) fn starts_a_formula(words: &str) -> bool {
    let first = words.nfkd().find(|&c| !c.is_whitespace() && c != '"');
    first.is_some_and(|c| FORMULA_STARTS.contains(&c))
}

/// Whether it could be read as a number, a date, a time, a truth value or an error such as `#N/A`.
fn looks_like_a_value(words: &str) -> bool {
    let plain = without_accents(words).trim().to_lowercase();
    if TRUTH_VALUES.contains(&plain.as_str()) || plain.starts_with('#') {
        return true;
    }
    let starts_with_a_digit = plain
        .chars()
        .find(|c| c.is_alphanumeric())
        .is_some_and(char::is_numeric);
    let belongs_in_a_value = |word: &str| {
        word.is_empty()
            || starts_with_a_digit && NUMBER_WORDS.contains(&word)
            || DATE_WORDS
                .split(' ')
                .any(|whole| word == whole || word == &whole[..3])
    };
    plain.contains(char::is_numeric)
        && plain
            .split(|c: char| !c.is_alphabetic())
            .all(belongs_in_a_value)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::settings::LanguageChoice;

    #[test]
    fn each_language_has_its_separator_and_its_decimal_mark() {
        let file = |language| {
            let row = vec![
                Cell::text("Léa \"B\""),
                Cell::Whole(1200),
                Cell::Decimal(18.66, 1),
                Cell::Empty,
                Cell::Decimal(f64::NAN, 1),
                Cell::Whole(u64::MAX),
            ];
            let headings = ["a".to_owned(), "b".to_owned()];
            String::from_utf8(spreadsheet(&Text::new(language), &headings, [row])).unwrap()
        };
        assert_eq!(
            file(LanguageChoice::French),
            "\u{feff}a;b\n\"Léa \"\"B\"\"\";1200;18,7;;;'18446744073709551615\n"
        );
        assert_eq!(
            file(LanguageChoice::English),
            "\u{feff}a,b\n\"Léa \"\"B\"\"\",1200,18.7,,,'18446744073709551615\n"
        );
    }

    #[test]
    fn a_name_that_would_be_interpreted_gets_an_apostrophe() {
        let names = "=1+1|-x|+33|@a| =1|＝1|007|1/2|1e5|1E-5|1.5|12:30|3 pm|50%|5 €|$5|(3)|VRAI|\
            false|#N/A|mars 3|1-Déc|Jan 5|2024-01-02T03:04:05|１２";
        for name in names.split('|') {
            assert_eq!(as_text(name), format!("'{name}"));
        }
        assert_eq!(as_text("1,5"), "'1,5");
        assert_eq!(as_text("a;=1,-2"), "a;'=1,'-2");
    }

    #[test]
    fn an_ordinary_name_is_unchanged() {
        let names = "Léa|Jean-Luc O'Neil|j.dupont|bot 2|p1|e2|Mai|Marc 2|2pac|李雷|keep-all|";
        for name in names.split('|') {
            assert_eq!(as_text(name), name);
        }
        assert_eq!(as_text("Dupont, \"Jo\""), "Dupont, \"Jo\"");
        assert_eq!(as_text("a\nb\t"), "a\\nb\\t");
    }
}
