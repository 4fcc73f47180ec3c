//! `jeux play`: starts a game at once.

use super::{Failure, Flags, Invocation, Outcome, plain};
use crate::games::keyword::Keyword;
use crate::games::{Computer, Expected, GameKind, Level, Rules, Seat, Strategy};
use crate::session::{BotSpec, First, Matchup, Name, Player};
use crate::store::settings::Settings;
use crate::store::{Roster, RosterChange};
use crate::tui::Opening;

/// The most guesses that the computer may be left to make alone, since each is kept for the replay.
pub(super) const LONGEST_COUNT: u32 = 100_000;

pub(super) fn run(invocation: &Invocation, flags: Flags) -> Outcome {
    let game = flags.game()?;
    let settings = flags.with_rules(invocation.settings.clone(), game)?;
    let matchup = matchup(invocation, flags, game, &settings)?;
    if flags.has("devil") && matchup.rules.kind() == GameKind::Guess {
        invocation.warn(&invocation.text.devil_unused());
    }
    if flags.has("plain") {
        invocation.require_sound_file()?;
        return plain::run(invocation, matchup, flags.value("max").is_none());
    }
    check_length(&matchup, invocation)?;
    invocation.arcade(Opening::Game(Box::new(matchup)))
}

pub(super) fn check_length(matchup: &Matchup, invocation: &Invocation) -> Outcome {
    match (&matchup.rules, &matchup.players[0]) {
        (
            Rules::Number { max, .. },
            Player::Computer(Computer {
                strategy: Strategy::Easy | Strategy::Exhaustive,
                ..
            }),
        ) if *max > LONGEST_COUNT => Err(Failure::Usage(invocation.text.invalid(
            "--max (exhaustive, --players 0)",
            &Expected::Range(1, LONGEST_COUNT.into()).but_got(max),
        ))),
        _ => Ok(()),
    }
}

fn matchup(
    invocation: &Invocation,
    flags: Flags,
    game: GameKind,
    settings: &Settings,
) -> Result<Matchup, Failure> {
    let level = flags.read("level", Level::parse)?.map(Strategy::from);
    let named = flags.read("strategy", |name| {
        Strategy::parse_among(name, &game.levels_and_strategies())
    })?;
    let usual = settings.computer(game);
    let computer = Player::Computer(Computer {
        strategy: named.or(level).unwrap_or(usual.strategy),
        ..usual
    });
    let bot = flags
        .read("bot", |command| BotSpec::parse(None, command))?
        .map(Player::Bot);
    let most_people = if game.is_number() || bot.is_some() {
        1
    } else {
        2
    };
    let people = flags.number("players", 0..=most_people)?.unwrap_or(1) as usize;
    let first = flags
        .read("first", First::parse)?
        .unwrap_or(settings.first(game));
    // A bot can only guess, and with nobody to keep the number the game does.
    let game = match (game.is_number(), people, &bot) {
        (true, 0, _) => GameKind::Number,
        (true, _, Some(_)) => GameKind::Guess,
        _ => game,
    };
    let mut players = people_named(invocation, flags, people)?
        .into_iter()
        .map(Player::Human)
        .chain(bot);
    let mut next = || players.next().unwrap_or_else(|| computer.clone());
    Ok(Matchup::new(settings.rules(game), next(), next(), first))
}

/// The names given, then those of the latest players. A known player keeps their spelling.
fn people_named(
    invocation: &Invocation,
    flags: Flags,
    people: usize,
) -> Result<Vec<Name>, Failure> {
    let (text, roster): (_, Roster) = (&invocation.text, invocation.store.roster());
    let mut names: Vec<Name> = Vec::new();
    for given in flags.values("name") {
        let name: Name = flags.check("--name", given.parse())?;
        if names.contains(&name) {
            return Err(Failure::Usage(format!(
                "--name: {}",
                text.name_taken(name.as_str())
            )));
        }
        names.push(
            roster
                .names()
                .find(|known| **known == name)
                .cloned()
                .unwrap_or(name),
        );
    }
    if names.len() > people {
        return Err(Failure::Usage(
            text.usage_too_many_names(people).to_string(),
        ));
    }
    // A disk that refuses this will refuse the game too, which gives the one warning.
    names.iter().rev().for_each(|name| {
        drop(
            invocation
                .store
                .change_roster(&RosterChange::Played(name.clone())),
        )
    });
    for &seat in &Seat::BOTH[names.len()..people] {
        let latest = roster.names().find(|known| !names.contains(known)).cloned();
        names.extend(latest.or_else(|| text.default_name(seat, names.first())));
    }
    Ok(names)
}
