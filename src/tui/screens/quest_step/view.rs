//! Draws a step: what it asks at the top, the board, and what can be done at the bottom.

use ratatui::layout::Alignment;

use super::{StepScreen, choices};
use crate::games::Position;
use crate::quest::{Choice, Question, ROBOT, State, Verdict};
use crate::text::Tone;
use crate::tui::boards::{Lens, Scene};
use crate::tui::keys::Action;
use crate::tui::paint::{Area, Painter};
use crate::tui::widgets::banner;
use crate::tui::widgets::caption::Caption;
use crate::tui::widgets::spacing::{is_tall, wrapped_rows};

/// More pictures side by side would be too small to compare.
const LONGEST_TRAIL: usize = 4;

impl StepScreen {
    pub(super) fn draw_page(&self, p: &mut Painter, mut area: Area) {
        let caption = match self.verdict() {
            Some(verdict) => self.judgement(verdict, p.text),
            None => self.request(p.text),
        };
        self.draw_caption(p, &mut area, &caption);
        match (&self.puzzle().state, self.verdict()) {
            (_, Some(verdict)) => self.draw_verdict(p, area, verdict),
            (State::Asking(question), _) => self.draw_question(p, area, question),
            (State::Playing | State::Judged(_), _) => {
                self.status(p.text).draw_tightly(p, &mut area);
                self.draw_board(p, area);
            }
        }
    }

    /// Takes its rows off the top, where a newcomer looks first.
    fn draw_caption(&self, p: &mut Painter, area: &mut Area, caption: &Caption) {
        let position = self.puzzle().session.position();
        let is_searching = position.search().is_some() && self.awaits_move();
        let score = if is_searching {
            banner::score(position)
        } else {
            String::new()
        };
        let headlines: Vec<&str> = caption.headlines.iter().map(String::as_str).collect();
        banner::draw_in_tone(p, area, &headlines, caption.tone, &score);
        for (sentence, tone) in &caption.sentences {
            let mut rows = area.cut_top(wrapped_rows(sentence, area.w - 2)).inset(1, 0);
            p.paragraph(&mut rows, Alignment::Center, sentence, p.tone(*tone));
        }
        if is_tall(p) {
            area.cut_top(1);
        }
    }

    fn draw_question(&self, p: &mut Painter, mut area: Area, question: &Question) {
        let nudge = area.cut_bottom(1);
        if self.selected.is_none() {
            let tone = if self.refusal.is_some() {
                Tone::Bad
            } else {
                Tone::Muted
            };
            let hint = p.text.quest_choose_with_arrows();
            p.centre(
                nudge,
                self.refusal.as_deref().unwrap_or(&hint),
                p.tone(tone),
            );
        }
        let positions: Vec<&Position> = question
            .choices
            .iter()
            .filter_map(Choice::position)
            .collect();
        if positions.is_empty() {
            choices::draw_buttons(p, &mut area, &question.choices, self.selected);
            self.draw_board(p, area);
        } else {
            choices::draw_cards(p, area, &positions, self.selected);
        }
    }

    fn draw_verdict(&self, p: &mut Painter, mut area: Area, verdict: &Verdict) {
        let invitation = match verdict.is_success() {
            true if self.attempt.is_passed() => p.text.quest_collect_star(),
            true => p.text.quest_go_on(),
            false if self.attempt.step.in_a_row => p.text.quest_start_over(),
            false => p.text.quest_try_again(),
        };
        p.hotspot(area, None, Some(Action::Confirm));
        let label = format!(" ▶ {invitation} ");
        p.centre(
            area.cut_bottom(1),
            &label,
            p.theme.on_accent.on(p.theme.accent),
        );
        if is_tall(p) {
            area.cut_bottom(1);
        }
        if matches!(verdict, Verdict::Watched) {
            let mut trail = self.puzzle().left_by(ROBOT);
            trail.truncate(LONGEST_TRAIL);
            choices::draw_trail(p, area, &trail);
        } else {
            self.draw_board(p, area);
        }
    }

    fn draw_board(&self, p: &mut Painter, mut area: Area) {
        let arrival = self.arrival.progress(p.now);
        let has_arrived = arrival >= 1.0;
        let has_preview = self.has_cursor() && has_arrived;
        let lens = self.coaching.as_ref().map(|coaching| Lens {
            // With no move to show, the lens shows the way to win, if there is one.
            marks_best_moves: self.verdict().is_some() && !has_preview,
            recalls_the_rule: false,
            tells_the_secret: false,
            ..coaching.lens(p.now)
        });
        let scene = Scene {
            has_preview,
            is_interactive: self.awaits_move() && has_arrived,
            is_picture: matches!(&self.puzzle().state, State::Asking(question) if question.is_answered_by_labels()),
            arrival,
            lens,
            ..Scene::still(p.text.seat_names(&self.puzzle().session))
        };
        let board = &*self.board;
        if scene.lens.is_some() {
            board.draw(p, area, &scene);
        } else {
            self.companion.draw(p, &mut area);
            board.draw(p, area, &scene);
        }
    }

    /// Whether there is a move to show on the board.
    fn has_cursor(&self) -> bool {
        match &self.puzzle().state {
            State::Asking(question) | State::Judged(Verdict::Answered { question, .. }) => {
                question.shows_its_move()
            }
            // Under the lens, the marks for the Robot's move would pass for the player's.
            State::Playing => self.next.is_none() || self.coaching.is_none(),
            State::Judged(_) => self.allows_trying(),
        }
    }
}
