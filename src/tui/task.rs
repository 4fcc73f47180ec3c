//! Work that runs off the drawing thread. Dropping a [`Task`] tells its job to stop.

use std::sync::{Arc, Mutex, PoisonError};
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
    /// Slows down a job that people watch. Returns whether the job should go on.
    pub sleep: &'a dyn Fn(Duration) -> bool,
}

pub(crate) type Job = Box<dyn FnOnce(&JobEnvironment) + Send>;

/// The latest result that has not been taken yet.
type Slot<T> = Arc<Mutex<Option<T>>>;

/// A job's side of a [`Task`].
pub(crate) struct Worker<'a, T> {
    environment: &'a JobEnvironment<'a>,
    pub stop: Stop,
    slot: Slot<T>,
}

impl<T> Worker<'_, T> {
    /// With all that the app wrote before it asked for this job.
    pub(crate) fn store(&self) -> &Store {
        (self.environment.await_writes)();
        self.environment.store
    }

    /// Waits, and stops the job if the loop says so.
    pub(crate) fn sleep(&self, time: Duration) {
        if !(self.environment.sleep)(time) {
            self.stop.request();
        }
    }

    /// Hands over a result, in place of any that has not been taken.
    pub(crate) fn report(&self, result: T) {
        *self.slot.lock().unwrap_or_else(PoisonError::into_inner) = Some(result);
        (self.environment.wake)();
    }
}

/// A screen's hold on a job.
pub(crate) struct Task<T> {
    stop: Stop,
    slot: Slot<T>,
}

impl<T: Send + 'static> Task<T> {
    /// `work` gives `None` when it was stopped.
    pub(crate) fn new(work: impl FnOnce(&Worker<T>) -> Option<T> + Send + 'static) -> (Self, Job) {
        let (stop, slot) = (Stop::default(), Slot::default());
        let task = Self {
            stop: stop.clone(),
            slot: slot.clone(),
        };
        let job = move |environment: &JobEnvironment| {
            let worker = Worker {
                environment,
                stop,
                slot,
            };
            if let Some(result) = work(&worker) {
                worker.report(result);
            }
        };
        (task, Box::new(job))
    }

    pub(crate) fn take(&self) -> Option<T> {
        self.slot
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .take()
    }

    /// Asks the job to end early, and still listens for its result.
    pub(crate) fn stop(&self) {
        self.stop.request();
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.stop.request();
    }
}

/// The result of a task that is done, which is then cleared.
pub(crate) fn take_finished<T: Send + 'static>(task: &mut Option<Task<T>>) -> Option<T> {
    let result = task.as_ref()?.take()?;
    *task = None;
    Some(result)
}
