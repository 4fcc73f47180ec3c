//! Draws the rows of matches, their labels, and the rule under them.

use crate::games::Rules;
use crate::games::matches::Matches;
use crate::text::Wording;
use ratatui::layout::Alignment;

use super::MatchesBoard;
use super::layout::{Layout, RowLayout};
use super::matchstick::{Burn, Matchstick, SYMBOL};
use crate::games::Move;
use crate::games::matches::Take;
use crate::text::layout::wrap;
use crate::tui::boards::Scene;
use crate::tui::boards::heaps::packets::TAKEN_SYMBOL;
use crate::tui::keys::Action;
use crate::tui::paint::{Area, Painter};

/// A row that starts with more matches than this says how many are left.
const COUNTABLE_AT_A_GLANCE: u8 = 9;
/// Left of a row's number, for the pointer.
const POINTER_WIDTH: i32 = 2;

impl MatchesBoard {
    pub(super) fn draw_rows(&self, p: &mut Painter, mut area: Area, scene: &Scene) {
        if !scene.is_picture {
            self.draw_rule(p, &mut area);
        }
        let layout = Layout::of(self, p, area, scene);
        for row in &layout.rows {
            if row.strip.h > 1 {
                self.draw_matches(p, row, layout.matchstick, scene);
            } else {
                self.write_matches(p, row, scene);
            }
            if row.hidden > 0 {
                let count = format!("{:>2}+", row.hidden);
                p.put(row.strip.x, row.strip.y, &count, p.theme.muted);
            }
            if !scene.is_picture {
                let chosen = self.previewed_in(row.index, scene);
                if layout.rows.len() > 1 {
                    draw_number(p, row, chosen.is_some());
                }
                self.draw_count(p, row, chosen);
            }
            if scene.is_interactive {
                self.add_targets(p, row);
            }
        }
    }

    /// Takes its rows off the bottom of `area`.
    pub(super) fn draw_rule(&self, p: &mut Painter, area: &mut Area) {
        let rule = Matches::rule(p.text, &self.game.options());
        let mut rows = area.cut_bottom(wrap(&rule, area.w as usize).len() as i32);
        p.paragraph(&mut rows, Alignment::Center, &rule, p.theme.info);
    }

    fn draw_matches(
        &self,
        p: &mut Painter,
        row: &RowLayout,
        matchstick: Matchstick,
        scene: &Scene,
    ) {
        let theme = p.theme;
        let are_touching = row.pitch == 1;
        p.pixels(row.canvas, theme.background, |canvas| {
            for slot in 0..row.shown {
                let place = row.hidden + slot;
                let burn = self.burn(row.index, place as u32, scene);
                let is_darker = are_touching && slot % 2 == 1;
                matchstick.draw(canvas, theme, row.head_of(place), burn, is_darker);
            }
        });
    }

    /// Matches two pixels high would touch the next row, so a character stands for each.
    fn write_matches(&self, p: &mut Painter, row: &RowLayout, scene: &Scene) {
        for place in row.hidden..row.hidden + row.shown {
            let (symbol, ink) = match self.burn(row.index, place as u32, scene) {
                Burn::Whole => (SYMBOL, p.theme.text.bold()),
                Burn::Lit | Burn::Burning(_) => (TAKEN_SYMBOL, p.theme.accent.bold()),
                Burn::Spent | Burn::Ghost => (".", p.theme.muted.into()),
            };
            p.put(row.head_of(place).x, row.strip.y, symbol, ink);
        }
    }

    /// The move under the cursor, if it is shown and takes from this row.
    fn previewed_in(&self, row: usize, scene: &Scene) -> Option<Take> {
        self.cursor
            .filter(|take| scene.has_preview && take.row == row)
    }

    /// The state of the match at `place`. Matches are taken from the right end.
    fn burn(&self, row: usize, place: u32, scene: &Scene) -> Burn {
        let remaining = u32::from(self.game.rows()[row]);
        if place < remaining {
            return match self.previewed_in(row, scene) {
                Some(take) if place + take.count >= remaining => Burn::Lit,
                _ => Burn::Whole,
            };
        }
        let was_just_taken = self
            .last
            .is_some_and(|take| take.row == row && place < remaining + take.count);
        // At the end the table would be bare: it keeps the outlines, and the last flames.
        let is_over = self.game.heaps.total() == 0;
        match (was_just_taken, is_over) {
            (true, true) => Burn::Lit,
            (true, false) if scene.is_moving() => Burn::Burning(scene.arrival),
            (false, true) => Burn::Ghost,
            (_, false) => Burn::Spent,
        }
    }

    /// How many matches are about to be taken, or else how many are left in a long row.
    fn draw_count(&self, p: &mut Painter, row: &RowLayout, chosen: Option<Take>) {
        let line = middle_line(row.count_label);
        if let Some(Take { count, .. }) = chosen {
            let is_drawn_large = row.has_large_labels
                && p.large_text(
                    row.count_label,
                    &format!("-{count}"),
                    1,
                    p.headline_colours(),
                );
            if !is_drawn_large {
                p.right(line, &format!("−{count}"), p.theme.accent.bold());
            }
        } else if self.start.rows()[row.index] > COUNTABLE_AT_A_GLANCE {
            let remaining = self.game.rows()[row.index];
            p.right(line, &remaining.to_string(), p.theme.muted);
        }
    }

    /// Pointing at a match takes it and those to its right, or as many as the rule allows.
    fn add_targets(&self, p: &mut Painter, row: &RowLayout) {
        let remaining = i32::from(self.game.rows()[row.index]);
        let most = self.game.heaps.most(row.index);
        for place in row.hidden..remaining {
            let count = ((remaining - place) as u32).min(most);
            let take = Take {
                row: row.index,
                count,
            };
            p.target(row.slot_of(place), Action::Aim(Move::Matches(take)));
        }
    }
}

fn draw_number(p: &mut Painter, row: &RowLayout, is_chosen: bool) {
    let number = row.index + 1;
    let colour = if is_chosen {
        p.theme.accent
    } else {
        p.theme.muted
    };
    if row.has_large_labels {
        let pointer = if is_chosen { ">" } else { "" };
        let label = format!("{pointer}{number}");
        if p.large_text(row.number_label, &label, 1, (colour, colour)) {
            return;
        }
    }
    let pointer = if is_chosen { "▶" } else { " " };
    let mut figure = row.number_label;
    let beside = figure.cut_left(POINTER_WIDTH);
    if p.figure(row.level_with_matches(figure), number as u32, colour) {
        return p.left(middle_line(beside), pointer, colour.bold());
    }
    let label = format!("{pointer}{number:>2}");
    p.left(middle_line(row.number_label), &label, colour.bold());
}

fn middle_line(label: Area) -> Area {
    label.row((label.h - 1) / 2)
}
