//! `jeux arena`: a round robin of strategies and bots.

use std::fmt;
use std::path::Path;

use indicatif::{ProgressBar, ProgressState};

use super::arena_report::ArenaReport;
use super::output::bar_style;
use super::{Arguments, CommandResult, Failure, Flag, Invocation, interrupt};
use crate::arena::bot::{BotFolder, read_named_command};
use crate::arena::{self, Results, Tournament};
use crate::games::{Computer, GameKind, Stop};
use crate::session::{BotSpec, Player};
use crate::store::settings::Settings;
use crate::text::{Text, shown_path};

const MOST_GAMES: u64 = 1_000_000_000_000;
const MOST_THREADS: u64 = 256;

pub(super) fn run(invocation: &Invocation, arguments: Arguments) -> CommandResult {
    invocation.require_sound_settings()?;
    let tournament = tournament(invocation, arguments)?;
    let stop = Stop::default();
    interrupt::watch(Some(stop.clone()))?;
    let progress = progress_bar(&invocation.text, Results::new(&tournament).planned);
    let results = arena::run(&tournament, &stop, &mut |results| {
        progress.set_position(results.played())
    });
    progress.finish_and_clear();
    if let Some(trouble) = results.trouble {
        return Err(Failure::Other(invocation.text.trouble(trouble)));
    }

    let report = ArenaReport::new(invocation, &tournament, &results);
    if arguments.has(Flag::Json) {
        report.json()?;
    } else if arguments.has(Flag::Spreadsheet) {
        report.spreadsheet()?;
    } else if arguments.has(Flag::Csv) {
        report.csv()?;
    } else {
        report.table()?;
    }
    Ok(())
}

fn tournament(invocation: &Invocation, arguments: Arguments) -> Result<Tournament, Failure> {
    let mode = arguments.mode()?;
    let options = arguments
        .with_rules(Settings::default(), mode)?
        .options(mode.game.usual_mode());
    let entrants = entrants(invocation, arguments, mode.game)?;
    let mut tournament = Tournament::new(options, entrants, invocation.seed);
    if let Some(games) = arguments.number(Flag::Games, 1..=MOST_GAMES)? {
        tournament.games = games;
    }
    if let Some(threads) = arguments.number(Flag::Threads, 1..=MOST_THREADS)? {
        tournament.threads = threads as usize;
    }
    tournament.timeout = arguments.timeout()?;
    if tournament.games != tournament.fair_games() {
        tournament.games = tournament.fair_games();
        invocation.warn(&invocation.text.arena_games_made_even(tournament.games));
    }
    if tournament.has_bots() {
        invocation.warn_if_exposed();
    }
    Ok(tournament)
}

fn progress_bar(text: &Text, games: u64) -> ProgressBar {
    let template = format!(
        "{{wide_bar}} {{percent:>3}} % {}",
        text.arena_time_left("{eta}")
    );

    // indicatif's own units are English.
    let clock = |state: &ProgressState, out: &mut dyn fmt::Write| {
        let seconds = state.eta().as_secs();
        write!(
            out,
            "{}:{:02}:{:02}",
            seconds / 3600,
            seconds / 60 % 60,
            seconds % 60
        )
        .ok();
    };
    ProgressBar::new(games).with_style(bar_style(&template).with_key("eta", clock))
}

/// Those named. If they are too few to meet, the built-in strategies join them.
fn entrants(
    invocation: &Invocation,
    arguments: Arguments,
    game: GameKind,
) -> Result<Vec<Player>, Failure> {
    let computer = |strategy| Player::Computer(Computer::standard(strategy));
    let mut entrants = Vec::new();
    for name in arguments.values(Flag::Entrant) {
        let strategy = arguments.check("ENTRANT", game.parse_strategy(name))?;
        entrants.push(computer(strategy));
    }
    let has_a_strategy = !entrants.is_empty();
    for given in arguments.values(Flag::Bot) {
        let bot = arguments.check("--bot", read_named_command(given))?;
        entrants.push(Player::Bot(bot));
    }
    for folder in arguments.paths(Flag::Bots) {
        let bots = bots_in(&folder, invocation)?;
        entrants.extend(bots.into_iter().map(Player::Bot));
    }
    let can_play_alone = has_a_strategy && !game.is_duel();
    if entrants.len() < 2 && !can_play_alone {
        if has_a_strategy {
            invocation.warn(&arguments.text.arena_others_join());
        }
        for other in game.strategies().into_iter().map(computer) {
            if !entrants.contains(&other) {
                entrants.push(other);
            }
        }
    }
    Ok(entrants)
}

/// Says which files are left out, and why.
fn bots_in(folder: &Path, invocation: &Invocation) -> Result<Vec<BotSpec>, Failure> {
    let text = &invocation.text;
    let wrong = |problem: &str| {
        Failure::usage(text.in_file(format!("--bots {}", shown_path(folder)), problem))
    };
    let found = BotFolder::read(folder).map_err(|error| wrong(&text.system_error(&error)))?;
    for (path, reason) in &found.left_out {
        invocation.warn(&text.left_out(path, *reason));
    }
    if found.bots.is_empty() {
        return Err(wrong(&text.arena_no_programs()));
    }
    Ok(found.bots)
}
