use serde_json::{Value, json};

use super::{Scratch, name};
use crate::games::GameKind;
use crate::session::{QuestStep, STEPS_PER_PATH};
use crate::store::stats::leaderboard;
use crate::store::{Roster, RosterChange, Store};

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
                for &game in GameKind::ALL {
                    store.change_roster(&star("Léa", game, index)).unwrap();
                }
            });
        }
    });
    let roster = scratch.store.roster();
    for &game in GameKind::ALL {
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
            {"name": "Sam", "streaks": {}},
            {"name": "ZOÉ", "streaks": {}, "stars": {"dice": [2]}},
        ])
    );
    store.rename_player(&name("Zoé"), None).unwrap();
    assert_eq!(
        stored_players(store),
        json!([{"name": "Sam", "streaks": {}}])
    );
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
