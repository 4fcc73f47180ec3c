//! The threads that keep the loop from ever waiting: one for the disk, and one for each job.

use std::any::TypeId;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Weak};
use std::time::{Duration, Instant};
use std::{io, thread};

use super::inbox::Incoming;
use crate::games::Stop;
use crate::store::Store;
use crate::tui::app::Message;
use crate::tui::task::{Job, JobEnvironment};
use crate::tui::write::{DiskReport, Write, WriteQueue};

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

struct RunningJob {
    kind: TypeId,
    stop: Stop,
    /// Its thread holds the other end.
    alive: Weak<()>,
}

pub(super) struct Background {
    store: Store,
    to_loop: Sender<Incoming>,
    to_disk: Sender<Order>,
    /// Disconnected when the disk's thread has ended.
    disk_has_ended: Receiver<()>,
    running: Vec<RunningJob>,
    waiting: Vec<Job>,
}

impl Background {
    pub(super) fn start(store: &Store, to_loop: Sender<Incoming>) -> io::Result<Self> {
        let (to_disk, orders) = mpsc::channel();
        let (disk_is_running, disk_has_ended) = mpsc::channel();
        let (hasty_store, reports) = (store.waiting_at_most(LOCK_PATIENCE), to_loop.clone());
        thread::Builder::new().spawn(move || {
            let report = |report| tell(&reports, Message::Disk(report));
            write_to_disk(&hasty_store, &orders, &report);
            drop(disk_is_running);
        })?;
        Ok(Self {
            store: store.clone(),
            to_loop,
            to_disk,
            disk_has_ended,
            running: Vec::new(),
            waiting: Vec::new(),
        })
    }

    pub(super) fn write(&self, write: Write) {
        self.to_disk.send(Order::Write(write)).ok();
    }

    pub(super) fn add(&mut self, job: Job) {
        self.waiting.push(job);
    }

    /// A job that has been told to stop may take a moment to, or be stuck on a disk. The next of its
    /// kind waits for it, and is dropped if it is abandoned in turn, so that a held key cannot pile
    /// them up.
    pub(super) fn start_jobs(&mut self) -> io::Result<()> {
        self.running.retain(|job| job.alive.strong_count() > 0);
        self.waiting.retain(|job| !job.is_abandoned());
        for job in std::mem::take(&mut self.waiting) {
            let is_in_the_way =
                |other: &RunningJob| other.kind == job.kind && other.stop.is_requested();
            if self.running.iter().any(is_in_the_way) {
                self.waiting.push(job);
            } else {
                self.start_job(job)?;
            }
        }
        Ok(())
    }

    fn start_job(&mut self, job: Job) -> io::Result<()> {
        let alive = Arc::new(());
        self.running.push(RunningJob {
            kind: job.kind,
            stop: job.stop(),
            alive: Arc::downgrade(&alive),
        });
        let (fence, earlier_writes) = mpsc::channel();
        self.to_disk.send(Order::Fence(fence)).ok();
        let (store, to_loop) = (self.store.clone(), self.to_loop.clone());
        thread::Builder::new().spawn(move || {
            job.run(&JobEnvironment {
                store: &store,
                await_writes: &|| earlier_writes.recv().unwrap_or_default(),
                wake: &|| tell(&to_loop, Message::Tick),
                sleep: &|time| {
                    thread::park_timeout(time);
                    true
                },
            });
            drop(alive);
            // Another may be waiting for its place.
            tell(&to_loop, Message::Tick);
        })?;
        Ok(())
    }

    /// Waits for the writes, for no longer than `limit`.
    pub(super) fn finish(self, limit: Duration) {
        drop(self.to_disk);
        if self.disk_has_ended.recv_timeout(limit) == Err(RecvTimeoutError::Timeout) {
            tell(&self.to_loop, Message::Disk(DiskReport::CutShort));
        }
    }
}

fn tell(to_loop: &Sender<Incoming>, message: Message) {
    to_loop.send(Incoming::Message(message)).ok();
}

fn write_to_disk(store: &Store, orders: &Receiver<Order>, report: &dyn Fn(DiskReport)) {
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
