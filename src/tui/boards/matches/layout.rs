//! Where the rows and their matches lie, at the largest size that fits.

use super::MatchesBoard;
use super::matchstick::Matchstick;
use crate::tui::boards::Scene;
use crate::tui::paint::{Area, Painter, Point, rows_for, width};
use crate::tui::widgets::banner;

const TALLEST_ROW: i32 = 24;
/// Left of a row's name.
const POINTER_WIDTH: i32 = 2;
/// Matches this far apart can spare the columns for a row's long name.
const AMPLE_PITCH: i32 = 9;
const LARGE_LABEL_WIDTH: i32 = 22;
/// Large type, and a line of small type with it.
const LARGE_LABEL_ROWS: i32 = 5;
/// Columns between the matches and the labels, on both sides together.
const PADDING: i32 = 2;
/// Columns for the count of the matches that are out of sight, such as `12+`.
const HIDDEN_COUNT_WIDTH: i32 = 3;
/// The labels of a short row stay at least this far apart.
const NARROWEST_STRIP: i32 = 24;
/// Rows above its own into which a flame may rise.
const FLAME_ROWS: i32 = 2;

pub(super) struct Layout {
    /// The proportions of every match.
    pub matchstick: Matchstick,
    pub has_long_names: bool,
    pub rows: Vec<RowLayout>,
}

pub(super) struct RowLayout {
    /// Which row of the game this is.
    pub index: usize,
    /// On the left, for the row's name.
    pub number_label: Area,
    /// On the right, for how many matches are taken or left.
    pub count_label: Area,
    pub has_large_labels: bool,
    /// Between the labels, where the matches stand.
    pub strip: Area,
    /// The strip, and the room above it for flames.
    pub canvas: Area,
    /// How many matches are out of sight on the left.
    pub hidden: i32,
    /// How many places are in sight, counting those of spent matches.
    pub shown: i32,
    /// Columns from one match to the next.
    pub pitch: i32,
    /// The column at which the first slot in sight begins.
    first_x: i32,
    /// The top left pixel of the first head in sight.
    first_head: Point,
    match_height: i32,
}

impl RowLayout {
    /// The cells of the match at `place`, counted from the row's left end.
    pub(super) fn slot_of(&self, place: i32) -> Area {
        Area {
            x: self.first_x + (place - self.hidden) * self.pitch,
            w: self.pitch,
            ..self.strip
        }
    }

    /// The pixels in which that match stands.
    pub(super) fn pixels_of(&self, place: i32) -> Area {
        let slot = self.slot_of(place);
        Area::new(slot.x, self.first_head.y, slot.w, self.match_height)
    }

    /// The top left pixel of that match's head.
    pub(super) fn head_of(&self, place: i32) -> Point {
        self.first_head.moved((place - self.hidden) * self.pitch, 0)
    }
}

impl Layout {
    pub(super) fn of(board: &MatchesBoard, p: &Painter, area: Area, scene: &Scene) -> Self {
        let at_start = board.start.rows();
        let row_count = at_start.len() as i32;
        let longest = i32::from(at_start.iter().copied().max().unwrap_or(1).max(1));
        let row_pixels = row_pixels(area.h, row_count, p.lacks_half_blocks);
        let row_height = row_pixels / 2;

        let has_large_labels = !scene.is_picture
            && banner::has_room(p)
            && row_height >= LARGE_LABEL_ROWS
            && area.w >= width_for_large_labels(longest);
        let side_margin = if area.w > 50 { 1 } else { 0 };
        let area = area.inset(side_margin, 0);
        let label_widths = |name: &str| {
            let counts = width(&format!("{longest} → {longest}"));
            match row_count {
                _ if scene.is_picture => (0, 0),
                _ if has_large_labels => (LARGE_LABEL_WIDTH, LARGE_LABEL_WIDTH),
                1 => (0, counts),
                _ => (POINTER_WIDTH + width(name), counts),
            }
        };
        let spacing_between = |(left, right): (i32, i32)| {
            let room = area.w - left - right - PADDING;
            Spacing::fitting(longest, room, row_height, banner::has_room(p))
        };
        let long = label_widths(&p.text.row_label(row_count));
        let short = label_widths(&p.text.row_label_short(row_count));
        let least_pitch = spacing_between(short).pitch.min(AMPLE_PITCH);
        let with_long_names = spacing_between(long);
        let has_long_names = with_long_names.pitch >= least_pitch && !with_long_names.is_cropped;
        let (name_width, count_width) = if has_long_names { long } else { short };
        let spacing = spacing_between((name_width, count_width));
        let width = spacing.strip_width().max(NARROWEST_STRIP) + name_width + count_width;
        let clearance = clearance(p.lacks_half_blocks || row_height == 1);
        let table = area.centred(width, rows_for(clearance + row_pixels * row_count));

        let gap = gap_between_rows(row_height, p.lacks_half_blocks);
        let matchstick = Matchstick::fitting(spacing.pitch, row_pixels - gap);
        let mut above_head = ((row_pixels - matchstick.height()) / 2).max(gap - 1);
        if p.lacks_half_blocks {
            // Without half blocks only the lower pixel of a cell shows, and the head must be one.
            above_head |= 1;
        }
        let beside_head = (spacing.pitch - matchstick.width()) / 2;

        let place_row = |index: usize| {
            let top = 2 * table.y + clearance + index as i32 * row_pixels;
            let mut strip = Area {
                y: top / 2,
                h: rows_for(row_pixels),
                ..table
            };
            let number_label = strip.cut_left(name_width);
            let count_label = strip.cut_right(count_width);
            let canvas_top = area.y.max(strip.y - FLAME_ROWS);
            let hidden = (i32::from(board.game.rows()[index]) - spacing.visible).max(0);
            let shown = (i32::from(at_start[index]) - hidden).min(spacing.visible);
            // Equal rows must look equal, so only a pyramid has each of its rows centred.
            let centred = if is_pyramid(at_start) {
                shown
            } else {
                spacing.visible
            };
            let first_x = strip.x + spacing.indent(strip.w, centred);
            RowLayout {
                index,
                number_label,
                count_label,
                has_large_labels,
                strip,
                canvas: Area {
                    y: canvas_top,
                    h: strip.bottom() - canvas_top,
                    ..strip
                },
                hidden,
                shown,
                pitch: spacing.pitch,
                first_x,
                match_height: matchstick.height(),
                first_head: Point::new(first_x + beside_head, top + above_head),
            }
        };
        let rows = (0..at_start.len()).map(place_row).collect();
        Self {
            matchstick,
            has_long_names,
            rows,
        }
    }
}

/// Whether there are three rows or more, which grow by a steady step.
fn is_pyramid(rows: &[u8]) -> bool {
    let is_steady = |three: &[u8]| three[0] < three[1] && three[0] + three[2] == 2 * three[1];
    rows.len() >= 3 && rows.windows(3).all(is_steady)
}

/// Pixels that keep the first row off whatever is above it.
fn clearance(lacks_half_blocks: bool) -> i32 {
    i32::from(!lacks_half_blocks)
}

/// From one row to the next. An odd number makes the most of a low window.
fn row_pixels(rows: i32, row_count: i32, lacks_half_blocks: bool) -> i32 {
    let pixels = ((2 * rows - clearance(lacks_half_blocks)) / row_count).clamp(2, 2 * TALLEST_ROW);
    if lacks_half_blocks || pixels < 4 {
        pixels - pixels % 2
    } else {
        pixels
    }
}

/// Large labels must leave three columns to each match, and a few to spare.
fn width_for_large_labels(longest_row: i32) -> i32 {
    2 * LARGE_LABEL_WIDTH + 3 * longest_row + 6
}

/// In pixels.
fn gap_between_rows(row_height: i32, lacks_half_blocks: bool) -> i32 {
    match row_height {
        1 => 0,
        2..=4 if !lacks_half_blocks => 1,
        2..=5 => 2,
        _ => (row_height + 1) / 3,
    }
}

/// How the matches are spread along every row.
struct Spacing {
    /// Columns from one match to the next.
    pitch: i32,
    /// The most matches that a row shows.
    visible: i32,
    /// A row too long for the window shows its end, after a count of the rest.
    is_cropped: bool,
}

impl Spacing {
    fn fitting(longest_row: i32, room: i32, row_height: i32, is_large: bool) -> Self {
        // Short matches that stood far apart would no longer look like a row.
        let columns_per_row = if is_large { 3 } else { 2 };
        let widest_pitch = (row_height * columns_per_row).max(4);
        let is_cropped = longest_row > room;
        Self {
            pitch: (room / longest_row).clamp(1, widest_pitch),
            visible: if is_cropped {
                (room - HIDDEN_COUNT_WIDTH).max(1)
            } else {
                longest_row
            },
            is_cropped,
        }
    }

    fn strip_width(&self) -> i32 {
        let count_width = if self.is_cropped {
            HIDDEN_COUNT_WIDTH
        } else {
            0
        };
        count_width + self.pitch * self.visible + PADDING
    }

    /// Columns before the first of `shown` matches.
    fn indent(&self, strip_width: i32, shown: i32) -> i32 {
        if self.is_cropped {
            HIDDEN_COUNT_WIDTH + PADDING / 2
        } else {
            (strip_width - self.pitch * shown) / 2
        }
    }
}
