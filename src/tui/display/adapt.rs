//! Fits a frame, drawn in true colour and Unicode, to the colours and characters of the terminal.

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};
use unicode_normalization::UnicodeNormalization;
use unicode_width::UnicodeWidthStr;

use super::Display;
use super::palette::{FIRST_BRIGHT, channels, nearest_of_16, nearest_of_256};
use crate::store::settings::{Characters, Colours};
use crate::tui::art::HALF_BLOCK;
use crate::tui::theme::Rgb;

const BLACK: u8 = 0;
/// Without colour, a brightness from this one up is solid ink, and a lower one is a stipple.
const SOLID: i32 = 200;

impl Display {
    pub(crate) fn adapt(self, cells: &mut Buffer, background: Rgb) {
        let has_scenery = self.theme().has_scenery;
        for index in 0..cells.content.len() {
            let symbol = cells.content[index].symbol();
            // Nearly every cell is a pixel or a blank, and is spared the search for its width.
            let is_text = symbol != HALF_BLOCK && symbol != " ";
            let is_wide = is_text && symbol.len() > 2 && symbol.width() > 1;
            if is_text && has_scenery {
                shade_behind_faint_text(&mut cells.content[index], background);
            }
            if let [left, right, ..] = &mut cells.content[index..] {
                self.mend_wide_character([left, right], is_wide, background);
            }
        }
        let has_every_colour = matches!(self.colours, Colours::Auto | Colours::True);
        if has_every_colour && self.characters == Characters::Unicode {
            return;
        }
        for cell in &mut cells.content {
            if self.characters == Characters::Ascii && self.colours != Colours::None {
                to_whole_cell(cell);
            }
            self.adapt_colours(cell);
            self.adapt_character(cell);
        }
    }

    /// The cell under the right half of a wide character has no colour. Drawing over either half
    /// must not leave the other behind, and a stand-in is narrow, so its neighbour shows.
    fn mend_wide_character(self, [left, right]: [&mut Cell; 2], is_wide: bool, paper: Rgb) {
        match (is_wide, matches!(right.bg, Color::Reset)) {
            // The right half was drawn over.
            (true, false) if right.symbol() != " " => {
                left.set_char(' ');
            }
            // The left half was drawn over.
            (false, true) => right.bg = paper.into(),
            (true, true) if self.characters != Characters::Unicode => right.bg = left.bg,
            _ => {}
        }
    }

    fn adapt_colours(self, cell: &mut Cell) {
        match self.colours {
            Colours::Auto | Colours::True => {}
            Colours::Indexed => {
                cell.fg = nearest_of_256(cell.fg);
                cell.bg = nearest_of_256(cell.bg);
            }
            Colours::Basic => self.to_16_colours(cell),
            Colours::None => to_monochrome(cell),
        }
    }

    fn adapt_character(self, cell: &mut Cell) {
        if self.characters == Characters::Unicode || cell.symbol().is_ascii() {
            return;
        }
        let wanted = cell.symbol().nfc().next().unwrap_or(' ');
        cell.set_char(self.characters.fit(wanted));
    }

    fn to_16_colours(self, cell: &mut Cell) {
        let mut ink = nearest_of_16(cell.fg);
        let mut paper = nearest_of_16(cell.bg);
        // A console has bright inks but only dim papers, so a bright paper is drawn as a block.
        if paper >= FIRST_BRIGHT && self.characters != Characters::Ascii {
            if cell.symbol() == " " {
                cell.set_symbol("█");
                ink = paper;
                paper = BLACK;
            } else if cell.symbol() == HALF_BLOCK && ink < FIRST_BRIGHT {
                cell.set_symbol("▀");
                std::mem::swap(&mut ink, &mut paper);
            }
        }
        cell.fg = Color::Indexed(ink);
        cell.bg = Color::Indexed(paper);
        // On a console, bold makes a dim colour bright, and its end makes a bright one dim.
        if ink < FIRST_BRIGHT || self.characters != Characters::Unicode {
            cell.modifier = Modifier::empty();
        }
    }
}

/// Words may land on a star or on a bright part of the scenery, which then gives way.
fn shade_behind_faint_text(cell: &mut Cell, background: Rgb) {
    const LEAST_CONTRAST: f32 = 4.9;
    const SHADING: f32 = 0.8;
    let luminance = |colour: Rgb| colour.luminance() + 0.05;
    let is_text = |c: char| {
        c.is_ascii_graphic() || matches!(c, 'À'..='\u{1fff}' | '\u{3040}'.. | '✓' | '✗' | '▶')
    };
    if cell.symbol().starts_with(is_text)
        && let (Some(ink), Some(paper)) = (Rgb::of(cell.fg), Rgb::of(cell.bg))
        && paper != background
        && (1.0..LEAST_CONTRAST).contains(&(luminance(ink) / luminance(paper)))
    {
        cell.bg = paper.mix(background, SHADING).into();
    }
}

/// Without half blocks, a cell takes the colour of its lower half.
fn to_whole_cell(cell: &mut Cell) {
    if cell.symbol() == HALF_BLOCK {
        cell.set_char(' ');
        cell.bg = cell.fg;
    }
}

/// Leaves no colour at all: art becomes ink or paper, and a highlight becomes reverse video.
fn to_monochrome(cell: &mut Cell) {
    let paper = brightness(cell.bg);
    let is_blank = cell.symbol() == " ";
    if cell.symbol() == HALF_BLOCK {
        cell.set_symbol(block_for(paper, brightness(cell.fg)));
    } else if is_blank && (1..SOLID).contains(&paper) {
        cell.set_symbol("▒");
    } else if is_blank && paper >= SOLID && cell.fg == cell.bg {
        cell.set_symbol("█");
    } else if paper > 0 {
        cell.modifier |= Modifier::REVERSED;
    }
    cell.fg = Color::Reset;
    cell.bg = Color::Reset;
}

/// The monochrome theme has only greys, so one channel tells.
fn brightness(colour: Color) -> i32 {
    let [_, green, _] = channels(colour);
    green
}

/// The character for two pixels of these brightnesses.
fn block_for(top: i32, bottom: i32) -> &'static str {
    if top.max(bottom) < SOLID {
        return "░";
    }
    match (top > 0, bottom > 0) {
        (true, true) => "█",
        (true, false) => "▀",
        (false, _) => HALF_BLOCK,
    }
}
