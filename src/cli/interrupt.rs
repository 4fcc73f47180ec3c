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

/// While it lasts, no signal forces an end, however many come: scratch folders would be left.
pub(super) struct Deferral(Stop);

impl Deferral {
    /// From now on, a signal ends the process at once.
    pub(super) fn end(self) {
        self.0.request();
    }
}

/// Asks `stop` for an orderly end at each signal.
#[cfg_attr(not(unix), allow(unused_variables))]
pub(super) fn defer(stop: Stop) -> io::Result<Deferral> {
    let ended = Stop::default();
    #[cfg(unix)]
    {
        let (mut caught, ended) = (crate::system::signals::catch(&[])?, ended.clone());
        std::thread::Builder::new().spawn(move || {
            for signal in &mut caught {
                stop.request();
                if ended.is_requested() {
                    crate::arena::bot::kill_all();
                    crate::system::signals::die_of(signal);
                }
            }
        })?;
    }
    Ok(Deferral(ended))
}
