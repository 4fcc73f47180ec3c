//! How far the terminal is behind, where writing to it does not tell.
//!
//! A local terminal holds some 20 KB and then makes the writer wait. ssh takes megabytes long
//! before they are shown, so there the terminal is asked to say how far it has read.

use std::collections::VecDeque;
use std::time::Duration;

/// "Report your status", which a terminal answers once it has read all that came before.
pub(super) const QUESTION: &[u8] = b"\x1b[5n";
const BYTES_BETWEEN_QUESTIONS: u64 = 4096;
/// An answer that is later than this is not waited for on the way out.
const LATEST_ANSWER: Duration = Duration::from_secs(1);

/// So many bytes may always be on their way.
const LEAST_WINDOW: u64 = 12 * 1024;
/// So may as many as were confirmed in this time, which lets a fast but distant link fill up.
const RECENT: Duration = Duration::from_millis(150);

/// In bytes a second: what a link is taken to carry while its terminal has never answered.
const ASSUMED_RATE: f64 = 80_000.0;
/// The same once it has, so that a lost answer cannot stop the picture for good.
const TRICKLE: f64 = 1000.0;

/// Every count is of the bytes since the start.
#[derive(Default)]
pub(super) struct Link {
    may_ask: bool,
    has_answered: bool,
    sent: u64,
    /// As of `time`.
    shown: u64,
    time: Duration,
    /// What had been sent at each question that has no answer yet.
    questions: VecDeque<u64>,
    sent_at_last_question: u64,
    time_of_last_question: Duration,
    /// When each recent answer came, and how many more bytes it confirmed.
    confirmed: VecDeque<(Duration, u64)>,
}

impl Link {
    /// `None` for a local terminal.
    pub(super) fn detect(is_set: impl Fn(&str) -> bool) -> Option<Self> {
        let is_remote = ["SSH_CONNECTION", "SSH_TTY"].into_iter().any(&is_set);
        is_remote.then(|| Self {
            // tmux and screen answer by themselves, from the near side of the link. On Windows the
            // console does.
            may_ask: cfg!(unix) && !["TMUX", "STY"].into_iter().any(&is_set),
            ..Self::default()
        })
    }

    pub(super) fn advance_to(&mut self, now: Duration) {
        let carried = (now.saturating_sub(self.time).as_secs_f64() * self.rate()) as u64;
        // Less than a byte is left to add up.
        if carried > 0 {
            self.shown = (self.shown + carried).min(self.sent);
            self.time = now;
        }
        self.confirmed.retain(|&(time, _)| now < time + RECENT);
        // Or one lost answer would shift all those after it.
        if self.has_answered && now > self.time_of_last_question + LATEST_ANSWER {
            self.questions.retain(|&sent| sent > self.shown);
        }
    }

    /// When more may be sent if no answer comes first; `None` if it may now.
    pub(super) fn full_until(&self) -> Option<Duration> {
        let recently: u64 = self.confirmed.iter().map(|(_, bytes)| bytes).sum();
        let excess = (self.sent - self.shown).checked_sub(recently.max(LEAST_WINDOW))?;
        Some(self.time + Duration::from_secs_f64((excess + 2) as f64 / self.rate()))
    }

    pub(super) fn note_sent(&mut self, bytes: usize) {
        self.sent += bytes as u64;
    }

    /// Whether to send `QUESTION` now. A terminal that has never answered is asked only once.
    pub(super) fn asks(&mut self, now: Duration) -> bool {
        let is_due = self.may_ask
            && (self.has_answered || self.questions.is_empty())
            && self.sent >= self.sent_at_last_question + BYTES_BETWEEN_QUESTIONS;
        if is_due {
            self.questions.push_back(self.sent);
            self.sent_at_last_question = self.sent;
            self.time_of_last_question = now;
        }
        is_due
    }

    pub(super) fn note_answer(&mut self, now: Duration) {
        if let Some(sent) = self.questions.pop_front() {
            self.has_answered = true;
            let newly_shown = sent.saturating_sub(self.shown);
            self.confirmed.push_back((now, newly_shown));
            self.shown += newly_shown;
        }
    }

    /// Until when an answer may still come.
    pub(super) fn awaits_answer_until(&self) -> Option<Duration> {
        (!self.questions.is_empty()).then_some(self.time_of_last_question + LATEST_ANSWER)
    }

    fn rate(&self) -> f64 {
        if self.has_answered {
            TRICKLE
        } else {
            ASSUMED_RATE
        }
    }
}
