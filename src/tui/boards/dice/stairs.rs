//! The hands from the weakest up to the strongest, and each player standing on theirs.

use std::cmp::Ordering;

use ratatui::buffer::Buffer;
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::widgets::Widget;

use super::DiceBoard;
use crate::games::Seat;
use crate::games::dice::{Hand, Ranking, Ties};
use crate::text::games::dice::hands::{plain_name, sorted_groups};
use crate::text::layout::shorten;
use crate::tui::art::Canvas;
use crate::tui::boards::BoardView;

use crate::tui::widgets::{Label, columns};

/// One of each hand that five dice can make.
const USUAL_HANDS: [&[u8]; 8] = [
    &[1],
    &[1, 1],
    &[1, 1, 2, 2],
    &[1, 1, 1],
    &[1, 2, 3, 4, 5],
    &[1, 1, 1, 2, 2],
    &[1, 1, 1, 1],
    &[1, 1, 1, 1, 1],
];
const NARROWEST_STEP: u16 = 3;
const LONGEST_NAME: usize = 14;

struct Stair {
    hand: Hand,
    /// On one narrow line, and on two where there is room.
    short: String,
    lines: [String; 2],
    is_held_by: [bool; 2],
}

impl Stair {
    fn width(&self, is_tall: bool) -> u16 {
        let lines = self.lines.iter().map(|line| columns(line)).max();
        lines
            .filter(|_| is_tall)
            .unwrap_or(columns(&self.short))
            .max(NARROWEST_STEP)
    }
}

fn total_width(steps: &[Stair], is_tall: bool) -> u16 {
    steps
        .iter()
        .map(|step| step.width(is_tall) + 1)
        .sum::<u16>()
        .saturating_sub(1)
}

pub(super) struct Stairs<'a>(pub &'a BoardView<'a, DiceBoard>);

impl Stairs<'_> {
    pub(super) const LEAST_ROWS: u16 = 4;
    /// A pixel for each step, and a name on the highest.
    pub(super) const USUAL_ROWS: u16 = 6;

    /// A hand that is rolling stays where it stood, and one that is being dealt is nowhere yet.
    fn hand(&self, seat: Seat) -> Option<&Hand> {
        let BoardView { board, scene, .. } = *self.0;
        match board.rolling(seat, scene) {
            _ if scene.hides_the_lead => None,
            None => board.game.hand(seat),
            Some(_) => board
                .before
                .as_ref()
                .filter(|game| game.round_result().is_none())?
                .hand(seat),
        }
    }

    /// More dice make too many hands to list: the two on the table stand among their neighbours.
    fn steps(&self, by_value: Ranking, width: u16) -> Vec<Stair> {
        let BoardView { board, look, .. } = *self.0;
        let dice = usize::from(board.game.rules().dice);
        let held = Seat::BOTH.map(|seat| self.hand(seat));
        let names = held.map(|hand| Some(plain_name(look.text, by_value, hand?).brief));
        let largest = held
            .iter()
            .flatten()
            .map(|hand| sorted_groups(hand)[0].size)
            .max();
        let larger = (6..=largest.unwrap_or(0) + 2).map(|size| vec![1; size.into()]);
        let examples = (USUAL_HANDS.map(Vec::from).into_iter().chain(larger))
            .filter(|faces| faces.len() <= dice)
            .filter_map(|faces| Hand::new(&faces).ok());

        let (mut steps, mut seen) = (Vec::new(), Vec::new());
        for hand in examples.chain(held.into_iter().flatten().cloned()) {
            let name = plain_name(look.text, by_value, &hand);
            if !seen.contains(&name.brief) {
                let is_held_by = names
                    .each_ref()
                    .map(|held| held.as_ref() == Some(&name.brief));
                steps.push(Stair {
                    hand,
                    short: name.short,
                    lines: name.lines,
                    is_held_by,
                });
                seen.push(name.brief);
            }
        }
        steps.sort_by(|low, high| by_value.compare(&low.hand, &high.hand));
        while steps.len() > USUAL_HANDS.len() || total_width(&steps, false) > width {
            let held = || (0..steps.len()).filter(|&at| steps[at].is_held_by.contains(&true));
            let distance = |&at: &usize| held().map(|held| held.abs_diff(at)).min();
            let farthest = (0..steps.len()).max_by_key(distance).unwrap_or(0);
            steps.remove(farthest);
        }
        steps
    }

    /// Over its step, and higher still if the weaker hand's name is in the way.
    fn render_names(&self, tops: [Option<Rect>; 2], area: Rect, buf: &mut Buffer) {
        let BoardView { board, scene, look } = *self.0;
        let order = self.hand(Seat::First).zip(self.hand(Seat::Second));
        let order = order.map(|(first, second)| board.game.rules().ranking.compare(first, second));
        let weaker = if order == Some(Ordering::Greater) {
            Seat::Second
        } else {
            Seat::First
        };
        let mut taken = Rect::ZERO;
        for seat in [weaker, weaker.other()] {
            let Some(step) = tops[seat] else { continue };
            let name = shorten(
                &scene.names[seat],
                LONGEST_NAME.min(usize::from(area.width / 3)),
            );
            let width = columns(&name) + 2;
            // A long name overhangs the lower steps, where there is air.
            let x = step
                .right()
                .saturating_sub(width + step.width.saturating_sub(width) / 2);
            let mut tag = Rect::new(x, step.y.saturating_sub(1), width, 1).clamp(area);
            if tag.intersects(taken) && tag.y > area.y {
                tag.y -= 1;
            } else if tag.intersects(taken) {
                tag.x = taken.x.saturating_sub(width);
            }
            taken = tag;
            Canvas::new(tag, buf, look.theme).fill(look.theme.die_of_seat[seat].face);
            Label::new(&name, look.theme.pip.style().bold()).render(tag, buf);
        }
    }
}

impl Widget for Stairs<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        if area.is_empty() {
            return;
        }
        let BoardView { board, look, .. } = *self.0;
        let theme = look.theme;
        let by_value = Ranking {
            ties: Ties::None,
            ..board.game.rules().ranking
        };
        let steps = self.steps(by_value, area.width);
        let is_tall = area.height > Self::USUAL_ROWS && total_width(&steps, true) <= area.width;
        let count = steps.len().max(1) as u16;
        let padding = ((area.width - total_width(&steps, is_tall)) / count).min(area.height / 2);
        let widths = steps.iter().map(|step| step.width(is_tall) + padding);
        let places = Layout::horizontal(widths)
            .spacing(1)
            .flex(Flex::Center)
            .split(area);
        // In pixels: the lowest step holds its words, and a name must fit over the highest.
        let lowest = if is_tall { 4 } else { 2 };
        let rise = f32::from((2 * area.height).saturating_sub(3 + lowest)) / 7.0;
        let rise = if rise > 1.0 { rise.floor() } else { rise };

        let mut tops = [None; 2];
        for (step, &place) in steps.iter().zip(&*places) {
            let is_lower = |other: &&Stair| by_value.compare(&other.hand, &step.hand).is_lt();
            let height =
                lowest + (steps.iter().filter(is_lower).count() as f32 * rise).round() as u16;
            let (paper, ink) = match step.is_held_by {
                [false, false] if theme.mixes => {
                    (theme.felt.mix(theme.on_felt, 0.13), theme.on_felt.style())
                }
                [false, false] => (theme.discarded, theme.on_felt.style()),
                [true, true] => (theme.felt_accent, theme.pip.style().bold()),
                [true, false] => (
                    theme.die_of_seat[Seat::First].face,
                    theme.pip.style().bold(),
                ),
                [false, true] => (
                    theme.die_of_seat[Seat::Second].face,
                    theme.pip.style().bold(),
                ),
            };
            let mut canvas = Canvas::new(place, buf, theme);
            let (width, floor) = canvas.size();
            canvas.rect(
                (0, floor - i32::from(height)),
                (width, height.into()),
                paper,
            );
            let lines = if is_tall {
                &step.lines[..]
            } else {
                std::slice::from_ref(&step.short)
            };
            for (line, row) in lines.iter().rev().zip(place.rows().rev()) {
                Label::new(line, ink).render(row, buf);
            }
            let y = place.bottom().saturating_sub(height.div_ceil(2));
            for seat in Seat::BOTH.into_iter().filter(|&seat| step.is_held_by[seat]) {
                tops[seat] = Some(Rect { y, ..place });
            }
        }
        self.render_names(tops, area, buf);
    }
}
