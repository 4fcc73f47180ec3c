//! Numbers and lists, typed on the screens as people write them.

use super::Arcade;
use crate::games::{GameKind, Options};

#[test]
fn a_guess_may_be_grouped_but_only_by_three() {
    let mut arcade = Arcade::with("[number]\nmax = 2 147 483 646\ndevil = true");
    arcade.press("Enter Enter 12 Space 34 Enter");
    arcade.shows("A guess is a whole number");
    arcade.press("Space 2 Space 000 Space 000 Space 001 Enter");
    assert_eq!(arcade.saved_position().question(), "number 0 2000000000");
}

#[test]
fn reroll_flags_may_be_separated() {
    let after = |keys: &str| {
        let mut arcade = Arcade::with("[dice]\nfirst = 'human'");
        arcade.start("Dice").press(keys).screen()
    };
    let expected = after("10010");
    assert_ne!(after(""), expected);
    for keys in [
        "1,0,0,1,0",
        "[ Space 1, Space 0, Space 0, Space 1, Space 0 Space ]",
        "１００１０",
    ] {
        assert_eq!(after(keys), expected, "{keys}");
    }
}

#[test]
fn the_explorer_reads_a_grouped_number_and_drops_no_character() {
    let mut arcade = Arcade::exploring(Options::classroom(GameKind::Number), "100", false, "");
    arcade.press("1'0").lacks("Please enter");
    arcade.press("00 Enter").shows("▶1000");
    arcade.press("1.5 Enter").shows("Please enter");
}

#[test]
fn a_form_reads_a_grouped_number() {
    let mut arcade = Arcade::with("");
    arcade.select("Settings").press("Enter");
    arcade.select("Maximum").press("12 Space 000 Enter");
    assert!(
        arcade
            .scratch
            .store
            .settings()
            .0
            .to_toml()
            .contains("max = 12000")
    );
}
