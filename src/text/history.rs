//! The history as tables, for the screen and for `jeux history` alike.

use jiff::tz::TimeZone;

use super::Text;
use super::layout::{shorten, table};
use crate::games::Outcome;
use crate::session::Score;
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
        let mut headings = vec!["#".to_owned(), self.column_player().to_string()];
        headings.extend(self.score_headings());
        headings.extend([self.column_assisted().to_string(), "★".to_owned()]);
        let mut rows = vec![headings];
        for (rank, stats) in (above + 1..).zip(players) {
            let mut row = vec![rank.to_string(), stats.name.to_string()];
            row.extend(figures(stats.score));
            row.push(stats.assisted.games().to_string());
            row.push(stats.total_stars().to_string());
            rows.push(row);
        }
        rows
    }

    /// One player's streaks, guesses and stars, then their results by game and by opponent.
    pub(crate) fn record_of(&self, stats: &PlayerStats) -> Vec<String> {
        let row =
            |label: String, [wins, draws, losses]: [String; 3]| vec![label, wins, draws, losses];
        let mut rows = vec![row(String::new(), self.score_headings())];
        for (&(mode, opponent), &score) in &stats.by_opponent {
            let game = self.introduction(mode).short_name;
            let label = match opponent {
                Opponent::Computer(strategy) => {
                    format!("{game}, {}", self.opponent_name(strategy, mode.game))
                }
                Opponent::Keeper => game,
                Opponent::Bot => format!("{game}, bot"),
                Opponent::Person => format!("{game}, {}", self.record_two_players()),
            };
            rows.push(row(label, figures(score)));
        }
        if stats.assisted.games() > 0 {
            rows.push(row(
                self.record_assisted().to_string(),
                figures(stats.assisted),
            ));
        }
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
        for (game, count) in stats.stars.iter().filter(|(_, count)| *count > 0) {
            let game = self.introduction(game.usual_mode()).short_name;
            lines.push(self.record_stars(game, count).to_string());
        }
        if rows.len() > 1 {
            lines.push(String::new());
            lines.extend(table(&rows, &[0]));
        }
        lines
    }

    pub(crate) fn record_in_brief(&self, stats: &PlayerStats) -> String {
        let (name, score) = (stats.name.as_str(), stats.score);
        match score.games() {
            0 => self.record_no_game(name),
            games => self.record_wins(name, score.wins, games),
        }
        .to_string()
    }

    pub(crate) fn result_in_brief(&self, entry: &Entry) -> String {
        let names = self.full_names(&entry.players, entry.mode.game, entry.has_devil);
        match entry.outcome {
            Outcome::Won(seat) => {
                self.history_won(&names[seat], self.mid_sentence(&names[seat.other()]))
            }
            Outcome::Draw => self.history_drawn(&names[0], self.mid_sentence(&names[1])),
        }
        .to_string()
    }

    /// A heading, then these games.
    pub(crate) fn games_table<'a>(
        &self,
        entries: impl Iterator<Item = &'a Entry>,
    ) -> Vec<Vec<String>> {
        self.games_dated(entries, "%F %R", 40)
    }

    /// The same for a screen, with no ids and no years.
    pub(crate) fn games_in_brief<'a>(
        &self,
        entries: impl Iterator<Item = &'a Entry>,
        name_width: usize,
    ) -> Vec<Vec<String>> {
        let mut rows = self.games_dated(entries, &self.short_date(), name_width);
        for row in &mut rows {
            row.remove(0);
        }
        rows
    }

    fn games_dated<'a>(
        &self,
        entries: impl Iterator<Item = &'a Entry>,
        date_format: &str,
        name_width: usize,
    ) -> Vec<Vec<String>> {
        let zone = TimeZone::system();
        let mut rows = vec![vec![
            "id".to_owned(),
            self.column_date().to_string(),
            self.setup_game().to_string(),
            self.setup_players().to_string(),
            self.column_winner().to_string(),
            String::new(),
        ]];
        for entry in entries {
            let names = self
                .full_names(&entry.players, entry.mode.game, entry.has_devil)
                .map(|name| shorten(&name, name_width));
            let winner = match entry.outcome {
                Outcome::Won(seat) => names[seat].clone(),
                Outcome::Draw => "=".to_owned(),
            };
            rows.push(vec![
                entry.id.0.clone(),
                entry
                    .time
                    .to_zoned_datetime(zone.clone())
                    .strftime(date_format)
                    .to_string(),
                self.introduction(entry.mode).short_name,
                names.join(" – "),
                winner,
                self.remarks(entry),
            ]);
        }
        rows
    }

    fn remarks(&self, entry: &Entry) -> String {
        let mut remarks = Vec::new();
        if let Some(guesses) = entry.guesses {
            remarks.push(format!("{}/{}", guesses.used, guesses.bound));
        }
        if entry.assisted {
            remarks.push(self.column_assisted().to_string());
        }
        remarks.join(" ")
    }
}
