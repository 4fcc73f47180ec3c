//! What jeux 0.1.0 offered to files, scripts and bots, which every later release must still offer.
//!
//! A release may add to it, so JSON may gain keys and CSV may gain columns on the right. Sentences
//! are free to change and are not checked here.

mod arguments;
mod expect;
mod output;
#[cfg(unix)]
mod protocol;
#[cfg(unix)]
mod resuming;
mod samples;
mod stored_files;
mod written_games;
