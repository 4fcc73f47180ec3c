use std::fs;

use proptest::prelude::*;

use super::read::read;
use super::{Key, ProblemKind, Settings};
use crate::games::Expected;
use crate::store::tests::{Scratch, damaged, seeded};

const CLEAN: &str =
    "# Réglages\nlanguage = \"fr\"\n\n[matches]\nlevel = \"perfect\" # dur\nmax_take = 3\n";

fn key(path: &str) -> Key {
    Key::all()
        .into_iter()
        .find(|key| key.path() == path)
        .unwrap()
}

fn with_file(bytes: impl AsRef<[u8]>) -> Scratch {
    let scratch = Scratch::new();
    fs::write(scratch.config(), bytes).unwrap();
    scratch
}

fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{}", text.replace('\n', "\r\n"))
        .encode_utf16()
        .flat_map(unit)
        .collect()
}

/// `text` as editors save it.
fn saved_forms(text: &str) -> Vec<Vec<u8>> {
    vec![
        text.into(),
        format!("\u{feff}{text}").into(),
        text.replace('\n', "\r\n").into(),
        text.replace('\n', "\r").into(),
        utf16(text, u16::to_le_bytes),
        utf16(text, u16::to_be_bytes),
        text.chars().map(|c| c as u8).collect(),
    ]
}

#[test]
fn the_documented_file_lists_every_setting_with_its_default_and_nothing_else() {
    let documented = include_str!("../../../config.toml");
    assert_eq!(read(documented), (Settings::default(), vec![]));
    let values = |source: &str| source.parse::<toml::Table>().unwrap();
    assert_eq!(values(documented), values(&Settings::default().to_toml()));
    assert_eq!(
        with_file("").store.settings(),
        (Settings::default(), vec![])
    );
}

#[test]
fn files_as_people_save_them_read_as_a_clean_one() {
    let (expected, _) = read(CLEAN);
    assert_eq!(expected.get(key("matches.level")), "perfect");
    assert_eq!(expected.get(key("matches.max_take")), "3");
    let spellings = [
        ("perfect", "Perfect"),
        ("perfect", "parfait"),
        ("= 3", "= \"3\""),
        ("= 3", "= 3.0"),
        (" = 3", "\u{a0}= 3"),
        ("fr", "Français"),
    ];
    let spelt = spellings.map(|(usual, other)| CLEAN.replace(usual, other).into_bytes());
    for bytes in saved_forms(CLEAN).into_iter().chain(spelt) {
        assert_eq!(
            with_file(&bytes).store.settings(),
            (expected.clone(), vec![]),
            "{bytes:?}"
        );
    }
}

#[test]
fn saving_keeps_comments_and_order_and_writes_utf8() {
    let after = CLEAN.replace("perfect", "easy");
    for before in saved_forms(CLEAN) {
        let scratch = with_file(before);
        scratch
            .store
            .save_setting(key("matches.level"), "easy")
            .unwrap();
        assert_eq!(fs::read_to_string(scratch.config()).unwrap(), after);
    }
}

#[test]
fn the_file_holds_only_what_was_changed() {
    let scratch = with_file("# mine");
    for (key, value) in [
        (key("mouse"), "false"),
        (key("dice.dice"), "7"),
        (key("dice.dice"), "5"),
    ] {
        scratch.store.save_setting(key, value).unwrap();
    }
    assert_eq!(
        fs::read_to_string(scratch.config())
            .unwrap()
            .replace("\n\n", "\n"),
        "# mine\nmouse = false\n"
    );
}

#[cfg(unix)]
#[test]
fn saving_goes_through_a_symbolic_link() {
    let scratch = Scratch::new();
    std::os::unix::fs::symlink("dotfiles/jeux.toml", scratch.config()).unwrap();
    scratch.store.save_setting(key("dice.rounds"), "3").unwrap();
    scratch.store.save_setting(key("dice.dice"), "7").unwrap();
    assert!(scratch.config().is_symlink());
    assert_eq!(
        fs::read_to_string(scratch.config()).unwrap(),
        "[dice]\nrounds = 3\ndice = 7\n"
    );
}

#[test]
fn a_file_with_an_error_is_reported_unused_and_never_overwritten() {
    for source in [
        "mouse = false\n[dice]\ndice = 101\n",
        "mouse = false\n[dice]\ndice = 1.5\n",
    ] {
        let scratch = with_file(source);
        let (settings, problems) = scratch.store.settings();
        assert_eq!((settings, problems[0].line), (Settings::default(), 3));
        assert!(
            matches!(&problems[0].kind, ProblemKind::Value { key, invalid }
                if key == "dice.dice" && invalid.expected == Expected::Range(1, 100))
        );
        assert!(scratch.store.save_setting(key("dice.dice"), "6").is_err());
        assert_eq!(fs::read_to_string(scratch.config()).unwrap(), source);
    }
}

#[test]
fn an_unknown_key_is_a_warning_with_the_nearest_known_one() {
    for (source, expected) in [
        ("langage = 1", Some("language")),
        ("Langue = 1", Some("language")),
        ("rounds = 3", Some("dice.rounds")),
        ("level = 1", Some("GAME.level")),
        ("[dice]\ntheme = 1", Some("theme")),
        ("[general]\ncolors = 1", Some("colours")),
        ("[allumettes]\nlevel = 1", Some("matches.level")),
        ("[alumettes]\nniveau = 1", Some("matches.level")),
        ("[Matches]\nmax-take = 1", Some("matches.max_take")),
        ("[allumettes]\nmax = 1", Some("matches.max_take")),
        ("[des]\nmanches = 1", Some("dice.rounds")),
        ("[guess]\nmax = 1", Some("number.max")),
        ("[robots.des]\nlea = 1", Some("bots.dice.lea")),
        ("[bots]\nlea = 1", Some("bots.GAME.NAME")),
        ("[matches]\nrounds = 1", None),
        ("volume = 1", None),
        ("name = 1", None),
    ] {
        let (settings, problems) = read(&format!("slip = 10\n{source}"));
        let ProblemKind::UnknownKey { nearest, .. } = &problems[0].kind else {
            panic!("{problems:?}")
        };
        assert_eq!(nearest.as_deref(), expected, "{source}");
        assert_eq!(settings.slip, 10);
    }
}

#[test]
fn a_file_above_one_mebibyte_is_refused() {
    assert_eq!(
        with_file("#".repeat((1 << 20) + 1)).store.settings().1[0].kind,
        ProblemKind::TooLarge
    );
}

#[test]
fn the_printed_settings_read_back_as_themselves() {
    let (settings, _) = read(&format!(
        "{CLEAN}rows = [3, 4]\n[bots.dice]\n\"zoé\" = \"python3 'a b.py'\"\n"
    ));
    assert_eq!(
        (
            settings.bots.len(),
            settings.get(key("matches.rows")).as_str()
        ),
        (1, "3,4")
    );
    assert_eq!(read(&settings.to_toml()), (settings, vec![]));
}

#[test]
fn copies_saving_at_once_keep_each_other_s_settings() {
    let scratch = Scratch::new();
    let changes = [
        (key("dice.dice"), "9"),
        (key("dice.rounds"), "9"),
        (key("number.max"), "9"),
        (key("slip"), "9"),
        (key("matches.max_take"), "9"),
    ];
    std::thread::scope(|scope| {
        for (key, value) in changes {
            let store = &scratch.store;
            scope.spawn(move || store.save_setting(key, value).unwrap());
        }
    });
    assert!(
        changes
            .iter()
            .all(|&(key, _)| scratch.store.settings().0.get(key) == "9")
    );
}

#[test]
fn a_number_is_read_in_groups_of_three_and_never_taken_for_another() {
    let file = |max: &str| Scratch::new().with("config.toml", format!("[number]\nmax = {max}"));
    let expected = file("1000").store.settings();
    for max in ["1 000", "1,000 # mine", "1\u{202f}000", "1'000", "'1 000'"] {
        assert_eq!(file(max).store.settings(), expected, "{max}");
    }
    for max in ["1,5", "12 34", "1.5", "1.000", "[1, 100]"] {
        assert!(file(max).store.settings().1[0].is_error(), "{max}");
    }
}

#[test]
fn a_bot_s_command_keeps_the_backslashes_of_a_path() {
    for (written, expected) in [
        (r#""C:\bots\new.exe""#, &[r"C:\bots\new.exe"][..]),
        (r#""C:\\bots\\new.exe""#, &[r"C:\bots\new.exe"]),
        (r"'py ..\bots\léa.py'", &["py", r"..\bots\léa.py"]),
        (r#""sh -c 'a\nb'""#, &["sh", "-c", "a\nb"]),
        ("'py\u{a0}a.py'", &["py", "a.py"]),
        #[cfg(unix)]
        (r"'./my\ bot'", &["./my bot"]),
    ] {
        let (settings, _) = read(&format!("[bots.dice]\nlea = {written}"));
        let native = |word: &&str| word.replace('\\', if cfg!(windows) { "/" } else { "\\" });
        let expected: Vec<String> = expected.iter().map(native).collect();
        assert_eq!(settings.bots[0].1.words, expected);
        assert_eq!(read(&settings.to_toml()).0, settings);
    }
}

#[test]
fn a_syntax_error_shows_its_line_with_a_caret() {
    let (_, problems) = read("mouse = true\nlanguage = fr\n");
    let ProblemKind::Syntax(message) = &problems[0].kind else {
        panic!("{problems:?}")
    };
    assert_eq!(problems[0].line, 2);
    assert_eq!(message[1..3], ["2 | language = fr", "  |            ^^"]);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_damaged_file_is_either_refused_untouched_or_saved_soundly(
        bytes in damaged(Settings::default().to_toml().into_bytes()),
        key in prop::sample::select(Key::all()),
    ) {
        let scratch = with_file(&bytes);
        match scratch.store.save_setting(key, &Settings::default().get(key)) {
            Ok(()) => {
                let (_, problems) = scratch.store.settings();
                prop_assert!(problems.iter().all(|problem| !problem.is_error()));
            }
            Err(_) => prop_assert_eq!(fs::read(scratch.config()).unwrap(), bytes),
        }
    }
}
