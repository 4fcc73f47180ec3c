//! Every word that a player sees, in French and English. The messages are in `assets/text/`, and each
//! becomes a method of [`Text`] at compile time; its arguments come in the order of the English text.
//! An argument that selects a variant must be a `&str`: an owned `String` matches none.

pub(crate) mod charset;
mod coach;
mod games;
mod history;
pub(crate) mod layout;
mod problems;
mod why;

#[cfg(test)]
mod tests;

use fluent_static::{LanguageAware, MessageBundle};

pub(crate) use bundle::Text;
pub(crate) use why::{Line, Tone};

use crate::games::keyword::Keyword;
use crate::store::settings::LanguageChoice;

#[allow(clippy::all, clippy::pedantic, reason = "generated code")]
mod bundle {
    #[fluent_static::message_bundle(
        resources = [
            ("assets/text/en/games.ftl", "en"),
            ("assets/text/en/coach.ftl", "en"),
            ("assets/text/en/problems.ftl", "en"),
            ("assets/text/en/screens.ftl", "en"),
            ("assets/text/en/commands.ftl", "en"),
            ("assets/text/fr/games.ftl", "fr"),
            ("assets/text/fr/coach.ftl", "fr"),
            ("assets/text/fr/problems.ftl", "fr"),
            ("assets/text/fr/screens.ftl", "fr"),
            ("assets/text/fr/commands.ftl", "fr"),
        ],
        default_language = "en"
    )]
    pub struct Text;
}

impl Text {
    pub(crate) fn new(choice: LanguageChoice) -> Self {
        let language = match choice {
            LanguageChoice::Auto
                if sys_locale::get_locale().is_some_and(|locale| locale.starts_with("fr")) =>
            {
                "fr"
            }
            LanguageChoice::Auto => "en",
            chosen => chosen.id(),
        };
        let mut text = Self::get(language).unwrap_or_default();
        // Terminals show the isolating marks as boxes.
        text.set_use_isolating(false);
        text
    }

    /// `fr` or `en`.
    pub(crate) fn code(&self) -> &str {
        self.language_id()
    }

    pub(crate) fn decimal(&self, number: f64, places: usize) -> String {
        format!("{number:.places$}").replace('.', &self.decimal_mark())
    }

    /// With its thousands set apart.
    pub(crate) fn large_number(&self, number: u64) -> String {
        let separator = if self.decimal_mark() == "," { " " } else { "," };
        let digits: Vec<char> = number.to_string().chars().collect();
        digits
            .rchunks(3)
            .rev()
            .map(String::from_iter)
            .collect::<Vec<_>>()
            .join(separator)
    }

    /// To a tenth of a point. It says 0 or 100 only when that is so.
    pub(crate) fn percent(&self, share: f64) -> String {
        let number = match share * 100.0 {
            points if points < 1e-13 => "0".to_owned(),
            points if points > 100.0 - 1e-13 => "100".to_owned(),
            points if points < 0.05 => format!("<{}", self.decimal(0.1, 1)),
            points if points > 99.95 => format!(">{}", self.decimal(99.9, 1)),
            points => self.decimal(points, 1),
        };
        self.percent_of(number).to_string()
    }

    /// `a, b and c`.
    pub(crate) fn list(&self, items: &[String]) -> String {
        match items {
            [others @ .., last] if !others.is_empty() => {
                self.list_and(others.join(", "), last).to_string()
            }
            _ => items.concat(),
        }
    }
}
