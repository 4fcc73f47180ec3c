//! Results on stdout and messages on stderr. Neither panics when nobody is listening.

use std::io::{self, BufWriter, IsTerminal, StdoutLock, Write};

use indicatif::ProgressStyle;
use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};

use super::spreadsheet::csv_file;
use crate::session::{Name, visible};
use crate::store::settings::Characters;

const USUAL_COLUMNS: usize = 80;
/// No table can be made narrower.
const FEWEST_COLUMNS: usize = 20;

pub(super) struct Output {
    stdout: BufWriter<StdoutLock<'static>>,
    characters: Characters,
}

impl Output {
    pub(super) fn new(characters: Characters) -> Self {
        Self {
            stdout: BufWriter::new(io::stdout().lock()),
            characters,
        }
    }

    /// The width to fit: `COLUMNS`, or else that of the terminal if stdout is one.
    pub(super) fn columns() -> usize {
        let asked = std::env::var("COLUMNS").ok();
        let asked = asked.and_then(|columns| columns.trim().parse().ok());
        let measured = || {
            let size = io::stdout().is_terminal().then(crossterm::terminal::size);
            size?.ok().map(|(columns, _)| usize::from(columns))
        };
        let is_known = |columns: &usize| *columns > 0;
        let known = asked
            .filter(is_known)
            .or_else(|| measured().filter(is_known));
        known.unwrap_or(USUAL_COLUMNS).max(FEWEST_COLUMNS)
    }

    /// Text for a person, shown at once.
    pub(super) fn say(&mut self, text: &str) -> io::Result<()> {
        self.raw(&self.characters.bytes(text))
    }

    pub(super) fn line(&mut self, line: &str) -> io::Result<()> {
        self.say(&format!("{line}\n"))
    }

    pub(super) fn lines(&mut self, lines: &[String]) -> io::Result<()> {
        let text: String = lines.iter().flat_map(|line| [line, "\n"]).collect();
        self.say(&text)
    }

    /// Bytes for a program, which follow neither the locale nor the terminal.
    pub(super) fn raw(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.stdout.write_all(bytes)?;
        self.stdout.flush()
    }

    pub(super) fn json(&mut self, value: &impl Serialize) -> io::Result<()> {
        value.serialize(&mut Serializer::with_formatter(&mut self.stdout, SafeJson))?;
        self.raw(b"\n")
    }

    pub(super) fn csv(
        &mut self,
        heading: &[&str],
        rows: impl Iterator<Item = Vec<String>>,
    ) -> io::Result<()> {
        let heading = heading.iter().map(ToString::to_string).collect();
        let shown = |row: Vec<String>| row.iter().map(|cell| visible(cell).into_owned()).collect();
        self.raw(&csv_file(
            b',',
            std::iter::once(heading).chain(rows.map(shown)),
        ))
    }
}

/// Also escapes what JSON allows in a string but a terminal would obey. It reads back the same.
struct SafeJson;

impl Formatter for SafeJson {
    fn write_string_fragment<W>(&mut self, out: &mut W, text: &str) -> io::Result<()>
    where
        W: ?Sized + Write,
    {
        let mut start = 0;
        for (offset, c) in text.char_indices().filter(|&(_, c)| !Name::allows(c)) {
            write!(out, "{}", &text[start..offset])?;
            for unit in c.encode_utf16(&mut [0; 2]) {
                write!(out, "\\u{unit:04x}")?;
            }
            start = offset + c.len_utf8();
        }
        out.write_all(&text.as_bytes()[start..])
    }
}

/// It draws nothing unless stderr is a terminal, and only ASCII, which suits every locale.
pub(super) fn bar_style(template: &str) -> ProgressStyle {
    let style =
        ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
    style.progress_chars("#>-")
}

/// A message of one line on stderr.
pub(super) fn complain(message: &str, characters: Characters) {
    let line = format!("jeux: {}\n", visible(message));
    io::stderr().write_all(&characters.bytes(&line)).ok();
}
