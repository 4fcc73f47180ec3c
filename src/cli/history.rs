//! `jeux history` and `jeux replay`.

use super::history_sheet::history_sheet;
use super::listing::Listing;
use super::{Arguments, CommandResult, Failure, Flag, Invocation};
use crate::session::Name;
use crate::store::history::Entry;
use crate::store::stats::{PlayerStats, leaderboard};
use crate::store::{GameId, Notice};
use crate::text::Text;
use crate::text::layout::table;
use crate::tui::Opening;

/// The table is for a glance; the other formats hold everything.
const RECENT_GAMES: usize = 20;
/// The columns that are aligned to the left.
const LEADERBOARD_TEXT_COLUMNS: &[usize] = &[1];
const GAMES_TEXT_COLUMNS: &[usize] = &[0, 1, 2, 3, 4, 5];

pub(super) fn run(invocation: &Invocation, arguments: Arguments) -> CommandResult {
    invocation.require_sound_settings()?;
    let text = &invocation.text;
    let wanted = arguments.read(Flag::Player, str::parse::<Name>)?;
    if let Some(name) = arguments.read(Flag::Forget, str::parse::<Name>)? {
        return forget(invocation, &name);
    }
    invocation.tidy();
    let history = invocation
        .store
        .history()
        .map_err(|error| invocation.store_failure(&error))?;
    if let Some(skipped) = &history.skipped {
        invocation.warn(&text.skipped(skipped));
    }
    invocation.warn_of_damage();
    let mut games = history.entries;
    if let Some(name) = &wanted {
        games.retain(|game| game.seat_of(name).is_some());
    }
    let mut players = leaderboard(&games, &invocation.store.roster());
    if let Some(name) = &wanted {
        players.retain(|stats| stats.name == *name);
    }

    let mut output = invocation.output();
    if arguments.has(Flag::Json) {
        output.json(&Listing::of(&players, &games))?;
    } else if arguments.has(Flag::Spreadsheet) {
        output.raw(&history_sheet(text, &games))?;
    } else if arguments.has(Flag::Csv) {
        output.csv(
            &Listing::CSV_HEADINGS,
            Listing::of(&players, &games).csv_rows(),
        )?;
    } else if !games.is_empty() || !players.is_empty() {
        output.lines(&tables(text, &players, &games, wanted.is_some()))?;
    } else if let Some(name) = wanted {
        output.line(&text.history_nobody(name.as_str()))?;
    } else {
        output.line(&text.history_empty())?;
    }
    Ok(())
}

fn forget(invocation: &Invocation, name: &Name) -> CommandResult {
    let text = &invocation.text;
    match invocation.store.rename_player(name, None) {
        Ok(true) => Ok((invocation.output()).line(&text.player_forgotten(name.as_str()))?),
        Ok(false) => Err(Failure::usage(text.no_such_player(name.as_str()))),
        Err(error) => Err(Failure::Other(text.notice(&Notice::NothingChanged(error)))),
    }
}

fn tables(
    text: &Text,
    players: &[PlayerStats],
    games: &[Entry],
    with_records: bool,
) -> Vec<String> {
    let mut lines = table(
        &text.leaderboard_table(players, 0),
        LEADERBOARD_TEXT_COLUMNS,
    );
    if with_records {
        for stats in players {
            lines.push(String::new());
            lines.extend(text.record_of(stats));
        }
    }
    if games.is_empty() {
        return lines;
    }
    lines.push(String::new());
    let recent = text.games_table(games.iter().rev().take(RECENT_GAMES), true);
    lines.extend(table(&recent, GAMES_TEXT_COLUMNS));
    if games.len() > RECENT_GAMES {
        lines.push(text.history_more(games.len() - RECENT_GAMES).to_string());
    }
    lines
}

pub(super) fn replay(invocation: &Invocation, arguments: Arguments) -> CommandResult {
    let given = arguments.value(Flag::Id).unwrap_or_default().trim();
    let mut id = given.to_lowercase();
    id.retain(Name::allows);
    match invocation.store.recorded_game(&GameId(id)) {
        Ok(Some(session)) => invocation.open_arcade(Opening::Replay(Box::new(session))),
        Ok(None) => Err(Failure::usage(invocation.text.no_such_game(given))),
        Err(error) => Err(invocation.store_failure(&error)),
    }
}
