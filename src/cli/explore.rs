//! `jeux explore`: opens the Explorer on a position.

use super::flags::RuleFlag;
use super::{Arguments, CommandResult, Failure, Flag, Invocation};
use crate::games::keyword::Keyword;
use crate::games::{GameKind, Need, OptionKey, Options, Position, Situation};
use crate::tui::{Opening, Study};

pub(super) fn run(invocation: &Invocation, arguments: Arguments) -> CommandResult {
    let text = &invocation.text;
    let mode = arguments.game_among(GameKind::COACHED)?.usual_mode();
    let options = arguments.options(mode)?;
    let situation = arguments.situation()?;
    let against = arguments.values(Flag::Against);
    if !mode.game.takes_a_situation() {
        if !against.is_empty() {
            return Err(Failure::usage(text.solve_against_unused()));
        } else if situation.need != Need::Points {
            return Err(Failure::usage(text.solve_need_unused()));
        } else if situation.is_opening {
            return Err(unused(invocation, Flag::Opening.id()));
        }
    }
    let read = |written: &str| {
        let own = written.split('/').next().unwrap_or_default().trim();
        let written = match against.as_slice() {
            [] => written.to_owned(),
            faces => format!("{own} / {}", faces.join(" ")),
        };
        arguments.check("POSITION", options.read_position(&written, situation))
    };
    let mut rules = arguments.given_options(mode.game);
    rules.retain(|&key| Some(key) != mode.game.position_option());

    let given = arguments.position(mode)?;
    let position = read(&given.unwrap_or_else(|| usual_position(invocation, &options, &rules)))?;
    if let Some(key) = broken_rule(&position, &options, &rules) {
        return Err(unused(invocation, &RuleFlag::of(key).name));
    }
    invocation.open_arcade(Opening::Explorer(Box::new(Study {
        options,
        position,
        situation,
    })))
}

/// The game's first position if it follows `rules`, or else one drawn by chance.
fn usual_position(invocation: &Invocation, options: &Options, rules: &[OptionKey]) -> String {
    let first = Study::first_position(options.game());
    match options.read_position(first, Situation::default()) {
        Ok(position) if broken_rule(&position, options, rules).is_none() => first.to_owned(),
        _ => Study::drawn_position(options, invocation.seed),
    }
}

/// The first of `rules` that the position does not follow.
fn broken_rule(position: &Position, options: &Options, rules: &[OptionKey]) -> Option<OptionKey> {
    let value = |mut options: Options, key| options.edit(key).map(|editable| editable.text);
    let is_broken =
        |&key: &OptionKey| value(position.options(), key) != value(options.clone(), key);
    rules.iter().copied().find(is_broken)
}

fn unused(invocation: &Invocation, flag: &str) -> Failure {
    Failure::usage(invocation.text.explore_flag_unused(format!("--{flag}")))
}
