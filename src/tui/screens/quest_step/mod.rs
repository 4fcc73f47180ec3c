//! A step of the quest: the player's moves and answers, the Robot's replies, and each verdict.

mod view;

use std::time::Duration;

use crate::games::Move;
use crate::quest::{Ask, Goal, Puzzle, ROBOT, State, StepAttempt, Verdict};
use crate::session::{Player, QuestStep};
use crate::text::{Character, Cue};
use crate::tui::boards::{self, Board, Reaction};
use crate::tui::chrome::Heading;
use crate::tui::context::Context;
use crate::tui::keys::{Action, Binding, KeyGroup};
use crate::tui::look::WindowSize;
use crate::tui::motion::{Motion, earliest};
use crate::tui::route::{Navigation, Route};
use crate::tui::screen::{LONG_PATIENCE, Screen};
use crate::tui::widgets::{Coaching, Companion};

/// What happens by itself, once the player has had time to see the board.
enum Next {
    Reply(Box<Move>),
    ShowVerdict,
}

pub(super) struct StepScreen {
    place: QuestStep,
    attempt: StepAttempt,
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
        let attempt = StepAttempt::new(place, player, seed);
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
        self.next.is_none() && self.puzzle().move_on_trial().is_some()
    }

    fn begin_puzzle(&mut self, cx: &mut Context) {
        (self.selected, self.coaching, self.arrival) = (None, None, Motion::default());
        self.companion.react(Cue::Greets, cx);
        self.follow_puzzle(cx);
        if let State::Asking(question) = &self.attempt.puzzle.state
            && let Some(subject) = &question.subject
        {
            self.board.aim(subject);
        }
        if self.puzzle().trial.lens {
            self.open_lens(self.puzzle().session.steps().len(), cx);
        }
    }

    fn play(&mut self, chosen: Move, cx: &mut Context) {
        let moves_before = self.puzzle().session.steps().len();
        self.attempt.puzzle.play(chosen);
        if self.puzzle().session.steps().len() > moves_before {
            self.arrival = Motion::new(cx.now, cx.animation_time());
        }
        self.follow_puzzle(cx);
    }

    /// Brings the board up to date, and decides what happens next.
    fn follow_puzzle(&mut self, cx: &mut Context) {
        let session = &self.attempt.puzzle.session;
        self.board = boards::latest(session.log());
        if let Some(coaching) = &mut self.coaching {
            coaching.study(session.log(), session.steps().len(), cx);
        }
        let arrived = self.arrival.end().max(cx.now);
        self.next = if let Some(reply) = self.puzzle().reply() {
            self.board.aim(&reply);
            self.companion.react(Cue::Thinks, cx);
            Some((Next::Reply(Box::new(reply)), arrived + cx.computer_pause()))
        } else if let Some(verdict) = self.puzzle().verdict() {
            // A lost game stays in view for a moment, before its deciding move replaces it.
            let (cue, pause) = match verdict {
                Verdict::Lost { .. } | Verdict::Watched => (Cue::Wins, cx.computer_pause()),
                Verdict::Won => (Cue::Loses, Duration::ZERO),
                verdict if verdict.is_success() => (Cue::Concedes, Duration::ZERO),
                _ => (Cue::Scores, Duration::ZERO),
            };
            self.companion.react_at(cue, arrived, cx);
            Some((Next::ShowVerdict, arrived + pause))
        } else {
            None
        };
        // At once, so that leaving now does not lose it.
        if self.attempt.is_passed() {
            cx.earn_star(self.place);
        }
        self.tick(cx);
    }

    /// When the step goes on by itself. It waits for whoever is reading the help.
    fn deadline(&self, cx: &Context) -> Option<Duration> {
        let (_, due) = self.next.as_ref().filter(|_| cx.popup.is_none())?;
        Some(*due)
    }

    fn end_wait(&mut self, cx: &mut Context) {
        match self.next.take() {
            Some((Next::Reply(chosen), _)) => {
                self.companion.react(Cue::Moves, cx);
                self.play(*chosen, cx);
            }
            Some((Next::ShowVerdict, _)) => self.show_verdict(cx),
            None => {}
        }
    }

    /// Puts the move that was judged under the lens.
    fn show_verdict(&mut self, cx: &mut Context) {
        let puzzle = self.puzzle();
        let last = puzzle.session.steps().len();
        let (ply, aimed) = match (puzzle.move_on_trial(), puzzle.verdict()) {
            (Some((ply, played)), _) => (ply, Some(played.clone())),
            (_, Some(Verdict::Chose { .. })) => (last, None),
            // The table itself shows why a hand wins.
            (_, Some(Verdict::Answered { question, .. })) if question.ask != Ask::WhoWins => {
                (last, question.subject.clone())
            }
            _ => return self.coaching = None,
        };
        self.board = boards::at(puzzle.session.log(), ply);
        if let Some(aimed) = aimed {
            self.board.aim(&aimed);
        }
        self.open_lens(ply, cx);
    }

    fn open_lens(&mut self, ply: usize, cx: &mut Context) {
        let coaching = self.coaching.insert(Coaching::default());
        coaching.study(self.attempt.puzzle.session.log(), ply, cx);
        coaching.open_lens(cx);
    }

    fn act_on_question(&mut self, action: &Action, last: usize, cx: &mut Context) {
        self.selected = Some(match (action.as_vertical(), self.selected) {
            (Action::Confirm, Some(given)) => {
                self.attempt.puzzle.answer(given);
                return self.follow_puzzle(cx);
            }
            (Action::Confirm, None) => {
                let nudge = cx.text.quest_choose_first(self.puzzle().request(&cx.text));
                return self.refusal = Some(nudge.to_string());
            }
            // Of two answers, each arrow takes the one on its side.
            (Action::Down, None) => usize::from(last == 1),
            (Action::Down, Some(index)) => last.min(index + 1),
            (Action::Up, index) => index.unwrap_or(0).saturating_sub(1),
            (other, _) => match other.in_list(0, last + 1) {
                Some(index) => index,
                None => return,
            },
        });
    }

    fn act_on_board(&mut self, action: &Action, cx: &mut Context) {
        if let Action::Aim(chosen) = action {
            return self.board.aim(chosen);
        }
        match self.board.act(action, &cx.text) {
            Reaction::Play(chosen) | Reaction::PlayTyped(chosen) if self.awaits_move() => {
                self.play(chosen, cx)
            }
            Reaction::Refuse(reason) => self.refusal = Some(reason),
            _ => {}
        }
    }
}

impl Screen for StepScreen {
    fn heading(&self, cx: &Context) -> Option<Heading> {
        let text = &cx.text;
        let step = text.quest_step_title(self.place.index + 1, self.attempt.step.title.get(text));
        let (solved, needed) = self.attempt.progress();
        let marks = " ✓".repeat(solved) + &" □".repeat(needed - solved);
        let detail = match self.attempt.step.in_a_row {
            _ if needed == 1 => String::new(),
            true => format!("{} {marks}", text.quest_needs_in_a_row(needed)),
            false => format!("{} {marks}", text.quest_needs(needed)),
        };
        Some(Heading {
            title: step.to_string(),
            detail,
        })
    }

    fn sentence(&self, cx: &Context) -> String {
        let coach = self.coaching.as_ref().and_then(Coaching::coach);
        match (&self.refusal, self.verdict()) {
            (Some(refusal), _) => refusal.clone(),
            (_, Some(verdict)) => {
                self.attempt
                    .comment(verdict, coach, self.board.aimed(), &cx.text)
            }
            // The cursor's preview hides what there is to watch.
            _ if self.puzzle().trial.task == Goal::Watch && self.awaits_move() => {
                let request = self.puzzle().request(&cx.text);
                let left = self.puzzle().session.position().label();
                format!("{request} {}", cx.text.quest_just_left(left))
            }
            // With no animation, nothing else shows what the Robot has just done.
            _ if !cx.settings.animation
                && self.place.game.is_duel()
                && self.puzzle().is_under_way() =>
            {
                let session = &self.puzzle().session;
                cx.text.news(session, session.steps().len())
            }
            _ => self.puzzle().request(&cx.text),
        }
    }

    fn least_sentence_rows(&self, size: WindowSize) -> u16 {
        size.pick(2, 1, 1)
    }

    fn bindings(&self, cx: &Context) -> Vec<Binding> {
        let text = &cx.text;
        let mut bindings = self.board.bindings(text);
        match &self.puzzle().state {
            State::Playing => {}
            State::Asking(_) => {
                bindings = vec![
                    KeyGroup::LeftRight.does(&text.do_choose()),
                    KeyGroup::UpDown.does(&text.do_choose()).for_help(),
                    KeyGroup::Enter.does(&text.do_confirm()),
                ];
            }
            State::Judged(_) => {
                bindings.retain(|binding| {
                    self.allows_trying()
                        && !matches!(binding.keys, KeyGroup::Enter | KeyGroup::Digits)
                });
                bindings.push(KeyGroup::Enter.does(&text.do_go_on()));
            }
        }
        bindings.push(KeyGroup::Escape.does(&text.do_see_the_map()));
        bindings
    }

    fn help(&self, cx: &Context) -> Vec<String> {
        let rules = cx
            .text
            .rules_in_full(&self.puzzle().session.start().options());
        [vec![self.puzzle().request(&cx.text), String::new()], rules].concat()
    }

    fn patience(&self) -> Duration {
        LONG_PATIENCE
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        self.refusal = None;
        match (&action, &self.puzzle().state) {
            (Action::Back, _) => cx.open_quest_map(self.place.game),
            (_, State::Asking(question)) => {
                self.act_on_question(&action, question.choices.len() - 1, cx)
            }
            (Action::Confirm, _) if self.attempt.is_passed() => {
                cx.go(Navigation::Replace(Route::Star(self.place)))
            }
            (Action::Confirm, _) if self.verdict().is_some() => {
                self.attempt.go_on();
                self.begin_puzzle(cx);
            }
            _ if self.awaits_move() || self.allows_trying() => self.act_on_board(&action, cx),
            _ => {}
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        self.companion.tick(cx);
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
        self.companion.hurry(cx.now);
        if let Some(coaching) = &mut self.coaching {
            coaching.skip_animation();
        }
    }

    fn shows_result(&self, _: &Context) -> bool {
        self.verdict().is_some()
    }

    fn has_unsaved_work(&self, _: &Context) -> bool {
        self.attempt.has_something_to_lose()
    }
}
