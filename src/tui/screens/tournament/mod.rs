//! A tournament being played on other threads, and watched.

mod crowd;
mod podium;
mod progress;
mod setup;
mod table;
mod view;

use self::progress::Progress;
pub(super) use self::setup::TournamentSetup;
use crate::arena::{Measure, Ranking, Tournament};
use crate::games::GameKind;
use crate::session::{FirstMover, Matchup};
use crate::text::Text;
use crate::tui::chrome::Heading;
use crate::tui::context::Context;
use crate::tui::keys::{Action, Binding, KeyGroup};
use crate::tui::paint::{Area, PaintedScreen, Painter};
use crate::tui::popup::Popup;
use crate::tui::route::{Navigation, Route};
use crate::tui::screen::Screen;
use crate::tui::task::Task;
use crate::tui::theme::Rgb;

/// More curves than this are a tangle.
const MOST_CURVES: usize = 8;

pub(super) struct TournamentScreen {
    tournament: Tournament,
    progress: Progress,
    task: Task<Progress>,
    /// By the user. The task also waits while a game is being watched.
    is_paused: bool,
    /// The entrant under the cursor, which follows it up and down the table.
    row: usize,
    /// Its opponent, who is never itself.
    column: usize,
    /// Until it has, the cursor stays with the leaders of a crowd, so that their page is shown.
    cursor_has_moved: bool,
}

/// What stands for an entrant where a name would not fit: A, B, C... then numbers.
fn letter(entrant: usize) -> String {
    ('A'..='Z')
        .nth(entrant)
        .map_or_else(|| (entrant + 1).to_string(), String::from)
}

/// From 0 for the best.
fn rank_of(entrant: usize, ranking: &[usize]) -> usize {
    let rank = ranking.iter().position(|&other| other == entrant);
    rank.unwrap_or(0)
}

fn place_of(entrant: usize, ranking: &Ranking) -> usize {
    let mut standings = ranking.standings.iter();
    standings.position(|it| it.entrant == entrant).unwrap_or(0)
}

/// Those between two tiers have none of their own.
fn tier_colour(p: &Painter, place: usize, ranking: &Ranking) -> Rgb {
    let tier = ranking.tier_at(place);
    tier.map_or(p.theme.muted, |tier| p.theme.series(tier.number - 1))
}

impl TournamentScreen {
    pub(super) fn start(tournament: Tournament, cx: &mut Context) -> Self {
        let task = cx.spawn({
            let tournament = tournament.clone();
            move |worker| Some(progress::play(&tournament, worker))
        });
        Self {
            progress: Progress::new(&tournament),
            tournament,
            task,
            is_paused: false,
            row: 0,
            column: 1,
            cursor_has_moved: false,
        }
    }

    fn game(&self) -> GameKind {
        self.tournament.options.game()
    }

    fn entrant_count(&self) -> usize {
        self.tournament.entrants.len()
    }

    fn is_crowded(&self) -> bool {
        self.entrant_count() > MOST_CURVES
    }

    fn name(&self, entrant: usize, text: &Text) -> String {
        text.entrant(&self.tournament.entrants[entrant])
    }

    /// Opens a game between the pair under the cursor.
    fn watch_pair(&self, cx: &mut Context) {
        let entrants = &self.tournament.entrants;
        let matchup = Matchup::new(
            self.tournament.options.clone(),
            entrants[self.row].clone(),
            entrants[self.column].clone(),
            FirstMover::Random,
        );
        self.task.set_paused(true);
        cx.open(Route::NewGame(Box::new(matchup)));
    }

    /// By place.
    fn names(&self, ranking: &Ranking, text: &Text) -> Vec<String> {
        let standings = ranking.standings.iter();
        standings.map(|it| self.name(it.entrant, text)).collect()
    }

    fn figure(&self, measure: Measure, text: &Text) -> String {
        if self.progress.results.is_search {
            text.decimal(measure.value, 1)
        } else {
            text.percent(measure.value)
        }
    }

    /// The mouse numbers the cells row by row.
    fn focus_on(&self, row: usize, column: usize) -> Action {
        Action::Focus(row * self.entrant_count() + column)
    }

    /// The entrants, the best first: the order of the rows and of the columns.
    fn ranking(&self) -> Vec<usize> {
        let standings = self.progress.results.standings();
        standings.iter().map(|standing| standing.entrant).collect()
    }

    fn move_cursor(&mut self, action: &Action) {
        self.cursor_has_moved = true;
        let ranking = self.ranking();
        let count = ranking.len();
        let step = |action: &Action, entrant: usize| {
            let rank = action.in_list(rank_of(entrant, &ranking), count);
            rank.map_or(entrant, |rank| ranking[rank])
        };
        match action {
            Action::Focus(cell) => {
                self.row = cell / count % count;
                self.column = cell % count;
            }
            Action::Left | Action::Right => {
                self.column = step(action.as_vertical(), self.column);
                if self.column == self.row {
                    self.column = step(action.as_vertical(), self.column);
                }
            }
            _ => self.row = step(action, self.row),
        }
        if self.column == self.row {
            self.column = step(&Action::Down, self.row);
        }
    }
}

impl Screen for TournamentScreen {
    fn heading(&self, cx: &Context) -> Option<Heading> {
        let game = cx.text.game_name(self.game().usual_mode());
        Some(Heading {
            title: format!("{} · {game}", cx.text.tournament_title()),
            detail: cx.text.seed_is(self.tournament.seed).to_string(),
        })
    }

    fn bindings(&self, cx: &Context) -> Vec<Binding> {
        let text = &cx.text;
        let mut bindings = vec![KeyGroup::UpDown.does(&text.do_choose())];
        if !self.progress.results.is_search {
            bindings.push(KeyGroup::LeftRight.does(&text.do_opponent()).for_help());
        }
        bindings.push(KeyGroup::Enter.does(&text.do_watch()));
        if !self.progress.is_over {
            let pause = if self.is_paused {
                text.do_resume()
            } else {
                text.do_pause()
            };
            bindings.push(KeyGroup::Space.does(&pause));
            bindings.push(KeyGroup::Letter('s', Action::Stop).does(&text.do_stop()));
        }
        bindings.push(KeyGroup::Escape.does(&text.do_back()));
        bindings
    }

    fn has_unsaved_work(&self, _: &Context) -> bool {
        true
    }

    fn help(&self, cx: &Context) -> Vec<String> {
        let results = &self.progress.results;
        let introduction = if results.is_search {
            cx.text.about_solo()
        } else {
            cx.text.about_tournament()
        };
        let mut help = vec![introduction.to_string(), cx.text.about_tiers().to_string()];
        for (entrant, conduct) in self.tournament.entrants.iter().zip(&results.conduct) {
            help.extend(cx.text.conduct(entrant.id(), conduct, self.game()));
        }
        help
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Back => cx.go(Navigation::Back),
            Action::Confirm => self.watch_pair(cx),
            Action::Stop => self.task.stop(),
            Action::Toggle => {
                self.is_paused = !self.is_paused;
                self.task.set_paused(self.is_paused);
            }
            _ => self.move_cursor(&action),
        }
    }

    fn on_shown(&mut self, _: &mut Context) {
        self.task.set_paused(self.is_paused);
    }

    fn tick(&mut self, cx: &mut Context) {
        if let Some(progress) = self.task.take() {
            if let Some(trouble) = progress.results.trouble {
                let report = [cx.text.trouble(trouble)];
                cx.popup = Some(Popup::notice(&cx.text.trouble_title(), &report));
            }
            self.progress = progress;
            if self.is_crowded() && !self.cursor_has_moved {
                let ranking = self.ranking();
                (self.row, self.column) = (ranking[0], ranking[1]);
            }
        }
    }
}

impl PaintedScreen for TournamentScreen {
    fn draw(&self, p: &mut Painter, area: Area, _: &Context) {
        self.draw_page(p, area);
    }
}
