//! `jeux class` on the two sheets, compared with compiling the hand-ins, and on ten times as many.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::command;
use crate::measure::{median, seconds};

const STUDENTS: usize = 30;
const HANGING: usize = 2;
const REPEATS: usize = 3;

const PROGRAM: &str = "#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int identifie(int main[5]) {
    int n[7] = {0}, times[6] = {0};
    for (int i = 0; i < 5; i++) n[main[i]]++;
    for (int face = 1; face <= 6; face++) times[n[face]]++;
    if (times[5] || times[4]) return times[5] ? 7 : 6;
    if (times[3]) return times[2] ? 5 : 3;
    return times[1] == 5 && (!n[1] || !n[6]) ? 4 : times[2];
}

int *rejoue(int *main, int taille_main) {
    int n[7] = {0}, *result = malloc(taille_main * sizeof(int));
    for (int i = 0; i < taille_main; i++) n[main[i]]++;
    for (int i = 0; i < taille_main; i++) { STRATEGY }
    return result;
}

int main(void) {
    int hand[5];
    srand(time(NULL));
    for (int i = 0; i < 5; i++) hand[i] = rand() % 6 + 1;
    printf(\"Student NUMBER: %d\\n\", identifie(hand));
    free(rejoue(hand, 5));
    return 0;
}
";
/// Flags in three ways, dice that it rolls itself, and flags by chance.
const STRATEGIES: [&str; 5] = [
    "result[i] = n[main[i]] < 2;",
    "result[i] = main[i] < 4; printf(\"die %d\\n\", i);",
    "result[i] = n[main[i]] < 2 && identifie(main) != 4;",
    "result[i] = n[main[i]] < 2 ? rand() % 6 + 1 : main[i];",
    "result[i] = rand() % 2;",
];
const ENDLESS: &str = "for (volatile int spin = 1; spin;) {}";

/// Sound, and with the two commonest faults, of which one floods its output.
const NUMBER_GAMES: [&str; 2] = [
    include_str!("../../examples/number/Ada Exemple_101_assignsubmission_file_/secret.c"),
    include_str!("../../examples/number/Béa Fictive_102_assignsubmission_file_/tp1.c"),
];

pub fn run() {
    let dice = |hanging: usize| {
        move |number: usize| {
            let usual = STRATEGIES[number % STRATEGIES.len()];
            let strategy = if number < hanging { ENDLESS } else { usual };
            PROGRAM
                .replace("STRATEGY", strategy)
                .replace("NUMBER", &number.to_string())
        }
    };
    let number = |student: usize| NUMBER_GAMES[student % NUMBER_GAMES.len()].to_owned();
    compare("dice", 0, &dice(0));
    compare("dice", HANGING, &dice(HANGING));
    let marking = compare("number", 0, &number);

    let folder = tempfile::tempdir().unwrap();
    write_class(folder.path(), 10 * STUDENTS, &number);
    let crowd = seconds(1, || mark("number", folder.path(), 10 * STUDENTS));
    println!(
        "number, ten times as many: {crowd:.2} s, {:.1} times as long",
        crowd / marking
    );
}

/// Returns the time of the marking.
fn compare(game: &str, hanging: usize, source: &dyn Fn(usize) -> String) -> f64 {
    let folder = tempfile::tempdir().unwrap();
    let sources = write_class(folder.path(), STUDENTS, source);
    // Each repeat takes both, so that a busy spell of the machine touches them alike.
    let times: Vec<(f64, f64)> = (0..REPEATS)
        .map(|_| {
            let compiling = seconds(1, || compile(&sources, folder.path()));
            (
                compiling,
                seconds(1, || mark(game, folder.path(), STUDENTS - hanging)),
            )
        })
        .collect();
    let compiling = median(times.iter().map(|times| times.0));
    let marking = median(times.iter().map(|times| times.1));
    println!(
        "{game}, {STUDENTS} hand-ins, of which {hanging} hang: {marking:.2} s, {:.2} times as long \
         as compiling them ({compiling:.2} s)",
        marking / compiling
    );
    marking
}

fn write_class(folder: &Path, students: usize, source: &dyn Fn(usize) -> String) -> Vec<PathBuf> {
    let write = |number: usize| {
        let own = folder.join(format!(
            "class/Student {number}_{number}_assignsubmission_file_"
        ));
        fs::create_dir_all(&own).unwrap();
        fs::write(own.join("tp.c"), source(number)).unwrap();
        own.join("tp.c")
    };
    (0..students).map(write).collect()
}

fn compile(sources: &[PathBuf], folder: &Path) {
    for source in sources {
        let mut cc = Command::new(std::env::var_os("CC").unwrap_or("cc".into()));
        cc.arg(source)
            .args(["-o", "program", "-lm"])
            .current_dir(folder);
        assert!(cc.status().unwrap().success());
    }
}

fn mark(game: &str, folder: &Path, working: usize) {
    let mut jeux = command::jeux(&format!("class {game} class --out results"));
    jeux.args(cfg!(not(target_os = "linux")).then_some("--unconfined"));
    assert!(jeux.current_dir(folder).status().unwrap().success());
    let marks = fs::read_to_string(folder.join("results/marks.csv")).unwrap();
    assert_eq!(marks.matches(",graded,").count(), working);
}
