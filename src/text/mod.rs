//! Every word that a player sees, in French and English.

mod bots;
mod bundle;
mod character;
mod charset;
mod class;
mod coach;
mod dialogue;
mod figures;
pub(crate) mod games;
mod grade;
mod history;
mod introductions;
pub(crate) mod layout;
mod moves;
mod players;
mod problems;
mod query;
mod ranking;
mod reading;
mod remarks;
mod settings;
mod short_names;
mod solve;
mod starter;
mod system;
mod tone;
mod wording;

#[cfg(test)]
mod tests;

pub(crate) use bundle::Text;
pub(crate) use character::Character;
pub(crate) use dialogue::Dialogue;
pub(crate) use moves::Ending;
pub(crate) use players::Placeholders;
pub(crate) use query::Query;
pub(crate) use reading::Reading;
pub(crate) use remarks::Cue;
pub(crate) use short_names::short_names;
pub(crate) use starter::{StarterLanguage, USUAL_COMPILER};
pub(crate) use system::shown_path;
pub(crate) use tone::{Line, Tone};
pub(crate) use wording::Wording;
