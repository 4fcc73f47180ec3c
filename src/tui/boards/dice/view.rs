//! Lays a hand out with the largest dice that fit, and makes them tumble.

use super::{DiceBoard, Scene};
use crate::games::dice::Hand;
use crate::games::{Outcome, Seat};
use crate::text::Text;
use crate::text::layout::shorten;
use crate::tui::art::die;
use crate::tui::keys::Action;
use crate::tui::motion::phase;
use crate::tui::paint::{Area, Painter, width};
use crate::tui::theme::Bevel;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Style {
    /// Pixel art of this side.
    Drawn(i32),
    /// Whole cells, this many columns and rows.
    Cells(i32, i32),
    /// A digit in this many columns, for hands too large to draw.
    Tile(i32),
}

impl Style {
    /// The cells that one die takes, with room to be lifted and a row for its pointer.
    fn slot(self) -> (i32, i32) {
        match self {
            Self::Drawn(size) => (
                size + 1 + size / 12,
                Self::lift(size) + (size + (size / 9).max(1) + 1) / 2 + 1,
            ),
            Self::Cells(columns, rows) => (columns + 1, rows + 1),
            Self::Tile(columns) => (columns, 1),
        }
    }

    fn lift(size: i32) -> i32 {
        1 + size / 19
    }

    fn fitting(dice: i32, area: Area, is_coarse: bool) -> Self {
        let drawn = die::SIZES
            .into_iter()
            .filter(|_| !is_coarse)
            .map(Self::Drawn);
        let cells = [(21, 11), (13, 7), (11, 5), (9, 5), (7, 3), (5, 3)]
            .map(|(columns, rows)| Self::Cells(columns, rows));
        let fits = |style: &Self| (area.w + 1) / style.slot().0 * (area.h / style.slot().1) >= dice;
        drawn
            .chain(cells)
            .chain([4, 3].map(Self::Tile))
            .find(fits)
            .unwrap_or(Self::Tile(2))
    }
}

pub(super) fn draw(board: &DiceBoard, p: &mut Painter, area: Area, scene: &Scene) {
    let felt = area.inset(i32::from(!scene.is_bare), 0);
    p.fill(felt, p.theme.felt);
    let mut table = felt.inset(if felt.w > 80 { 4 } else { 1 }, i32::from(felt.h >= 24));
    let has_room_for_two = table.h >= 10 || !scene.is_bare;
    let halves = if has_room_for_two {
        [table.cut_bottom(table.h / 2), table]
    } else {
        [table, Area::default()]
    };
    for seat in Seat::BOTH.into_iter().filter(|&seat| halves[seat].h > 0) {
        if let Some(hand) = board.game.hand(seat) {
            HandView {
                board,
                scene,
                seat,
                hand,
                felt,
            }
            .draw(p, halves[seat]);
        }
    }
}

struct HandView<'a> {
    board: &'a DiceBoard,
    scene: &'a Scene,
    seat: Seat,
    hand: &'a Hand,
    felt: Area,
}

/// One die at one moment.
struct Pose {
    face: u8,
    colours: Bevel,
    is_lifted: bool,
    /// From 1, as it is thrown, to 0 once it has settled.
    tumble: f32,
}

impl HandView<'_> {
    fn is_choosing(&self) -> bool {
        self.board.chooser() == Some(self.seat) && self.scene.has_preview
    }

    fn pose(&self, p: &Painter, index: usize) -> Pose {
        let rolled = self.board.rolled[self.seat];
        let order = rolled.flags().take(index + 1).filter(|&flag| flag).count();
        let settles_at = 0.4 + 0.6 * order as f32 / rolled.count().max(1) as f32;
        let tumble = if rolled.has(index) {
            1.0 - phase(self.scene.arrival, 0.0, settles_at)
        } else {
            0.0
        };
        let passing_face =
            ((self.scene.arrival * 9.0) as usize * 5 + index * 7 + self.seat as usize * 2) % 6 + 1;
        let is_lifted = self.is_choosing() && self.board.chosen.has(index);
        Pose {
            face: if tumble > 0.15 {
                passing_face as u8
            } else {
                self.hand.faces()[index]
            },
            colours: if is_lifted {
                p.theme.lifted_die
            } else {
                p.theme.dice[self.seat]
            },
            is_lifted,
            tumble,
        }
    }

    fn draw(&self, p: &mut Painter, mut area: Area) {
        let dice = self.hand.faces().len() as i32;
        if !self.scene.is_bare {
            self.draw_caption(p, &mut area);
        }
        let style = Style::fitting(
            dice,
            Area {
                h: area.h + i32::from(self.scene.is_bare),
                ..area
            },
            p.is_coarse,
        );
        let (slot_w, slot_h) = style.slot();
        let most_across = ((area.w + 1) / slot_w).max(1);
        let rows = (dice + most_across - 1) / most_across;
        let across = (dice + rows - 1) / rows;
        let is_tile = matches!(style, Style::Tile(_));
        let pitch = if is_tile {
            slot_w
        } else {
            ((area.w + 1) / across).min(slot_w + slot_w / 3)
        };
        let row_pitch = if is_tile && 2 * rows <= area.h {
            2
        } else {
            slot_h
        };
        let grid = area.centred(pitch * (across - 1) + slot_w - 1, row_pitch * rows);
        let slot_of = |index: usize| {
            Area::new(
                grid.x + index as i32 % across * pitch,
                grid.y + index as i32 / across * row_pitch,
                slot_w,
                slot_h,
            )
        };
        let poses: Vec<Pose> = (0..dice as usize)
            .map(|index| self.pose(p, index))
            .collect();
        if let Style::Drawn(size) = style {
            let theme = p.theme;
            p.pixels(self.felt, theme.felt, |canvas| {
                for (index, pose) in poses.iter().enumerate() {
                    let bounce = pose.tumble * (pose.tumble * 9.0).sin().abs() * size as f32 * 0.35;
                    let y = 2
                        * (slot_of(index).y + if pose.is_lifted { 0 } else { Style::lift(size) })
                        - bounce as i32;
                    let angle = pose.tumble.powi(2) * if index % 2 == 0 { 5.0 } else { -4.0 };
                    die::draw(
                        canvas,
                        theme,
                        (slot_of(index).x, y),
                        size,
                        pose.face,
                        pose.colours,
                        angle,
                    );
                }
            });
        }
        for (index, pose) in poses.iter().enumerate() {
            self.draw_cells(p, style, slot_of(index), index, pose);
            if self.scene.is_interactive && self.is_choosing() {
                p.hotspot(slot_of(index), Some(Action::Focus(index)), Some(Action::Up));
            }
        }
    }

    /// What is drawn of a die with characters: its pointer and label, and all of it in the compact styles.
    fn draw_cells(&self, p: &mut Painter, style: Style, slot: Area, index: usize, pose: &Pose) {
        let theme = p.theme;
        let has_cursor =
            self.is_choosing() && self.scene.is_interactive && index == self.board.cursor;
        let side = match style {
            Style::Drawn(size) => size,
            Style::Cells(columns, rows) => {
                die::draw_in_cells(
                    p,
                    Area {
                        w: columns,
                        h: rows,
                        ..slot
                    },
                    pose.face,
                    pose.colours,
                );
                columns
            }
            Style::Tile(columns) => {
                let tile = match (columns, pose.is_lifted) {
                    (4, true) => format!("({})", pose.face),
                    (4, false) => format!(" {} ", pose.face),
                    (3, is_lifted) => format!("{}{}", pose.face, if is_lifted { "↑" } else { " " }),
                    _ => pose.face.to_string(),
                };
                p.put(slot.x, slot.y, &tile, theme.pip.on(pose.colours.face));
                if has_cursor || (columns == 2 && pose.is_lifted) {
                    p.put(
                        slot.x - 1,
                        slot.y,
                        if has_cursor { "▶" } else { "↑" },
                        theme.felt_accent.bold(),
                    );
                }
                return;
            }
        };
        if !self.is_choosing() || self.scene.is_bare {
            return;
        }
        let word = match (side >= 9, pose.is_lifted) {
            (true, true) => p.text.die_reroll().to_string(),
            (true, false) => p.text.die_keep().to_string(),
            (false, is_lifted) => if is_lifted { "↑↑" } else { "··" }.to_owned(),
        };
        let (label, row) = (
            if has_cursor {
                format!("▲{word}")
            } else {
                word
            },
            Area {
                w: side,
                ..slot.row(slot.h - 1)
            },
        );
        match (has_cursor, pose.is_lifted) {
            (true, _) => p.centre(row, &label, theme.felt.on(theme.felt_accent)),
            (false, true) => p.centre(row, &label, theme.felt_accent.bold()),
            (false, false) => p.centre(row, &label, theme.on_felt),
        }
    }

    /// The player, their points and the name of the hand; under any scoring but the classic, its value too.
    fn draw_caption(&self, p: &mut Painter, area: &mut Area) {
        let (theme, game) = (p.theme, &self.board.game);
        let ranking = game.rules().ranking;
        let has_settled = self.scene.arrival >= 1.0;
        let has_won = game.round_result() == Some(Outcome::Won(self.seat));
        let points = game.points(self.seat) - u8::from(has_won && !has_settled);
        let name = shorten(&self.scene.names[self.seat], area.w as usize / 2 - 4);
        let owner = format!(
            "{}{name} · {points}",
            if has_won && has_settled { "✓ " } else { "" }
        );
        let mut row = area.cut_top(1);
        p.left(
            row.cut_left(width(&owner) + 1),
            &owner,
            theme.on_felt.bold(),
        );
        let is_classic = ranking.uses_classic_names(self.hand.faces().len());
        let value = ranking.value(self.hand);
        let sum = if ranking.is_straight(self.hand.tally()) {
            value.clone()
        } else {
            format!("{} = {value}", Text::polynomial(self.hand.tally()))
        };
        let hand_name = p.text.hand_name(ranking, self.hand);
        let value_row = area.cut_top(i32::from(!is_classic && area.h > 5));
        if !has_settled && self.board.rolled[self.seat].count() > 0 {
            return;
        }
        // A name too long for the row gives way to the polynomial, which says the same.
        let short = Text::polynomial(self.hand.tally());
        let name_fits = width(&hand_name) <= row.w;
        p.right(
            row,
            &shorten(if name_fits { &hand_name } else { &short }, row.w as usize),
            theme.felt_accent.bold(),
        );
        if value_row.h > 0 {
            let shown = if name_fits && width(&sum) <= value_row.w {
                sum
            } else {
                format!("= {value}")
            };
            p.right(
                value_row,
                &shorten(&shown, value_row.w as usize),
                theme.on_felt,
            );
        }
    }
}
