//! Brings a quick program to the core of the thread that asks it.
//!
//! The two never work at once, and waking another core costs more than a quick answer. Linux brings
//! such a pair together by itself, but not when the thread talks to several programs in turn.

use std::time::Duration;

use super::Group;

/// A program that takes longer on average is left alone. It would gain nothing, and any thread
/// that it started while it was held to one core would stay there.
const QUICK_ANSWER: Duration = Duration::from_millis(1);
/// So many answers show whether it is quick.
const FEWEST_ANSWERS: u32 = 8;

#[derive(Debug, Default)]
pub(super) struct Placement {
    answers: u32,
    time_answering: Duration,
    /// The core to which it was last brought.
    core: Option<usize>,
}

impl Placement {
    pub(super) fn count_answer(&mut self, time: Duration) {
        self.answers = self.answers.saturating_add(1);
        self.time_answering += time;
    }

    /// Calls `wake`, during which the program may be held to this core. It is free again after.
    pub(super) fn wake_here<T>(&mut self, child: &Group, wake: impl FnOnce() -> T) -> T {
        match current_core() {
            Some(core) if self.core != Some(core) && self.is_quick() => {
                self.core = Some(core);
                while_held(child, core, wake)
            }
            _ => wake(),
        }
    }

    fn is_quick(&self) -> bool {
        self.answers >= FEWEST_ANSWERS && self.time_answering < QUICK_ANSWER * self.answers
    }
}

#[cfg(target_os = "linux")]
fn current_core() -> Option<usize> {
    Some(rustix::thread::sched_getcpu()).filter(|&core| core < rustix::thread::CpuSet::MAX_CPU)
}

/// A sleeping process moves only as it wakes.
#[cfg(target_os = "linux")]
fn while_held<T>(child: &Group, core: usize, wake: impl FnOnce() -> T) -> T {
    use rustix::thread::{CpuSet, sched_getaffinity, sched_setaffinity};

    // Once it has ended, its id may be another process's.
    let is_running = matches!(child.try_wait(), Ok(None));
    let program = rustix::process::Pid::from_raw(child.id as i32);
    let allowed = match sched_getaffinity(program) {
        Ok(allowed) if is_running && allowed.is_set(core) => allowed,
        _ => return wake(),
    };
    let mut here = CpuSet::new();
    here.set(core);
    sched_setaffinity(program, &here).ok();
    let result = wake();
    sched_setaffinity(program, &allowed).ok();
    result
}

#[cfg(not(target_os = "linux"))]
fn current_core() -> Option<usize> {
    None
}

#[cfg(not(target_os = "linux"))]
fn while_held<T>(_: &Group, _core: usize, wake: impl FnOnce() -> T) -> T {
    wake()
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use std::process::Command;

    use rustix::process::Pid;
    use rustix::thread::sched_getaffinity;

    use super::*;

    /// How many cores a program may use before, while and after it is woken.
    fn cores_allowed(answers: u32, each: Duration) -> [u32; 3] {
        let mut placement = Placement::default();
        (0..answers).for_each(|_| placement.count_answer(each));
        let mut sleep = Command::new("sleep");
        sleep.arg("60");
        let child = Group::spawn(sleep).unwrap();
        let program = Pid::from_raw(child.id as i32);
        let cores = || sched_getaffinity(program).unwrap().count();
        [cores(), placement.wake_here(&child, cores), cores()]
    }

    #[test]
    fn a_quick_program_is_held_to_one_core_only_while_it_is_woken() {
        let [before, during, after] = cores_allowed(FEWEST_ANSWERS, QUICK_ANSWER / 2);
        assert_eq!([during, after], [1, before]);
    }

    #[test]
    fn a_program_that_is_slow_or_has_just_started_is_left_alone() {
        for (answers, each) in [(100, QUICK_ANSWER * 2), (1, Duration::ZERO)] {
            let [before, during, after] = cores_allowed(answers, each);
            assert_eq!([during, after], [before; 2]);
        }
    }
}
