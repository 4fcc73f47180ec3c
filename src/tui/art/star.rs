//! The stars of the quest, cut in facets at whatever size they are given.

use std::f32::consts::{PI, TAU};

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Length;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;
use tachyonfx::Interpolation;

use super::canvas::Canvas;
use super::letters::Headline;
use crate::tui::look::Look;
use crate::tui::theme::{Rgb, Theme};
use crate::tui::widgets::{Label, Plate};

/// From a tip to the next hollow.
const FACET: f32 = TAU / 10.0;
/// How far out the hollows are, beside the tips. A thinner star looks like a little man.
const HOLLOW: f32 = 0.52;
/// Soft pixels draw no star in fewer rows, nor hard ones in fewer than twice as many.
const FEWEST_ROWS: u16 = 5;

/// As large as fits, in the middle of its area.
pub(crate) struct Star<'a> {
    /// From 0 to 1, as it spins in and grows.
    pub arrival: f32,
    pub look: Look<'a>,
}

impl Widget for Star<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { arrival, look } = self;
        let theme = look.theme;
        let is_soft = look.has_pixels && theme.mixes;
        if area.height < FEWEST_ROWS * if is_soft { 1 } else { 2 } {
            return token("★", theme.flame.face, theme.pip, area, buf, look);
        }
        let mut canvas = Canvas::new(buf.area, buf, theme);
        let ((left, top), (width, height)) = canvas.pixels_of(area);
        let at_rest = (width.min(height) as f32 - 0.5) / 1.9;
        let radius = at_rest * Interpolation::BackOut.alpha(arrival);
        let turn = TAU * (1.0 - arrival).powi(3);
        // On a pixel, for a sharp tip, and low, since it has two feet and one head.
        let x = left + width / 2;
        let y = top as f32 + height as f32 / 2.0 + 0.1 * at_rest - 0.4;
        let reach = radius as i32 + 2;
        let (corner, side) = ((x - reach, y as i32 - reach), 2 * reach + 1);
        canvas.rect(corner, (side, side), |across: i32, down: i32| {
            facet_at(((across - x) as f32, down as f32 - y), radius, turn, theme)
        });
    }
}

/// The colour and the opacity of a star, so many pixels from its centre.
fn facet_at((x, y): (f32, f32), radius: f32, turn: f32, theme: &Theme) -> (Rgb, f32) {
    let bearing = x.atan2(-y) + turn;
    let tip = (bearing / (2.0 * FACET)).round() * 2.0 * FACET;
    let (aside, along) = (bearing - tip).abs().sin_cos();
    // At right angles to the edge that runs from the tip to the hollow.
    let outward = (HOLLOW * FACET.sin(), 1.0 - HOLLOW * FACET.cos());
    let distance = x.hypot(y);
    let depth = ((radius - distance * along) * outward.0 - distance * aside * outward.1)
        / outward.0.hypot(outward.1);
    // The light comes from the top left.
    let light = (tip - turn + (bearing - tip).signum() * 1.1 + PI / 4.0).cos();
    let gold = theme.flame;
    let colour = match light {
        _ if !theme.mixes => gold.face,
        0.0.. => gold.face.mix(gold.light, light),
        _ => gold.face.mix(gold.shade, -0.8 * light),
    };
    // A fainter edge would trail from each tip.
    let opacity = 0.6 + 1.6 * depth;
    (colour, if opacity < 0.55 { 0.0 } else { opacity })
}

/// A step of a path: its star, or a stone with its number until that is earned.
pub(crate) struct Milestone<'a> {
    pub index: usize,
    pub is_earned: bool,
    pub look: Look<'a>,
}

impl Widget for Milestone<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let look = self.look;
        if self.is_earned {
            return Star { arrival: 1.0, look }.render(area, buf);
        }
        let (number, theme) = ((self.index + 1).to_string(), look.theme);
        if area.height < FEWEST_ROWS || !look.has_pixels || !theme.mixes {
            return token(&number, theme.discarded, theme.text, area, buf, look);
        }
        let rows = area.height;
        let stone = area.centered_horizontally(Length(2 * rows + 2));
        let radius = f32::from(rows);
        let centre = (radius + 1.0, radius + 0.3);
        Canvas::new(stone, buf, theme).ellipse(centre, (radius + 0.5, radius), theme.discarded);
        Headline::new(&[&number], look)
            .scales(1..=1)
            .colours(theme.text, theme.muted)
            .render(stone, buf);
    }
}

/// One character on a small plate, where there is no room for a picture.
fn token(mark: &str, colour: Rgb, ink: Rgb, area: Rect, buf: &mut Buffer, look: Look) {
    let plate = area.centered(Length(5), Length(3));
    Plate { colour, look }.render(plate, buf);
    let row = plate.centered_vertically(Length(1));
    Label::new(mark, ink.style().bold()).render(row, buf);
}
