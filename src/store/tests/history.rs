use super::{HISTORY_V1, Scratch, name, played};
use crate::games::{GameKind, Mode};
use crate::session::Session;
use crate::store::{Notice, SavedGame, Store};

fn record(store: &Store, session: &Session) {
    let game = SavedGame::new(session.clone());
    store.save(&game).unwrap();
    store.record_finished(Some(&game.id)).unwrap();
}

#[test]
fn every_game_comes_back_from_the_history_as_it_was_played() {
    let scratch = Scratch::new();
    for mode in Mode::all() {
        let session = played(mode, usize::MAX);
        record(&scratch.store, &session);
        let entry = scratch.store.history().unwrap().entries.pop().unwrap();
        assert_eq!((entry.mode, Some(entry.outcome)), (mode, session.outcome()));
        let replay = scratch.store.recorded_game(&entry.id).unwrap().unwrap();
        assert_eq!(
            (replay.start(), replay.position(), &replay.players),
            (session.start(), session.position(), &session.players)
        );
    }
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
    record(
        &scratch.store,
        &played(GameKind::Dice.usual_mode(), usize::MAX),
    );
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
    let scratch = Scratch::with_history();
    let store = &scratch.store;
    let session = played(GameKind::Matches.usual_mode(), usize::MAX);
    std::thread::scope(|scope| {
        for _ in 0..6 {
            scope.spawn(|| {
                for _ in 0..10 {
                    record(store, &session);
                }
            });
        }
        scope.spawn(|| {
            for _ in 0..10 {
                store
                    .rename_player(&name("Sam"), Some(&name("SAM")))
                    .unwrap();
            }
        });
    });
    let history = scratch.store.history().unwrap();
    assert_eq!((history.entries.len(), history.skipped), (69, None));
}

#[test]
fn a_game_that_is_there_twice_counts_once() {
    let damaged = HISTORY_V1.replace("columns 3", "columns 9");
    let scratch = Scratch::new().with("history.jsonl", damaged + HISTORY_V1 + HISTORY_V1);
    let entries = scratch.store.history().unwrap().entries;
    assert_eq!(entries.len(), HISTORY_V1.lines().count());
    for entry in entries {
        assert!(scratch.store.recorded_game(&entry.id).unwrap().is_some());
    }
}

#[test]
fn a_finished_game_that_cannot_be_read_is_reported() {
    let scratch = Scratch::new().with("finished/a.json", "{");
    assert!(matches!(
        scratch.store.damage()[..],
        [Notice::GameLeftOut(_)]
    ));
}
