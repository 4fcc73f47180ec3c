//! `jeux solve`: the best move in a position, as JSON or with its reason.

use super::rule_flag::RuleFlag;
use super::{Arguments, CommandResult, Failure, Flag, Invocation};
use crate::games::Mode;
use crate::store::settings::Settings;
use crate::text::Query;

pub(super) fn run(invocation: &Invocation, arguments: Arguments) -> CommandResult {
    invocation.require_sound_settings()?;
    let mode = arguments.mode()?;
    let options = arguments
        .with_rules(Settings::default(), mode)?
        .options(mode);
    let against = arguments.values(Flag::Against);
    let query = Query {
        position: &position(arguments, mode)?,
        given_options: arguments.given_options(mode.game),
        against: (!against.is_empty()).then(|| against.join(" ")),
        is_opening: arguments.has(Flag::Opening),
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

/// The operands or else, since it can give a position too, the flag that gives a start.
fn position(arguments: Arguments, mode: Mode) -> Result<String, Failure> {
    let text = arguments.text;
    let operands = arguments.values(Flag::Position).join(" ");
    let flag = mode.game.position_option().map(RuleFlag::of);
    let given_by_flag = flag.and_then(|flag| Some((arguments.rule(&flag)?, flag.name)));
    match given_by_flag {
        Some((start, _)) if operands.is_empty() => Ok(start.to_owned()),
        Some((_, name)) => Err(Failure::usage(
            text.usage_conflict(format!("--{name}"), "POSITION"),
        )),
        None if operands.is_empty() => {
            let example = text.introduction(mode).example;
            Err(Failure::usage(
                text.solve_needs_position(mode.id(), example),
            ))
        }
        None => Ok(operands),
    }
}
