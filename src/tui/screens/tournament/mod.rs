//! A tournament being played on other threads, and watched.

mod setup;
mod view;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

pub(super) use setup::TournamentSetup;

use crate::arena::{self, Results, Tournament};
use crate::games::GameKind;
use crate::games::keyword::Keyword;
use crate::session::{First, Matchup};
use crate::tui::chrome::Heading;
use crate::tui::context::Context;
use crate::tui::keys::{Action, Binding, Chord};
use crate::tui::paint::{Area, Painter};
use crate::tui::route::{Navigation, Route};
use crate::tui::screen::Screen;
use crate::tui::task::{Task, Worker};

/// The rest between waves of games, without which it would all be over before anyone had seen it.
const BREATH: Duration = Duration::from_millis(50);
/// A curve is halved when it reaches this many points.
const CURVE_POINTS: usize = 256;

#[derive(Clone)]
struct Progress {
    results: Results,
    /// Each entrant's measure after each wave.
    curves: Vec<Vec<f32>>,
    is_over: bool,
}

pub(super) struct TournamentScreen {
    tournament: Tournament,
    progress: Progress,
    task: Task<Progress>,
    /// Set while the user has paused it, or is watching a game.
    is_held: Arc<AtomicBool>,
    is_paused: bool,
    /// The pair under the cursor.
    row: usize,
    column: usize,
}

fn play_out(
    tournament: &Tournament,
    mut progress: Progress,
    is_held: &AtomicBool,
    worker: &Worker<Progress>,
) -> Progress {
    let (mut waves, mut stride) = (0u64, 1);
    let results = arena::run(tournament, &worker.stop, &mut |results| {
        waves += 1;
        for standing in results
            .standings()
            .into_iter()
            .filter(|_| waves.is_multiple_of(stride))
        {
            progress.curves[standing.entrant]
                .extend(standing.measure.map(|measure| measure.value as f32));
        }
        if progress
            .curves
            .iter()
            .any(|curve| curve.len() >= CURVE_POINTS)
        {
            progress
                .curves
                .iter_mut()
                .for_each(|curve| *curve = curve.iter().copied().step_by(2).collect());
            stride *= 2;
        }
        progress.results = results.clone();
        worker.report(progress.clone());
        loop {
            worker.sleep(BREATH);
            if worker.stop.is_requested() || !is_held.load(Ordering::Relaxed) {
                break;
            }
        }
    });
    Progress {
        results,
        is_over: true,
        ..progress
    }
}

impl TournamentScreen {
    pub(super) fn start(tournament: Tournament, cx: &mut Context) -> Self {
        let curves = vec![Vec::new(); tournament.entrants.len()];
        let progress = Progress {
            results: Results::new(&tournament),
            curves,
            is_over: false,
        };
        let is_held = Arc::new(AtomicBool::new(false));
        let lent = (tournament.clone(), progress.clone(), is_held.clone());
        let task = cx.spawn(move |worker| Some(play_out(&lent.0, lent.1, &lent.2, worker)));
        Self {
            tournament,
            progress,
            task,
            is_held,
            is_paused: false,
            row: 0,
            column: 1,
        }
    }

    fn watch(&self, cx: &mut Context) {
        let Tournament {
            rules, entrants, ..
        } = &self.tournament;
        let matchup = Matchup::new(
            rules.clone(),
            entrants[self.row].clone(),
            entrants[self.column].clone(),
            First::Random,
        );
        self.is_held.store(true, Ordering::Relaxed);
        cx.open(Route::NewGame(Box::new(matchup)));
    }

    fn game(&self) -> GameKind {
        self.tournament.rules.kind()
    }
}

impl Screen for TournamentScreen {
    fn heading(&self, cx: &Context) -> Option<Heading> {
        let title = format!(
            "{} · {}",
            cx.text.tournament_title(),
            cx.text.game_name(self.game().id())
        );
        Some(Heading {
            title,
            detail: cx.text.seed_is(self.tournament.seed).to_string(),
        })
    }

    fn bindings(&self, cx: &Context) -> Vec<Binding> {
        let text = &cx.text;
        let mut bindings = vec![Chord::UpDown.does(&text.do_choose())];
        bindings.extend(
            (!self.progress.results.solo)
                .then(|| Chord::LeftRight.does(&text.do_opponent()).for_help()),
        );
        bindings.push(Chord::Enter.does(&text.do_watch()));
        if !self.progress.is_over {
            bindings.push(Chord::Space.does(&if self.is_paused {
                text.do_resume()
            } else {
                text.do_pause()
            }));
            bindings.push(Chord::Letter('s', Action::Stop).does(&text.do_stop()));
        }
        bindings.push(Chord::Escape.does(&text.do_back()));
        bindings
    }

    fn help(&self, cx: &Context) -> Vec<String> {
        let mut about = vec![
            if self.progress.results.solo {
                cx.text.about_solo()
            } else {
                cx.text.about_tournament()
            }
            .to_string(),
        ];
        for (entrant, conduct) in self
            .tournament
            .entrants
            .iter()
            .zip(&self.progress.results.conduct)
        {
            about.extend(cx.text.conduct(entrant.id(), conduct, self.game()));
        }
        about
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        let count = self.tournament.entrants.len();
        match action {
            Action::Back => cx.go(Navigation::Back),
            Action::Confirm => self.watch(cx),
            Action::Stop => self.task.stop(),
            Action::Toggle => {
                self.is_paused = !self.is_paused;
                self.on_shown(cx);
            }
            Action::Focus(cell) => (self.row, self.column) = (cell / count % count, cell % count),
            Action::Left | Action::Right => {
                let step = |column| action.upright().in_list(column, count).unwrap_or(column);
                self.column = Some(step(self.column))
                    .filter(|&column| column != self.row)
                    .unwrap_or_else(|| step(self.row));
            }
            _ => self.row = action.in_list(self.row, count).unwrap_or(self.row),
        }
        if self.column == self.row {
            self.column = (self.row + 1) % count;
        }
    }

    fn on_shown(&mut self, _: &mut Context) {
        self.is_held.store(self.is_paused, Ordering::Relaxed);
    }

    fn tick(&mut self, _: &mut Context) {
        self.task
            .take()
            .into_iter()
            .for_each(|progress| self.progress = progress);
    }

    fn draw(&self, p: &mut Painter, area: Area, _: &Context) {
        view::draw(self, p, area);
    }
}
