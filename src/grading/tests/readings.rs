//! The best reading of a finished project gets the mark, and a mark that is not sure is not given.

use super::{BELOW_FOUR, KEEP_ALL, answers, failed, grade, graded, hand_in, workshop};
use crate::games::{GameKind, Stop};
use crate::grading::{Failed, Report, Unsure};

/// The mark of `groups`, and that of rerolling the dice below 4.
const GOOD: Option<f64> = Some(18.7);
const WEAK: Option<f64> = Some(9.9);

/// The body of a strategy that rerolls its lone dice, of which there are `count`.
fn groups(count: &str) -> String {
    format!(
        "static int r[100]; int seen[7] = {{0}};
        for (int i = 0; i < {count}; i++) seen[main[i]]++;
        for (int i = 0; i < {count}; i++) r[i] = seen[main[i]] < 2;
        return r;"
    )
}

fn function(name: &str, body: &str) -> String {
    format!("int *{name}(int *main, int n) {{ {body} }}\n")
}

fn good() -> String {
    function("rejoue", &groups("n"))
}

const ALL: &str = "static int r[5] = {1, 1, 1, 1, 1}; return r;";

#[track_caller]
fn unsure(report: Report) -> Unsure {
    assert_eq!(report.status(), "needs-review");
    match failed(report) {
        Failed::Unsure(unsure) => unsure,
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_global_that_main_sets_is_given_its_values() {
    let choosing = |test: &str| {
        function(
            "rejoue",
            &format!("if ({test}) {{ {} }} {ALL}", groups("n")),
        )
    };
    let counting = function("rejoue", &groups("NB"));
    for (global, strategy, main) in [
        (
            "int strategie;",
            choosing("strategie == 2"),
            "scanf(\"%d\", &strategie);",
        ),
        ("static int s;", choosing("s == 20"), "s = 10; s = 20;"),
        (
            "int s = 1;",
            choosing("s == 2"),
            "int choix = 2; s = choix;",
        ),
        ("char c;", choosing("c == 'm'"), "c = getchar();"),
        (
            "typedef enum { A, B } S; S s;",
            choosing("s == B"),
            "s = B;",
        ),
        ("bool malin;", choosing("malin"), "malin = true;"),
        (
            "int s; int is(int k) { return s == k; }",
            choosing("is(3)"),
            "for (s = 1; s < 4; s++);",
        ),
        (
            "int s;\n#define MALIN (s == 4)\n",
            choosing("MALIN"),
            "s = 4;",
        ),
        ("int left;", choosing("left-- > 0"), "left = 1;"),
        ("int NB;", counting.clone(), "NB = 5;"),
        ("int NB;", counting.clone(), "NB = 9;"),
        (
            "int NB, s;",
            choosing("s == 2").replace("< n", "< NB"),
            "scanf(\"%d%d\", &NB, &s);",
        ),
        ("#define NB 9\n", counting.clone(), ""),
        ("const int NB = 3;", counting, ""),
    ] {
        let source = format!("{global}\n{strategy}int main() {{ {main} }}");
        let report = graded(&source);
        assert_eq!(report.strategy.mark(), GOOD, "{source}");
    }
    let main = "#include \"des.h\"\nint main() { s = 3; }";
    let library = format!("int s;\n{}", choosing("s == 3"));
    let report = grade(&[
        ("main.c", main),
        ("des.h", "extern int s;"),
        ("des.c", &library),
    ]);
    assert_eq!(report.strategy.reading.settings, [("s".to_owned(), 3)]);
    assert_eq!(report.strategy.mark(), GOOD);
}

#[test]
fn a_global_that_only_looks_set_by_main_changes_nothing() {
    let body = "printf(\"%s\", name); tours++; for (i = 0; i < 7; i++) seen[i] = 0;
        for (i = 0; i < n; i++) seen[main[i]]++;
        for (i = 0; i < n; i++) r[i] = main[i] < 4 && seen[main[i]];
        return r;";
    let report = graded(&format!(
        "char name[9]; int i, n, tours, seen[7], r[5];\n{}
        int main() {{ scanf(\"%s%d\", name, &n); tours = 0; for (i = 0; i < 5; i++) r[i] = seen[i] = 0; }}",
        function("rejoue", body)
    ));
    assert_eq!(
        (report.strategy.mark(), report.strategy.reading.settings),
        (WEAK, vec![])
    );
}

#[test]
fn what_main_sets_and_cannot_be_guessed_needs_review() {
    let unless = |test: &str| {
        format!(
            "static int none[5]; if ({test}) return none; {}",
            groups("n")
        )
    };
    for (global, body, main) in [
        (
            "int *shared;",
            "shared[0] = 1; return shared;".to_owned(),
            "shared = malloc(20);",
        ),
        (
            "int shared[5];",
            unless("shared[0] == 6"),
            "shared[0] = rand() % 6 + 1;",
        ),
        (
            "char shared[9];",
            unless("strcmp(shared, \"malin\")"),
            "scanf(\"%s\", shared);",
        ),
        (
            "struct { int malin; } shared;",
            unless("!shared.malin"),
            "shared.malin = 1;",
        ),
    ] {
        let source = format!(
            "{global}\n{}int main() {{ {main} }}",
            function("rejoue", &body)
        );
        assert!(matches!(unsure(graded(&source)), Unsure::SetElsewhere(name) if name == "shared"));
    }
}

#[test]
fn every_strategy_of_question_11_is_tried_and_the_best_is_exported() {
    let helpers = function("trie", "return main;")
        + &function("rejoue_humain", "scanf(\"%d\", main); return main;")
        + &function("dessine", "return nowhere(main);");
    for source in [
        function("rejoue", ALL) + &function("rejoue_malin", &groups("n")) + &helpers,
        function("rejoue", "return 0;") + &function("prudent", &groups("n")),
        function("Rejouer", &groups("n")),
        function("rejoue", &groups("n").replace("< 2", "< 2 ? 0 : main[i]")),
        format!(
            "int *rejoue(int *main, int n, int k) {{ if (k == 3) {{ {} }} {ALL} }}",
            groups("n")
        ),
        function("rejoue", &groups("n").replace("< 2", "> 1")),
        format!(
            "int k;{}int main() {{ k = 4; }}",
            function("rejoue", &groups("n").replace("< 2", "< k / 2"))
        ),
    ] {
        let report = graded(&source);
        assert_eq!(report.strategy.mark(), GOOD, "{source}");
        assert_eq!(
            answers(&report, "dice 1 5 6 1 6 2 4 1 1 1 1 1\n"),
            "0 1 0 1 1\n",
            "{source}"
        );
    }
    assert_eq!(
        graded(&(function("rejoue", ALL) + &helpers))
            .strategy
            .mark(),
        Some(0.0)
    );
    assert_eq!(
        graded(&(function("rejoue", "return 0;") + &helpers)).status(),
        "crash"
    );
    let crashing = function("rejoue", ALL) + &function("rejoue_malin", "return 0;");
    assert!(matches!(
        unsure(graded(&crashing)),
        Unsure::BesideAFailure(..)
    ));
}

/// With `X` for the polynomial's variable, and `straight` for a straight's value.
fn polynomial(head: &str, x: u32, straight: u32) -> String {
    format!(
        "{head} {{ int seen[7] = {{0}}; long value = 0;
        for (int i = 0; i < n; i++) seen[main[i]]++;
        for (int f = 1; f <= 6; f++) if (seen[f] > 1) value += pow({x}, seen[f]);
        return !value && !(seen[1] && seen[6]) ? {straight} : value; }}"
    )
}

#[test]
fn identifie_may_be_any_polynomial_of_question_7() {
    let sized = "long identifie(int *main, int n)";
    for (source, mark) in [
        (polynomial(sized, 10, 0), Some(20.0)),
        (polynomial(sized, 10, 1050), Some(20.0)),
        (polynomial(sized, 2, 0), Some(20.0)),
        (
            polynomial("int identifie(int *main, int n, int x)", 77, 1050).replace("77", "x"),
            Some(20.0),
        ),
        (
            polynomial("double identifie(int n, int main[])", 2, 10),
            Some(20.0),
        ),
        (
            polynomial("int n; int identifie(int *main)", 10, 0) + "int main() { n = 5; }",
            Some(20.0),
        ),
        (
            polynomial(
                "int identifie(int *m) { return 0; } int identifie2(int *main, int n)",
                10,
                0,
            ),
            Some(20.0),
        ),
        (
            polynomial(sized, 10, 0).replace("f <= 6", "f < 6"),
            Some(2.5 * 2.0),
        ),
        (
            "int identifie(int *main) { return 0; }".to_owned(),
            Some(2.5),
        ),
        (polynomial(sized, 3, 30), None),
        (polynomial(sized, 10, 0).replace("> 1", "> 0"), None),
    ] {
        assert_eq!(graded(&source).identifie_mark(), mark, "{source}");
    }
}

#[test]
fn a_function_gets_sorted_hands_if_its_program_sorts_them() {
    let source = function(
        "rejoue",
        "static int r[5]; for (int i = 0; i < n; i++)
            r[i] = !(i && main[i] == main[i - 1]) && !(i < n - 1 && main[i] == main[i + 1]);
        return r;",
    );
    assert!(graded(&source).strategy.mark() < GOOD);
    let sorting = graded(&(source + "void trier(int *m) {} int main() { int m[5]; trier(m); }"));
    assert_eq!(sorting.strategy.mark(), GOOD);
}

#[test]
fn a_function_that_remembers_earlier_calls_needs_review() {
    for source in [
        BELOW_FOUR.replace("r[i] =", "r[i] |="),
        format!(
            "int turns; {}",
            function(
                "rejoue",
                &format!("if (++turns > 3) return main; {}", groups("n"))
            )
        ),
        function(
            "rejoue",
            &groups("n")
                .replace("int seen", "static int seen")
                .replace("< 2", "< 2 && rand() % 9"),
        ),
    ] {
        assert!(
            matches!(unsure(graded(&source)), Unsure::Remembers),
            "{source}"
        );
    }
    let identifie =
        polynomial("int identifie(int *main, int n)", 2, 0).replace("int seen", "static int seen");
    let report = graded(&(identifie + &good()));
    assert_eq!(
        (report.strategy.mark(), report.identifie_mark()),
        (GOOD, None)
    );
}

#[test]
fn a_version_that_fails_needs_review_unless_another_will_do() {
    let (broken, crashing) = (good().replace("r;", "r"), function("rejoue", "return 0;"));
    let report = grade(&[("des.c", &broken), ("des_v1.c", &good())]);
    assert_eq!(report.strategy.mark(), GOOD);
    assert!(matches!(
        report.passed_over[0].outcome,
        Err(Failed::NoCompile(_))
    ));
    assert_eq!(
        grade(&[("squelette.c", &*crashing), ("des.c", BELOW_FOUR)])
            .strategy
            .mark(),
        WEAK
    );
    for (failing, other) in [
        (&broken, BELOW_FOUR),
        (&broken, KEEP_ALL),
        (&crashing, KEEP_ALL),
    ] {
        let report = grade(&[("final.c", &**failing), ("v1.c", other)]);
        assert!(
            matches!(unsure(report), Unsure::BesideAFailure(file, _) if file.ends_with("final.c"))
        );
    }
    let beside_a_rar = |source: &str| {
        let hand_in = hand_in(&[("des.c", source)]);
        (workshop(GameKind::Dice, "5").grade(&hand_in, true, &Stop::default())).unwrap()
    };
    assert_eq!(beside_a_rar(&good()).strategy.mark(), GOOD);
    assert!(matches!(unsure(beside_a_rar(BELOW_FOUR)), Unsure::LeftOut));
}

#[test]
fn two_working_programs_are_versions_or_need_review() {
    for (one, other, are_versions) in [
        ("des.c", "des_corrige.c", true),
        ("Dés.c", "Copie de desFinal.c", true),
        ("v1/des.c", "v2/des.c", true),
        ("src/poker.c", "Archives/tp.c", true),
        ("des.c", "lundi/des.c", true),
        ("lea.c", "sam.c", false),
        ("lea/des.c", "sam/des.c", false),
        ("lea.c", "sam/des.c", false),
    ] {
        let report = grade(&[(one, BELOW_FOUR), (other, &good())]);
        if are_versions {
            assert_eq!(report.strategy.mark(), GOOD, "{one} and {other}");
        } else {
            assert!(matches!(unsure(report), Unsure::TwoStudents(_)));
        }
    }
}

#[test]
fn too_many_readings_need_review() {
    let strategy = function("rejoue", "return a == b ? main : 0;");
    let source = format!("int a, b; {strategy} int main() {{ scanf(\"%d%d\", &a, &b); }}");
    assert!(matches!(unsure(graded(&source)), Unsure::TooManyReadings));
}

#[test]
fn c_that_compiled_for_the_student_compiles_here() {
    let console = "HANDLE out = GetStdHandle(STD_OUTPUT_HANDLE); DWORD mode; CONSOLE_SCREEN_BUFFER_INFO info;
        GetConsoleMode(out, &mode); SetConsoleMode(out, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
        GetConsoleScreenBufferInfo(out, &info); SetConsoleTextAttribute(out, BACKGROUND_RED | info.wAttributes);";
    for (head, start) in [
        (
            "constexpr int N = 5; int table[N]; static_assert(N == 5, \"\");",
            "auto p = main; int t[n] = {}; n += t[2]; if (p == nullptr || n > 1'000) return p; bool b = true;",
        ),
        (
            "#include \"pch.h\"\n#include \"stdafx.h\"\n#include <tchar.h>",
            "char s[9]; sprintf_s(s, 9, \"%d\", max(1, n)); printf_s(s);",
        ),
        ("#include <Windows.h>", console),
        (
            "int\u{a0}identi\u{fb01}e(int ∗m) { return ‘a’ – ‘a’; }",
            "printf(“l’ordi joue\\n”); puts(\"il dit “oui”\");",
        ),
        ("", "if (0 <= n <= 6) n += 0;"),
    ] {
        let source = format!(
            "{head}\n{}",
            function("rejoue", &format!("{start} {}", groups("n")))
        );
        let report = graded(&source);
        assert_eq!(super::played(&report, &source).graded.mark(), GOOD.unwrap());
    }
}
