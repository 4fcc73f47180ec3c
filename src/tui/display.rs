//! What the terminal can show, and the last pass that fits a frame to it.

use std::env;

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};
use termprofile::{DetectorSettings, TermProfile};

use super::theme::{Rgb, Theme};
use crate::store::settings::{Characters, Colours, Settings, ThemeChoice};
use crate::text::{charset, layout};

/// No field is `Auto`.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Display {
    pub colours: Colours,
    pub characters: Characters,
    pub theme: ThemeChoice,
}

impl Default for Display {
    fn default() -> Self {
        Self {
            colours: Colours::True,
            characters: Characters::Unicode,
            theme: ThemeChoice::Dark,
        }
    }
}

impl Display {
    pub(crate) fn detect() -> Self {
        let variable = |name| env::var(name).ok().filter(|value| !value.is_empty());
        let term = variable("TERM").unwrap_or_default();
        let is_console = term.starts_with("linux") || term.starts_with("cons");
        // xterm has had true colour since its version 331, but removes COLORTERM from the environment.
        let xterm = variable("XTERM_VERSION")
            .and_then(|name| name.strip_prefix("XTerm(")?.strip_suffix(')')?.parse().ok());
        let is_recent_xterm =
            term == "xterm-256color" && xterm.is_some_and(|version: u32| version >= 331);
        let colours = match TermProfile::detect(
            &std::io::stdout(),
            DetectorSettings::new().enable_tmux_info(false),
        ) {
            _ if variable("NO_COLOR").is_some() => Colours::None,
            _ if is_console => Colours::Basic,
            _ if is_recent_xterm => Colours::True,
            _ if variable("COLORTERM")
                .is_some_and(|depth| depth == "truecolor" || depth == "24bit") =>
            {
                Colours::True
            }
            TermProfile::TrueColor => Colours::True,
            TermProfile::Ansi256 => Colours::Indexed,
            TermProfile::Ansi16 => Colours::Basic,
            TermProfile::NoColor | TermProfile::NoTty => Colours::None,
        };
        // A bare `C` says nothing about the terminal; a locale that names another encoding does.
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"]
            .into_iter()
            .find_map(variable)
            .unwrap_or_default()
            .to_lowercase();
        let characters = match () {
            () if term.starts_with("vt") || (locale.contains('.') && !locale.contains("utf")) => {
                Characters::Ascii
            }
            () if is_console => Characters::Console,
            () => Characters::Unicode,
        };
        let is_white =
            variable("COLORFGBG").is_some_and(|pair| pair.ends_with(";15") || pair.ends_with(";7"));
        Self {
            colours,
            characters,
            theme: if is_white {
                ThemeChoice::Light
            } else {
                ThemeChoice::Dark
            },
        }
    }

    pub(crate) fn overruled_by(self, settings: &Settings) -> Self {
        Self {
            colours: if settings.colours == Colours::Auto {
                self.colours
            } else {
                settings.colours
            },
            characters: if settings.characters == Characters::Auto {
                self.characters
            } else {
                settings.characters
            },
            theme: if settings.theme == ThemeChoice::Auto {
                self.theme
            } else {
                settings.theme
            },
        }
    }

    pub(crate) fn theme(self) -> Theme {
        let chosen = match self.theme {
            ThemeChoice::Auto | ThemeChoice::Dark => Theme::DARK,
            ThemeChoice::Light => Theme::LIGHT,
            ThemeChoice::Contrast => Theme::CONTRAST,
        };
        match self.colours {
            Colours::Auto | Colours::True => chosen,
            Colours::Indexed => chosen.in_256_colours(),
            Colours::Basic => Theme::CONSOLE,
            Colours::None => Theme::MONOCHROME,
        }
    }

    pub(crate) fn adapt(self, cells: &mut Buffer, paper: Rgb) {
        self.mend_wide_characters(&mut cells.content, paper);
        for cell in &mut cells.content {
            if self.characters == Characters::Ascii && self.colours != Colours::None {
                to_whole_cell(cell);
            }
            match self.colours {
                Colours::Auto | Colours::True => {}
                Colours::Indexed => {
                    (cell.fg, cell.bg) = (nearest_of_256(cell.fg), nearest_of_256(cell.bg))
                }
                Colours::Basic => self.to_16_colours(cell),
                Colours::None => to_monochrome(cell),
            }
            if self.characters != Characters::Unicode && !cell.symbol().is_ascii() {
                let first = cell.symbol().chars().next().unwrap_or(' ');
                cell.set_char(if self.characters == Characters::Ascii {
                    charset::for_ascii(first)
                } else {
                    charset::for_console(first)
                });
            }
        }
    }

    /// The cell under the right half of a wide character has no colour. Drawing over either half must
    /// not leave the other behind, and a stand-in is narrow, so its neighbour shows.
    fn mend_wide_characters(self, cells: &mut [Cell], paper: Rgb) {
        for index in 1..cells.len() {
            let is_wide = cells[index - 1].symbol().len() > 2
                && cells[index - 1].symbol() != "▄"
                && layout::width(cells[index - 1].symbol()) > 1;
            match (is_wide, cells[index].bg == Color::Reset) {
                (true, false) => drop(cells[index - 1].set_char(' ')),
                (true, true) if self.characters != Characters::Unicode => {
                    cells[index].bg = cells[index - 1].bg
                }
                (false, true) => cells[index].bg = paper.into(),
                _ => {}
            }
        }
    }

    fn to_16_colours(self, cell: &mut Cell) {
        let (mut ink, mut paper) = (nearest_of_16(cell.fg), nearest_of_16(cell.bg));
        // A console has bright inks but only dim papers, and makes bold text bright.
        if paper >= 8 && self.characters != Characters::Ascii {
            match cell.symbol() {
                " " => (ink, paper) = (paper, 0),
                "▄" if ink < 8 => (ink, paper) = (paper, ink),
                _ => return set_basic(cell, ink, paper),
            }
            cell.set_symbol(if cell.symbol() == " " { "█" } else { "▀" });
        }
        set_basic(cell, ink, paper);
    }
}

fn set_basic(cell: &mut Cell, ink: u8, paper: u8) {
    (cell.fg, cell.bg) = (Color::Indexed(ink), Color::Indexed(paper));
    if ink < 8 {
        cell.modifier = Modifier::empty();
    }
}

/// Without half blocks, a cell takes the colour of one of its halves.
fn to_whole_cell(cell: &mut Cell) {
    if cell.symbol() == "▄" {
        cell.set_char(' ').bg = cell.fg;
    }
}

fn channels(colour: Color) -> [i32; 3] {
    if let Color::Rgb(red, green, blue) = colour {
        [red, green, blue].map(i32::from)
    } else {
        [0; 3]
    }
}

fn distance(a: [i32; 3], b: [i32; 3]) -> i32 {
    2 * (a[0] - b[0]).pow(2) + 4 * (a[1] - b[1]).pow(2) + 3 * (a[2] - b[2]).pow(2)
}

/// Never one of the first sixteen, which users redefine.
fn nearest_of_256(colour: Color) -> Color {
    let wanted = channels(colour);
    let steps = wanted.map(|channel| {
        if channel < 48 {
            0
        } else {
            ((channel - 35) / 40).max(1)
        }
    });
    let cube = steps.map(|step| if step == 0 { 0 } else { 55 + 40 * step });
    let grey = ((wanted.iter().sum::<i32>() / 3 - 3) / 10).clamp(0, 23);
    let is_grey = distance(wanted, [8 + 10 * grey; 3]) < distance(wanted, cube);
    Color::Indexed(if is_grey {
        232 + grey
    } else {
        16 + 36 * steps[0] + 6 * steps[1] + steps[2]
    } as u8)
}

fn nearest_of_16(colour: Color) -> u8 {
    let console = |index: u8| match index {
        3 => [170, 85, 0],
        _ => [1, 2, 4].map(|bit| 170 * i32::from(index & bit != 0) + 85 * i32::from(index >= 8)),
    };
    (0..16)
        .min_by_key(|&index| distance(channels(colour), console(index)))
        .unwrap_or(0)
}

/// Leaves no colour at all: art becomes ink or paper, and a highlight becomes reverse video.
fn to_monochrome(cell: &mut Cell) {
    let (top, bottom) = (channels(cell.bg)[1], channels(cell.fg)[1]);
    match (cell.symbol(), top) {
        ("▄", _) if top.max(bottom) < 200 => drop(cell.set_symbol("░")),
        ("▄", _) => {
            drop(cell.set_symbol(
                [" ", "▄", "▀", "█"][2 * usize::from(top > 0) + usize::from(bottom > 0)],
            ))
        }
        (_, 0) => {}
        (" ", 1..200) => drop(cell.set_symbol("▒")),
        (" ", _) if cell.fg == cell.bg => drop(cell.set_symbol("█")),
        _ => cell.modifier |= Modifier::REVERSED,
    }
    (cell.fg, cell.bg) = (Color::Reset, Color::Reset);
}
