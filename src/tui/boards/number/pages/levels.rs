//! Lays out and draws the levels of the tree of guesses.

use crate::games::number::{Interval, places_on, reach_of};
use crate::text::Text;
use crate::tui::boards::number::digits;
use crate::tui::paint::{Area, Painter, width};
use crate::tui::theme::Rgb;

const LEVEL_COLUMNS: i32 = 5;
const COLUMN_GAP: i32 = 2;
const LARGEST_PITCH: i32 = 8;
/// From this pitch, a guess is written in pixels, on so many rows.
const TALL_PITCH: i32 = 5;
const TALL_NODE: i32 = 3;

pub(super) struct Layout {
    /// The headings of the three columns of figures.
    pub levels: Area,
    pub found: Area,
    pub totals: Area,
    pub tree: Area,
    pub pitch: i32,
}

impl Layout {
    pub(super) fn of(text: &Text, area: Area, possible: Interval) -> Self {
        let count = possible.worst_case() as i32;
        let pitch = ((area.h - 1) / count).clamp(1, LARGEST_PITCH);
        let mut area = area.centred(area.w - 2 * (1 + area.w / 100), 1 + pitch * count);
        let figure = width(&possible.count().to_string());
        let levels = area.cut_left(LEVEL_COLUMNS).row(0);
        let totals = area.cut_right(figure.max(width(&text.number_tree_total())) + COLUMN_GAP);
        let found = area.cut_right((figure + 2).max(width(&text.number_tree_found())));
        area.cut_top(1);
        Self {
            levels,
            found: found.row(0),
            totals: totals.row(0),
            tree: area.inset(COLUMN_GAP, 0),
            pitch,
        }
    }
}

pub(super) struct Level {
    pub possible: Interval,
    pub number: u32,
    pub rows: Area,
}

impl Level {
    fn colour(&self, p: &Painter) -> Rgb {
        p.theme.series(self.number as usize)
    }

    fn node_rows(&self) -> i32 {
        if self.rows.h >= TALL_PITCH {
            TALL_NODE
        } else {
            1
        }
    }

    /// The row that runs through the middle of the guesses.
    fn axis(&self) -> i32 {
        self.rows.y + self.node_rows() / 2
    }

    /// The column of a place on a level.
    fn column_of(&self, level: u32, place: u32) -> i32 {
        let share = (f64::from(place) + 0.5) / f64::from(places_on(level));
        self.rows.x + (share * f64::from(self.rows.w)) as i32
    }

    /// The columns that each place of a level has, rounded down.
    fn room_on(&self, level: u32) -> i32 {
        self.rows.w >> (level - 1)
    }

    pub(super) fn draw(&self, p: &mut Painter, has_branches: bool) {
        if self.room_on(self.number) < 2 {
            return self.draw_band(p);
        }
        for place in 0..places_on(self.number) {
            let x = self.column_of(self.number, place);
            if has_branches && self.room_on(self.number + 1) >= 1 {
                self.draw_branches(p, place);
            }
            match self.possible.guess_at(self.number, place) {
                Some(guess) => self.draw_node(p, x, guess),
                None => _ = p.put(x, self.axis(), "□", p.theme.muted),
            }
        }
    }

    fn draw_branches(&self, p: &mut Painter, place: u32) {
        let [left, right] = [0, 1].map(|side| self.column_of(self.number + 1, 2 * place + side));
        let fork = format!("╭{}╮", "─".repeat((right - left - 1).max(0) as usize));
        p.put(left, self.axis(), &fork, p.theme.muted);
        let below = self.axis() + 1;
        for x in [left, right] {
            let branch = Area::new(x, below, 1, self.rows.bottom() - below);
            p.vertical_line(branch, "│", p.theme.muted);
        }
    }

    /// As large as every guess of the level can be: in pixels, in figures, or as a mere mark.
    fn draw_node(&self, p: &mut Painter, x: i32, guess: u32) {
        let (room, colour) = (self.room_on(self.number), self.colour(p));
        // The last number is always a leaf, and may spill into the margin.
        let highest = self.possible.high().saturating_sub(1);
        let figures = width(&highest.to_string());
        let columns = digits::width(guess) + 2;
        let node = Area::new(x - columns / 2, self.rows.y, columns, self.node_rows());
        if node.h > 1 && 2 * (digits::most_width(highest) + 3) <= room && !p.lacks_half_blocks {
            p.fill(node, p.theme.background);
            digits::draw(p, node, guess, colour);
            return;
        }
        let (label, ink) = match room - figures {
            6.. => (format!(" {guess} "), p.theme.on_accent.on(colour)),
            1.. => (guess.to_string(), colour.bold()),
            _ => ("■".to_owned(), colour.into()),
        };
        p.put(x - width(&label) / 2, self.axis(), &label, ink);
    }

    /// A level with too many places to draw: each column shows the one that falls in it.
    fn draw_band(&self, p: &mut Painter) {
        let places = u64::from(places_on(self.number));
        let symbol = |column: i32| {
            let place = column as u64 * places / self.rows.w as u64;
            match self.possible.guess_at(self.number, place as u32) {
                Some(_) => '■',
                None => '□',
            }
        };
        let band: String = (0..self.rows.w).map(symbol).collect();
        p.put(self.rows.x, self.axis(), &band, self.colour(p));
    }

    pub(super) fn write_figures(&self, p: &mut Painter, layout: &Layout) {
        let level_with = |heading: Area| Area::new(heading.x, self.axis(), heading.w, 1);
        let found = self.possible.found_on(self.number);
        let total = reach_of(self.number).min(self.possible.count());
        let plus = if self.number > 1 { "+ " } else { "" };
        let (own, plain) = (self.colour(p).bold(), p.theme.text.bold());
        p.right(level_with(layout.levels), &self.number.to_string(), own);
        p.right(level_with(layout.found), &format!("{plus}{found}"), own);
        p.right(level_with(layout.totals), &total.to_string(), plain);
    }
}
