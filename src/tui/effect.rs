//! What the app asks the loop to do to the world.

use super::task::Job;
use super::write::Write;

pub(crate) enum Effect {
    Quit,
    Suspend,
    /// Draw every cell again.
    Refresh,
    /// Run this on a thread of its own.
    Spawn(Job),
    Write(Write),
}
