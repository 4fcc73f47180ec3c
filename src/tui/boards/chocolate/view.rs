//! Draws the bars, with the break that is chosen or the piece that is falling.

use super::bar::{BarLayout, Square};
use super::breaking::Breaking;
use super::layout::{Layout, Room};
use super::tracing::Tracing;
use super::{ChocolateBoard, Direction, labels, notes, square};
use crate::games::chocolate::{Break, Chocolate, Cut};
use crate::games::{Move, Rules};
use crate::text::Wording;
use crate::tui::boards::Scene;
use crate::tui::keys::Action;
use crate::tui::paint::{Area, Painter};

/// A pointer and `30×30`. A narrower tab has the number of its bar instead.
const WIDTH_FOR_SIZE_IN_TAB: i32 = 6;
/// With fewer, the lens needs every row.
const ROWS_WITH_RULE: i32 = 20;

impl ChocolateBoard {
    pub(super) fn draw_table(&self, p: &mut Painter, mut area: Area, scene: &Scene) {
        let recalls_the_rule = scene
            .lens
            .as_ref()
            .is_some_and(|lens| lens.recalls_the_rule);
        if recalls_the_rule && area.h >= ROWS_WITH_RULE {
            let rule = Chocolate::rule(p.text, &self.game.options());
            p.centre(area.cut_bottom(1), &rule, p.theme.info);
        }
        match &scene.lens {
            Some(lens) if self.game.bars().len() > 1 => {
                self.draw_with_packets(p, area, scene, lens)
            }
            _ => self.draw_bars(p, Room::of(area), scene),
        }
    }

    pub(super) fn draw_bars(&self, p: &mut Painter, room: Room, scene: &Scene) {
        let layout = Layout::of(self, p, room, scene);
        if !layout.tabs.is_empty() {
            self.draw_tabs(p, &layout, scene);
        }
        for bar in &layout.bars {
            self.draw_bar(p, bar, layout.table, scene);
            if scene.is_interactive {
                add_targets(p, bar);
            }
        }
    }

    fn draw_tabs(&self, p: &mut Painter, layout: &Layout, scene: &Scene) {
        for (index, (bar, &tab)) in self.game.bars().iter().zip(&layout.tabs).enumerate() {
            let mut size = format!("{}×{}", bar.columns, bar.rows);
            if tab.w < WIDTH_FOR_SIZE_IN_TAB {
                size = format!("#{}", index + 1);
            }
            if layout.bars.iter().any(|in_sight| in_sight.index == index) {
                p.left(tab, &format!("▶{size}"), p.theme.accent.bold());
            } else {
                p.left(tab, &format!(" {size}"), p.theme.muted);
            }
            if scene.is_interactive
                && let Some(first) = self.first_cut_from(index, Direction::Forwards, Cut::Columns)
            {
                p.hotspot(tab, None, Some(Action::Aim(Move::Chocolate(first))));
            }
        }
    }

    fn draw_bar(&self, p: &mut Painter, bar: &BarLayout, table: Area, scene: &Scene) {
        let is_of_this_bar = |chosen: &Break| chosen.bar == bar.index;
        let tracing = scene
            .lens
            .as_ref()
            .map(|lens| Tracing::of(&self.game, bar.index, lens));
        let falling = self.falling(scene).map(|last| last.played);
        if let Some(played) = falling.filter(is_of_this_bar) {
            let breaking = Breaking::new(bar, played, scene.arrival, table.h);
            draw_squares(p, table, bar, Some(&breaking), tracing.as_ref());
            return;
        }
        let has_preview = scene.has_preview && !scene.is_moving();
        let preview = self
            .cursor
            .filter(|chosen| has_preview && is_of_this_bar(chosen));
        let apart = preview.or_else(|| tracing.as_ref()?.piece_apart());
        let breaking = apart.map(|chosen| Breaking::new(bar, chosen, 0.0, 0));
        draw_squares(p, table, bar, breaking.as_ref(), tracing.as_ref());
        if scene.is_picture {
            return;
        }
        match &tracing {
            Some(tracing) => notes::draw(p, bar, apart, tracing),
            None => labels::draw(p, bar, preview, self.game.bars().len() > 1),
        }
    }
}

fn draw_squares(
    p: &mut Painter,
    table: Area,
    bar: &BarLayout,
    breaking: Option<&Breaking>,
    tracing: Option<&Tracing>,
) {
    let theme = p.theme;
    let is_falling = breaking.is_some_and(Breaking::has_begun);
    let corner_of = |place| breaking.map_or(bar.corner_of(place), |piece| piece.corner_of(place));
    let colours_of = |place| {
        let is_previewed = !is_falling && breaking.is_some_and(|piece| piece.takes(place));
        match tracing.and_then(|tracing| tracing.colours(theme, place, bar.side)) {
            _ if place == Square::GREEN => theme.green_square,
            Some(colours) => colours,
            None if is_previewed => theme.dimmed_chocolate,
            None => theme.chocolate,
        }
    };
    p.pixels(table, theme.background, |canvas| {
        for place in bar.squares() {
            let is_odd = (place.column + place.row) % 2 == 1;
            square::draw(
                canvas,
                corner_of(place),
                bar.side,
                colours_of(place),
                is_odd,
            );
            if let Some(tracing) = tracing {
                tracing.draw(canvas, theme, place, corner_of(place), bar.side);
            }
        }
        square::draw_face(canvas, corner_of(Square::GREEN), bar.side, theme.pip);
        for crumb in breaking
            .filter(|_| is_falling)
            .into_iter()
            .flat_map(Breaking::crumbs)
        {
            canvas.dot(crumb.x, crumb.y, theme.chocolate.light);
        }
    });
    square::mark_small_green(p, bar.origin, bar.side);
}

fn add_targets(p: &mut Painter, bar: &BarLayout) {
    // From the bottom up, so that a cell which two squares share belongs to the upper one.
    for row in (0..bar.rows).rev() {
        for column in 0..bar.columns {
            let place = Square { column, row };
            if place != Square::GREEN {
                let chosen = break_taking(bar, place);
                p.target(bar.area_of(place), Action::Aim(Move::Chocolate(chosen)));
            }
        }
    }
}

/// Of the two breaks that just take a square, the one that eats the smaller share of the bar.
fn break_taking(bar: &BarLayout, Square { column, row }: Square) -> Break {
    let (cut, count) = if column * bar.rows >= row * bar.columns {
        (Cut::Columns, bar.columns - column)
    } else {
        (Cut::Rows, bar.rows - row)
    };
    Break {
        bar: bar.index,
        cut,
        count: count as u32,
    }
}
