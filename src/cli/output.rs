//! Results on stdout and messages on stderr. Neither panics when nobody is listening.

use std::io::{self, BufWriter, StdoutLock, Write};

use serde::Serialize;

use crate::text::charset::ascii_text;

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
        self.raw(
            if self.is_ascii {
                ascii_text(text)
            } else {
                text.to_owned()
            }
            .as_bytes(),
        )
    }

    pub(super) fn line(&mut self, line: &str) -> io::Result<()> {
        self.say(&format!("{line}\n"))
    }

    pub(super) fn lines(&mut self, lines: &[String]) -> io::Result<()> {
        self.say(
            &lines
                .iter()
                .flat_map(|line| [line, "\n"])
                .collect::<String>(),
        )
    }

    pub(super) fn raw(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.stdout.write_all(bytes)?;
        self.stdout.flush()
    }

    pub(super) fn json(&mut self, value: &impl Serialize) -> io::Result<()> {
        serde_json::to_writer(&mut self.stdout, value)?;
        self.raw(b"\n")
    }

    /// The byte-order mark is what makes a spreadsheet read the accents.
    pub(super) fn csv(
        &mut self,
        heading: &[&str],
        rows: impl Iterator<Item = Vec<String>>,
    ) -> io::Result<()> {
        let mut writer = csv::Writer::from_writer("\u{feff}".as_bytes().to_vec());
        writer.write_record(heading)?;
        rows.into_iter()
            .try_for_each(|row| writer.write_record(row))?;
        self.raw(&writer.into_inner().map_err(|error| error.into_error())?)
    }
}

/// A name for a CSV cell: a quote in front keeps a spreadsheet from running it as a formula.
pub(super) fn spreadsheet_text(name: &str) -> String {
    // Where `;` separates the cells, as in France, a formula could also begin after one.
    let defused = |part: &str| {
        if part.trim_start().starts_with(['=', '+', '-', '@']) {
            format!("'{part}")
        } else {
            part.to_owned()
        }
    };
    name.split(';').map(defused).collect::<Vec<_>>().join(";")
}

pub(super) fn complain(message: &str, is_ascii: bool) {
    writeln!(
        io::stderr(),
        "jeux: {}",
        if is_ascii {
            ascii_text(message)
        } else {
            message.to_owned()
        }
    )
    .ok();
}
