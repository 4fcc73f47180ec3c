//! Where the two hands and their dice lie, with the largest dice that fit.

use super::die;
use crate::games::Seat;
use crate::games::dice::Dice;
use crate::tui::boards::Scene;
use crate::tui::paint::{Area, Painter, Point, Size, rows_for};

/// A picture with fewer rows than this shows one hand.
const ROWS_FOR_TWO_HANDS: i32 = 10;
/// The rows that a hand needs under its caption before it gives one to its value.
const ROWS_FOR_VALUE: i32 = 6;
/// Under a die, for its pointer and for what will become of it.
const LABEL_ROWS: i32 = 1;
/// A digit and a gap.
const NARROWEST_DIE: i32 = 2;

fn side_margin(felt_width: i32) -> i32 {
    match felt_width {
        120.. => 4,
        80.. => 2,
        41.. => 1,
        _ => 0,
    }
}

/// For the most compact dice, in a hand so wide.
fn least_dice_rows(dice: i32, columns: i32) -> i32 {
    let across = ((columns + 1) / NARROWEST_DIE).max(1);
    (dice + across - 1) / across
}

/// For both hands and their captions, in an area so wide.
pub(super) fn least_table_rows(dice: i32, columns: i32) -> i32 {
    let felt_width = columns - 2;
    2 * (1 + least_dice_rows(dice, felt_width - 2 * side_margin(felt_width)))
}

pub(super) struct Layout {
    pub felt: Area,
    /// The first seat's hand, at the bottom, comes first. One not dealt yet is left out.
    pub hands: Vec<HandLayout>,
}

impl Layout {
    pub(super) fn of(game: &Dice, p: &Painter, area: Area, scene: &Scene) -> Self {
        let felt = if scene.is_picture {
            area
        } else {
            area.inset(1, 0)
        };
        let side_margin = side_margin(felt.w);
        let top_margin = if felt.h >= 24 { 1 } else { 0 };
        let mut table = felt.inset(side_margin, top_margin);
        let shares = if scene.is_picture && table.h < ROWS_FOR_TWO_HANDS {
            [table, Area::default()]
        } else {
            let lower_half = table.cut_bottom(table.h / 2);
            // A row that is left over must not give one side larger dice.
            [lower_half, table.cut_top(lower_half.h)]
        };
        let hands = Seat::BOTH
            .into_iter()
            .filter(|&seat| shares[seat].h > 0)
            .filter_map(|seat| HandLayout::of(game, seat, p, shares[seat], scene))
            .map(|hand| hand.with_words_within(felt.inset(1, 0)))
            .collect();
        Self { felt, hands }
    }
}

pub(super) struct HandLayout {
    pub seat: Seat,
    /// The row for the player and the name of the hand. A picture has none.
    pub caption: Option<Area>,
    /// The row for the hand's value, under any scoring but the classic, if there is room.
    pub value: Option<Area>,
    pub style: DieStyle,
    /// The cells of each die, with its label and the room into which it is lifted.
    pub slots: Vec<Area>,
}

impl HandLayout {
    /// Dice may reach the edge of a narrow table, but not words.
    fn with_words_within(self, bounds: Area) -> Self {
        let within = |row: Area| row.centred(row.w.min(bounds.w), row.h);
        Self {
            caption: self.caption.map(within),
            value: self.value.map(within),
            ..self
        }
    }

    fn of(game: &Dice, seat: Seat, p: &Painter, mut area: Area, scene: &Scene) -> Option<Self> {
        let dice = game.hand(seat)?.faces().len();
        let caption = (!scene.is_picture).then(|| area.cut_top(1));
        let has_value = !scene.is_picture
            && !game.rules().ranking.uses_classic_names(dice)
            && area.h >= ROWS_FOR_VALUE
            && area.h > least_dice_rows(dice as i32, area.w);
        let value = has_value.then(|| area.cut_top(1));

        // The gap after the last die may lie outside, and so may the labels that a picture lacks.
        let spare_rows = if scene.is_picture { LABEL_ROWS } else { 0 };
        let room = Size::new(area.w + 1, area.h + spare_rows);
        let style = DieStyle::fitting(dice as i32, room, p.lacks_half_blocks);
        let slots = slots_in(area, dice as i32, style);
        Some(Self {
            seat,
            caption,
            value,
            style,
            slots,
        })
    }
}

/// Spreads the dice evenly over as few rows as hold them, in the middle of `area`.
fn slots_in(area: Area, dice: i32, style: DieStyle) -> Vec<Area> {
    let slot = style.slot();
    // The gap after the last die may lie outside.
    let room = area.w + 1;
    let most_across = (room / slot.w).max(1);
    let rows = (dice + most_across - 1) / most_across;
    let across = (dice + rows - 1) / rows;
    let pitch = match style {
        DieStyle::Digit { .. } if 2 * rows <= area.h => Size::new(slot.w, 2),
        DieStyle::Digit { .. } => slot,
        DieStyle::Pixels { .. } | DieStyle::Cells(_) => {
            let widest = slot.w + slot.w / 3;
            Size::new((room / across).min(widest), slot.h)
        }
    };
    let grid = area.centred(pitch.w * (across - 1) + slot.w - 1, pitch.h * rows);
    let slot_of = |index: i32| {
        let x = grid.x + index % across * pitch.w;
        let y = grid.y + index / across * pitch.h;
        Area::new(x, y, slot.w, slot.h)
    };
    (0..dice).map(slot_of).collect()
}

/// The ways to draw a die, from the finest to the most compact.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum DieStyle {
    /// Pixel art.
    Pixels { side: i32 },
    /// Whole cells, with characters for pips.
    Cells(Size),
    /// A digit, for hands too large to draw. The columns include a gap.
    Digit { columns: i32 },
}

impl DieStyle {
    /// The finest style in which so many dice fit.
    fn fitting(dice: i32, room: Size, lacks_half_blocks: bool) -> Self {
        let pixel_sides: &[i32] = if lacks_half_blocks {
            &[]
        } else {
            &die::PIXEL_SIDES
        };
        let in_pixels = pixel_sides.iter().map(|&side| Self::Pixels { side });
        let in_cells = die::CELL_SIZES.map(Self::Cells);
        let as_digits = [4, 3].map(|columns| Self::Digit { columns });
        let fits = |style: &Self| {
            let slot = style.slot();
            (room.w / slot.w) * (room.h / slot.h) >= dice
        };
        in_pixels
            .chain(in_cells)
            .chain(as_digits)
            .find(fits)
            .unwrap_or(Self::Digit {
                columns: NARROWEST_DIE,
            })
    }

    /// The cells that one die takes, with the gap on its right.
    fn slot(self) -> Size {
        match self {
            Self::Pixels { side } => {
                let gap = 1 + side / 12;
                let die_rows = rows_for(side + die::thickness(side));
                Size::new(side + gap, lift_rows(side) + die_rows + LABEL_ROWS)
            }
            Self::Cells(size) => Size::new(size.w + 1, size.h + LABEL_ROWS),
            Self::Digit { columns } => Size::new(columns, 1),
        }
    }
}

/// The rows by which a die in pixels rises when it is chosen.
fn lift_rows(side: i32) -> i32 {
    1 + side / 19
}

/// The top left pixel of a die of this side in its slot.
pub(super) fn corner_in(slot: Area, side: i32, is_lifted: bool) -> Point {
    let rows_above = if is_lifted { 0 } else { lift_rows(side) };
    Point::new(slot.x, slot.y + rows_above).to_pixel()
}

/// The row under a die that is `die_width` columns wide.
pub(super) fn label_in(slot: Area, die_width: i32) -> Area {
    Area {
        w: die_width,
        ..slot.row(slot.h - LABEL_ROWS)
    }
}
