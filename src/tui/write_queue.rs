//! Carries out writes in their order. One that finds its file locked waits, and holds back only the
//! later writes to the same part of the store.

use std::time::Duration;

use super::write::{Report, Write};
use crate::store::{Notice, Store, StoreError};

#[derive(Default)]
pub(super) struct WriteQueue {
    waiting: Vec<Write>,
}

impl WriteQueue {
    pub(super) fn is_empty(&self) -> bool {
        self.waiting.is_empty()
    }

    pub(super) fn push(&mut self, write: Write, store: &Store, report: &dyn Fn(Report)) {
        let shares_a_part = |earlier: &Write| {
            earlier
                .parts()
                .iter()
                .any(|part| write.parts().contains(part))
        };
        if self.waiting.iter().any(shares_a_part) {
            return self.waiting.push(write);
        }
        let written = write.to(store);
        if matches!(written, Err(StoreError::Locked(_))) {
            self.waiting.push(write);
        } else if let Some(news) = Report::of(written) {
            report(news);
        }
    }

    pub(super) fn retry(&mut self, store: &Store, report: &dyn Fn(Report)) {
        for write in std::mem::take(&mut self.waiting) {
            self.push(write, store, report);
        }
    }

    /// Gives each write a last try, out of turn if need be, and reports those that fail.
    pub(super) fn give_up(self, store: &Store, report: &dyn Fn(Report)) {
        let store = store.waiting_at_most(Duration::ZERO);
        for write in self.waiting {
            let written = match write.to(&store) {
                Err(StoreError::Locked(path)) if write.can_be_left() => {
                    Ok(Some(Notice::RecordedLater(path)))
                }
                written => written,
            };
            if let Some(news) = Report::of(written) {
                report(news);
            }
        }
    }
}
