//! The real program: as a command, with bots, and in a pseudo-terminal.

#[cfg(unix)]
mod bot_files;
#[cfg(unix)]
mod bots;
#[cfg(unix)]
mod class;
mod commands;
mod compatibility;
#[cfg(target_os = "linux")]
mod confinement;
#[cfg(target_os = "linux")]
mod disk;
mod explore;
#[cfg(unix)]
mod fairness;
#[cfg(unix)]
mod frozen;
#[cfg(unix)]
mod grade;
mod home;
#[cfg(unix)]
mod input;
#[cfg(unix)]
mod locale;
#[cfg(unix)]
mod moodle;
mod need;
mod plain;
#[cfg(unix)]
mod pty;
mod quest;
mod ranking;
mod run;
#[cfg(unix)]
mod signals;
mod stand;
#[cfg(unix)]
mod starters;
#[cfg(unix)]
mod terminal;
mod typed;
