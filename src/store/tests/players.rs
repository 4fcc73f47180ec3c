use super::{HISTORY_V1, Scratch, UNFINISHED_V1, name};
use crate::games::{GameKind, Outcome, Seat};
use crate::session::Score;
use crate::store::stats::leaderboard;
use crate::store::{Roster, RosterChange};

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
