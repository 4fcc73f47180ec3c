//! Joins the app to a real terminal, and gives the terminal back.

#[cfg(unix)]
mod decoder;
mod disk;
mod driver;
mod feed;
#[cfg(any(test, not(unix)))]
mod held_keys;
mod inbox;
mod jobs;
mod link;
mod look;
mod message;
mod modes;
mod output;
mod pen;
mod reader;
mod signals;
#[cfg(all(test, unix))]
mod tests;
mod wire;

use std::io;
use std::time::{Duration, Instant};

use self::driver::Driver;
pub(crate) use self::message::Ending;
#[cfg(any(test, feature = "measure"))]
pub(super) use self::output::Output;
use super::app::App;
use crate::store::Store;

/// After a signal, how long the terminal and then the disk are waited for.
const DISK_GRACE: Duration = Duration::from_millis(1200);

/// How the arcade ended, and what it had yet to say about the disk.
pub(crate) struct Farewell {
    pub ending: io::Result<Ending>,
    pub warnings: Vec<String>,
}

pub(super) fn run(app: App, store: &Store) -> Farewell {
    let mut driver = match Driver::new(app, store) {
        Ok(driver) => driver,
        Err(error) => {
            return Farewell {
                ending: Err(error),
                warnings: Vec::new(),
            };
        }
    };
    let mut ended = Instant::now();
    // The terminal is given back before the disk is waited for.
    let ending = modes::Guard::enter().and_then(|_modes| {
        let ending = driver.run();
        ended = Instant::now();
        driver.wind_up(&ending);
        ending
    });
    let limit =
        matches!(ending, Ok(Ending::Signal)).then(|| DISK_GRACE.saturating_sub(ended.elapsed()));
    let reports = driver.disk.finish(limit);
    let mut warnings: Vec<String> = reports
        .iter()
        .map(|report| report.in_words(&driver.app.cx.text))
        .collect();
    warnings.dedup();
    Farewell { ending, warnings }
}
