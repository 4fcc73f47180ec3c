//! Work that runs off the drawing thread. Dropping a [`Task`] tells its job to stop.

use std::any::TypeId;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, Thread};
use std::time::Duration;

use crate::games::Stop;
use crate::store::Store;

/// What the loop lends to a job.
pub(crate) struct JobEnvironment<'a> {
    pub store: &'a Store,
    /// Returns once the writes that were asked for before the job have been tried.
    pub await_writes: &'a dyn Fn(),
    /// Makes the app look at its tasks.
    pub wake: &'a dyn Fn(),
    /// Sleeps for so long, or until the thread is unparked. Returns whether the job should go on.
    pub sleep: &'a dyn Fn(Duration) -> bool,
}

/// What a task tells its job.
#[derive(Default)]
struct Orders {
    stop: Stop,
    is_abandoned: AtomicBool,
    is_paused: AtomicBool,
    /// The thread to wake when they change.
    sleeper: Mutex<Option<Thread>>,
}

impl Orders {
    fn announce(&self) {
        if let Some(thread) = &*lock(&self.sleeper) {
            thread.unpark();
        }
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(crate) struct Job {
    /// The same for all the jobs that come from one place in the code.
    pub kind: TypeId,
    orders: Arc<Orders>,
    work: Box<dyn FnOnce(&JobEnvironment) + Send>,
}

impl Job {
    pub(crate) fn run(self, environment: &JobEnvironment) {
        (self.work)(environment);
    }

    pub(crate) fn stop(&self) -> Stop {
        self.orders.stop.clone()
    }

    /// Whether its task has been dropped, so that nobody would get its result.
    pub(crate) fn is_abandoned(&self) -> bool {
        self.orders.is_abandoned.load(Ordering::Relaxed)
    }
}

/// The latest result that has not been taken yet.
type Slot<T> = Arc<Mutex<Option<T>>>;

/// A job's side of a [`Task`].
pub(crate) struct Worker<'a, T> {
    environment: &'a JobEnvironment<'a>,
    pub stop: Stop,
    orders: Arc<Orders>,
    slot: Slot<T>,
}

impl<T> Worker<'_, T> {
    /// With all that the app wrote before it asked for this job. Its long reads stop with the job.
    pub(crate) fn store(&self) -> Store {
        (self.environment.await_writes)();
        self.environment.store.stopping_on(&self.stop)
    }

    /// Waits for `time`, and then for as long as the task is paused. A stop ends either wait.
    pub(crate) fn rest(&self, time: Duration) {
        *lock(&self.orders.sleeper) = Some(thread::current());
        self.sleep(time);
        while self.orders.is_paused.load(Ordering::Relaxed) && !self.stop.is_requested() {
            self.sleep(Duration::MAX);
        }
    }

    fn sleep(&self, time: Duration) {
        if !self.stop.is_requested() && !(self.environment.sleep)(time) {
            self.stop.request();
        }
    }

    /// Hands over a result, in place of any that has not been taken.
    pub(crate) fn report(&self, result: T) {
        if !self.orders.is_abandoned.load(Ordering::Relaxed) {
            let _freed_outside_the_lock = lock(&self.slot).replace(result);
            (self.environment.wake)();
        }
    }
}

/// A screen's hold on a job.
pub(crate) struct Task<T> {
    orders: Arc<Orders>,
    slot: Slot<T>,
}

impl<T: Send + 'static> Task<T> {
    /// `work` gives `None` when it was stopped.
    pub(crate) fn new<Work>(work: Work) -> (Self, Job)
    where
        Work: FnOnce(&Worker<T>) -> Option<T> + Send + 'static,
    {
        let (orders, slot) = (Arc::<Orders>::default(), Slot::default());
        let task = Self {
            orders: orders.clone(),
            slot: slot.clone(),
        };
        let job = Job {
            kind: TypeId::of::<Work>(),
            orders: orders.clone(),
            work: Box::new(move |environment| {
                let worker = Worker {
                    environment,
                    stop: orders.stop.clone(),
                    orders,
                    slot,
                };
                if let Some(result) = work(&worker) {
                    worker.report(result);
                }
            }),
        };
        (task, job)
    }
}

impl<T> Task<T> {
    pub(crate) fn take(&self) -> Option<T> {
        lock(&self.slot).take()
    }

    /// Asks the job to end early, and still listens for its result.
    pub(crate) fn stop(&self) {
        self.orders.stop.request();
        self.orders.announce();
    }

    /// A paused job sleeps from its next [`Worker::rest`] on.
    pub(crate) fn set_paused(&self, is_paused: bool) {
        self.orders.is_paused.store(is_paused, Ordering::Relaxed);
        self.orders.announce();
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.orders.is_abandoned.store(true, Ordering::Relaxed);
        self.stop();
    }
}

/// The result of a task that is done, which is then cleared.
pub(crate) fn take_finished<T>(task: &mut Option<Task<T>>) -> Option<T> {
    let result = task.as_ref()?.take()?;
    *task = None;
    Some(result)
}
