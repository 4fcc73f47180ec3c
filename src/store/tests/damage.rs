use std::fs;

use proptest::prelude::*;

use super::{HISTORY_V1, Scratch, UNFINISHED_V1, damaged, played, seeded};
use crate::games::{Game, Mode};
use crate::session::Matchup;
use crate::store::settings::{Key, Settings};

/// Moves and values of options, each of which some game can read.
const SOUND_TEXTS: &[&str] = &[
    "1 columns 2",
    "4 1",
    "0 1 0 0 1",
    "=1234512345",
    "50",
    "8x5,3x3",
    "random:3",
];

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn damage_costs_only_the_lines_that_it_touches(bytes in damaged(HISTORY_V1.into())) {
        let scratch = Scratch::new().with("history.jsonl", bytes);
        let entries = scratch.store.history().unwrap().entries;
        prop_assert!(entries.len() >= 3);
        for entry in &entries {
            prop_assert!(scratch.store.recorded_game(&entry.id).unwrap().is_some());
        }
    }

    #[test]
    fn a_damaged_save_is_never_deleted(bytes in damaged(UNFINISHED_V1.into())) {
        let scratch = Scratch::new().with("unfinished/a.json", bytes);
        scratch.store.unfinished();
        prop_assert_eq!(fs::read_dir(scratch.folder.path().join("unfinished")).unwrap().count(), 1);
    }

    #[test]
    fn a_damaged_answer_or_position_is_refused_or_sound(
        mode in prop::sample::select(Mode::all().collect::<Vec<_>>()),
        bytes in prop::sample::select(SOUND_TEXTS).prop_flat_map(|sound| damaged(sound.into())),
    ) {
        let (text, session) = (String::from_utf8_lossy(&bytes), played(mode, 1));
        let position = session.position();
        if let Some(chosen) = position.read_move(&text) {
            prop_assert_eq!(position.read_move(&chosen.to_string()), Some(chosen.clone()));
            position.after(&chosen).ok();
        }
        let mut settings = Settings::default();
        for key in mode.option_keys().into_iter().map(Key::Option) {
            settings.set(key, &text).ok();
        }
        let matchup = Matchup { options: settings.options(mode), ..Matchup::of(&session) };
        prop_assert_eq!(matchup.start(1).outcome(), None);
    }
}
