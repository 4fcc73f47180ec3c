//! A game being played: the keys. `flow` moves the game along, and `view` draws it.

mod ending;
mod flow;
mod view;

use std::sync::{Arc, Mutex};
use std::time::Duration;

use self::ending::Choice;
use self::flow::Wait;
use crate::arena::bot::Bot;
use crate::games::{Outcome, Rules};
use crate::session::{Matchup, Session};
use crate::store::{GameId, Unfinished};
use crate::text::Tone;
use crate::tui::boards::{self, Board, Reaction};
use crate::tui::chrome::Heading;
use crate::tui::context::Context;
use crate::tui::keys::{Action, Binding, Chord};
use crate::tui::motion::{BUSY_FRAME, Motion, earliest};
use crate::tui::paint::{Area, Painter};
use crate::tui::route::{Navigation, Route};
use crate::tui::screen::Screen;
use crate::tui::widgets::coach_panel::CoachPanel;
use crate::tui::widgets::game_heading::game_heading;

pub(crate) struct Play {
    game: Unfinished,
    matchup: Matchup,
    bots: [Option<Arc<Mutex<Bot>>>; 2],
    board: Box<dyn Board>,
    wait: Wait,
    /// The last move reaching the board, then the confetti.
    arrival: Motion,
    celebration: Motion,
    /// Set by the demo, whose pace holds even with no animation.
    fixed_pause: Option<Duration>,
    is_paused: bool,
    coach_panel: CoachPanel,
    shows_why: bool,
    /// How many times a hint was asked for in this position.
    hints: u8,
    note: Option<(String, Tone)>,
    /// Whether the last key was a typed answer, so that an Enter now is only habit.
    follows_typed_move: bool,
    choice: Choice,
}

impl Play {
    pub(crate) fn new(matchup: Matchup, cx: &mut Context) -> Self {
        let session = matchup.start(cx.next_seed());
        Self {
            matchup,
            ..Self::from_session(session, cx)
        }
    }

    /// Plays on from where a game stands, as a game of its own.
    pub(super) fn from_session(session: Session, cx: &Context) -> Self {
        Self::resume(
            Unfinished {
                id: GameId::fresh(),
                session,
            },
            cx,
        )
    }

    pub(super) fn resume(game: Unfinished, cx: &Context) -> Self {
        let matchup = Matchup::of(&game.session);
        let quitting = if cx.is_kiosk {
            String::new()
        } else {
            format!(" {}", cx.text.ctrl_c_quits())
        };
        // The board of matches always shows its ending, so the other half of the rule is recalled.
        let rule = if let Rules::Matches(_) = matchup.rules {
            cx.text.rule_one_row().to_string()
        } else {
            cx.text.rule(&matchup.rules)
        };
        Self {
            note: Some((rule + &quitting, Tone::Muted)),
            bots: Bot::seated(&game.session).map(|bot| bot.map(|bot| Arc::new(Mutex::new(bot)))),
            board: boards::latest(&game.session),
            game,
            matchup,
            wait: Wait::Start,
            arrival: Motion::default(),
            celebration: Motion::default(),
            fixed_pause: None,
            is_paused: false,
            coach_panel: CoachPanel::default(),
            shows_why: false,
            hints: 0,
            follows_typed_move: false,
            choice: Choice::Again,
        }
    }

    /// For the demo: with the Why panel open, a caption and a pace of its own.
    pub(super) fn on_show(self, caption: String, pause: Duration) -> Self {
        Self {
            shows_why: true,
            note: Some((caption, Tone::Info)),
            fixed_pause: Some(pause),
            ..self
        }
    }

    pub(super) fn draw_under(&self, headline: &str, p: &mut Painter, area: Area) {
        view::draw(self, p, area, Some(headline));
    }

    pub(super) fn outcome(&self) -> Option<Outcome> {
        self.game.session.outcome()
    }

    fn save(&self, cx: &mut Context) {
        if self.game.session.has_human() {
            cx.save_game(&self.game);
        }
    }

    fn mark_assisted(&mut self, cx: &mut Context) {
        if !std::mem::replace(&mut self.game.session.assisted, true)
            && !self.game.session.steps().is_empty()
        {
            self.save(cx);
        }
    }

    fn consult(&mut self, cx: &mut Context) {
        if self.shows_why || self.hints > 0 {
            self.coach_panel
                .study(&self.game.session, self.game.session.steps().len(), cx);
        }
    }

    fn give_hint(&mut self, cx: &Context) {
        let Some(coach) = self.coach_panel.coach().filter(|_| self.hints > 0) else {
            return;
        };
        let more = if self.hints < 3 {
            format!(" {}", cx.text.hint_more())
        } else {
            String::new()
        };
        self.note = Some((cx.text.hint(coach, self.hints) + &more, Tone::Info));
        if self.hints >= 3 {
            self.board.aim(coach.best_move());
        }
    }

    fn travel(&mut self, step: fn(&mut Session) -> bool, refusal: &str, cx: &mut Context) {
        if step(&mut self.game.session) {
            self.note = None;
            self.refresh();
            self.advance(true, cx);
        } else {
            self.note = Some((refusal.to_owned(), Tone::Muted));
        }
    }

    fn act_on_board(&mut self, action: &Action, follows_typed_move: bool, cx: &mut Context) {
        let chosen = match action {
            Action::Confirm if follows_typed_move => return,
            Action::Aim(chosen) => return self.board.aim(chosen),
            _ => match self.board.act(action, &cx.text) {
                Reaction::Stay => return,
                Reaction::Refuse(reason) => return self.note = Some((reason, Tone::Bad)),
                Reaction::Play(chosen) => chosen,
                Reaction::PlayTyped(chosen) => {
                    self.follows_typed_move = true;
                    chosen
                }
            },
        };
        self.note = None;
        self.commit(chosen, cx);
    }

    fn act_on_ending(&mut self, action: &Action, cx: &mut Context) {
        match (action, self.choice) {
            (Action::Confirm, Choice::Again) => {
                cx.go(Navigation::Replace(Route::NewGame(Box::new(
                    self.matchup.clone(),
                ))));
            }
            (Action::Confirm, Choice::Review) => {
                cx.open(Route::Review(Box::new(self.game.session.clone())));
            }
            (Action::Confirm, Choice::Menu) => cx.go(Navigation::Home),
            _ => self.choice = self.choice.after(action),
        }
    }

    /// Whether a person has choices that the coach can help with.
    fn can_be_helped(&self) -> bool {
        self.game.session.has_human() && !matches!(self.matchup.rules, Rules::Guess { .. })
    }
}

impl Screen for Play {
    fn heading(&self, cx: &Context) -> Option<Heading> {
        Some(game_heading(
            &self.game.session,
            self.game.session.position(),
            &cx.text,
        ))
    }

    fn bindings(&self, cx: &Context) -> Vec<Binding> {
        let (text, has_human) = (&cx.text, self.game.session.has_human());
        let mut bindings = match self.wait {
            Wait::Over => {
                let arrows = [
                    Chord::LeftRight.does(&text.do_choose()),
                    Chord::UpDown.does(&text.do_choose()).for_help(),
                ];
                return arrows
                    .into_iter()
                    .chain([
                        Chord::Enter.does(&text.do_confirm()),
                        Chord::Escape.does(&text.do_back()),
                    ])
                    .collect();
            }
            _ if !has_human => {
                let pause = if self.is_paused {
                    text.do_resume()
                } else {
                    text.do_pause()
                };
                vec![
                    Chord::Space.does(&pause),
                    Chord::Enter.does(&text.do_step()),
                ]
            }
            Wait::NextRound(_) => vec![Chord::Enter.does(&text.do_next_round())],
            _ => self.board.bindings(text),
        };
        if self.can_be_helped() && !matches!(self.wait, Wait::NextRound(_)) {
            bindings.push(Chord::Letter('i', Action::Hint).does(&text.do_hint()));
        }
        bindings.push(Chord::Letter('x', Action::Why).does(&text.do_why()));
        if has_human {
            bindings.push(Chord::Letter('u', Action::Undo).does(&text.do_undo()));
            bindings.push(Chord::Letter('r', Action::Redo).does(&text.do_redo()));
        }
        bindings.push(Chord::Escape.does(&if has_human {
            text.do_menu()
        } else {
            text.do_back()
        }));
        bindings
    }

    fn help(&self, cx: &Context) -> Vec<String> {
        let mut about = cx.text.rules_in_full(&self.matchup.rules);
        about.extend([String::new(), cx.text.about_assistance().to_string()]);
        about
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        let follows_typed_move = std::mem::take(&mut self.follows_typed_move);
        let has_human = self.game.session.has_human();
        match (&action, &self.wait) {
            (Action::Back, _) if has_human && self.coach_panel.is_thinking() && !self.is_busy() => {
                (self.coach_panel, self.shows_why, self.hints) = (CoachPanel::default(), false, 0);
            }
            (Action::Back, _) => cx.go(if has_human {
                Navigation::Home
            } else {
                Navigation::Back
            }),
            (Action::Confirm, Wait::Over) if follows_typed_move => {}
            (_, Wait::Over) => self.act_on_ending(&action, cx),
            (Action::Why, _) => {
                self.shows_why = !self.shows_why;
                self.mark_assisted(cx);
                self.consult(cx);
            }
            (Action::Undo, _) => self.travel(Session::undo, &cx.text.nothing_to_undo(), cx),
            (Action::Redo, _) => self.travel(Session::redo, &cx.text.nothing_to_redo(), cx),
            (Action::Hint, Wait::Person) => {
                self.hints = self.hints.saturating_add(1);
                self.mark_assisted(cx);
                self.consult(cx);
                self.give_hint(cx);
            }
            (_, Wait::Person) => self.act_on_board(&action, follows_typed_move, cx),
            (Action::Toggle, _) if !has_human => self.is_paused = !self.is_paused,
            (Action::Confirm, _) => self.go_on(cx),
            _ => {}
        }
    }

    fn draw(&self, p: &mut Painter, area: Area, _: &Context) {
        view::draw(self, p, area, None);
    }

    fn on_shown(&mut self, cx: &mut Context) {
        if matches!(self.wait, Wait::Start) {
            self.advance(false, cx);
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        if self.coach_panel.collect() {
            self.give_hint(cx);
        }
        self.collect_move(cx);
        if self.due(cx).is_some_and(|due| cx.now >= due) {
            self.go_on(cx);
        }
    }

    fn next_tick(&self, cx: &Context) -> Option<Duration> {
        let thinking = matches!(self.wait, Wait::Thinking(_)).then_some(cx.now + BUSY_FRAME);
        let (arrival, celebration) = (
            self.arrival.next_frame(cx.now),
            self.celebration.next_frame(cx.now),
        );
        earliest([
            arrival,
            celebration,
            thinking,
            self.coach_panel.next_tick(cx.now),
            self.due(cx),
        ])
    }

    fn skip_animations(&mut self, cx: &mut Context) {
        while self.game.session.has_human() && matches!(self.wait, Wait::Showing(..)) {
            self.go_on(cx);
        }
        (self.arrival, self.celebration) = Default::default();
    }

    fn is_busy(&self) -> bool {
        matches!(self.wait, Wait::Thinking(_)) && self.game.session.has_human()
    }
}
