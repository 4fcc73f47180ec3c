//! The whole app, driven by keys.

mod accidents;
mod beaten;
mod chocolate;
mod coaching;
mod crowd;
mod defeat;
mod demo;
mod dice_lens;
mod dice_need;
mod dice_table;
mod endings;
mod explorer;
mod gallery;
mod input;
mod layouts;
mod learner;
mod lecture;
mod looks;
mod map;
mod matches_board;
mod matches_lens;
mod number;
mod older_saves;
mod opponents;
mod pages;
mod pause;
mod playing;
mod quest_steps;
mod results;
mod returning;
mod robustness;
mod secrets;
mod setup;
mod signing;
mod too_late;
mod tour;
mod typed;
mod visit;

use std::ops::{Deref, DerefMut};
use std::time::Duration;

use super::simulation::Simulation;
use super::{Opening, Study};
use crate::games::{Options, Position, Situation};
use crate::store::history::Entry;
use crate::store::tests::Scratch;

/// A simulation with folders of its own.
struct Arcade {
    simulation: Simulation,
    scratch: Scratch,
}

impl Arcade {
    /// In English, at 80x24 and with no animation, unless `settings` say otherwise.
    fn with(settings: &str) -> Self {
        Self::in_folder(Scratch::new(), settings, Opening::Menu)
    }

    fn in_folder(scratch: Scratch, settings: &str, opening: Opening) -> Self {
        let defaults = ["language = 'en'\n", "animation = false\n"]
            .into_iter()
            .filter(|line| !settings.contains(&line[..9]));
        Self::open(
            scratch.with("config.toml", defaults.collect::<String>() + settings),
            opening,
        )
    }

    fn exploring(options: Options, written: &str, is_opening: bool, settings: &str) -> Self {
        let situation = Situation {
            is_opening,
            ..Situation::default()
        };
        let study = Study {
            position: options.read_position(written, situation).unwrap(),
            options,
            situation,
        };
        Self::in_folder(Scratch::new(), settings, Opening::Explorer(Box::new(study)))
    }

    fn open(scratch: Scratch, opening: Opening) -> Self {
        Self {
            simulation: Simulation::launch(scratch.store.clone(), opening, (80, 24)),
            scratch,
        }
    }

    /// As after a kill: nothing is given the chance to be saved.
    fn relaunched(self) -> Self {
        Self::open(self.scratch, Opening::Menu)
    }

    fn history(&self) -> Vec<Entry> {
        self.scratch.store.history().unwrap().entries
    }
}

impl Deref for Arcade {
    type Target = Simulation;

    fn deref(&self) -> &Simulation {
        &self.simulation
    }
}

impl DerefMut for Arcade {
    fn deref_mut(&mut self) -> &mut Simulation {
        &mut self.simulation
    }
}

impl Simulation {
    #[track_caller]
    fn shows(&mut self, text: &str) -> &mut Self {
        let screen = self.screen();
        // A sentence may run over several lines.
        let unwrapped = Vec::from_iter(screen.split_whitespace()).join(" ");
        assert!(
            screen.contains(text) || unwrapped.contains(text),
            "no {text:?} in\n{screen}"
        );
        self
    }

    #[track_caller]
    fn lacks(&mut self, text: &str) -> &mut Self {
        let screen = self.screen();
        assert!(!screen.contains(text), "{text:?} in\n{screen}");
        self
    }

    fn selection_in_menu(&self) -> Option<String> {
        super::screens::selection_in_menu(self.app.screen()?, &self.app.cx)
    }

    #[track_caller]
    fn is_on_menu(&mut self) -> &mut Self {
        assert!(self.selection_in_menu().is_some(), "{}", self.screen());
        self
    }

    /// Leaves a game in progress, through the pause panel.
    fn leave_game(&mut self) -> &mut Self {
        self.press("Esc End Enter")
    }

    /// Goes down a list to the row that holds `label`.
    #[track_caller]
    fn select(&mut self, label: &str) -> &mut Self {
        for _ in 0..40 {
            if let Some(selection) = self.selection_in_menu() {
                if selection.contains(label) {
                    return self;
                }
                self.press("Tab");
                continue;
            }
            if self.screen().lines().any(|line| {
                let is_chosen =
                    |part: &str| part.trim_start().starts_with('▶') && part.contains(label);
                // In a strip, the arrows follow the label.
                let is_in_strip = |(_, after): (_, &str)| after.trim_start().starts_with('◀');
                line.split('│').any(is_chosen)
                    || line.contains(&format!("▶ {label}"))
                    || line.split_once(label).is_some_and(is_in_strip)
            }) {
                return self;
            }
            self.press("Down");
        }
        panic!("no {label:?} in\n{}", self.screen())
    }

    /// Opens a screen over the present one.
    fn go_to(&mut self, route: super::route::Route) -> &mut Self {
        self.app.cx.open(route);
        self.send(super::app::Message::Tick);
        self
    }

    /// From the show, through the menu.
    fn set_up_at_a_stand(&mut self, game: &str) -> &mut Self {
        self.arrive().select(game).press("Enter")
    }

    /// Starts a game from the menu.
    fn start(&mut self, game: &str) -> &mut Self {
        self.select(game).press("Enter Enter")
    }

    /// Presses these keys until the game ends.
    #[track_caller]
    fn finish(&mut self, keys: &str) -> &mut Self {
        for _ in 0..1000 {
            for key in keys.split(' ') {
                self.seconds(3);
                if ["Play again", "Rejouer"]
                    .iter()
                    .any(|label| self.screen().contains(label))
                {
                    return self;
                }
                self.press(key);
            }
        }
        panic!("the game does not end:\n{}", self.screen())
    }

    /// Where the latest unfinished game stands.
    fn saved_position(&self) -> Position {
        self.app.cx.saved_games[0].session.position().clone()
    }

    fn seconds(&mut self, seconds: u64) -> &mut Self {
        self.wait(Duration::from_secs(seconds), |_| {});
        self
    }

    /// The cell at which a text begins.
    #[track_caller]
    fn find(&mut self, text: &str) -> (i32, i32) {
        let screen = self.screen();
        let found = (0..).zip(screen.lines()).find_map(|(y, line)| {
            Some((
                crate::text::layout::width(&line[..line.find(text)?]) as i32,
                y,
            ))
        });
        found.unwrap_or_else(|| panic!("no {text:?} in\n{screen}"))
    }

    fn click_on(&mut self, text: &str) -> &mut Self {
        let (x, y) = self.find(text);
        self.point(x, y, true);
        self
    }
}
