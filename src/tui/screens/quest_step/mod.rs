//! A step of the quest. `flow` moves it along, `words` says what is going on, and `view` draws it.

mod choices;
mod flow;
mod view;
mod words;

use std::time::Duration;

use crate::games::Move;
use crate::quest::{Attempt, Puzzle, ROBOT, State, Verdict};
use crate::session::{Player, QuestStep};
use crate::text::Character;
use crate::tui::boards::{self, Board, Reaction};
use crate::tui::chrome::Heading;
use crate::tui::context::Context;
use crate::tui::keys::{Action, Binding, KeyGroup};
use crate::tui::motion::{Motion, earliest};
use crate::tui::paint::{Area, PaintedScreen, Painter};
use crate::tui::screen::{LONG_PATIENCE, Screen};
use crate::tui::widgets::coaching::Coaching;
use crate::tui::widgets::companion::Companion;

/// What happens by itself, once the player has had time to see the board.
enum Next {
    Reply(Box<Move>),
    ShowVerdict,
}

pub(super) struct StepScreen {
    place: QuestStep,
    attempt: Attempt,
    board: Box<dyn Board>,
    /// Only while the lens is open.
    coaching: Option<Coaching>,
    companion: Companion,
    /// The last move reaching the board.
    arrival: Motion,
    next: Option<(Next, Duration)>,
    /// The answer under the cursor. None is at first, so that Enter alone answers nothing.
    selected: Option<usize>,
    /// Why the last key did nothing.
    refusal: Option<String>,
}

impl StepScreen {
    pub(super) fn new(place: QuestStep, cx: &mut Context) -> Self {
        let seed = cx.next_seed();
        let player = cx.player().map_or(Player::Forgotten, Player::Human);
        let attempt = Attempt::new(place, player, seed);
        let session = &attempt.puzzle.session;
        let character = Character::of(session, ROBOT).unwrap_or(Character::Robot);
        let mut screen = Self {
            board: boards::latest(session.log()),
            companion: Companion::new(character, seed),
            place,
            attempt,
            coaching: None,
            arrival: Motion::default(),
            next: None,
            selected: None,
            refusal: None,
        };
        screen.begin_puzzle(cx);
        screen
    }

    pub(super) fn puzzle(&self) -> &Puzzle {
        &self.attempt.puzzle
    }

    /// The verdict, once it is on the screen.
    fn verdict(&self) -> Option<&Verdict> {
        self.puzzle().verdict().filter(|_| self.next.is_none())
    }

    fn awaits_move(&self) -> bool {
        matches!(self.puzzle().state, State::Playing) && self.next.is_none()
    }

    /// Whether the cursor can try other moves under the lens, without playing them.
    fn allows_trying(&self) -> bool {
        match self.verdict() {
            Some(Verdict::Lost { .. }) => true,
            Some(Verdict::Chose { ply, .. }) => *ply == self.puzzle().session.steps().len(),
            _ => false,
        }
    }

    fn act_on_question(&mut self, action: &Action, choices: usize, cx: &mut Context) {
        let action = action.as_vertical();
        match (action, self.selected) {
            (Action::Confirm, Some(given)) => self.answer(given, cx),
            (Action::Confirm, None) => {
                self.refusal = Some(cx.text.quest_choose_first().to_string())
            }
            // Of two answers, each arrow takes the one on its side.
            (Action::Up, _) if choices == 2 => self.selected = Some(0),
            (Action::Down, _) if choices == 2 => self.selected = Some(1),
            (Action::Up | Action::Down, None) => self.selected = Some(0),
            (_, selected) => {
                self.selected = action.in_list(selected.unwrap_or(0), choices).or(selected);
            }
        }
    }

    fn act_on_board(&mut self, action: &Action, cx: &mut Context) {
        if let Action::Aim(chosen) = action {
            return self.board.aim(chosen);
        }
        match self.board.act(action, &cx.text) {
            Reaction::Stay => {}
            Reaction::Refuse(reason) => self.refusal = Some(reason),
            Reaction::Play(chosen) | Reaction::PlayTyped(chosen) => self.play(chosen, cx),
        }
    }
}

impl Screen for StepScreen {
    fn heading(&self, cx: &Context) -> Option<Heading> {
        Some(self.title_bar(&cx.text))
    }

    fn bindings(&self, cx: &Context) -> Vec<Binding> {
        let text = &cx.text;
        let mut bindings = match &self.puzzle().state {
            State::Asking(_) => vec![
                KeyGroup::LeftRight.does(&text.do_choose()),
                KeyGroup::UpDown.does(&text.do_choose()).for_help(),
                KeyGroup::Enter.does(&text.do_confirm()),
            ],
            State::Playing => self.board.bindings(text),
            State::Judged(verdict) if verdict.is_success() => {
                vec![KeyGroup::Enter.does(&text.do_go_on())]
            }
            State::Judged(_) => vec![KeyGroup::Enter.does(&text.do_try_again())],
        };
        if self.allows_trying() {
            let moves_the_cursor =
                |binding: &Binding| !matches!(binding.keys, KeyGroup::Enter | KeyGroup::Digits);
            bindings.extend(
                self.board
                    .bindings(text)
                    .into_iter()
                    .filter(moves_the_cursor),
            );
        }
        bindings.push(KeyGroup::Escape.does(&text.do_see_the_map()));
        bindings
    }

    fn help(&self, cx: &Context) -> Vec<String> {
        let mut help = vec![
            self.attempt.step.pitch.get(&cx.text).to_owned(),
            String::new(),
        ];
        help.extend(
            cx.text
                .rules_in_full(&self.puzzle().session.start().options()),
        );
        help
    }

    fn patience(&self) -> Duration {
        LONG_PATIENCE
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        self.refusal = None;
        match (&action, &self.puzzle().state) {
            (Action::Back, _) => cx.open_quest_map(self.place.game),
            (_, State::Asking(question)) => {
                self.act_on_question(&action, question.choices.len(), cx)
            }
            (Action::Confirm, State::Judged(_)) if self.verdict().is_some() => self.go_on(cx),
            _ if self.awaits_move() || self.allows_trying() => self.act_on_board(&action, cx),
            _ => {}
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        if self.deadline(cx).is_some_and(|due| cx.now >= due) {
            self.end_wait(cx);
        }
    }

    fn next_tick(&self, cx: &Context) -> Option<Duration> {
        earliest([
            self.arrival.next_frame(cx.now),
            self.coaching
                .as_ref()
                .and_then(|coaching| coaching.next_tick(cx.now)),
            self.companion.next_tick(cx.now),
            self.deadline(cx),
        ])
    }

    fn skip_animations(&mut self, cx: &mut Context) {
        while self.next.is_some() {
            self.end_wait(cx);
        }
        self.arrival = Motion::default();
        if let Some(coaching) = &mut self.coaching {
            coaching.skip_animation();
        }
    }

    fn shows_result(&self, _: &Context) -> bool {
        self.verdict().is_some()
    }
}

impl PaintedScreen for StepScreen {
    fn draw(&self, p: &mut Painter, area: Area, _: &Context) {
        self.draw_page(p, area);
    }
}
