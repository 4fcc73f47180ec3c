//! A tournament being played on other threads, and watched.

mod setup;
mod view;

use std::time::Duration;

pub(super) use self::setup::TournamentSetup;
use crate::arena::{self, Measure, Ranking, Results, Tournament};
use crate::games::GameKind;
use crate::session::{FirstMover, Matchup};
use crate::text::{Text, short_names};
use crate::tui::chrome::Heading;
use crate::tui::context::Context;
use crate::tui::keys::{Action, Binding, KeyGroup};
use crate::tui::look::WindowSize;
use crate::tui::motion::Motion;
use crate::tui::popup::Popup;
use crate::tui::route::{Navigation, Route};
use crate::tui::screen::Screen;
use crate::tui::task::{Task, Worker};

/// Without this pause, it would all be over before anyone had seen it.
const PAUSE_BETWEEN_WAVES: Duration = Duration::from_millis(50);
const CELEBRATION: Duration = Duration::from_millis(1800);
/// The most columns that a name takes of the sentence.
const NAME_IN_A_SENTENCE: usize = 22;

struct Progress {
    results: Results,
    ranking: Ranking,
    is_over: bool,
}

impl Progress {
    fn of(results: Results, is_over: bool) -> Self {
        let ranking = Ranking::of(&results);
        Self {
            results,
            ranking,
            is_over,
        }
    }

    /// Reports after each wave of games, and starts no other while its task is paused.
    fn play(tournament: &Tournament, worker: &Worker<Self>) -> Self {
        let results = arena::run(tournament, &worker.stop, &mut |results| {
            worker.report(Self::of(results.clone(), false));
            worker.rest(PAUSE_BETWEEN_WAVES);
        });
        Self::of(results, true)
    }

    fn place_of(&self, entrant: usize) -> usize {
        let mut standings = self.ranking.standings.iter();
        standings.position(|it| it.entrant == entrant).unwrap_or(0)
    }

    fn figure(&self, measure: Measure, text: &Text) -> String {
        if self.results.is_search {
            text.decimal(measure.value, 1)
        } else {
            text.percent(measure.value)
        }
    }
}

pub(super) struct TournamentScreen {
    tournament: Tournament,
    progress: Progress,
    task: Task<Progress>,
    /// By the user. The task also waits while a game is being watched.
    is_paused: bool,
    /// The entrant under the cursor, and its opponent. Until they are chosen, the first two lanes.
    chosen: Option<[usize; 2]>,
    celebration: Motion,
}

impl TournamentScreen {
    pub(super) fn start(tournament: Tournament, cx: &mut Context) -> Self {
        let task = cx.spawn({
            let tournament = tournament.clone();
            move |worker| Some(Progress::play(&tournament, worker))
        });
        Self {
            progress: Progress::of(Results::new(&tournament), false),
            tournament,
            task,
            is_paused: false,
            chosen: None,
            celebration: Motion::default(),
        }
    }

    fn game(&self) -> GameKind {
        self.tournament.options.game()
    }

    /// The entrants from the top: each keeps its lane while they run, and then the best is first.
    fn lanes(&self) -> Vec<usize> {
        let mut lanes = Vec::from_iter(self.progress.ranking.standings.iter().map(|it| it.entrant));
        if !self.progress.is_over && !self.is_paused {
            lanes.sort_unstable();
        }
        lanes
    }

    fn pair(&self) -> [usize; 2] {
        self.chosen.unwrap_or_else(|| {
            let lanes = self.lanes();
            [lanes[0], lanes[1 % lanes.len()]]
        })
    }

    /// By place, and still different once they are cut to so many columns.
    fn names(&self, text: &Text, columns: usize) -> Vec<String> {
        let standings = self.progress.ranking.standings.iter();
        let names = standings.map(|it| text.entrant(&self.tournament.entrants[it.entrant]));
        short_names(&Vec::from_iter(names), columns)
    }

    fn watch_pair(&self, cx: &mut Context) {
        let [one, other] = self.pair().map(|it| self.tournament.entrants[it].clone());
        let options = self.tournament.options.clone();
        let matchup = Matchup::new(options, one, other, FirstMover::Random);
        self.task.set_paused(true);
        cx.open(Route::NewGame(Box::new(matchup)));
    }

    /// So that the arrows and Enter reach all that the letters do.
    fn open_pause(&mut self, cx: &mut Context) {
        self.is_paused = true;
        self.task.set_paused(true);
        let text = &cx.text;
        let buttons = [
            (&*text.do_resume(), Some(Action::Toggle)),
            (&text.do_stop(), Some(Action::Stop)),
            (&text.do_leave(), Some(Action::Agreed)),
        ];
        let pause = Popup::centred(&text.do_pause().to_uppercase(), &text.tournament_paused());
        cx.popup = Some(pause.with_buttons(&buttons));
    }

    /// Left and Right go through the opponents.
    fn move_cursor(&mut self, action: &Action) {
        let step = |action: &Action, among: &[usize], entrant: usize| {
            let lane = among.iter().position(|&other| other == entrant)?;
            Some(among[action.along_list(lane, among.len())?])
        };
        let ([entrant, opponent], mut lanes) = (self.pair(), self.lanes());
        self.chosen = Some(if matches!(action, Action::Left | Action::Right) {
            lanes.retain(|&other| other != entrant);
            [
                entrant,
                step(action.as_vertical(), &lanes, opponent).unwrap_or(opponent),
            ]
        } else {
            let next = step(action, &lanes, entrant).unwrap_or(entrant);
            [next, if next == opponent { entrant } else { opponent }]
        });
    }

    /// How the tournament stands, with the first thing that its games leave unsettled.
    fn verdict(&self, text: &Text, names: &[String]) -> String {
        let Progress {
            results,
            ranking,
            is_over,
        } = &self.progress;
        let state = match (is_over, self.is_paused) {
            (true, _) if results.played() < results.planned => text.tournament_stopped(),
            (true, _)
                if ranking
                    .tiers
                    .first()
                    .is_some_and(|top| top.places.len() == 1) =>
            {
                return text.tournament_won(&names[0]).to_string();
            }
            (true, _) => text.tournament_over(),
            (false, true) => return text.tournament_paused().to_string(),
            (false, false) if results.is_search => return text.tournament_guesses().to_string(),
            (false, false) => return text.tournament_scores().to_string(),
        };
        match text.tier_caveats(ranking, names).first() {
            Some(caveat) => format!("{state} {caveat}"),
            None => state.to_string(),
        }
    }

    /// What an entrant did wrong, or else the figures that its lane leaves out.
    fn report(
        &self,
        [entrant, opponent]: [usize; 2],
        text: &Text,
        names: &[String],
    ) -> Option<String> {
        let Progress {
            results, ranking, ..
        } = &self.progress;
        let place = self.progress.place_of(entrant);
        let (name, standing) = (names[place].as_str(), ranking.standings[place]);
        if let Some(reason) = standing.exclusion {
            return Some(format!("{name} · {}", text.excluded_for(reason)));
        }
        if standing.forfeits > 0 {
            return Some(
                text.tournament_forfeits(name, standing.forfeits)
                    .to_string(),
            );
        }
        let margin = text.margin_of_error(standing.measure?, results.scale());
        let figure = format!("{} {margin}", self.progress.figure(standing.measure?, text));
        let ranks = text.span(ranking.possible_ranks(place)?);
        let mut report = text.ranking_entrant(name, figure, ranks).to_string();
        if let Some(score) = results
            .between(entrant, opponent)
            .and_then(Measure::of_score)
        {
            let opponent = names[self.progress.place_of(opponent)].as_str();
            report += &format!(
                " · {}",
                text.ranking_against(text.percent(score.value), opponent)
            );
        }
        Some(report)
    }
}

impl Screen for TournamentScreen {
    fn heading(&self, cx: &Context) -> Option<Heading> {
        let (text, results) = (&cx.text, &self.progress.results);
        let [played, planned] = [results.played(), results.planned].map(|it| text.large_number(it));
        let game = text.game_name(self.game().usual_mode());
        let mut detail = text.games_played(played, planned).to_string();
        if self.progress.is_over {
            detail += &format!(" · {}", text.seed_is(self.tournament.seed));
        }
        let title = format!("{} · {game}", text.tournament_title());
        Some(Heading { title, detail })
    }

    fn sentence(&self, cx: &Context) -> String {
        let names = self.names(&cx.text, NAME_IN_A_SENTENCE);
        self.chosen
            .and_then(|pair| self.report(pair, &cx.text, &names))
            .unwrap_or_else(|| self.verdict(&cx.text, &names))
    }

    fn least_sentence_rows(&self, size: WindowSize) -> u16 {
        size.pick(2, 1, 1)
    }

    fn bindings(&self, cx: &Context) -> Vec<Binding> {
        let text = &cx.text;
        let mut bindings = vec![KeyGroup::UpDown.does(&text.do_choose())];
        if !self.progress.results.is_search {
            bindings.push(KeyGroup::LeftRight.does(&text.do_choose_opponent()));
        }
        bindings.push(KeyGroup::Enter.does(&text.do_watch()));
        if self.progress.is_over {
            bindings.push(KeyGroup::Escape.does(&text.do_back()));
        } else {
            let stop = KeyGroup::Letter('s', Action::Stop);
            if self.is_paused {
                bindings.insert(0, KeyGroup::Space.does(&text.do_resume()));
            }
            bindings.extend([
                KeyGroup::Space.does(&text.do_pause()).for_help(),
                stop.does(&text.do_stop()).for_help(),
                KeyGroup::Escape.does(&text.do_pause()),
            ]);
        }
        bindings
    }

    fn has_unsaved_work(&self, _: &Context) -> bool {
        self.progress.is_over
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
            Action::Back if !self.progress.is_over => self.open_pause(cx),
            Action::Back | Action::Agreed => cx.go(Navigation::Back),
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
            if progress.is_over && cx.settings.animation {
                self.celebration = Motion::new(cx.now, CELEBRATION);
            }
            self.progress = progress;
        }
    }

    fn next_tick(&self, cx: &Context) -> Option<Duration> {
        self.celebration.next_frame(cx.now)
    }
}
