//! `jeux history` and `jeux replay`.

use std::collections::BTreeMap;

use serde::Serialize;

use super::spreadsheet::{Cell, spreadsheet, spreadsheet_text};
use super::{Arguments, CommandResult, Failure, Flag, Invocation};
use crate::session::{Name, Player, Score};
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
        output.json(&Listing {
            players: players.iter().map(ListedPlayer::of).collect(),
            games: games.iter().map(ListedGame::of).collect(),
        })?;
    } else if arguments.has(Flag::Spreadsheet) {
        output.raw(&history_sheet(text, &games))?;
    } else if arguments.has(Flag::Csv) {
        output.csv(
            &CSV_HEADINGS,
            games.iter().map(|game| ListedGame::of(game).cells()),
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
    let recent = text.games_table(games.iter().rev().take(RECENT_GAMES));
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

/// The history for programs. The keys and the headings are promised to scripts.
#[derive(Serialize)]
struct Listing<'a> {
    players: Vec<ListedPlayer<'a>>,
    games: Vec<ListedGame<'a>>,
}

#[derive(Serialize)]
struct ListedPlayer<'a> {
    name: &'a str,
    #[serde(flatten)]
    score: Score,
    assisted: Score,
    streak: u32,
    best_streak: u32,
    stars: BTreeMap<&'static str, usize>,
}

#[derive(Serialize)]
struct ListedGame<'a> {
    id: &'a str,
    time: jiff::Timestamp,
    game: &'static str,
    players: [&'a str; 2],
    /// Tells a person called "perfect" from the computer.
    kinds: [&'static str; 2],
    winner: Option<&'a str>,
    winner_seat: Option<usize>,
    assisted: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    guesses: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    bound: Option<u32>,
}

const CSV_HEADINGS: [&str; 11] = [
    "id", "time", "game", "player1", "player2", "kind1", "kind2", "winner", "assisted", "guesses",
    "bound",
];

impl<'a> ListedPlayer<'a> {
    fn of(stats: &'a PlayerStats) -> Self {
        Self {
            name: stats.name.as_str(),
            score: stats.score,
            assisted: stats.assisted,
            streak: stats.streak,
            best_streak: stats.best_streak,
            stars: (stats.stars.iter())
                .map(|&(game, count)| (game.id(), count))
                .collect(),
        }
    }
}

impl<'a> ListedGame<'a> {
    fn of(entry: &'a Entry) -> Self {
        let kind = |player: &Player| match player {
            Player::Human(_) | Player::Forgotten => "human",
            Player::Computer(_) | Player::Keeper => "computer",
            Player::Bot(_) => "bot",
        };
        Self {
            id: &entry.id.0,
            time: entry.time,
            game: entry.mode.id(),
            players: entry.players.each_ref().map(Player::id),
            kinds: entry.players.each_ref().map(kind),
            winner: entry.outcome.winner().map(|seat| entry.players[seat].id()),
            winner_seat: entry.outcome.winner().map(|seat| seat as usize),
            assisted: entry.assisted,
            guesses: entry.guesses.map(|guesses| guesses.used),
            bound: entry.guesses.map(|guesses| guesses.bound),
        }
    }

    fn cells(self) -> Vec<String> {
        let count = |count: Option<u32>| count.map(|count| count.to_string()).unwrap_or_default();
        vec![
            self.id.to_owned(),
            format!("{:.0}", self.time),
            self.game.to_owned(),
            spreadsheet_text(self.players[0]),
            spreadsheet_text(self.players[1]),
            self.kinds[0].to_owned(),
            self.kinds[1].to_owned(),
            spreadsheet_text(self.winner.unwrap_or("")),
            self.assisted.to_string(),
            count(self.guesses),
            count(self.bound),
        ]
    }
}

/// A row for each game, in words.
fn history_sheet(text: &Text, games: &[Entry]) -> Vec<u8> {
    let headings = [
        text.sheet_id(),
        text.column_date(),
        text.sheet_time(),
        text.setup_game(),
        text.sheet_player(1),
        text.sheet_player(2),
        text.sheet_kind(1),
        text.sheet_kind(2),
        text.sheet_result(),
        text.column_winner(),
        text.sheet_assisted(),
        text.sheet_guesses(),
        text.sheet_bound(),
    ];
    let headings = headings.map(|heading| heading.to_string());
    spreadsheet(
        text,
        &headings,
        games.iter().map(|game| sheet_row(text, game)),
    )
}

fn sheet_row(text: &Text, game: &Entry) -> Vec<Cell> {
    let names = text.full_names(&game.players, game.mode.game, game.has_devil);
    let kind = |player: &Player| match player {
        Player::Human(_) | Player::Forgotten => text.sheet_person(),
        Player::Computer(_) | Player::Keeper => text.sheet_computer(),
        Player::Bot(_) => text.sheet_bot(),
    };
    let (result, winner) = match game.outcome.winner() {
        Some(seat) => (
            text.sheet_won_by(seat as usize + 1),
            Cell::text(&names[seat]),
        ),
        None => (text.sheet_draw(), Cell::Empty),
    };
    let count = |count: Option<u32>| count.map_or(Cell::Empty, |count| Cell::Whole(count.into()));
    vec![
        Cell::text(&game.id.0),
        Cell::Date(game.time),
        Cell::Time(game.time),
        Cell::text(text.game_name(game.mode)),
        Cell::text(&names[0]),
        Cell::text(&names[1]),
        Cell::text(kind(&game.players[0])),
        Cell::text(kind(&game.players[1])),
        Cell::text(result),
        winner,
        Cell::text(text.yes_or_no(game.assisted)),
        count(game.guesses.map(|guesses| guesses.used)),
        count(game.guesses.map(|guesses| guesses.bound)),
    ]
}
