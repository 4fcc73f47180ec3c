//! `jeux play`: starts a game at once.

use super::flags::RuleFlag;
use super::invocation::LOCK_PATIENCE;
use super::{Arguments, CommandResult, Failure, Flag, Invocation, plain};
use crate::arena::bot::read_command;
use crate::games::keyword::Keyword;
use crate::games::{Computer, GameKind, Level, Mode, Seat, Seating, Strategy};
use crate::session::{FirstMover, Matchup, Name, Player};
use crate::store::RosterChange;
use crate::store::settings::Settings;
use crate::tui::Opening;

pub(super) fn run(invocation: &Invocation, arguments: Arguments) -> CommandResult {
    let asked = arguments.mode()?;
    let settings = arguments.with_rules(invocation.settings.clone(), asked)?;
    let matchup = matchup(invocation, arguments, asked, &settings)?;
    let given_options = arguments.given_options(asked.game);
    let used_options = matchup.options.mode().option_keys();
    for &unused in given_options
        .iter()
        .filter(|key| !used_options.contains(key))
    {
        invocation.warn(&invocation.text.flag_unused(RuleFlag::of(unused).name));
    }
    if arguments.has(Flag::Plain) {
        invocation.require_sound_settings()?;
        check_length(invocation, &matchup)?;
        plain::run(invocation, matchup, &given_options)
    } else {
        check_length(invocation, &matchup)?;
        invocation.open_arcade(Opening::Game(Box::new(matchup)))
    }
}

/// With no person to pace it, a game could fill the memory with its moves.
fn check_length(invocation: &Invocation, matchup: &Matchup) -> CommandResult {
    if matchup.has_human() {
        return Ok(());
    }
    for player in &matchup.players {
        if let Player::Computer(computer) = player
            && let Err(too_long) = matchup.options.check_length(computer.strategy)
        {
            let flag = RuleFlag::of(too_long.key).name;
            let blamed = format!("--{flag} ({}, --players 0)", too_long.strategy);
            return Err(Failure::Usage(
                invocation.text.invalid(&blamed, &too_long.invalid),
            ));
        }
    }
    Ok(())
}

fn matchup(
    invocation: &Invocation,
    arguments: Arguments,
    asked: Mode,
    settings: &Settings,
) -> Result<Matchup, Failure> {
    let game = asked.game;
    let computer = computer(arguments, game, settings)?;
    let bot = arguments.read(Flag::Bot, |command| read_command(None, command))?;
    let most_people = if game.is_duel() && bot.is_none() {
        2
    } else {
        1
    };
    let people = arguments
        .number(Flag::Players, 0..=most_people)?
        .unwrap_or(1) as usize;
    let first = arguments
        .read(Flag::First, FirstMover::parse)?
        .unwrap_or(settings.first(game));
    let seating = match asked.seating {
        Seating::Duel => Seating::Duel,
        // With nobody to keep the secret, the game does.
        _ if people == 0 => Seating::Seeking,
        // A bot can only seek.
        _ if bot.is_some() => Seating::Keeping,
        seating => seating,
    };

    let people = people_named(invocation, arguments, people)?
        .into_iter()
        .map(Player::Human);
    let mut players = people.chain(bot.map(Player::Bot));
    let one = players.next().unwrap_or(Player::Computer(computer));
    let other = players.next().unwrap_or(Player::Computer(computer));
    Ok(Matchup::new(
        settings.options(Mode { game, seating }),
        one,
        other,
        first,
    ))
}

/// The computer of the settings, unless a flag gives it another strategy.
fn computer(
    arguments: Arguments,
    game: GameKind,
    settings: &Settings,
) -> Result<Computer, Failure> {
    let level = arguments
        .read(Flag::Level, Level::parse)?
        .map(Strategy::from);
    let named = arguments.read(Flag::Strategy, |name| game.parse_strategy(name))?;
    let usual = settings.computer(game);
    Ok(Computer {
        strategy: named.or(level).unwrap_or(usual.strategy),
        ..usual
    })
}

/// The names given, then those of the latest players. A known player keeps their spelling.
fn people_named(
    invocation: &Invocation,
    arguments: Arguments,
    people: usize,
) -> Result<Vec<Name>, Failure> {
    let text = &invocation.text;
    let roster = invocation.store.roster();
    let mut names: Vec<Name> = Vec::new();
    for given in arguments.values(Flag::Name) {
        let name: Name = arguments.check("--name", given.parse())?;
        if names.contains(&name) {
            return Err(Failure::Usage(format!(
                "--name: {}",
                text.name_taken(name.as_str())
            )));
        }
        let known = roster.names().find(|known| **known == name);
        names.push(known.cloned().unwrap_or(name));
    }
    if names.len() > people {
        return Err(Failure::usage(text.usage_too_many_names(people)));
    }
    for name in names.iter().rev() {
        // A disk that refuses this will refuse the game too, which gives the one warning, and a
        // list that is set aside is reported with any other damage.
        let store = invocation.store.waiting_at_most(LOCK_PATIENCE);
        store
            .change_roster(&RosterChange::Played(name.clone()))
            .ok();
    }
    for &seat in &Seat::BOTH[names.len()..people] {
        let latest = roster.names().find(|known| !names.contains(known)).cloned();
        names.extend(latest.or_else(|| text.default_name(seat, names.first())));
    }
    Ok(names)
}
