//! Who is at the keyboard, at a stand or at home.

use super::Context;
use crate::games::Seat;
use crate::session::Name;

// STUB
impl Context {
    /// The name under which games and stars go now.
    pub(crate) fn player(&self) -> Option<Name> {
        self.suggested_name(Seat::First, None)
    }

    /// Whether this is a visitor at a stand who has not given a name yet.
    pub(crate) fn is_unsigned_visitor(&self) -> bool {
        self.is_demo
    }
}
