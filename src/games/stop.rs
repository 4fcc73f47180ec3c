//! Interrupting a long computation from another thread.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// Tells a long computation to give up. Clones share the flag.
#[derive(Debug, Clone, Default)]
pub(crate) struct Stop(Arc<AtomicBool>);

impl Stop {
    pub(crate) fn request(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    #[inline]
    pub(crate) fn is_requested(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }

    /// For `?` in a function that gives up by returning `None`.
    #[inline]
    pub(crate) fn carry_on(&self) -> Option<()> {
        (!self.is_requested()).then_some(())
    }
}
