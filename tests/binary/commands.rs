//! The commands that need no terminal.

use serde_json::json;

use crate::home::Home;
use crate::run::Run;

#[test]
fn a_wrong_value_exits_two_naming_the_flag_and_the_range() {
    let home = Home::new();
    for (arguments, flag, range) in [
        ("play number --max 0", "--max", "1 to 2147483646"),
        ("play number --max 2147483647", "--max", "1 to 2147483646"),
        ("play number --max -3", "--max", "1 to 2147483646"),
        ("play chocolate --bars 1x1", "--bars", "nothing to break"),
        ("play chocolate --bars 0x5", "--bars", "1 to 30"),
        ("play matches --rows 0", "--rows", "1 to 50"),
        ("play dice --dice 101", "--dice", "1 to 100"),
        ("play dice --rows 3", "--rows", "--rounds"),
        ("play dice --level hard", "--level", "easy, medium, perfect"),
        ("play matches --strategy optimal", "--strategy", "perfect"),
        ("play dice --players 3", "--players", "0 to 2"),
        ("play dice --name ''", "--name", "1 to 16"),
        (
            "play dice --players 2 --name Léa --name LÉA",
            "--name",
            "share",
        ),
        ("play chess", "GAME", "chocolate"),
        ("play dice --levle easy", "--levle", "--level"),
        ("arena dice --games 0", "--games", "from 1"),
        ("--lang de", "--lang", "fr, en"),
        ("--lang fr play des --dice 0", "--dice", "de 1 à 100"),
        ("solve matches 0 0", "0 0", "over"),
        ("solve chocolate 1x1", "1x1", "over"),
        ("solve matches 1 x", "POSITION", "0 to 50"),
        ("solve dice 1 2 --against 1 2 3", "--against", "2 dice"),
        ("replay nothing", "nothing", "jeux history"),
    ] {
        let run = home.run(arguments).exits(2);
        assert_eq!(run.complains(flag).complains(range).stdout, "");
    }
}

#[test]
fn solve_prints_the_documented_json_whatever_the_settings() {
    let home = Home::new();
    home.write(
        "config.toml",
        "language = 'fr'\n[matches]\nlast_wins = true\n[dice]\nscoring = 'x2'",
    );
    let takes = json!([{"row": 4, "take": 1}, {"row": 5, "take": 3}, {"row": 6, "take": 5}]);
    assert_eq!(
        home.json("solve matches 1 2 3 4 5 6"),
        json!({"wins": true, "winning_moves": takes, "nim_sum": 7})
    );
    assert_eq!(
        home.json("solve allumettes 0 1"),
        json!({"wins": false, "winning_moves": [], "nim_sum": 1})
    );
    assert_eq!(
        home.json("solve chocolate 8x5")["winning_moves"],
        json!([{"bar": 1, "cut": "columns", "count": 3}])
    );
    assert_eq!(
        home.json("solve number 100"),
        json!({"worst_case": 7, "guess": 50})
    );
    assert_eq!(
        json!({"hand": home.json("solve dice 3 3 6 1 2")["hand"]}),
        json!({"hand": {"name": "Pair", "value": "100", "rank": 1}})
    );
    let best = json!({
        "reroll": [0, 0, 0, 1, 1],
        "win": 20.0 / 36.0, "draw": 0.0, "loss": 16.0 / 36.0,
        "exact": true,
    });
    let answer = home.json("solve dice 3 3 6 1 2 --against 3 5 4 4 5");
    assert_eq!(answer["against"]["name"], "Two pairs");
    assert_eq!(answer["against"]["rank"], 2);
    for unranked in ["3 3 6 1", "3 3 6 1 2 --scoring x10"] {
        let answer = home.json(&format!("solve dice {unranked}"));
        assert_eq!(answer["hand"].get("rank"), None);
    }
    assert_eq!(answer["now"], -1);
    assert_eq!(answer["best"], best);
    home.run("solve chocolate 8x5")
        .exits(0)
        .prints("casser 3 colonnes")
        .prints("carré");
}

#[test]
fn the_arena_reports_standings_pairs_and_its_seed() {
    let home = Home::new();
    let report = home.json("arena matches perfect perfect --games 10 --seed 4");
    assert_eq!(
        report["pairs"],
        json!([{"a": "perfect", "b": "perfect", "wins": 5, "draws": 0, "losses": 5}])
    );
    assert_eq!(report["seed"], 4);
    assert_eq!(report["standings"][0]["score"], 0.5);

    let report = home.json("arena number --games 2000 --seed 1");
    assert_eq!(report["standings"][0]["name"], "bisection");
    assert_eq!(report["standings"][0]["worst"], 7);

    home.run("arena dice --games 2000 --seed 1")
        .exits(0)
        .prints("cannot be told apart")
        .prints("seed 1");
    home.run("arena chocolate --games 10 --csv")
        .exits(0)
        .prints("name,score,low,high");
}

#[test]
fn the_history_exports_names_as_text() {
    let home = Home::new();
    for name in ["=1+1", "Léa", "LÉA"] {
        home.feed(
            &format!("play matches --rows 2 --plain --name {name}"),
            "1\n1\n",
        )
        .exits(0);
    }
    home.run("history --csv")
        .exits(0)
        .prints("\u{feff}id,")
        .prints(",'=1+1,medium,")
        .prints(",Léa,");
    let listing = home.json("history --player léa");
    assert_eq!(listing["players"][0]["wins"], 2);
    assert_eq!(listing["games"][1]["players"], json!(["Léa", "medium"]));
    home.run("history")
        .prints(listing["games"][0]["id"].as_str().unwrap());
}

#[test]
fn copies_that_finish_at_once_lose_no_game() {
    let (copies, games_each) = (6, 5);
    let answers = "1\n1\ny\n".repeat(games_each);
    let home = Home::new();
    std::thread::scope(|scope| {
        for _ in 0..copies {
            scope.spawn(|| {
                home.feed("play matches --rows 2 --plain", &answers)
                    .exits(0)
            });
        }
    });
    assert_eq!(
        home.json("history")["players"][0]["wins"],
        copies * games_each
    );
}

#[test]
fn a_broken_settings_file_stops_commands_but_can_still_be_found() {
    let home = Home::new();
    home.write("config.toml", "[dice]\nrounds = 0");
    for command in ["config", "solve number 5", "history", "play dice --plain"] {
        home.run(command)
            .exits(2)
            .complains("config.toml, line 2")
            .complains("1 to 99");
    }
    home.run("config path")
        .exits(0)
        .prints("config.toml\ndata\n");
    home.write("config.toml", "[dice]\nronds = 3\ndice = '7'");
    home.run("config --lang fr")
        .exits(0)
        .prints("dice = 7")
        .prints("language = \"fr\"")
        .complains("dice.rounds");
}

#[test]
fn with_no_terminal_one_line_points_to_plain() {
    let run = Home::new().run("").exits(1).complains("--plain");
    assert_eq!(run.stderr.lines().count(), 1);
}

#[test]
fn a_closed_pipe_is_a_quiet_exit() {
    let home = Home::new();
    for arguments in [
        "man",
        "completions zsh",
        "--help",
        "config",
        "history --csv",
        "arena matches --games 8",
        "play dice --plain --players 0",
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let child = home.command(arguments).stdout(writer).spawn().unwrap();
        assert_eq!(Run::of(child).exits(0).stderr, "", "{arguments}");
    }
}

#[test]
fn the_help_the_manual_and_completions_come_from_the_binary() {
    let home = Home::new();
    home.run("play --help")
        .exits(0)
        .prints("--max-take")
        .prints("1 to 50");
    home.run("arena --help --lang fr")
        .exits(0)
        .prints("Le nombre de parties par duel");
    home.run("man")
        .exits(0)
        .prints(".TH jeux")
        .prints(".SS \"jeux bot check\"")
        .prints("max\\-take");
    home.run("completions bash")
        .exits(0)
        .prints("--last-wins")
        .prints("easy medium perfect");
}

#[test]
fn the_help_lists_the_game_before_the_operands_that_follow_it() {
    for command in [
        "solve",
        "arena",
        "class",
        "bot new",
        "bot check",
        "bot grade",
    ] {
        let help = Home::new().run(&format!("{command} --help")).stdout;
        assert!(help.contains("Arguments:\n  <GAME>"), "{help}");
    }
}

#[test]
fn the_manual_has_its_sections_in_the_language_and_each_rule_once() {
    for (language, sections) in [
        (
            "en",
            "NAME,SYNOPSIS,DESCRIPTION,COMMANDS,RULES,OPTIONS,EXIT STATUS,FILES,EXAMPLES",
        ),
        (
            "fr",
            "NOM,SYNOPSIS,DESCRIPTION,COMMANDES,RÈGLES,OPTIONS,CODE DE RETOUR,FICHIERS,EXEMPLES",
        ),
    ] {
        let run = Home::new().run(&format!("man --lang {language}"));
        let page = run.exits(0).prints(".B \"jeux demo \\-\\-kiosk\"\n").stdout;
        let titles = page.lines().filter_map(|line| line.strip_prefix(".SH "));
        let titles: Vec<_> = titles.map(|title| title.trim_matches('"')).collect();
        assert_eq!(titles.join(","), sections);
        assert_eq!(page.matches("last\\-wins").count(), 1);
    }
}

#[test]
fn solve_explains_chocolate_as_given_and_lists_every_winning_break() {
    let home = Home::new();
    assert_eq!(home.json("solve chocolate 8x5")["nim_sum"], 3);
    assert_eq!(home.json("solve chocolate 5x5")["nim_sum"], 0);
    assert_eq!(home.json("solve chocolate 8x5 6x2")["nim_sum"], 7);
    home.run("solve chocolate 8x5")
        .prints("The 8 × 5 bar has 3 columns too many")
        .prints("break off 3 columns, which leaves a 5 × 5 square");
    home.run("solve chocolate 8x5 6x2")
        .prints("7 XOR 4 XOR 5 XOR 1 = 7")
        .prints("break 7 columns off bar 1")
        .prints("break one row off bar 1")
        .prints("break 3 columns off bar 2");
}

#[test]
fn a_lone_hand_gets_its_rank_and_the_reroll_of_one_who_sees_no_other() {
    let home = Home::new();
    let run = home.run("solve dice 3 3 6 1 2").exits(0);
    run.prints("Rank: 1").prints("reroll 0 0 1 1 1");
    let best = &home.json("solve dice 6 6 6 6 6")["best"];
    assert_eq!(best["reroll"], json!([0, 0, 0, 0, 0]));
    assert!(best["loss"].as_f64().unwrap() < 1e-12 && best["draw"].as_f64().unwrap() > 0.0);
    assert_eq!(
        home.json("solve dice 1 2 3 4 6")["best"]["reroll"],
        json!([1, 1, 1, 1, 0])
    );
}

#[test]
fn a_close_top_is_told_how_many_games_would_part_it() {
    let home = Home::new();
    let arena = "arena dice optimal keep-groups --rounds 1 --seed 1 --games";
    let report = home.run(&format!("{arena} 200")).exits(0).stdout;
    let words: Vec<&str> = report.split_whitespace().collect();
    let advice = words
        .windows(3)
        .find(|three| three[..2] == ["about", "--games"]);
    assert!(advice.expect(&report)[2].parse::<u64>().unwrap() > 200);
    assert!(
        !home
            .run(&format!("{arena} 100000"))
            .stdout
            .contains("--games")
    );
}

#[cfg(unix)]
#[test]
fn twin_bots_are_said_to_play_alike() {
    let home = Home::new();
    home.script("bot", "while read game low high; do echo $low; done");
    let twins = "arena number --bot a=./bot --bot b=./bot --max 5 --games 20";
    home.run(twins).exits(0).prints("play alike");
}
