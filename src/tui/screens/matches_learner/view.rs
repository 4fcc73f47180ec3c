//! Draws the learning machine: the board and its curve above, its cups of beads below.

use super::LearnerScreen;
use crate::games::matches::learner::MACHINE;
use crate::games::{Game, Outcome, Turn};
use crate::text::{Text, Tone};
use crate::tui::art::chart::{self, Curve};
use crate::tui::art::cups;
use crate::tui::boards::Scene;
use crate::tui::paint::{Area, Painter};
use crate::tui::widgets::status::Status;
use crate::tui::widgets::{banner, spacing};

const FEWEST_BOARD_ROWS: i32 = 7;
/// After this many games, what an easy trainer has taught begins to show.
const GAMES_TO_LEARN_BAD_HABITS: u32 = 20;

impl LearnerScreen {
    pub(super) fn draw_page(&self, p: &mut Painter, mut area: Area) {
        let (text, learner) = (p.text, &self.learner);
        let score = format!("{} - {}", learner.wins, learner.games - learner.wins);
        self.status(text).draw(p, &mut area);
        banner::draw(p, &mut area, &[&text.learner_banner(learner.games)], &score);

        let mut cups_panel = spacing::within_margins(area);
        let mut board = cups_panel.cut_top((cups_panel.h * 2 / 5).max(FEWEST_BOARD_ROWS));
        let curve_panel = board.cut_right(board.w * 2 / 5 - 2);

        self.draw_curve(p, curve_panel);
        self.draw_board(p, board);
        let inside = p.panel(cups_panel, &text.learner_cups(), Tone::Accent);
        cups::draw(p, inside, learner.cups(), &learner.drawn, learner.left());
    }

    fn draw_curve(&self, p: &mut Painter, panel: Area) {
        let (text, learner) = (p.text, &self.learner);
        let title = text.learner_curve(learner.wins, learner.games);
        let inside = p.panel(panel, &title, Tone::Muted);
        let curve = Curve {
            values: &learner.curve,
            colour: p.theme.good,
            label: String::new(),
        };
        chart::lines(
            p,
            inside,
            [&text.percent(0.0), &text.percent(1.0)],
            &[curve],
        );
    }

    fn draw_board(&self, p: &mut Painter, area: Area) {
        let scene = Scene {
            has_preview: self.awaits_person(),
            is_interactive: self.awaits_person(),
            arrival: self.arrival.progress(p.now),
            ..Scene::still(Default::default())
        };
        self.board.draw(p, area, &scene);
    }

    fn status(&self, text: &Text) -> Status {
        let learner = &self.learner;
        let last_bead = learner.drawn.last();
        let (news, prompt) = match learner.game.turn() {
            _ if self.is_training() => {
                let trainer = text.level_name(self.trainer);
                (None, text.learner_training(&*trainer))
            }
            Turn::Over(Outcome::Won(MACHINE)) => (Some(text.learner_gains()), text.learner_won()),
            Turn::Over(_) => (Some(text.learner_loses()), text.learner_lost()),
            Turn::Player(MACHINE) => (None, text.learner_its_turn()),
            _ => {
                let drawn = last_bead.map(|bead| text.learner_drew(bead.left, bead.take));
                (drawn, text.learner_your_turn())
            }
        };
        let has_bad_habits =
            self.has_had_easy_trainer && learner.games >= GAMES_TO_LEARN_BAD_HABITS;
        Status {
            note: has_bad_habits.then(|| (text.learner_bad_habits().to_string(), Tone::Info)),
            news: news.map(|news| news.to_string()).unwrap_or_default(),
            prompt: prompt.to_string(),
        }
    }
}
