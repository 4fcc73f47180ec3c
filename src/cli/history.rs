//! `jeux history` and `jeux replay`.

use serde::Serialize;

use super::output::spreadsheet_text;
use super::{Failure, Flags, Invocation, Outcome};
use crate::games::keyword::Keyword;
use crate::session::{Name, Player, Score};
use crate::store::GameId;
use crate::store::history::Entry;
use crate::store::stats::{PlayerStats, leaderboard};
use crate::text::layout::table;
use crate::tui::Opening;

/// The table is for a glance; the other formats hold everything.
const RECENT_GAMES: usize = 20;

#[derive(Serialize)]
struct Listing<'a> {
    players: Vec<ListedPlayer<'a>>,
    games: Vec<ListedGame<'a>>,
}

#[derive(Serialize)]
struct ListedScore {
    wins: u64,
    draws: u64,
    losses: u64,
}

#[derive(Serialize)]
struct ListedPlayer<'a> {
    name: &'a str,
    #[serde(flatten)]
    score: ListedScore,
    assisted: ListedScore,
    streak: u32,
    best_streak: u32,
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

impl<'a> ListedPlayer<'a> {
    fn of(stats: &'a PlayerStats) -> Self {
        let [score, assisted] = [stats.score, stats.assisted].map(
            |Score {
                 wins,
                 draws,
                 losses,
             }| ListedScore {
                wins,
                draws,
                losses,
            },
        );
        Self {
            name: stats.name.as_str(),
            score,
            assisted,
            streak: stats.streak,
            best_streak: stats.best_streak,
        }
    }
}

impl<'a> ListedGame<'a> {
    const COLUMNS: [&'static str; 11] = [
        "id", "time", "game", "player1", "player2", "kind1", "kind2", "winner", "assisted",
        "guesses", "bound",
    ];

    fn of(entry: &'a Entry) -> Self {
        let kind = |player: &Player| match player {
            Player::Human(_) | Player::Forgotten => "human",
            Player::Computer(_) | Player::Keeper => "computer",
            Player::Bot(_) => "bot",
        };
        Self {
            id: &entry.id.0,
            time: entry.time,
            game: entry.game.id(),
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
        let [first, second, winner] =
            [self.players[0], self.players[1], self.winner.unwrap_or("")].map(spreadsheet_text);
        let [guesses, bound] = [self.guesses, self.bound]
            .map(|count| count.map(|count| count.to_string()).unwrap_or_default());
        let (time, [first_kind, second_kind]) =
            (format!("{:.0}", self.time), self.kinds.map(str::to_owned));
        vec![
            self.id.to_owned(),
            time,
            self.game.to_owned(),
            first,
            second,
            first_kind,
            second_kind,
            winner,
            self.assisted.to_string(),
            guesses,
            bound,
        ]
    }
}

pub(super) fn run(invocation: &Invocation, flags: Flags) -> Outcome {
    let (text, wanted) = (&invocation.text, flags.read("player", str::parse::<Name>)?);
    let mut history = invocation
        .store
        .history()
        .map_err(|error| invocation.failure(&error))?;
    history
        .skipped
        .iter()
        .for_each(|skipped| invocation.warn(&text.skipped(skipped)));
    history.entries.retain(|entry| {
        wanted
            .as_ref()
            .is_none_or(|name| entry.seat_of(name).is_some())
    });
    let mut players = leaderboard(&history.entries);
    players.retain(|stats| wanted.as_ref().is_none_or(|name| stats.name == *name));
    let (games, mut output) = (
        history.entries.iter().map(ListedGame::of),
        invocation.output(),
    );
    if flags.has("json") {
        return Ok(output.json(&Listing {
            players: players.iter().map(ListedPlayer::of).collect(),
            games: games.collect(),
        })?);
    } else if flags.has("csv") {
        return Ok(output.csv(&ListedGame::COLUMNS, games.map(ListedGame::cells))?);
    } else if history.entries.is_empty() {
        return Ok(output.line(&wanted.map_or_else(
            || text.history_empty(),
            |name| text.history_nobody(name.as_str()),
        ))?);
    }
    let mut lines = table(&text.leaderboard_table(&players, 0), &[1]);
    for stats in players.iter().filter(|_| wanted.is_some()) {
        lines.push(String::new());
        lines.extend(text.record_of(stats));
    }
    lines.push(String::new());
    lines.extend(table(
        &text.games_table(history.entries.iter().rev().take(RECENT_GAMES), true),
        &[0, 1, 2, 3, 4, 5],
    ));
    lines.extend((history.entries.len() > RECENT_GAMES).then(|| {
        text.history_more(history.entries.len() - RECENT_GAMES)
            .to_string()
    }));
    Ok(output.lines(&lines)?)
}

pub(super) fn replay(invocation: &Invocation, flags: Flags) -> Outcome {
    let id: String = flags
        .value("id")
        .unwrap_or_default()
        .trim()
        .to_lowercase()
        .chars()
        .filter(|&c| Name::allows(c))
        .collect();
    let session = invocation
        .store
        .recorded_game(&GameId(id.clone()))
        .map_err(|error| invocation.failure(&error))?;
    let session =
        session.ok_or_else(|| Failure::Usage(invocation.text.no_such_game(id).to_string()))?;
    invocation.arcade(Opening::Replay(Box::new(session)))
}
