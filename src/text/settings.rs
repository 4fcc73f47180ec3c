//! The settings in words: what each is called, what it does, and its value.

use super::wording::{OpeningQuestion, OptionWords};
use super::{Text, Wording};
use crate::games::{GameKind, OptionKey, Options, Shape, with_game};
use crate::session::FirstMover;
use crate::store::settings::{
    Characters, Colours, General, Key, LanguageChoice, Pace, Settings, ThemeChoice,
};

pub(crate) struct SettingWords {
    pub label: String,
    pub help: String,
}

impl Text {
    pub(crate) fn option_words(&self, key: OptionKey) -> OptionWords {
        with_game!(key as OptionKey, |G, key| G::option_words(self, key))
    }

    pub(crate) fn opening_question(&self, game: GameKind) -> Option<OpeningQuestion<OptionKey>> {
        with_game!(game, |G, any_key: OptionKey| {
            let asked = G::opening_question(self)?;
            Some(OpeningQuestion {
                key: any_key(asked.key),
                introduction: asked.introduction,
                question: asked.question,
                subject: asked.subject,
            })
        })
    }

    pub(crate) fn setting_words(&self, key: Key) -> SettingWords {
        let (label, help) = match key {
            Key::General(General::Language) => {
                (self.setting_label_language(), self.setting_help_language())
            }
            Key::General(General::Theme) => (self.setting_label_theme(), self.setting_help_theme()),
            Key::General(General::Colours) => {
                (self.setting_label_colours(), self.setting_help_colours())
            }
            Key::General(General::Characters) => (
                self.setting_label_characters(),
                self.setting_help_characters(),
            ),
            Key::General(General::Animation) => (
                self.setting_label_animation(),
                self.setting_help_animation(),
            ),
            Key::General(General::Pace) => (self.setting_label_pace(), self.setting_help_pace()),
            Key::General(General::Mouse) => (self.setting_label_mouse(), self.setting_help_mouse()),
            Key::General(General::Slip) => (self.setting_label_slip(), self.setting_help_slip()),
            Key::Level(_) => (self.setting_label_level(), self.setting_help_level()),
            Key::First(_) => (self.setting_label_first(), self.setting_help_first()),
            Key::Option(key) => {
                let OptionWords { label, help, .. } = self.option_words(key);
                return SettingWords { label, help };
            }
        };
        SettingWords {
            label: label.to_string(),
            help: help.to_string(),
        }
    }

    pub(crate) fn setting_value(&self, key: Key, settings: &Settings) -> String {
        match key {
            Key::General(General::Language) => match settings.language {
                LanguageChoice::Auto => self.value_word_auto(),
                LanguageChoice::French => self.value_word_fr(),
                LanguageChoice::English => self.value_word_en(),
            },
            Key::General(General::Theme) => match settings.theme {
                ThemeChoice::Auto => self.value_word_auto(),
                ThemeChoice::Dark => self.value_word_dark(),
                ThemeChoice::Light => self.value_word_light(),
                ThemeChoice::Contrast => self.value_word_contrast(),
            },
            Key::General(General::Colours) => match settings.colours {
                Colours::Auto => self.value_word_auto(),
                Colours::True => self.value_word_millions(),
                Colours::Indexed | Colours::Basic => return settings.get(key),
                Colours::None => self.value_word_none(),
            },
            Key::General(General::Characters) => match settings.characters {
                Characters::Auto => self.value_word_auto(),
                Characters::Unicode => self.value_word_unicode(),
                Characters::Console => self.value_word_console(),
                Characters::Ascii => self.value_word_ascii(),
            },
            Key::General(General::Animation) => return self.yes_or_no(settings.animation),
            Key::General(General::Pace) => match settings.pace {
                Pace::Slow => self.value_word_slow(),
                Pace::Normal => self.value_word_normal(),
                Pace::Fast => self.value_word_fast(),
            },
            Key::General(General::Mouse) => return self.yes_or_no(settings.mouse),
            Key::General(General::Slip) => self.percent_of(settings.slip),
            Key::Level(game) => {
                return self.opponent_and_level(settings.computer(game).strategy, game);
            }
            Key::First(game) => match settings.first(game) {
                FirstMover::PlayerOne => self.value_word_human(),
                FirstMover::PlayerTwo => self.value_word_computer(),
                FirstMover::Random => self.value_word_random(),
            },
            Key::Option(option) => {
                let options = &settings.options(option.game().usual_mode());
                let worded = with_game!(options as Options, |G, options| {
                    option
                        .of::<G>()
                        .and_then(|option| G::option_value(self, options, option))
                });
                return worded.unwrap_or_else(|| match key.shape() {
                    Shape::Switch => self.yes_or_no(settings.get(key) == "true"),
                    _ => settings.get(key),
                });
            }
        }
        .to_string()
    }

    pub(crate) fn yes_or_no(&self, is_yes: bool) -> String {
        if is_yes {
            self.value_word_yes()
        } else {
            self.value_word_no()
        }
        .to_string()
    }
}
