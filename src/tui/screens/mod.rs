//! The pages of the arcade.

mod challenge;
mod defeat;
mod demo;
mod explorer;
mod game_setup;
mod history;
mod matches_learner;
mod menu;
mod play;
mod quest_map;
mod quest_step;
mod replay;
mod reward;
mod settings;
mod signing;
mod tournament;

use self::challenge::Challenge;
use self::defeat::Defeat;
use self::demo::{Demo, HallOfFame};
use self::explorer::Explorer;
use self::game_setup::GameSetup;
use self::history::{HistoryScreen, Rename};
use self::matches_learner::{LearnerScreen, LearnerSetup};
use self::menu::Menu;
use self::play::Play;
use self::quest_map::QuestMap;
use self::quest_step::StepScreen;
use self::replay::Replay;
use self::reward::Reward;
use self::settings::SettingsPage;
use self::signing::Signing;
use self::tournament::{TournamentScreen, TournamentSetup};
use super::context::Context;
use super::route::Route;
use super::screen::Screen;
use super::widgets::form::Form;

/// The screen that a route leads to.
pub(super) fn build(route: Route, cx: &mut Context) -> Box<dyn Screen> {
    match route {
        Route::Menu => Box::new(Menu::new(cx)),
        Route::GameSetup(game) => Box::new(GameSetup::new(game, cx)),
        Route::NewGame(mut matchup) => {
            cx.put_signature(&mut matchup.players);
            Box::new(Play::new(*matchup, cx))
        }
        Route::SavedGame(game) => Box::new(Play::resume(*game, cx)),
        Route::PlayFrom(session) => Box::new(Play::from_session(*session, cx)),
        Route::Replay(session) => Box::new(Replay::new(*session)),
        Route::Review(session) => Box::new(Replay::with_review(*session, cx)),
        Route::Defeat(session) => Box::new(Defeat::new(*session, cx)),
        Route::Explorer(study) => Box::new(Explorer::new(*study, cx)),
        Route::QuestMap(game) => Box::new(QuestMap::new(game, cx)),
        Route::QuestStep(step) => Box::new(StepScreen::new(step, cx)),
        Route::Star(step) => Box::new(Reward::star(step, cx)),
        Route::Secret(game) => Box::new(Reward::secret(game, cx)),
        Route::Signing => Box::new(Signing::new(cx)),
        Route::HallOfFame => Box::new(HallOfFame::new(cx)),
        Route::Challenge { lesson, player } => Box::new(Challenge::first(lesson, player, cx)),
        Route::TournamentSetup => Box::new(Form::new(TournamentSetup::new(cx))),
        Route::Tournament(tournament) => Box::new(TournamentScreen::start(*tournament, cx)),
        Route::LearnerSetup => Box::new(Form::new(LearnerSetup::default())),
        Route::Learner { matches, max_take } => Box::new(LearnerScreen::new(matches, max_take, cx)),
        Route::History => Box::new(HistoryScreen::default()),
        Route::Rename { player, taken } => Box::new(Form::new(Rename::new(player, taken))),
        Route::Settings => Box::new(Form::new(SettingsPage)),
        Route::Demo { explains } => Box::new(Demo::new(explains, cx)),
    }
}

/// The puzzle of a step of the quest, for the tests' players.
#[cfg(test)]
pub(super) fn puzzle_on(screen: &dyn Screen) -> Option<&crate::quest::Puzzle> {
    let step: &StepScreen = (screen as &dyn std::any::Any).downcast_ref()?;
    Some(step.puzzle())
}

/// What is selected, if this is the menu, for the tests' players.
#[cfg(test)]
pub(super) fn selection_in_menu(screen: &dyn Screen, cx: &Context) -> Option<String> {
    let menu: &Menu = (screen as &dyn std::any::Any).downcast_ref()?;
    Some(menu.selected_label(cx))
}
