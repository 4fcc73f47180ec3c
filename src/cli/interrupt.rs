//! Signals, for the commands that run bots: none may be left behind.

use std::io;
use std::sync::{Arc, OnceLock};

use crate::games::Stop;

/// The signal that has come, if one has.
pub(super) type Caught = Arc<OnceLock<i32>>;

/// Asks `stop` for an orderly end at the first signal, and forces one at the second.
/// With no `stop`, the first forces it.
#[cfg(unix)]
pub(super) fn watch(stop: Option<Stop>) -> io::Result<Caught> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    let mut signals = signal_hook::iterator::Signals::new([SIGINT, SIGTERM, SIGHUP, SIGQUIT])?;
    let caught = Caught::default();
    let first_signal = caught.clone();
    std::thread::Builder::new().spawn(move || {
        for signal in &mut signals {
            let is_first = first_signal.set(signal).is_ok();
            if is_first && let Some(stop) = &stop {
                stop.request();
            } else {
                crate::arena::bot::kill_all();
                signal_hook::low_level::exit(super::failure::signal_status(signal).into());
            }
        }
    })?;
    Ok(caught)
}

/// Elsewhere, Ctrl-C reaches the bots directly, since they share the console.
#[cfg(not(unix))]
pub(super) fn watch(_stop: Option<Stop>) -> io::Result<Caught> {
    Ok(Caught::default())
}
