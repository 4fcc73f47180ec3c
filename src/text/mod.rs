//! Every word that a player sees, in French and English.

mod bots;
mod bundle;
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
mod ranking;
mod remarks;
mod settings;
mod solve;
mod tone;
mod wording;

#[cfg(test)]
mod tests;

pub(crate) use bots::{StarterLanguage, USUAL_COMPILER};
pub(crate) use bundle::Text;
pub(crate) use coach::Reading;
pub(crate) use dialogue::Dialogue;
pub(crate) use layout::short_names;
pub(crate) use players::{Character, Placeholders};
pub(crate) use problems::shown_path;
pub(crate) use remarks::Cue;
pub(crate) use solve::Query;
pub(crate) use tone::Tone;
pub(crate) use wording::{CoachWording, GradeWording, LessonWording, Wording};
