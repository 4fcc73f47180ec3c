//! A step on screen: the game in its place and, under it, the answers on offer or the verdict.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Flex, Layout, Margin, Rect};
use ratatui::widgets::{StatefulWidget, Widget};

use super::{Next, StepScreen};
use crate::games::{Position, Seat};
use crate::quest::{Ask, Proposal, ROBOT, State, Verdict};
use crate::session::MoveLog;
use crate::tui::art::{Face, Headline, Scenery};
use crate::tui::boards::{self, Lens, Scene};
use crate::tui::keys::Action;
use crate::tui::look::Look;
use crate::tui::screen::View;
use crate::tui::targets::Targets;
use crate::tui::widgets::{Button, Buttons, Label, Plate, SeatView, Spotlight, Stage};

/// More pictures side by side would be too small to compare.
const LONGEST_TRAIL: usize = 4;
/// Between two pictures, for an arrow.
const GAP: u16 = 3;

impl StatefulWidget for View<'_, StepScreen> {
    type State = Targets;

    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut Targets) {
        let (step, look) = (self.screen, self.look);
        let with_footer = |rows| area.layout(&Layout::vertical([Fill(1), Length(rows)]));
        match (&step.puzzle().state, step.verdict()) {
            (_, Some(verdict)) => {
                let [picture, footer] = with_footer(look.size.pick(1, 5, 11));
                targets.add(area, None, Some(Action::Confirm));
                if matches!(verdict, Verdict::Watched) {
                    let mut trail = step.puzzle().left_by(ROBOT);
                    trail.truncate(LONGEST_TRAIL);
                    self.render_positions(&trail, picture, buf, targets);
                } else {
                    self.render_stage(picture, buf, targets);
                }
                self.render_verdict(verdict, footer, buf, targets);
            }
            (State::Asking(question), _) => {
                let positions =
                    Vec::from_iter(question.choices.iter().filter_map(Proposal::position));
                if !positions.is_empty() {
                    return self.render_positions(&positions, area, buf, targets);
                }
                let [picture, footer] = with_footer(Plate::rows(look));
                let labels = Vec::from_iter(
                    question
                        .choices
                        .iter()
                        .map(|choice| choice.label(look.text)),
                );
                self.render_stage(picture, buf, targets);
                Buttons::new(&labels, step.selected.unwrap_or(labels.len()), look)
                    .render(footer, buf, targets);
            }
            _ => self.render_stage(area, buf, targets),
        }
    }
}

impl View<'_, StepScreen> {
    fn render_stage(&self, area: Rect, buf: &mut Buffer, targets: &mut Targets) {
        let (step, look) = (self.screen, self.look);
        let scene = &step.scene(look);
        Stage {
            game: step.place.game,
            board: step.board.widget(scene, look),
            seats: Seat::BOTH.map(|seat| step.seat(seat, scene, look)),
        }
        .render(area, buf, targets);
    }

    /// Positions at one scale: those to choose from, or those that came one after the other.
    fn render_positions(
        &self,
        positions: &[&Position],
        area: Rect,
        buf: &mut Buffer,
        targets: &mut Targets,
    ) {
        let (step, look) = (self.screen, self.look);
        // A card that was a column wider might draw at another scale.
        let width = (area.width / positions.len().max(1) as u16).saturating_sub(GAP);
        let cards = Layout::horizontal(vec![width; positions.len()]).flex(Flex::Center);
        let (cards, gaps) = cards
            .spacing(GAP)
            .split_with_spacers(area.inner(Margin::new(0, 1)));
        let scene = &Scene {
            compared_with: positions.iter().copied().cloned().collect(),
            ..Scene::picture()
        };

        Scenery::new(boards::of(step.place.game).place, look).render(area, buf);
        for (index, (&position, &card)) in positions.iter().zip(&*cards).enumerate() {
            let rows = Layout::vertical([Max(card.width / 2), Length(Plate::rows(look))]);
            let [picture, name] = card.layout(&rows.flex(Flex::Center).spacing(1));
            let board = &*boards::latest(&MoveLog::new(position.clone()));
            board.widget(scene, look).render(picture, buf, targets);
            let is_selected = step.selected == Some(index);
            Button::new(&position.label(), is_selected, look).render(name, buf);
            if step.verdict().is_none() {
                targets.item(card, Action::Focus(index), is_selected);
            } else if index > 0 {
                let gap = gaps[index].centered_vertically(Length(1));
                Label::new("→", look.theme.accent.style().bold()).render(gap, buf);
            }
        }
    }

    /// The result in a word, beside what Enter will do.
    fn render_verdict(
        &self,
        verdict: &Verdict,
        area: Rect,
        buf: &mut Buffer,
        targets: &mut Targets,
    ) {
        let (attempt, look) = (&self.screen.attempt, self.look);
        let Look { text, theme, .. } = look;
        let (word, top, bottom) = match verdict {
            Verdict::Watched => (text.quest_look(), theme.text, theme.info),
            _ if verdict.is_success() => (text.quest_right(), theme.accent, theme.glow),
            _ => (text.quest_wrong(), theme.text, theme.info),
        };
        let label = match verdict.is_success() {
            true if attempt.is_passed() => text.quest_collect_star(),
            true => text.quest_go_on(),
            false if attempt.step.in_a_row => text.quest_start_over(),
            false => text.quest_try_again(),
        };
        let widths = Layout::horizontal([look.size.pick(14, 66, 120), 30]);
        let gap: u16 = look.size.pick(0, 0, 4);
        let [headline, button] = area.layout(&widths.flex(Flex::Center).spacing(gap));
        let button = button.centered_vertically(Length(Plate::rows(look)));

        Headline::new(&[&word], look)
            .colours(top, bottom)
            .render(headline, buf);
        Button::new(&label, true, look).render(button, buf);
        targets.add(button, None, Some(Action::Confirm));
        targets.cursor = Some(button.as_position());
    }
}

impl StepScreen {
    fn scene(&self, look: Look) -> Scene {
        let arrival = self.arrival.progress(look.now);
        let state = &self.puzzle().state;
        let has_cursor = match state {
            State::Asking(question) | State::Judged(Verdict::Answered { question, .. }) => {
                question.shows_its_move()
            }
            // Under the lens, the marks for the Robot's move would pass for the player's.
            State::Playing => self.next.is_none() || self.coaching.is_none(),
            State::Judged(_) => self.allows_trying(),
        };
        Scene {
            has_preview: has_cursor && arrival >= 1.0,
            is_interactive: self.awaits_move() && arrival >= 1.0,
            is_picture: matches!(state, State::Asking(question) if question.is_answered_by_labels()),
            hides_the_lead: matches!(state, State::Asking(question) if question.ask == Ask::WhoWins),
            arrival,
            lens: self.coaching.as_ref().map(|coaching| Lens {
                // With no move to show, the lens shows the way to win, if there is one.
                marks_best_moves: self.verdict().is_some() && !has_cursor,
                tells_the_secret: false,
                ..coaching.lens(look.now)
            }),
            ..Scene::still(look.text.seat_names(&self.puzzle().session))
        }
    }

    fn seat<'a>(&self, seat: Seat, scene: &'a Scene, look: Look<'a>) -> SeatView<'a> {
        let is_robot = seat == ROBOT;
        let spotlight = match (&self.next, self.verdict()) {
            (Some((Next::Reply(_), _)), _) => is_robot.then_some(Spotlight::Turn),
            (_, Some(Verdict::Won)) => (!is_robot).then_some(Spotlight::Winner),
            _ => (!is_robot && scene.is_interactive).then_some(Spotlight::Turn),
        };
        let remark = || {
            (self.board.bubble(look.text)).or_else(|| self.companion.remark(look.text, look.now))
        };
        SeatView {
            face: if is_robot {
                self.companion.face(look.now)
            } else {
                Face::Person(seat)
            },
            name: &scene.names[seat],
            spotlight,
            remark: is_robot.then(remark).flatten(),
            score: None,
            look,
        }
    }
}
