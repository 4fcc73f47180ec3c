//! Input that nobody meant: an arrow that comes in pieces, and the second half of a double click.

use std::time::Duration;

use crossterm::event::KeyCode;

use super::Arcade;
use super::demo::KIOSK;
use crate::games::{GameKind, Lesson};
use crate::session::QuestStep;
use crate::store::tests::Scratch;
use crate::tui::keys::{Action, KeyGroup, dispatch};
use crate::tui::route::Route;
use crate::tui::{Opening, Study};

const SPLIT_ARROWS: [&str; 5] = ["Esc", "Esc [A", "Esc [B", "Esc [C", "Esc [D"];
const QUESTION: &str = "will not be kept";

/// Every screen, with the keys that put something at stake there.
fn screens() -> Vec<(Route, &'static str)> {
    let game = GameKind::Matches;
    let step = QuestStep { game, index: 0 };
    let challenge = Route::Challenge {
        lesson: Lesson::first(game),
        player: "Léa".parse().unwrap(),
    };
    let mut screens = vec![
        (Route::Menu, ""),
        (Route::Menu, "?"),
        (Route::Menu, "Home Delete"),
        (Route::QuestMap(None), ""),
        (Route::QuestMap(None), "n"),
        (Route::QuestStep(step), ""),
        (Route::Star(step), ""),
        (Route::Secret(game), ""),
        (challenge, ""),
        (Route::Signing, "Zoé"),
        (Route::HallOfFame, ""),
        (Route::TournamentSetup, ""),
        (Route::TournamentSetup, "Enter"),
        (Route::LearnerSetup, ""),
        (Route::LearnerSetup, "Enter t"),
        (Route::History, ""),
        (Route::History, "n"),
        (Route::History, "n Zoé"),
        (Route::History, "Delete"),
        (Route::History, "Right Enter"),
        (Route::History, "Right Enter v"),
        (Route::Settings, ""),
        (Route::Settings, "End Up"),
    ];
    for &game in GameKind::ALL {
        screens.push((Route::GameSetup(game), ""));
        screens.push((Route::GameSetup(game), "Enter Enter"));
        screens.push((Route::Explorer(Box::new(Study::of(game).unwrap())), ""));
    }
    screens
}

impl Arcade {
    /// All that is stored, and what a visitor has yet to put a name to.
    fn belongings(&self) -> String {
        let store = &self.scratch.store;
        let stored = (store.settings().0, store.roster(), self.history().len());
        let saves = store.unfinished().0.into_iter();
        let saves: Vec<_> = saves.map(|game| game.session.steps().len()).collect();
        format!("{stored:?} {saves:?} {}", self.app.cx.has_won_unsigned())
    }
}

#[test]
fn esc_and_split_arrows_never_quit_and_never_lose_anything() {
    for (index, (route, keys)) in screens().into_iter().enumerate() {
        let mut arcade = Arcade::in_folder(Scratch::with_history(), "", Opening::Menu);
        arcade.go_to(Route::GameSetup(GameKind::Matches));
        arcade
            .press("Enter Enter")
            .leave_game()
            .go_to(route)
            .press(keys);
        let before = arcade.belongings();
        for keys in ["[ABCD"].iter().chain(&SPLIT_ARROWS.repeat(3)) {
            arcade.press(keys);
            assert!(!arcade.has_quit, "screen {index}");
            assert_eq!(arcade.belongings(), before, "screen {index}");
        }
    }
}

#[test]
fn the_letters_of_an_arrow_are_no_shortcuts() {
    let bindings = [KeyGroup::Letter('b', Action::Unfill).does("")];
    assert_eq!(
        dispatch(&bindings, KeyCode::Char('b')),
        Some(Action::Unfill)
    );
    assert_eq!(dispatch(&bindings, KeyCode::Char('B')), None);
}

#[test]
fn esc_asks_before_leaving_what_is_not_saved() {
    let ways_there: [fn(&mut Arcade); 3] = [
        |stand| _ = stand.go_to(Route::TournamentSetup).press("Enter"),
        |stand| _ = stand.go_to(Route::LearnerSetup).press("Enter t").seconds(9),
        |stand| _ = stand.earn_star(1).seconds(1).press("Esc Esc"),
    ];
    for go_there in ways_there {
        let mut stand = Arcade::in_folder(Scratch::new(), "", KIOSK);
        stand.arrive();
        go_there(&mut stand);
        let before = stand.seconds(5).screen();
        for arrow in SPLIT_ARROWS {
            stand.press(arrow).shows(QUESTION).press("Esc");
            assert_eq!(stand.screen(), before);
        }
        assert_ne!(stand.press("Esc Enter").lacks(QUESTION).screen(), before);
    }
}

#[test]
fn a_double_click_anywhere_does_what_one_click_does() {
    for (index, (route, keys)) in screens().into_iter().enumerate() {
        let mut arcade = Arcade::in_folder(Scratch::with_history(), "", Opening::Menu);
        arcade.sleeps_per_job = 1;
        arcade.go_to(route).press(keys);
        for (x, y) in [(12, 12), (40, 8), (40, 14), (60, 18), (4, 23)] {
            arcade.seconds(20).point(x, y, true);
            arcade.wait(Duration::from_millis(200), |_| {});
            let after_one = (arcade.screen(), arcade.belongings());
            arcade.point(x + 1, y, true);
            assert_eq!(
                (arcade.screen(), arcade.belongings()),
                after_one,
                "screen {index}"
            );
        }
    }
}

#[test]
fn a_double_click_switches_the_language_once_and_a_later_click_counts() {
    let mut stand = Arcade::in_folder(Scratch::new(), "", KIOSK);
    let (x, y) = stand.arrive().find("Français");
    for (pause, offered) in [(1000, "English"), (200, "English"), (400, "Français")] {
        stand.wait(Duration::from_millis(pause), |_| {});
        stand.point(x, y, true);
        stand.shows(offered);
    }
}
