//! Starters, the exercise, and other bots.

use std::fs;

use super::{BELOW_FOUR, answers, failed, hand_in, played, starter, used, workshop};
use crate::games::{GameKind, Stop};
use crate::grading::{Failed, Form, Report, Unsure};

const QUESTION: &str = "dice 1 5 6 1 5 2 4 1 1 1 1 1\n";
const ANSWER: &str = "0 1 0 1 0\n";
/// As release 0.1 wrote it, without its comments.
const FIRST_STARTER: &str = r#"#include <stdio.h>
#include <stdlib.h>
int theirs[100], opening;
void rejoue(const int hand[], int size, int reroll[]) {
    for (int i = 0; i < size; i++) reroll[i] = hand[i] < 4;
}
int main(void) {
    const char *seed = getenv("JEUX_SEED");
    srand(seed ? (unsigned)atoi(seed) : 1);
    int size, hand[100] = {0};
    while (scanf(" dice %d %d", &opening, &size) == 2 && size <= 100) {
        for (int i = 0; i < 2 * size; i++)
            if (scanf("%d", i < size ? &hand[i] : &theirs[i - size]) != 1) return 1;
        int reroll[100] = {0};
        rejoue(hand, size, reroll);
        for (int i = 0; i < size; i++) printf("%d%c", reroll[i] != 0, i < size - 1 ? ' ' : '\n');
        fflush(stdout);
    }
    return 0;
}"#;

fn build(files: &[(&str, impl AsRef<[u8]>)]) -> Report {
    (workshop(GameKind::Dice, "2").grade(&hand_in(files), false, &Stop::default())).unwrap()
}

fn built(source: &str) -> Report {
    build(&[("tp.c", source)])
}

fn form(report: &Report) -> Form {
    report.strategy.reading.form.unwrap()
}

#[test]
fn a_starter_is_known_as_one_and_may_hold_identifie() {
    let first = built(&format!(
        "{FIRST_STARTER}\nint identifie(int *main) {{ return 7; }}"
    ));
    assert_eq!(
        (form(&first), &*answers(&first, QUESTION)),
        (Form::Starter, ANSWER)
    );
    assert_eq!(first.identifie_mark(), Some(2.5));
}

#[test]
fn an_unchanged_starter_is_no_version_beside_another() {
    let starter = starter(GameKind::Dice, "c").replace('\n', "\r\n");
    let report = build(&[("bot.c", &*starter), ("des.c", super::KEEP_ALL)]);
    assert_eq!(
        (used(&report), report.strategy.mark()),
        (vec!["des.c".into()], Some(0.0))
    );
    let report = build(&[
        ("bot.c", &*starter),
        ("des.c", &BELOW_FOUR.replace(';', "")),
    ]);
    assert_eq!(report.status(), "no-compile");
    let alone = built(&starter);
    assert_eq!((form(&alone), alone.starters.len()), (Form::Starter, 1));
}

#[test]
fn a_whole_game_for_people_needs_review() {
    let asks = "printf(\"Combien d'allumettes ? \");";
    for game in [GameKind::Matches, GameKind::Chocolate, GameKind::Dice] {
        for (name, source) in [
            (
                "jeu.c",
                format!("int main() {{ int n; for (;;) {{ {asks} scanf(\"%d\", &n); }} }}"),
            ),
            (
                "jeu.c",
                format!("int main() {{ {asks} fflush(stdout); getchar(); }}"),
            ),
            ("jeu", "#!/bin/sh\necho Your move; read move".to_owned()),
        ] {
            let report =
                workshop(game, "2").grade(&hand_in(&[(name, &source)]), false, &Stop::default());
            assert!(
                matches!(failed(report.unwrap()), Failed::Unsure(Unsure::Interactive)),
                "{source}"
            );
        }
    }
    let chatty = FIRST_STARTER.replace("rejoue(hand", "puts(\"thinking\"); rejoue(hand");
    let chatty = chatty.replace("hand[i] < 4", "hand[i] < theirs[i]");
    assert_eq!(built(&chatty).status(), "unreadable");
}

#[test]
fn any_kind_of_rejoue_can_be_pasted_into_the_starter() {
    let starter = starter(GameKind::Dice, "c");
    let (before, rest) = starter.split_once("int *rejoue(").unwrap();
    let after = rest.split_once("\n}\n").unwrap().1;
    for body in [
        "int *r = malloc(n * sizeof *r); while (n--) r[n] = main[n] < 4; return r;",
        "static int *r; if (!r) r = calloc(n, 4); while (n--) r[n] = main[n] < 4; return r;",
        "while (n--) main[n] = main[n] < 4; return main;",
        "static int r[5]; int t = main[0]; main[0] = main[1]; main[1] = t;
         while (n--) r[n] = main[n] < 4; return r;",
        "srand(time(NULL)); while (n--) if (main[n] < 4) main[n] = rand() % 6 + 1; return main;",
    ] {
        let candidate = built(&format!(
            "{before}int *rejoue(int *main, int n) {{ {body} }}{after}"
        ));
        assert_eq!(form(&candidate), Form::Starter, "{body}");
        assert_eq!(
            answers(&candidate, &QUESTION.repeat(50)),
            ANSWER.repeat(50),
            "{body}"
        );
    }
}

#[test]
fn other_c_is_a_bot_unless_it_has_the_exercises_rejoue() {
    let main =
        "#include <conio.h>\nvoid main() { char line[99]; for (;;) { if (!gets(line)) exit(0);
        system(\"cls\"); puts(line[7] == '5' ? \"0 1 0 1 0\" : \"0 1\"); fflush(stdout); } }\n";
    for (extra, expected) in [
        ("", Form::Protocol),
        ("int rejoue(int face) { return 0; }", Form::Protocol),
        (BELOW_FOUR, Form::Exercise),
    ] {
        let candidate = built(&format!("{main}{extra}"));
        assert_eq!(
            (form(&candidate), &*answers(&candidate, QUESTION)),
            (expected, ANSWER)
        );
    }
}

#[test]
fn an_executable_runs_without_its_right_to_and_whatever_its_line_ends() {
    let script = "\u{feff}#!/bin/sh\r\nwhile read a b n c; do [ $n = 5 ] && echo 0 1 0 1 0 || echo 0 1; done\r\n";
    let folder = tempfile::tempdir().unwrap();
    played(&built(BELOW_FOUR), "")
        .bot
        .export(&folder.path().join("a.out"))
        .unwrap();
    for content in [
        script.into(),
        fs::read(folder.path().join("a.out")).unwrap(),
    ] {
        let candidate = build(&[("rendu/mon bot", content), ("README.txt", "int x".into())]);
        assert_eq!(
            (used(&candidate), &*answers(&candidate, QUESTION)),
            (vec!["rendu/mon bot".into()], ANSWER)
        );
    }
}

#[test]
#[ignore = "needs python3; run it with `cargo test -- --include-ignored`, as .ci/run does"]
fn python_is_exported_with_its_modules() {
    let main =
        b"# d\xe9s\r\nimport sys\r\nfrom outils import choix\r\nif __name__ == '__main__':\r\n\
        \tfor line in sys.stdin: print(*choix(line.split()[3:3 + int(line.split()[2])]), flush=True)\r\n";
    let files: [(&str, &[u8]); 5] = [
        ("tp/JEU.PY", main),
        (
            "tp/Outils.py",
            b"from lib.seuil import S\nchoix = lambda h: [int(d < S) for d in h]",
        ),
        ("tp/lib/seuil.py", b"S = '4'"),
        ("tp/test_jeu.py", b"import JEU\ninput()"),
        ("tp/a.out", b"#!/bin/sh\n"),
    ];
    let candidate = build(&files);
    assert_eq!(
        used(&candidate),
        ["tp/JEU.PY", "tp/Outils.py", "tp/lib/seuil.py"]
    );
    assert_eq!(answers(&candidate, QUESTION), ANSWER);
}

#[test]
#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn a_bot_draws_the_numbers_of_linux_on_other_systems() {
    let source = concat!(
        include_str!("../../../assets/harness/common.h"),
        "#undef __GLIBC__\n",
        include_str!("../../../assets/harness/bot.h"),
        "int main(void) {
            unsigned seeds[] = {0, 1, 42, 2147483647u, 2147483648u, 4294967295u};
            if (rand() != jeux_rand()) return 1;
            for (int s = 0; s < 6; s++) {
                srand(seeds[s]);
                jeux_srand(seeds[s]);
                for (int i = 0; i < 1000; i++) if (rand() != jeux_rand()) return 2 + s;
            }
        }"
    );
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("draws.c"), source).unwrap();
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", "${CC:-cc} -o draws draws.c && ./draws"]);
    assert_eq!(shell.current_dir(&folder).status().unwrap().code(), Some(0));
}
