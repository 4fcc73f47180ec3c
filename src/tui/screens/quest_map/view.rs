//! Draws the paths: a picture, five stars on a trail, the card and the cup of the challenges.

use std::f32::consts::PI;

use super::QuestMap;
use super::layout::PathLayout;
use super::stop::Stop;
use crate::games::GameKind;
use crate::quest::Path;
use crate::session::{STEPS_PER_PATH, Stars};
use crate::tui::art::sprite::Sprite;
use crate::tui::art::{card, star};
use crate::tui::boards;
use crate::tui::context::Context;
use crate::tui::keys::Action;
use crate::tui::motion::phase;
use crate::tui::paint::{Area, Painter, width};
use crate::tui::theme::Rgb;
use crate::tui::widgets::progress;

static TROPHY: Sprite = Sprite::new(include_str!("../../../../assets/sprites/trophy.txt"));

/// The share of the gleam's crossing that it spends on one star.
const GLEAM_ON_A_STAR: f32 = 0.4;
/// How many times a card that will not open shakes.
const SHAKES: f32 = 3.0;
/// Stars leave one column in so many for the trail between them.
const COLUMNS_PER_TRAIL_COLUMN: i32 = 4;
/// From this height, a path leaves a margin round its card and its cup.
const ROOMY_PATH: i32 = 7;

/// One path, as it is to be drawn.
struct Trail {
    game: GameKind,
    layout: PathLayout,
    stars: Stars,
    best_streak: Option<u32>,
    /// `None` unless this is the chosen path.
    cursor: Option<Stop>,
    backdrop: Rgb,
}

impl Trail {
    /// The star under the cursor is the largest.
    fn star_room(&self, index: usize) -> Area {
        let room = self.layout.place(Stop::Step(index));
        if self.cursor == Some(Stop::Step(index)) {
            return room.inset(-1, 0);
        }
        let gap = (room.w / COLUMNS_PER_TRAIL_COLUMN).max(2);
        room.centred(room.w - gap, room.h)
            .inset(0, i32::from(self.cursor.is_some()))
    }

    fn card(&self) -> Area {
        let room = self.layout.place(Stop::Card);
        room.inset(0, room.h / ROOMY_PATH)
    }
}

impl QuestMap {
    pub(super) fn draw_page(&self, p: &mut Painter, mut area: Area, cx: &Context) {
        self.mark_player(p, cx);
        self.draw_caption(p, &mut area, cx);
        let chosen = self.choice.is_none().then(|| self.row());
        let is_open = |&game| self.best_streak(game, cx).is_some();
        let layouts = PathLayout::all(area, chosen, boards::MENU.iter().any(is_open));
        for (row, (&game, layout)) in boards::MENU.iter().zip(layouts).enumerate() {
            let is_chosen = chosen == Some(row);
            let trail = Trail {
                game,
                layout,
                stars: self.stars(game, cx),
                best_streak: self.best_streak(game, cx),
                cursor: is_chosen.then_some(self.stop),
                backdrop: if is_chosen {
                    p.theme.bar
                } else {
                    p.theme.background
                },
            };
            self.draw_trail(p, &trail);
            if chosen.is_some() {
                leave_hotspots(p, &trail, row);
            }
        }
        if cx.may_be_returning() {
            self.offer_stars_back(p, area.row(0));
        }
    }

    /// A button under the visitor's count of stars, which may not be the one that they expect.
    fn offer_stars_back(&self, p: &mut Painter, row: Area) {
        let (mark, paper, click) = match self.choice {
            Some(_) => ("▶", p.theme.accent, Action::Confirm),
            None => ("↑", p.theme.info, Action::Rename),
        };
        let words = format!(" {mark} {} ", p.text.paths_returning());
        let place = row.inset(1, 0).cut_right(width(&words));
        p.left(place, &words, p.theme.on_accent.on(paper));
        p.hotspot(place, None, Some(click));
    }

    /// The name in the title bar is a button, lit while the player is being changed.
    fn mark_player(&self, p: &mut Painter, cx: &Context) {
        let words = format!("▶ {} ", progress::in_words(self.player(cx).as_ref(), cx));
        let place = p.screen().row(0).cut_right(width(&words));
        if self.choice.is_some() && !cx.may_be_returning() {
            p.left(place, &words, p.theme.on_accent.on(p.theme.accent));
        } else {
            p.hotspot(place, None, Some(Action::Rename));
        }
    }

    fn draw_trail(&self, p: &mut Painter, trail: &Trail) {
        let (layout, theme) = (&trail.layout, p.theme);
        card::draw_blank(p, layout.whole, trail.backdrop);
        let emblem = boards::of(trail.game).emblem;
        p.widget(emblem.widget(p.look), layout.picture);
        draw_name(p, trail);
        draw_links(p, trail);
        for index in 0..STEPS_PER_PATH {
            self.draw_star(p, trail, index);
        }
        self.draw_card(p, trail);
        if trail.best_streak.is_some() {
            let mut room = trail.layout.place(Stop::Challenges);
            room.cut_left(1);
            p.widget(TROPHY.widget(p.look), room.inset(0, room.h / ROOMY_PATH));
        }
        if let Some(stop) = trail.cursor {
            let Area { x, w, .. } = layout.place(stop);
            let pointer = Area {
                x,
                w,
                ..layout.foot
            };
            p.centre(pointer, "▲", theme.accent.bold());
        }
    }

    fn draw_star(&self, p: &mut Painter, trail: &Trail, index: usize) {
        let (room, backdrop) = (trail.star_room(index), trail.backdrop);
        let is_pointed_at = trail.cursor == Some(Stop::Step(index));
        let (gleam, nudge) = (self.gleam.progress(p.now), self.nudge.progress(p.now));
        if trail.stars.has(index) {
            let start = (1.0 - GLEAM_ON_A_STAR) * index as f32 / (STEPS_PER_PATH - 1) as f32;
            let crossing = phase(gleam, start, start + GLEAM_ON_A_STAR);
            let light = if is_pointed_at && gleam >= 1.0 {
                nudge
            } else {
                crossing
            };
            star::draw_gleaming(p, room, backdrop, light);
        } else if is_pointed_at {
            let colour = p.theme.between(p.theme.text, p.theme.accent, nudge);
            star::draw_outline(p, room, backdrop, colour);
        } else {
            star::draw(p, room, backdrop, false);
        }
    }

    fn draw_card(&self, p: &mut Painter, trail: &Trail) {
        let mut place = trail.card();
        if trail.stars.are_complete() {
            let motto = Path::of(trail.game).secret.motto.get(p.text);
            return card::draw_open(p, place, motto);
        }
        let mut colour = p.theme.past;
        if trail.cursor == Some(Stop::Card) {
            colour = p.theme.accent;
            if self.is_refused {
                place.x += (self.nudge.progress(p.now) * SHAKES * 2.0 * PI)
                    .sin()
                    .round() as i32;
            }
        }
        card::draw_closed(p, place.inset(place.w / 6, 0), colour);
    }
}

fn draw_name(p: &mut Painter, trail: &Trail) {
    let name = p.text.introduction(trail.game.usual_mode()).short_name;
    let ink = match trail.cursor {
        Some(_) => p.theme.accent.bold(),
        None => p.theme.text.bold(),
    };
    let mut place = trail.layout.name;
    if !trail.layout.has_heading {
        return p.centre(place, &name, ink);
    }
    // The line parts the name from the picture above, which is another game's.
    p.left(place.cut_left(width(&name) + 1), &name, ink);
    p.left(place, &"─".repeat(place.w as usize), p.theme.muted);
}

/// The trail from each star to the next stop: solid after a star that is earned, else dotted.
fn draw_links(p: &mut Painter, trail: &Trail) {
    let star = |p: &Painter, index| star::place(p, trail.star_room(index));
    let room = trail.layout.place(Stop::Card);
    let y = room.y + (room.h - 1) / 2;
    for index in 0..STEPS_PER_PATH {
        let from = star(p, index).right();
        let to = match Stop::at(index + 1) {
            Stop::Step(next) => star(p, next).x,
            _ if trail.stars.are_complete() => room.x,
            _ => room.x + room.w / 6,
        };
        let (stroke, colour) = match trail.stars.has(index) {
            true => ("━", p.theme.accent),
            false => ("·", p.theme.muted),
        };
        p.put(from, y, &stroke.repeat((to - from).max(0) as usize), colour);
    }
}

fn leave_hotspots(p: &mut Painter, trail: &Trail, row: usize) {
    for place in [trail.layout.whole, trail.layout.name] {
        p.target(place, Stop::next_for(trail.stars).focus(row));
    }
    let last = trail.best_streak.map_or(Stop::Card, |_| Stop::Challenges);
    for stop in (0..=last.index()).map(Stop::at) {
        p.target(trail.layout.place(stop), stop.focus(row));
    }
}
