//! `jeux class` on thirty hand-ins in the exercise's form, compared with compiling them.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::command;
use crate::measure::{median, seconds};

const STUDENTS: usize = 30;
const HANGING: usize = 2;
const REPEATS: usize = 5;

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

pub fn run() {
    for hanging in [0, HANGING] {
        let folder = tempfile::tempdir().unwrap();
        let sources = write_class(&folder.path().join("class"), hanging);
        // Each repeat takes both, so that a busy spell of the machine touches them alike.
        let times: Vec<(f64, f64)> = (0..REPEATS)
            .map(|_| {
                let compiling = seconds(1, || compile(&sources, folder.path()));
                (compiling, seconds(1, || mark(folder.path(), hanging)))
            })
            .collect();
        let compiling = median(times.iter().map(|times| times.0));
        let marking = median(times.iter().map(|times| times.1));
        println!(
            "{STUDENTS} hand-ins, of which {hanging} hang: {marking:.2} s, {:.2} times as long as \
             compiling them ({compiling:.2} s)",
            marking / compiling
        );
    }
}

fn write_class(folder: &Path, hanging: usize) -> Vec<PathBuf> {
    let write = |number: usize| {
        let own = folder.join(format!("Student {number}_{number}_assignsubmission_file_"));
        fs::create_dir_all(&own).unwrap();
        let strategy = if number < hanging {
            ENDLESS
        } else {
            STRATEGIES[number % STRATEGIES.len()]
        };
        let program = PROGRAM
            .replace("STRATEGY", strategy)
            .replace("NUMBER", &number.to_string());
        fs::write(own.join("des.c"), program).unwrap();
        own.join("des.c")
    };
    (0..STUDENTS).map(write).collect()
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

fn mark(folder: &Path, hanging: usize) {
    let mut jeux = command::jeux("class dice class --out results");
    jeux.args(cfg!(not(target_os = "linux")).then_some("--unconfined"));
    assert!(jeux.current_dir(folder).status().unwrap().success());
    let working = fs::read_dir(folder.join("results/bots")).unwrap().count();
    assert_eq!(working, STUDENTS - hanging);
}
