//! The rules and the perfect players of four classroom games: the secret number, the chocolate bar,
//! matches and dice poker. The `jeux` program is a terminal arcade built on them.
//!
//! Every game is a reducer: a position and a move give the next position, or a typed error.
//!
//! ```
//! use jeux::games::matches::{Ending, Matches, Take};
//! use jeux::games::{Game, Seat};
//!
//! let start = Matches::new(&[1, 2, 3, 4, 5, 6], Ending::LastLoses, None, Seat::First)?;
//! let best = start.winning_moves()[0];
//! assert_eq!(best, Take { row: 3, count: 1 });
//! assert!(start.after(&best)?.winning_moves().is_empty());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The dice solver gives the chances of every reroll:
//!
//! ```
//! use jeux::games::dice::{Analysis, Ranking, Role};
//!
//! let (mine, theirs) = ("3 3 6 1 2".parse()?, "3 5 4 4 5".parse()?);
//! let analysis = Analysis::new(&mine, &theirs, Role::Responder, Ranking::default())?;
//! let best = analysis.best_rerolls()[0];
//! assert!(best.flags().eq([false, false, false, true, true]));
//! assert_eq!(analysis.odds(best).win, 20.0 / 36.0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![warn(missing_docs)]
#![deny(unsafe_code)]

// Imports run down this list, never up.
mod cli;

mod tui;

mod quest;

mod text;

mod store;

mod grading;

mod arena;

mod system;

mod session;

pub mod games;

pub use cli::run;
// For this project's benchmarks. It is no part of the API.
#[doc(hidden)]
pub use tui::simulation;
