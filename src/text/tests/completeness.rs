//! Everything that has a name has one in both languages.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use crate::arena::bot::FaultKind;
use crate::games::dice::Combination;
use crate::games::keyword::Keyword;
use crate::games::matches::Preset;
use crate::games::{GameKind, Lesson, Mode, Shape};
use crate::store::settings::{Key, LanguageChoice, Settings};
use crate::text::Text;
use crate::text::games::dice::hands::combination_name;
use crate::text::games::matches::preset_name;

/// The source of each message of a language, by its identifier.
pub(super) fn messages(language: &str) -> BTreeMap<String, String> {
    let mut messages = BTreeMap::new();
    let folder = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("assets/text")
        .join(language);
    for file in fs::read_dir(folder).unwrap() {
        // A line that starts with a space continues the message above it.
        let source = fs::read_to_string(file.unwrap().path())
            .unwrap()
            .replace("\n ", " ");
        for line in source
            .lines()
            .filter(|line| !line.is_empty() && !line.starts_with('#'))
        {
            let (id, message) = line.split_once(" =").unwrap();
            assert_eq!(
                messages.insert(id.to_owned(), message.to_owned()),
                None,
                "{id} comes twice"
            );
        }
    }
    messages
}

fn arguments(message: &str) -> BTreeSet<&str> {
    let after_dollars = message.split('$').skip(1);
    after_dollars
        .filter_map(|rest| rest.split(' ').next())
        .collect()
}

#[test]
fn both_languages_have_the_same_messages_with_the_same_arguments() {
    let (english, french) = (messages("en"), messages("fr"));
    assert_eq!(
        english.keys().collect::<Vec<_>>(),
        french.keys().collect::<Vec<_>>()
    );
    for (id, message) in &english {
        assert_eq!(arguments(message), arguments(&french[id]), "{id}");
    }
}

/// Any other selector would have a default, which hides a variant that has no wording.
#[test]
fn selectors_choose_only_between_singular_and_plural() {
    for (id, message) in messages("en").into_iter().chain(messages("fr")) {
        for selection in message.split("->").skip(1) {
            let variants = selection
                .split('[')
                .skip(1)
                .filter_map(|rest| rest.split(']').next());
            assert_eq!(variants.collect::<Vec<_>>(), ["one", "other"], "{id}");
        }
    }
}

/// Lists of words, in each of which every word must differ from the others.
fn vocabulary(text: &Text) -> Vec<Vec<String>> {
    let mut lists = vec![
        Mode::all()
            .map(|mode| text.introduction(mode).name)
            .collect(),
        Mode::all()
            .map(|mode| text.introduction(mode).short_name)
            .collect(),
        Mode::all()
            .map(|mode| text.introduction(mode).pitch)
            .collect(),
        FaultKind::ALL
            .iter()
            .map(|&kind| text.fault_kind(kind))
            .collect(),
        Combination::ALL
            .iter()
            .map(|&hand| combination_name(text, hand))
            .collect(),
        Preset::ALL
            .iter()
            .map(|&preset| preset_name(text, preset))
            .collect(),
    ];
    for &game in GameKind::TAUGHT {
        let introduction = text.introduction(game.usual_mode());
        lists.push(vec![
            introduction.caption,
            introduction.example,
            introduction.answer_form,
        ]);
        lists.push(
            game.levels_and_strategies()
                .into_iter()
                .map(|strategy| text.strategy_name(strategy))
                .collect(),
        );
        let lessons = Lesson::course(game)
            .into_iter()
            .map(|lesson| text.lesson(lesson));
        lists.push(lessons.flat_map(|words| [words.name, words.idea]).collect());
        lists.push(
            game.option_keys()
                .into_iter()
                .map(|key| text.option_words(key).flag_help)
                .collect(),
        );
    }
    for section in GameKind::ALL.iter().copied().map(Some).chain([None]) {
        let keys = Key::all().into_iter().filter(|key| key.game() == section);
        let words = keys.map(|key| text.setting_words(key));
        lists.push(words.flat_map(|words| [words.label, words.help]).collect());
    }
    for key in Key::all() {
        let values = match key.shape() {
            Shape::Switch => vec!["true", "false"],
            Shape::Words(words) => words,
            Shape::List(suggestions) => suggestions.to_vec(),
            Shape::Whole { .. } => continue,
        };
        let shown = |value| {
            let mut settings = Settings::default();
            settings.set(key, value).unwrap();
            text.setting_value(key, &settings)
        };
        lists.push(values.into_iter().map(shown).collect());
    }
    lists
}

#[test]
fn every_variant_has_words_of_its_own_in_both_languages() {
    let [english, french] = [LanguageChoice::English, LanguageChoice::French]
        .map(|language| vocabulary(&Text::new(language)));
    for list in english.iter().chain(&french) {
        let distinct: BTreeSet<&String> = list.iter().filter(|words| !words.is_empty()).collect();
        assert_eq!(distinct.len(), list.len(), "{list:?}");
    }
    for (english, french) in english.iter().zip(&french) {
        assert!(
            english.is_empty() || english != french,
            "{english:?} is not translated"
        );
    }
}
