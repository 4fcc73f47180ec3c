//! Each failure is named by its real cause, with its hand.

use super::{BELOW_FOUR, MAIN, assert_keeps, build, built, high};
use crate::games::Stop;
use crate::grading::dice_exercise::{Cause, Failure, HANDS, hand_at};
use crate::grading::{CompileError, Rejection};

const IDENTIFIE: &str = "static int identifie(int main[5]) { return main[0] - main[4]; }\n";

#[track_caller]
fn failure(source: &str) -> Failure {
    let rerolls = built(source).rerolls(&Stop::default()).unwrap();
    rerolls
        .err()
        .unwrap_or_else(|| panic!("no failure for {source}"))
}

/// It goes wrong on `1 1 2 3 4`.
fn going_wrong(slip: &str) -> String {
    format!(
        "int deep(int n) {{ return deep(n + 1) + 1; }}
        int *rejoue(int *main, int n) {{ static int r[5];
            if (main[2] == 2 && main[3] == 3 && main[4] == 4) {{ {slip} }} return r; }}"
    )
}

#[test]
fn a_failure_has_its_cause_and_its_hand() {
    let local = Cause::LocalArray("rejoue".to_owned());
    for (slip, cause) in [
        ("int *p = 0; r[0] = *p;", Cause::NullPointer),
        ("r[n << 26] = 1;", Cause::BadAddress),
        ("assert(n == 4);", Cause::Aborted),
        ("int *p = malloc(8); free(p); free(p);", Cause::Aborted),
        ("deep(0);", Cause::StackOverflow),
        ("for (;;) malloc(1000);", Cause::OutOfMemory),
        ("int local[5] = {0}; return local;", local.clone()),
        ("int local[5] = {0}, *p = local; return p;", local),
        ("int *p = calloc(5, 4); free(p); return p;", Cause::Freed),
        ("return NULL;", Cause::Null),
        ("return n;", Cause::NotAnArray),
        ("scanf(\"%d\", r);", Cause::WaitsForInput),
        ("while (getchar() != '\\n');", Cause::WaitsForInput),
        ("char line[9]; fgets(line, 9, stdin);", Cause::WaitsForInput),
        ("while (getch() != 'o');", Cause::WaitsForInput),
        ("exit(0);", Cause::Exited(Some(0))),
        ("r[1] = -1;", Cause::Unreadable(vec![0, -1, 0, 0, 0])),
        // Other processors give 0.
        #[cfg(target_arch = "x86_64")]
        ("r[0] = n / (main[0] - 1);", Cause::DivisionByZero),
    ] {
        let failure = failure(&going_wrong(slip));
        assert_eq!(
            (failure.cause, failure.hand),
            (cause, Some([1, 1, 2, 3, 4])),
            "{slip}"
        );
    }
}

#[test]
fn an_endless_loop_that_prints_leaves_identifie_its_answers() {
    let slip = "for (;;) { printf(\"again\"); fputs(\"again\", stderr); }";
    let candidate = built(&format!("{IDENTIFIE}{}", going_wrong(slip)));
    let failure = candidate.rerolls(&Stop::default()).unwrap().unwrap_err();
    assert_eq!(
        (failure.status(), failure.hand),
        ("timeout", Some([1, 1, 2, 3, 4]))
    );
    let ranks = candidate.ranks(&Stop::default()).unwrap().unwrap().unwrap();
    let expected = (0..HANDS)
        .map(hand_at)
        .map(|hand| i32::from(hand[0]) - i32::from(hand[4]));
    assert!(ranks.into_iter().eq(expected));
}

#[test]
fn a_faulty_identifie_costs_rejoue_nothing() {
    for (identifie, status) in [
        ("int identifie(int *m) { return *(int *)0; }", Some("crash")),
        (
            "int identifie(int a, int b, int c, int d, int e) { return 0; }",
            Some("no-function"),
        ),
        (
            "typedef struct { int d[5]; } M; int identifie(M m) { return 0; }",
            Some("no-function"),
        ),
        ("int identifier(int *m) { return 0; }", Some("no-function")),
        (
            "int identifie(int *m); /* int identifie(int *m) { } */",
            None,
        ),
    ] {
        let candidate = built(&format!("{identifie}\n{BELOW_FOUR}"));
        let ranks = candidate.ranks(&Stop::default()).unwrap();
        assert_eq!(
            ranks.map(|ranks| ranks.unwrap_err().status()),
            status,
            "{identifie}"
        );
        assert_keeps(&candidate, high, identifie);
    }
}

#[test]
fn a_missing_function_is_told_from_a_misspelt_one() {
    assert_eq!(
        failure(&format!("{IDENTIFIE}{MAIN}")).cause,
        Cause::Missing(None)
    );
    for name in ["Rejoue", "rejouer", "rejoue_ordi"] {
        let cause = failure(&(BELOW_FOUR.replace("rejoue", name) + MAIN)).cause;
        assert_eq!(cause, Cause::Missing(Some(name.to_owned())));
    }
    for signature in ["int rejoue(int *m, int n)", "int *rejoue(void)"] {
        let cause = failure(&format!("{signature} {{ return 0; }}")).cause;
        assert_eq!(cause, Cause::Signature(signature.to_owned()));
    }
    let game = "int main() { int n; printf(\"Your dice? \"); scanf(\"%d\", &n); }";
    let rejection = build(&[("tp.c", game)]).err();
    assert_eq!(rejection, Some(Rejection::NoFunction(vec!["tp.c".into()])));
}

#[test]
fn a_compile_error_is_in_the_students_own_words() {
    let error = |files: &[(&str, &str)]| match build(files).err() {
        Some(Rejection::NoCompile(error)) => error,
        other => panic!("{other:?} for {files:?}"),
    };
    let said = |files: &[(&str, &str)]| match error(files) {
        CompileError::Said(said) => said,
        other => panic!("{other:?} for {files:?}"),
    };
    let unknown = said(&[("src/Dés.c", &BELOW_FOUR.replace("main[i]", "mian[i]"))]);
    assert!(
        unknown.starts_with("src/Dés.c:3: error: ") && unknown.contains("mian"),
        "{unknown}"
    );
    assert!(!unknown.contains("jeux"), "{unknown}");

    let including = format!("#include \"des.h\"\n{BELOW_FOUR}");
    let in_header = said(&[("a.c", &including), ("des.h", "\r\nint x = ;\r\n")]);
    assert!(in_header.starts_with("des.h:2: "), "{in_header}");
    assert!(said(&[("a.c", &including)]).starts_with("a.c:1: fatal error: "));

    let unclosed = format!("int identifie(int *m) {{ return 0;\n{BELOW_FOUR}");
    assert!(said(&[("a.c", &unclosed)]).starts_with("a.c:"));
    assert!(said(&[("a.c", BELOW_FOUR.trim_end_matches(['}', '\n']))]).starts_with("a.c:4: "));

    let calling = BELOW_FOUR.replace("main[i]", "face(main, i)");
    assert_eq!(
        error(&[("a.c", &calling)]),
        CompileError::Undefined("face".to_owned())
    );
}
