//! The Explorer: a blackboard on which any position is written, judged, mapped and played.
//! Nothing done here is recorded.

mod blackboard;
mod view;

use std::time::Duration;

use self::blackboard::{Blackboard, Change, Value};
use crate::games::GameKind;
use crate::games::{Game, Random, Seat, Stream, Turn};
use crate::session::{Player, Session};
use crate::tui::boards::{Page, Reaction, Steps};
use crate::tui::context::Context;
use crate::tui::keys::{Action, Binding, KeyGroup};
use crate::tui::look::WindowSize;
use crate::tui::motion::{Motion, earliest};
use crate::tui::route::{Navigation, Route};
use crate::tui::screen::Screen;
use crate::tui::study::Study;
use crate::tui::widgets::form::neighbour;

/// What the left and right arrows go through, so that no letter is ever needed.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Tool {
    Game,
    /// A page by its place, or the lens.
    Tab(Option<usize>),
    Move,
    Undo,
    Value(Value),
}

const FIRST_NUMBER: Tool = Tool::Value(Value::Number(0));

pub(super) struct Explorer {
    shown: Blackboard,
    /// The other games, as they were left.
    put_aside: Vec<Blackboard>,
    focus: Tool,
    /// Whether the keys choose a move on the board instead of editing.
    is_moving: bool,
    /// Whether the last key was a typed answer, so that an Enter now is only habit.
    follows_typed_move: bool,
}

impl Explorer {
    pub(super) fn new(study: Study, cx: &mut Context) -> Self {
        Self {
            shown: Blackboard::new(study, cx),
            put_aside: Vec::new(),
            focus: FIRST_NUMBER,
            is_moving: false,
            follows_typed_move: false,
        }
    }

    /// In reading order.
    fn tools(&self) -> Vec<Tool> {
        let pages = 0..self.shown.exploration.pages.len();
        let mut tools = vec![Tool::Game, Tool::Tab(None)];
        tools.extend(pages.map(|page| Tool::Tab(Some(page))));
        tools.push(Tool::Move);
        tools.extend(self.shown.last_choice().map(|_| Tool::Undo));
        tools.extend(self.shown.values().into_iter().map(Tool::Value));
        tools
    }

    fn steps_of(&self, page: Option<usize>) -> Option<Steps> {
        self.shown.exploration.pages[page?].steps()
    }

    /// The page that a step goes to: the open one, or else the first that can be filled.
    fn stepped_page(&self) -> Option<usize> {
        let mut pages = 0..self.shown.exploration.pages.len();
        let open = self.shown.page;
        (self.steps_of(open).and(open))
            .or_else(|| pages.find(|&page| self.steps_of(Some(page)) == Some(Steps::Filling)))
    }

    fn step(&mut self, is_forward: bool) {
        if let Some(page) = self.stepped_page() {
            self.shown.exploration.pages[page].step(self.shown.log.position(), is_forward);
            self.shown.page = Some(page);
            self.is_moving = false;
        }
    }

    fn change_game(&mut self, is_forward: bool, cx: &mut Context) {
        let game = neighbour(GameKind::COACHED, &self.shown.position().game(), is_forward);
        let known = (self.put_aside.iter()).position(|other| other.position().game() == game);
        let known = known.map(|index| self.put_aside.remove(index));
        let Some(next) = known.or_else(|| Some(Blackboard::new(Study::of(game)?, cx))) else {
            return;
        };
        let was_stepping = self.shown.open_page().is_some_and(Page::is_stepping);
        self.put_aside
            .push(std::mem::replace(&mut self.shown, next));
        self.shown.open(cx);
        // A lecturer who is filling maps does not want the next one given away.
        if was_stepping {
            self.step(true);
        }
    }

    fn act_on_board(&mut self, action: &Action, cx: &mut Context) {
        let reaction = self.shown.board.act(action, &cx.text);
        self.follows_typed_move = matches!(reaction, Reaction::PlayTyped(_));
        match reaction {
            Reaction::Stay => {}
            Reaction::Refuse(reason) => self.shown.refusal = Some(reason),
            Reaction::Play(chosen) | Reaction::PlayTyped(chosen) => {
                self.shown.play(chosen, cx);
                self.is_moving = self.shown.has_a_move();
            }
        }
    }

    fn act_on_tools(&mut self, action: Action, cx: &mut Context) {
        match (action, self.focus) {
            (Action::Back, _) => cx.go(Navigation::Back),
            (Action::Show(column, row), _) => {
                let page = self
                    .shown
                    .page
                    .map(|page| &self.shown.exploration.pages[page]);
                if let Some(position) = page.and_then(|page| page.position_at(column, row)) {
                    self.shown.show(position, cx);
                }
            }
            (Action::Fill, _) => self.step(true),
            (Action::Unfill, _) => self.step(false),
            (Action::NextView, _) => {
                let next = self.shown.page.map_or(0, |page| page + 1);
                self.shown.page = (next < self.shown.exploration.pages.len()).then_some(next);
            }
            (action @ (Action::Next | Action::Previous), _) => {
                self.focus = FIRST_NUMBER;
                self.change_game(action == Action::Next, cx);
            }
            (Action::Confirm, Tool::Value(_)) => self.play_from_here(cx),
            (Action::Undo, _) | (Action::Confirm | Action::UseTool, Tool::Undo) => {
                self.shown.take_back(cx);
            }
            (Action::MakeMove, _) | (Action::Confirm | Action::UseTool, Tool::Move) => {
                self.start_moving(cx);
            }
            (Action::Confirm | Action::UseTool, Tool::Tab(page)) if page != self.shown.page => {
                self.shown.page = page;
            }
            (Action::Up | Action::Confirm | Action::UseTool, _) => self.turn(Change::Up, cx),
            (Action::Down, _) => self.turn(Change::Down, cx),
            (Action::PageUp, _) => self.turn(Change::FarUp, cx),
            (Action::PageDown, _) => self.turn(Change::FarDown, cx),
            (action, focus) => {
                let tools = self.tools();
                let place = tools.iter().position(|&tool| tool == focus).unwrap_or(0);
                let place = match action {
                    Action::Left => Some(place.saturating_sub(1)),
                    Action::Right => Some((place + 1).min(tools.len() - 1)),
                    _ => action.in_list(place, tools.len()),
                };
                self.focus = place.map_or(focus, |place| tools[place]);
            }
        }
    }

    /// What the up and down arrows do.
    fn turn(&mut self, change: Change, cx: &mut Context) {
        match self.focus {
            Tool::Game => self.change_game(change.is_upwards(), cx),
            Tool::Tab(page) if self.steps_of(page).is_some() => {
                self.shown.page = page;
                self.step(change.is_upwards());
            }
            Tool::Value(value) => self.shown.change(value, change, cx),
            Tool::Tab(_) | Tool::Move | Tool::Undo => {}
        }
    }

    fn start_moving(&mut self, cx: &Context) {
        self.is_moving = self.shown.has_a_move();
        let hides_board = |page: &dyn Page| !page.shows_board() || page.is_stepping();
        if !self.is_moving {
            self.shown.refusal = Some(cx.text.explorer_no_move().to_string());
        } else if self.shown.open_page().is_some_and(hides_board) {
            self.shown.page = None;
        }
    }

    /// The person takes the side that is to move, against the opponent of the settings.
    fn play_from_here(&mut self, cx: &mut Context) {
        let seed = cx.next_seed();
        let random = &mut Random::new(seed, Stream::Start, 0);
        let start = self.shown.position().ready_to_play(random);
        let (Turn::Player(seat), Some(name)) = (start.turn(), cx.suggested_name(Seat::First, None))
        else {
            self.shown.refusal = Some(cx.text.explorer_no_move().to_string());
            return;
        };
        let opponent = if start.game().is_duel() {
            Player::Computer(cx.settings.computer(start.game()))
        } else {
            Player::Keeper
        };
        let mut players = [opponent.clone(), opponent];
        players[seat] = Player::Human(name);
        let practice = Session::practice(start, players, seed);
        cx.open(Route::PlayFrom(Box::new(practice)));
    }
}

impl Screen for Explorer {
    fn sentence(&self, cx: &Context) -> String {
        self.words(cx)
    }

    fn least_sentence_rows(&self, size: WindowSize) -> u16 {
        size.pick(2, 2, 1)
    }

    fn bindings(&self, cx: &Context) -> Vec<Binding> {
        let (text, shown) = (&cx.text, &self.shown);
        let undo = KeyGroup::Letter('u', Action::Undo).does(&text.do_undo());
        if self.is_moving {
            let mut bindings = shown.board.bindings(text);
            bindings.extend([undo.for_help(), KeyGroup::Escape.does(&text.do_edit())]);
            return bindings;
        }
        let step = self.steps_of(self.stepped_page()).map(|steps| match steps {
            Steps::Filling => text.do_fill(),
            Steps::Moves => text.do_next_example(),
            Steps::Sheets => text.do_next_sheet(),
        });
        let is_on_steps = self.steps_of(shown.page).is_some();
        let (arrows, enter) = match (self.focus, &step) {
            _ if shown.draft.is_some() => (text.do_edit(), &text.do_confirm()),
            (Tool::Value(_), _) => (text.do_edit(), &text.do_play_on()),
            (Tool::Game, _) => (text.do_choose(), &text.do_next_game()),
            (Tool::Tab(page), Some(step)) if is_on_steps && page == shown.page => {
                (text.do_choose(), step)
            }
            (Tool::Tab(_), _) => (text.do_choose(), &text.do_open()),
            (Tool::Move | Tool::Undo, _) => (text.do_choose(), &text.do_confirm()),
        };
        let is_editing = matches!(self.focus, Tool::Value(_));
        let in_line_if = |is_in_bar, binding| Binding {
            is_in_bar,
            ..binding
        };
        let mut bindings = vec![
            KeyGroup::LeftRight.does(&arrows),
            in_line_if(is_editing, KeyGroup::UpDown.does(&text.do_edit())),
            KeyGroup::Enter.does(enter),
        ];
        if let Some(step) = &step {
            let forwards = KeyGroup::Letter('f', Action::Fill).does(step);
            let back = KeyGroup::Letter('b', Action::Unfill).does(&text.do_unfill());
            let forwards = in_line_if(is_on_steps && is_editing, forwards);
            bindings.extend([forwards, back.for_help()]);
        }
        let shortcuts = [
            KeyGroup::Digits.does(&text.do_type()),
            KeyGroup::Letter('v', Action::NextView).does(&text.do_next_view()),
            KeyGroup::Letter('m', Action::MakeMove).does(&text.do_make_move()),
            undo,
            KeyGroup::Tab.does(&text.do_next_game()),
        ];
        bindings.extend(shortcuts.map(Binding::for_help));
        let escape = (shown.draft.as_ref()).map_or(text.do_menu(), |_| text.do_cancel());
        bindings.push(KeyGroup::Escape.does(&escape));
        bindings
    }

    fn help(&self, cx: &Context) -> Vec<String> {
        let example = self.shown.exploration.first_position;
        let (typing, tools) = (
            cx.text.about_explorer(example),
            cx.text.about_explorer_tools(),
        );
        vec![typing.to_string(), String::new(), tools.to_string()]
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        // The mouse passing by ends nothing and clears nothing.
        if let Action::Tool(place) = action {
            self.focus = self.tools().get(place).copied().unwrap_or(self.focus);
            return;
        }
        self.shown.refusal = None;
        let is_habit = std::mem::take(&mut self.follows_typed_move);
        self.is_moving &= action != Action::UseTool;
        match action {
            Action::Confirm if is_habit => {}
            Action::Back if self.is_moving => self.is_moving = false,
            Action::Aim(chosen) => self.shown.board.aim(&chosen),
            Action::Undo | Action::Show(..) if self.is_moving => self.act_on_tools(action, cx),
            _ if self.is_moving => self.act_on_board(&action, cx),
            _ if self.shown.edit_draft(&action, cx) => self.focus = FIRST_NUMBER,
            _ => self.act_on_tools(action, cx),
        }
        if !self.tools().contains(&self.focus) {
            self.focus = FIRST_NUMBER;
        }
    }

    fn tick(&mut self, _: &mut Context) {
        self.shown.coaching.collect();
    }

    fn next_tick(&self, cx: &Context) -> Option<Duration> {
        let arrival = self.shown.arrival.next_frame(cx.now);
        earliest([arrival, self.shown.coaching.next_tick(cx.now)])
    }

    fn skip_animations(&mut self, _: &mut Context) {
        self.shown.arrival = Motion::default();
        self.shown.coaching.skip_animation();
    }

    /// While a position is typed or a move is chosen, Esc only ends that.
    fn has_unsaved_work(&self, _: &Context) -> bool {
        let mut all = self.put_aside.iter().chain([&self.shown]);
        !self.is_moving && self.shown.draft.is_none() && all.any(Blackboard::is_edited)
    }
}
