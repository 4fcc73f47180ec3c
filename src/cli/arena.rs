//! `jeux arena`: a round robin of strategies and bots.

use std::path::{Path, PathBuf};

use indicatif::{ProgressBar, ProgressStyle};

use super::arena_report::Report;
use super::{Failure, Flags, Invocation, Outcome, interrupt};
use crate::arena::{self, Results, Tournament};
use crate::games::{Computer, GameKind, Stop, Strategy, keyword::Keyword};
use crate::session::{BotSpec, Player};
use crate::store::settings::Settings;

pub(super) fn run(invocation: &Invocation, flags: Flags) -> Outcome {
    let game = flags.game()?;
    let rules = flags
        .with_rules(Settings::default(), game)?
        .rules(if game.is_number() {
            GameKind::Number
        } else {
            game
        });
    let mut tournament =
        Tournament::new(rules, entrants(invocation, flags, game)?, invocation.seed);
    tournament.games = flags
        .number("games", 1..=1_000_000_000_000)?
        .unwrap_or(tournament.games);
    tournament.threads = flags
        .number("threads", 1..=256)?
        .map_or(tournament.threads, |threads| threads as usize);
    tournament.timeout = flags.timeout()?;
    let stop = Stop::default();
    let caught = interrupt::watch(Some(stop.clone()))?;
    // It draws nothing unless stderr is a terminal.
    let progress = ProgressBar::new(Results::new(&tournament).planned);
    let template = format!(
        "{{wide_bar}} {{percent:>3}} % {}",
        invocation.text.arena_time_left("{eta}")
    );
    progress.set_style(
        ProgressStyle::with_template(&template)
            .unwrap_or_else(|_| ProgressStyle::default_bar())
            .progress_chars("#>-"),
    );
    let results = arena::run(&tournament, &stop, &mut |results| {
        progress.set_position(results.played())
    });
    progress.finish_and_clear();
    let report = Report {
        invocation,
        tournament: &tournament,
        results: &results,
    };
    match (flags.has("json"), flags.has("csv")) {
        (true, _) => report.json(),
        (_, true) => report.csv(),
        _ => report.table(),
    }?;
    caught
        .get()
        .map_or(Ok(()), |&signal| Err(interrupt::by(signal)))
}

/// Those named. If they are too few to meet, the built-in strategies join them.
fn entrants(invocation: &Invocation, flags: Flags, game: GameKind) -> Result<Vec<Player>, Failure> {
    let computer = |strategy| Player::Computer(Computer::standard(strategy));
    let mut entrants = Vec::new();
    for name in flags.values("entrant") {
        entrants.push(computer(flags.check(
            "ENTRANT",
            Strategy::parse_among(name, &game.levels_and_strategies()),
        )?));
    }
    let has_a_strategy = !entrants.is_empty();
    for given in flags.values("bot") {
        let named = given
            .split_once('=')
            .filter(|(name, _)| !name.trim().is_empty() && !name.contains(['/', '\'', '"']));
        let (name, command) = named.map_or((None, given), |(name, command)| (Some(name), command));
        entrants.push(Player::Bot(
            flags.check("--bot", BotSpec::parse(name, command))?,
        ));
    }
    for folder in flags
        .matches
        .get_many::<PathBuf>("bots")
        .into_iter()
        .flatten()
    {
        entrants.extend(bots_in(folder, flags)?.into_iter().map(Player::Bot));
    }
    if entrants.len() < 2 && !(game.is_number() && has_a_strategy) {
        let others: Vec<Player> = game
            .strategies()
            .iter()
            .copied()
            .map(computer)
            .filter(|other| !entrants.contains(other))
            .collect();
        if has_a_strategy {
            invocation.warn(&flags.text.arena_others_join());
        }
        entrants.extend(others);
    }
    Ok(entrants)
}

fn bots_in(folder: &Path, flags: Flags) -> Result<Vec<BotSpec>, Failure> {
    let wrong = |problem: &str| {
        Failure::Usage(
            flags
                .text
                .in_file(format!("--bots {}", folder.display()), problem)
                .to_string(),
        )
    };
    let listing = std::fs::read_dir(folder).map_err(|error| wrong(&error.to_string()))?;
    let mut programs: Vec<PathBuf> = listing
        .flatten()
        .map(|file| file.path())
        .filter(|path| is_program(path))
        .collect();
    programs.sort();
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
            &name.unwrap_or_default().to_string_lossy(),
            vec![path.to_string_lossy().into_owned()],
        )
    };
    if programs.is_empty() {
        Err(wrong(&flags.text.arena_no_programs()))
    } else {
        Ok(programs.iter().map(bot).collect())
    }
}

fn is_program(path: &Path) -> bool {
    let is_hidden = path
        .file_name()
        .is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    #[cfg(unix)]
    let can_run = |file: std::fs::Metadata| {
        file.is_file() && std::os::unix::fs::PermissionsExt::mode(&file.permissions()) & 0o111 != 0
    };
    #[cfg(not(unix))]
    let can_run = |file: std::fs::Metadata| {
        file.is_file() && path.extension().is_some_and(|extension| extension == "exe")
    };
    !is_hidden && path.metadata().is_ok_and(can_run)
}
