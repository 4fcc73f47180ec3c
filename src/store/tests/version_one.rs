use super::{Scratch, UNFINISHED_V1, name};
use crate::games::GameKind;
use crate::store::settings::{Key, Settings};

#[test]
fn the_files_of_version_one_always_load() {
    let scratch = Scratch::with_history()
        .with("unfinished/a.json", UNFINISHED_V1)
        .with(
            "players.json",
            include_str!("../../../tests/data/v1/players.json"),
        )
        .with(
            "config.toml",
            include_str!("../../../tests/data/v1/config.toml"),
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
