//! The arena's report: its tiers, its width, and `--spreadsheet`.

use serde_json::json;
use unicode_width::UnicodeWidthStr;

use crate::home::Home;
use crate::run::Run;

fn report(arguments: &str, columns: Option<&str>) -> String {
    let home = Home::new();
    let mut command = home.command(arguments);
    match columns {
        Some(columns) => command.env("COLUMNS", columns),
        None => command.env_remove("COLUMNS"),
    };
    Run::of(command.spawn().unwrap()).exits(0).stdout
}

#[test]
fn a_report_of_thirty_fits_the_terminal() {
    let sound = "easy medium perfect ".repeat(8);
    let absent = |n| format!("--bot 'Marie-Charlotte de la Tour 李雷 du Pin {n}=./absent' ");
    let absent: String = (1..=6).map(absent).collect();
    for language in ["en", "fr"] {
        let arena = format!("arena matches {sound} {absent} --games 20 --seed 1 --lang {language}");
        for (columns, room) in [
            (None, 80),
            (Some("x"), 80),
            (Some("50"), 50),
            (Some("250"), 250),
        ] {
            let report = report(&arena, columns);
            assert!(report.lines().all(|line| line.width() <= room), "{report}");
            assert_eq!(report.contains('≈'), room == 250, "{report}");
            for n in 1..=6 {
                assert!(report.contains(&format!("Pin {n}  ")), "{report}");
            }
            assert!(report.lines().count() < 80, "{report}");
        }
    }
}

#[test]
fn the_table_the_sentences_and_the_json_agree() {
    let arena = "arena matches easy easy perfect --games 200 --seed 1";
    let json = Home::new().json(arena);
    assert_eq!(json["indistinguishable"], json!([["easy", "easy"]]));
    let of_each = |key: &str| json!([0, 1, 2].map(|place| &json["standings"][place][key]));
    assert_eq!(of_each("tier"), json!([1, 2, 2]));
    assert_eq!(of_each("possible_ranks"), json!([[1, 1], [2, 3], [2, 3]]));
    assert_eq!(of_each("better_than"), json!([["easy", "easy"], [], []]));
    let report = report(arena, None);
    assert!(report.contains("easy and easy cannot be told apart"));
    // One for each of the two, and the legend's.
    assert_eq!(report.matches('≈').count(), 3, "{report}");
}

#[test]
fn an_excluded_bot_is_last_with_nothing_in_every_format() {
    let home = Home::new();
    for game in ["matches", "number"] {
        let arena = format!("arena {game} easy perfect --bot b=./absent --games 20 --seed 1");
        let last = &home.json(&arena)["standings"][2];
        assert_eq!(
            json!([last["name"], last["score"], last["tier"], last["excluded"]]),
            json!(["b", 0.0, null, "cannot-start"])
        );
        home.run(&arena).prints("0.00%  excluded: could not start");
        let last_row = |format: &str| {
            let file = home.run(&format!("{arena} {format}")).exits(0).stdout;
            file.lines().last().unwrap().to_owned()
        };
        let (csv, sheet) = (last_row("--csv"), last_row("--spreadsheet"));
        assert!(csv.starts_with(if game == "number" { "b,," } else { "b,0.0," }));
        assert!(sheet.starts_with(",,b,") && sheet.contains("could not start"));
    }
}

#[test]
fn games_that_are_all_alike_claim_no_certainty() {
    let home = Home::new();
    for games in [1, 5, 5000] {
        let arena = format!("arena number bisection --devil --games {games}");
        let only = &home.json(&arena)["standings"][0];
        assert!(only["low"].as_f64() < Some(7.0) && only["high"].as_f64() > Some(7.0));
        assert!(!home.run(&arena).stdout.contains("7.00 – 7.00"));
    }
}

#[test]
fn a_spreadsheet_follows_the_language() {
    let home = Home::new();
    let arena = "arena matches perfect perfect --games 10 --seed 4 --spreadsheet";
    home.run(&format!("{arena} --csv"))
        .prints("\u{feff}Rank,Tier,Name,Score (%),")
        .prints("\n1,1,perfect,50.000,");
    home.run(&format!("{arena} --lang fr"))
        .prints("\u{feff}Rang;Groupe;Nom;Score (%);")
        .prints("\n1;1;perfect;50,000;");
    home.run(&format!("{arena} --json")).exits(2);

    home.feed("play matches --rows 2 --plain --name 007", "1\n1\n")
        .exits(0);
    home.run("history --spreadsheet --lang fr")
        .prints("\u{feff}Identifiant;Date;Heure;Jeu;Joueur 1;")
        .prints(";'007;Le Renard;personne;ordinateur;victoire du joueur 1;'007;non;;\n");
    home.run("history --spreadsheet --forget 007").exits(2);
}
