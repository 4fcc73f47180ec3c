//! A walk through every screen, for the tests that look at them all.

use serde_json::json;

use super::Arcade;
use super::demo::KIOSK;
use super::signing::visitor;
use crate::games::GameKind;
use crate::quest::tests::every_step;
use crate::session::Name;
use crate::store::settings::{Characters, Settings};
use crate::store::tests::Scratch;
use crate::text::Text;
use crate::tui::Opening;
use crate::tui::simulation::Simulation;

pub(super) const LARGEST_BOARDS: &str = "[number]\nmax = 2147483646\n\
    [chocolate]\nbars = '30x30,30x30,30x30,30x30,30x30,30x30'\n\
    [matches]\nrows = '50,50,50,50,50,50,50,50,50,50'\nmax_take = 49\n\
    [dice]\ndice = 100\nrounds = 1\nscoring = 'x10'";
pub(super) const AWKWARD_BOARDS: &str = "[number]\ndevil = true\n[chocolate]\nbars = '30x2'\n\
    [matches]\nrows = '50'\nmax_take = 40\n[dice]\ndice = 9\nrounds = 1";
const LONG_NAMES: &str = r#"{"v":1,"players":[{"name":"Marie-Antoinette","stars":{"number":[1,2,3,4,5],
    "chocolate":[1,2,3,4,5],"matches":[1,2,3,4,5],"dice":[1,2,3,4,5]}},
    {"name":"Maximilien Weber","stars":{"dice":[2]}}]}"#;

/// From its set-up, every game is started, explained, hinted at and played for a move.
const ANY_GAME: &str = "Enter Left Down Space x i Enter Tab";
/// Every card and field of a set-up, and a refusal.
const SETUP: &str = "Right Right Right Right Left*9 Right Down Down Down End 0x Enter Esc Enter";
const TWO_PEOPLE: &str = "Down Right Up Right Right Left*2 End Home Down Left";
/// What only some games have to show.
const PARTICULAR_GAMES: [(GameKind, &str); 4] = [
    (GameKind::Number, "Enter 5000 x Enter i i i Enter ? Esc"),
    (
        GameKind::Number,
        "Enter Enter Enter Enter Enter Enter Enter Enter Right Enter",
    ),
    (GameKind::Number, "Down Right Up Enter x < >"),
    (GameKind::Matches, "Down Right Up Enter Left x i i i Enter"),
];
/// For each game: its steps on the map, its secret and a challenge.
const FINISHED_PATH: &str = "Home Right Right Right Right Right Enter Down Esc \
    Right Enter Enter Enter Enter Esc Down ";
/// Another player, who has few stars, and a new one.
const UNFINISHED_PATHS: &str =
    "n Up Right Enter End Enter Down ? Esc n W*20 Backspace*20 Enter Esc";
/// For each game: the views, a step in each, a refusal and a move.
const EXPLORER: &str =
    "f f*7 v f v f v f v f v PageUp*9 Left Right*9 m Left Enter u Esc ? Esc Tab ";
const TOURNAMENT: &str = "Enter ? Esc Esc Enter Down Right Up Enter";
const LEARNER: &str = "Down Right*9 Down Right*3 Home Enter Enter Space Enter Enter Enter Enter";
const HISTORY: &str =
    "Enter Esc n Esc Delete Esc Right Down*3 Enter v x x End Esc Down Enter v Down x";
const SETTINGS: &str = "Down Down*6 Down*7 Down*7 End";
/// More presses of Esc than any screen is away from the menu.
const DEEPEST_SCREEN: usize = 5;

/// Shows `look` each screen.
pub(super) fn tour(settings: &str, look: impl FnMut(&mut Simulation)) {
    let scratch = Scratch::with_history().with("players.json", LONG_NAMES);
    let arcade = Arcade::in_folder(scratch, settings, Opening::Menu);
    let text = Text::new(arcade.app.cx.settings.language);
    let has_largest_boards = settings.contains(LARGEST_BOARDS);
    let mut tour = Tour { arcade, look };

    for &game in GameKind::ALL {
        for keys in [SETUP, TWO_PEOPLE] {
            tour.visit(&text.game_name(game.usual_mode()), keys);
        }
    }
    for (game, keys) in PARTICULAR_GAMES {
        tour.visit(&text.game_name(game.usual_mode()), keys);
    }
    for &game in GameKind::ALL {
        tour.visit(&text.game_name(game.usual_mode()), ANY_GAME);
    }
    let paths = FINISHED_PATH.repeat(GameKind::ALL.len()) + UNFINISHED_PATHS;
    tour.visit(&text.menu_quest(), &paths);
    // It takes no rules from the settings, so other boards would show nothing new.
    if !has_largest_boards && !settings.contains(AWKWARD_BOARDS) {
        tour.visit(
            &text.explorer_title(),
            &EXPLORER.repeat(GameKind::ALL.len()),
        );
    }
    // A tournament on the largest boards would take minutes, and looks the same.
    if !has_largest_boards {
        tour.visit(&text.menu_tournament(), TOURNAMENT);
    }
    tour.visit(&text.menu_learner(), LEARNER);
    tour.visit(&text.menu_history(), HISTORY);
    tour.visit(&text.settings_title(), SETTINGS);
    for &game in GameKind::ALL {
        if !is_too_long_to_finish(game, has_largest_boards) {
            tour.finish_and_review(&text.game_name(game.usual_mode()));
        }
    }
    if !has_largest_boards && !settings.contains(AWKWARD_BOARDS) {
        tour.follow_the_quest();
        tour.visit_the_stand();
    }
}

/// For a player who only ever presses Left and Enter.
fn is_too_long_to_finish(game: GameKind, has_largest_boards: bool) -> bool {
    game == GameKind::Number
        || (has_largest_boards && [GameKind::Chocolate, GameKind::Matches].contains(&game))
}

struct Tour<Look> {
    arcade: Arcade,
    look: Look,
}

impl<Look: FnMut(&mut Simulation)> Tour<Look> {
    /// Opens an entry of the menu, looks after each key, and comes back.
    fn visit(&mut self, label: &str, keys: &str) {
        self.open(label);
        for key in keys.split_whitespace() {
            (self.look)(self.arcade.press(key));
        }
        self.return_to_menu();
    }

    fn finish_and_review(&mut self, game_name: &str) {
        self.open(game_name);
        (self.look)(self.arcade.press("Enter").finish("Left Enter"));
        (self.look)(self.arcade.press("End Left Enter"));
        self.return_to_menu();
    }

    /// Every step, failed and then passed. It takes no rules from the settings.
    fn follow_the_quest(&mut self) {
        for step in every_step() {
            (self.look)(self.arcade.open_step(step.game, step.index + 1).blunder());
            self.return_to_menu();
            self.arcade
                .open_step(step.game, step.index + 1)
                .pass_step(&mut self.look);
            self.return_to_menu();
        }
    }

    /// It takes no rules from the settings.
    fn visit_the_stand(mut self) {
        let wide = "明".repeat(Name::MAX_LENGTH);
        let names = [
            "Marie-Antoinette",
            "Léa",
            "WWWWWWWWWWWWWWWW",
            "Maximilien Weber",
        ];
        let players = json!({"v": 1, "players": names.map(|name| visitor(name, 5))});
        let mut scratch = self
            .arcade
            .scratch
            .with("players.json", players.to_string());
        for explains in [true, false] {
            let mut demo = Arcade::open(
                scratch,
                Opening::Demo {
                    is_kiosk: true,
                    explains,
                },
            );
            for _ in 0..30 {
                (self.look)(demo.seconds(6));
            }
            scratch = demo.scratch;
        }
        let mut stand = Arcade::open(scratch, KIOSK);
        // A poor font has no stand-in for wide characters.
        let is_unicode = stand.app.cx.settings.characters == Settings::default().characters;
        for name in [if is_unicode { &wide } else { "Zoé" }, names[0], names[1]] {
            (self.look)(stand.arrive().press("End Left"));
            stand.app.cx.open_quest_map(GameKind::ALL[0]);
            (self.look)(stand.press("Right"));
            (self.look)(stand.press("Up"));
            stand.press("Esc");
            (self.look)(stand.earn_star(1).open_signing());
            for keys in ["Up", "Left", "Down End Enter", name, "?", "Esc", "Enter"] {
                (self.look)(stand.press(keys));
            }
            (self.look)(stand.seconds(11));
            stand.seconds(10);
        }
    }

    fn open(&mut self, label: &str) {
        self.arcade.app.cx.choices.forget();
        (self.look)(self.arcade.select(label));
        assert_eq!(
            self.arcade.press("Enter").selection_in_menu(),
            None,
            "{label}"
        );
        (self.look)(&mut self.arcade);
    }

    fn return_to_menu(&mut self) {
        for _ in 0..DEEPEST_SCREEN {
            if self.arcade.selection_in_menu().is_some() {
                return;
            }
            let had_popup = self.arcade.app.cx.popup.is_some();
            self.arcade.press("Esc");
            if self.arcade.app.cx.popup.is_some() && !had_popup {
                (self.look)(&mut self.arcade);
                self.arcade.press("Enter");
            } else if self.is_paused() {
                (self.look)(self.arcade.press("End"));
                self.arcade.press("Enter");
            }
        }
        panic!("Esc does not lead to the menu:\n{}", self.arcade.screen());
    }

    /// Reads the screen with every character, since a poor display respells the labels.
    fn is_paused(&mut self) -> bool {
        let settings = &mut self.arcade.app.cx.settings;
        let actual = std::mem::replace(&mut settings.characters, Characters::Unicode);
        let screen = self.arcade.screen();
        self.arcade.app.cx.settings.characters = actual;
        screen.contains(&*self.arcade.app.cx.text.pause_leave())
    }
}
