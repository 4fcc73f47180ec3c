//! Decides when a frame is built and how much of it is sent, so that a slow terminal gets fewer
//! frames and not later ones.

use std::io::{self, Write};
use std::time::Duration;

use super::link::{Link, QUESTION};
use super::output::Output;
use crate::text::Encoding;
use crate::tui::paint::Frame;

/// A frame goes out in pieces of about this size, and can be given up between two of them.
const PIECE_BYTES: usize = 2048;

/// Takes any bytes without waiting.
pub(super) trait Line: Write {
    /// Whether all that it took has gone.
    fn is_clear(&self) -> bool;
}

/// Why the last frame is out of date.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Change {
    /// Time has passed. The frame under way is finished first, so that pictures come whole.
    Time,
    /// Someone is waiting to see what they did.
    Input,
}

pub(super) struct Feed {
    output: Output,
    link: Option<Link>,
    change: Option<Change>,
    piece: Vec<u8>,
}

impl Feed {
    pub(super) fn new(link: Option<Link>) -> Self {
        Self {
            output: Output::default(),
            link,
            change: None,
            piece: Vec::new(),
        }
    }

    pub(super) fn set_encoding(&mut self, encoding: Encoding) {
        self.output.encoding = encoding;
    }

    pub(super) fn note(&mut self, change: Change) {
        self.change = self.change.max(Some(change));
    }

    /// Has the next frame sent whole.
    pub(super) fn forget(&mut self) {
        self.output.forget();
        self.note(Change::Input);
    }

    pub(super) fn note_answer(&mut self, now: Duration) {
        if let Some(link) = &mut self.link {
            link.note_answer(now);
        }
    }

    pub(super) fn awaits_answer_until(&self) -> Option<Duration> {
        self.link.as_ref()?.awaits_answer_until()
    }

    /// Sends what the line has room for. Returns when to try again, if neither an answer nor the
    /// line's clearing is sure to come first.
    pub(super) fn send(
        &mut self,
        frame: &mut Frame,
        draw: impl Fn(&mut Frame),
        line: &mut impl Line,
        now: Duration,
    ) -> io::Result<Option<Duration>> {
        while line.is_clear() {
            let is_idle = self.change.is_none() && self.output.is_done();
            if let Some(link) = &mut self.link {
                link.advance_to(now);
                if link.asks(now) {
                    line.write_all(QUESTION)?;
                    line.flush()?;
                }
                if !is_idle && let Some(time) = link.full_until() {
                    return Ok(Some(time));
                }
            }
            if is_idle {
                break;
            }
            if self.change == Some(Change::Input) || self.output.is_done() {
                self.change = None;
                draw(frame);
                self.output.begin(&frame.cells);
            }
            self.piece.clear();
            self.output
                .write_rows(&frame.cells, &mut self.piece, PIECE_BYTES);
            line.write_all(&self.piece)?;
            line.flush()?;
            if let Some(link) = &mut self.link {
                link.note_sent(self.piece.len());
            }
        }
        Ok(None)
    }
}
