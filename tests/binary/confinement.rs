//! What a confined bot can and cannot do. All that it aims at is made by the test.

use std::net::TcpListener;
use std::process::Command;

use crate::home::Home;
use crate::run::Run;

const ARENA: &str = "arena matches easy --rows 9 --games 1 --timeout 20000 --seed 1 --json";

/// It makes a legal move only if what its argument names is refused.
const PROBE: &str = r#"
#include <arpa/inet.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static int can(const char *what, const char *target) {
    static char block[1 << 20];
    if (!strcmp(what, "read")) return open(target, O_RDONLY) >= 0;
    if (!strcmp(what, "write")) return open(target, O_WRONLY | O_CREAT, 0600) >= 0;
    if (!strcmp(what, "signal")) return kill(getppid(), 0) == 0;
    if (!strcmp(what, "see")) return getenv(target) != NULL;
    if (!strcmp(what, "allocate")) return malloc(1ul << 30) != NULL;
    if (!strcmp(what, "connect")) {
        struct sockaddr_in to = {AF_INET, htons(atoi(target)), {htonl(INADDR_LOOPBACK)}};
        return connect(socket(AF_INET, SOCK_STREAM, 0), (void *)&to, sizeof to) == 0;
    }
    if (!strcmp(what, "fill")) {
        int file = open("large", O_WRONLY | O_CREAT, 0600);
        signal(SIGXFSZ, SIG_IGN);
        for (int i = 0; i < 20; i++) if (write(file, block, sizeof block) <= 0) return 0;
        return 1;
    }
    for (int i = 0; i < 200; i++) {
        int child = fork();
        if (child < 0) return 0;
        if (child == 0) { sleep(20); _exit(0); }
    }
    return 1;
}

int main(int count, char **words) {
    int is_free = count > 2 && can(words[1], words[2]);
    for (char line[99]; fgets(line, sizeof line, stdin); fflush(stdout)) puts(is_free ? "free" : "1 1");
}
"#;

fn home_with_probe() -> Option<Home> {
    let home = Home::new();
    let run = home.run("arena matches --games 1 --confine");
    if run.status != Some(0) {
        run.exits(1).complains("Landlock");
        return None;
    }
    home.write("probe.c", PROBE);
    let mut compiler = Command::new("cc");
    compiler
        .args(["-o", "probe", "probe.c"])
        .current_dir(home.folder());
    assert!(compiler.status().unwrap().success());
    Some(home)
}

fn can(home: &Home, deed: &str, flag: &str) -> bool {
    let mut arena = home.command(&format!("{ARENA} {flag} --bot 'b=./probe {deed}'"));
    let run = Run::of(arena.env("SECRET", "1").spawn().unwrap());
    let report = run.json().to_string();
    assert_eq!(
        run.forfeits() > 0,
        report.contains("unreadable"),
        "{report}"
    );
    run.forfeits() > 0
}

#[test]
fn a_confined_bot_cannot_do_what_a_free_one_can() {
    let Some(home) = home_with_probe() else {
        return;
    };
    home.write("private/marks", "20");
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let private = home.path("private").display().to_string();
    for deed in [
        format!("read {private}"),
        format!("write {private}/new"),
        format!("connect {}", listener.local_addr().unwrap().port()),
        "signal parent".to_owned(),
        "see SECRET".to_owned(),
        "allocate much".to_owned(),
        "fill disk".to_owned(),
        "fork often".to_owned(),
    ] {
        assert!(!can(&home, &deed, "--confine"), "{deed}");
        assert!(can(&home, &deed, ""), "{deed}");
    }
}

#[test]
fn a_confined_bot_has_a_folder_of_its_own_and_its_variables() {
    let Some(home) = home_with_probe() else {
        return;
    };
    for deed in [
        "write notes",
        "write /dev/null",
        "read /usr",
        "see PATH",
        "see JEUX_SEED",
    ] {
        assert!(can(&home, deed, "--confine"), "{deed}");
    }
    assert!(!home.path("notes").exists());
}

#[test]
fn a_script_runs_confined_with_an_interpreter_from_outside_the_system() {
    let Some(home) = home_with_probe() else {
        return;
    };
    let tools = Home::new();
    tools.write("lib/answer", "1 1");
    let answer = tools.path("lib/answer").display().to_string();
    tools.script(
        "bin/oracle",
        &format!("while read q; do cat {answer}; echo; done"),
    );
    home.script("bot", "");
    home.write("bot", "#!/usr/bin/env oracle\n");
    let mut arena = home.command(&format!("{ARENA} --confine --bot b=./bot"));
    arena.env(
        "PATH",
        format!("{}:/usr/bin:/bin", tools.path("bin").display()),
    );
    assert_eq!(Run::of(arena.spawn().unwrap()).exits(0).forfeits(), 0);
}

/// Preloaded, it makes the kernel seem to have no Landlock.
const OLD_KERNEL: &str = r#"
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <sys/syscall.h>

long syscall(long call, long a, long b, long c, long d, long e, long f) {
    if (call == SYS_landlock_create_ruleset) { errno = ENOSYS; return -1; }
    return ((long (*)(long, ...))dlsym(RTLD_NEXT, "syscall"))(call, a, b, c, d, e, f);
}
"#;

#[test]
fn without_landlock_a_class_needs_leave_and_one_student_is_only_told() {
    let home = Home::new();
    home.write("kernel.c", OLD_KERNEL);
    let mut compiler = Command::new("cc");
    compiler.args(["-shared", "-fPIC", "-o", "kernel.so", "kernel.c", "-ldl"]);
    assert!(
        compiler
            .current_dir(home.folder())
            .status()
            .unwrap()
            .success()
    );
    home.write(
        "class/lea.c",
        "int *rejoue(int *main, int size) { static int none[5]; return none; }",
    );
    let run = |arguments| {
        let mut command = home.command(arguments);
        Run::of(
            command
                .env("LD_PRELOAD", home.path("kernel.so"))
                .spawn()
                .unwrap(),
        )
    };

    run("arena matches --confine")
        .exits(1)
        .complains("Landlock");
    run("class dice class --out out")
        .exits(1)
        .complains("--unconfined");
    assert!(!home.path("out").exists());
    run("class dice class --out out --unconfined")
        .exits(0)
        .prints("0.2695");
    run("bot grade dice class/lea.c")
        .exits(0)
        .complains("confine");
}
