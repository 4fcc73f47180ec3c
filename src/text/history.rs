//! The history as tables, for the screen and for `jeux history` alike.

use jiff::tz::TimeZone;

use super::Text;
use super::layout::{shorten, table};
use crate::games::keyword::Keyword;
use crate::session::{Player, Score};
use crate::store::history::Entry;
use crate::store::stats::{Opponent, PlayerStats};

fn figures(score: Score) -> [String; 3] {
    [score.wins, score.draws, score.losses].map(|count| count.to_string())
}

impl Text {
    fn score_headings(&self) -> [String; 3] {
        [
            self.column_wins(),
            self.column_draws(),
            self.column_losses(),
        ]
        .map(|heading| heading.to_string())
    }

    /// A heading, then these players, of whom the first has `above` others above.
    pub(crate) fn leaderboard_table(
        &self,
        players: &[PlayerStats],
        above: usize,
    ) -> Vec<Vec<String>> {
        let heading = [
            &["#".to_owned(), self.column_player().to_string()][..],
            &self.score_headings(),
            &[self.column_assisted().to_string()],
        ];
        let row = |(index, stats): (usize, &PlayerStats)| {
            let who = [(above + index + 1).to_string(), stats.name.to_string()];
            [
                &who[..],
                &figures(stats.score),
                &[stats.assisted.games().to_string()],
            ]
            .concat()
        };
        std::iter::once(heading.concat())
            .chain(players.iter().enumerate().map(row))
            .collect()
    }

    /// One player's results by game and by opponent, then their streaks and guesses.
    pub(crate) fn record_of(&self, stats: &PlayerStats) -> Vec<String> {
        let row = |label: String, cells: [String; 3]| [&[label][..], &cells].concat();
        let mut rows = vec![row(String::new(), self.score_headings())];
        for (&(game, opponent), &score) in &stats.by_opponent {
            let game = self.game_short(game.id());
            let label = match opponent {
                Opponent::Computer(strategy) => {
                    format!("{game}, {}", self.strategy_name(strategy.id()))
                }
                Opponent::Keeper => game.to_string(),
                Opponent::Bot => format!("{game}, bot"),
                Opponent::Person => format!("{game}, {}", self.record_two_players()),
            };
            rows.push(row(label, figures(score)));
        }
        rows.extend(
            (stats.assisted.games() > 0)
                .then(|| row(self.record_assisted().to_string(), figures(stats.assisted))),
        );
        let mut lines = vec![
            self.record_streaks(stats.streak, stats.best_streak)
                .to_string(),
        ];
        if let Some((guesses, bound)) = stats.mean_guesses() {
            lines.push(
                self.record_guesses(self.decimal(guesses, 1), self.decimal(bound, 1))
                    .to_string(),
            );
        }
        lines.push(String::new());
        lines.extend(table(&rows, &[0]));
        lines
    }

    /// A heading, then these games. A narrow table leaves the ids and the years out, and shortens the names.
    pub(crate) fn games_table<'a>(
        &self,
        entries: impl Iterator<Item = &'a Entry>,
        is_wide: bool,
    ) -> Vec<Vec<String>> {
        let zone = TimeZone::system();
        let date_format = if is_wide {
            "%F %R".to_owned()
        } else {
            self.short_date().to_string()
        };
        let name = |player: &Player| {
            let name = if *player == Player::Keeper {
                self.computer().to_string()
            } else {
                self.entrant(player)
            };
            shorten(&name, if is_wide { 40 } else { 11 })
        };
        let heading = [
            "id".to_owned(),
            self.column_date().to_string(),
            self.setup_game().to_string(),
            self.setup_players().to_string(),
            self.column_winner().to_string(),
            String::new(),
        ];
        let row = |entry: &Entry| {
            let date = entry
                .time
                .to_zoned_datetime(zone.clone())
                .strftime(&date_format)
                .to_string();
            let winner = entry
                .outcome
                .winner()
                .map_or("=".to_owned(), |seat| name(&entry.players[seat]));
            let guesses = entry
                .guesses
                .map(|guesses| format!("{}/{}", guesses.used, guesses.bound));
            let remarks: Vec<String> = guesses
                .into_iter()
                .chain(entry.assisted.then(|| self.column_assisted().to_string()))
                .collect();
            let players = format!("{} – {}", name(&entry.players[0]), name(&entry.players[1]));
            [
                entry.id.0.clone(),
                date,
                self.game_short(entry.game.id()).to_string(),
                players,
                winner,
                remarks.join(" "),
            ]
        };
        std::iter::once(heading)
            .chain(entries.map(row))
            .map(|row| row[usize::from(!is_wide)..].to_vec())
            .collect()
    }
}
