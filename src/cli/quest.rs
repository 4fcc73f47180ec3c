//! `jeux quest`: opens the map of the secrets.

use super::{Arguments, CommandResult, Flag, Invocation};
use crate::session::Name;
use crate::tui::Opening;

pub(super) fn run(invocation: &Invocation, arguments: Arguments) -> CommandResult {
    let mode = arguments.value(Flag::Game).map(|_| arguments.mode());
    invocation.open_arcade(Opening::Quest {
        game: mode.transpose()?.map(|mode| mode.game),
        player: arguments.read(Flag::Name, str::parse::<Name>)?,
    })
}
