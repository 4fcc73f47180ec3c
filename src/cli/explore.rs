//! `jeux explore`: opens the Explorer on a position.

use super::{Arguments, CommandResult, Failure, Flag, Invocation};
use crate::store::settings::Settings;
use crate::tui::{Opening, Study};

pub(super) fn run(invocation: &Invocation, arguments: Arguments) -> CommandResult {
    let text = &invocation.text;
    let mode = arguments.mode()?.game.usual_mode();
    let options = arguments
        .with_rules(Settings::default(), mode)?
        .options(mode);
    let given = arguments.position(mode)?;
    let mut written = given.unwrap_or_else(|| Study::first_position(mode.game).to_owned());
    let against = arguments.values(Flag::Against);
    if !against.is_empty() {
        if !mode.game.is_solved_against_a_hand() {
            return Err(Failure::usage(text.solve_against_unused()));
        }
        let own = written.split('/').next().unwrap_or_default().trim();
        written = format!("{own} / {}", against.join(" "));
    }
    let is_opening = arguments.has(Flag::Opening);
    let position = arguments.check("POSITION", options.read_position(&written, is_opening))?;
    invocation.open_arcade(Opening::Explorer(Box::new(Study {
        options,
        position,
        is_opening,
    })))
}
