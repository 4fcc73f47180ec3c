//! What each release offered to files, scripts and bots, which every later one must still offer.
//!
//! A release may add to it, so JSON may gain keys and CSV may gain columns on the right. Sentences
//! are free to change and are not checked here.

mod added_in_0_1_1;
mod arguments;
mod expect;
#[cfg(unix)]
mod marking;
mod output;
#[cfg(unix)]
mod protocol;
#[cfg(unix)]
mod resuming;
mod samples;
mod stored_files;
mod written_games;
