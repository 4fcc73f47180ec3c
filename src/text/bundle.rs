//! The messages of `assets/text/`. Each becomes a method of [`Text`] at compile time, and must be
//! in both languages. Its arguments come in the order of the English text.
//!
//! An enum is worded by an exhaustive `match` with a message for each variant, never by a Fluent
//! selector, which would fall back in silence. Selectors are for plurals.

use fluent_static::{LanguageAware, MessageBundle};

pub(crate) use generated::Text;

use crate::games::keyword::Keyword;
use crate::store::settings::LanguageChoice;
use crate::system::locale;

#[allow(clippy::all, clippy::pedantic, reason = "generated code")]
mod generated {
    #[fluent_static::message_bundle(
        resources = [
            ("assets/text/en/games.ftl", "en"),
            ("assets/text/en/coach.ftl", "en"),
            ("assets/text/en/problems.ftl", "en"),
            ("assets/text/en/system.ftl", "en"),
            ("assets/text/en/screens.ftl", "en"),
            ("assets/text/en/ranking.ftl", "en"),
            ("assets/text/en/opponents.ftl", "en"),
            ("assets/text/en/setup.ftl", "en"),
            ("assets/text/en/secrets.ftl", "en"),
            ("assets/text/en/quest.ftl", "en"),
            ("assets/text/en/stand.ftl", "en"),
            ("assets/text/en/history.ftl", "en"),
            ("assets/text/en/tournament.ftl", "en"),
            ("assets/text/en/learner.ftl", "en"),
            ("assets/text/en/hand_in.ftl", "en"),
            ("assets/text/en/grade.ftl", "en"),
            ("assets/text/en/class.ftl", "en"),
            ("assets/text/en/explorer.ftl", "en"),
            ("assets/text/en/map.ftl", "en"),
            ("assets/text/en/commands.ftl", "en"),
            ("assets/text/en/number.ftl", "en"),
            ("assets/text/en/chocolate.ftl", "en"),
            ("assets/text/en/proof.ftl", "en"),
            ("assets/text/en/heaps.ftl", "en"),
            ("assets/text/en/matches.ftl", "en"),
            ("assets/text/en/dice.ftl", "en"),
            ("assets/text/fr/games.ftl", "fr"),
            ("assets/text/fr/coach.ftl", "fr"),
            ("assets/text/fr/problems.ftl", "fr"),
            ("assets/text/fr/system.ftl", "fr"),
            ("assets/text/fr/screens.ftl", "fr"),
            ("assets/text/fr/ranking.ftl", "fr"),
            ("assets/text/fr/opponents.ftl", "fr"),
            ("assets/text/fr/setup.ftl", "fr"),
            ("assets/text/fr/secrets.ftl", "fr"),
            ("assets/text/fr/quest.ftl", "fr"),
            ("assets/text/fr/stand.ftl", "fr"),
            ("assets/text/fr/history.ftl", "fr"),
            ("assets/text/fr/tournament.ftl", "fr"),
            ("assets/text/fr/learner.ftl", "fr"),
            ("assets/text/fr/hand_in.ftl", "fr"),
            ("assets/text/fr/grade.ftl", "fr"),
            ("assets/text/fr/class.ftl", "fr"),
            ("assets/text/fr/explorer.ftl", "fr"),
            ("assets/text/fr/map.ftl", "fr"),
            ("assets/text/fr/commands.ftl", "fr"),
            ("assets/text/fr/number.ftl", "fr"),
            ("assets/text/fr/chocolate.ftl", "fr"),
            ("assets/text/fr/proof.ftl", "fr"),
            ("assets/text/fr/heaps.ftl", "fr"),
            ("assets/text/fr/matches.ftl", "fr"),
            ("assets/text/fr/dice.ftl", "fr"),
        ],
        default_language = "en"
    )]
    pub struct Text;
}

impl Text {
    pub(crate) fn new(choice: LanguageChoice) -> Self {
        let is_known = |language: &String| matches!(language.as_str(), "en" | "fr");
        let language = match choice {
            LanguageChoice::Auto => locale::languages().into_iter().find(is_known),
            chosen => Some(chosen.id().to_owned()),
        };
        let mut text = language
            .and_then(|code| Self::get(&code))
            .unwrap_or_default();
        // Terminals show the isolating marks as boxes.
        text.set_use_isolating(false);
        text
    }

    /// `fr` or `en`.
    pub(crate) fn code(&self) -> &str {
        self.language_id()
    }
}
