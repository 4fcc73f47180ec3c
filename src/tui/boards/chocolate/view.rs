//! Draws the bars, with the break that is chosen or the piece that is falling.

use super::breaking::Breaking;
use super::layout::{BarLayout, Layout, Square};
use super::{ChocolateBoard, Direction, labels, square};
use crate::games::Move;
use crate::games::chocolate::{Break, Cut};
use crate::tui::boards::Scene;
use crate::tui::keys::Action;
use crate::tui::paint::{Area, Canvas, Painter};
use crate::tui::theme::{Bevel, Theme};

impl ChocolateBoard {
    pub(super) fn draw_bars(&self, p: &mut Painter, area: Area, scene: &Scene) {
        let layout = Layout::of(self, p, area, scene);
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
            let size = format!("{}×{}", bar.columns, bar.rows);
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
        let falling = self.falling(scene).map(|last| last.played);
        if let Some(played) = falling.filter(is_of_this_bar) {
            draw_falling(p, bar, played, table, scene.arrival);
            return;
        }
        let has_preview = scene.has_preview && !scene.is_moving();
        let preview = self
            .cursor
            .filter(|chosen| has_preview && is_of_this_bar(chosen));
        draw_still(p, bar, preview);
        if !scene.is_picture {
            let is_numbered = self.game.bars().len() > 1;
            labels::draw(p, bar, preview, is_numbered);
        }
    }
}

/// The piece that `preview` would break off is dimmed, and stands a little apart.
fn draw_still(p: &mut Painter, bar: &BarLayout, preview: Option<Break>) {
    let theme = p.theme;
    let breaking = preview.map(|chosen| Breaking::new(bar, chosen, 0.0, 0));
    p.pixels(bar.slot, theme.background, |canvas| {
        draw_squares(
            canvas,
            theme,
            bar,
            breaking.as_ref(),
            theme.dimmed_chocolate,
        );
    });
    square::mark_small_green(p, bar.origin, bar.side);
}

fn draw_falling(p: &mut Painter, bar: &BarLayout, played: Break, table: Area, progress: f32) {
    let theme = p.theme;
    let breaking = Breaking::new(bar, played, progress, table.h);
    p.pixels(table, theme.background, |canvas| {
        draw_squares(canvas, theme, bar, Some(&breaking), theme.chocolate);
        for crumb in breaking.crumbs() {
            canvas.dot(crumb.x, crumb.y, theme.chocolate.light);
        }
    });
    square::mark_small_green(p, bar.origin, bar.side);
}

fn draw_squares(
    canvas: &mut Canvas,
    theme: &Theme,
    bar: &BarLayout,
    breaking: Option<&Breaking>,
    piece_colours: Bevel,
) {
    for row in 0..bar.rows {
        for column in 0..bar.columns {
            let place = Square { column, row };
            let (corner, colours) = match breaking {
                Some(breaking) if breaking.takes(place) => {
                    (breaking.corner_of(place), piece_colours)
                }
                _ if place == Square::GREEN => (bar.corner_of(place), theme.green_square),
                _ => (bar.corner_of(place), theme.chocolate),
            };
            let is_odd = (column + row) % 2 == 1;
            square::draw(canvas, corner, bar.side, colours, is_odd);
        }
    }
    square::draw_face(canvas, bar.corner_of(Square::GREEN), bar.side, theme.pip);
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
