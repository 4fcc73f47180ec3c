use super::Display;
use crate::store::settings::{Characters, Colours, ThemeChoice};
use crate::system::locale::written;

fn read(variables: &str) -> Display {
    Display::read(&written(variables), false)
}

#[test]
fn colours_follow_the_variables() {
    let none = [
        "",
        "TERM=vt100",
        "TERM=vt220 COLORTERM=truecolor",
        "TERM=xterm-mono COLORTERM=truecolor",
        "TERM=linux-m",
        "TERM=foot NO_COLOR=0",
        "TERM=foot NO_COLOR=1 CLICOLOR_FORCE=1",
        "TERM=foot CLICOLOR=0",
        "TERM=vt100 CLICOLOR_FORCE=0",
    ];
    let basic = [
        "TERM=xterm",
        "TERM=putty",
        "TERM=xterm-vt220",
        "TERM=rxvt-unicode COLORTERM=rxvt",
        "TERM=xterm-16color COLORTERM=truecolor",
        "TERM=linux COLORTERM=truecolor",
        "TERM=screen.linux STY=1.tty1",
        "TERM=cons25",
        "TERM=vt100 CLICOLOR_FORCE=1",
        "TERM=xterm CLICOLOR=0 CLICOLOR_FORCE=1",
    ];
    let indexed = [
        "TERM=xterm-256color NO_COLOR=",
        "TERM=xterm-256color CI=true GITHUB_ACTIONS=true",
        "TERM=xterm-256color XTERM_VERSION=XTerm(330)",
        "TERM=xterm-256color TERM_PROGRAM=Apple_Terminal",
        "TERM=vte-256color",
        "TERM=putty-256color",
        "TERM=screen COLORTERM=truecolor",
        "TERM=screen.xterm-256color COLORTERM=truecolor TERM_PROGRAM=iTerm.app",
        "TERM=screen.alacritty WT_SESSION=1",
        "TERM=xterm-256color STY=1.pts XTERM_VERSION=XTerm(390)",
        "TERM=screen-256color STY=1.pts TMUX=/tmp/t COLORTERM=truecolor",
        "TERM=tmux-256color",
        "TERM=xterm-256color TMUX=/tmp/t XTERM_VERSION=XTerm(390)",
    ];
    let true_colour = [
        "TERM=xterm COLORTERM=24bit",
        "TERM=vte-256color COLORTERM=truecolor",
        "TERM=xterm-256color XTERM_VERSION=XTerm(390)",
        "TERM=xterm-256color TERM_PROGRAM=iTerm.app",
        "TERM=xterm-256color WT_SESSION=1",
        "TERM=xterm-direct",
        "TERM=xterm-direct256",
        "TERM=tmux-direct",
        "TERM=foot-extra",
        "TERM=alacritty",
        "TERM=xterm-kitty",
        "TERM=xterm-ghostty",
        "TERM=screen-256color TMUX=/tmp/t COLORTERM=truecolor",
        "TERM=tmux-256color STY=1.pts COLORTERM=truecolor",
    ];
    for (colours, environments) in [
        (Colours::None, &none[..]),
        (Colours::Basic, &basic),
        (Colours::Indexed, &indexed),
        (Colours::True, &true_colour),
    ] {
        for variables in environments {
            assert_eq!(read(variables).colours, colours, "{variables}");
        }
    }
}

#[test]
fn windows_has_colour_with_no_term() {
    let colours = |variables| Display::read(&written(variables), true).colours;
    assert_eq!(colours(""), Colours::True);
    assert_eq!(colours("NO_COLOR=1"), Colours::None);
}

#[test]
fn only_the_classic_console_of_windows_has_a_poor_font() {
    let characters = |variables| Display::read(&written(variables), true).characters;
    assert_eq!(characters(""), Characters::Console);
    for variables in ["WT_SESSION=1", "TERM_PROGRAM=vscode", "TERM=xterm"] {
        assert_eq!(characters(variables), Characters::Unicode, "{variables}");
    }
}

#[test]
fn characters_follow_the_name_of_the_terminal() {
    for (variables, characters) in [
        ("TERM=vt100", Characters::Ascii),
        ("TERM=vt220-8bit", Characters::Ascii),
        ("TERM=linux", Characters::Console),
        ("TERM=linux2.6", Characters::Console),
        ("TERM=screen.linux", Characters::Console),
        ("TERM=vte-256color", Characters::Unicode),
        ("TERM=xterm-vt220", Characters::Unicode),
        ("TERM=konsole", Characters::Unicode),
    ] {
        assert_eq!(read(variables).characters, characters, "{variables}");
    }
}

#[test]
fn the_theme_follows_the_background() {
    for (variables, theme) in [
        ("COLORFGBG=0;15", ThemeChoice::Light),
        ("COLORFGBG=0;default;7", ThemeChoice::Light),
        ("COLORFGBG=0;11", ThemeChoice::Light),
        ("COLORFGBG=15;8", ThemeChoice::Dark),
        ("COLORFGBG=7;default", ThemeChoice::Dark),
        ("COLORFGBG=7", ThemeChoice::Dark),
    ] {
        assert_eq!(read(variables).theme, theme, "{variables}");
    }
}
