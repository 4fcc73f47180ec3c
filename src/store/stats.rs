//! What the history and the roster say about each player.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use super::Roster;
use super::history::Entry;
use crate::games::{GameKind, Mode, Outcome, SEEKER, Seat, Strategy};
use crate::session::{Name, Player, Score};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Opponent {
    Computer(Strategy),
    /// The computer keeping a secret.
    Keeper,
    Bot,
    Person,
}

impl Opponent {
    fn of(player: &Player) -> Self {
        match player {
            Player::Computer(computer) => Self::Computer(computer.strategy),
            Player::Keeper => Self::Keeper,
            Player::Bot(_) => Self::Bot,
            Player::Human(_) | Player::Forgotten => Self::Person,
        }
    }
}

/// Games played with help count in `assisted` and nowhere else.
#[derive(Debug, Clone)]
pub(crate) struct PlayerStats {
    pub name: Name,
    pub score: Score,
    pub assisted: Score,
    pub by_opponent: BTreeMap<(Mode, Opponent), Score>,
    /// Wins in a row: now, and at best.
    pub streak: u32,
    pub best_streak: u32,
    /// How many, for every game.
    pub stars: Vec<(GameKind, usize)>,
    /// The secrets sought, with the guesses and the bounds of all those games added up.
    secrets: u32,
    guesses: u64,
    bounds: u64,
}

impl PlayerStats {
    fn new(name: Name) -> Self {
        Self {
            name,
            score: Score::default(),
            assisted: Score::default(),
            by_opponent: BTreeMap::new(),
            streak: 0,
            best_streak: 0,
            stars: GameKind::TAUGHT.iter().map(|&game| (game, 0)).collect(),
            secrets: 0,
            guesses: 0,
            bounds: 0,
        }
    }

    fn count(&mut self, entry: &Entry, seat: Seat) {
        if entry.assisted {
            self.assisted.count(entry.outcome, seat);
            return;
        }
        self.score.count(entry.outcome, seat);
        let opponent = Opponent::of(&entry.players[seat.other()]);
        self.by_opponent
            .entry((entry.mode, opponent))
            .or_default()
            .count(entry.outcome, seat);
        self.streak = if entry.outcome == Outcome::Won(seat) {
            self.streak + 1
        } else {
            0
        };
        self.best_streak = self.best_streak.max(self.streak);
        if seat == SEEKER
            && let Some(guesses) = entry.guesses
        {
            self.secrets += 1;
            self.guesses += u64::from(guesses.used);
            self.bounds += u64::from(guesses.bound);
        }
    }

    pub(crate) fn total_stars(&self) -> usize {
        self.stars.iter().map(|(_, count)| count).sum()
    }

    /// The mean number of guesses for a secret, and the mean bound of those games.
    pub(crate) fn mean_guesses(&self) -> Option<(f64, f64)> {
        let mean = |total: u64| total as f64 / f64::from(self.secrets);
        (self.secrets > 0).then(|| (mean(self.guesses), mean(self.bounds)))
    }
}

/// Everyone who has a game or a star: the most wins first, then the most stars, then the fewest
/// losses.
pub(crate) fn leaderboard(entries: &[Entry], roster: &Roster) -> Vec<PlayerStats> {
    let mut players: HashMap<&str, PlayerStats> = HashMap::new();
    for entry in entries {
        for seat in Seat::BOTH {
            if let Some(name) = entry.players[seat].name() {
                players
                    .entry(name.key())
                    .or_insert_with(|| PlayerStats::new(name.clone()))
                    .count(entry, seat);
            }
        }
    }
    for (name, stars) in roster.star_counts() {
        let stats = players.entry(name.key());
        stats
            .or_insert_with(|| PlayerStats::new(name.clone()))
            .stars = stars;
    }
    let mut players: Vec<PlayerStats> = players.into_values().collect();
    players.sort_by_cached_key(|stats| {
        (
            Reverse(stats.score.wins),
            Reverse(stats.total_stars()),
            stats.score.losses,
            stats.name.key().to_owned(),
        )
    });
    players
}
