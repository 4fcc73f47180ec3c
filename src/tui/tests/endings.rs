//! What the end of a game offers.

use crossterm::event::Event;

use super::Arcade;
use crate::games::{GameKind, Position};
use crate::session::{QuestStep, STEPS_PER_PATH};
use crate::store::SavedGame;
use crate::tui::Opening;

/// Whoever starts takes the only match, and wins.
const WON: &str = "[matches]\nrows = '1'\nlast_wins = true\n";
const LOST: &str = "[matches]\nrows = '1'\n";

impl Arcade {
    pub(super) fn finish_path(&mut self, game: GameKind) -> &mut Self {
        for index in 0..STEPS_PER_PATH {
            self.app.cx.earn_star(QuestStep { game, index });
        }
        self
    }

    /// The start of the game that is on, which must have had a move.
    fn current_start(&self) -> Position {
        self.app.cx.saved_games[0].session.start().clone()
    }
}

#[test]
fn wins_lead_up_the_levels_and_then_to_the_quest() {
    let mut arcade = Arcade::with(&format!("{WON}level = 'easy'"));
    arcade.start("Matches").press("Enter");
    arcade.shows("▶ Challenge the Fox").press("Enter Enter");
    arcade.shows("▶ Challenge the Robot").press("Enter Enter");
    arcade.shows("▶ Earn stars").press("Enter").shows("Step 1");
    assert_eq!(arcade.history().len(), 3);
}

#[test]
fn with_the_path_finished_a_win_over_the_robot_leads_to_a_rematch() {
    let mut arcade = Arcade::with(&format!("{WON}level = 'perfect'"));
    arcade.finish_path(GameKind::Matches).start("Matches");
    arcade.press("Enter").shows("▶ Play again").lacks("stars");
}

#[test]
fn an_honest_search_leads_to_the_devil_and_a_long_one_to_the_quest() {
    let mut arcade = Arcade::with("[number]\nmax = 1");
    arcade.start("Secret").finish("0 Enter 1 Enter");
    arcade.shows("▶ Challenge the Devil").press("Enter");
    arcade.shows("The Devil").finish("0 Enter 0 Enter 1 Enter");
    arcade.shows("▶ How do I win?").lacks("friend");
}

#[test]
fn a_friend_plays_at_once_under_the_same_rules_with_no_face() {
    let mut arcade = Arcade::with(LOST);
    arcade.start("Matches").press("Enter Down Right");
    arcade
        .shows("▶ Against a friend")
        .press("Enter")
        .lacks("Fox");
    arcade
        .press("Enter")
        .shows("Player 2 wins")
        .shows("▶ Play again");
    arcade.lacks("friend");
}

#[test]
fn a_visitor_who_wins_may_give_a_name_and_every_button_fits_in_french() {
    let settings = format!("language = 'fr'\n{WON}level = 'easy'");
    let mut arcade = Arcade::with(&settings);
    arcade.send(Event::Resize(78, 23));
    arcade.start("Allumettes").press("Enter").lacks("mon nom");
    arcade.app.cx.is_demo = true;
    arcade.press("Enter Enter").shows("▶ Défier le Robot");
    for label in ["Rejouer", "Contre un ami", "Analyse", "Menu"] {
        arcade.shows(label);
    }
    arcade.click_on("Donner mon nom").lacks("Rejouer");
    arcade.press("Esc").shows("▶ Donner mon nom");
}

/// The starts of a game that is resumed after a restart, and of its rematches.
fn starts_after_resuming(before: &str, after: &str, is_old_save: bool) -> Vec<Position> {
    let mut arcade = Arcade::with(before);
    arcade.start("Chocolate").press("Enter");
    let mut starts = vec![arcade.current_start()];
    if is_old_save {
        let mut old = SavedGame::new(arcade.app.cx.saved_games[0].session.clone());
        old.id = arcade.app.cx.saved_games[0].id.clone();
        arcade.scratch.store.save(&old).unwrap();
    }
    let mut arcade = Arcade::in_folder(arcade.scratch, after, Opening::Menu);
    arcade.select("Continue").press("Enter");
    for _ in 0..3 {
        arcade.finish("Enter").click_on("Play again").press("Enter");
        starts.push(arcade.current_start());
    }
    starts
}

#[test]
fn a_rematch_after_resuming_draws_a_random_start_afresh_and_keeps_a_chosen_one() {
    const RANDOM: &str = "[chocolate]\nbars = 'random:3'";
    const CHOSEN: &str = "[chocolate]\nbars = '9x7,4x4'";
    for (before, after, is_old_save, varies) in [
        (RANDOM, CHOSEN, false, true),
        (CHOSEN, RANDOM, false, false),
        (RANDOM, RANDOM, true, true),
        (CHOSEN, RANDOM, true, false),
    ] {
        let starts = starts_after_resuming(before, after, is_old_save);
        let has_varied = starts.iter().any(|start| *start != starts[0]);
        assert_eq!(has_varied, varies, "{before}, old: {is_old_save}");
    }
}
