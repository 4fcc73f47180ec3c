//! Hand-ins as untidy as real ones, built with the real compiler.

mod dice_failures;
mod dice_folders;
mod dice_forms;
mod dice_rerolls;
mod number_sheet;
mod questions;
mod readings;

use std::fs;
use std::io::Write;
use std::process::{Command, Stdio};
use std::sync::LazyLock;
use std::time::Duration;

use super::dice::{HANDS, Rerolls, hand_at};
use super::workshop::Played;
use super::{Exam, Failed, Report, Workshop};
use crate::arena::confinement::Confinement;
use crate::games::{GameKind, Options, Stop};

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

fn starter(game: GameKind, extension: &str) -> String {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/starters");
    fs::read_to_string(format!("{folder}/{}.{extension}", game.id())).unwrap()
}

/// With three dice a bot has few questions to answer.
fn workshop(game: GameKind, dice: &str) -> Workshop {
    let mut options = Options::classroom(game);
    if let Some(key) = game
        .option_keys()
        .into_iter()
        .find(|key| key.id() == "dice")
    {
        options.edit(key).unwrap().set(dice).unwrap();
    }
    let exam = Exam::new(options, None, Duration::from_secs(30)).unwrap();
    Workshop::new(exam, &[starter(game, "c")])
}

fn grade(files: &[(&str, impl AsRef<[u8]>)]) -> Report {
    static WORKSHOP: LazyLock<Workshop> = LazyLock::new(|| workshop(GameKind::Dice, "5"));
    WORKSHOP
        .grade(&hand_in(files), false, &Stop::default())
        .unwrap()
}

fn graded(source: &str) -> Report {
    grade(&[("tp.c", source)])
}

#[track_caller]
fn played<'a>(report: &'a Report, case: &str) -> &'a Played {
    let failed = report.strategy.outcome.as_ref().err();
    (report.played()).unwrap_or_else(|| panic!("{failed:?} for {case}"))
}

#[track_caller]
fn failed(report: Report) -> Failed {
    let mark = report.strategy.mark();
    (report.strategy.outcome.err()).unwrap_or_else(|| panic!("it got {mark:?}"))
}

#[track_caller]
fn rerolls(source: &str) -> Rerolls {
    played(&graded(source), source).rerolls.clone().unwrap()
}

/// On every hand, and with no part left to chance.
#[track_caller]
fn assert_keeps(report: &Report, keeps: impl Fn(u8, &[u8; 5]) -> bool, case: &str) {
    let rerolls = played(report, case).rerolls.as_ref().unwrap();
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

fn used(report: &Report) -> Vec<String> {
    let paths = report.files().into_iter();
    paths
        .map(|path| path.to_str().unwrap().to_owned())
        .collect()
}

/// What the exported program answers, away from the hand-in.
fn answers(report: &Report, questions: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("bot");
    played(report, questions).bot.export(&file).unwrap();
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
