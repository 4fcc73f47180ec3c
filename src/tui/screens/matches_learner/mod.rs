//! The machine that learns the game of matches: play it, step it, train it, reset it.

mod next;
mod setup;
mod view;

use std::time::Duration;

use self::next::Next;
pub(super) use self::setup::LearnerSetup;
use crate::games::keyword::Keyword;
use crate::games::matches::learner::{Learner, MACHINE};
use crate::games::{Game, Level, Move, Position, Random, Stream, Turn};
use crate::session::MoveLog;
use crate::tui::boards::{self, Board, Reaction};
use crate::tui::chrome::Heading;
use crate::tui::context::Context;
use crate::tui::keys::{Action, Binding, KeyGroup};
use crate::tui::motion::{Motion, earliest};
use crate::tui::paint::{Area, PaintedScreen, Painter};
use crate::tui::route::Navigation;
use crate::tui::screen::Screen;
use crate::tui::widgets::form::neighbour;

const TRAINING_FRAME: Duration = Duration::from_millis(50);
/// Training ends by itself after this many games, so that a forgotten screen goes idle.
const TRAINING_GAMES: u32 = 500;
/// Training plays one more game in each frame every so many games, up to a limit.
const GAMES_PER_SPEED_UP: u32 = 40;
const MOST_GAMES_PER_FRAME: u32 = 10;

pub(super) struct LearnerScreen {
    learner: Learner,
    random: Random,
    trainer: Level,
    /// The current game, for the board to draw.
    log: MoveLog,
    board: Box<dyn Board>,
    arrival: Motion,
    /// When the machine answers the person, or trains some more.
    next_step_at: Option<Duration>,
    games_to_train: u32,
    has_had_easy_trainer: bool,
    /// The button that is selected once a game is over.
    next: Next,
}

impl LearnerScreen {
    pub(super) fn new(matches: u8, max_take: u8, cx: &mut Context) -> Self {
        let learner = Learner::new(matches, max_take);
        let log = MoveLog::new(learner.game.into());
        Self {
            learner,
            random: Random::new(cx.next_seed(), Stream::Strategy, 0),
            trainer: Level::Perfect,
            board: boards::latest(&log),
            log,
            arrival: Motion::default(),
            next_step_at: None,
            games_to_train: 0,
            has_had_easy_trainer: false,
            next: Next::default(),
        }
    }

    /// Forgets all that was learnt, and keeps the trainer.
    fn reset(&mut self, cx: &mut Context) {
        *self = Self {
            trainer: self.trainer,
            ..Self::new(self.learner.matches(), self.learner.max_take, cx)
        };
    }

    fn is_training(&self) -> bool {
        self.games_to_train > 0
    }

    fn is_over(&self) -> bool {
        matches!(self.learner.game.turn(), Turn::Over(_)) && !self.is_training()
    }

    fn awaits_person(&self) -> bool {
        self.learner.game.turn() == Turn::Player(MACHINE.other()) && !self.is_training()
    }

    /// The move that leads from the board to the learner's position, if one does.
    fn move_just_made(&self) -> Option<Move> {
        let before = self.log.position();
        let after = Position::Matches(self.learner.game);
        before
            .moves()
            .find(|played| before.after(played).as_ref() == Ok(&after))
    }

    /// Brings the board up to date: with the move that was made, or else with a new game.
    fn update_board(&mut self, cx: &Context) {
        if !self.is_training()
            && let Some(played) = self.move_just_made()
            && self.log.play(played).is_ok()
        {
            self.arrival = Motion::new(cx.now, cx.animation_time());
        } else {
            self.log = MoveLog::new(self.learner.game.into());
        }
        self.board = boards::latest(&self.log);
    }

    fn step(&mut self, cx: &Context) {
        self.has_had_easy_trainer |= self.trainer == Level::Easy && self.awaits_person();
        self.learner.step(self.trainer, &mut self.random);
        self.update_board(cx);
    }

    fn schedule_machine_move(&mut self, cx: &Context) {
        let is_its_turn = self.learner.game.turn() == Turn::Player(MACHINE);
        self.next_step_at =
            is_its_turn.then(|| self.arrival.end().max(cx.now) + cx.computer_pause());
    }

    /// Slowly at first, so that the first beads can be seen to go.
    fn train(&mut self, cx: &Context) {
        let games = (1 + self.learner.games / GAMES_PER_SPEED_UP)
            .min(self.games_to_train)
            .min(MOST_GAMES_PER_FRAME);
        self.has_had_easy_trainer |= self.trainer == Level::Easy;
        self.learner.train(games, self.trainer, &mut self.random);
        self.learner.next_game();
        self.update_board(cx);
        self.games_to_train -= games;
        self.next_step_at = Some(cx.now + TRAINING_FRAME);
        if !self.is_training() {
            self.schedule_machine_move(cx);
        }
    }
}

impl Screen for LearnerScreen {
    fn heading(&self, cx: &Context) -> Option<Heading> {
        let detail = cx
            .text
            .learner_trainer(cx.text.level_name(self.trainer))
            .to_string();
        Some(Heading {
            title: cx.text.learner_title().to_string(),
            detail,
        })
    }

    fn bindings(&self, cx: &Context) -> Vec<Binding> {
        let text = &cx.text;
        let mut bindings = if self.awaits_person() {
            self.board.bindings(text)
        } else if self.is_over() {
            vec![
                KeyGroup::LeftRight.does(&text.do_choose()),
                KeyGroup::Enter.does(&text.do_confirm()),
            ]
        } else {
            vec![KeyGroup::Enter.does(&text.do_go_on())]
        };
        let train = if self.is_training() {
            text.do_stop()
        } else {
            text.do_train()
        };
        bindings.extend([
            KeyGroup::Letter('t', Action::Train).does(&train),
            KeyGroup::Space.does(&text.do_step()),
            KeyGroup::UpDown.does(&text.do_trainer()),
            KeyGroup::Letter('z', Action::Reset).does(&text.do_reset()),
            KeyGroup::Escape.does(&text.do_back()),
        ]);
        bindings
    }

    fn has_unsaved_work(&self, _: &Context) -> bool {
        self.learner.games > 0
    }

    fn help(&self, cx: &Context) -> Vec<String> {
        vec![
            cx.text.about_learner().to_string(),
            String::new(),
            cx.text.about_training().to_string(),
        ]
    }

    fn act(&mut self, mut action: Action, cx: &mut Context) {
        if self.is_over() && action == Action::Confirm {
            action = std::mem::take(&mut self.next).action();
        }
        match action {
            Action::Back => cx.go(Navigation::Back),
            Action::Up | Action::Down => {
                self.trainer = neighbour(Level::ALL, &self.trainer, action == Action::Up)
            }
            Action::Reset => self.reset(cx),
            Action::Train | Action::Confirm | Action::Toggle if self.is_training() => {
                self.games_to_train = 0;
                self.schedule_machine_move(cx);
            }
            Action::Train => {
                self.games_to_train = TRAINING_GAMES;
                self.next_step_at = Some(cx.now);
            }
            Action::Toggle => self.step(cx),
            Action::Confirm if !self.awaits_person() => {
                self.step(cx);
                self.schedule_machine_move(cx);
            }
            Action::Aim(chosen) => self.board.aim(&chosen),
            _ if self.is_over() => self.next = self.next.after(&action),
            _ if self.awaits_person() => {
                if let Reaction::Play(Move::Matches(take)) = self.board.act(&action, &cx.text) {
                    self.learner.play_for_opponent(take.count);
                    self.update_board(cx);
                    self.schedule_machine_move(cx);
                }
            }
            _ => {}
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        if self.next_step_at.take_if(|due| cx.now >= *due).is_some() {
            if self.is_training() {
                self.train(cx)
            } else {
                self.step(cx)
            }
        }
    }

    fn next_tick(&self, cx: &Context) -> Option<Duration> {
        earliest([self.arrival.next_frame(cx.now), self.next_step_at])
    }

    fn skip_animations(&mut self, cx: &mut Context) {
        if !self.is_training() && self.next_step_at.take().is_some() {
            self.step(cx);
        }
        self.arrival = Motion::default();
    }

    fn shows_result(&self, cx: &Context) -> bool {
        self.is_over() && cx.now >= self.arrival.end()
    }
}

impl PaintedScreen for LearnerScreen {
    fn draw(&self, p: &mut Painter, area: Area, _: &Context) {
        self.draw_page(p, area);
    }
}
