//! The steps of the quest, on screen.

use std::time::Duration;

use super::Arcade;
use crate::games::{Game, GameKind};
use crate::quest::tests::{every_step, knower};
use crate::quest::{Path, Puzzle, ROBOT, State};
use crate::session::{QuestStep, STEPS_PER_PATH};
use crate::tui::app::Message;
use crate::tui::keys::Action;
use crate::tui::route::Route;
use crate::tui::screens::puzzle_on;
use crate::tui::simulation::Simulation;

impl Simulation {
    pub(super) fn open_step(&mut self, game: GameKind, number: usize) -> &mut Self {
        let index = number - 1;
        self.app
            .cx
            .open(Route::QuestStep(QuestStep { game, index }));
        self.send(Message::Tick);
        self
    }

    pub(super) fn puzzle(&self) -> Option<&Puzzle> {
        puzzle_on(self.app.screen()?)
    }

    /// Plays a step as one who knows the secret, up to its star, with a `look` at each screen.
    pub(super) fn pass_step(&mut self, look: &mut impl FnMut(&mut Self)) -> &mut Self {
        while let Some(puzzle) = self.puzzle() {
            let position = puzzle.session.position();
            let pointed = match &puzzle.state {
                State::Asking(question) => Some(Action::Focus(knower::answer(question, position))),
                State::Playing => Some(Action::Aim(knower::chosen_move(position))),
                State::Judged(verdict) => {
                    assert!(verdict.is_success(), "{verdict:?}");
                    None
                }
            };
            if let Some(action) = pointed {
                self.app.act(action);
            }
            look(self);
            self.press("Enter").seconds(4);
        }
        look(self);
        self
    }

    /// Gives the first answer, or plays against the secret, up to the verdict.
    pub(super) fn blunder(&mut self) -> &mut Self {
        while let Some(puzzle) = self.puzzle() {
            match puzzle.state {
                State::Asking(_) => self.press("Left Enter"),
                State::Playing => {
                    let position = puzzle.session.position();
                    let best = knower::chosen_move(position);
                    let other = position.moves().find(|chosen| *chosen != best);
                    self.app.act(Action::Aim(other.unwrap_or(best)));
                    self.press("Enter")
                }
                State::Judged(_) => break,
            };
            self.seconds(4);
        }
        self
    }
}

#[test]
fn each_star_offers_the_next_step_and_the_fifth_the_secret() {
    for &game in GameKind::TAUGHT {
        let mut arcade = Arcade::with("");
        arcade.open_step(game, 1);
        let motto = Path::of(game).secret.motto.get(&arcade.app.cx.text);
        let mut keeps_the_secret = |app: &mut Simulation| {
            app.lacks(motto).lacks("middle").lacks("a square");
        };
        for stars in 1..STEPS_PER_PATH {
            arcade.pass_step(&mut keeps_the_secret);
            assert_eq!(arcade.app.cx.stars(game).count(), stars);
            arcade
                .shows(&format!("▶ Step {}", stars + 1))
                .press("Enter");
        }
        arcade
            .pass_step(&mut keeps_the_secret)
            .shows("▶ Open the secret");
        assert!(arcade.history().is_empty(), "a step is no game to record");
        assert!(arcade.relaunched().app.cx.stars(game).are_complete());
    }
}

#[test]
fn enter_alone_passes_at_most_two_steps_of_a_path_however_long_it_goes_on() {
    for &game in GameKind::TAUGHT {
        let mut arcade = Arcade::with("");
        for step in every_step().filter(|step| step.game == game) {
            arcade.open_step(game, step.index + 1).press("Enter*300");
        }
        let stars = arcade.app.cx.stars(game);
        assert!(
            stars.count() <= 2 && !stars.has(STEPS_PER_PATH - 1),
            "{game:?}: {stars:?}"
        );
    }
}

#[test]
fn a_lost_game_shows_its_deciding_move_under_the_lens_and_then_a_new_bar() {
    let mut arcade = Arcade::with("");
    arcade.open_step(GameKind::Chocolate, 2).blunder();
    arcade
        .shows("The win slipped away when you chose to break off one column.")
        .lacks("It was better");
    let best = knower::chosen_move(arcade.puzzle().unwrap().session.start());
    arcade.app.act(Action::Aim(best));
    arcade
        .shows("this is the one to play")
        .lacks("slipped away")
        .press("Enter");
    assert_ne!(arcade.puzzle().unwrap().session.start().written(), "2x3");
    arcade.blunder().shows("It was better to break off");
}

#[test]
fn a_question_has_no_answer_until_one_is_chosen() {
    let mut arcade = Arcade::with("");
    arcade
        .open_step(GameKind::Matches, 2)
        .press("Enter")
        .shows("who should start? First choose an answer")
        .press("Right")
        .shows("▶")
        .press("Enter")
        .shows("Here it is best to let the Robot start.");
    arcade.press("Enter").click_on("Me").shows("▶ Player 1");
}

#[test]
fn a_search_ends_with_its_last_allowed_guess() {
    let mut arcade = Arcade::with("");
    arcade.open_step(GameKind::Number, 5);
    for guess in 0..6 {
        arcade
            .press(&format!("{guess} Enter"))
            .lacks("slipped away");
    }
    arcade.press("6 Enter").shows("slipped away");
}

#[test]
fn a_dice_step_judges_the_choice_whatever_is_rolled() {
    let mut arcade = Arcade::with("");
    let mut rounds_lost = 0;
    for _ in 0..5 {
        arcade.open_step(GameKind::Dice, 5).pass_step(&mut |app| {
            let points = app
                .puzzle()
                .and_then(|puzzle| puzzle.session.position().match_points());
            let winner = points.and_then(|points| points.round_result?.winner());
            rounds_lost += usize::from(winner == Some(ROBOT));
        });
        arcade.shows("more stars").press("Esc");
    }
    assert!(rounds_lost > 0);
}

#[test]
fn a_second_failure_brings_a_tip() {
    let mut arcade = Arcade::with("");
    let tip = "whoever must play is stuck";
    arcade.open_step(GameKind::Matches, 1).blunder().lacks(tip);
    arcade.press("Enter").blunder().shows(tip);
}

#[test]
fn a_star_is_kept_by_whoever_leaves_before_taking_it() {
    let mut arcade = Arcade::with("animation = true");
    arcade
        .open_step(GameKind::Chocolate, 1)
        .press("Left Left Enter Esc");
    assert!(arcade.relaunched().app.cx.stars(GameKind::Chocolate).has(0));
}

#[test]
fn a_hammered_enter_does_not_dismiss_a_verdict() {
    let mut arcade = Arcade::with("animation = true");
    arcade
        .open_step(GameKind::Chocolate, 1)
        .press("Enter*5")
        .shows("slipped away");
    arcade.seconds(1).press("Enter").lacks("slipped away");
}

#[test]
fn every_step_comes_to_rest() {
    for step in every_step() {
        let mut arcade = Arcade::with("animation = true");
        arcade.open_step(step.game, step.index + 1).seconds(60);
        assert_eq!(arcade.wait(Duration::from_secs(600), |_| {}), 0, "{step:?}");
        arcade.blunder().seconds(60);
        assert_eq!(arcade.wait(Duration::from_secs(600), |_| {}), 0, "{step:?}");
    }
}

#[test]
fn esc_asks_before_it_throws_an_attempt_away() {
    const QUESTION: &str = "will not be kept";
    let mut arcade = Arcade::with("");
    arcade
        .open_step(GameKind::Matches, 1)
        .press("Esc")
        .shows("0 stars");
    arcade
        .open_step(GameKind::Matches, 1)
        .press("Enter Esc")
        .shows(QUESTION);
    assert!(arcade.press("Esc").puzzle().unwrap().is_under_way());
    arcade.blunder().press("Esc").shows("0 stars");
    arcade
        .open_step(GameKind::Matches, 2)
        .press("Right Enter Enter Esc")
        .shows(QUESTION);
}

#[test]
fn a_step_says_how_many_right_answers_it_needs() {
    let mut arcade = Arcade::with("");
    arcade
        .open_step(GameKind::Chocolate, 4)
        .shows("Get 5 right in a row");
    arcade
        .open_step(GameKind::Dice, 1)
        .shows("Get 3 right")
        .lacks("in a row");
}

#[test]
fn what_the_robot_left_is_told_beside_what_the_cursor_would_leave() {
    let mut arcade = Arcade::with("");
    arcade.open_step(GameKind::Chocolate, 3).seconds(4);
    arcade
        .shows("It left you 4 × 4.")
        .shows("this leaves 3 × 4");
    arcade.press("Enter").seconds(4).shows("It left you 3 × 3.");
}

#[test]
fn nobody_stands_on_the_staircase_until_the_better_hand_is_named() {
    let mut arcade = Arcade::with("");
    arcade.open_step(GameKind::Dice, 1).resized(120, 34);
    let asked = arcade.screen().matches("Player 1").count();
    let answered = arcade.press("Left Enter").seconds(4).screen();
    assert!(answered.matches("Player 1").count() > asked, "{answered}");
}
