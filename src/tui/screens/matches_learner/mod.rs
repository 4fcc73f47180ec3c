//! The machine that learns the game of matches: play it, step it, train it, reset it.

mod view;

use std::ops::RangeInclusive;
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::widgets::Widget;

use crate::games::keyword::Keyword;
use crate::games::matches::learner::{Learner, MACHINE};
use crate::games::{Game, Level, Move, Position, Random, Stream, Turn};
use crate::session::MoveLog;
use crate::text::Character;
use crate::tui::art::{Cups, Face, Mood};
use crate::tui::boards::{self, Board, Reaction};
use crate::tui::chrome::Heading;
use crate::tui::context::Context;
use crate::tui::keys::{Action, Binding, KeyGroup};
use crate::tui::look::{Look, WindowSize};
use crate::tui::motion::{Motion, earliest};
use crate::tui::route::{Navigation, Route};
use crate::tui::screen::Screen;
use crate::tui::widgets::form::{Field, FormModel, Stepped, neighbour};

// The upper limits are what the smallest window can show.
const MATCHES: RangeInclusive<u8> = 4..=16;
const MAX_TAKES: RangeInclusive<u8> = 2..=4;
const TRAINING_FRAME: Duration = Duration::from_millis(50);
/// Training ends by itself after this many games, so that a forgotten screen goes idle.
const TRAINING_GAMES: u32 = 500;
/// Training plays one more game in each frame every so many games, up to a limit.
const GAMES_PER_SPEED_UP: u32 = 40;
const MOST_GAMES_PER_FRAME: u32 = 10;

/// What can be done once a game is over.
#[derive(Clone, Copy)]
enum Afterwards {
    Play,
    Train,
    Reset,
}

impl Afterwards {
    const ALL: [Self; 3] = [Self::Play, Self::Train, Self::Reset];
}

pub(super) struct LearnerScreen {
    /// On its name plate.
    name: String,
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
    /// The button that is selected once a game is over.
    offer: usize,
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
            offer: 0,
            name: cx.text.learner_name().to_string(),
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
            .learner_trainer(self.trainer_name(&cx.text))
            .to_string();
        Some(Heading {
            title: cx.text.learner_title().to_string(),
            detail,
        })
    }

    fn sentence(&self, cx: &Context) -> String {
        self.words(&cx.text)
    }

    fn least_sentence_rows(&self, _: WindowSize) -> u16 {
        1
    }

    fn bindings(&self, cx: &Context) -> Vec<Binding> {
        let text = &cx.text;
        let train = KeyGroup::Letter('t', Action::Train);
        let mut bindings = if self.is_training() {
            vec![
                KeyGroup::Enter.does(&text.do_stop()),
                train.does(&text.do_stop()).for_help(),
            ]
        } else if self.awaits_person() {
            let mut bindings = self.board.bindings(text);
            bindings.push(train.does(&text.do_train()));
            bindings
        } else if self.is_over() {
            vec![
                KeyGroup::LeftRight.does(&text.do_choose()),
                KeyGroup::Enter.does(&text.do_confirm()),
                train.does(&text.do_train()).for_help(),
            ]
        } else {
            vec![
                KeyGroup::Enter.does(&text.do_go_on()),
                train.does(&text.do_train()),
            ]
        };
        bindings.extend([
            KeyGroup::Space.does(&text.do_step()).for_help(),
            KeyGroup::UpDown.does(&text.do_trainer()).for_help(),
            KeyGroup::Letter('z', Action::Reset)
                .does(&text.do_reset())
                .for_help(),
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
            action = match Afterwards::ALL[std::mem::take(&mut self.offer)] {
                Afterwards::Play => Action::Confirm,
                Afterwards::Train => Action::Train,
                Afterwards::Reset => Action::Reset,
            };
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
            Action::Left if self.is_over() => self.offer = self.offer.saturating_sub(1),
            Action::Right if self.is_over() => {
                self.offer = (self.offer + 1).min(Afterwards::ALL.len() - 1)
            }
            Action::Focus(offer) if self.is_over() => {
                self.offer = offer.min(Afterwards::ALL.len() - 1)
            }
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

#[derive(Debug, Clone, Copy)]
pub(crate) enum LearnerField {
    Start,
    Matches,
    MaxTake,
}

/// The choice of the row that it will learn.
pub(crate) struct LearnerSetup {
    matches: u8,
    max_take: u8,
}

impl Default for LearnerSetup {
    fn default() -> Self {
        Self {
            matches: 8,
            max_take: 2,
        }
    }
}

impl FormModel for LearnerSetup {
    type Id = LearnerField;

    fn title(&self, cx: &Context) -> String {
        cx.text.learner_title().to_string()
    }

    fn sentence(&self, _: LearnerField, cx: &Context) -> String {
        cx.text.learner_pitch().to_string()
    }

    fn fields(&self, cx: &Context) -> Vec<Field<LearnerField>> {
        vec![
            Field::button(LearnerField::Start, &cx.text.setup_start()),
            Field::choice(
                LearnerField::Matches,
                &cx.text.game_name_matches(),
                &self.matches.to_string(),
            ),
            Field::choice(
                LearnerField::MaxTake,
                &cx.text.setting_label_max_take(),
                &self.max_take.to_string(),
            ),
        ]
    }

    fn step(&mut self, id: LearnerField, is_forward: bool, _: &mut Context) -> Stepped {
        let (value, range) = match id {
            LearnerField::Start => return Stepped::Done,
            LearnerField::Matches => (&mut self.matches, MATCHES),
            LearnerField::MaxTake => (&mut self.max_take, MAX_TAKES),
        };
        let next = if is_forward { *value + 1 } else { *value - 1 };
        *value = next.clamp(*range.start(), *range.end());
        Stepped::Done
    }

    fn submit(&mut self, cx: &mut Context) -> Result<(), String> {
        cx.open(Route::Learner {
            matches: self.matches,
            max_take: self.max_take,
        });
        Ok(())
    }

    fn help(&self, _: LearnerField, cx: &Context) -> Vec<String> {
        vec![cx.text.about_learner().to_string()]
    }

    fn render_picture(
        &self,
        area: Rect,
        buf: &mut Buffer,
        _: LearnerField,
        _: &Context,
        look: Look,
    ) {
        let learner = &Learner::new(self.matches, self.max_take);
        let cups = Cups {
            learner,
            current: 0,
            look,
        };
        let rows = cups.rows() * u16::from(area.width >= cups.least_columns());
        let parts = Layout::vertical([look.size.pick(12, 12, 24), rows]).flex(Flex::Center);
        let [face, shelf] = area.layout(&parts);
        Face::Character(Character::Computer, Mood::Calm.into())
            .widget(look)
            .render(face, buf);
        cups.render(shelf, buf);
    }
}
