//! Each failure is named by its real cause, with its hand.

use super::{BELOW_FOUR, MAIN, assert_keeps, failed, grade, graded, high};
use crate::grading::dice::{Cause, FunctionFailure};
use crate::grading::{CompileError, Failed};

const IDENTIFIE: &str = "static int identifie(int main[5]) { return 1; }\n";

#[track_caller]
fn failure(source: &str) -> FunctionFailure {
    match failed(graded(source)) {
        Failed::Function(failure) => failure,
        other => panic!("{other:?} for {source}"),
    }
}

/// It goes wrong on `1 1 2 3 4` alone.
fn going_wrong(slip: &str) -> String {
    format!(
        "int deep(int n) {{ return deep(n + 1) + 1; }}
        int *rejoue(int *main, int n) {{ static int r[5];
            if (main[0] + main[1] == 2 && main[2] == 2 && main[3] == 3 && main[4] == 4) {{ {slip} }} return r; }}"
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
        ("if (getchar() == 'o') r[0] = 1;", Cause::WaitsForInput),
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
    let report = graded(&format!("{IDENTIFIE}{}", going_wrong(slip)));
    assert_eq!(
        (report.status(), report.identifie_mark()),
        ("timeout", Some(2.5))
    );
}

#[test]
fn a_faulty_identifie_costs_rejoue_nothing_and_gets_0_only_if_that_is_sure() {
    for (identifie, mark, is_told) in [
        (
            "int identifie(int *m) { return *(int *)0; }",
            Some(0.0),
            true,
        ),
        (
            "int identifie(int a, int b, int c, int d, int e) { return 0; }",
            None,
            true,
        ),
        (
            "typedef struct { int d[5]; } M; int identifie(M m) { return 0; }",
            None,
            true,
        ),
        (
            "typedef struct { int rank; } R; R identifie(int *m) { R r = {0}; return r; }",
            None,
            true,
        ),
        (
            "typedef int *T; T identifie(int *m) { return m; }",
            None,
            true,
        ),
        ("int *identifie(int *m, int n) { return m; }", None, true),
        ("void identifie(int *m) { puts(\"Paire\"); }", None, true),
        ("int identifie(int frequences[7]) { return 0; }", None, true),
        (
            "int identifie(int *m) { scanf(\"%d\", m); return 0; }",
            None,
            true,
        ),
        ("int identifier(int *m) { return 0; }", None, true),
        (
            "int identifie(int *m); /* int identifie(int *m) { } */",
            None,
            false,
        ),
    ] {
        let report = graded(&format!("{identifie}\n{BELOW_FOUR}"));
        assert_eq!(
            (report.identifie_mark(), report.ranks.is_some()),
            (mark, is_told),
            "{identifie}"
        );
        assert_keeps(&report, high, identifie);
    }
}

#[test]
fn a_missing_function_is_told_from_a_misspelt_one() {
    for source in [
        &format!("{IDENTIFIE}{MAIN}"),
        "int main() {}",
        "int f(int x) { return x; }",
    ] {
        assert_eq!(failure(source).cause, Cause::Missing(None), "{source}");
    }
    let misspelt = failure("int rejouer(int de) { return de < 4; }");
    assert_eq!(misspelt.cause, Cause::Missing(Some("rejouer".to_owned())));
    for (signature, body) in [
        ("int rejoue(int *m, int n)", "return 0;"),
        ("int *rejoue(void)", "return 0;"),
        (
            "void rejoue(int *m, int *which)",
            "if (which[0]) m[0] = rand() % 6 + 1;",
        ),
    ] {
        let cause = failure(&format!("{signature} {{ {body} }}")).cause;
        assert_eq!(cause, Cause::Signature(signature.to_owned()));
    }
}

#[test]
fn a_compile_error_is_in_the_students_own_words() {
    let error = |files: &[(&str, &str)]| match failed(grade(files)) {
        Failed::NoCompile(error) => error,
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
