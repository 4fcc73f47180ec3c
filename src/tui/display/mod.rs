//! What the terminal can show, and the last pass that fits a frame to it.

mod adapt;
mod detect;
mod palette;

#[cfg(test)]
mod tests;

use super::theme::Theme;
use crate::store::settings::{Characters, Colours, Settings, ThemeChoice};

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
    /// Takes each setting that is not `Auto`.
    pub(crate) fn overruled_by(mut self, settings: &Settings) -> Self {
        if settings.colours != Colours::Auto {
            self.colours = settings.colours;
        }
        if settings.characters != Characters::Auto {
            self.characters = settings.characters;
        }
        if settings.theme != ThemeChoice::Auto {
            self.theme = settings.theme;
        }
        self
    }

    pub(crate) fn has_pixels(self) -> bool {
        self.characters != Characters::Ascii
    }

    pub(crate) fn theme(self) -> Theme {
        let mut chosen = match self.theme {
            ThemeChoice::Auto | ThemeChoice::Dark => Theme::DARK,
            ThemeChoice::Light => Theme::LIGHT,
            ThemeChoice::Contrast => Theme::CONTRAST,
        };
        chosen.has_scenery &= self.has_pixels();
        match self.colours {
            Colours::Auto | Colours::True => chosen,
            Colours::Indexed => chosen.in_256_colours(),
            Colours::Basic => Theme::CONSOLE,
            Colours::None => Theme::MONOCHROME,
        }
    }
}
