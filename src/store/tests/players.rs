use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use super::{HISTORY_V1, Scratch, UNFINISHED_V1, name};
use crate::games::{GameKind, Outcome, Seat};
use crate::session::Score;
use crate::store::stats::leaderboard;
use crate::store::{Roster, RosterChange, StoreError, files};

#[test]
fn the_leaderboard_keeps_assisted_games_apart() {
    let players = leaderboard(
        &Scratch::with_history().store.history().unwrap().entries,
        &Roster::default(),
    );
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
    let players = leaderboard(
        &scratch.store.history().unwrap().entries,
        &Roster::default(),
    );
    assert_eq!(
        (players[1].name.as_str(), players[1].score.games()),
        ("perfect", 2)
    );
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
        leaderboard(&store.history().unwrap().entries, &Roster::default())[0].name,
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

const PLAYERS: &str =
    r#"{"v":1,"players":[{"name":"Léa"},{"name":"léa","stars":3},{"name":"Sam"}]}"#;

/// Léa in every kind of file, and in one that is not of jeux.
fn everywhere() -> Scratch {
    let illegal = UNFINISHED_V1.replace(r#""first":0"#, r#""first":7"#);
    assert_ne!(illegal, UNFINISHED_V1);
    Scratch::new()
        .with(
            "history.jsonl",
            HISTORY_V1.replace(r#""seed""#, r#""room":7,"seed""#),
        )
        .with("history.jsonl.bak", HISTORY_V1)
        .with("sauvegarde.jsonl", HISTORY_V1.replace('é', "\\u00e9"))
        .with("players.json", PLAYERS)
        .with("players.json.damaged", PLAYERS)
        .with("players (copy).json", PLAYERS)
        .with("unfinished/a.json", UNFINISHED_V1)
        .with("unfinished/b.json.damaged", illegal)
        .with("finished/c.json", HISTORY_V1.lines().next().unwrap())
        .with("notes.txt", "Léa")
}

fn contents(scratch: &Scratch) -> BTreeMap<PathBuf, String> {
    let folders = ["", "unfinished", "finished"].map(|name| scratch.folder.path().join(name));
    let paths = folders.iter().flat_map(|it| files::list(it).unwrap());
    let read = paths.map(|path| {
        (
            path.clone(),
            crate::system::text_of(&fs::read(path).unwrap()),
        )
    });
    read.filter(|(_, text)| !text.is_empty()).collect()
}

#[test]
fn no_copy_of_a_stored_file_keeps_the_old_name() {
    for new in [None, Some(&name("Zoé"))] {
        let scratch = everywhere();
        assert!(scratch.store.rename_player(&name("Léa"), new).unwrap());
        for (path, text) in contents(&scratch) {
            let has_it = ["Léa", "léa", "u00e9"].iter().any(|it| text.contains(it));
            assert_eq!(has_it, path.ends_with("notes.txt"), "{path:?}");
        }
        assert!(scratch.history_text().lines().all(|it| it.contains("room")));
        assert!(scratch.store.roster().names().any(|it| *it == name("Sam")));
        assert!(!scratch.store.rename_player(&name("Léa"), new).unwrap());
    }
}

#[test]
fn one_read_only_file_leaves_every_file_as_it_was() {
    for file in [
        "players.json",
        "history.jsonl",
        "history.jsonl.bak",
        "unfinished/a.json",
    ] {
        let scratch = everywhere();
        let (path, before) = (scratch.folder.path().join(file), contents(&scratch));
        let mut permissions = fs::metadata(&path).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(&path, permissions).unwrap();
        for new in [None, Some(&name("Zoé"))] {
            let refusal = scratch.store.rename_player(&name("Léa"), new);
            assert!(matches!(refusal, Err(StoreError::Io(blamed, _)) if blamed == path));
            assert_eq!(contents(&scratch), before);
        }
    }
}

#[test]
fn a_name_in_what_cannot_be_read_stops_the_forgetting() {
    let torn = format!("{HISTORY_V1}{}", r#"{"v":1,"seats":[{"human":"LÉA"#);
    for (file, text, line) in [
        ("history.jsonl", &*torn, 10),
        ("history.jsonl", r#"{"v":2,"who":"Léa"}"#, 1),
        ("players.json.2.damaged", "{\n\"name\":\"L\\u00e9a\",}", 2),
        ("players.json", r#"{"v":1,"players":["Léa"]}"#, 1),
        ("unfinished/d.json.damaged", r#"{"human":"Léa""#, 1),
    ] {
        let scratch = everywhere().with(file, text);
        let before = contents(&scratch);
        let refusal = scratch.store.rename_player(&name("Léa"), None);
        assert!(
            matches!(&refusal, Err(StoreError::NameStuck(path, at)) if path.ends_with(file) && *at == line),
            "{refusal:?}"
        );
        assert_eq!(contents(&scratch), before);
        assert!(scratch.store.rename_player(&name("Sam"), None).unwrap());
    }
}
