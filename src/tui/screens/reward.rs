//! What the quest gives: a star for each step and, for five of them, the secret put into words.

use std::f32::consts::TAU;
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Margin, Offset, Rect};
use ratatui::widgets::{StatefulWidget, Widget};

use crate::games::{Computer, GameKind, Lesson, Level, Seat};
use crate::quest::{Path, guardian};
use crate::session::{FirstMover, Matchup, Name, Player, QuestStep, STEPS_PER_PATH};
use crate::tui::art::{Canvas, Confetti, Face, Headline, Milestone, Mood, Scenery, Star};
use crate::tui::boards::{self, Board, Lens, Scene};
use crate::tui::context::Context;
use crate::tui::keys::{Action, Binding, KeyGroup};
use crate::tui::motion::{Motion, phase};
use crate::tui::route::{Navigation, Route};
use crate::tui::screen::{LONG_PATIENCE, Screen, View};
use crate::tui::targets::Targets;
use crate::tui::theme::hex;
use crate::tui::widgets::{Buttons, Coaching, Plate};

/// The share of the ceremony after which the prize is in place.
const ARRIVED: f32 = 0.4;
const RAYS: f32 = 12.0;

enum Prize {
    /// For the step of this index.
    Star(usize),
    /// With the position that shows it.
    Secret(Box<dyn Board>, Box<Coaching>),
}

pub(super) struct Reward {
    game: GameKind,
    prize: Prize,
    ceremony: Motion,
    selected: usize,
}

impl Reward {
    pub(super) fn star(step: QuestStep, cx: &Context) -> Self {
        Self::new(step.game, Prize::Star(step.index), cx)
    }

    pub(super) fn secret(game: GameKind, cx: &mut Context) -> Self {
        let (log, mut coaching) = (Path::picture_of_secret(game), Box::<Coaching>::default());
        coaching.study(&log, 0, cx);
        Self::new(game, Prize::Secret(boards::latest(&log), coaching), cx)
    }

    fn new(game: GameKind, prize: Prize, cx: &Context) -> Self {
        let ceremony = Motion::new(cx.now, cx.animation_time() * 4);
        Self {
            game,
            prize,
            ceremony,
            selected: 0,
        }
    }

    /// Each button's words and where it leads, the natural one first.
    fn offers(&self, cx: &Context) -> Vec<(String, Navigation)> {
        let (game, text) = (self.game, &cx.text);
        let sign = cx
            .is_unsigned_visitor()
            .then(|| (text.quest_give_name(), Navigation::Open(Route::Signing)));
        let map = |game| Navigation::OpenFromMenu(Route::QuestMap(game));
        let mut offers = Vec::new();
        if let Prize::Star(_) = self.prize {
            let label = match cx.stars(game).first_missing() {
                Some(index) => {
                    text.quest_step_title(index + 1, Path::of(game).steps[index].title.get(text))
                }
                None => text.quest_open_secret(),
            };
            offers.push((
                label,
                Navigation::Replace(Route::onward(game, cx.stars(game))),
            ));
            offers.extend(sign);
            offers.push((text.quest_title(), map(Some(game))));
        } else {
            offers.extend(sign);
            offers.push((text.secret_others(), map(None)));
            if let Some(player) = cx.player() {
                let duel = Route::NewGame(Box::new(hardest_game(game, player.clone(), cx)));
                let keeper = text.mid_sentence(&text.character_name(guardian(game)));
                let lesson = Lesson::first(game);
                offers.push((text.secret_take_on(keeper), Navigation::OpenFromMenu(duel)));
                offers.push((
                    text.paths_challenges(),
                    Navigation::Open(Route::Challenge { lesson, player }),
                ));
            }
        }
        Vec::from_iter(
            offers
                .into_iter()
                .map(|(label, to)| (label.to_string(), to)),
        )
    }
}

/// The player starts, or the Robot would use the secret first.
fn hardest_game(game: GameKind, player: Name, cx: &Context) -> Matchup {
    let settings = cx.choices.of(game, &cx.settings).settings;
    let mut options = settings.options(game.usual_mode());
    if let Some(devil) = game.hardest_switch().and_then(|key| options.edit(key)) {
        devil.set("true").ok();
    }
    let robot = Player::Computer(Computer::standard(Level::Perfect));
    Matchup::new(options, Player::Human(player), robot, FirstMover::PlayerOne)
}

impl Screen for Reward {
    fn sentence(&self, cx: &Context) -> String {
        match (&self.prize, STEPS_PER_PATH - cx.stars(self.game).count()) {
            (Prize::Secret(..), _) if !self.shows_result(cx) => String::new(),
            (Prize::Secret(..), _) => Path::of(self.game).secret.in_full.get(&cx.text).to_owned(),
            (_, 0) => cx.text.quest_all_stars().to_string(),
            (_, missing) => cx.text.quest_stars_to_go(missing).to_string(),
        }
    }

    fn bindings(&self, cx: &Context) -> Vec<Binding> {
        vec![
            KeyGroup::LeftRight.does(&cx.text.do_choose()),
            KeyGroup::UpDown.does(&cx.text.do_choose()).for_help(),
            KeyGroup::Enter.does(&cx.text.do_confirm()),
            KeyGroup::Escape.does(&cx.text.do_see_the_map()),
        ]
    }

    fn help(&self, cx: &Context) -> Vec<String> {
        vec![cx.text.about_quest().to_string()]
    }

    fn patience(&self) -> Duration {
        LONG_PATIENCE
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        let mut offers = self.offers(cx);
        let last = offers.len() - 1;
        match action.as_vertical() {
            Action::Back => cx.open_quest_map(self.game),
            Action::Confirm => cx.go(offers.swap_remove(self.selected.min(last)).1),
            Action::Up => self.selected = self.selected.saturating_sub(1),
            Action::Down => self.selected = last.min(self.selected + 1),
            other => self.selected = other.in_list(0, last + 1).unwrap_or(self.selected),
        }
    }

    /// A name may have been given meanwhile, which takes a button away.
    fn on_shown(&mut self, _: &mut Context) {
        self.selected = 0;
    }

    fn next_tick(&self, cx: &Context) -> Option<Duration> {
        self.ceremony.next_frame(cx.now)
    }

    fn skip_animations(&mut self, _: &mut Context) {
        self.ceremony = Motion::default();
    }

    fn shows_result(&self, cx: &Context) -> bool {
        matches!(self.prize, Prize::Star(_)) || self.ceremony.progress(cx.now) >= ARRIVED
    }
}

impl StatefulWidget for View<'_, Reward> {
    type State = Targets;

    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut Targets) {
        let Self {
            screen: reward,
            cx,
            look,
        } = self;
        let [headline, picture, path, buttons] = area.layout(&Layout::vertical([
            Length(look.size.pick(6, 6, 11)),
            Fill(1),
            Length(match reward.prize {
                Prize::Star(_) => look.size.pick(3, 5, 7),
                Prize::Secret(..) => look.size.pick(0, 5, 7),
            }),
            Length(Plate::rows(look)),
        ]));
        let progress = reward.ceremony.progress(look.now);
        let (arrival, since) = (phase(progress, 0.0, ARRIVED), phase(progress, ARRIVED, 1.0));
        let confetti = Confetti {
            progress: since,
            look,
        };

        match &reward.prize {
            Prize::Star(_) => {
                Scenery::new(sunburst, look).render(area, buf);
                confetti.render(picture.union(path), buf);
                Headline::new(&[&look.text.quest_star_won()], look).render(headline, buf);
                self.render_star(arrival, picture, buf);
            }
            Prize::Secret(..) if arrival < 1.0 => return self.render_whirl(arrival, area, buf),
            Prize::Secret(board, coaching) => {
                let secret = &Path::of(reward.game).secret;
                let names = [look.text.quest_you(), look.text.quest_the_other()];
                let scene = &Scene {
                    has_preview: false,
                    lens: Some(Lens {
                        opening: phase(since, 0.0, 0.5),
                        marks_best_moves: true,
                        ..coaching.lens(look.now)
                    }),
                    ..Scene::still(names.map(|name| name.to_string()))
                };
                Scenery::new(boards::of(reward.game).place, look)
                    .dimmed(true)
                    .render(area, buf);
                confetti.render(picture.union(path), buf);
                Headline::new(
                    &[secret.motto.get(look.text), secret.in_brief.get(look.text)],
                    look,
                )
                .render(headline, buf);
                board.widget(scene, look).render(picture, buf, targets);
            }
        }
        let places = Layout::horizontal([2 * path.height + 3; STEPS_PER_PATH]).flex(Flex::Center);
        for (index, &place) in places.split(path).iter().enumerate() {
            let is_on_its_way =
                arrival < 1.0 && matches!(reward.prize, Prize::Star(won) if won == index);
            let is_earned = cx.stars(reward.game).has(index) && !is_on_its_way;
            Milestone {
                index,
                is_earned,
                look,
            }
            .render(place, buf);
        }
        let labels = Vec::from_iter(reward.offers(cx).into_iter().map(|(label, _)| label));
        Buttons::new(&labels, reward.selected, look).render(buttons, buf, targets);
    }
}

impl View<'_, Reward> {
    /// Between the player and whoever had to give it up.
    fn render_star(&self, arrival: f32, area: Rect, buf: &mut Buffer) {
        let look = self.look;
        let side = look.size.pick(16, 24, 48);
        let places = Layout::horizontal([side, 2 * area.height + 2, side]).flex(Flex::SpaceEvenly);
        let [player, star, keeper] = area.layout(&places);
        Face::Person(Seat::First).widget(look).render(player, buf);
        let sulking = Face::Character(guardian(self.screen.game), Mood::Sulking.into());
        sulking.widget(look).render(keeper, buf);
        Star { arrival, look }.render(star.inner(Margin::new(0, look.size.pick(0, 1, 2))), buf);
    }

    /// The five stars whirl into one place, from which the secret bursts.
    fn render_whirl(&self, progress: f32, area: Rect, buf: &mut Buffer) {
        let (look, rows) = (self.look, area.height / 3);
        let centre = area.centered(Length(2 * rows + 1), Length(rows));
        let radius = f32::from(rows) * (1.0 - progress.powi(3));
        Scenery::new(sunburst, look).render(area, buf);
        for index in 0..STEPS_PER_PATH {
            let turns = index as f32 / STEPS_PER_PATH as f32 + 0.6 * progress.powi(2);
            let (sin, cos) = (turns * TAU).sin_cos();
            let away = Offset::new((2.5 * radius * sin) as i32, (-radius * cos) as i32);
            Star { arrival: 1.0, look }.render(centre.offset(away).intersection(area), buf);
        }
    }
}

fn sunburst(canvas: &mut Canvas) {
    let (width, height) = canvas.size();
    let centre = (width as f32 / 2.0, height as f32 * 0.48);
    canvas.fill(|x: i32, y: i32| {
        let (x, y) = (x as f32 - centre.0, y as f32 - centre.1);
        let ray = 0.5 + (RAYS * x.atan2(y)).cos() * x.hypot(y) / RAYS;
        hex(0x34205c).mix(hex(0x542c78), ray)
    });
    canvas.glow(centre, height as f32 * 0.7, (hex(0xf47458), 0.9));
    canvas.vignette((hex(0x16141f), 1.0));
}
