//! Signals, for the commands that run bots: none may be left behind.

use std::io;

use crate::games::Stop;
use crate::system::signals;

/// Asks `stop` for an orderly end at the first signal, and forces one at the second.
/// With no `stop`, the first forces it.
pub(super) fn watch(mut stop: Option<Stop>) -> io::Result<()> {
    let mut caught = signals::catch(&[])?;
    std::thread::Builder::new().spawn(move || {
        for signal in &mut caught {
            if let Some(stop) = stop.take() {
                stop.request();
            } else {
                crate::arena::bot::kill_all();
                signals::die_of(signal);
            }
        }
    })?;
    Ok(())
}

/// While it lasts, no signal forces an end, however many come: scratch folders would be left.
pub(super) struct Deferral(Stop);

impl Deferral {
    /// From now on, a signal ends the process at once.
    pub(super) fn end(self) {
        self.0.request();
    }
}

/// Asks `stop` for an orderly end at each signal.
pub(super) fn defer(stop: Stop) -> io::Result<Deferral> {
    let ended = Stop::default();
    let deferral = Deferral(ended.clone());
    let mut caught = signals::catch(&[])?;
    std::thread::Builder::new().spawn(move || {
        for signal in &mut caught {
            stop.request();
            if ended.is_requested() {
                crate::arena::bot::kill_all();
                signals::die_of(signal);
            }
        }
    })?;
    Ok(deferral)
}
