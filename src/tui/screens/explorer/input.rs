//! The keys of the Explorer, and what they do.

use super::Explorer;
use super::numbers::Change;
use super::tools::Tool;
use crate::games::{Game, Random, Seat, Stream, Turn};
use crate::session::{Player, Session};
use crate::text::Text;
use crate::tui::boards::{self, Page, Reaction, Steps};
use crate::tui::context::Context;
use crate::tui::keys::{Action, Binding, KeyGroup};
use crate::tui::route::{Navigation, Route};
use crate::tui::widgets::form::neighbour;

impl Explorer {
    pub(super) fn keys(&self, text: &Text) -> Vec<Binding> {
        let undo = KeyGroup::Letter('u', Action::Undo).does(&text.do_undo());
        if self.is_moving {
            let mut bindings = self.board.bindings(text);
            bindings.extend([undo, KeyGroup::Escape.does(&text.do_edit())]);
            return bindings;
        }
        let enter = match self.focused_tool() {
            _ if self.draft.is_some() => text.do_confirm(),
            tool if tool.is_value() => text.do_play_on(),
            _ => text.do_confirm(),
        };
        let mut bindings = vec![
            KeyGroup::LeftRight.does(&text.do_choose()),
            KeyGroup::UpDown.does(&text.do_change()),
            KeyGroup::Enter.does(&enter),
        ];
        let stepped = self
            .stepped_page()
            .map(|index| &self.exploration.pages[index]);
        if let Some(steps) = stepped.and_then(|page| page.steps()) {
            let step = match steps {
                Steps::Filling => text.do_fill(),
                Steps::Moves => text.do_next_example(),
                Steps::Sheets => text.do_next_sheet(),
            };
            bindings.push(KeyGroup::Letter('f', Action::Fill).does(&step));
            bindings.push(
                KeyGroup::Letter('b', Action::Unfill)
                    .does(&text.do_unfill())
                    .for_help(),
            );
        }
        bindings.extend([
            KeyGroup::Digits.does(&text.do_type()),
            KeyGroup::Letter('v', Action::NextView).does(&text.do_next_view()),
            KeyGroup::Letter('m', Action::MakeMove).does(&text.do_move()),
            KeyGroup::Tab.does(&text.do_next_game()),
            undo.for_help(),
            KeyGroup::Escape.does(&if self.draft.is_some() {
                text.do_cancel()
            } else {
                text.do_menu()
            }),
        ]);
        bindings
    }

    pub(super) fn handle(&mut self, action: Action, cx: &mut Context) {
        // The mouse passing by ends nothing and clears nothing.
        if let Action::Tool(place) = action {
            if self.draft.is_none() {
                self.focus = place;
            }
            return;
        }
        self.refusal = None;
        if std::mem::take(&mut self.follows_typed_move) && action == Action::Confirm {
            return;
        }
        match action {
            Action::Undo => {
                self.leave_draft(cx);
                self.take_back(cx);
            }
            Action::UseTool => {
                self.leave_draft(cx);
                self.is_moving = false;
                self.use_tool(cx);
            }
            Action::Show(position) => {
                self.leave_draft(cx);
                self.show(*position, cx);
            }
            _ if self.is_moving => self.act_on_board(&action, cx),
            Action::Type(c) => self.type_character(c, cx),
            Action::Erase => self.erase_character(cx),
            Action::Confirm if self.draft.is_some() => self.finish_draft(cx),
            Action::Back if self.draft.is_some() => self.cancel_draft(cx),
            _ => {
                self.leave_draft(cx);
                self.act_on_tools(&action, cx);
            }
        }
    }

    fn act_on_board(&mut self, action: &Action, cx: &mut Context) {
        match action {
            Action::Back => self.is_moving = false,
            Action::Aim(chosen) => self.board.aim(chosen),
            _ => match self.board.act(action, &cx.text) {
                Reaction::Stay => {}
                Reaction::Refuse(reason) => self.refusal = Some(reason),
                Reaction::Play(chosen) => self.make_move(chosen, cx),
                Reaction::PlayTyped(chosen) => {
                    self.make_move(chosen, cx);
                    self.follows_typed_move = true;
                }
            },
        }
    }

    fn act_on_tools(&mut self, action: &Action, cx: &mut Context) {
        match action {
            Action::Back => cx.go(Navigation::Back),
            Action::Confirm if self.focused_tool().is_value() => self.play_from_here(cx),
            Action::Confirm => self.use_tool(cx),
            Action::Up => self.turn_tool(Change::Up, cx),
            Action::Down => self.turn_tool(Change::Down, cx),
            Action::PageUp => self.turn_tool(Change::FarUp, cx),
            Action::PageDown => self.turn_tool(Change::FarDown, cx),
            Action::Fill => self.step_page(true),
            Action::Unfill => self.step_page(false),
            Action::NextView => {
                let next = self.page.map_or(0, |page| page + 1);
                self.page = (next < self.exploration.pages.len()).then_some(next);
            }
            Action::MakeMove => self.start_moving(cx),
            Action::Next | Action::Previous => {
                self.focus = 0;
                self.turn_game(*action == Action::Next, cx);
            }
            _ => {
                if let Some(focus) = action.as_vertical().in_list(self.focus, self.tools().len()) {
                    self.focus = focus;
                }
            }
        }
    }

    /// What the up and down arrows do.
    fn turn_tool(&mut self, change: Change, cx: &mut Context) {
        match self.focused_tool() {
            Tool::View(Some(page)) if self.exploration.pages[page].steps().is_some() => {
                self.page = Some(page);
                self.step_page(change.is_upwards());
            }
            Tool::Game => self.turn_game(change.is_upwards(), cx),
            tool => self.change_value(tool, change, cx),
        }
    }

    /// What Enter does on a button, and a click on anything.
    fn use_tool(&mut self, cx: &mut Context) {
        let tool = self.focused_tool();
        match tool {
            Tool::View(page)
                if page == self.page && self.open_page().and_then(Page::steps).is_some() =>
            {
                self.step_page(true)
            }
            Tool::View(page) => self.page = page,
            Tool::Move => self.start_moving(cx),
            Tool::Undo => self.take_back(cx),
            Tool::Game => self.turn_game(true, cx),
            Tool::Number(_) | Tool::Length | Tool::Role | Tool::Need | Tool::Rule(_) => {
                self.change_value(tool, Change::Up, cx)
            }
        }
    }

    fn turn_game(&mut self, is_forward: bool, cx: &mut Context) {
        self.change_game(neighbour(boards::MENU, &self.game, is_forward), cx);
    }

    fn start_moving(&mut self, cx: &Context) {
        if !self.has_a_move() {
            self.refusal = Some(cx.text.explorer_no_move().to_string());
            return;
        }
        self.is_moving = true;
        if self
            .open_page()
            .is_some_and(|page| !page.shows_board() || page.is_stepping())
        {
            self.page = None;
        }
    }

    /// The person takes the side that is to move, against the opponent of the settings.
    fn play_from_here(&mut self, cx: &mut Context) {
        let seed = cx.next_seed();
        let start = self
            .position()
            .ready_to_play(&mut Random::new(seed, Stream::Start, 0));
        let (Turn::Player(seat), Some(name)) = (start.turn(), cx.suggested_name(Seat::First, None))
        else {
            self.refusal = Some(cx.text.explorer_no_move().to_string());
            return;
        };
        let opponent = if self.game.is_duel() {
            Player::Computer(cx.settings.computer(self.game))
        } else {
            Player::Keeper
        };
        let mut players = [opponent.clone(), opponent];
        players[seat] = Player::Human(name);
        cx.open(Route::PlayFrom(Box::new(Session::practice(
            start, players, seed,
        ))));
    }
}
