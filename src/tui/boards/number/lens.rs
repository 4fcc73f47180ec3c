//! The lens: the staircase of halvings that follows a guess, beside that of the middle.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Alignment, Flex, Layout, Margin, Position, Rect};
use ratatui::style::Style;
use ratatui::widgets::{StatefulWidget, Widget};

use super::NumberBoard;
use super::line::Scale;
use crate::games::number::{self, Interval, Number, Sign, Split, Staircase};
use crate::tui::art::{Canvas, Headline, Lettering};
use crate::tui::boards::{Lens, Scene};
use crate::tui::look::Look;
use crate::tui::targets::Targets;
use crate::tui::theme::Rgb;
use crate::tui::widgets::{Label, columns};

/// The column of the guesses' numbers.
const GUTTER: u16 = 7;
const TALLEST_STEP: u16 = 6;
/// The last guesses decide who wins, so they stay in sight.
const KEPT_AT_THE_END: u32 = 4;

/// A row of a picture that has one for each guess.
#[derive(Clone, Copy)]
pub(super) enum Rung {
    /// The first guess is number 1.
    Guess(u32),
    /// So many guesses that are not shown: at least two.
    Folded(u32),
}

/// Fits a run of guesses into so many rungs, by folding away those in the middle.
pub(super) fn rungs(guesses: u32, most: u16) -> Vec<Rung> {
    if guesses <= most.into() {
        return (1..=guesses).map(Rung::Guess).collect();
    }
    let Some(shown) = u32::from(most).checked_sub(1) else {
        return Vec::new();
    };
    let at_the_end = KEPT_AT_THE_END.min(shown / 2);
    let first = (1..=shown - at_the_end).map(Rung::Guess);
    let last = (guesses - at_the_end + 1..=guesses).map(Rung::Guess);
    let folded = Rung::Folded(guesses - shown);
    first.chain([folded]).chain(last).collect()
}

/// It knows nothing of the secret.
pub(super) struct LensView<'a> {
    possible: Interval,
    /// This one included. Any later step is too late to win.
    guesses_left: u32,
    guess: Option<u32>,
    is_interactive: bool,
    scene: &'a Scene,
    lens: &'a Lens,
    look: Look<'a>,
}

/// The rows that the staircases share.
struct StairRows {
    title: Rect,
    head: Rect,
    best: Rect,
    steps: Vec<(Rung, Rect)>,
    foot: Rect,
}

impl<'a> LensView<'a> {
    /// About the guess that was just played, if the coach studied it, or else the one to come.
    pub(super) fn of(
        board: &NumberBoard,
        scene: &'a Scene,
        lens: &'a Lens,
        look: Look<'a>,
    ) -> Self {
        let solution = lens.coach.as_deref().and_then(|coach| coach.of::<Number>());
        let played = lens
            .played
            .as_ref()
            .and_then(|played| played.of::<Number>());
        let (game, guess) = match (solution, played) {
            (Some(solution), Some(&number::Move::Guess(guess))) => {
                (&solution.position, Some(guess))
            }
            _ => (&board.game, board.pending(scene)),
        };
        Self {
            possible: game.possible(),
            guesses_left: game.guesses_left(),
            guess,
            is_interactive: scene.is_interactive && !board.is_answering(),
            scene,
            lens,
            look,
        }
    }

    fn rows(&self, area: Rect, steps: u32, has_large_guess: bool) -> StairRows {
        let label = u16::from(!self.scene.is_picture);
        let best = u16::from(self.lens.marks_best_moves);
        let room = area.height.saturating_sub(2 * label + best);
        // A gap between the steps comes before large type.
        let leaves_gaps = |&head: &u16| has_large_guess && head + 2 * steps as u16 + 1 < room;
        let large = [self.look.size.pick(4, 4, 8), 4]
            .into_iter()
            .find(leaves_gaps);
        let head = large.unwrap_or(1);
        let room = room.saturating_sub(head);
        let pitch = (room / steps as u16).clamp(1, TALLEST_STEP);
        let rungs = rungs(steps, room / pitch);
        let heights = [label, head, best, pitch * rungs.len() as u16, label];
        let [title, head, best, stairs, foot] =
            area.layout(&Layout::vertical(heights).flex(Flex::Center));
        let places = Layout::vertical(vec![pitch; rungs.len()]).split(stairs);
        StairRows {
            title,
            head,
            best,
            steps: rungs.into_iter().zip(places.iter().copied()).collect(),
            foot,
        }
    }

    /// On the middle row of `area`, if there is room. Returns whether there was.
    fn write(
        &self,
        words: &str,
        style: Style,
        side: Alignment,
        area: Rect,
        buf: &mut Buffer,
    ) -> bool {
        let fits = !self.scene.is_picture && !area.is_empty() && columns(words) <= area.width;
        if fits {
            let row = Rect {
                y: area.y + area.height / 2,
                height: 1,
                ..area
            };
            Label::new(words, style).alignment(side).render(row, buf);
        }
        fits
    }

    fn centre(&self, words: &str, style: Style, area: Rect, buf: &mut Buffer) -> bool {
        self.write(words, style, Alignment::Center, area, buf)
    }

    /// Leaves a gap above, unless the step is too thin.
    fn fill(&self, area: Rect, colour: Rgb, buf: &mut Buffer) {
        let gap = match (self.look.has_pixels, area.height) {
            (true, 2..) => 1,
            (false, 3..) => 2,
            _ => 0,
        };
        let mut canvas = Canvas::new(area, buf, self.look.theme);
        canvas.rect((0, gap), canvas.size(), colour);
    }

    /// The guess over its cut, between the two ends. Returns where it is written.
    fn render_head(&self, first: Split, scale: Scale, row: Rect, buf: &mut Buffer) -> Rect {
        let (look, guess) = (self.look, first.guess);
        let colour = if first.is_best() && first.worst_case() <= self.guesses_left {
            look.theme.good
        } else {
            look.theme.accent
        };
        let written = guess.to_string();
        let large =
            Lettering::of(&written).map_or(0, |letters| letters.width(i32::from(row.height) / 4));
        let place = scale.over(guess, large as u16, row);
        let texts = [written.as_str()];
        let headline = Headline::new(&texts, look).colours(colour, colour);
        let bottom = row.rows().next_back().unwrap_or(row);
        let place = if headline.is_large_in(place) {
            headline.render(place, buf);
            place
        } else {
            scale.pin(guess, colour, bottom, buf, look)
        };
        if !scale.has_tiles {
            let [before, after] = either_side(place, bottom);
            let muted = look.theme.muted.style();
            self.write(
                &format!("{} ", self.possible.low()),
                muted,
                Alignment::Left,
                before,
                buf,
            );
            self.write(
                &format!(" {}", self.possible.high()),
                muted,
                Alignment::Right,
                after,
                buf,
            );
        }
        place
    }

    /// The steps that have come down so far, and then how many guesses they come to.
    fn render_stairs(
        &self,
        stairs: &Staircase,
        scale: Scale,
        column: Rect,
        rows: &StairRows,
        buf: &mut Buffer,
    ) {
        let Look { text, theme, .. } = self.look;
        let descent = self.lens.opening.min(self.scene.arrival);
        let landed = 1 + (descent * rows.steps.len() as f32) as usize;
        let mut foot = rows.foot;
        for &(rung, row) in rows.steps.iter().take(landed) {
            let row = row.intersection(column);
            match rung {
                Rung::Folded(count) => {
                    self.centre(&text.number_folded(count), theme.muted.style(), row, buf);
                }
                Rung::Guess(number) => match stairs.steps.get(number as usize - 1) {
                    Some(&split) => {
                        let is_late = number > self.guesses_left;
                        self.render_step(split, stairs.answer, is_late, scale, row, buf);
                    }
                    None => foot = Rect { height: 1, ..row },
                },
            }
        }
        let first = stairs.steps[0];
        let (mark, colour) = match (first.worst_case() <= self.guesses_left, first.is_best()) {
            _ if descent < 1.0 => return,
            (true, true) => ("✓", theme.good),
            (true, false) => ("?", theme.accent),
            (false, _) => ("✗", theme.bad),
        };
        let total = format!("{mark} {}", text.number_at_worst(first.worst_case()));
        self.centre(
            &total,
            colour.style().bold(),
            foot.intersection(column),
            buf,
        );
    }

    /// The numbers that are left, cut in two by a guess. The unlucky `answer` keeps one part.
    fn render_step(
        &self,
        split: Split,
        answer: Sign,
        is_late: bool,
        scale: Scale,
        row: Rect,
        buf: &mut Buffer,
    ) {
        let Look { text, theme, .. } = self.look;
        let (numbers, keeps_left) = (split.possible, answer == Sign::Greater);
        let kept_colour = if is_late { theme.bad } else { theme.info };
        let cut_colour = match split.most_left() {
            0 if is_late => theme.bad,
            0 => theme.good,
            _ => theme.accent,
        };
        let (on_kept, on_dropped) = (theme.on_accent.style().bold(), theme.text.style());
        let bar = scale.span(numbers, row);
        let count = |count: u32| format!("{count} {}", text.number_unit(count));
        let late = if is_late {
            format!("{} · ", text.number_too_late())
        } else {
            String::new()
        };
        let [before, after] = either_side(bar, row).map(|side| side.inner(Margin::new(1, 0)));
        let (beside, side) = if keeps_left {
            (after, Alignment::Left)
        } else {
            (before, Alignment::Right)
        };
        let style = if is_late { theme.bad } else { theme.text }.style().bold();
        let is_counted = [late + &count(numbers.count()), count(numbers.count())]
            .iter()
            .any(|words| self.write(words, style, side, beside, buf));

        if scale.has_tiles {
            for number in numbers.low()..=numbers.high() {
                let (colour, style) = match number {
                    _ if number == split.guess => (cut_colour, on_kept),
                    _ if (number < split.guess) == keeps_left => (kept_colour, on_kept),
                    _ => (theme.discarded, on_dropped),
                };
                let tile = scale.place_of(number, row);
                self.fill(tile, colour, buf);
                self.centre(&number.to_string(), style, tile, buf);
            }
        } else if numbers.contains(split.guess) {
            let cut = scale.place_of(split.guess, row);
            let [left, right] = either_side(cut, bar);
            for (part, size, is_kept) in [
                (left, split.smaller, keeps_left),
                (right, split.larger, !keeps_left),
            ] {
                let (colour, style) = if is_kept {
                    (kept_colour, on_kept)
                } else {
                    (theme.discarded, on_dropped)
                };
                self.fill(part, colour, buf);
                if !is_counted && size > 0 && !self.centre(&count(size), style, part, buf) {
                    self.centre(&size.to_string(), style, part, buf);
                }
            }
            self.fill(cut, cut_colour, buf);
        } else {
            self.fill(bar, kept_colour, buf);
            self.centre(&count(numbers.count()), on_kept, bar, buf);
        }
    }

    /// A bracket over every guess that is as good as the middle.
    fn render_best_guesses(&self, scale: Scale, row: Rect, buf: &mut Buffer) {
        let (best, Look { text, theme, .. }) = (self.possible.best_guesses(), self.look);
        let (span, style) = (scale.span(best, row), theme.good.style().bold());
        if best.count() == 1 {
            self.centre("▼", style, scale.over(best.low(), 1, row), buf);
            return;
        }
        let bracket = format!("╭{}╮", "─".repeat(span.width.saturating_sub(2).into()));
        self.centre(&bracket, style, span, buf);
        let words = format!(" ✓ {} ", text.number_safe(best.low(), best.high()));
        if !self.centre(&words, style, span.inner(Margin::new(1, 0)), buf) {
            let [_, beside] = either_side(span, row);
            self.write(words.trim_end(), style, Alignment::Left, beside, buf);
        }
    }

    fn render_gutter(&self, steps: u32, gutter: Rect, rows: &StairRows, buf: &mut Buffer) {
        let Look { text, theme, .. } = self.look;
        let heading = rows.title.intersection(gutter);
        self.centre(
            &text.number_column_step(),
            theme.muted.style(),
            heading,
            buf,
        );
        for &(rung, row) in &rows.steps {
            let (words, colour) = match rung {
                Rung::Guess(number) if number > steps => continue,
                Rung::Guess(number) if number > self.guesses_left => {
                    (format!("{number:>2}✗"), theme.bad)
                }
                Rung::Guess(number) => (format!("{number:>2} "), theme.text),
                Rung::Folded(_) => continue,
            };
            self.centre(&words, colour.style().bold(), row.intersection(gutter), buf);
        }
    }
}

/// What lies left and right of `part` in `whole`.
fn either_side(part: Rect, whole: Rect) -> [Rect; 2] {
    let between = |x: u16, end: u16| Rect {
        x,
        width: end.saturating_sub(x),
        ..whole
    };
    [
        between(whole.x, part.x),
        between(part.right(), whole.right()),
    ]
}

impl StatefulWidget for LensView<'_> {
    type State = Targets;

    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut Targets) {
        let (possible, scene, Look { text, theme, .. }) = (self.possible, self.scene, self.look);
        // In a game the guess keeps its place between two moves, so that the picture holds still.
        let is_alone = self.lens.marks_best_moves && !scene.has_preview && self.guess.is_none();
        let compares = !is_alone && !scene.is_picture;
        let sides = Layout::horizontal([
            if compares { Fill(1) } else { Length(0) },
            Length(if scene.is_picture { 0 } else { GUTTER }),
            Fill(1),
        ]);
        let [own, gutter, middle] = area.layout(&sides.horizontal_margin(1 + area.width / 60));
        if middle.is_empty() {
            return;
        }
        // No guess costs more than one over the middle.
        let rows = self.rows(area, possible.worst_case() + u32::from(compares), compares);
        let stairs = Staircase::after(possible.split(self.guess.unwrap_or(possible.middle())));
        let bold = theme.text.style().bold();
        self.render_gutter(stairs.steps.len() as u32, gutter, &rows, buf);

        if !own.is_empty() {
            let scale = Scale::new(possible, own);
            let title = match self.guess {
                Some(guess) if !possible.contains(guess) => text.number_ruled_out(),
                _ => text.number_with_guess(),
            };
            self.centre(&title, bold, rows.title.intersection(own), buf);
            if self.guess.is_some() {
                let head =
                    self.render_head(stairs.steps[0], scale, rows.head.intersection(own), buf);
                targets.cursor = Some(Position::new(head.x, head.y));
                self.render_stairs(&stairs, scale, own, &rows, buf);
            } else if let Some(&(_, row)) = rows.steps.first() {
                self.fill(scale.span(possible, row), theme.info, buf);
            }
            if self.is_interactive {
                scale.offer(possible, targets);
            }
        }

        let (stairs, scale) = (stairs.of_the_middle(), Scale::new(possible, middle));
        let title = if self.lens.tells_the_secret {
            text.number_with_middle()
        } else {
            text.number_with_best()
        };
        self.centre(&title, bold, rows.title.intersection(middle), buf);
        // Only the player's own guess is in large type.
        let head = rows.head.intersection(middle);
        self.render_head(
            stairs.steps[0],
            scale,
            head.rows().next_back().unwrap_or(head),
            buf,
        );
        if possible.worst_case() <= self.guesses_left {
            self.render_best_guesses(scale, rows.best.intersection(middle), buf);
        }
        self.render_stairs(&stairs, scale, middle, &rows, buf);
    }
}
