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
        let row = |rank: &str, name: &str, [wins, draws, losses]: [String; 3], assisted: &str| {
            vec![
                rank.to_owned(),
                name.to_owned(),
                wins,
                draws,
                losses,
                assisted.to_owned(),
            ]
        };
        let mut rows = vec![row(
            "#",
            &self.column_player(),
            self.score_headings(),
            &self.column_assisted(),
        )];
        rows[0].push("★".to_owned());
        for (rank, stats) in (above + 1..).zip(players) {
            let assisted = stats.assisted.games().to_string();
            let mut cells = row(
                &rank.to_string(),
                stats.name.as_str(),
                figures(stats.score),
                &assisted,
            );
            cells.push(stats.total_stars().to_string());
            rows.push(cells);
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
        for (game, &count) in stats.stars.iter().filter(|&(_, &count)| count > 0) {
            let game = self.introduction(game.usual_mode()).short_name;
            lines.push(self.record_stars(game, count).to_string());
        }
        if rows.len() > 1 {
            lines.push(String::new());
            lines.extend(table(&rows, &[0]));
        }
        lines
    }

    /// A heading, then these games. A narrow table leaves the ids and the years out, and shortens
    /// the names.
    pub(crate) fn games_table<'a>(
        &self,
        entries: impl Iterator<Item = &'a Entry>,
        is_wide: bool,
    ) -> Vec<Vec<String>> {
        let zone = TimeZone::system();
        let (date_format, name_width) = if is_wide {
            ("%F %R".to_owned(), 40)
        } else {
            (self.short_date().to_string(), 12)
        };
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
                    .strftime(&date_format)
                    .to_string(),
                self.introduction(entry.mode).short_name,
                names.join(" – "),
                winner,
                self.remarks(entry),
            ]);
        }
        if !is_wide {
            for row in &mut rows {
                row.remove(0);
            }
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
