//! The thread that writes to the disk, so that the screen never waits for it.

use std::io;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use super::message::Message;
use crate::store::Store;
use crate::tui::write::{Report, Write};
use crate::tui::write_queue::WriteQueue;

/// For a lock, at each try. It covers the writes of other copies, which take milliseconds.
const LOCK_PATIENCE: Duration = Duration::from_millis(100);
const RETRY_INTERVAL: Duration = Duration::from_secs(1);
/// How long a lock is still waited for once the program is ending.
const LAST_WAIT: Duration = Duration::from_millis(700);

enum Order {
    Write(Write),
    /// Dropped once the writes before it have been tried.
    Fence(Sender<()>),
}

pub(super) struct Disk {
    orders: Sender<Order>,
    /// Those that the loop has not taken yet.
    reports: Arc<Mutex<Vec<Report>>>,
    /// Disconnected when the thread has ended.
    has_ended: Receiver<()>,
    /// The thread's work, until it is started.
    work: Option<Box<dyn FnOnce() + Send>>,
}

impl Disk {
    pub(super) fn new(store: &Store, to_loop: Sender<Message>) -> Self {
        let (orders, received) = mpsc::channel();
        let (ending, has_ended) = mpsc::channel();
        let reports = Arc::<Mutex<Vec<Report>>>::default();
        let (store, shared) = (store.waiting_at_most(LOCK_PATIENCE), reports.clone());
        let report = move |report| {
            shared
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
                .push(report);
            to_loop.send(Message::Wake).ok();
        };
        let work = move || {
            work(&store, &received, &report);
            drop(ending);
        };
        Self {
            orders,
            reports,
            has_ended,
            work: Some(Box::new(work)),
        }
    }

    /// Orders wait until then.
    pub(super) fn start(&mut self) -> io::Result<()> {
        match self.work.take() {
            Some(work) => thread::Builder::new().spawn(work).map(drop),
            None => Ok(()),
        }
    }

    pub(super) fn write(&self, write: Write) {
        self.orders.send(Order::Write(write)).ok();
    }

    /// Receiving from it returns once the writes asked for so far have been tried.
    pub(super) fn fence(&self) -> Receiver<()> {
        let (fence, passed) = mpsc::channel();
        self.orders.send(Order::Fence(fence)).ok();
        passed
    }

    pub(super) fn take_reports(&self) -> Vec<Report> {
        take(&self.reports)
    }

    /// Waits for the writes, for no longer than `limit` if there is one. Returns what nobody has
    /// been told yet.
    pub(super) fn finish(mut self, limit: Option<Duration>) -> Vec<Report> {
        self.start().ok();
        drop(self.orders);
        let is_cut_short = self.has_ended.recv_timeout(limit.unwrap_or(Duration::MAX))
            == Err(RecvTimeoutError::Timeout);
        let mut reports = take(&self.reports);
        reports.extend(is_cut_short.then_some(Report::CutShort));
        reports
    }
}

fn take(reports: &Mutex<Vec<Report>>) -> Vec<Report> {
    std::mem::take(&mut reports.lock().unwrap_or_else(PoisonError::into_inner))
}

fn work(store: &Store, orders: &Receiver<Order>, report: &dyn Fn(Report)) {
    let mut queue = WriteQueue::default();
    loop {
        let timeout = if queue.is_empty() {
            Duration::MAX
        } else {
            RETRY_INTERVAL
        };
        match orders.recv_timeout(timeout) {
            Ok(Order::Write(write)) => queue.push(write, store, report),
            Ok(Order::Fence(fence)) => drop(fence),
            Err(RecvTimeoutError::Timeout) => queue.retry(store, report),
            Err(RecvTimeoutError::Disconnected) => break,
        }
    }
    let deadline = Instant::now() + LAST_WAIT;
    while !queue.is_empty() && Instant::now() < deadline {
        queue.retry(store, report);
    }
    queue.give_up(store, report);
}
