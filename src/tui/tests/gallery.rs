//! One snapshot of every screen, in French at 80x24 and without colour, where pictures show as
//! characters.

use super::Arcade;
use super::demo::KIOSK;
use crate::games::GameKind;
use crate::session::QuestStep;
use crate::store::tests::Scratch;
use crate::tui::Opening;
use crate::tui::route::Route;

const SETTINGS: &str = "language = 'fr'\ncolours = 'none'\n";
const STEP: QuestStep = QuestStep {
    game: GameKind::Matches,
    index: 0,
};

/// Opens a screen, presses keys, and compares the result with its snapshot.
#[track_caller]
fn pin(name: &str, route: Route, keys: &str) {
    let mut arcade = Arcade::in_folder(Scratch::with_history(), SETTINGS, Opening::Menu);
    insta::assert_snapshot!(name, arcade.go_to(route).press(keys).screen());
}

/// A game's first screen, its lens, and the Explorer on it.
fn pin_game(name: &str, game: GameKind) {
    pin(name, Route::GameSetup(game), "Enter");
    pin(&format!("{name}-lens"), Route::GameSetup(game), "Enter x");
    let study = Box::new(crate::tui::Study::of(game).unwrap());
    pin(&format!("{name}-explorer"), Route::Explorer(study), "");
}

#[test]
fn number() {
    pin_game("number", GameKind::Number);
}

#[test]
fn chocolate() {
    pin_game("chocolate", GameKind::Chocolate);
}

#[test]
fn matches() {
    pin_game("matches", GameKind::Matches);
}

#[test]
fn dice() {
    pin_game("dice", GameKind::Dice);
}

#[test]
fn around_a_game() {
    pin("menu", Route::Menu, "");
    pin("help", Route::Menu, "?");
    pin("setup", Route::GameSetup(GameKind::Matches), "");
    pin("pause", Route::GameSetup(GameKind::Matches), "Enter Esc");
    let mut arcade = Arcade::with(SETTINGS);
    arcade.start("Allumettes").finish("Enter");
    insta::assert_snapshot!("ending", arcade.screen());
    insta::assert_snapshot!("review", arcade.press("End Left Enter").screen());
}

#[test]
fn quest() {
    pin("quest-map", Route::QuestMap(None), "");
    pin("quest-step", Route::QuestStep(STEP), "");
    let mut arcade = Arcade::with(SETTINGS);
    arcade.start("Allumettes").finish("Enter");
    insta::assert_snapshot!("defeat", arcade.press("Enter").screen());
    pin("star", Route::Star(STEP), "");
    pin("secret", Route::Secret(STEP.game), "");
    let challenge = Route::Challenge {
        lesson: crate::games::Lesson::first(STEP.game),
        player: "Léa".parse().unwrap(),
    };
    pin("challenge", challenge, "");
}

#[test]
fn machines() {
    pin("tournament-setup", Route::TournamentSetup, "");
    pin("tournament", Route::TournamentSetup, "Enter");
    pin("learner-setup", Route::LearnerSetup, "");
    pin("learner", Route::LearnerSetup, "Enter");
}

#[test]
fn records_and_settings() {
    pin("history", Route::History, "");
    pin("rename", Route::History, "n");
    pin("settings", Route::Settings, "");
}

#[test]
fn stand() {
    let mut stand = Arcade::in_folder(Scratch::new(), SETTINGS, KIOSK);
    insta::assert_snapshot!("show", stand.screen());
    insta::assert_snapshot!("signing", stand.arrive().go_to(Route::Signing).screen());
    insta::assert_snapshot!("hall-of-fame", stand.go_to(Route::HallOfFame).screen());
}
