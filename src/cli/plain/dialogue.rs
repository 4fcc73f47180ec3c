//! Questions and answers on stdout and stdin.

use std::io::{self, BufRead, IsTerminal, Read};
use std::ops::RangeInclusive;

use crate::cli::Failure;
use crate::cli::output::Output;
use crate::games::keyword::simplified;
use crate::games::whole_number;
use crate::session::Name;
use crate::text::Text;

const LONGEST_LINE: u64 = 4096;

pub(super) enum Halt {
    /// The player asked to stop, or the input has ended.
    Left,
    Failed(Failure),
}

impl<E: Into<Failure>> From<E> for Halt {
    fn from(failure: E) -> Self {
        Self::Failed(failure.into())
    }
}

pub(super) struct Dialogue<'a> {
    output: Output,
    pub text: &'a Text,
}

impl<'a> Dialogue<'a> {
    pub(super) fn new(output: Output, text: &'a Text) -> Self {
        Self { output, text }
    }

    /// Says the lines that are not empty.
    pub(super) fn say(&mut self, lines: &str) -> Result<(), Halt> {
        Ok(lines
            .lines()
            .filter(|line| !line.is_empty())
            .try_for_each(|line| self.output.line(line))?)
    }

    pub(super) fn read(&mut self, question: &str) -> Result<String, Halt> {
        self.output.say(&format!("{question} "))?;
        let (mut stdin, mut bytes) = (io::stdin().lock(), Vec::new());
        let has_ended = stdin
            .by_ref()
            .take(LONGEST_LINE)
            .read_until(b'\n', &mut bytes)?
            == 0;
        if bytes.len() as u64 == LONGEST_LINE && !bytes.ends_with(b"\n") {
            stdin.skip_until(b'\n')?;
        }
        let typed: String = String::from_utf8_lossy(&bytes)
            .replace('\t', " ")
            .chars()
            .filter(|&c| Name::allows(c))
            .collect();
        // A terminal has shown the answer already. Anywhere else, the transcript would lack it.
        if has_ended || !stdin.is_terminal() || !io::stdout().is_terminal() {
            self.output.line(typed.trim())?;
        }
        if has_ended || matches!(simplified(&typed).as_str(), "q" | "quit" | "quitter") {
            return Err(Halt::Left);
        }
        Ok(typed.trim().to_owned())
    }

    /// Asks until `accept` does, saying each of its objections.
    pub(super) fn ask<T>(
        &mut self,
        question: &str,
        accept: impl Fn(&str) -> Result<T, String>,
    ) -> Result<T, Halt> {
        loop {
            match accept(&self.read(question)?) {
                Ok(answer) => return Ok(answer),
                Err(objection) => self.say(&objection)?,
            }
        }
    }

    pub(super) fn number(
        &mut self,
        question: &str,
        range: RangeInclusive<u32>,
    ) -> Result<u32, Halt> {
        let text = self.text;
        self.ask(question, |typed| {
            whole_number(typed, range.clone()).map_err(|invalid| text.reminder(&invalid))
        })
    }

    pub(super) fn agrees(&mut self, question: &str) -> Result<bool, Halt> {
        let text = self.text;
        self.ask(question, |typed| match simplified(typed).as_str() {
            "y" | "yes" | "o" | "oui" => Ok(true),
            "n" | "no" | "non" => Ok(false),
            _ => Err(text.plain_yes_or_no().to_string()),
        })
    }
}
