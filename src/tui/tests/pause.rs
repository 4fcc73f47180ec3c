//! The pause panel, the menu's cards and the frame of a game, by the arrows, Enter and Esc alone.

use std::time::Duration;

use super::Arcade;

#[test]
fn the_pause_panel_reaches_the_hint_the_lens_undo_redo_and_the_rules() {
    let mut arcade = Arcade::with("[matches]\nrows = '2,5,9'");
    let choose = |arcade: &mut Arcade, label| {
        arcade.press("Esc").select(label).press("Enter");
    };
    let start = arcade.start("Matches").screen();
    choose(&mut arcade, "Resume");
    assert_eq!(arcade.screen(), start);
    assert_eq!(arcade.press("Esc Down Esc").screen(), start);

    choose(&mut arcade, "A hint");
    arcade.shows("There is a winning move");
    choose(&mut arcade, "Show me why");
    arcade.shows("packet");
    choose(&mut arcade, "Stop showing why");
    let after = arcade.lacks("packet").press("Enter").saved_position();
    choose(&mut arcade, "Undo my move");
    assert_eq!(arcade.screen().lines().last(), start.lines().last());
    choose(&mut arcade, "Redo my move");
    assert_eq!(arcade.saved_position(), after);
    choose(&mut arcade, "The rules");
    arcade.shows("all from the same row").press("Esc");
    choose(&mut arcade, "Leave the game");
    arcade.shows("▶ Continue");
}

#[test]
fn the_arrows_stop_at_the_edges_of_the_menu_and_esc_goes_to_quit() {
    let mut arcade = Arcade::with("");
    arcade.press("Left Up").shows("▶ Secret number");
    arcade.press("Right*9").shows("▶ Dice poker");
    arcade.press("Down*3").shows("▶ Secrets");
    arcade.press("Right Up").shows("▶ Dice poker");
    assert!(!arcade.press("Esc Esc").shows("▶ Quit").has_quit);
    assert!(arcade.press("Enter").has_quit);
}

#[test]
fn a_card_marks_each_opponent_who_was_beaten() {
    let mut arcade = Arcade::with("[matches]\nrows = '1'\nlast_wins = true\nlevel = 'easy'");
    arcade
        .lacks("✓")
        .start("Matches")
        .press("Enter Enter Enter Esc");
    arcade.shows("☆☆☆☆☆ ✓✓").lacks("✓✓✓");
}

#[test]
fn the_terminal_s_cursor_stands_on_the_selected_item() {
    let mut arcade = Arcade::with("");
    for keys in [
        "Down Right",
        "Up Enter Enter Esc Down",
        "End Enter End Left Enter",
    ] {
        let (x, y) = arcade.press(keys).find("▶ ");
        let cursor = arcade.app.targets.borrow().cursor.unwrap();
        assert!(
            i32::from(cursor.y) == y && i32::from(cursor.x) <= x,
            "{keys}"
        );
    }
}

#[test]
fn a_screen_fades_in_only_with_animation_and_then_rests() {
    for (settings, fades) in [("animation = true", true), ("", false)] {
        let mut arcade = Arcade::with(settings);
        arcade.seconds(1).select("Settings").press("Enter").render();
        let mut frames = 0;
        arcade.wait(Duration::from_millis(160), |app| {
            frames += u32::from(!app.render().is_empty())
        });
        assert_eq!((frames > 3, arcade.app.next_tick()), (fades, None));
    }
}

#[test]
fn the_logo_is_drawn_even_in_ascii() {
    Arcade::with("characters = 'ascii'").shows("|_____|");
}

#[test]
fn ctrl_c_is_recalled_among_the_keys_until_the_first_move() {
    let mut arcade = Arcade::with("");
    let screen = arcade.start("Matches").screen();
    let keys = screen.lines().last().unwrap();
    assert!(keys.contains("Esc pause") && keys.contains("Ctrl-C quit"));
    assert_eq!(arcade.press("?").screen().matches("Ctrl-C").count(), 1);
    arcade.press("Esc Enter").lacks("Ctrl-C");
}
