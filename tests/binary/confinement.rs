//! What a confined program can and cannot do. All that it aims at is made by the test.
//! These tests fail on a kernel without Landlock.

use std::net::TcpListener;
use std::os::linux::net::SocketAddrExt;
use std::os::unix::net::{SocketAddr, UnixDatagram, UnixListener};
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};

use crate::home::{FOLDER_FLAGS, Home, JEUX};
use crate::run::Run;

const CHECK: &str = "bot check matches --rows 9 --timeout 20000";
const TAKES_ONE: &str = "while read q; do echo 1 1; done";
const NOBODY: u32 = 65534;
/// Ubuntu 22.04, Debian 12, WSL 2, Ubuntu 24.04, the first that scopes signals, and this kernel.
const LANDLOCKS: [u32; 6] = [1, 2, 3, 4, 6, 99];

/// Preloaded, it makes the kernel seem to have no later Landlock than `$ABI`, and none for 0.
const OLD_KERNEL: &str = r#"
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <stdlib.h>
#include <sys/syscall.h>

static long (*real)(long, ...), most;

__attribute__((constructor)) static void start(void) {
    real = dlsym(RTLD_NEXT, "syscall");
    most = atol(getenv("ABI"));
}

long syscall(long call, long a, long b, long c, long d, long e, long f) {
    long result = real(call, a, b, c, d, e, f);
    if (call != SYS_landlock_create_ruleset || (int)c != 1) return result;
    if (most == 0) { errno = ENOSYS; return -1; }
    return result < most ? result : most;
}
"#;

fn shell(home: &Home, script: &str) {
    let mut shell = Command::new("sh");
    shell.args(["-ec", script]).current_dir(home.folder());
    assert!(shell.status().unwrap().success(), "{script}");
}

fn home_with_old_kernels() -> Home {
    let home = Home::new();
    home.write("kernel.c", OLD_KERNEL);
    shell(&home, "cc -shared -fPIC -o kernel.so kernel.c -ldl");
    home
}

fn on_landlock(abi: u32, home: &Home, command: &mut Command) -> Run {
    command.env("LD_PRELOAD", home.path("kernel.so"));
    Run::of(command.env("ABI", abi.to_string()).spawn().unwrap())
}

fn run_on_landlock(abi: u32, home: &Home, arguments: &str) -> Run {
    on_landlock(abi, home, &mut home.command(arguments))
}

/// The probe, and the things that it tries to reach, which all belong to `user`.
fn assert_probe_is_held(user: u32) {
    let home = home_with_old_kernels();
    home.write("probe.c", include_str!("probe.c"));
    for file in "private/marks private/cut bots/data bots/spare bots/emptied".split(' ') {
        home.write(file, "20");
    }
    let as_user = |program: &str| {
        let mut command = Command::new(program);
        command.uid(user).current_dir(home.folder());
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    };
    let mut other = as_user("cat").stdin(Stdio::piped()).spawn().unwrap();
    let tcp = TcpListener::bind("127.0.0.1:0").unwrap();
    let name = SocketAddr::from_abstract_name(format!("jeux-test-{}", other.id())).unwrap();
    let _listeners = (
        UnixListener::bind_addr(&name).unwrap(),
        UnixListener::bind(home.path("private/stream")).unwrap(),
        UnixDatagram::bind(home.path("private/datagram")).unwrap(),
    );
    // SAFETY: the segment is new and is never touched. It goes when this process ends.
    let segment = unsafe {
        let segment = libc::shmget(libc::IPC_PRIVATE, 1, 0o666);
        libc::shmat(segment, std::ptr::null(), 0);
        libc::shmctl(segment, libc::IPC_RMID, std::ptr::null_mut());
        segment
    };
    shell(
        &home,
        &format!("cc -o bots/probe probe.c; cp '{JEUX}' jeux; mkdir tmp; chown -R {user} ."),
    );
    let probe = |abi, arguments: &str| {
        let line = format!("exec ./jeux {FOLDER_FLAGS} --lang en {CHECK} {arguments} 77< probe.c");
        let mut jeux = as_user("bash");
        jeux.args(["-c", &line]).env("SECRET", "1");
        jeux.env("HOME", home.folder());
        jeux.env("TMPDIR", home.path("tmp"));
        let run = on_landlock(abi, &home, &mut jeux);
        let answer = run.stdout.lines().find(|line| line.ends_with("done"));
        let answer = answer.unwrap_or_else(|| panic!("{}{}", run.stdout, run.stderr));
        answer.split_once(':').unwrap().1.trim().to_owned()
    };
    let port = tcp.local_addr().unwrap().port();
    let reaching = format!("bots/probe {} {port} {segment}", other.id());
    for abi in LANDLOCKS {
        assert_eq!(probe(abi, &reaching), "done", "ABI {abi}");
        let allowed = "beside scratch null raise pipe seed done";
        assert_eq!(probe(abi, "bots/probe"), allowed, "ABI {abi}");
    }
    assert_eq!(
        probe(99, &format!("{reaching} --unconfined")),
        "read write create remove cut empty chmod date tcp udp unix abstract pair signal owner \
         prlimit nice spy shm inherit secret leave allocate fork fill done"
    );
    drop(other.stdin.take());
    other.wait().unwrap();
}

#[test]
fn on_every_landlock_a_bot_cannot_do_what_a_free_one_can() {
    let user = rustix::process::geteuid();
    assert_probe_is_held(user.as_raw());
    // Root's bots run as someone else, which alone would stop half of this.
    if user.is_root() {
        assert_probe_is_held(NOBODY);
    }
}

#[test]
fn every_command_confines_unless_it_is_told_not_to() {
    let home = Home::new();
    let trace = home.path("trace");
    let bot = format!("touch '{}'; {TAKES_ONE}", trace.display());
    home.script("class/lea", &bot);
    for command in [
        "arena matches easy --rows 3 --games 2 --bots class",
        "bot check matches --rows 3 class/lea",
        "bot grade matches --rows 3 class/lea",
        "class matches class --rows 3 --out out",
        "play matches --rows 3 --players 0 --plain --bot class/lea",
    ] {
        for (flag, is_free) in [("", false), ("--confine", false), ("--unconfined", true)] {
            home.run(&format!("{command} {flag}")).exits(0);
            let has_written = std::fs::remove_file(&trace).is_ok();
            assert_eq!(has_written, is_free, "{command} {flag}");
        }
        home.run(&format!("--confine {command} --unconfined"))
            .exits(2);
    }
}

#[test]
fn a_class_is_marked_on_every_landlock() {
    let home = home_with_old_kernels();
    home.write(
        "class/lea.c",
        "int *rejoue(int *main, int size) { static int none[5]; return none; }",
    );
    for abi in [1, 2, 4] {
        let run = run_on_landlock(abi, &home, "class dice class --out out");
        assert!(!run.exits(0).prints("0.2695").stderr.contains("confine"));
    }
}

#[test]
fn without_landlock_a_class_needs_leave_and_the_other_commands_say_so() {
    let home = home_with_old_kernels();
    home.script("class/lea", TAKES_ONE);
    let run = |arguments: &str| run_on_landlock(0, &home, arguments);
    let class = "class matches class --rows 3 --out out";
    run(class).exits(1).complains("--unconfined");
    assert!(!home.path("out").exists());
    run(&format!("{class} --unconfined")).exits(0);
    for command in [
        "arena matches easy --rows 3 --games 2 --bots class",
        "bot check matches --rows 3 class/lea",
        "bot grade matches --rows 3 class/lea",
        "play matches --rows 3 --players 0 --plain --bot class/lea",
    ] {
        let told = run(command).exits(0).complains("cannot confine");
        assert_eq!(told.stderr.lines().count(), 1);
        assert_eq!(run(&format!("{command} --unconfined")).exits(0).stderr, "");
        let refused = run(&format!("{command} --confine"));
        refused.exits(1).complains("Landlock");
    }
    assert_eq!(run("arena matches --games 2").exits(0).stderr, "");
}

#[test]
fn a_bot_reads_beside_itself_but_not_all_of_a_home() {
    let home = Home::new();
    home.script(
        "bot",
        "read q; cat $1 || exit; while read q; do cat $1; done",
    );
    home.script("lea/bot", &home.read("bot").replace("$1", "lea/deep/move"));
    for file in ["move", ".hidden", "lea/deep/move", "Documents/move"] {
        home.write(file, "1 1\n");
    }
    home.run(&format!("{CHECK} lea/bot")).exits(0);
    home.run(&format!("{CHECK} sh lea/bot")).exits(0);
    // The shell completes the name, since a file that the command names is always readable.
    home.run(&format!("{CHECK} ./bot 'mov?'")).exits(0);
    home.run(&format!("{CHECK} ./bot Documents/move")).exits(0);
    for file in [".hidde?", "Documents/mov?"] {
        let check = format!("{CHECK} ./bot '{file}'");
        home.run(&check).exits(1).prints("--unconfined");
        home.run(&format!("{check} --unconfined")).exits(0);
    }
}

#[test]
fn only_a_fault_that_confinement_may_have_caused_mentions_it() {
    let home = Home::new();
    for (script, flag, is_mentioned) in [
        ("exit 1", "", true),
        ("exit 1", "--unconfined", false),
        ("echo > log; echo pardon", "", true),
        ("echo pardon", "", false),
        ("echo 1 99", "", false),
    ] {
        home.script("bot", &format!("read q; {script}; read q"));
        let run = home.run(&format!("{CHECK} ./bot {flag}")).exits(1);
        assert_eq!(
            run.stdout.contains("--unconfined"),
            is_mentioned,
            "{script}"
        );
    }
}

#[test]
fn an_interpreter_may_be_installed_under_the_home_folder() {
    let home = Home::new();
    home.write(".tools/lib/answer", "1 1\n");
    let tools = home.path(".tools").display().to_string();
    let oracle = format!("while read q; do cat {tools}/lib/answer; done");
    home.script(".tools/bin/lua", &oracle);
    home.script("lea/bot", "");
    for script in [
        "#!/usr/bin/env lua\n",
        &format!("#!{tools}/bin/lua\n"),
        "#!/bin/sh\nexec lua\n",
    ] {
        home.write("lea/bot", script);
        let mut check = home.command(&format!("{CHECK} lea/bot"));
        check.env("PATH", format!("{tools}/bin:/usr/bin:/bin"));
        Run::of(check.spawn().unwrap()).exits(0);
    }
}

#[test]
#[ignore = "needs Python"]
fn python_imports_from_beside_the_bot_and_from_a_venv() {
    let home = Home::new();
    let source = "import sys, brain\nfor line in sys.stdin: print(brain.MOVE, flush=True)\n";
    for folder in [".", "lea"] {
        home.write(&format!("{folder}/bot.py"), source);
        home.write(&format!("{folder}/brain.py"), "MOVE = '1 1'");
        home.run(&format!("{CHECK} {folder}/bot.py")).exits(0);
    }
    shell(
        &home,
        "python3 -m venv --without-pip .venv; mv lea/brain.py .venv/lib/*/site-packages",
    );
    home.run(&format!("{CHECK} .venv/bin/python lea/bot.py"))
        .exits(0);
}
