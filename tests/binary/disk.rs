//! A game is recorded once, and the screen goes on, whatever the disk and other copies do.

use std::fs::{self, File};
use std::io::Write;
use std::process::{Child, Command};
use std::time::{Duration, SystemTime};

use rustix::process::Signal;

use crate::home::Home;
use crate::pty::{ENTER, Terminal, eventually};
use crate::run::Run;

const CTRL_C: &str = "\x03";
/// One move ends it.
const SHORT_GAME: &str = "play chocolate --bars 2x1 --no-animation --name Léa";
/// Taking one match at a time, the person makes two moves and the game is over.
const PLAIN_GAME: &str = "play matches --rows 4 --max-take 1 --plain --name Léa";
/// A row, then a count.
const FIRST_MOVE: &str = "1\n1\n";
const PLAIN_MOVES: &str = "1\n1\n1\n1\n";

impl Home {
    /// Builds the library that imitates a trouble, and gives the variables that bring it in.
    fn awkward_disk(&self, trouble: &str) -> Vec<(&'static str, String)> {
        self.write("disk.c", include_str!("awkward_disk.c"));
        let mut compiler = Command::new("cc");
        compiler.args(["-shared", "-fPIC", "-o", "disk.so", "disk.c", "-ldl"]);
        assert!(
            compiler
                .current_dir(self.folder())
                .status()
                .unwrap()
                .success()
        );
        let library = self.path("disk.so").display().to_string();
        vec![("LD_PRELOAD", library), ("DISK", trouble.to_owned())]
    }

    fn open_on(&self, disk: &[(&str, String)], arguments: &str) -> Terminal {
        let variables: Vec<(&str, &str)> =
            disk.iter().map(|(name, value)| (*name, &**value)).collect();
        self.open_with(arguments, &variables)
    }

    fn start_plain(&self, disk: &[(&str, String)], moves: &str) -> Child {
        let mut child = self
            .command(PLAIN_GAME)
            .envs(disk.to_vec())
            .spawn()
            .unwrap();
        child.stdin.take().unwrap().write_all(moves.as_bytes()).ok();
        child
    }

    fn hold_lock(&self, file: &str) -> File {
        let name = format!("data/{file}.lock");
        self.write(&name, "");
        let lock = File::open(self.path(&name)).unwrap();
        lock.lock().unwrap();
        lock
    }

    fn recorded(&self) -> usize {
        let history = fs::read_to_string(self.path("data/history.jsonl"));
        history.unwrap_or_default().lines().count()
    }

    fn names_in(&self, folder: &str) -> Vec<String> {
        let listing = fs::read_dir(self.path(folder))
            .into_iter()
            .flatten()
            .flatten();
        listing
            .map(|file| file.file_name().display().to_string())
            .collect()
    }

    fn listed_games(&self) -> usize {
        self.json("history")["games"].as_array().unwrap().len()
    }
}

#[test]
fn a_locked_history_stops_neither_the_screen_nor_the_next_save() {
    let home = Home::new();
    let lock = home.hold_lock("history.jsonl");
    let mut arcade = home.open("play matches --rows 4 --max-take 1 --no-animation");
    arcade.expect("Esc pause").send("\r\r").expect("Play again");
    arcade
        .send("\x1b[B")
        .expect("▶ Play again")
        .send(ENTER)
        .expect("Esc pause")
        .send(ENTER);
    eventually("the next game is saved", || {
        home.names_in("data/unfinished")
            .iter()
            .any(|name| name.ends_with(".json"))
            && home.names_in("data/finished").len() == 1
    });
    assert_eq!((home.recorded(), home.listed_games()), (0, 1));
    drop(lock);
    eventually("the game is recorded", || home.recorded() == 1);
}

#[test]
fn a_game_that_ends_under_a_lock_is_recorded_by_a_later_run() {
    let home = Home::new();
    let lock = home.hold_lock("history.jsonl");
    let mut arcade = home.open(SHORT_GAME);
    arcade.expect("Esc pause").send(ENTER).expect("Léa wins!");
    assert_eq!(arcade.signal(Signal::TERM).exit_status(), 143);
    assert!(arcade.expect("Your game is safe").is_restored());
    let plain = home.feed(PLAIN_GAME, PLAIN_MOVES).exits(0);
    assert!(
        plain.stderr.contains("Your game is safe"),
        "{}",
        plain.stderr
    );

    drop(lock);
    let mut menu = home.open("");
    assert!(!menu.expect("quit").contents().contains("Continue"));
    eventually("both are recorded", || home.recorded() == 2);
    eventually("nothing is left", || {
        home.names_in("data/finished").is_empty()
    });
}

#[test]
fn what_a_lock_kept_from_being_written_is_reported_at_the_end() {
    let home = Home::new();
    let _lock = home.hold_lock("players.json");
    let mut arcade = home.open("--no-animation");
    arcade
        .expect("quit")
        .send("\r\r")
        .expect("Esc pause")
        .send(CTRL_C);
    assert_eq!(arcade.exit_status(), 0);
    arcade
        .expect("Something was not saved")
        .expect("players.json");
}

#[test]
fn a_stuck_disk_holds_back_no_key_and_no_signal() {
    let home = Home::new();
    let disk = home.awkward_disk("stuck");
    let game = "play matches --no-animation";
    let mut arcade = home.open_on(&disk, game);
    arcade
        .expect("Esc pause")
        .send(ENTER)
        .expect("takes")
        .send("?")
        .expect("Help");
    assert_eq!(arcade.signal(Signal::TERM).exit_status(), 143);
    assert!(arcade.expect("did not answer").is_restored());

    // With no signal, it gives the terminal back and waits.
    let mut arcade = home.open_on(&disk, game);
    arcade
        .expect("Esc pause")
        .send(ENTER)
        .expect("takes")
        .send(CTRL_C);
    arcade.read_until("the shell's screen", Terminal::is_restored);
    home.write("unstuck", "");
    assert_eq!(arcade.exit_status(), 0);
    home.open("").expect("Continue");
}

#[test]
fn two_copies_that_continue_one_save_record_it_once() {
    let home = Home::new();
    home.feed(PLAIN_GAME, FIRST_MOVE).exits(0);
    let mut copies = [(); 2].map(|()| home.open("--no-animation"));
    for copy in &mut copies {
        copy.expect("Continue").send(ENTER).expect("Esc pause");
    }
    let [first, second] = &mut copies;
    assert_eq!(
        first.send(ENTER).expect("wins!").send(CTRL_C).exit_status(),
        0
    );
    second.send(ENTER).expect("finished in another window");
    assert_eq!(
        (home.recorded(), home.names_in("data/unfinished").len()),
        (1, 0)
    );
}

#[test]
fn a_kill_at_any_step_leaves_the_game_once_and_no_litter() {
    let disk_home = Home::new();
    let mut disk = disk_home.awkward_disk("usual");
    disk.push(("KILL_AT", String::new()));
    let mut kills_after_the_end = 0;
    for step in 1.. {
        let home = Home::new();
        disk[2].1 = step.to_string();
        let was_killed = home
            .start_plain(&disk, PLAIN_MOVES)
            .wait()
            .unwrap()
            .code()
            .is_none();
        let had_a_save = ["data/unfinished", "data/finished"].iter().any(|folder| {
            home.names_in(folder)
                .iter()
                .any(|name| name.ends_with(".json"))
        }) || home.recorded() > 0;

        let listed = home.listed_games();
        assert_eq!(listed, home.recorded(), "step {step}");
        assert_eq!(
            listed + home.names_in("data/unfinished").len(),
            usize::from(had_a_save),
            "step {step}"
        );
        assert!(home.names_in("data/finished").is_empty(), "step {step}");
        assert!(
            home.names_in("data")
                .iter()
                .all(|name| !name.starts_with('.')),
            "step {step}"
        );
        if !was_killed {
            break;
        }
        kills_after_the_end += listed;
    }
    assert!(kills_after_the_end >= 3, "{kills_after_the_end}");
}

#[test]
fn with_no_locks_copies_still_take_turns() {
    let home = Home::new();
    let disk = home.awkward_disk("nfs");
    // As left by a copy that was killed.
    fs::create_dir_all(home.path("data/history.jsonl.busy")).unwrap();
    make_old(&home, "data/history.jsonl.busy");
    let copies: Vec<Child> = (0..8)
        .map(|_| home.start_plain(&disk, PLAIN_MOVES))
        .collect();
    for copy in copies {
        let run = Run::of(copy).exits(0);
        assert!(!run.stderr.contains("failed"), "{}", run.stderr);
    }
    assert!(home.recorded() > 0 && home.read("data/players.json").contains("Léa"));
    assert_eq!((home.listed_games(), home.recorded()), (8, 8));
}

#[test]
fn where_permissions_and_syncing_are_refused_every_move_is_still_saved() {
    let home = Home::new();
    let run = Run::of(home.start_plain(&home.awkward_disk("smb"), FIRST_MOVE)).exits(0);
    assert_eq!(run.stderr, "");
    let [save] = &home.names_in("data/unfinished")[..] else {
        panic!("not one save");
    };
    assert!(
        home.read(&format!("data/unfinished/{save}"))
            .contains(r#"["1 1","1 1"]"#)
    );
}

fn make_old(home: &Home, name: &str) {
    let yesterday = SystemTime::now() - Duration::from_secs(24 * 3600);
    File::open(home.path(name))
        .unwrap()
        .set_modified(yesterday)
        .unwrap();
}

#[test]
fn abandoned_drafts_go_and_other_files_stay() {
    let home = Home::new();
    let abandoned = [
        "data/.jeux-draft-a",
        "data/unfinished/.jeux-draft-c",
        ".jeux-draft-b",
    ];
    for name in abandoned {
        home.write(name, r#"{"v":1"#);
        make_old(&home, name);
    }
    let kept = ["data/.tmpOthers", "data/.jeux-draft-in-use"];
    for name in kept {
        home.write(name, "something");
    }
    make_old(&home, kept[0]);
    let in_use = File::open(home.path(kept[1])).unwrap();
    in_use.lock().unwrap();

    home.feed(PLAIN_GAME, "").exits(0);
    assert_eq!(abandoned.map(|name| home.path(name).exists()), [false; 3]);
    assert_eq!(kept.map(|name| home.path(name).exists()), [true; 2]);
}

#[test]
fn a_damaged_list_of_players_is_never_set_aside_in_silence_or_overwritten() {
    let home = Home::new();
    home.write("data/players.json", "first {");
    assert!(
        home.run("history")
            .exits(0)
            .stderr
            .contains("players.json cannot be read")
    );
    let run = home.feed(PLAIN_GAME, "").exits(0);
    assert!(
        run.stderr.contains("players.json.damaged"),
        "{}",
        run.stderr
    );

    home.write("data/players.json", "second {");
    home.open("--no-animation")
        .expect("line 1")
        .send("\r\r")
        .expect("was damaged");
    assert_eq!(home.read("data/players.json.damaged"), "first {");
    assert_eq!(home.read("data/players.json.2.damaged"), "second {");
}

#[test]
fn a_forgetting_that_fails_half_way_is_undone() {
    let home = Home::new();
    home.feed(PLAIN_GAME, PLAIN_MOVES).exits(0);
    home.feed(PLAIN_GAME, FIRST_MOVE).exits(0);
    let save = format!("data/unfinished/{}", home.names_in("data/unfinished")[0]);
    let stored = || [&save, "data/players.json", "data/history.jsonl"].map(|file| home.read(file));
    let before = stored();
    let mut forget = home.command("history --forget Léa");
    let forget = forget.envs(home.awkward_disk("history-in-use")).spawn();
    Run::of(forget.unwrap())
        .exits(1)
        .complains("Nothing was changed");
    assert_eq!(stored(), before);
}

#[test]
fn a_save_under_any_file_name_can_be_finished() {
    let home = Home::new();
    home.feed(PLAIN_GAME, FIRST_MOVE).exits(0);
    let save = format!("data/unfinished/{}", home.names_in("data/unfinished")[0]);
    fs::rename(
        home.path(&save),
        home.path("data/unfinished/ma partie (copie).json"),
    )
    .unwrap();
    let mut arcade = home.open("--no-animation");
    arcade
        .expect("Continue")
        .send("\r\r")
        .expect("wins!")
        .send(CTRL_C)
        .exit_status();
    assert_eq!(
        (home.listed_games(), home.names_in("data/unfinished").len()),
        (1, 0)
    );
}
