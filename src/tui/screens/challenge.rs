//! Challenges: find the winning move, again and again.

use std::time::Duration;

use crate::games::coach::{Coach, Grade};
use crate::games::keyword::Keyword;
use crate::games::puzzle::Lesson;
use crate::games::{Computer, GameKind, Level, Move, Random, Rules, Seat, Stop, Stream};
use crate::session::{Name, Player, Session};
use crate::store::RosterChange;
use crate::text::Tone;
use crate::tui::boards::{self, Board, Reaction, Scene};
use crate::tui::chrome::Heading;
use crate::tui::context::Context;
use crate::tui::keys::{Action, Binding, Chord};
use crate::tui::motion::Motion;
use crate::tui::paint::{Area, Painter};
use crate::tui::route::{Navigation, Route};
use crate::tui::screen::Screen;
use crate::tui::widgets::coach_panel::CoachPanel;
use crate::tui::widgets::form::{Field, FormModel, NameField, Stepped, neighbour};
use crate::tui::widgets::status::Status;
use crate::tui::widgets::{banner, board_view, preview};

const GAMES: [GameKind; 3] = [GameKind::Matches, GameKind::Chocolate, GameKind::Dice];

#[derive(Debug, Clone, Copy)]
pub(super) enum Id {
    Start,
    Game,
    Name,
}

pub(super) struct ChallengeSetup {
    game: GameKind,
    name: NameField,
}

impl ChallengeSetup {
    pub(super) fn new(cx: &Context) -> Self {
        Self {
            game: GAMES[0],
            name: NameField::new(cx.suggested_name(Seat::First, None)),
        }
    }
}

impl FormModel for ChallengeSetup {
    type Id = Id;

    fn title(&self, cx: &Context) -> String {
        cx.text.challenges_title().to_string()
    }

    fn fields(&self, cx: &Context) -> Vec<Field<Id>> {
        let game = Field::choice(
            Id::Game,
            &cx.text.setup_game(),
            &cx.text.game_name(self.game.id()),
        );
        vec![
            Field::button(Id::Start, &cx.text.setup_start()),
            game,
            self.name.field(Id::Name, &cx.text.setup_name()),
        ]
    }

    fn step(&mut self, id: Id, is_forward: bool, cx: &mut Context) -> Stepped {
        if matches!(id, Id::Name) {
            return self.name.step(None, is_forward, cx);
        }
        self.game = neighbour(&GAMES, &self.game, is_forward);
        Stepped::Done
    }

    fn set_typed(&mut self, _: Id, typed: &str, cx: &mut Context) -> Result<(), String> {
        self.name.set_typed(typed, None, cx)
    }

    fn submit(&mut self, cx: &mut Context) -> Result<(), String> {
        let player = self.name.required(&cx.text)?;
        cx.open(Route::Challenge {
            game: self.game,
            player,
        });
        Ok(())
    }

    fn help(&self, _: Id, cx: &Context) -> Vec<String> {
        let best = self
            .name
            .name()
            .map_or(0, |name| cx.roster.best_streak(name, self.game));
        let lessons: Vec<String> = Lesson::course(self.game)
            .iter()
            .map(|lesson| cx.text.lesson_name(lesson.id()).to_string())
            .collect();
        vec![
            cx.text.challenges_pitch().to_string(),
            lessons.join(" → "),
            cx.text.challenge_best(best).to_string(),
        ]
    }

    fn draw_picture(&self, p: &mut Painter, area: Area, _: Id, _: &Context) {
        preview::typical(p, area, self.game);
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Phase {
    Asking,
    Right,
    /// The board shows the reply that punishes the move or, at dice, the move itself.
    Refuted,
    Solution,
}

pub(super) struct Challenge {
    name: Name,
    lesson: Lesson,
    /// Right answers in all, which decide the lesson, and in a row.
    solved: u32,
    streak: u32,
    session: Session,
    board: Box<dyn Board>,
    coach_panel: CoachPanel,
    phase: Phase,
    news: String,
    arrival: Motion,
}

impl Challenge {
    pub(super) fn first(game: GameKind, name: Name, cx: &mut Context) -> Self {
        Self::new(game, name, (0, 0), cx)
    }

    fn new(game: GameKind, name: Name, (solved, streak): (u32, u32), cx: &mut Context) -> Self {
        let (lesson, seed) = (
            Lesson::after(solved, game).unwrap_or(Lesson::OneRow),
            cx.next_seed(),
        );
        let players = [
            Player::Human(name.clone()),
            Player::Computer(Computer::standard(Level::Perfect)),
        ];
        let session = Session::new(
            lesson.puzzle(&mut Random::new(seed, Stream::Start, 0)),
            players,
            seed,
        );
        let mut coach_panel = CoachPanel::default();
        coach_panel.study(&session, 0, cx);
        let board = boards::latest(&session);
        Self {
            name,
            lesson,
            solved,
            streak,
            session,
            board,
            coach_panel,
            phase: Phase::Asking,
            news: String::new(),
            arrival: Motion::default(),
        }
    }

    fn game(&self) -> GameKind {
        self.session.start().kind()
    }

    fn answer(&mut self, chosen: Move, cx: &mut Context) {
        let grade = self
            .coach_panel
            .coach()
            .and_then(|coach| Some(coach.grade(&coach.reason(&chosen)?)));
        if grade == Some(Grade::Best) {
            (self.phase, self.solved, self.streak) =
                (Phase::Right, self.solved + 1, self.streak + 1);
            cx.change_roster(RosterChange::Streak(
                self.name.clone(),
                self.game(),
                self.streak,
            ));
            return;
        }
        (self.phase, self.streak) = (Phase::Refuted, 0);
        if self.game() == GameKind::Dice || self.session.play(chosen).is_err() {
            return;
        }
        self.arrival = Motion::new(cx.now, cx.animation_time());
        self.board = boards::latest(&self.session);
        if let Some(reply) = Coach::new(self.session.position(), &Stop::default()) {
            self.board.aim(reply.best_move());
            self.news = cx
                .text
                .challenge_reply(cx.text.advice(reply.position(), reply.best_move()))
                .to_string();
        }
    }

    fn show_solution(&mut self, cx: &mut Context) {
        self.phase = Phase::Solution;
        self.board = boards::at(&self.session, 0);
        if let Some(coach) = self.coach_panel.coach() {
            self.board.aim(coach.best_move());
            self.news = cx.text.hint(coach, 3);
        }
    }
}

impl Screen for Challenge {
    fn heading(&self, cx: &Context) -> Option<Heading> {
        let best = cx.roster.best_streak(&self.name, self.game());
        let title = format!(
            "{} · {}",
            cx.text.challenges_title(),
            cx.text.lesson_name(self.lesson.id())
        );
        Some(Heading {
            title,
            detail: cx.text.challenge_streak(self.streak, best).to_string(),
        })
    }

    fn bindings(&self, cx: &Context) -> Vec<Binding> {
        let mut bindings = match self.phase {
            Phase::Asking => self.board.bindings(&cx.text),
            Phase::Refuted => vec![Chord::Enter.does(&cx.text.do_solution())],
            Phase::Right | Phase::Solution => vec![Chord::Enter.does(&cx.text.do_next_challenge())],
        };
        bindings.push(Chord::Escape.does(&cx.text.do_back()));
        bindings
    }

    fn help(&self, cx: &Context) -> Vec<String> {
        cx.text.rules_in_full(&Rules::of(self.session.start()).0)
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match (action, self.phase) {
            (Action::Back, _) => cx.go(Navigation::Back),
            (Action::Aim(chosen), Phase::Asking) => self.board.aim(&chosen),
            (action, Phase::Asking) => {
                if let Reaction::Play(chosen) = self.board.act(&action, &cx.text) {
                    self.answer(chosen, cx);
                }
            }
            (Action::Confirm, Phase::Refuted) => self.show_solution(cx),
            (Action::Confirm, _) => {
                *self = Self::new(
                    self.game(),
                    self.name.clone(),
                    (self.solved, self.streak),
                    cx,
                )
            }
            _ => {}
        }
    }

    fn next_tick(&self, cx: &Context) -> Option<Duration> {
        self.arrival.next_frame(cx.now)
    }

    fn skip_animations(&mut self, _: &mut Context) {
        self.arrival = Motion::default();
    }

    fn draw(&self, p: &mut Painter, mut area: Area, _: &Context) {
        let (text, is_asking) = (p.text, self.phase == Phase::Asking);
        let idea = (text.lesson_idea(self.lesson.id()).to_string(), Tone::Info);
        let (note, prompt) = match self.phase {
            Phase::Asking if self.game() == GameKind::Dice => {
                let role = if self.lesson == Lesson::Opening {
                    text.challenge_opening()
                } else {
                    text.challenge_responding()
                };
                (
                    Some((role.to_string(), Tone::Muted)),
                    text.challenge_ask_dice(),
                )
            }
            Phase::Asking => (None, text.challenge_ask()),
            Phase::Right => (Some(idea), text.challenge_right()),
            Phase::Refuted => (None, text.challenge_wrong()),
            Phase::Solution => (Some(idea), text.challenge_solution()),
        };
        Status {
            note,
            news: prompt.to_string(),
            prompt: self.news.clone(),
        }
        .draw(p, &mut area);
        banner::draw(p, &mut area, &[&prompt], &self.streak.to_string());
        if !is_asking {
            p.hotspot(area, None, Some(Action::Confirm));
        }
        let scene = Scene {
            is_interactive: is_asking,
            arrival: self.arrival.progress(p.now),
            ..Scene::still(text.seat_names(&self.session))
        };
        if is_asking {
            board_view::draw(p, area, &*self.board, &scene);
        } else {
            let panel = board_view::draw_beside_panel(p, area, &*self.board, &scene);
            // A refutation explains the player's move, not the reply that the board shows.
            let played = self
                .session
                .steps()
                .first()
                .filter(|_| self.phase == Phase::Refuted);
            self.coach_panel.draw(
                p,
                panel,
                played
                    .map(|step| step.played.clone())
                    .or(self.board.aimed()),
            );
        }
    }
}
