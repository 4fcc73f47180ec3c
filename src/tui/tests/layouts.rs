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
fn no_page_of_the_settings_ends_with_a_heading() {
    let mut arcade = Arcade::with("");
    arcade.select("Settings").press("Enter");
    for rows in 23..45 {
        arcade.resized(80, rows).press("Home");
        for _ in 0..30 {
            let screen = arcade.press("Down").shows("◀").screen();
            let in_list = |line: &str| Some(line.strip_prefix('│')?.chars().take(30).collect());
            let mut list = screen.lines().filter_map(in_list);
            let last: String = list.rfind(|row: &String| !row.trim().is_empty()).unwrap();
            // A field is indented, or has the pointer.
            assert!(last.starts_with("   ") || last.contains('▶'), "{screen}");
        }
    }
}

/// The rank, the letter and the score of each row of a tournament, and whether it has the cursor.
fn standings(screen: &str) -> Vec<(String, f64, bool)> {
    let row = |line: &str| {
        let (before, _) = line.split_once('±')?;
        let mut words = before
            .split([' ', '│', '▶'])
            .filter(|word| !word.is_empty());
        let place = format!("{} {}", words.next()?, words.next()?);
        Some((
            place,
            words.next_back()?.parse().ok()?,
            before.contains('▶'),
        ))
    };
    screen.lines().filter_map(row).collect()
}

#[test]
fn a_tournament_is_in_rank_order_and_the_cursor_stays_on_its_entrant() {
    let mut arcade = Arcade::with("");
    arcade.held_jobs = Some(Vec::new());
    arcade
        .start("Contest")
        .shows("▶ 1. A")
        .press("Down")
        .shows("▶ 2. B");
    for job in arcade.held_jobs.take().unwrap() {
        arcade.run(job);
    }
    let table = standings(&arcade.screen());
    assert_eq!(table.len(), 5);
    assert!(
        table.is_sorted_by(|above, below| above.1 >= below.1),
        "{table:?}"
    );
    let cursor = table.iter().position(|row| row.2).unwrap();
    assert!(
        cursor > 1 && table[cursor].0 == format!("{}. B", cursor + 1),
        "{table:?}"
    );
    assert!(standings(&arcade.press("Up").screen())[cursor - 1].2);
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
        .shows("Against the medium level, perfect play wins");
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
