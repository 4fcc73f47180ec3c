//! Moodle's grading worksheet, read and filled in.

use std::collections::BTreeSet;
use std::io;

use super::marked::Marked;
use crate::cli::spreadsheet::starts_a_formula;
use crate::games::keyword::simplified;
use crate::grading::FULL_MARKS;
use crate::grading::class::{Platform, Student};
use crate::system::text_of;
use crate::text::Text;

/// Each in English, then in French.
const IDENTIFIER: [&str; 2] = ["Identifier", "Identifiant"];
const NAME: [&str; 2] = ["Full name", "Nom complet"];
const GRADE: [&str; 2] = ["Grade", "Note"];
const MAXIMUM: [&str; 2] = ["Maximum grade", "Note maximale"];
const COMMENT: [&str; 2] = ["Feedback comments", "Feedback par commentaires"];
/// A folder whose name starts so is a group's, and its number is no student's.
const GROUP_WORDS: [&str; 6] = ["group", "groupe", "team", "equipe", "binome", "trinome"];

/// What the strategy and `identifie` count for in a grade.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Weights([f64; 2]);

impl Default for Weights {
    fn default() -> Self {
        Self([1.0; 2])
    }
}

impl Weights {
    /// `2,1` or `0.7,0.3`, or `0,7;0,3` in French.
    pub(super) fn parse(written: &str) -> Option<Self> {
        let (strategy, identifie) = written.split_once(';').or(written.split_once(','))?;
        let weights = [decimal(strategy)?, decimal(identifie)?];
        let is_plain = written.contains(';') || written.matches(',').count() == 1;
        (is_plain && (weights[0] + weights[1]).is_normal()).then_some(Self(weights))
    }

    /// Out of 20. `None` unless it is sure.
    fn grade(self, marked: &Marked) -> Option<f64> {
        let Self([strategy, identifie]) = self;
        if !marked.is_exercise {
            return marked.mark;
        }
        let is_sure = !marked.identifie_needs_review || identifie == 0.0;
        let sum = strategy * marked.mark? + identifie * marked.identifie_mark.unwrap_or(0.0);
        is_sure.then_some(sum / (strategy + identifie))
    }
}

/// With either decimal mark, and not negative.
fn decimal(written: &str) -> Option<f64> {
    let number = written.replace(char::is_whitespace, "").replace(',', ".");
    number
        .parse()
        .ok()
        .filter(|number: &f64| number.is_finite() && *number >= 0.0)
}

pub(super) struct Worksheet {
    headings: Vec<String>,
    rows: Vec<Row>,
    grade: usize,
    comment: Option<usize>,
}

struct Row {
    cells: Vec<String>,
    id: String,
    /// Empty under blind marking.
    name: String,
    maximum: f64,
}

pub(super) struct Filled {
    pub file: Vec<u8>,
    pub graded: usize,
    /// Those whose grade was already there.
    pub kept: usize,
    pub without_hand_in: Vec<String>,
    pub unlisted: Vec<String>,
}

impl Worksheet {
    /// As Moodle wrote it, or as a spreadsheet saved it since.
    pub(super) fn read(bytes: &[u8], text: &Text) -> Result<Self, String> {
        if bytes.starts_with(b"PK") {
            return Err(text.worksheet_not_csv().to_string());
        }
        let file = text_of(bytes);
        let table = |separator| {
            let mut reader = csv::ReaderBuilder::new();
            let reader = reader
                .delimiter(separator)
                .has_headers(false)
                .flexible(true);
            let rows = reader
                .from_reader(file.as_bytes())
                .into_deserialize::<Vec<String>>();
            rows.flatten()
                .filter(|cells| cells.iter().any(|cell| !cell.trim().is_empty()))
        };
        let separators = [b'\t', b';', b','].into_iter();
        let separator =
            separators.max_by_key(|&separator| table(separator).next().map(|row| row.len()));
        let mut lines = table(separator.unwrap_or(b','));
        let headings = lines.next().unwrap_or_default();
        let column = |names: [&str; 2]| {
            (headings.iter())
                .position(|heading| names.map(simplified).contains(&simplified(heading)))
        };
        let needed = |names: [&str; 2]| {
            column(names).ok_or_else(|| text.worksheet_lacks(names[0], names[1]).to_string())
        };
        let (id, grade, maximum) = (needed(IDENTIFIER)?, needed(GRADE)?, needed(MAXIMUM)?);
        let row = |mut cells: Vec<String>| {
            let (who, written) = (cells[id.min(cells.len() - 1)].clone(), cells.len());
            cells.resize(headings.len().max(written), String::new());
            if cells[headings.len()..].iter().any(|cell| !cell.is_empty()) {
                return Err(text.worksheet_long_row(who).to_string());
            }
            cells.truncate(headings.len());
            let most = decimal(&cells[maximum]).filter(|&most| most > 0.0);
            let most = most.ok_or_else(|| {
                text.worksheet_bad_maximum(who, cells[maximum].as_str())
                    .to_string()
            })?;
            Ok(Row {
                id: cells[id].clone(),
                name: column(NAME)
                    .map(|name| cells[name].clone())
                    .unwrap_or_default(),
                maximum: most,
                cells,
            })
        };
        Ok(Self {
            rows: lines.map(row).collect::<Result<_, _>>()?,
            grade,
            comment: column(COMMENT),
            headings,
        })
    }

    pub(super) fn lists(&self, student: &Student) -> bool {
        self.rows.iter().any(|row| row.is(student))
    }

    pub(super) fn filled(&self, class: &[Marked], weights: Weights) -> io::Result<Filled> {
        let unlisted = class.iter().filter(|marked| !self.lists(&marked.student));
        let mut filled = Filled {
            file: Vec::new(),
            graded: 0,
            kept: 0,
            without_hand_in: Vec::new(),
            unlisted: unlisted
                .map(|marked| marked.student.file_name.clone())
                .collect(),
        };
        let mut file = csv::Writer::from_writer(Vec::from("\u{feff}"));
        file.write_record(&self.headings)?;
        for row in &self.rows {
            let mut cells = row.cells.clone();
            // Moodle reads none of the names and texts, which are the students' own.
            for (place, cell) in cells.iter_mut().enumerate() {
                let is_read = place == self.grade || Some(place) == self.comment;
                if !is_read && cell.trim() != "-" && starts_a_formula(cell) {
                    cell.insert(0, '\'');
                }
            }
            let marked = class.iter().find(|marked| row.is(&marked.student));
            let grade = &mut cells[self.grade];
            if !grade.trim().is_empty() {
                filled.kept += 1;
                // In English, Moodle would read 19,8 as 19.
                if decimal(grade).is_some() {
                    *grade = grade.replace(',', ".");
                }
            } else if let Some(mark) = marked.and_then(|marked| weights.grade(marked)) {
                filled.graded += 1;
                *grade = format!("{:.2}", mark / FULL_MARKS * row.maximum);
            }
            match (marked, self.comment) {
                (Some(marked), Some(place)) if cells[place].trim().is_empty() => {
                    cells[place] = as_html(&marked.comment);
                }
                (None, _) => {
                    let name = if row.name.is_empty() {
                        &row.id
                    } else {
                        &row.name
                    };
                    filled.without_hand_in.push(name.clone());
                }
                _ => {}
            }
            file.write_record(&cells)?;
        }
        filled.file = file.into_inner().map_err(|error| error.into_error())?;
        Ok(filled)
    }
}

/// Moodle shows a comment as a page, and it may quote the student's code.
fn as_html(comment: &str) -> String {
    comment
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
}

impl Row {
    fn is(&self, student: &Student) -> bool {
        let number = self
            .id
            .trim()
            .trim_start_matches(|c: char| !c.is_ascii_digit());
        if student.platform != Some(Platform::Moodle) || number != student.id {
            return false;
        }
        // A group may have the number of a student, but not their name.
        let (listed, named) = (words_of(&self.name), words_of(&student.name));
        !listed.is_empty() && listed.is_subset(&named)
            || !is_a_group(student) && (listed.is_empty() || !listed.is_disjoint(&named))
    }
}

fn words_of(name: &str) -> BTreeSet<String> {
    let name = simplified(name).replace(['\'', '’'], "");
    let words = name.split(|c: char| !c.is_alphanumeric());
    words
        .filter(|word| !word.is_empty())
        .map(str::to_owned)
        .collect()
}

pub(super) fn is_a_group(student: &Student) -> bool {
    let name = simplified(&student.name);
    let first = name.split(|c: char| !c.is_alphabetic()).next();
    first.is_some_and(|word| GROUP_WORDS.contains(&word))
}
