//! Draws one bar for each step by which the interval has closed in.

use super::NumberBoard;
use super::layout::{BarsLayout, Ends, Scale};
use crate::games::Move;
use crate::games::number;
use crate::tui::boards::Scene;
use crate::tui::keys::Action;
use crate::tui::paint::{Area, Painter, width};
use crate::tui::theme::Rgb;

/// How far the colour of the latest past bar has gone from the theme's `past` to its `info`.
const LATEST_BRIGHTNESS: f32 = 0.45;
/// Which way the secret lies, in the order of `Sign::ALL`.
const ARROWS: [&str; 3] = ["↑", "✓", "↓"];

impl NumberBoard {
    /// `guess` is marked on the bar of what is still possible.
    pub(super) fn draw_bars(
        &self,
        p: &mut Painter,
        layout: &BarsLayout,
        guess: Option<u32>,
        scene: &Scene,
    ) {
        let numbers = layout.scale.numbers;
        p.left(layout.axis, &numbers.low().to_string(), p.theme.muted);
        p.right(layout.axis, &numbers.high().to_string(), p.theme.muted);
        self.draw_past_bars(p, layout);
        if self.is_over() {
            return;
        }
        let ends = self.closing_ends(scene.arrival);
        let bar = draw_bar(p, layout.scale, layout.current, ends, p.theme.accent, guess);
        if let Some(guess) = guess {
            let label = layout.label_beside(layout.current);
            p.right(label, &format!("{guess} ?"), p.theme.accent.bold());
        }
        if self.game.possible() != numbers && layout.below.h > 0 {
            self.write_ends(p, bar, layout.below);
        }
        if scene.is_interactive && !self.is_answering() {
            self.add_targets(p, layout, bar);
        }
    }

    fn draw_past_bars(&self, p: &mut Painter, layout: &BarsLayout) {
        let theme = p.theme;
        let attempts = self.latest_attempts(layout.past.len());
        for (index, (attempt, &rows)) in attempts.iter().zip(&layout.past).enumerate() {
            let brightness = LATEST_BRIGHTNESS * (index + 1) as f32 / attempts.len() as f32;
            let colour = theme.between(theme.past, theme.info, brightness);
            let ends = attempt.possible.into();
            draw_bar(p, layout.scale, rows, ends, colour, Some(attempt.guess));
            let label = format!("{} {}", attempt.guess, ARROWS[attempt.sign as usize]);
            p.right(layout.label_beside(rows), &label, theme.muted);
        }
    }

    /// The interval on its way from what was possible before the last answer to what is now.
    fn closing_ends(&self, arrival: f32) -> Ends {
        let now = Ends::from(self.game.possible());
        let before = match self.attempts.last() {
            Some(last) if !self.is_answering() => last.possible.into(),
            _ => now,
        };
        let left_to_go = f64::from(1.0 - arrival).powi(3);
        Ends {
            low: now.low + (before.low - now.low) * left_to_go,
            high: now.high + (before.high - now.high) * left_to_go,
        }
    }

    /// The lowest and highest possible numbers, on either side of `bar` in the first row `below`.
    fn write_ends(&self, p: &mut Painter, bar: Area, below: Area) {
        let low = self.game.possible().low().to_string();
        let high = self.game.possible().high().to_string();
        let low_x = (bar.x - width(&low)).max(below.x);
        let after_low = p.put(low_x, below.y, &low, p.theme.text);
        p.put(bar.right().max(after_low + 1), below.y, &high, p.theme.text);
    }

    /// Each column of `bar` is a guess, all the way from the axis to the row under the bar.
    fn add_targets(&self, p: &mut Painter, layout: &BarsLayout, bar: Area) {
        let possible = self.game.possible();
        let height = layout.below.y + 1 - layout.axis.y;
        for x in bar.x..bar.right() {
            let guess = layout
                .scale
                .number_at(x)
                .clamp(possible.low(), possible.high());
            let column = Area::new(x, layout.axis.y, 1, height);
            p.target(
                column,
                Action::Aim(Move::Number(number::Move::Guess(guess))),
            );
        }
    }
}

/// Draws an interval on a track, with a mark at `guess`. Returns the cells of the interval.
fn draw_bar(
    p: &mut Painter,
    scale: Scale,
    rows: Area,
    ends: Ends,
    colour: Rgb,
    guess: Option<u32>,
) -> Area {
    let track = "─".repeat(scale.cells.w as usize);
    p.put(scale.cells.x, rows.y + rows.h / 2, &track, p.theme.border);
    let bar = scale.bar_of(ends, rows);
    p.fill(bar, colour);
    if let Some(guess) = guess.filter(|&guess| scale.numbers.contains(guess)) {
        let x = scale.column_of(guess);
        let is_on_accent = bar.contains(x, rows.y) && colour == p.theme.accent;
        let ink = if is_on_accent {
            p.theme.on_accent
        } else {
            p.theme.text
        };
        p.vertical_line(Area { x, ..rows }, "┃", ink);
    }
    bar
}
