use serde_json::{Value, json};

use super::{Scratch, name};
use crate::games::GameKind;
use crate::session::{QuestStep, STEPS_PER_PATH};
use crate::store::stats::leaderboard;
use crate::store::{Notice, Roster, RosterChange, Store, StoreError};

fn star(player: &str, game: GameKind, index: usize) -> RosterChange {
    RosterChange::Star(name(player), QuestStep { game, index })
}

fn with_players(players: Value) -> Scratch {
    let file = json!({"v": 1, "players": players});
    Scratch::new().with("players.json", file.to_string())
}

fn stored_players(store: &Store) -> Value {
    let bytes = std::fs::read(store.data_path("players.json").unwrap()).unwrap();
    serde_json::from_slice::<Value>(&bytes).unwrap()["players"].take()
}

fn names(roster: &Roster) -> Vec<&str> {
    roster.names().map(|name| name.as_str()).collect()
}

#[test]
fn writers_at_the_same_moment_lose_no_star() {
    let scratch = Scratch::new();
    let start = std::sync::Barrier::new(STEPS_PER_PATH);
    std::thread::scope(|scope| {
        for index in 0..STEPS_PER_PATH {
            let (store, start) = (scratch.store.clone(), &start);
            scope.spawn(move || {
                start.wait();
                for &game in GameKind::TAUGHT {
                    store.change_roster(&star("Léa", game, index)).unwrap();
                }
            });
        }
    });
    let roster = scratch.store.roster();
    for &game in GameKind::TAUGHT {
        assert!(roster.stars(&name("léa"), game).are_complete());
    }
}

#[test]
fn unknown_games_and_steps_are_kept_and_not_counted() {
    let scratch = with_players(json!([{"name": "Léa", "stars": {"go": [2], "dice": [0, 3, 9]}}]));
    let store = &scratch.store;
    store
        .change_roster(&star("Léa", GameKind::Dice, 0))
        .unwrap();
    assert_eq!(
        stored_players(store)[0]["stars"],
        json!({"go": [2], "dice": [0, 1, 3, 9]})
    );
    assert_eq!(leaderboard(&[], &store.roster())[0].total_stars(), 2);
}

#[test]
fn stars_follow_a_renaming_which_keeps_the_order() {
    let scratch = with_players(json!([{"name": "Sam"}, {"name": "Léa", "stars": {"dice": [2]}}]));
    let store = &scratch.store;
    for (old, new) in [("Léa", "Zoé"), ("zoé", "ZOÉ"), ("Stranger", "Max")] {
        store.rename_player(&name(old), Some(&name(new))).unwrap();
    }
    assert_eq!(
        stored_players(store),
        json!([
            {"name": "Sam"},
            {"name": "ZOÉ", "stars": {"dice": [2]}},
        ])
    );
    store.rename_player(&name("Zoé"), None).unwrap();
    assert_eq!(stored_players(store), json!([{"name": "Sam"}]));
}

#[test]
fn a_renaming_onto_a_known_name_keeps_the_best_of_both() {
    for (old, new) in [("Léa", "Zoé"), ("Zoé", "Léa")] {
        let scratch = with_players(json!([
            {"name": "Léa", "streaks": {"dice": 2}, "stars": {"dice": [1, 2]}},
            {"name": "Sam"},
            {"name": "Zoé", "streaks": {"dice": 6}, "stars": {"dice": [2, 5], "number": [1]}},
        ]));
        let store = &scratch.store;
        store.rename_player(&name(old), Some(&name(new))).unwrap();
        store
            .change_roster(&RosterChange::Played(name(new)))
            .unwrap();
        assert_eq!(
            stored_players(store),
            json!([
                {"name": new, "streaks": {"dice": 6}, "stars": {"dice": [1, 2, 5], "number": [1]}},
                {"name": "Sam", "streaks": {}},
            ])
        );
    }
}

#[test]
fn merging_brings_other_copies_stars_and_keeps_the_latest_player() {
    let (mut here, mut elsewhere) = (Roster::default(), Roster::default());
    here.apply(&star("Léa", GameKind::Dice, 0));
    elsewhere.apply(&star("Léa", GameKind::Dice, 3));
    elsewhere.apply(&star("Sam", GameKind::Dice, 0));
    here.merge(elsewhere);
    assert_eq!(names(&here), ["Léa", "Sam"]);
    assert_eq!(here.stars(&name("Léa"), GameKind::Dice).count(), 2);
}

fn dice_stars(store: &Store, player: &str) -> usize {
    store.roster().stars(&name(player), GameKind::Dice).count()
}

#[test]
fn a_bad_entry_is_skipped_with_a_notice_and_kept() {
    let bad = [
        json!({"name": "Seventeen letters", "stars": {"dice": [1]}}),
        json!({"name": "Max", "stars": {"number": 3}}),
        json!({"name": "Zoé", "visited": "yesterday"}),
        json!(null),
    ];
    for bad in bad {
        let scratch = with_players(json!([bad, {"name": "Léa", "stars": {"dice": [1, 2]}}]));
        let store = &scratch.store;
        assert_eq!(dice_stars(store, "Léa"), 2);
        assert!(matches!(
            &store.damage()[..],
            [Notice::PlayersSkipped { count: 1, first, .. }] if *first == bad.to_string().as_str()
        ));
        let notice = store.change_roster(&star("Léa", GameKind::Dice, 2));
        assert!(notice.unwrap().is_none());
        assert_eq!(dice_stars(store, "Léa"), 3);
        assert_eq!(stored_players(store)[1], bad);
    }
}

#[test]
fn a_save_keeps_unknown_keys_and_merges_two_entries_for_one_player() {
    let file = json!({"v": 1, "school": "Curie", "players": [
        {"name": "Léa", "class": "CM2", "streaks": {"dice": 2}, "stars": {"dice": [1]}},
        {"name": "LÉA", "age": 10, "streaks": {"dice": 5}, "stars": {"dice": [4]}},
    ]});
    let scratch = Scratch::new().with("players.json", file.to_string());
    let store = &scratch.store;
    assert_eq!(dice_stars(store, "Léa"), 2);
    store
        .change_roster(&star("Léa", GameKind::Dice, 1))
        .unwrap();
    let stars = json!({"dice": [1, 2, 4]});
    assert_eq!(
        serde_json::from_str::<Value>(&scratch.read("players.json")).unwrap(),
        json!({"v": 1, "school": "Curie", "players": [
            {"name": "Léa", "class": "CM2", "age": 10, "streaks": {"dice": 5}, "stars": stars},
        ]})
    );
}

#[test]
fn a_list_that_was_set_aside_comes_back_once_it_is_mended() {
    let sound = "{\"v\":1,\n\"players\":[\n{\"name\":\"Léa\",\"stars\":{\"dice\":[1,2]}}]}";
    let scratch = Scratch::new()
        .with("players.json", sound.replace("2]", "2"))
        .with("players.json.damaged", "");
    let line_at_fault = |store: &Store| match &store.damage()[..] {
        [Notice::PlayersLeftOut(StoreError::Damaged(_, line))] => Some(*line),
        _ => None,
    };
    assert_eq!(line_at_fault(&scratch.store), Some(3));
    let notice = scratch.store.change_roster(&star("Léa", GameKind::Dice, 3));
    assert!(matches!(notice, Ok(Some(Notice::PlayersSetAside(_)))));
    assert_eq!(line_at_fault(&scratch.store), Some(3));

    // As Notepad may save it.
    let marked = format!("\u{feff}{sound}");
    let mended: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let scratch = scratch.with("players.json.2.damaged", mended);
    let store = &scratch.store;
    assert!(dice_stars(store, "Léa") == 3 && store.damage().is_empty());
    store
        .change_roster(&star("Sam", GameKind::Dice, 0))
        .unwrap();
    assert_eq!(
        stored_players(store)[1]["stars"],
        json!({"dice": [1, 2, 4]})
    );
    assert!(
        !scratch
            .folder
            .path()
            .join("players.json.2.damaged")
            .exists()
    );
}
