//! The map on screen: a band of each game's place, with its path. The chosen one is unfolded.

use std::f32::consts::PI;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Alignment, Flex, Layout, Margin, Offset, Rect};
use ratatui::widgets::{StatefulWidget, Widget};

use super::{CUP, QuestMap, SECRET, STOPS};
use crate::games::GameKind;
use crate::games::Seat;
use crate::quest::{Path, guardian};
use crate::session::STEPS_PER_PATH;
use crate::text::Character;
use crate::tui::art::{Canvas, Face, Milestone, Mood, Scenery, Sprite, badge};
use crate::tui::boards;
use crate::tui::context::Context;
use crate::tui::keys::Action;
use crate::tui::look::Look;
use crate::tui::screen::View;
use crate::tui::targets::Targets;
use crate::tui::widgets::{Button, Label, Plate, columns};

static TROPHY: Sprite = Sprite::new(include_str!("../../../../assets/sprites/trophy.txt"));

/// Under a stop, for its name.
const NAME_ROWS: u16 = 2;

impl StatefulWidget for View<'_, QuestMap> {
    type State = Targets;

    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut Targets) {
        let Self {
            screen: map,
            cx,
            look,
        } = self;
        let [top, paths] = area.layout(&Layout::vertical([Length(1), Fill(1)]));
        let folded = Length(paths.height.saturating_sub(1) / 6);
        let heights =
            (0..GameKind::TAUGHT.len()).map(|row| if row == map.row { Fill(1) } else { folded });

        for (row, &place) in Layout::vertical(heights).split(paths).iter().enumerate() {
            Band { map, row, cx, look }.render(place, buf, targets);
        }
        Label::new(&look.text.quest_title(), look.theme.accent.style().bold())
            .alignment(Alignment::Left)
            .render(top.inner(Margin::new(1, 0)), buf);
        self.render_player(top, buf, targets);
    }
}

impl View<'_, QuestMap> {
    /// `Léa · 7 stars out of 20`, at the right of its row.
    fn render_player(&self, area: Rect, buf: &mut Buffer, targets: &mut Targets) {
        let (map, cx, look, text) = (self.screen, self.cx, self.look, self.look.text);
        let stars = GameKind::TAUGHT.iter().map(|&game| cx.stars(game).count());
        let total = text.stars_out_of(
            stars.sum::<usize>(),
            GameKind::TAUGHT.len() * STEPS_PER_PATH,
        );
        let words = match cx.player().filter(|_| !cx.may_be_returning()) {
            Some(name) => format!("{name} · {total}"),
            None => text.paths_returning().to_string(),
        };
        let label = if map.is_on_name {
            words
        } else {
            format!("↑ {words}")
        };
        let [place] = area.layout(&Layout::horizontal([columns(&label) + 4]).flex(Flex::End));
        Button::new(&label, map.is_on_name, look).render(place, buf);
        targets.add(place, None, Some(Action::Rename));
        if map.is_on_name {
            targets.cursor = Some(place.as_position());
        }
    }
}

/// One game's path, from its emblem to whoever keeps its secret.
struct Band<'a> {
    map: &'a QuestMap,
    row: usize,
    cx: &'a Context,
    look: Look<'a>,
}

impl StatefulWidget for Band<'_> {
    type State = Targets;

    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut Targets) {
        let Self { map, row, cx, look } = self;
        let (is_open, stars) = (row == map.row, cx.stars(GameKind::TAUGHT[row]));
        // In a small window, the names of the steps need the emblem's columns.
        let [start, steps, end, cup] = area.layout(&Layout::horizontal([
            Length(look.size.pick(if is_open { 2 } else { 12 }, 16, 26)),
            Fill(1),
            Length(look.size.pick(16, 24, 40)),
            Length(look.size.pick(if is_open { 5 } else { 7 }, 9, 14)),
        ]));
        let steps: [Rect; SECRET] = steps.layout(&Layout::horizontal([Fill(1); SECRET]));
        let slots = Vec::from_iter(steps.into_iter().chain([end, cup]));
        let spots = Vec::from_iter((0..STOPS).map(|stop| self.spot(stop, slots[stop])));

        Scenery::new(boards::of(GameKind::TAUGHT[row]).place, look).render(area, buf);
        self.render_start(start, area, buf);
        for (index, leg) in spots[..=SECRET].windows(2).enumerate() {
            self.render_leg(leg[0], leg[1], stars.has(index), buf);
        }
        let standing = is_open.then(|| map.standing(cx));
        for index in (0..SECRET).filter(|&index| Some(index) != standing) {
            let is_earned = stars.has(index);
            let rows = match (is_open, is_earned) {
                (true, true) if standing.is_some_and(|at| at.abs_diff(index) == 1) => {
                    look.size.pick(3, 6, 10)
                }
                (true, true) => look.size.pick(5, 6, 10),
                (true, false) => look.size.pick(3, 5, 7),
                (false, true) => look.size.pick(3, 5, 7),
                (false, false) => look.size.pick(3, 3, 5),
            };
            let place = spots[index].centered_vertically(Length(rows));
            Milestone {
                index,
                is_earned,
                look,
            }
            .render(place, buf);
        }
        if map.best_streak(row, cx).is_some() {
            TROPHY.widget(look).finest().render(spots[CUP], buf);
        }
        self.render_faces(&spots, standing, buf);
        if is_open {
            self.render_names(&slots, &spots, buf, targets);
        } else {
            targets.add(area, None, Some(Action::Card(row)));
        }
    }
}

impl Band<'_> {
    /// Where a stop's picture goes. An unfolded path winds as much as its height allows.
    fn spot(&self, stop: usize, slot: Rect) -> Rect {
        if self.row != self.map.row {
            return slot;
        }
        let size = self.look.size;
        let rows = if stop == SECRET {
            size.pick(8, 12, 16)
        } else {
            size.pick(8, 8, 12)
        };
        let spare = slot.height.saturating_sub(rows + NAME_ROWS);
        let edge = spare.saturating_sub(1).div_ceil(4);
        let above = match stop {
            SECRET.. => spare.div_ceil(2),
            _ if stop.is_multiple_of(2) => spare - edge,
            _ => edge,
        };
        Rect {
            y: slot.y + above,
            height: rows,
            ..slot
        }
        .intersection(slot)
    }

    fn render_start(&self, start: Rect, band: Rect, buf: &mut Buffer) {
        let (game, look) = (GameKind::TAUGHT[self.row], self.look);
        let name = look.text.introduction(game.usual_mode()).short_name;
        let style = look.theme.text.style().bold();
        if self.row != self.map.row {
            return Label::new(&name, style).render(start.centered_vertically(Length(1)), buf);
        }
        let rows = Layout::vertical([look.size.pick(0, 8, 12), 1]);
        let [emblem, title] =
            start.layout(&rows.flex(look.size.pick(Flex::Start, Flex::Center, Flex::Center)));
        boards::of(game)
            .emblem
            .widget(look)
            .finest()
            .render(emblem, buf);
        let width = title.width.max(columns(&name) + 2).min(band.width);
        Label::new(&name, style).render(Rect { width, ..title }, buf);
    }

    /// The road from a stop to the next: dotted, and golden once it is walked.
    fn render_leg(&self, from: Rect, to: Rect, is_walked: bool, buf: &mut Buffer) {
        let theme = self.look.theme;
        let middle = |spot: Rect| {
            (
                i32::from(spot.x + spot.width / 2),
                f32::from(2 * spot.y + spot.height) - 1.0,
            )
        };
        let ((left, start), (right, end)) = (middle(from), middle(to));
        let colour = if is_walked {
            theme.flame.face
        } else {
            theme.muted
        };
        // A road that touched a star would give it arms.
        let clear = self.look.size.pick(4, 5, 9);
        for x in (left + clear..=right - clear).step_by(2) {
            let share = (x - left) as f32 / (right - left) as f32;
            let y = (start + (end - start) * (1.0 - (share * PI).cos()) / 2.0).round() as i32;
            if self.look.has_pixels {
                Canvas::new(buf.area, buf, theme).dot((x, y), colour);
            } else if let Some(cell) = buf.cell_mut((x as u16, (y as u16).div_ceil(2))) {
                cell.set_char('·').set_style(colour.style());
            }
        }
    }

    /// The keeper of the secret, and the player, who takes its place at the end.
    fn render_faces(&self, spots: &[Rect], standing: Option<usize>, buf: &mut Buffer) {
        let (look, keeper) = (self.look, guardian(GameKind::TAUGHT[self.row]));
        let side = look.size.pick(16, 16, 24);
        let Some(standing) = standing else {
            return self.render_badge(keeper, spots[SECRET], buf);
        };
        let [throne, aside] = spots[SECRET].layout(&Layout::horizontal([Length(side), Fill(1)]));
        let is_beaten = self.cx.stars(GameKind::TAUGHT[self.row]).are_complete();
        let mood = if is_beaten { Mood::Sulking } else { Mood::Calm };
        if standing == SECRET {
            self.render_badge(keeper, aside, buf);
        } else {
            Face::Character(keeper, mood.into())
                .widget(look)
                .render(spots[SECRET], buf);
        }
        let corner = |stop: usize| {
            let spot = if stop == SECRET { throne } else { spots[stop] };
            let x = f32::from(spot.x + spot.width / 2) - f32::from(side / 2);
            (x, f32::from(spot.bottom()) - f32::from(side / 2))
        };
        let (from, hop) = self.map.hop;
        let (from, to, share) = (corner(from), corner(standing), hop.progress(look.now));
        let x = from.0 + (to.0 - from.0) * share;
        let y = from.1 + (to.1 - from.1) * share - 2.0 * (share * PI).sin();
        let place =
            Rect::new(x.round() as u16, y.round() as u16, side, side / 2).intersection(buf.area);
        let face = Face::Person(Seat::First).widget(look);
        // A face in characters would let the road show through.
        if !look.has_pixels {
            Canvas::new(face.place(place), buf, look.theme).fill(look.theme.background);
        }
        face.render(place, buf);
    }

    /// In characters, a badge would pass for a star.
    fn render_badge(&self, keeper: Character, area: Rect, buf: &mut Buffer) {
        let (look, name) = (self.look, self.look.text.character_name(keeper));
        if look.has_pixels {
            badge(keeper, look).render(area, buf);
        } else if columns(&name) <= area.width {
            let row = area.centered_vertically(Length(1));
            Label::new(&name, look.theme.info.style()).render(row, buf);
        }
    }

    fn render_names(
        &self,
        slots: &[Rect],
        spots: &[Rect],
        buf: &mut Buffer,
        targets: &mut Targets,
    ) {
        let Self { map, row, cx, look } = *self;
        let (text, path) = (look.text, Path::of(GameKind::TAUGHT[row]));
        let (hidden, challenges) = (text.paths_secret(), text.paths_cup());
        let is_found = cx.stars(GameKind::TAUGHT[row]).are_complete();
        let names = path.steps.iter().map(|step| step.title.get(text));
        let names = names
            .chain([if is_found {
                path.secret.motto.get(text)
            } else {
                &hidden
            }])
            .chain(map.best_streak(row, cx).map(|_| &*challenges));
        for (stop, name) in names.enumerate() {
            let mut under = spots[stop].offset(Offset::new(0, spots[stop].height.into()));
            // Two steps' names never touch.
            under.width = under.width.saturating_sub((stop < SECRET).into());
            let height = Label::rows(name, under.width).min(NAME_ROWS);
            let place = Rect { height, ..under }
                .centered_horizontally(Length(columns(name) + 2))
                .intersection(slots[stop]);
            let is_selected = stop == map.stop && !map.is_on_name;
            let (colour, style) = Button::colours(is_selected, look);
            targets.item(slots[stop], Action::Focus(stop), is_selected);
            if is_selected {
                Plate { colour, look }.render(place, buf);
                targets.cursor = Some(place.as_position());
            }
            Label::new(name, style).render(place, buf);
        }
    }
}
