use super::{Scratch, UNFINISHED_V1, played};
use crate::games::{GameKind, Stop};
use crate::store::SavedGame;

#[test]
fn a_saved_game_goes_on_with_the_same_rolls_and_a_damaged_one_is_set_aside() {
    let scratch = Scratch::new()
        .with("unfinished/torn.json", "{")
        .with("unfinished/later.json", "{\"v\":2}");
    let game = SavedGame::new(played(GameKind::Dice.usual_mode(), 4));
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
    let mended = scratch.with("unfinished/torn.json.damaged", UNFINISHED_V1);
    let (games, _) = mended.store.unfinished();
    assert!(games.iter().any(|game| game.id.0 == "torn") && !set_aside[0].exists());
}

/// As after a kill between writing the finished game and removing its save.
#[test]
fn a_finished_game_is_not_offered_again_whatever_its_file_is_called() {
    let scratch = Scratch::new()
        .with("unfinished/my copy.json", UNFINISHED_V1)
        .with("unfinished/other.json", UNFINISHED_V1)
        .with("finished/my copy.json", UNFINISHED_V1);
    let (games, _) = scratch.store.unfinished();
    let ids: Vec<&str> = games.iter().map(|game| game.id.0.as_str()).collect();
    assert_eq!(ids, ["other"]);
}
