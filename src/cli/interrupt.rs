//! Signals and panics, for the commands that run bots: none may be left behind.

use std::io;

use crate::arena::bot::{end_on_panic, kill_all};
use crate::games::Stop;
use crate::system::signals;

/// Asks `stop` for an orderly end at the first signal, and forces one at the second.
/// With no `stop`, the first forces it.
pub(super) fn watch(mut stop: Option<Stop>) -> io::Result<()> {
    end_at_signal_if(move || stop.take().inspect(Stop::request).is_none())
}

/// Asks `stop` for an orderly end at each signal. None forces an end, however many come, until
/// `tidied` is requested: scratch folders would be left.
pub(super) fn defer(stop: Stop, tidied: Stop) -> io::Result<()> {
    end_at_signal_if(move || {
        stop.request();
        tidied.is_requested()
    })
}

fn end_at_signal_if(mut must_end: impl FnMut() -> bool + Send + 'static) -> io::Result<()> {
    end_on_panic();
    let mut caught = signals::catch(&[])?;
    std::thread::Builder::new().spawn(move || {
        for signal in &mut caught {
            if must_end() {
                kill_all();
                signals::die_of(signal);
            }
        }
    })?;
    Ok(())
}
