//! A match: whole, alight, burning down or spent.

use crate::tui::motion::phase;
use crate::tui::paint::Canvas;
use crate::tui::theme::{Bevel, Theme};

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Burn {
    Whole,
    Lit,
    /// From 0, when it flares, to 1, when only ash is left.
    Burning(f32),
    Spent,
}

/// The proportions of a match, in pixels.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Build {
    height: i32,
    stick: i32,
    head: (i32, i32),
}

impl Build {
    /// The largest match that stands in a slot with room to spare.
    pub(crate) fn fitting(width: i32, height: i32) -> Self {
        let (stick, head_width) = match (height, width) {
            (30.., 12..) => (4, 8),
            (20.., 9..) => (3, 7),
            (11.., 7..) => (2, 4),
            (7.., 5..) => (1, 3),
            (4.., 3..) => (1, 2),
            _ => (1, 1),
        };
        let head_height = if head_width >= 4 {
            (head_width * 5 / 4).min(height * 2 / 5)
        } else {
            (height * 2 / 5).clamp(1, 3)
        };
        Self {
            height: height.min(12 * stick + 8),
            stick,
            head: (head_width, head_height),
        }
    }

    pub(crate) fn height(self) -> i32 {
        self.height
    }

    pub(crate) fn width(self) -> i32 {
        self.head.0
    }

    /// `(x, y)` is the top left of the head. Where matches touch, `is_odd` tells them apart.
    pub(crate) fn draw(
        self,
        canvas: &mut Canvas,
        theme: &Theme,
        (x, y): (i32, i32),
        burn: Burn,
        is_odd: bool,
    ) {
        let stick_x = x + (self.head.0 - self.stick + 1) / 2;
        let burnt = match burn {
            Burn::Whole | Burn::Lit => 0,
            Burn::Burning(progress) => (phase(progress, 0.2, 1.0) * self.height as f32) as i32,
            Burn::Spent => {
                return canvas.rect(stick_x, y + self.height - 1, self.stick, 1, theme.border);
            }
        };
        canvas.rect(
            stick_x,
            y + burnt / 2,
            self.stick,
            burnt - burnt / 2,
            theme.border,
        );
        let wood = if is_odd {
            theme.wood.shade
        } else {
            theme.wood.face
        };
        canvas.rect(
            stick_x,
            y + burnt + 1,
            self.stick,
            self.height - burnt - 1,
            wood,
        );
        if self.stick > 1 {
            canvas.rect(
                stick_x,
                y + burnt + 1,
                1,
                self.height - burnt - 1,
                theme.wood.light,
            );
            canvas.rect(
                stick_x + self.stick - 1,
                y + burnt + 1,
                1,
                self.height - burnt - 1,
                theme.wood.shade,
            );
        }
        match burn {
            Burn::Burning(progress) => {
                let size = 1.0 + 0.7 * (phase(progress, 0.0, 0.5) * std::f32::consts::PI).sin()
                    - 0.7 * phase(progress, 0.6, 1.0);
                self.flame(
                    canvas,
                    theme.flame,
                    (x, y + burnt.min(self.height - self.head.1)),
                    size,
                );
            }
            Burn::Lit => self.flame(canvas, theme.flame, (x, y), 1.0),
            _ => self.bulb(canvas, theme.match_head, (x, y), is_odd),
        }
    }

    fn bulb(self, canvas: &mut Canvas, colours: Bevel, (x, y): (i32, i32), is_odd: bool) {
        let (w, h) = self.head;
        if w < 4 {
            canvas.rect(
                x,
                y,
                w,
                h,
                if is_odd { colours.shade } else { colours.face },
            );
            return canvas.rect(x, y, i32::from(w > 1), 1, colours.light);
        }
        let (rx, ry) = (w as f32 / 2.0, h as f32 / 2.0);
        let (cx, cy) = (x as f32 + rx, y as f32 + ry);
        canvas.ellipse((cx, cy), (rx + 0.1, ry + 0.2), colours.shade);
        canvas.ellipse(
            (cx - rx * 0.2, cy - ry * 0.15),
            (rx * 0.8, ry * 0.85),
            colours.face,
        );
        canvas.ellipse(
            (cx - rx * 0.3, cy - ry * 0.35),
            (rx * 0.3, ry * 0.3),
            colours.light,
        );
    }

    fn flame(self, canvas: &mut Canvas, colours: Bevel, (x, y): (i32, i32), size: f32) {
        let (w, h) = self.head;
        if w < 4 && size <= 1.2 {
            canvas.rect(x, y, w, h, colours.shade);
            canvas.dot(x + w / 2, y - 1, colours.face);
            return canvas.rect(
                x + (w - 1) / 2,
                y + h / 2,
                1,
                h - h / 2,
                if w > 1 { colours.light } else { colours.face },
            );
        }
        let (cx, base) = (x as f32 + w as f32 / 2.0, (y + h) as f32 + 0.5);
        for (colour, share) in [
            (colours.shade, 1.0),
            (colours.face, 0.72),
            (colours.light, 0.42),
        ] {
            let (rx, ry) = (
                w as f32 * 0.68 * size * share,
                h as f32 * 0.62 * size * share,
            );
            canvas.ellipse((cx, base - ry), (rx, ry), colour);
            canvas.ellipse((cx + rx * 0.2, base - ry * 1.7), (rx * 0.5, ry), colour);
        }
    }
}
