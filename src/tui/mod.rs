//! The full-screen arcade.

mod app;
mod art;
mod boards;
mod chrome;
mod context;
mod display;
mod keys;
mod launch;
mod look;
mod motion;
mod popup;
mod route;
mod screen;
mod screens;
mod study;
mod targets;
mod task;
mod terminal;
mod theme;
mod widgets;
mod write;

pub mod simulation;
#[cfg(test)]
mod tests;

pub(crate) use self::study::Study;
pub(crate) use display::Display;
pub(crate) use launch::{Launch, Opening};
pub(crate) use terminal::{Exit, Farewell};

/// Takes over the terminal until the player, a signal or the terminal itself ends it.
pub(crate) fn run(launch: Launch) -> std::io::Result<Farewell> {
    let store = launch.store.clone();
    terminal::run(launch.into_app(Display::detect()), &store)
}
