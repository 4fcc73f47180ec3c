//! A match: whole, alight, burning down or spent.

use std::f32::consts::PI;

use crate::tui::boards::heaps::packets::Look;
use crate::tui::motion::phase;
use crate::tui::paint::{Area, Canvas, Point, Size};
use crate::tui::theme::{Bevel, Theme};

/// A match, where a row of text is all the room there is.
pub(super) const SYMBOL: &str = "¡";
/// A narrower head has too few pixels to look round, so it is drawn square.
const ROUND_HEAD_WIDTH: i32 = 4;
/// The share of the burning for which the head flares before the wood catches.
const WOOD_CATCHES_AT: f32 = 0.2;
/// Up to this size, the flame of a square head is square too.
const LARGEST_SQUARE_FLAME: f32 = 1.2;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Burn {
    Whole,
    Lit,
    /// From 0, when it flares, to 1, when only ash is left.
    Burning(f32),
    Spent,
    /// Where one will be.
    Ghost,
}

/// The proportions of a match, in pixels.
#[derive(Debug, Clone, Copy)]
pub(super) struct Matchstick {
    height: i32,
    stick_width: i32,
    head: Size,
}

impl Matchstick {
    /// The largest match that stands in a slot with room to spare.
    pub(super) fn fitting(width: i32, height: i32) -> Self {
        let (stick_width, head_width) = match (height, width) {
            (30.., 12..) => (4, 6),
            (20.., 9..) => (3, 5),
            (14.., 7..) | (11.., 9..) => (2, 4),
            // A head that is wider than its stick but too small to be round makes a hammer.
            (7.., 4..) | (6, 7..) => (2, 2),
            _ => (1, 1),
        };
        let tallest_head = height * 2 / 5;
        let head_height = if head_width >= ROUND_HEAD_WIDTH {
            tallest_head.min(head_width * 3 / 2)
        } else {
            ((height + 1) / 3).clamp(1, 3)
        };
        let tallest_for_its_width = 12 * stick_width + 8;
        Self {
            height: height.min(tallest_for_its_width),
            stick_width,
            head: Size::new(head_width, head_height),
        }
    }

    /// Draws the largest match that stands in `slot`, which is in pixels.
    pub(super) fn draw_in(canvas: &mut Canvas, theme: &Theme, slot: Area, look: Look) {
        let matchstick = Self::fitting(slot.w, slot.h);
        let Area { x, y, .. } = slot.centred(matchstick.width(), matchstick.height());
        let burn = match look {
            Look::Whole => Burn::Whole,
            Look::Chosen => Burn::Lit,
            Look::Leaving(progress) => Burn::Burning(progress),
            Look::Ghost => Burn::Ghost,
        };
        matchstick.draw(canvas, theme, Point::new(x, y), burn, false);
    }

    pub(super) fn height(self) -> i32 {
        self.height
    }

    pub(super) fn width(self) -> i32 {
        self.head.w
    }

    /// `head` is its top left pixel. Where matches touch, every other one `is_darker`.
    pub(super) fn draw(
        self,
        canvas: &mut Canvas,
        theme: &Theme,
        head: Point,
        burn: Burn,
        is_darker: bool,
    ) {
        let stick = head.moved((self.head.w - self.stick_width + 1) / 2, 0);
        match burn {
            Burn::Whole => {
                self.draw_stick(canvas, theme, stick, 0, is_darker);
                self.draw_head(canvas, theme.match_head, head, is_darker);
            }
            Burn::Lit => {
                self.draw_stick(canvas, theme, stick, 0, is_darker);
                if self.head.w < ROUND_HEAD_WIDTH {
                    // So small a flame has the shape of a head, so charred wood tells them apart.
                    let length = self.height - 1;
                    let charred = if theme.is_monochrome() {
                        theme.background
                    } else {
                        theme.border
                    };
                    canvas.rect(stick.x, stick.y + 1, self.stick_width, length, charred);
                }
                self.draw_flame(canvas, theme.flame, head, 1.0);
            }
            Burn::Burning(progress) => {
                let burnt = (phase(progress, WOOD_CATCHES_AT, 1.0) * self.height as f32) as i32;
                self.draw_stick(canvas, theme, stick, burnt, is_darker);
                let flame = head.moved(0, burnt.min(self.height - self.head.h));
                self.draw_flame(canvas, theme.flame, flame, flame_size(progress));
            }
            Burn::Ghost => {
                canvas.rect(stick.x, stick.y, self.stick_width, self.height, theme.past);
            }
            Burn::Spent => {
                let foot = stick.y + self.height - 1;
                canvas.rect(stick.x, foot, self.stick_width, 1, theme.border);
            }
        }
    }

    /// Of the `burnt` pixels at the top, the upper half are gone and the lower half are ash.
    fn draw_stick(
        self,
        canvas: &mut Canvas,
        theme: &Theme,
        top: Point,
        burnt: i32,
        is_darker: bool,
    ) {
        let width = self.stick_width;
        let gone = burnt / 2;
        canvas.rect(top.x, top.y + gone, width, burnt - gone, theme.border);

        let wood_y = top.y + burnt + 1;
        let length = self.height - burnt - 1;
        let colour = if is_darker {
            theme.wood.shade
        } else {
            theme.wood.face
        };
        canvas.rect(top.x, wood_y, width, length, colour);
        if width > 1 {
            canvas.rect(top.x, wood_y, 1, length, theme.wood.light);
            canvas.rect(top.x + width - 1, wood_y, 1, length, theme.wood.shade);
        }
    }

    fn draw_head(
        self,
        canvas: &mut Canvas,
        colours: Bevel,
        Point { x, y }: Point,
        is_darker: bool,
    ) {
        let Size { w, h } = self.head;
        if w < ROUND_HEAD_WIDTH {
            let colour = if is_darker {
                colours.shade
            } else {
                colours.face
            };
            canvas.rect(x, y, w, h, colour);
            if w > 1 {
                canvas.rect(x, y, 1, h - 1, colours.light);
                canvas.dot(x + w - 1, y + h - 1, colours.shade);
            }
            return;
        }
        // Three ellipses, each smaller and nearer to the light at the top left.
        let (rx, ry) = (w as f32 / 2.0, h as f32 / 2.0);
        let (cx, cy) = (x as f32 + rx, y as f32 + ry);
        canvas.ellipse((cx, cy), (rx + 0.1, ry + 0.2), colours.shade);
        let lit_side = (cx - rx * 0.2, cy - ry * 0.15);
        canvas.ellipse(lit_side, (rx * 0.8, ry * 0.85), colours.face);
        let glint = (cx - rx * 0.3, cy - ry * 0.35);
        canvas.ellipse(glint, (rx * 0.3, ry * 0.3), colours.light);
    }

    /// In place of a head whose top left pixel is given. A `size` of 1 is a steady flame.
    fn draw_flame(self, canvas: &mut Canvas, colours: Bevel, Point { x, y }: Point, size: f32) {
        let Size { w, h } = self.head;
        if w < ROUND_HEAD_WIDTH && size <= LARGEST_SQUARE_FLAME {
            // It is no wider than the stick, and comes to a point if it can.
            canvas.dot(x + w - 1, y, colours.face);
            canvas.rect(x, y + 1, w, h - 1, colours.face);
            canvas.rect(x, y + h, w, 1, colours.shade);
            if w > 1 {
                canvas.dot(x + w - 1, y + h - 1, colours.light);
            }
            return;
        }
        let middle = x as f32 + w as f32 / 2.0;
        // It licks the wood, so that its tip stays clear of the row above.
        let base = (y + h) as f32 + 1.5;
        let layers = [
            (colours.shade, 1.0),
            (colours.face, 0.72),
            (colours.light, 0.42),
        ];
        for (colour, share) in layers {
            let rx = w as f32 * 0.68 * size * share;
            let ry = h as f32 * 0.55 * size * share;
            let body = (middle, base - ry);
            let tip = (middle + rx * 0.2, base - ry * 1.7);
            canvas.ellipse(body, (rx, ry), colour);
            canvas.ellipse(tip, (rx * 0.5, ry), colour);
        }
    }
}

/// The flame flares during the first half of the burning, and dies down at the end.
fn flame_size(progress: f32) -> f32 {
    let flare = (phase(progress, 0.0, 0.5) * PI).sin();
    let dying = phase(progress, 0.6, 1.0);
    1.0 + 0.7 * flare - 0.7 * dying
}
