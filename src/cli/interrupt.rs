//! Signals, for the commands that run bots: none may be left behind.

use std::io;

use crate::games::Stop;

/// Asks `stop` for an orderly end at the first signal, and forces one at the second.
/// With no `stop`, the first forces it.
#[cfg(unix)]
pub(super) fn watch(mut stop: Option<Stop>) -> io::Result<()> {
    use crate::system::signals;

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

/// Elsewhere, Ctrl-C reaches the bots directly, since they share the console.
#[cfg(not(unix))]
pub(super) fn watch(_stop: Option<Stop>) -> io::Result<()> {
    Ok(())
}
