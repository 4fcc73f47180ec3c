//! Hand-ins as untidy as real ones, built with the real compiler.

mod dice_failures;
mod dice_folders;
mod dice_forms;
mod dice_rerolls;

use std::fs;
use std::io::Write;
use std::process::{Command, Stdio};
use std::sync::LazyLock;

use super::dice_exercise::{HANDS, Rerolls, hand_at};
use super::{Candidate, Rejection, Workshop};
use crate::arena::confinement::Confinement;
use crate::games::{GameKind, Stop};

const BELOW_FOUR: &str = "int *rejoue(int *main, int taille_main) {
    static int r[100];
    for (int i = 0; i < taille_main; i++) r[i] = main[i] < 4;
    return r;
}\n";
const KEEP_ALL: &str = "int *rejoue(int *main, int n) { static int r[100]; return r; }\n";
const MAIN: &str = "int main(void) { for (;;); }\n";

fn hand_in(files: &[(&str, impl AsRef<[u8]>)]) -> Confinement {
    let hand_in = Confinement::new().unwrap();
    for (name, content) in files {
        let path = hand_in.folder().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }
    hand_in
}

fn build(files: &[(&str, impl AsRef<[u8]>)]) -> Result<Candidate, Rejection> {
    static WORKSHOP: LazyLock<Workshop> = LazyLock::new(|| Workshop::new(GameKind::Dice));
    WORKSHOP.build(&hand_in(files), &Stop::default()).unwrap()
}

#[track_caller]
fn built(source: &str) -> Candidate {
    build(&[("tp.c", source)]).unwrap_or_else(|rejection| panic!("{rejection:?} for {source}"))
}

#[track_caller]
fn rerolls(candidate: &Candidate) -> Rerolls {
    candidate.rerolls(&Stop::default()).unwrap().unwrap()
}

/// On every hand, and with no part left to chance.
#[track_caller]
fn assert_keeps(candidate: &Candidate, keeps: impl Fn(u8, &[u8; 5]) -> bool, case: &str) {
    let rerolls = candidate.rerolls(&Stop::default()).unwrap();
    let rerolls = rerolls.unwrap_or_else(|failure| panic!("{failure:?} for {case}"));
    assert!(!rerolls.is_random(), "{case}");
    for index in 0..HANDS {
        let hand = hand_at(index);
        let flags: Vec<bool> = rerolls.passes[0][index].flags().collect();
        assert_eq!(
            flags,
            hand.map(|face| !keeps(face, &hand)),
            "{hand:?} for {case}"
        );
    }
}

fn high(face: u8, _: &[u8; 5]) -> bool {
    face >= 4
}

fn used(candidate: &Candidate) -> Vec<&str> {
    let paths = candidate.sources.iter();
    let mut names: Vec<&str> = paths.map(|path| path.to_str().unwrap()).collect();
    names.sort_unstable();
    names
}

/// What the exported program answers, away from the hand-in.
fn answers(candidate: &Candidate, questions: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("bot");
    candidate.export(&file).unwrap();
    let mut command = Command::new(file);
    command.stdin(Stdio::piped()).stdout(Stdio::piped());
    // Another test's child may hold the file open, between its fork and its exec.
    let mut bot = loop {
        match command.spawn() {
            Err(error) if error.kind() == std::io::ErrorKind::ExecutableFileBusy => {}
            spawned => break spawned.unwrap(),
        }
    };
    bot.stdin
        .take()
        .unwrap()
        .write_all(questions.as_bytes())
        .unwrap();
    String::from_utf8(bot.wait_with_output().unwrap().stdout).unwrap()
}
