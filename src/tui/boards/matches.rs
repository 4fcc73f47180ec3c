//! Rows of matches. Those about to be taken are alight.

use ratatui::layout::Alignment;

use super::{Board, Reaction, Scene};
use crate::games::matches::{Matches, Take};
use crate::games::{Game, Move, Position};
use crate::session::Step;
use crate::text::Text;
use crate::text::layout::wrap;
use crate::tui::art::matchstick::{Build, Burn};
use crate::tui::keys::{Action, Binding, Chord};
use crate::tui::paint::{Area, Painter};

pub(super) struct MatchesBoard {
    game: Matches,
    /// The rows at the start, which fix where each match stands.
    start: Matches,
    last: Option<Take>,
    cursor: Option<Take>,
}

impl MatchesBoard {
    pub(super) fn new(game: Matches, steps: &[Step]) -> Self {
        let start = if let Some(Step {
            before: Position::Matches(start),
            ..
        }) = steps.first()
        {
            *start
        } else {
            game
        };
        let last = if let Some(Step {
            played: Move::Matches(take),
            ..
        }) = steps.last()
        {
            Some(*take)
        } else {
            None
        };
        let near = last.map_or(0, |take| take.row);
        let cursor = game
            .moves()
            .filter(|take| take.count == 1)
            .min_by_key(|take| take.row.abs_diff(near));
        Self {
            game,
            start,
            last,
            cursor,
        }
    }

    fn burn(&self, row: usize, place: u32, scene: &Scene) -> Burn {
        let left = u32::from(self.game.rows()[row]);
        let in_row = |take: Option<Take>| {
            take.filter(|take| take.row == row)
                .map_or(0, |take| take.count)
        };
        match () {
            () if place >= left && place < left + in_row(self.last) && scene.arrival < 1.0 => {
                Burn::Burning(scene.arrival)
            }
            () if place >= left => Burn::Spent,
            () if scene.has_preview && place + in_row(self.cursor) >= left => Burn::Lit,
            () => Burn::Whole,
        }
    }

    fn draw_labels(&self, p: &mut Painter, row: usize, [number, taken]: [Area; 2], scene: &Scene) {
        let theme = p.theme;
        let chosen = self
            .cursor
            .filter(|take| scene.has_preview && take.row == row);
        let colour = if chosen.is_some() {
            theme.accent
        } else {
            theme.muted
        };
        let pointer = |arrow| if chosen.is_some() { arrow } else { " " };
        let is_large = number.w > 8 && number.h >= 4;
        if self.start.rows().len() > 1
            && !(is_large
                && p.large(
                    number,
                    &format!("{}{}", pointer(">").trim(), row + 1),
                    1,
                    (colour, colour),
                ))
        {
            p.left(
                number.row((number.h - 1) / 2),
                &format!("{}{:>2}", pointer("▶"), row + 1),
                colour.bold(),
            );
        }
        match chosen {
            Some(take) if is_large && p.large(taken, &format!("-{}", take.count), 1, p.fire()) => {}
            Some(take) => p.right(
                taken.row((taken.h - 1) / 2),
                &format!("−{}", take.count),
                theme.accent.bold(),
            ),
            None if self.start.rows()[row] > 9 => p.right(
                taken.row((taken.h - 1) / 2),
                &self.game.rows()[row].to_string(),
                theme.muted,
            ),
            None => {}
        }
    }
}

impl Board for MatchesBoard {
    fn bindings(&self, text: &Text) -> Vec<Binding> {
        let rows = (self.game.rows().len() > 1).then(|| Chord::UpDown.does(&text.do_row()));
        rows.into_iter()
            .chain([
                Chord::LeftRight.does(&text.do_how_many()),
                Chord::Enter.does(&text.do_take()),
            ])
            .collect()
    }

    fn act(&mut self, action: &Action, _: &Text) -> Reaction {
        let Some(take) = &mut self.cursor else {
            return Reaction::Stay;
        };
        let rows: Vec<usize> = (0..self.game.rows().len())
            .filter(|&row| self.game.0.most(row) > 0)
            .collect();
        match action {
            Action::Confirm => return Reaction::Play(Move::Matches(*take)),
            // The flames spread from the right end, so the arrows move their edge.
            Action::Left => take.count += 1,
            Action::Right => take.count -= 1,
            _ => {
                let place = rows.iter().position(|&row| row == take.row).unwrap_or(0);
                take.row = action
                    .in_list(place, rows.len())
                    .map_or(take.row, |place| rows[place]);
            }
        }
        let most = self.game.0.most(take.row);
        // Both arrows wrap round, so that whichever a newcomer tries first does something.
        take.count = match (action, take.count) {
            (_, 0) => most,
            (Action::Left, count) if count > most => 1,
            (_, count) => count.min(most),
        };
        Reaction::Stay
    }

    fn aim(&mut self, chosen: &Move) {
        if let Move::Matches(take) = chosen
            && self.game.after(take).is_ok()
        {
            self.cursor = Some(*take);
        }
    }

    fn aimed(&self) -> Option<Move> {
        self.cursor.map(Move::Matches)
    }

    fn draw(&self, p: &mut Painter, mut area: Area, scene: &Scene) {
        let theme = p.theme;
        if !scene.is_bare {
            let rule = p
                .text
                .matches_rule(self.game.ending(), self.game.max_take());
            let rows = wrap(&rule, area.w as usize).len() as i32;
            p.paragraph(
                &mut area.cut_bottom(rows),
                Alignment::Center,
                &rule,
                theme.info,
            );
        }
        let rows = self.start.rows().len() as i32;
        let longest = i32::from(self.start.rows().iter().copied().max().unwrap_or(1).max(1));
        let row_height = (area.h / rows).clamp(1, 24);
        let label = match () {
            () if scene.is_bare => 0,
            () if p.is_large() && row_height >= 4 && area.w >= 3 * longest + 50 => 22,
            () => 4,
        };
        let area = area.inset(i32::from(area.w > 50), 0);
        let room = area.w - 2 * label - 2;
        let pitch =
            (room / longest).clamp(1, (row_height * if p.is_large() { 3 } else { 2 }).max(6));
        // A row too long for the window shows its end, with a count of the rest.
        let visible = if longest > room {
            (room - 3).max(1)
        } else {
            longest
        };
        let width = (pitch * visible + 2 * label + if longest > room { 5 } else { 2 })
            .max(area.w.min(2 * label + 24));
        let table = area.centred(width, row_height * rows);
        let gap = match row_height {
            1 => 0,
            2..6 => 1 + i32::from(p.is_coarse || row_height > 4),
            _ => row_height / 3,
        };
        let build = Build::fitting(pitch, 2 * row_height - gap);
        for (row, (&full, &left)) in self.start.rows().iter().zip(self.game.rows()).enumerate() {
            let mut strip = Area {
                y: table.y + row as i32 * row_height,
                h: row_height,
                ..table
            };
            let labels = [strip.cut_left(label), strip.cut_right(label)];
            let hidden = (i32::from(left) - visible).max(0);
            let shown = (i32::from(full) - hidden).min(visible);
            let x = strip.x
                + if longest > room {
                    4
                } else {
                    (strip.w - pitch * shown) / 2
                };
            // Without half blocks only the lower pixel of a cell shows, and the head must be one.
            let y = (2 * strip.y + (2 * row_height - build.height() + gap) / 2)
                | i32::from(p.is_coarse);
            p.pixels(
                Area {
                    y: area.y.max(strip.y - 2),
                    h: strip.bottom() - area.y.max(strip.y - 2),
                    ..strip
                },
                theme.background,
                |canvas| {
                    for slot in 0..shown {
                        let at = (x + slot * pitch + (pitch - build.width()) / 2, y);
                        build.draw(
                            canvas,
                            theme,
                            at,
                            self.burn(row, (hidden + slot) as u32, scene),
                            pitch == 1 && slot % 2 == 1,
                        );
                    }
                },
            );
            if hidden > 0 {
                p.put(strip.x, strip.y, &format!("{hidden:>2}+"), theme.muted);
            }
            if !scene.is_bare {
                self.draw_labels(p, row, labels, scene);
            }
            for slot in (0..i32::from(left) - hidden).filter(|_| scene.is_interactive) {
                let count = ((i32::from(left) - hidden - slot) as u32).min(self.game.0.most(row));
                p.target(
                    Area {
                        x: x + slot * pitch,
                        w: pitch,
                        ..strip
                    },
                    Action::Aim(Move::Matches(Take { row, count })),
                );
            }
        }
    }
}
