//! Results on stdout and messages on stderr. Neither panics when nobody is listening.

use std::io::{self, BufWriter, StdoutLock, Write};

use serde::Serialize;

use crate::text::charset::ascii_text;

/// At the start of a CSV file, it is what makes a spreadsheet read the accents.
const BYTE_ORDER_MARK: &str = "\u{feff}";
/// A spreadsheet runs a cell that begins with one of these as a formula.
const FORMULA_STARTS: [char; 4] = ['=', '+', '-', '@'];

pub(super) struct Output {
    stdout: BufWriter<StdoutLock<'static>>,
    is_ascii: bool,
}

impl Output {
    pub(super) fn new(is_ascii: bool) -> Self {
        Self {
            stdout: BufWriter::new(io::stdout().lock()),
            is_ascii,
        }
    }

    /// Text for a person, shown at once.
    pub(super) fn say(&mut self, text: &str) -> io::Result<()> {
        self.raw(displayable(text, self.is_ascii).as_bytes())
    }

    pub(super) fn line(&mut self, line: &str) -> io::Result<()> {
        self.say(&format!("{line}\n"))
    }

    pub(super) fn lines(&mut self, lines: &[String]) -> io::Result<()> {
        let text: String = lines.iter().flat_map(|line| [line, "\n"]).collect();
        self.say(&text)
    }

    /// Bytes for a program, which are never turned into ASCII.
    pub(super) fn raw(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.stdout.write_all(bytes)?;
        self.stdout.flush()
    }

    pub(super) fn json(&mut self, value: &impl Serialize) -> io::Result<()> {
        serde_json::to_writer(&mut self.stdout, value)?;
        self.raw(b"\n")
    }

    pub(super) fn csv(
        &mut self,
        heading: &[&str],
        rows: impl Iterator<Item = Vec<String>>,
    ) -> io::Result<()> {
        let mut writer = csv::Writer::from_writer(BYTE_ORDER_MARK.as_bytes().to_vec());
        writer.write_record(heading)?;
        for row in rows {
            writer.write_record(row)?;
        }
        let bytes = writer.into_inner().map_err(|error| error.into_error())?;
        self.raw(&bytes)
    }
}

/// A name for a CSV cell: a quote in front keeps a spreadsheet from running it as a formula.
pub(super) fn spreadsheet_text(name: &str) -> String {
    // Where `;` separates the cells, as in France, a formula could also begin after one.
    let quote_formula = |part: &str| {
        if part.trim_start().starts_with(FORMULA_STARTS) {
            format!("'{part}")
        } else {
            part.to_owned()
        }
    };
    name.split(';')
        .map(quote_formula)
        .collect::<Vec<_>>()
        .join(";")
}

/// A message on stderr.
pub(super) fn complain(message: &str, is_ascii: bool) {
    writeln!(io::stderr(), "jeux: {}", displayable(message, is_ascii)).ok();
}

fn displayable(text: &str, is_ascii: bool) -> String {
    if is_ascii {
        ascii_text(text)
    } else {
        text.to_owned()
    }
}
