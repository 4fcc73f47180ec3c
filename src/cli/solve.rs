//! `jeux solve`: the best move in a position, as JSON or with its reason.

use super::{Arguments, CommandResult, Failure, Flag, Invocation};
use crate::games::GameKind;
use crate::text::Query;

pub(super) fn run(invocation: &Invocation, arguments: Arguments) -> CommandResult {
    invocation.require_sound_settings()?;
    arguments.game_among(GameKind::COACHED)?;
    let mode = arguments.mode()?;
    let options = arguments.options(mode)?;
    let Some(position) = arguments.position(mode)? else {
        let example = invocation.text.introduction(mode).example;
        return Err(Failure::usage(
            invocation.text.solve_needs_position(mode.id(), example),
        ));
    };
    let against = arguments.values(Flag::Against);
    let query = Query {
        position: &position,
        given_options: arguments.given_options(mode.game),
        against: (!against.is_empty()).then(|| against.join(" ")),
        situation: arguments.situation()?,
    };
    let answer = invocation
        .text
        .solve(&options, &query)
        .map_err(Failure::Usage)?;
    if arguments.has(Flag::Json) {
        invocation.output().json(&answer.json)?;
    } else {
        invocation.output().lines(&answer.lines)?;
    }
    Ok(())
}
