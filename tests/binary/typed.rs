//! What people type is understood, or else the cause is named.

use serde_json::json;

use crate::home::Home;

#[test]
fn a_number_is_read_back_as_jeux_prints_it() {
    let home = Home::new();
    let thousand = json!({"worst_case": 10, "guess": 500});
    for position in ["1 000", "'1 000'", "1,000", "--max 1 000", "--max=1 000"] {
        assert_eq!(home.json(&format!("solve number {position}")), thousand);
    }
    for (language, printed) in [("en", "12,000"), ("fr", "12 000")] {
        let arena = format!("arena matches easy perfect --games {printed} --seed {printed}");
        home.run(&format!("{arena} --lang {language}"))
            .exits(0)
            .prints(printed);
        assert_eq!(home.json(&arena)["seed"], 12_000);
    }
    for unclear in ["1,5", "12 34", "1.000"] {
        home.run(&format!("solve number {unclear}"))
            .exits(2)
            .complains("a whole number from 1 to");
    }
}

#[test]
fn an_operand_after_a_flag_s_number_stays_an_operand() {
    assert_eq!(Home::new().json("solve number --seed 1 100")["guess"], 50);
}

#[test]
fn lists_take_the_usual_separators_and_brackets() {
    let home = Home::new();
    for (game, plain, typed) in [
        ("matches", "1 3 5", "'[1, 3, 5]'"),
        ("matches", "1 3 5", "1 + 3 + 5"),
        ("chocolate", "8x5 3x3 2x4", "'(8 × 5; 3X3; 2*4)'"),
        ("dice", "3 3 6", "'{３，３，６}'"),
    ] {
        let solved = |position| home.json(&format!("solve {game} {position}"));
        assert_eq!(solved(typed), solved(plain));
    }
    home.run("play matches --rows 1,100")
        .exits(2)
        .complains("rows of 1 to 50");
}

#[test]
fn the_dialogue_takes_grouped_numbers_and_separated_flags() {
    let home = Home::new();
    let guesses = home.feed("play number --devil --plain", "10 000\n12 34\n1 234\n");
    let guesses = guesses.exits(0).prints("1234");
    assert_eq!(guesses.stdout.matches("is not counted").count(), 1);

    let reply = |flags: &str| {
        let game = "play dice --plain --seed 1 --rounds 1 --name Léa";
        let run = home.feed(game, &format!("{flags}\n")).exits(0);
        run.stdout.replace(&format!("{flags}\n"), "\n")
    };
    let expected = reply("10010");
    for flags in ["1,0,0,1,0", "[1, 0, 0, 1, 0]", "1;0;0;1;0"] {
        assert_eq!(reply(flags), expected);
    }
}

#[test]
fn a_settings_file_that_is_named_and_missing_gets_a_warning() {
    let home = Home::new();
    let run = home.run("--config confg.toml config").exits(0);
    run.complains("confg.toml does not exist").prints("slip");
    home.run("--config config.toml/inside config")
        .exits(0)
        .complains("config.toml is not a folder");
    home.run("--config . config")
        .exits(2)
        .complains("this is a folder");
    for flag in ["--config", "--data-dir"] {
        let run = home.run(&format!("{flag}= history")).exits(2);
        run.complains("needs a value");
    }
}

#[test]
fn a_data_folder_that_cannot_be_stops_what_reads_it_but_no_game() {
    let home = Home::new();
    home.write("notes", "");
    for folder in ["notes", "notes/", "notes/jeux"] {
        for command in ["history", "history --json", "replay abc"] {
            let run = home.run(&format!("{command} --data-dir {folder}")).exits(1);
            assert_eq!(run.complains("notes is not a folder").stdout, "");
        }
        let game = format!("play matches --rows 2 --plain --data-dir {folder}");
        let run = home.feed(&game, &"1\n1\ny\n".repeat(2)).exits(0);
        let run = run.prints("wins!").complains("notes is not a folder");
        assert_eq!(run.stderr.lines().count(), 1);
    }
}

#[test]
fn a_line_that_is_not_toml_is_shown_with_a_caret() {
    let home = Home::new();
    home.write("config.toml", "language = fr");
    let run = home.run("config --lang fr").exits(2);
    run.complains("ligne 1 : erreur de syntaxe")
        .complains("1 | language = fr\njeux:   |            ^^\n");
}

#[test]
fn players_saved_by_notepad_keep_their_stars() {
    let home = Home::new();
    let players = r#"{"v":1,"players":[{"name":"Léa","stars":{"dice":[1,2]}}]}"#;
    home.write("data/players.json", &format!("\u{feff}{players}\r\n"));
    assert_eq!(home.json("history")["players"][0]["stars"]["dice"], 2);
}

#[cfg(unix)]
mod unix {
    use std::os::unix::fs::symlink;

    use crate::home::Home;

    #[test]
    fn a_link_that_leads_nowhere_is_named() {
        let home = Home::new();
        symlink("unplugged", home.path("link")).unwrap();
        for (flag, status) in [("--config", 0), ("--data-dir", 1)] {
            let run = home.run(&format!("history {flag} link")).exits(status);
            run.complains("link is a link to unplugged");
        }
    }

    #[test]
    fn a_tilde_is_the_home_folder() {
        let home = Home::new();
        let paths = format!("{0}/a.toml\n{0}/b\n", home.folder().display());
        home.run("config path --config=~/a.toml --data-dir=~/b")
            .prints(&paths);
        home.script("bots/low", "while read game low high; do echo $low; done");
        for command in ["~/bots/low", "'sh ~/bots/low'", "sh ~/bots/low"] {
            home.run(&format!("bot check number {command}")).exits(0);
        }
        home.write("~/b/history.jsonl", "");
        home.run("config path --data-dir=~/b").prints("\n~/b\n");
    }

    #[test]
    fn a_windows_path_is_named_as_such() {
        let run = Home::new().run(r"bot check dice 'C:\bots\new.exe'");
        run.exits(1).prints("backslashes");
    }

    #[test]
    fn the_arcade_warns_of_a_missing_settings_file_and_can_create_it() {
        let home = Home::new();
        let mut terminal = home.open("--config new/jeux.toml --lang en --no-animation");
        terminal.expect("new/jeux.toml does not exist");
        terminal.select("Settings").send("\r").expect("Mouse");
        terminal.send("\r");
        crate::pty::eventually("the file", || home.path("new/jeux.toml").exists());
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn the_usual_places_get_a_warning_only_for_a_relative_variable() {
        let home = Home::new();
        let complaints = |variables: &[(&str, &str)]| {
            let mut command = std::process::Command::new(crate::home::JEUX);
            command.args(["history", "--lang", "en"]).env_clear();
            command.env("HOME", home.folder()).envs(variables.to_vec());
            let output = command.current_dir(home.folder()).output().unwrap();
            assert!(output.status.success());
            String::from_utf8(output.stderr).unwrap()
        };
        assert_eq!(complaints(&[("XDG_DATA_HOME", "")]), "");
        for name in ["XDG_CONFIG_HOME", "XDG_DATA_HOME"] {
            assert!(complaints(&[(name, "here")]).contains(&format!("{name} is ignored")));
        }
    }
}
