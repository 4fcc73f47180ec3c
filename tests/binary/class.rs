//! `jeux class`, from hand-ins to the folder of results.

use std::fs;
use std::io::Write;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;

use rustix::process::{Pid, Signal, kill_process};
use serde_json::Value;

use crate::home::Home;
use crate::pty::eventually;
use crate::run::Run;

const MANUAL: &str = include_str!("../../docs/class.md");
const SAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/class");
/// So that these tests also run on a system that cannot confine.
const MARK: &str = "class dice class --out out --unconfined";

fn program(flag: &str) -> String {
    format!(
        "#include <stdio.h>
        #include <stdlib.h>
        int *rejoue(int *main, int n) {{
            static int flags[5];
            for (int i = 0; i < n; i++) {{ flags[i] = {flag}; }}
            return flags;
        }}
        int main(void) {{ return 0; }}\n"
    )
}

fn listed(home: &Home, folder: &str) -> Vec<String> {
    let entries = fs::read_dir(home.path(folder)).unwrap().flatten();
    let mut names: Vec<String> = entries
        .map(|entry| entry.file_name().into_string().unwrap())
        .collect();
    names.sort();
    names
}

fn column(class: &Value, key: &str) -> Vec<String> {
    let students = class["students"].as_array().unwrap().iter();
    students
        .map(|student| student[key].as_str().unwrap().to_owned())
        .collect()
}

fn can_confine(home: &Home) -> bool {
    home.run("arena matches --games 2 --confine").status == Some(0)
}

#[test]
fn the_manuals_example_marks_the_sample_class() {
    let home = Home::new();
    let mut example = MANUAL.lines().filter_map(|line| line.strip_prefix("jeux "));
    let mut marking = example
        .next()
        .unwrap()
        .replace("examples/class", &format!("'{SAMPLE}'"));
    let arena = example.next().unwrap().to_owned();
    if !can_confine(&home) {
        home.run(&marking).exits(1).complains("--unconfined");
        marking += " --unconfined";
    }
    let run = home
        .run(&marking)
        .exits(0)
        .prints("Graded: 4 of 7")
        .prints("commonest mistakes");
    assert!(
        run.stdout.lines().all(|line| line.chars().count() <= 100),
        "{}",
        run.stdout
    );

    let marks = home.read("results/marks.csv");
    let rows: Vec<&str> = marks.lines().skip(1).collect();
    let starts = [
        "101,Ada Exemple,graded,0.5000,19.8,20.0,yes,",
        "106,Ada Exemple,crash,,,20.0,,",
        "102,Béa Fictive,graded,0.48",
        "103,Côme D'Essai,graded,0.3348,5.6,17.5,yes,",
        "104,Dan Inventé,no-compile,,,,,",
        "105,Eli Imaginaire,graded,0.384",
        "107,Gus Personne,no-source,,,,,",
    ];
    assert_eq!(rows.len(), starts.len());
    for (row, start) in rows.iter().zip(starts) {
        assert!(row.starts_with(start), "{marks}");
    }
    assert_eq!(listed(&home, "results/feedback").len(), 7);
    assert!(
        home.read("results/feedback/Dan Inventé.txt")
            .contains("tp4.c:")
    );

    let tournament = home.run(&format!("{arena} --json")).exits(0);
    assert_eq!(tournament.forfeits(), 0);
    for name in [
        "Ada Exemple (101)",
        "Béa Fictive",
        "Côme D'Essai",
        "Eli Imaginaire",
    ] {
        assert!(tournament.stdout.contains(&format!("\"{name}\"")), "{name}");
    }
}

#[test]
fn a_zip_gives_one_result_whatever_the_threads_and_a_bad_archive_costs_one_student() {
    let home = Home::new();
    let mut zip = zip::ZipWriter::new(fs::File::create(home.path("class")).unwrap());
    for (name, contents) in [
        (
            "=1+1_1_assignsubmission_file_/des.c",
            program("main[i] < 4"),
        ),
        ("j.pl_2_assignsubmission_file_des.c", program("rand() % 2")),
        ("Sam_3_assignsubmission_file_/tp.rar", "Rar!\x1a".to_owned()),
    ] {
        zip.start_file(name, zip::write::SimpleFileOptions::default())
            .unwrap();
        zip.write_all(contents.as_bytes()).unwrap();
    }
    zip.finish().unwrap();
    let class = home.json(&format!("{MARK} --threads 1"));
    assert_eq!(column(&class, "id"), ["1", "2", "3"]);
    assert_eq!(column(&class, "status"), ["graded", "graded", "no-source"]);
    assert!(
        home.read("out/feedback/Sam.txt")
            .contains("tp.rar: rar archives")
    );
    assert_eq!(
        class["students"],
        home.json(&format!("{MARK} --threads 3"))["students"]
    );
    home.run("arena dice --bots out/bots --games 2 --json")
        .prints("\"j.pl\"");

    home.run(&format!("{MARK} --lang fr")).exits(0);
    let marks = home.read("out/marks.csv");
    assert!(
        marks.starts_with("\u{feff}Identifiant;Nom;Statut;"),
        "{marks}"
    );
    assert!(
        marks.contains("\n1;'=1+1;graded;0,3841;9,9;;oui;"),
        "{marks}"
    );
}

#[test]
fn a_second_run_keeps_the_others_and_loses_none_of_the_teachers_files() {
    let home = Home::new();
    let mark = "class dice tp --out tp/out --unconfined";
    home.write("tp/lea.c", &program("1"));
    home.write("tp/sam.c", &program("0"));
    home.write("tp/out/marks.csv", "mine");
    home.run(mark)
        .exits(1)
        .complains("marks.csv was not written by jeux");
    assert_eq!(listed(&home, "tp/out"), ["marks.csv"]);
    fs::rename(home.path("tp/out/marks.csv"), home.path("tp/out/mine.csv")).unwrap();
    home.run(mark).exits(0);

    home.write("tp/out/feedback/notes.txt", "mine");
    home.write("tp/out/feedback/lea.txt", "Well done");
    home.write("tp/out/feedback/sam.txt", "See me");
    let mut record: Value = serde_json::from_str(&home.read("tp/out/.jeux-class")).unwrap();
    let claims = ["../zoe.c", "mine.csv"].map(|name| serde_json::json!([name, 0]));
    record["files"].as_array_mut().unwrap().extend(claims);
    home.write("tp/out/.jeux-class", &record.to_string());
    fs::remove_file(home.path("tp/sam.c")).unwrap();
    home.write("tp/lea.c", &program("1 +"));
    home.write("tp/zoe.c", &program("main[i] < 4"));
    let run = home
        .run(&format!("{mark} --json"))
        .exits(0)
        .complains("had been edited");
    let class = run.json();
    assert_eq!(column(&class, "name"), ["lea", "sam", "zoe"]);
    assert_eq!(column(&class, "status"), ["no-compile", "graded", "graded"]);
    assert_eq!(["added", "replaced", "kept"].map(|key| &class[key]), [1; 3]);
    assert!(
        home.read("tp/out/marks.csv")
            .contains("\nsam.c,sam,graded,0.2695,0.0,")
    );
    assert_eq!(
        listed(&home, "tp/out"),
        [
            ".jeux-class",
            "bots",
            "edited",
            "feedback",
            "marks.csv",
            "mine.csv"
        ]
    );
    assert_eq!(
        listed(&home, "tp/out/feedback"),
        ["lea.txt", "notes.txt", "sam.txt", "zoe.txt"]
    );
    assert_eq!(listed(&home, "tp/out/bots"), ["sam", "zoe"]);
    assert_eq!(home.read("tp/out/edited/lea.txt"), "Well done");
    assert_eq!(home.read("tp/out/feedback/sam.txt"), "See me");
    home.run(mark)
        .prints("New students: 0. Marked again: 2. Kept from before: 1.");

    let marks = home.read("tp/out/marks.csv");
    (home.run(&format!("{mark} --ties none")).exits(1)).complains("dice, ties = groups");
    (home.run(&mark.replace("dice", "matches")).exits(1)).complains("results for dice");
    assert_eq!(home.read("tp/out/marks.csv"), marks);
}

#[test]
fn the_teacher_is_told_what_was_passed_over_and_what_needs_review() {
    let home = Home::new();
    home.write("class/lea/des.c", &program("1"));
    home.write("class/lea/des_corrige.c", &program("main[i] < 4"));
    for file in [
        "groupeA/ada.c",
        "groupeA/bob.c",
        "groupeB/cy/des.c",
        "groupeB/dan/des.c",
    ] {
        home.write(&format!("class/{file}"), &program("main[i] < 4"));
    }
    home.run(MARK)
        .exits(0)
        .prints("Graded: 1 of 3")
        .prints("a class of its own");
    let marks = home.read("out/marks.csv");
    for words in [
        "groupeA,groupeA,needs-review,,,,,",
        "groupeB,groupeB,needs-review,,,,,",
        "9.9,,yes,Kept: des_corrige.c. Passed over: des.c (0.0 / 20).",
    ] {
        assert!(marks.contains(words), "{marks}");
    }
    assert!(
        home.read("out/feedback/groupeA.txt")
            .contains("ada.c and bob.c")
    );
}

#[test]
fn what_would_stop_it_is_said_once_before_anything_is_written() {
    let home = Home::new();
    home.run(MARK).exits(2).complains("class: ");
    home.write("class/lea.c", &program("1"));
    home.write("class/sam.c", &program("1"));
    home.run("class dice class").exits(2).complains("--out");
    home.run("class dice class/lea.c --out out --unconfined")
        .exits(2)
        .complains("a zip or a folder");
    home.run("class dice class --out class --unconfined")
        .exits(2)
        .complains("of their own");
    home.run("class dice class --out class/lea.c/out --unconfined")
        .exits(1)
        .complains("lea.c/out");
    home.run(&format!("{MARK} --rows 3")).exits(2);
    home.run(&format!("{MARK} --watch"))
        .exits(1)
        .complains("needs a terminal");
    let run = Run::of(home.command(MARK).env("CC", "no-such-cc").spawn().unwrap()).exits(1);
    assert_eq!(run.stderr.matches("no-such-cc").count(), 1);
    assert!(!home.path("out").exists());
}

fn has_file(folder: &Path, name: &str) -> bool {
    let mut entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.any(|entry| entry.file_name() == name || has_file(&entry.path(), name))
}

#[test]
fn ctrl_c_leaves_nothing_behind_even_if_pressed_twice() {
    let home = Home::new();
    let hangs = program("0; fclose(fopen(\"started\", \"w\")); for (;;) {}");
    home.write("class/lea.c", &hangs);
    home.write("class/sam.c", &hangs);
    fs::create_dir(home.path("scratch")).unwrap();
    let mut jeux = home
        .command(MARK)
        .env("TMPDIR", home.path("scratch"))
        .spawn()
        .unwrap();
    eventually("a hand-in runs", || {
        has_file(&home.path("scratch"), "started")
    });
    for signal in [Signal::INT, Signal::TERM] {
        kill_process(Pid::from_child(&jeux), signal).unwrap();
    }
    assert!(jeux.wait().unwrap().signal().is_some());
    assert_eq!(listed(&home, "scratch"), [""; 0]);
    assert!(!home.path("out").exists());
}

#[test]
fn a_watched_tournament_and_its_games_stay_confined() {
    let home = Home::new();
    let trace = home.path("trace");
    let bot = format!(
        "(: > '{}') 2> /dev/null\nwhile read line; do echo 1 1; done",
        trace.display()
    );
    home.script("class/lea", &bot);
    fs::create_dir(home.path("scratch")).unwrap();
    let scratch = home.path("scratch");
    let leave = if can_confine(&home) {
        ""
    } else {
        "--unconfined"
    };
    let mut screen = home.open_with(
        &format!("class matches class --out out --rows 3 --watch {leave} --no-animation"),
        &[("TMPDIR", scratch.to_str().unwrap())],
    );
    screen.expect("is over").expect("lea").expect("perfect");
    screen.send("\r").expect("again");
    assert_eq!(screen.send("\x03").exit_status(), 0);
    assert_eq!(trace.exists(), !can_confine(&home));
    assert_eq!(listed(&home, "scratch"), [""; 0]);
}
