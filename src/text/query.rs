//! What `jeux solve` is asked, and what it answers.

use serde_json::Value;

use crate::games::{OptionKey, Situation};

pub(crate) struct Query<'a> {
    pub position: &'a str,
    /// The options that flags gave.
    pub given_options: Vec<OptionKey>,
    pub against: Option<String>,
    pub situation: Situation,
}

pub(crate) struct Answer {
    pub json: Value,
    /// For a person.
    pub lines: Vec<String>,
}
