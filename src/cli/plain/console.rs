//! Lines out on stdout, and lines in from stdin.

use std::io::{self, BufRead, IsTerminal, Read};

use crate::cli::Failure;
use crate::cli::output::Output;
use crate::games::keyword::simplified;
use crate::session::Name;
use crate::text::{Dialogue, Text};

/// In bytes.
const LONGEST_LINE: u64 = 4096;

/// Why a dialogue went no further.
pub(super) enum Leaving {
    /// The player asked to stop, or the input has ended.
    Left,
    Failed(Failure),
}

impl<E: Into<Failure>> From<E> for Leaving {
    fn from(failure: E) -> Self {
        Self::Failed(failure.into())
    }
}

pub(super) struct Console {
    pub output: Output,
}

impl Console {
    /// Says the lines that are not empty.
    pub(super) fn say(&mut self, lines: &[String]) -> Result<(), Leaving> {
        for line in lines.iter().filter(|line| !line.is_empty()) {
            self.output.line(line)?;
        }
        Ok(())
    }

    pub(super) fn read(&mut self, question: &str) -> Result<String, Leaving> {
        self.output.say(&format!("{question} "))?;
        let typed = read_line()?;
        // A terminal has shown the answer already. Anywhere else, the transcript would lack it.
        if typed.is_none() || !io::stdin().is_terminal() || !io::stdout().is_terminal() {
            self.output.line(typed.as_deref().unwrap_or_default())?;
        }
        let is_quitting =
            |typed: &str| matches!(simplified(typed).as_str(), "q" | "quit" | "quitter");
        typed
            .filter(|typed| !is_quitting(typed))
            .ok_or(Leaving::Left)
    }

    /// Holds a dialogue of any number of questions.
    pub(super) fn converse<T>(
        &mut self,
        text: &Text,
        questions: impl FnOnce(&mut Dialogue) -> Option<T>,
    ) -> Result<T, Leaving> {
        let mut halt = Leaving::Left;
        let mut read_line = |question: &str| self.read(question).map_err(|cause| halt = cause).ok();
        let answer = questions(&mut Dialogue {
            text,
            read_line: &mut read_line,
        });
        answer.ok_or(halt)
    }

    /// As `converse`, but gives `None` as soon as an answer is `x`.
    pub(super) fn converse_or_ask_why<T>(
        &mut self,
        text: &Text,
        questions: impl FnOnce(&mut Dialogue) -> Option<T>,
    ) -> Result<Option<T>, Leaving> {
        let mut asks_why = false;
        let answer = self.converse(text, |dialogue| {
            let mut read_line = |question: &str| {
                let typed = (dialogue.read_line)(question)?;
                asks_why = typed.eq_ignore_ascii_case("x");
                (!asks_why).then_some(typed)
            };
            questions(&mut Dialogue {
                text,
                read_line: &mut read_line,
            })
        });
        if asks_why { Ok(None) } else { answer.map(Some) }
    }
}

/// Trimmed, cut if it is very long, and safe to print. `None` at the end of the input.
fn read_line() -> io::Result<Option<String>> {
    let mut stdin = io::stdin().lock();
    let mut bytes = Vec::new();
    let length = stdin
        .by_ref()
        .take(LONGEST_LINE)
        .read_until(b'\n', &mut bytes)?;
    if length == 0 {
        return Ok(None);
    }
    if length as u64 == LONGEST_LINE && !bytes.ends_with(b"\n") {
        stdin.skip_until(b'\n')?;
    }
    let mut typed = String::from_utf8_lossy(&bytes).replace('\t', " ");
    typed.retain(Name::allows);
    Ok(Some(typed.trim().to_owned()))
}
