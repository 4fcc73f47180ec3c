//! Draws the rows of matches, their labels, and the rule under them.

use crate::games::Rules;
use crate::games::matches::Matches;
use crate::text::Wording;

use super::MatchesBoard;
use super::layout::{Layout, RowLayout};
use super::matchstick::{Burn, Matchstick, SYMBOL};
use crate::games::Move;
use crate::games::matches::Take;
use crate::text::layout::wrap;
use crate::tui::boards::Scene;
use crate::tui::boards::heaps::packets::TAKEN_SYMBOL;
use crate::tui::keys::Action;
use crate::tui::paint::{Area, Painter, width};

const LARGE_TYPE_ROWS: i32 = 4;
/// Columns that the rule leaves free on each side.
const RULE_MARGIN: i32 = 1;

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
                    draw_name(p, row, layout.has_long_names, chosen.is_some());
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
        let room = area.w - 2 * RULE_MARGIN;
        let lines = if width(&rule) <= room {
            vec![rule]
        } else {
            let sentences = rule.split_inclusive(". ");
            sentences
                .flat_map(|sentence| wrap(sentence.trim_end(), room as usize))
                .collect()
        };
        let mut rows = area.cut_bottom(lines.len() as i32);
        for line in lines {
            p.centre(rows.cut_top(1), &line, p.theme.info);
        }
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
                Burn::Ghost => (SYMBOL, p.theme.muted.into()),
                Burn::Spent => (".", p.theme.muted.into()),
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

    /// How many matches the row has and, under the cursor, how many it would keep.
    fn draw_count(&self, p: &mut Painter, row: &RowLayout, chosen: Option<Take>) {
        let remaining = u32::from(self.game.rows()[row.index]);
        let (label, ink) = (row.count_label, p.theme.accent.bold());
        let line = middle_line(label);
        let Some(Take { count, .. }) = chosen else {
            return p.centre(line, &remaining.to_string(), p.theme.muted);
        };
        let change = format!("{remaining} → {}", remaining - count);
        if row.has_large_labels {
            let mut large = label.centred(label.w, LARGE_TYPE_ROWS + 1);
            let under = large.cut_bottom(1);
            if p.large_text(large, &format!("-{count}"), 1, p.headline_colours()) {
                return p.centre(under, &change, ink);
            }
        }
        p.centre(line, &change, ink);
        if line.y > label.y {
            let above = Area {
                y: line.y - 1,
                ..line
            };
            p.centre(above, &format!("−{count}"), p.theme.accent);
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

/// In words, since a bare number would be taken for a count.
fn draw_name(p: &mut Painter, row: &RowLayout, is_long: bool, is_chosen: bool) {
    let number = row.index + 1;
    let (pointer, colour) = if is_chosen {
        ("▶", p.theme.accent)
    } else {
        (" ", p.theme.muted)
    };
    let label = row.number_label;
    if row.has_large_labels {
        let mut large = label.centred(label.w, LARGE_TYPE_ROWS + 1);
        let above = large.cut_top(1);
        let figure = format!("{}{number}", if is_chosen { ">" } else { "" });
        if p.large_text(large, &figure, 1, (colour, colour)) {
            return p.centre(above, &p.text.do_row(), colour.bold());
        }
    }
    let name = if is_long {
        p.text.row_label(number)
    } else {
        p.text.row_label_short(number)
    };
    p.left(
        middle_line(label),
        &format!("{pointer} {name}"),
        colour.bold(),
    );
}

fn middle_line(label: Area) -> Area {
    label.row((label.h - 1) / 2)
}
