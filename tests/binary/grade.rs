//! `jeux bot grade`, as a student runs it.

use std::fs;
use std::time::Duration;

use serde_json::{Value, json};

use crate::home::Home;
use crate::run::Run;

/// It overlooks the straight from 2 to 6.
const IDENTIFIE: &str = "
int identifie(int main[5]) {
    int n[7] = {0}, pairs = 0, most = 0;
    for (int i = 0; i < 5; i++) n[main[i]]++;
    for (int f = 1; f <= 6; f++) { pairs += n[f] == 2; if (n[f] > most) most = n[f]; }
    if (most >= 4) return most + 2;
    if (most == 3) return pairs ? 5 : 3;
    return most == 1 && !n[6] ? 4 : pairs;
}";

const BELOW_FOUR: &str = "
int *rejoue(int *main, int taille_main) {
    static int flags[5];
    for (int i = 0; i < taille_main; i++) flags[i] = main[i] < 4;
    return flags;
}
int main(void) { return 0; }";

const COUNTS_UP: &str = "while read game low high; do echo $low; done";

#[track_caller]
fn assert_score(report: &Value, score: f64) {
    assert_eq!(report["status"], "graded", "{report}");
    assert_eq!(report["exact"], true, "{report}");
    let found = report["score"].as_f64().unwrap();
    assert!((found - score).abs() < 1e-9, "{report}");
}

#[test]
fn the_exercise_gets_two_marks_and_three_mistakes() {
    let home = Home::new();
    home.write("des.c", &format!("{IDENTIFIE}{BELOW_FOUR}"));
    let report = home.json("bot grade dice des.c");
    assert_score(&report, 0.384_115_408_2);
    assert_eq!(report["mark"], 9.9);
    assert_eq!(report["mistakes"].as_array().unwrap().len(), 3);
    let example = json!({"hand": [2, 3, 4, 5, 6], "got": 0, "expected": 4});
    assert_eq!(
        report["identifie"],
        json!({"wrong": 120, "of": 7776, "mark": 17.5, "examples": [example], "failure": null})
    );
    (home.run("bot grade dice des.c").exits(0))
        .prints("Strategy: 9.9 / 20")
        .prints("For 2 3 4 5 6 it returns 0 (Nothing), instead of 4 (Straight).");
    (home.run("bot grade des des.c --lang fr").exits(0)).prints("identifie : 17,5 / 20");
}

#[test]
fn one_misunderstanding_gets_one_remark_and_no_wrong_mark() {
    let home = Home::new();
    let from_one = IDENTIFIE
        .replace("identifie", "rank")
        .replace("!n[6]", "!(n[1] && n[6])")
        + "int identifie(int main[5]) { return rank(main) + 1; }";
    let sixes = "int *rejoue(int *d, int n) { while (n--) d[n] = 6; return d; }";
    home.write("class/a.c", &BELOW_FOUR.replace("< 4", ">= 4"));
    home.write("class/b.c", &format!("{from_one}{BELOW_FOUR}"));
    home.write("class/c.c", sixes);
    home.write("class/d.c", &format!("{IDENTIFIE}{BELOW_FOUR}"));
    let class = home.json("class dice class --out out --unconfined --lang fr");
    let students = class["students"].as_array().unwrap();
    let marks = fs::read_to_string(home.path("out/marks.csv")).unwrap();
    let expected = [
        ("inverted-flags", "lu comme « garder »"),
        ("shifted-ranks", "de 1 à 8"),
        ("one-face", "jeux qui les lance"),
    ];
    for ((student, row), (kind, words)) in students.iter().zip(marks.lines().skip(1)).zip(expected)
    {
        assert_eq!(student["remarks"].as_array().unwrap().len(), 1, "{student}");
        assert_eq!(student["remarks"][0]["kind"], kind);
        assert!(row.contains(words), "{row}");
    }
    assert_eq!(students[0]["mark"], 9.9);
    assert_eq!(students[1]["identifie"], Value::Null);
    assert_eq!(students[3]["remarks"], json!([]));
    let report = home
        .run("bot grade dice class/b.c")
        .prints("identifie: not graded")
        .stdout;
    assert!(!report.contains("it returns"), "{report}");
}

#[test]
fn an_archive_is_opened_and_nothing_is_taken_from_beside_it() {
    let home = Home::new();
    let source = format!(
        "#include \"seuil.h\"{}",
        BELOW_FOUR.replace("< 4", "< SEUIL")
    );
    let mut tar = tar::Builder::new(Vec::new());
    for (name, content) in [
        ("tp/seuil.h", "#define SEUIL 4\n"),
        ("tp/des.c", &format!("\n{source}")),
    ] {
        let mut header = tar::Header::new_gnu();
        header.set_size(content.len() as u64);
        tar.append_data(&mut header, name, content.as_bytes())
            .unwrap();
    }
    home.write("seuil.c", "no C at all");
    fs::write(home.path("projet.tar"), tar.into_inner().unwrap()).unwrap();
    let report = home.json("bot grade dice projet.tar");
    assert_score(&report, 0.384_115_408_2);
    assert_eq!(report["problems"], json!([]));

    home.write("cut.zip", "PK");
    let run = home.run("bot grade dice cut.zip --json").exits(1);
    let report = run.complains("cut.zip: this archive is damaged").json();
    assert_eq!(report["problems"].as_array().unwrap().len(), 1);
}

#[test]
fn identifie_is_marked_even_if_rejoue_fails() {
    let home = Home::new();
    let null = "int *rejoue(int *main, int taille_main) { return 0; }";
    home.write("des.c", &format!("{IDENTIFIE}{null}"));
    let report = home.run("bot grade dice des.c --json").exits(1).json();
    assert_eq!(report["status"], "crash");
    assert!(report["score"].is_null() && report["mark"].is_null());
    assert_eq!(report["identifie"]["mark"], 17.5);
}

#[test]
fn the_headers_beside_a_source_are_found_and_a_folder_is_taken_whole() {
    let home = Home::new();
    home.write("tp/include/seuil.h", "int faible(int face);");
    home.write(
        "tp/include/seuil.c",
        "int faible(int face) { return face < 4; }",
    );
    let source = BELOW_FOUR.replace("main[i] < 4", "faible(main[i])");
    home.write(
        "tp/src/des.c",
        &format!("#include \"../include/seuil.h\"{source}"),
    );
    for given in ["tp/src/des.c", "tp"] {
        let report = home.json(&format!("bot grade dice {given}"));
        assert_score(&report, 0.384_115_408_2);
        assert!(report["identifie"].is_null());
    }
}

#[test]
#[ignore = "needs python3; run it with `cargo test -- --include-ignored`, as .ci/run does"]
fn the_modules_beside_a_script_are_found() {
    let home = Home::new();
    home.write("tools/halves.py", "def middle(a, b): return (a + b) // 2\n");
    let script = "import sys\nfrom tools.halves import middle\nfor line in sys.stdin:\n  \
                  print(middle(*map(int, line.split()[1:])), flush=True)\n";
    home.write("bot.py", script);
    assert_score(&home.json("bot grade number bot.py"), 1.0);
}

#[test]
fn every_starter_gets_a_report_of_80_columns_in_both_languages() {
    let home = Home::new();
    for game in ["number", "chocolate", "matches", "dice"] {
        home.run(&format!("bot new {game} {game}.c")).exits(0);
        let rules = if game == "dice" { "--dice 3" } else { "" };
        for (language, label) in [("en", "Better:"), ("fr", "Mieux :")] {
            let command = format!("bot grade {game} {game}.c {rules} --lang {language}");
            let report = home.run(&command).exits(0).prints(label).stdout;
            assert!(
                report.lines().all(|line| line.chars().count() <= 80),
                "{report}"
            );
        }
    }
}

#[test]
fn the_first_fault_of_a_bot_gives_the_status_and_the_exchange() {
    let home = Home::new();
    home.script("sound", COUNTS_UP);
    assert_score(&home.json("bot grade number sound"), 587.0 / 5151.0);
    home.script("stuck", "while read line; do echo 0; done");
    let report = home.run("bot grade number stuck --json").exits(1).json();
    assert_eq!(report["status"], "illegal-move");
    (home.run("bot grade number stuck").exits(1)).prints("number 1 100");
}

#[test]
fn a_bot_that_is_one_answer_behind_is_not_graded() {
    let home = Home::new();
    let body = "read line; echo 1 1; sleep 0.05; echo 1 1; while read line; do echo 1 1; done";
    home.script("late", body);
    let report = home
        .run("bot grade matches late --rows 9 --json")
        .exits(1)
        .json();
    assert_eq!(report["status"], "unreadable");
}

#[test]
fn what_cannot_be_graded_is_a_usage_error() {
    let home = Home::new();
    home.script("bot", COUNTS_UP);
    for (arguments, complaint) in [
        ("number missing.c", "missing.c"),
        ("number /dev/null", "neither a file nor a folder"),
        ("number bot --devil", "--devil"),
        ("number bot --max 1", "random play"),
        ("number bot --rows 3", "--rows"),
        ("matches bot --rows 1", "random play"),
        ("dice bot --no-reroll", "random play"),
        ("dice bot --dice 21", "at most 20"),
    ] {
        (home.run(&format!("bot grade {arguments}")).exits(2)).complains(complaint);
    }
}

#[test]
fn a_missing_compiler_is_not_the_students_fault() {
    let home = Home::new();
    home.write("des.c", BELOW_FOUR);
    let mut command = home.command("bot grade dice des.c --json");
    let run = Run::of(command.env("CC", home.path("no-cc")).spawn().unwrap());
    assert_eq!(run.exits(1).complains("no C compiler").stdout, "");
}

#[test]
fn an_interruption_leaves_no_scratch_folder_and_no_process() {
    let home = Home::new();
    home.script("bot", "echo $$ > pid.new; mv pid.new pid; exec sleep 60");
    let scratch = home.path("scratch");
    fs::create_dir(&scratch).unwrap();
    let mut command = home.command("bot grade number bot --timeout 60000");
    let child = command.env("TMPDIR", &scratch).spawn().unwrap();
    let bot_pid = || {
        std::thread::sleep(Duration::from_millis(10));
        let mut folders = fs::read_dir(&scratch).unwrap().flatten();
        folders.find_map(|folder| fs::read_to_string(folder.path().join("pid")).ok())
    };
    let bot: i32 = (0..3000)
        .find_map(|_| bot_pid())
        .unwrap()
        .trim()
        .parse()
        .unwrap();
    // SAFETY: sending a signal touches no memory.
    let signal = |pid, signal| unsafe { libc::kill(pid, signal) };
    signal(child.id() as i32, libc::SIGINT);
    assert_eq!(Run::of(child).status, None);
    assert_eq!(fs::read_dir(&scratch).unwrap().count(), 0);
    assert_eq!(signal(bot, 0), -1);
}

/// The report in words, on one line.
fn words(home: &Home, file: &str, status: i32) -> String {
    let run = home.run(&format!("bot grade dice {file}"));
    let run = run.exits(status);
    run.stdout.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Graded with `compiler`, a shell script that ends in gcc, and with no other on the `PATH`.
fn with_compiler(home: &Home, compiler: &str, source: &str) -> Value {
    home.write("des.c", source);
    let found = |name| which(name).display().to_string();
    home.script("bin/mycc", &compiler.replace("GCC", &found("cc")));
    for tool in ["as", "ld"] {
        std::os::unix::fs::symlink(found(tool), home.path("bin").join(tool)).ok();
    }
    let mut command = home.command("bot grade dice des.c --json --unconfined");
    let command = command.env("CC", "mycc").env("PATH", home.path("bin"));
    Run::of(command.spawn().unwrap()).json()
}

fn which(name: &str) -> std::path::PathBuf {
    let path = std::env::var_os("PATH").unwrap();
    let mut places = std::env::split_paths(&path).map(|folder| folder.join(name));
    places.find(|file| file.is_file()).unwrap()
}

#[test]
fn a_mark_does_not_depend_on_the_compiler() {
    let home = Home::new();
    let unset = BELOW_FOUR.replace(
        "return flags;",
        "int n[7]; n[1]++; flags[0] &= n[1]; return flags;",
    );
    let partly_set = BELOW_FOUR.replace(
        "return flags;",
        "int n[2]; n[0] = 0; flags[0] &= !n[1]; return flags;",
    );
    let overflows = BELOW_FOUR.replace("return flags;", "char s[8]; s[8] = 1; return flags;");
    let hardened = "exec GCC -fstack-protector-all \"$@\"";
    let old = "case \"$*\" in *auto-var-init*) exit 1;; esac; exec GCC \"$@\"";
    assert_eq!(with_compiler(&home, hardened, &overflows)["mark"], 9.9);
    assert_eq!(with_compiler(&home, old, BELOW_FOUR)["mark"], 9.9);
    for source in [unset, partly_set] {
        assert_eq!(with_compiler(&home, old, &source)["status"], "needs-review");
    }
}

#[test]
#[ignore = "needs gcc 12 and clang; run it with `cargo test -- --include-ignored`, as .ci/run does"]
fn gcc_and_clang_stand_in_for_each_other() {
    let home = Home::new();
    let only_clang = format!("const int N = 5; int table[N];{BELOW_FOUR}");
    let only_gcc = BELOW_FOUR.replace("static", "int inner(void) { return 1; } static");
    let unset = BELOW_FOUR.replace(
        "return flags;",
        "int n[7]; n[1]++; flags[0] &= n[1]; return flags;",
    );
    for source in [&only_clang, &only_gcc, &unset] {
        home.write("des.c", source);
        for compiler in ["gcc", "clang"] {
            let mut command = home.command("bot grade dice des.c --json");
            let report = Run::of(command.env("CC", compiler).spawn().unwrap()).json();
            assert_eq!(report["mark"], 9.9, "{compiler}: {report}");
        }
    }
    let gcc = format!("exec {} \"$@\"", which("gcc").display());
    let report = with_compiler(&home, &gcc, &only_clang);
    assert_eq!(report["status"], "needs-review");
    assert!(
        report["failure"]
            .as_str()
            .unwrap()
            .contains("may with clang")
    );
}

#[test]
fn an_undefined_name_costs_the_marks_only_if_the_functions_need_it() {
    let home = Home::new();
    let source = BELOW_FOUR.replace("return 0;", "return show();");
    home.write("des.c", &source);
    assert_score(&home.json("bot grade dice des.c"), 0.384_115_408_2);
    assert!(words(&home, "des.c", 0).contains("uses show, which is defined nowhere"));
    home.write("des.c", &source.replace("main[i] < 4", "weak(main[i])"));
    assert!(words(&home, "des.c", 1).contains("does not compile: it uses weak,"));
}

#[test]
fn a_beginners_slip_is_named() {
    let home = Home::new();
    for (body, advice) in [
        ("shared[1] = 1;", "a pointer that is NULL"),
        ("hand[0] = rand() % 6;", "write rand() % 6 + 1"),
        ("size = getchar();", "decide from the hand alone"),
        ("size = = 2;", "3 | size = = 2;"),
    ] {
        let head = "int *shared;\nint *rejoue(int *hand, int size) {";
        home.write("des.c", &format!("{head}\n\t{body}\nreturn hand; }}"));
        let report = words(&home, "des.c", 1);
        assert!(report.contains(advice), "{report}");
    }
}

#[test]
#[ignore = "needs Python"]
fn the_exercise_in_python_is_told_to_be_in_c() {
    let home = Home::new();
    home.write("des.py", "def rejoue(hand, size):\n    return hand\n");
    assert!(words(&home, "des.py", 1).contains("are read only in C"));
}
