//! The learning machine on screen: its face, the board and its progress above, its cups below.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::symbols::Marker;
use ratatui::widgets::{Axis, Chart, Dataset, GraphType, StatefulWidget, Widget};

use super::{Afterwards, LearnerScreen};
use crate::games::matches::learner::{MACHINE, ceiling};
use crate::games::{Game, GameKind, Level, Move, Outcome, Turn};
use crate::text::{Character, Text};
use crate::tui::art::{Canvas, Cups, Face, Mood, Scenery};
use crate::tui::boards::{self, Scene};
use crate::tui::screen::View;
use crate::tui::targets::Targets;
use crate::tui::widgets::{Buttons, Label, Plate, SeatView, Spotlight, span};

/// After this many games, what a trainer has taught begins to show.
const GAMES_TO_LEARN: u32 = 20;

impl StatefulWidget for View<'_, LearnerScreen> {
    type State = Targets;

    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut Targets) {
        let (screen, learner, look) = (self.screen, &self.screen.learner, self.look);
        // Like the board, the cups show where the move under the cursor leads.
        let taken = match screen.board.aimed() {
            Some(Move::Matches(take)) if screen.awaits_person() => take.count as u8,
            _ => 0,
        };
        let current = learner.left().saturating_sub(taken);
        let cups = Cups {
            learner,
            current,
            look,
        };
        let [game, shelf, buttons] = area.layout(&Layout::vertical([
            Fill(1),
            Length(cups.rows()),
            Length(Plate::rows(look)),
        ]));
        let [seat, board, chart] = game.layout(&Layout::horizontal([
            Length(look.size.pick(0, 18, 34)),
            Fill(1),
            Length(look.size.pick(28, 40, 66)),
        ]));

        Scenery::new(boards::of(GameKind::Matches).place, look)
            .dimmed(true)
            .render(area, buf);
        self.seat().render(seat, buf);
        let scene = &Scene {
            has_preview: screen.awaits_person(),
            is_interactive: screen.awaits_person(),
            arrival: screen.arrival.progress(look.now),
            left: MACHINE,
            ..Scene::still(Default::default())
        };
        screen.board.widget(scene, look).render(board, buf, targets);
        self.render_progress(chart.inner(Margin::new(1, look.size.pick(0, 1, 1))), buf);
        cups.render(shelf.inner(Margin::new(1, 0)), buf);
        if screen.is_over() {
            let labels = Afterwards::ALL.map(|offer| screen.label(offer, look.text));
            Buttons::new(&labels, screen.offer, look).render(buttons, buf, targets);
        }
    }
}

impl View<'_, LearnerScreen> {
    fn seat(&self) -> SeatView<'_> {
        let (mood, spotlight) = match self.screen.learner.game.turn() {
            _ if self.screen.is_training() => (Mood::Thinking, None),
            Turn::Player(MACHINE) => (Mood::Thinking, Some(Spotlight::Turn)),
            Turn::Over(Outcome::Won(MACHINE)) => (Mood::Gloating, Some(Spotlight::Winner)),
            Turn::Over(_) => (Mood::Sulking, None),
            _ => (Mood::Calm, None),
        };
        SeatView {
            face: Face::Character(Character::Computer, mood.into()),
            name: &self.screen.name,
            spotlight,
            remark: None,
            score: None,
            look: self.look,
        }
    }

    /// Its recent share of wins, against a dotted line at what perfect play would win.
    fn render_progress(&self, area: Rect, buf: &mut Buffer) {
        let (learner, text, theme) = (&self.screen.learner, self.look.text, self.look.theme);
        let [title, plot, key] = area.inner(Margin::new(1, 0)).layout(&Layout::vertical([
            Length(1),
            Fill(1),
            Length(1),
        ]));
        let last = learner.curve.len().max(2) as f64 - 1.0;
        let shares = (0..).zip(&learner.curve);
        let wins = Vec::from_iter(shares.map(|(at, &share)| (f64::from(at), f64::from(share))));
        let perfect = [0.0, last].map(|at| (at, self.screen.ceiling()));
        let line = |points, marker, style| {
            Dataset::default()
                .data(points)
                .graph_type(GraphType::Line)
                .marker(marker)
                .style(style)
        };
        let has_half_blocks = self.look.has_pixels && theme.mixes;
        let pen = if has_half_blocks {
            Marker::HalfBlock
        } else {
            Marker::Custom('●')
        };
        let scale = [0.0, 1.0].map(|share| span(&text.percent(share), theme.muted.style()));

        Canvas::new(area, buf, theme).fill(theme.bar);
        let score = text.learner_curve(learner.wins, learner.games);
        Label::new(&score, theme.good.style().bold()).render(title, buf);
        Chart::new(vec![
            line(
                &perfect[..],
                Marker::Custom('·'),
                theme.accent.style().bold(),
            ),
            line(&wins, pen, theme.good.style()),
        ])
        .style(theme.muted.style().bg(theme.bar.into()))
        .x_axis(Axis::default().bounds([0.0, last]))
        .y_axis(Axis::default().bounds([0.0, 1.0]).labels(scale))
        .render(plot, buf);
        let perfect = text.learner_perfect_play(self.screen.ceiling_in_words(text));
        Label::new(&format!("··· {perfect}"), theme.accent.style()).render(key, buf);
    }
}

impl LearnerScreen {
    /// The share of games that perfect play wins against the trainer.
    fn ceiling(&self) -> f64 {
        ceiling(self.learner.matches(), self.learner.max_take, self.trainer)
    }

    /// Rounded down, so that it never claims a certainty that is not one.
    fn ceiling_in_words(&self, text: &Text) -> String {
        const ROUNDING_ERROR: f64 = 1e-9;
        let points = (self.ceiling() * 100.0 + ROUNDING_ERROR) as u32;
        text.percent_of(points).to_string()
    }

    /// As it stands inside a sentence.
    pub(super) fn trainer_name(&self, text: &Text) -> String {
        text.mid_sentence(&text.character_name(self.trainer.into()))
    }

    fn label(&self, offer: Afterwards, text: &Text) -> String {
        match offer {
            Afterwards::Play => text.end_again(),
            Afterwards::Train => text.learner_train(self.trainer_name(text)),
            Afterwards::Reset => text.learner_reset(),
        }
        .to_string()
    }

    /// What it has just done or, between two games, why its curve stops where it does.
    pub(super) fn words(&self, text: &Text) -> String {
        let (learner, trainer) = (&self.learner, self.trainer_name(text));
        match (learner.game.turn(), learner.drawn.last(), self.trainer) {
            _ if self.is_training() => text.learner_training(trainer),
            (Turn::Over(Outcome::Won(MACHINE)), ..) => text.learner_won(),
            (Turn::Over(_), ..) => text.learner_lost(),
            (Turn::Player(MACHINE), ..) => text.learner_its_turn(),
            (_, Some(bead), _) => text.learner_drew(bead.left, bead.take),
            _ if learner.games < GAMES_TO_LEARN => {
                return text.rule(&self.log.position().options());
            }
            (.., Level::Easy) => text.learner_bad_habits(),
            (.., Level::Medium) => text.learner_ceiling(trainer, self.ceiling_in_words(text)),
            (.., Level::Perfect) => text.learner_takes_turns(self.ceiling_in_words(text)),
        }
        .to_string()
    }
}
