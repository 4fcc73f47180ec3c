//! The tests of the stored files, and helpers that other layers' tests use too.

mod damage;
mod history;
mod players;
mod saved_games;
mod stars;
mod version_one;

use std::fs;
use std::path::PathBuf;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::Store;
use super::settings::Settings;
use crate::games::{Game, Mode, Stop};
use crate::session::{FirstMover, Matchup, Name, Player, Session};

const HISTORY_V1: &str = include_str!("../../../tests/data/v1/history.jsonl");
const UNFINISHED_V1: &str = include_str!("../../../tests/data/v1/unfinished.json");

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
                ..Store::default()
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

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.folder.path().join(name)).unwrap()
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

/// `sound` with a few bytes changed, added or removed, mostly to bytes that a parser cares about.
pub(crate) fn damaged(sound: Vec<u8>) -> impl Strategy<Value = Vec<u8>> {
    let byte = prop_oneof![
        any::<u8>(),
        prop::sample::select(&b"0123456789 \n\"=,.-x[]{}"[..])
    ];
    prop::collection::vec((any::<prop::sample::Index>(), 0..3, byte), 1..4).prop_map(move |edits| {
        let mut bytes = sound.clone();
        for (place, kind, byte) in edits {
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
    let person = Player::Human(name("Léa"));
    let computer = Player::Computer(settings.computer(mode.game));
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
        let next = session.automatic_move(&Stop::default()).or_else(own);
        session.play(next.unwrap()).unwrap();
    }
    session
}
