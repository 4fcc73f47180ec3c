use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use super::Arcade;
use crate::tui::keys::{Action, KeyGroup, dispatch_pasted};

#[test]
fn keys_are_read_as_people_s_keyboards_send_them() {
    let key = |c, modifiers| Event::Key(KeyEvent::new(KeyCode::Char(c), modifiers));
    let (ctrl, alt) = (KeyModifiers::CONTROL, KeyModifiers::ALT);
    let mut arcade = Arcade::with("");
    arcade.select("Dice").press("Enter").select("Your name");
    arcade.send(key('5', KeyModifiers::SHIFT));
    arcade.send(key('ć', ctrl | alt));
    arcade.send(Event::Key(KeyEvent::new_with_kind(
        KeyCode::Char('ć'),
        KeyModifiers::NONE,
        KeyEventKind::Release,
    )));
    arcade.press("Ctrl-e xy Ctrl-h Ctrl-j").shows("5ćx ");
    assert!(!arcade.has_quit);
    // Ctrl-C on the heels of Esc, with Caps Lock on.
    arcade.send(key('C', ctrl | alt));
    assert!(arcade.has_quit);
}

#[test]
fn pasted_text_is_never_a_shortcut_or_an_enter() {
    let mut arcade = Arcade::with("");
    arcade
        .select("Dice")
        .press("Enter")
        .select("Your name")
        .send(Event::Paste("Lu\u{7}x?\nmore".into()));
    let before = arcade
        .press("Enter")
        .shows("Lux?")
        .lacks("more")
        .press("Enter")
        .screen();
    arcade.send(Event::Paste("xiu?\n\n".into()));
    assert_eq!(arcade.screen(), before);
    arcade.send(Event::Paste("0 0 1 1 1\n".into()));
    arcade.press("x").shows("a roll of the 3 dice");
}

#[test]
fn only_the_first_line_of_a_paste_is_taken_and_that_is_said() {
    for separator in ["\r", "\n", "\r\n", "\t", "\u{2028}"] {
        let mut arcade = Arcade::with("");
        arcade
            .start("Secret")
            .send(Event::Paste(format!("\r12{separator}34")));
        arcade
            .shows("Only the start")
            .lacks("1234")
            .lacks("6 guesses are left")
            .press("Enter")
            .shows("6 guesses are left");
    }
    let mut arcade = Arcade::with("");
    arcade.start("Secret").send(Event::Paste("12\r".into()));
    arcade.lacks("Only the start");
}

#[test]
fn a_paste_gives_no_answer_and_a_sentence_sets_no_flag() {
    let signs = [KeyGroup::Among("< = >").does("")];
    assert_eq!(dispatch_pasted(&signs, "<"), []);
    let flags = [KeyGroup::Flags.does("")];
    assert_eq!(dispatch_pasted(&flags, "room 101"), []);
    assert_eq!(
        dispatch_pasted(&flags, "1, 0"),
        ['1', '0'].map(Action::Type)
    );
}

#[test]
fn the_mouse_previews_by_hovering_and_plays_by_clicking() {
    for (game, done) in [
        ("Secret", "6 guesses are left"),
        ("Chocolate", "eats"),
        ("Matches", "from the"),
        ("Dice", "reroll"),
    ] {
        let mut arcade = Arcade::with("");
        let before = arcade
            .click_on(&format!(
                "{} {game}",
                if game == "Secret" { "▶" } else { " " }
            ))
            .click_on("▶ The")
            .screen();
        let is_on_board = |spot: &&crate::tui::targets::Hotspot| {
            matches!(spot.hover, Some(Action::Aim(_) | Action::Focus(_)))
        };
        let spot = arcade
            .app
            .targets
            .borrow()
            .hotspots
            .iter()
            .filter(is_on_board)
            .nth(2)
            .unwrap_or_else(|| panic!("nothing to point at in\n{before}"))
            .area;
        arcade.point(spot.x.into(), spot.y.into(), false);
        let hovered = arcade.lacks("6 guesses are left").lacks("eats").screen();
        assert_ne!(hovered, before, "{game}");
        arcade.point(spot.x.into(), spot.y.into(), true);
        assert_ne!(arcade.shows(done).screen(), hovered, "{game}");
        arcade
            .click_on("Esc")
            .click_on("Leave the game")
            .is_on_menu();
    }
    Arcade::with("mouse = false")
        .click_on("Matches")
        .is_on_menu();
}

#[test]
fn every_screen_has_its_help() {
    for item in [
        "Secret",
        "Chocolate",
        "Matches",
        "Dice",
        "Secrets",
        "Contest",
        "Machine",
        "Scores",
        "Settings",
    ] {
        let mut arcade = Arcade::with("");
        arcade.select(item);
        for _ in 0..2 {
            arcade.press("?").shows("Ctrl-C").press("Esc Enter");
        }
        arcade.press("?");
        assert!(arcade.app.cx.popup.is_some(), "{item}");
    }
}

#[test]
fn the_arrows_alone_reach_every_cut_of_every_bar() {
    let mut arcade = Arcade::with("[chocolate]\nbars = '3x2,1x1,1x3'");
    arcade.start("Chocolate");
    let route = ["Up", "Left", "Left", "Right Right", "Up"];
    let seen = std::collections::BTreeSet::from(route.map(|keys| arcade.press(keys).screen()));
    assert_eq!(seen.len(), 5);
}
