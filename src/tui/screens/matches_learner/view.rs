//! Draws the learning machine: the board and its curve above, its cups of beads below.

use super::LearnerScreen;
use super::next::Next;
use crate::games::matches::learner;
use crate::games::matches::learner::MACHINE;
use crate::games::{Game, Level, Outcome, Turn};
use crate::text::{Text, Tone};
use crate::tui::art::chart::{self, Benchmark, Curve};
use crate::tui::art::cups;
use crate::tui::boards::Scene;
use crate::tui::paint::{Area, Painter};
use crate::tui::widgets::status::Status;
use crate::tui::widgets::{banner, buttons, spacing};

const FEWEST_BOARD_ROWS: i32 = 7;
const NARROWEST_CURVE: i32 = 30;
/// After this many games, what a trainer has taught begins to show.
const GAMES_TO_LEARN: u32 = 20;

impl LearnerScreen {
    pub(super) fn draw_page(&self, p: &mut Painter, mut area: Area) {
        let (text, learner) = (p.text, &self.learner);
        let score = format!("{} - {}", learner.wins, learner.games - learner.wins);
        // The row is kept between games too, so that the picture holds still.
        let buttons_row = area.cut_bottom(1);
        if self.is_over() {
            let labels = Next::ALL.map(|next| next.label(text));
            buttons::draw(p, buttons_row, &labels, self.next as usize);
        }
        self.status(text).draw_closely(p, &mut area);
        let games = text.learner_banner(learner.games);
        let headline = match learner.game.turn() {
            Turn::Over(Outcome::Won(MACHINE)) if self.is_over() => text.learner_won(),
            Turn::Over(_) if self.is_over() => text.learner_lost(),
            _ if learner.games == 0 => text.learner_untrained(),
            _ => text.learner_banner(learner.games),
        };
        banner::draw(p, &mut area, &[&headline, &games], &score);

        let mut cups_panel = spacing::within_margins(area);
        let mut board = cups_panel.cut_top((cups_panel.h * 9 / 20).max(FEWEST_BOARD_ROWS));
        let curve_panel = board.cut_right((board.w * 2 / 5 - 2).max(NARROWEST_CURVE));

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
        let benchmark = Benchmark {
            value: self.ceiling() as f32,
            label: &format!(
                "{} {}",
                text.learner_perfect_play(),
                self.ceiling_in_words(text)
            ),
        };
        let axis = [&*text.percent(0.0), &text.percent(1.0)];
        chart::lines(p, inside, axis, &[curve], Some(benchmark));
    }

    /// The share of games that perfect play wins against the trainer.
    fn ceiling(&self) -> f64 {
        learner::ceiling(self.learner.matches(), self.learner.max_take, self.trainer)
    }

    /// Rounded down, so that it never claims a certainty that is not one.
    fn ceiling_in_words(&self, text: &Text) -> String {
        const ROUNDING_ERROR: f64 = 1e-9;
        let points = (self.ceiling() * 100.0 + ROUNDING_ERROR) as u32;
        text.percent_of(points).to_string()
    }

    /// Why the curve stops where it does.
    fn explanation(&self, text: &Text) -> String {
        let share = self.ceiling_in_words(text);
        let ceiling = match self.trainer {
            Level::Perfect => text.learner_takes_turns(share),
            level => text.learner_ceiling(&*text.level_name(level), share),
        };
        if self.has_had_easy_trainer {
            format!("{ceiling} {}", text.learner_bad_habits())
        } else {
            ceiling.to_string()
        }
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
        let has_learnt = learner.games >= GAMES_TO_LEARN;
        Status {
            note: has_learnt.then(|| (self.explanation(text), Tone::Info)),
            news: news.map(|news| news.to_string()).unwrap_or_default(),
            prompt: prompt.to_string(),
        }
    }
}
