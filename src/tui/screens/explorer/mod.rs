//! The Explorer: a blackboard on which any position is written, judged, mapped and played.
//! Nothing done here is recorded.

mod editing;
mod input;
mod numbers;
mod toolbar;
mod tools;
mod view;

use std::time::Duration;

use crate::games::{GameKind, Options, Position, Random, Situation, Stream};
use crate::session::MoveLog;
use crate::store::settings::Settings;
use crate::text::Text;
use crate::tui::boards::{self, Board, Exploration, Page, Steps};
use crate::tui::chrome::Heading;
use crate::tui::context::Context;
use crate::tui::keys::{Action, Binding};
use crate::tui::motion::{Motion, earliest};
use crate::tui::paint::{Area, PaintedScreen, Painter};
use crate::tui::screen::Screen;
use crate::tui::study::Study;
use crate::tui::widgets::coaching::Coaching;

/// A position that is being typed.
struct Draft {
    text: String,
    /// What the board showed before, for when the typing is given up.
    before: MoveLog,
}

pub(super) struct Explorer {
    game: GameKind,
    /// The rules of every game, so that each keeps its own while another is shown.
    settings: Settings,
    /// The position in which each of the other games was left.
    left_behind: Vec<Study>,
    exploration: Exploration,
    /// From the position that was last written, through the moves made since.
    log: MoveLog,
    situation: Situation,
    board: Box<dyn Board>,
    arrival: Motion,
    coaching: Coaching,
    rolls: Random,
    /// `None` shows the lens alone.
    page: Option<usize>,
    /// The place of the tool that has the keys.
    focus: usize,
    draft: Option<Draft>,
    /// Whether the keys choose a move on the board instead of editing.
    is_moving: bool,
    /// Whether the last key was a typed answer, so that an Enter now is only habit.
    follows_typed_move: bool,
    refusal: Option<String>,
}

impl Explorer {
    pub(super) fn new(study: Study, cx: &mut Context) -> Self {
        let game = study.options.game();
        let exploration = (boards::of(game).exploration)();
        let mut settings = Settings::default();
        settings.set_options(study.options);
        let log = MoveLog::new(study.position);
        let mut explorer = Self {
            game,
            settings,
            left_behind: Vec::new(),
            page: exploration.opens_on_a_page.then_some(0),
            exploration,
            board: boards::latest(&log),
            log,
            situation: study.situation,
            arrival: Motion::default(),
            coaching: Coaching::default(),
            rolls: Random::new(cx.next_seed(), Stream::Rolls, 0),
            focus: 0,
            draft: None,
            is_moving: false,
            follows_typed_move: false,
            refusal: None,
        };
        explorer.follow_position(cx);
        explorer.coaching.open_lens(cx);
        explorer
    }

    fn position(&self) -> &Position {
        self.log.position()
    }

    fn options(&self) -> Options {
        self.settings.options(self.game.usual_mode())
    }

    fn open_page(&self) -> Option<&dyn Page> {
        Some(&**self.exploration.pages.get(self.page?)?)
    }

    /// Brings the board, the coach and the pages up to the position that the log has reached.
    fn follow_position(&mut self, cx: &mut Context) {
        self.board = boards::latest(&self.log);
        self.coaching.study(&self.log, self.log.steps().len(), cx);
        for page in &mut self.exploration.pages {
            page.follow(self.log.position());
        }
    }

    /// Goes to another game, as it was left.
    fn change_game(&mut self, game: GameKind, cx: &mut Context) {
        let mut left_behind = std::mem::take(&mut self.left_behind);
        let known = left_behind
            .iter()
            .position(|study| study.options.game() == game);
        let Some(study) = known
            .map(|index| left_behind.remove(index))
            .or_else(|| Study::of(game))
        else {
            return;
        };
        left_behind.push(Study {
            options: self.options(),
            position: self.log.position_at(0).clone(),
            situation: self.situation,
        });
        let was_stepping = self.open_page().is_some_and(Page::is_stepping);
        let focus_from_the_end = self.tools().len() - self.focus;
        let keeps_focus = self.focus > 0;
        *self = Self {
            left_behind,
            ..Self::new(study, cx)
        };
        if keeps_focus {
            self.focus = self.tools().len().saturating_sub(focus_from_the_end);
        }
        // A lecturer who is filling maps does not want the next one given away.
        if was_stepping {
            self.step_page(true);
        }
    }

    /// The page that a step goes to: the open one, or else the first that can be filled.
    fn stepped_page(&self) -> Option<usize> {
        let pages = &self.exploration.pages;
        let open = self.page.filter(|&index| pages[index].steps().is_some());
        open.or_else(|| {
            pages
                .iter()
                .position(|page| page.steps() == Some(Steps::Filling))
        })
    }

    fn step_page(&mut self, is_forward: bool) {
        let Some(index) = self.stepped_page() else {
            return;
        };
        self.exploration.pages[index].step(self.log.position(), is_forward);
        self.page = Some(index);
        self.is_moving = false;
    }

    fn rule(&self, text: &Text) -> String {
        text.rule_in_brief(&self.options())
    }
}

impl Screen for Explorer {
    fn heading(&self, cx: &Context) -> Option<Heading> {
        let game = cx.text.game_name(self.game.usual_mode());
        Some(Heading {
            title: format!("{} · {game}", cx.text.explorer_title()),
            detail: self.rule(&cx.text),
        })
    }

    fn bindings(&self, cx: &Context) -> Vec<Binding> {
        self.keys(&cx.text)
    }

    fn help(&self, cx: &Context) -> Vec<String> {
        let example = self.exploration.first_position;
        vec![
            cx.text.about_explorer(example).to_string(),
            String::new(),
            cx.text.about_explorer_tools().to_string(),
        ]
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        self.handle(action, cx);
    }

    fn tick(&mut self, _: &mut Context) {
        self.coaching.collect();
    }

    fn next_tick(&self, cx: &Context) -> Option<Duration> {
        earliest([
            self.arrival.next_frame(cx.now),
            self.coaching.next_tick(cx.now),
        ])
    }

    fn skip_animations(&mut self, _: &mut Context) {
        self.arrival = Motion::default();
        self.coaching.skip_animation();
    }
}

impl PaintedScreen for Explorer {
    fn draw(&self, p: &mut Painter, area: Area, _: &Context) {
        self.draw_page(p, area);
    }
}
