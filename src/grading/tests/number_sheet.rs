//! Whole secret-number games, in several styles and with one fault at a time.

use std::sync::LazyLock;

use super::{hand_in, workshop};
use crate::games::keyword::Keyword;
use crate::games::{GameKind, Stop};
use crate::grading::{Form, Report, Workshop};

const GAME: &str = r#"#include <stdio.h>
#include <stdlib.h>
int lire(int *n) {
    int ok = scanf("%d", n); while (getchar() != '\n'); return ok;
}
int main(void) {
    int max = 100, essai, essais = 0, borne = 0;
    srand(time(NULL));
    printf("Maximum ? "); if (lire(&max) != 1 || max < 1 || max >= RAND_MAX) { puts("Maximum invalide."); return 1; }
    int secret = rand() % (max + 1);
    for (long n = max + 1L; n; n /= 2) borne++;
    for (;;) {
        printf("Essai %d, de 0 à %d : ", essais + 1, max);
        if (lire(&essai) != 1) { puts("Un nombre !"); continue; }
        if (essai < 0 || essai > max) { puts("Hors limites."); continue; }
        essais++;
        if (essai == secret) break;
        puts(essai < secret ? "Trop petit." : "Trop grand.");
    }
    printf("Gagné en %d essais. ", essais);
    printf("Au pire, %d suffisent.\n", borne);
}"#;
const READING: &str = r#"int ok = scanf("%d", n); while (getchar() != '\n'); return ok;"#;
const HINTS: &str = r#""Trop petit." : "Trop grand.""#;
const DRAW: &str = "rand() % (max + 1)";

fn checked(from: &str, to: &str) -> Report {
    static WORKSHOP: LazyLock<Workshop> = LazyLock::new(|| workshop(GameKind::Number, ""));
    assert!(GAME.contains(from), "{from}");
    let hand_in = hand_in(&[("secret.c", GAME.replace(from, to))]);
    WORKSHOP.grade(&hand_in, false, &Stop::default()).unwrap()
}

/// The demands that fail, and with `?` those that are undecided.
#[track_caller]
fn assert_unmet(from: &str, to: &str, expected: &str) {
    let report = checked(from, to);
    let checks = report
        .checks()
        .unwrap_or_else(|| panic!("{} for {to}", report.status()));
    let unmet = checks
        .each()
        .filter_map(|(demand, verdict)| match verdict.holds() {
            Some(true) => None,
            Some(false) => Some(demand.id().to_owned()),
            None => Some(format!("{}?", demand.id())),
        });
    assert_eq!(
        unmet.collect::<Vec<_>>().join(" "),
        expected,
        "{to}\n{checks:?}"
    );
    assert_eq!(report.status() == "graded", !expected.contains('?'), "{to}");
}

#[test]
fn a_sound_game_passes_however_it_reads_speaks_and_draws() {
    for (from, to) in [
        (
            READING,
            r#"char s[99]; fgets(s, 99, stdin); return sscanf(s, "%d", n);"#,
        ),
        (
            READING,
            r#"int ok = scanf("%d", n); fflush(stdin); return ok;"#,
        ),
        (
            READING,
            r#"int ok = scanf("%d", n); if (!ok) scanf("%*s"); return ok;"#,
        ),
        (
            READING,
            r#"char s[99] = "", *e = s; while ((*e++ = getchar()) != '\n'); return sscanf(s, "%d", n);"#,
        ),
        (HINTS, r#""C'est plus grand !" : "C'est plus petit !""#),
        (
            HINTS,
            r#""\033[31mYour guess is lower\033[0m" : "Your guess is higher""#,
        ),
        (HINTS, r#""+" : "-""#),
        (HINTS, r#""もっと大きい" : "もっと小さい""#),
        (
            "        puts(essai <",
            "if (abs(essai - secret) < 3) puts(\"Tu brûles\"); puts(essai <",
        ),
        (DRAW, "(int)(rand() / (RAND_MAX + 1.0) * (max + 1))"),
        (
            "srand(time(NULL));",
            r#"int c; puts("1. Jouer 2. Quitter"); lire(&c); if (c != 1) return 0;"#,
        ),
        (
            "srand(time(NULL));",
            r#"puts("Entrée pour jouer"); getchar(); sleep(9); system("clear");"#,
        ),
        (
            "borne);",
            r#"borne); puts("Rejouer ?"); if (getchar() == 'o') main();"#,
        ),
        (
            "if (essai == secret) break;",
            "if (essai == secret) break; if (essais == 7) return 0;",
        ),
    ] {
        assert_unmet(from, to, "");
    }
    let report = checked("", "");
    let form = report.strategy.reading.form;
    assert_eq!(
        (report.strategy.mark(), form),
        (Some(20.0), Some(Form::Interactive))
    );
}

#[test]
fn one_fault_costs_one_check() {
    for (from, to, unmet) in [
        (DRAW, "rand() % max", "maximum"),
        (DRAW, "rand() % max + 1", "maximum"),
        (DRAW, "rand() % (max + 2)", "maximum"),
        (DRAW, "rand() % 101", "maximum"),
        ("max < 1", "max < 0", "bad-maximum"),
        ("max < 1", "max <= 1", "bad-maximum"),
        (" || max >= RAND_MAX", "", "bad-maximum"),
        (r#"puts("Maximum invalide.");"#, "", "bad-maximum"),
        (
            r#"invalide."); return 1;"#,
            r#"invalide."); return main();"#,
            "bad-maximum",
        ),
        ("essai < secret ?", "essai > secret ?", "answers"),
        (HINTS, r#""C'est moins" : "C'est plus""#, "answers"),
        (
            HINTS,
            r#""My number is smaller" : "My number is larger""#,
            "answers",
        ),
        (HINTS, r#""Non." : "Non.""#, "answers"),
        (
            r#"puts("Hors limites.");"#,
            r#"puts("Hors limites."); essais++;"#,
            "out-of-range",
        ),
        (r#"puts("Hors limites.");"#, "", "out-of-range"),
        ("essai < 0 || essai > max", "essai > max", "out-of-range"),
        ("essai > max", "essai >= max", "out-of-range"),
        (READING, r#"return scanf("%d", n);"#, "not-a-number"),
        (
            READING,
            "char s[99]; fgets(s, 99, stdin); *n = atoi(s); return 1;",
            "not-a-number",
        ),
        (
            r#"puts("Un nombre !"); continue;"#,
            "return 1;",
            "not-a-number",
        ),
        ("essais. \", essais)", "essais. \", essais - 1)", "count"),
        (
            r#"printf("Gagné en %d essais. ", essais);"#,
            r#"puts("Gagné");"#,
            "count",
        ),
        ("max + 1L", "max", "bound"),
        (
            r#"%d suffisent.\n", borne"#,
            r#"%.2f\n", log2(max + 1) + 1"#,
            "bound",
        ),
    ] {
        assert_unmet(from, to, unmet);
    }
    assert_eq!(checked(DRAW, "rand() % max").strategy.mark(), Some(17.1));
}

#[test]
fn a_game_that_fixes_its_own_range_is_still_played() {
    let asking = &GAME[GAME.find("printf(\"Maximum").unwrap()..GAME.find("int secret").unwrap()];
    for range in ["", "max = 1000;", "max = 20;"] {
        assert_unmet(asking, range, "maximum bad-maximum");
    }
}

#[test]
fn what_cannot_be_told_is_left_undecided() {
    let all = "maximum? bad-maximum? answers? out-of-range? not-a-number? count? bound?";
    assert_unmet(DRAW, "42", all);
    assert_unmet("int secret", "for (;;); int secret", all);
    assert_unmet(
        HINTS,
        r#""Nombre plus petit" : "Nombre plus grand""#,
        "answers?",
    );
}
