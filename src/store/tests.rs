use std::fs;
use std::path::PathBuf;

use jiff::Timestamp;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::settings::{Key, Settings};
use super::stats::leaderboard;
use super::{GameId, RosterChange, SavedGame, Store};
use crate::games::{Game, GameKind, Mode, Outcome, Seat, Stop};
use crate::session::{FirstMover, Matchup, Name, Player, Score, Session};

const HISTORY_V1: &str = include_str!("../../tests/data/v1/history.jsonl");
const UNFINISHED_V1: &str = include_str!("../../tests/data/v1/unfinished.json");

/// A store in a folder that goes away with it.
pub(crate) struct Scratch {
    pub store: Store,
    folder: tempfile::TempDir,
}

impl Scratch {
    pub(crate) fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let (config, data) = (folder.path().join("config.toml"), folder.path().to_owned());
        Self {
            store: Store {
                config_file: Some(config),
                data_folder: Some(data),
            },
            folder,
        }
    }

    pub(crate) fn with_history() -> Self {
        Self::new().with("history.jsonl", HISTORY_V1)
    }

    pub(crate) fn with(self, name: &str, bytes: impl AsRef<[u8]>) -> Self {
        let path = self.folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
        self
    }

    pub(crate) fn config(&self) -> PathBuf {
        self.folder.path().join("config.toml")
    }

    fn history_text(&self) -> String {
        fs::read_to_string(self.store.history_file().unwrap()).unwrap()
    }
}

/// The same cases in every run. `PROPTEST_CASES` asks for more.
pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    let cases = std::env::var("PROPTEST_CASES")
        .ok()
        .and_then(|cases| cases.parse().ok())
        .unwrap_or(cases);
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// `sound` with a few bytes changed, added or removed, mostly to bytes that mean something to a parser.
pub(crate) fn damaged(sound: Vec<u8>) -> impl Strategy<Value = Vec<u8>> {
    let byte = prop_oneof![
        any::<u8>(),
        prop::sample::select(&b"0123456789 \n\"=,.-x[]{}"[..])
    ];
    prop::collection::vec((any::<prop::sample::Index>(), 0..3, byte), 1..4).prop_map(move |blows| {
        let mut bytes = sound.clone();
        for (place, kind, byte) in blows {
            let at = place.index(bytes.len());
            match kind {
                0 => bytes[at] = byte,
                1 => bytes.insert(at, byte),
                _ if bytes.len() > 1 => drop(bytes.remove(at)),
                _ => {}
            }
        }
        bytes
    })
}

fn name(text: &str) -> Name {
    text.parse().unwrap()
}

/// A game in which the person always makes the first legal move that makes progress.
fn played(mode: Mode, moves: usize) -> Session {
    let settings = Settings::default();
    let (person, computer) = (
        Player::Human(name("Léa")),
        Player::Computer(settings.computer(mode.game)),
    );
    let mut session =
        Matchup::new(settings.options(mode), person, computer, FirstMover::Random).start(3);
    while session.outcome().is_none() && session.steps().len() < moves {
        let position = session.position();
        let own = || {
            position
                .moves()
                .find(|chosen| position.check_progress(chosen).is_ok())
                .or(position.moves().next())
        };
        session
            .play(
                session
                    .automatic_move(&Stop::default())
                    .or_else(own)
                    .unwrap(),
            )
            .unwrap();
    }
    session
}

#[test]
fn every_game_comes_back_from_the_history_as_it_was_played() {
    let scratch = Scratch::new();
    for game in Mode::all() {
        let session = played(game, usize::MAX);
        scratch
            .store
            .record(&session, Timestamp::UNIX_EPOCH)
            .unwrap();
        let entry = scratch.store.history().unwrap().entries.pop().unwrap();
        assert_eq!((entry.mode, Some(entry.outcome)), (game, session.outcome()));
        let replay = scratch.store.recorded_game(&entry.id).unwrap().unwrap();
        assert_eq!(
            (replay.start(), replay.position(), &replay.players),
            (session.start(), session.position(), &session.players)
        );
    }
}

#[test]
fn the_files_of_version_one_always_load() {
    let scratch = (Scratch::with_history().with("unfinished/a.json", UNFINISHED_V1))
        .with(
            "players.json",
            include_str!("../../tests/data/v1/players.json"),
        )
        .with(
            "config.toml",
            include_str!("../../tests/data/v1/config.toml"),
        );
    let history = scratch.store.history().unwrap();
    assert_eq!(history.skipped, None);
    let winners: Vec<_> = history
        .entries
        .iter()
        .map(|e| e.outcome.winner().map_or("", |seat| e.players[seat].id()))
        .collect();
    assert_eq!(
        winners,
        [
            "Léa",
            "Léa",
            "bisection",
            "Léa",
            "Sam",
            "Léa",
            "Léa",
            "?",
            ""
        ]
    );
    assert_eq!(
        scratch.store.unfinished().0[0]
            .session
            .position()
            .question(),
        "matches 1 0 4 1 3 2 6"
    );
    assert_eq!(
        scratch
            .store
            .roster()
            .best_streak(&name("léa"), GameKind::Matches),
        7
    );
    let (settings, problems) = scratch.store.settings();
    assert_eq!(problems, []);
    let changed = Key::all()
        .into_iter()
        .filter(|&key| settings.get(key) != Settings::default().get(key));
    assert_eq!(changed.count(), 26);
}

#[test]
fn the_leaderboard_keeps_assisted_games_apart() {
    let players = leaderboard(&Scratch::with_history().store.history().unwrap().entries);
    let lea = &players[0];
    assert_eq!(
        (lea.score, lea.assisted.wins),
        (
            Score {
                wins: 4,
                draws: 1,
                losses: 2
            },
            1
        )
    );
    assert_eq!(
        (lea.streak, lea.best_streak, lea.mean_guesses()),
        (0, 2, Some((2.5, 4.5)))
    );
}

#[test]
fn a_person_called_perfect_is_not_the_computer() {
    let scratch = Scratch::new().with("history.jsonl", HISTORY_V1.replace("Sam", "perfect"));
    let players = leaderboard(&scratch.store.history().unwrap().entries);
    assert_eq!(
        (players[1].name.as_str(), players[1].score.games()),
        ("perfect", 2)
    );
}

#[test]
fn bad_lines_are_skipped_counted_and_kept() {
    let bad = "not json\n{\"v\":2,\"future\":true}\n";
    let illegal = HISTORY_V1
        .lines()
        .nth(3)
        .unwrap()
        .replace("columns 3", "columns 9");
    let before = format!("{bad}{illegal}\n{HISTORY_V1}{}", &HISTORY_V1[..50]);
    let scratch = Scratch::new().with("history.jsonl", &before);
    scratch
        .store
        .record(
            &played(GameKind::Dice.usual_mode(), usize::MAX),
            Timestamp::now(),
        )
        .unwrap();
    let history = scratch.store.history().unwrap();
    let skipped = history.skipped.unwrap();
    assert_eq!(
        (
            history.entries.len(),
            skipped.first_line,
            skipped.damaged,
            skipped.newer
        ),
        (10, 1, 3, 1)
    );
    assert!(scratch.history_text().starts_with(&before));
    scratch.store.rename_player(&name("Sam"), None).unwrap();
    assert!(
        scratch.history_text().starts_with(bad)
            && scratch.store.history().unwrap().skipped == Some(skipped)
    );
}

#[test]
fn copies_finishing_games_at_once_lose_none() {
    let (scratch, session) = (
        Scratch::with_history(),
        played(GameKind::Matches.usual_mode(), usize::MAX),
    );
    std::thread::scope(|scope| {
        for _ in 0..6 {
            scope.spawn(|| {
                (0..10).for_each(|_| scratch.store.record(&session, Timestamp::now()).unwrap())
            });
        }
        scope.spawn(|| {
            (0..10).for_each(|_| {
                scratch
                    .store
                    .rename_player(&name("Sam"), Some(&name("SAM")))
                    .unwrap()
            })
        });
    });
    let history = scratch.store.history().unwrap();
    assert_eq!((history.entries.len(), history.skipped), (69, None));
}

#[test]
fn renaming_and_forgetting_reach_every_file() {
    let scratch = Scratch::with_history().with("unfinished/a.json", UNFINISHED_V1);
    let store = &scratch.store;
    store
        .change_roster(&RosterChange::Streak(name("Léa"), GameKind::Dice, 4))
        .unwrap();
    store
        .rename_player(&name("LÉA"), Some(&name("Zoé")))
        .unwrap();
    assert_eq!(store.roster().best_streak(&name("Zoé"), GameKind::Dice), 4);
    assert_eq!(store.unfinished().0[0].session.players[0].id(), "Zoé");
    assert_eq!(
        leaderboard(&store.history().unwrap().entries)[0].name,
        name("Zoé")
    );
    store.rename_player(&name("Zoé"), None).unwrap();
    assert!(
        !scratch.history_text().contains("Zoé")
            && store.unfinished().0.is_empty()
            && store.roster().names().count() == 0
    );
    let kept = &store.history().unwrap().entries[0];
    assert_eq!(
        (kept.players[1].id(), kept.outcome),
        ("Sam", Outcome::Won(Seat::Second))
    );
}

#[test]
fn a_saved_game_goes_on_with_the_same_rolls_and_a_damaged_one_is_set_aside() {
    let scratch = Scratch::new()
        .with("unfinished/torn.json", "{")
        .with("unfinished/later.json", "{\"v\":2}");
    let game = SavedGame {
        id: GameId::fresh(),
        session: played(GameKind::Dice.usual_mode(), 4),
    };
    scratch.store.save(&game).unwrap();
    let (games, set_aside) = scratch.store.unfinished();
    assert_eq!(
        games[0].session.automatic_move(&Stop::default()),
        game.session.automatic_move(&Stop::default())
    );
    assert!(games.len() == 1 && set_aside.len() == 1 && set_aside[0].exists());
    assert!(
        scratch.store.unfinished().1.is_empty(),
        "one notice is enough"
    );
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn damage_costs_only_the_lines_that_it_touches(bytes in damaged(HISTORY_V1.into())) {
        let scratch = Scratch::new().with("history.jsonl", bytes);
        let entries = scratch.store.history().unwrap().entries;
        prop_assert!(entries.len() >= 3);
        prop_assert!(entries.iter().all(|entry| scratch.store.recorded_game(&entry.id).unwrap().is_some()));
    }

    #[test]
    fn a_damaged_save_is_never_deleted(bytes in damaged(UNFINISHED_V1.into())) {
        let scratch = Scratch::new().with("unfinished/a.json", bytes);
        scratch.store.unfinished();
        prop_assert_eq!(fs::read_dir(scratch.folder.path().join("unfinished")).unwrap().count(), 1);
    }

    #[test]
    fn a_damaged_answer_or_position_is_refused_or_sound(
        game in prop::sample::select(Mode::all().collect::<Vec<_>>()),
        bytes in prop::sample::select(&["1 columns 2", "4 1", "0 1 0 0 1", "=1234512345", "50", "8x5,3x3", "random:3"][..])
            .prop_flat_map(|sound| damaged(sound.into())),
    ) {
        let (text, session) = (String::from_utf8_lossy(&bytes), played(game, 1));
        if let Some(chosen) = session.position().read_move(&text) {
            prop_assert_eq!(session.position().read_move(&chosen.to_string()), Some(chosen.clone()));
            session.position().after(&chosen).ok();
        }
        let mut settings = Settings::default();
        for key in game.option_keys().into_iter().map(Key::Option) {
            settings.set(key, &text).ok();
        }
        let matchup = Matchup { options: settings.options(game), ..Matchup::of(&session) };
        prop_assert_eq!(matchup.start(1).outcome(), None);
    }
}
