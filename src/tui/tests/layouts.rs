//! How the screens around the games are composed.

use crossterm::event::Event;

use super::Arcade;
use crate::store::tests::Scratch;
use crate::tui::Opening;
use crate::tui::simulation::Simulation;

impl Simulation {
    pub(super) fn resized(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.send(Event::Resize(columns, rows));
        self
    }
}

#[test]
fn the_whole_menu_shows_at_every_height() {
    for characters in ["unicode", "ascii"] {
        let mut arcade = Arcade::with(&format!("characters = '{characters}'"));
        arcade.press("Enter Enter 1 Enter").leave_game();
        for columns in [78, 120, 200] {
            for rows in 23..60 {
                arcade.resized(columns, rows);
                for label in ["Continue", "Explorer", "Settings", "Quit"] {
                    arcade.shows(label);
                }
            }
        }
    }
}

#[test]
fn the_learning_machine_s_chart_marks_perfect_play_against_its_trainer() {
    let mut arcade = Arcade::with("");
    arcade
        .start("Machine")
        .shows("perfect play 50%")
        .shows("··········");
    arcade
        .press("t")
        .seconds(60)
        .shows("even perfect play wins only 50%");
    arcade
        .press("Down")
        .lacks("50%")
        .shows("Against the Fox, perfect play wins");
}

#[test]
fn the_arrows_and_enter_lead_from_a_replay_to_its_review() {
    let mut arcade = Arcade::in_folder(Scratch::with_history(), "", Opening::Menu);
    arcade
        .select("Scores")
        .press("Enter Right Down*4 Enter Right*20");
    arcade
        .lacks("gave the win away")
        .press("Enter")
        .shows("gave the win away");
}

#[test]
fn the_machines_have_their_article_and_lose_its_capital_inside_a_sentence() {
    let mut arcade = Arcade::with("language = 'fr'\n[number]\ndevil = true");
    arcade
        .start("Nombre")
        .press("1 Enter")
        .leave_game()
        .shows("Joueur 1 contre le Diable");
    arcade
        .start("Poker")
        .leave_game()
        .shows("Joueur 1 contre le Renard")
        .press("Enter");
    arcade
        .shows("Le Renard")
        .finish("Enter")
        .lacks(" pour Le Renard");
}
