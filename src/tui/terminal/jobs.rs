//! Gives each job a thread, without letting abandoned ones pile up.
//!
//! A job that has been told to stop may take a moment to, or be stuck on a disk. The next of its
//! kind waits for it, and is dropped if it is abandoned in turn. Other kinds go ahead.

use std::any::TypeId;
use std::io;
use std::sync::mpsc::Sender;
use std::sync::{Arc, Weak};
use std::thread;

use super::disk::Disk;
use super::message::Message;
use crate::games::Stop;
use crate::store::Store;
use crate::tui::task::{Job, JobEnvironment};

struct Running {
    kind: TypeId,
    stop: Stop,
    /// Its thread holds the other end.
    alive: Weak<()>,
}

pub(super) struct Jobs {
    store: Store,
    to_loop: Sender<Message>,
    running: Vec<Running>,
    waiting: Vec<Job>,
}

impl Jobs {
    pub(super) fn new(store: &Store, to_loop: Sender<Message>) -> Self {
        return_large_blocks();
        Self {
            store: store.clone(),
            to_loop,
            running: Vec::new(),
            waiting: Vec::new(),
        }
    }

    pub(super) fn add(&mut self, job: Job) {
        self.waiting.push(job);
    }

    /// Starts those whose turn has come. The loop is told when another's may have.
    pub(super) fn start_ready(&mut self, disk: &Disk) -> io::Result<()> {
        self.running.retain(|job| job.alive.strong_count() > 0);
        for job in std::mem::take(&mut self.waiting) {
            let is_in_the_way =
                |other: &Running| other.kind == job.kind && other.stop.is_requested();
            if job.is_abandoned() {
                continue;
            } else if self.running.iter().any(is_in_the_way) {
                self.waiting.push(job);
            } else {
                self.start(job, disk)?;
            }
        }
        Ok(())
    }

    fn start(&mut self, job: Job, disk: &Disk) -> io::Result<()> {
        let alive = Arc::new(());
        self.running.push(Running {
            kind: job.kind,
            stop: job.stop(),
            alive: Arc::downgrade(&alive),
        });
        let (store, to_loop) = (self.store.clone(), self.to_loop.clone());
        let earlier_writes = disk.fence();
        let run = move || {
            job.run(&JobEnvironment {
                store: &store,
                await_writes: &|| earlier_writes.recv().unwrap_or_default(),
                wake: &|| drop(to_loop.send(Message::Wake)),
                sleep: &|time| {
                    thread::park_timeout(time);
                    true
                },
            });
            drop(alive);
            to_loop.send(Message::Ready).ok();
        };
        thread::Builder::new().spawn(run).map(drop)
    }
}

/// Once it has freed a large block, glibc keeps the next ones in the heap of the thread that asked
/// for them, so that each thread in turn would hold on to a whole history. Any fixed limit ends that.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[allow(unsafe_code)]
fn return_large_blocks() {
    const LARGE: libc::c_int = 1 << 20;
    // SAFETY: `mallopt` takes no pointer, and locks the allocator itself.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, LARGE);
        libc::mallopt(libc::M_TRIM_THRESHOLD, 2 * LARGE);
    }
}

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
fn return_large_blocks() {}
