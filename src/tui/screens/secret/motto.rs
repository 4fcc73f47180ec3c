//! The motto, in letters as large as the window allows.

use crate::tui::art::card;
use crate::tui::art::letters::Lettering;
use crate::tui::paint::{Area, Painter, width};

const LARGEST_SCALE: i32 = 3;
/// For a motto in ordinary letters.
const CARD_ROWS: i32 = 5;
const CARD_MARGIN: i32 = 6;

pub(super) struct Motto<'a> {
    text: &'a str,
    /// Each with its rows; none if large letters do not fit.
    lines: Vec<(&'a str, i32)>,
    scale: i32,
    pub columns: i32,
}

impl<'a> Motto<'a> {
    /// The largest that fits: on one line or, failing that, on two.
    pub(super) fn fitting(text: &'a str, room: Area, lacks_half_blocks: bool) -> Self {
        let halves = |(space, _)| vec![&text[..space], &text[space + 1..]];
        let splits = text.match_indices(' ').map(halves);
        let evenest = splits.min_by_key(|lines| lines.iter().map(|line| width(line)).max());
        let breaks = [Some(vec![text]), evenest];
        let scales = (1..=LARGEST_SCALE).rev();
        scales
            .filter(|scale| !lacks_half_blocks || scale % 2 == 0)
            .flat_map(|scale| {
                let ways = breaks.iter().flatten();
                ways.filter_map(move |lines| Self::lettered(text, lines, scale))
            })
            .find(|motto| motto.columns <= room.w && motto.rows() <= room.h)
            .unwrap_or(Self {
                text,
                lines: Vec::new(),
                scale: 0,
                columns: width(text) + 2 * CARD_MARGIN,
            })
    }

    fn lettered(text: &'a str, lines: &[&'a str], scale: i32) -> Option<Self> {
        let mut motto = Self {
            text,
            lines: Vec::new(),
            scale,
            columns: 0,
        };
        for &line in lines {
            let letters = Lettering::of(line)?;
            motto.columns = motto.columns.max(letters.width(scale));
            motto.lines.push((line, letters.rows(scale)));
        }
        Some(motto)
    }

    pub(super) fn rows(&self) -> i32 {
        if self.lines.is_empty() {
            return CARD_ROWS;
        }
        self.lines.iter().map(|(_, rows)| rows).sum()
    }

    /// `flash` runs from 1, when it has just appeared, down to 0.
    pub(super) fn draw(&self, p: &mut Painter, mut area: Area, flash: f32) {
        if self.lines.is_empty() {
            let place = area.centred(self.columns, CARD_ROWS);
            return card::draw_open(p, place, &self.text.to_uppercase());
        }
        let lit = |colour| p.theme.between(colour, p.theme.text, flash);
        let (top, bottom) = p.headline_colours();
        let colours = (lit(top), lit(bottom));
        for &(line, rows) in &self.lines {
            p.large_text(area.cut_top(rows), line, self.scale, colours);
        }
    }
}
