//! The pages of the arcade.

mod challenge;
mod demo;
mod game_setup;
mod history;
mod matches_learner;
mod menu;
mod play;
mod replay;
mod settings;
mod tournament;

pub(super) use demo::Demo;
pub(super) use menu::Menu;
pub(super) use play::Play;
pub(super) use replay::Replay;
