//! The guess in large digits, over one bar for each step by which the interval has closed in.

use super::{NumberBoard, Scene};
use crate::games::keyword::Keyword;
use crate::games::number::{self, Interval, Sign};
use crate::games::{Game, Move, Turn};
use crate::tui::keys::Action;
use crate::tui::paint::{Area, Painter, width};
use crate::tui::theme::Rgb;

pub(super) fn draw(board: &NumberBoard, p: &mut Painter, area: Area, scene: &Scene) {
    let (theme, game) = (p.theme, &board.game);
    let mut area = area.inset(if area.w > 60 { area.w / 14 } else { 2 }, 0);
    let is_over = matches!(game.turn(), Turn::Over(_));
    let guess = match game.unanswered() {
        None if is_over || !scene.has_preview => game.last_clue().map(|clue| clue.guess),
        None => board.entered(),
        guess => guess,
    };
    let shown = match guess {
        _ if !board.typed.is_empty() => board.typed.clone(),
        Some(guess) => guess.to_string(),
        None => "?".to_owned(),
    };
    let colours = match () {
        () if is_over && game.cheating().is_none() => (theme.good, theme.good),
        () if guess.is_none() && !board.typed.is_empty() => (theme.bad, theme.bad),
        () => p.fire(),
    };
    area.cut_top(i32::from(area.h > 14));
    p.headline(
        area.cut_top((area.h * 2 / 5).clamp(4, 18)),
        &[&shown],
        5,
        colours,
    );
    area.cut_top(i32::from(area.h > 9));
    if board.is_answering() && !scene.is_bare {
        draw_answers(
            board,
            p,
            area.cut_top(if p.is_large() { 6 } else { 3 }),
            scene,
        );
    } else if !is_over && !scene.is_bare {
        let possible = game.possible();
        p.centre(
            area.cut_top(1),
            &p.text.still_possible(possible.low(), possible.high()),
            theme.text,
        );
    }
    area.cut_top(i32::from(area.h > 8));
    draw_bars(
        board,
        p,
        area,
        guess.filter(|_| scene.has_preview || board.is_answering()),
        scene,
    );
}

fn draw_answers(board: &NumberBoard, p: &mut Painter, area: Area, scene: &Scene) {
    let answers = Sign::ALL.iter().map(|&sign| {
        (
            sign,
            p.text.answer(board.game.unanswered().unwrap_or(0), sign),
        )
    });
    let answers: Vec<(Sign, String)> = answers.collect();
    let widest = answers
        .iter()
        .map(|(_, answer)| width(answer))
        .max()
        .unwrap_or(0);
    let list = area.inset(-2, 0).centred(widest + 3, area.h);
    for (place, (sign, answer)) in (0..).zip(answers) {
        let row = list.row(place * area.h / 3);
        let (ink, room) = p.list_row(row, scene.has_preview && sign == board.sign);
        // In a narrow window the words are enough: the guess stands just above.
        p.left(
            room,
            if width(&answer) > room.w {
                answer.trim_start_matches(char::is_numeric)
            } else {
                &answer
            },
            ink,
        );
        if scene.is_interactive {
            p.target(row, Action::Aim(Move::Number(number::Move::Answer(sign))));
        }
    }
}

/// Numbers along a row of cells.
#[derive(Clone, Copy)]
struct Scale {
    numbers: Interval,
    cells: Area,
}

impl Scale {
    /// The column at which a number's share of the row begins.
    fn column(self, number: f64) -> i32 {
        let share = (number - f64::from(self.numbers.low())) / f64::from(self.numbers.count());
        self.cells.x + (share.clamp(0.0, 1.0) * f64::from(self.cells.w)) as i32
    }

    /// Draws the numbers from `low` to `high` as a bar, and returns it.
    fn bar(
        self,
        p: &mut Painter,
        row: Area,
        (low, high): (f64, f64),
        colour: Rgb,
        guess: Option<u32>,
    ) -> Area {
        p.put(
            self.cells.x,
            row.y + row.h / 2,
            &"─".repeat(self.cells.w as usize),
            p.theme.border,
        );
        let x = self.column(low).min(self.cells.right() - 1);
        let bar = Area::new(x, row.y, (self.column(high + 1.0) - x).max(1), row.h);
        p.fill(bar, colour);
        if let Some(guess) = guess.filter(|&guess| self.numbers.contains(guess)) {
            let x = self
                .column(f64::from(guess) + 0.5)
                .min(self.cells.right() - 1);
            let ink = if bar.contains(x, row.y) && colour == p.theme.accent {
                p.theme.on_accent
            } else {
                p.theme.text
            };
            p.upright(Area { x, ..row }, "┃", ink);
        }
        bar
    }
}

fn draw_bars(
    board: &NumberBoard,
    p: &mut Painter,
    mut area: Area,
    guess: Option<u32>,
    scene: &Scene,
) {
    let (theme, game) = (p.theme, &board.game);
    let is_over = matches!(game.turn(), Turn::Over(_));
    let (thickness, pitch) = match area.h {
        18.. => (2, 3),
        6.. => (1, 2),
        _ => (1, 1),
    };
    let bars = ((area.h - 2 + pitch - thickness) / pitch - i32::from(!is_over)).max(0) as usize;
    // The scale zooms to the oldest bar in sight, so that a large interval never shrinks to nothing.
    let attempts = &board.attempts[board.attempts.len().saturating_sub(bars)..];
    let labels = area.cut_right(game.max().to_string().len() as i32 + 4);
    let scale = Scale {
        numbers: attempts
            .first()
            .map_or(game.possible(), |first| first.possible),
        cells: area,
    };
    let axis = area.cut_top(1);
    p.left(axis, &scale.numbers.low().to_string(), theme.muted);
    p.right(axis, &scale.numbers.high().to_string(), theme.muted);
    let ends = |possible: Interval| (f64::from(possible.low()), f64::from(possible.high()));
    let label_at = |row: Area| Area {
        y: row.y + row.h / 2,
        h: 1,
        ..labels
    };
    for (age, attempt) in attempts.iter().enumerate() {
        let row = Area {
            h: thickness,
            ..area.cut_top(pitch)
        };
        let colour = theme.between(
            theme.past,
            theme.info,
            0.45 * (age + 1) as f32 / attempts.len() as f32,
        );
        scale.bar(p, row, ends(attempt.possible), colour, Some(attempt.guess));
        p.right(
            label_at(row),
            &format!(
                "{} {}",
                attempt.guess,
                ["↑", "✓", "↓"][attempt.sign as usize]
            ),
            theme.muted,
        );
    }
    if is_over {
        return;
    }
    let (now, row) = (ends(game.possible()), area.cut_top(thickness));
    let before = board
        .attempts
        .last()
        .filter(|_| !board.is_answering())
        .map_or(now, |last| ends(last.possible));
    let left_to_go = f64::from(1.0 - scene.arrival).powi(3);
    let closing = (
        now.0 + (before.0 - now.0) * left_to_go,
        now.1 + (before.1 - now.1) * left_to_go,
    );
    let bar = scale.bar(p, row, closing, theme.accent, guess);
    guess.inspect(|guess| p.right(label_at(row), &format!("{guess} ?"), theme.accent.bold()));
    if game.possible() != scale.numbers && area.h > 0 {
        let (low, high) = (
            game.possible().low().to_string(),
            game.possible().high().to_string(),
        );
        let after_low = p.put((bar.x - width(&low)).max(area.x), area.y, &low, theme.text);
        p.put(bar.right().max(after_low + 1), area.y, &high, theme.text);
    }
    for x in (bar.x..bar.right()).filter(|_| scene.is_interactive && !board.is_answering()) {
        let share = (f64::from(x - scale.cells.x) + 0.5) / f64::from(scale.cells.w);
        let pointed = scale.numbers.low() + (share * f64::from(scale.numbers.count())) as u32;
        let pointed = pointed.clamp(game.possible().low(), game.possible().high());
        p.target(
            Area::new(x, axis.y, 1, area.y + 1 - axis.y),
            Action::Aim(Move::Number(number::Move::Guess(pointed))),
        );
    }
}
