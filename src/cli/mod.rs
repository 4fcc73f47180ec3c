//! The command line: one file for each command, and what they share.

mod arena;
mod arena_report;
mod arguments;
mod bot;
mod class;
mod command;
mod config;
mod confinement;
mod explore;
mod failure;
mod flag;
mod grade;
mod grouped;
mod history;
mod history_sheet;
mod interrupt;
mod invocation;
mod listing;
mod manual;
mod manual_page;
mod output;
mod parser;
mod plain;
mod play;
mod program;
mod quest;
mod rule_flag;
mod shell_line;
mod solve;
mod spreadsheet;
mod suggestions;
mod usage;

#[cfg(test)]
mod tests;

pub use program::run;

use arguments::Arguments;
use failure::{CommandResult, Failure};
use flag::Flag;
use invocation::Invocation;
