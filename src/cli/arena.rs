//! `jeux arena`: a round robin of strategies and bots.

use std::ffi::OsStr;
use std::fmt;
use std::fs::Metadata;
use std::path::{Path, PathBuf};

use indicatif::{ProgressBar, ProgressState, ProgressStyle};

use super::arena_report::Report;
use super::{Arguments, CommandResult, Failure, Flag, Invocation, interrupt};
use crate::arena::confinement::Confinement;
use crate::arena::{self, Results, Tournament};
use crate::games::{Computer, GameKind, Stop};
use crate::session::{BotSpec, Player};
use crate::store::settings::Settings;
use crate::text::{Encoding, Text, shown_path};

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

    let report = Report::new(invocation, &tournament, &results);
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
    tournament.confines_bots = arguments.has(Flag::Confine);
    if tournament.confines_bots && !Confinement::is_complete() {
        return Err(Failure::Other(invocation.text.cannot_confine().to_string()));
    }
    Ok(tournament)
}

/// It draws nothing unless stderr is a terminal, and only ASCII, which suits every locale.
fn progress_bar(text: &Text, games: u64) -> ProgressBar {
    let template = format!(
        "{{wide_bar}} {{percent:>3}} % {}",
        text.arena_time_left("{eta}")
    );
    let style =
        ProgressStyle::with_template(&template).unwrap_or_else(|_| ProgressStyle::default_bar());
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
    ProgressBar::new(games).with_style(style.with_key("eta", clock).progress_chars("#>-"))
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
        let (name, command) = name_and_command(given);
        let bot = arguments.check("--bot", BotSpec::parse(name, command))?;
        entrants.push(Player::Bot(bot));
    }
    for folder in arguments.paths(Flag::Bots) {
        let bots = bots_in(&folder, arguments.text)?;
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

/// Splits `NAME=COMMAND`, unless the `=` is part of a command that has no name.
fn name_and_command(given: &str) -> (Option<&str>, &str) {
    match given.split_once('=') {
        Some((name, command)) if !name.trim().is_empty() && !name.contains(['/', '\'', '"']) => {
            (Some(name), command)
        }
        _ => (None, given),
    }
}

fn bots_in(folder: &Path, text: &Text) -> Result<Vec<BotSpec>, Failure> {
    let wrong = |problem: &str| {
        Failure::usage(text.in_file(format!("--bots {}", shown_path(folder)), problem))
    };
    let listing = std::fs::read_dir(folder).map_err(|error| wrong(&text.system_error(&error)))?;
    let mut programs: Vec<PathBuf> = listing
        .flatten()
        .map(|file| file.path())
        .filter(|path| is_program(path))
        .collect();
    if programs.is_empty() {
        return Err(wrong(&text.arena_no_programs()));
    }
    programs.sort();
    let decode = |name: &OsStr| {
        Encoding::of_locale()
            .decode(name.as_encoded_bytes())
            .into_owned()
    };
    let bot = |path: &PathBuf| {
        // Two files that differ by their extension alone keep it.
        let is_ambiguous = programs
            .iter()
            .any(|other| other != path && other.file_stem() == path.file_stem());
        let name = if is_ambiguous {
            path.file_name()
        } else {
            path.file_stem()
        };
        BotSpec::new(
            &decode(name.unwrap_or_default()),
            vec![decode(path.as_os_str())],
        )
    };
    Ok(programs.iter().map(bot).collect())
}

fn is_program(path: &Path) -> bool {
    let is_hidden = path
        .file_name()
        .is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    !is_hidden
        && path
            .metadata()
            .is_ok_and(|file| file.is_file() && can_run(path, &file))
}

#[cfg(unix)]
fn can_run(_: &Path, file: &Metadata) -> bool {
    const EXECUTE_BITS: u32 = 0o111;
    std::os::unix::fs::PermissionsExt::mode(&file.permissions()) & EXECUTE_BITS != 0
}

#[cfg(not(unix))]
fn can_run(path: &Path, _: &Metadata) -> bool {
    path.extension().is_some_and(|extension| extension == "exe")
}
