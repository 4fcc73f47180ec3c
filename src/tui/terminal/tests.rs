//! Jobs on real threads.

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use super::background::Background;
use super::inbox::Incoming;
use crate::store::tests::Scratch;
use crate::store::{GameId, Store};
use crate::tui::task::{Job, Task};

/// Only a failing test waits this long.
const DEADLINE: Duration = Duration::from_secs(30);

struct Loop {
    background: Background,
    messages: Receiver<Incoming>,
}

impl Loop {
    fn new(store: &Store) -> Self {
        let (sender, messages) = mpsc::channel();
        Self {
            background: Background::start(store, sender).unwrap(),
            messages,
        }
    }

    fn start<T>(&mut self, (task, job): (Task<T>, Job)) -> Task<T> {
        self.background.add(job);
        self.background.start_jobs().unwrap();
        task
    }

    /// A job that cannot stop until the sender is dropped. It tells `runs` its number.
    fn start_stuck(&mut self, number: u32, runs: &Sender<u32>) -> (Task<()>, Sender<()>) {
        let ((release, released), runs) = (mpsc::channel(), runs.clone());
        let task = self.start(Task::new(move |_| {
            runs.send(number).unwrap();
            released.recv().ok();
            Some(())
        }));
        (task, release)
    }

    fn result<T>(&mut self, task: &Task<T>) -> T {
        loop {
            self.messages.recv_timeout(DEADLINE).unwrap();
            self.background.start_jobs().unwrap();
            if let Some(result) = task.take() {
                return result;
            }
        }
    }
}

#[test]
fn behind_a_stuck_job_only_the_last_of_its_kind_runs_and_other_kinds_go_ahead() {
    let mut driver = Loop::new(&Store::default());
    let (runs, ran) = mpsc::channel();
    let (_, release) = driver.start_stuck(0, &runs);
    for number in 1..30 {
        driver.start_stuck(number, &runs);
    }
    let (last, _) = driver.start_stuck(30, &runs);
    let other = driver.start(Task::new(|_| Some("done")));
    assert_eq!(driver.result(&other), "done");
    drop(release);
    driver.result(&last);
    assert_eq!(ran.try_iter().collect::<Vec<_>>(), [0, 30]);
}

#[test]
fn a_paused_job_wakes_to_go_on_to_stop_and_to_be_dropped() {
    for way in ["resume", "stop", "drop"] {
        let mut driver = Loop::new(&Store::default());
        let (steps, stepped) = mpsc::channel();
        let (task, job) = Task::<()>::new(move |worker| {
            steps.send(false).unwrap();
            worker.rest(Duration::ZERO);
            steps.send(worker.stop.is_requested()).ok()
        });
        task.set_paused(true);
        let task = driver.start((task, job));
        stepped.recv_timeout(DEADLINE).unwrap();
        assert!(stepped.recv_timeout(Duration::from_millis(20)).is_err());
        match way {
            "resume" => task.set_paused(false),
            "stop" => task.stop(),
            _ => drop(task),
        }
        assert_eq!(stepped.recv_timeout(DEADLINE), Ok(way != "resume"));
    }
}

#[test]
fn every_reading_of_the_history_stops_with_its_job() {
    let scratch = Scratch::new().with("history.jsonl", "{}\n");
    let mut driver = Loop::new(&scratch.store);
    for is_stopped in [false, true] {
        let (task, job) = Task::new(|worker| {
            let (store, id) = (worker.store(), GameId::fresh());
            Some([store.history().is_err(), store.recorded_game(&id).is_err()])
        });
        if is_stopped {
            task.stop();
        }
        let task = driver.start((task, job));
        assert_eq!(driver.result(&task), [is_stopped; 2]);
    }
}
