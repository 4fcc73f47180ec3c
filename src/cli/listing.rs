//! The history for programs. The keys and the headings are promised to scripts.

use std::collections::BTreeMap;

use serde::Serialize;

use super::spreadsheet::spreadsheet_text;
use crate::session::{Player, Score};
use crate::store::history::Entry;
use crate::store::stats::PlayerStats;

#[derive(Serialize)]
pub(super) struct Listing<'a> {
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

impl<'a> Listing<'a> {
    pub(super) const CSV_HEADINGS: [&'static str; 11] = [
        "id", "time", "game", "player1", "player2", "kind1", "kind2", "winner", "assisted",
        "guesses", "bound",
    ];

    pub(super) fn of(players: &'a [PlayerStats], games: &'a [Entry]) -> Self {
        Self {
            players: players.iter().map(ListedPlayer::of).collect(),
            games: games.iter().map(ListedGame::of).collect(),
        }
    }

    /// One for each game.
    pub(super) fn csv_rows(self) -> impl Iterator<Item = Vec<String>> {
        self.games.into_iter().map(ListedGame::cells)
    }
}

impl ListedScore {
    fn of(score: Score) -> Self {
        Self {
            wins: score.wins,
            draws: score.draws,
            losses: score.losses,
        }
    }
}

impl<'a> ListedPlayer<'a> {
    fn of(stats: &'a PlayerStats) -> Self {
        Self {
            name: stats.name.as_str(),
            score: ListedScore::of(stats.score),
            assisted: ListedScore::of(stats.assisted),
            streak: stats.streak,
            best_streak: stats.best_streak,
            stars: (stats.stars.iter())
                .map(|(game, &count)| (game.id(), count))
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
