//! The dice that `rejoue` keeps, however it is written.

use super::{answers, assert_keeps, graded, high, rerolls};
use crate::grading::dice::{HANDS, Style};

const HELPERS: &str = "#include <stdio.h>\n#include <stdlib.h>\n#include <unistd.h>
#define EACH for (int i = 0; i < n; i++)
static int up(const void *a, const void *b) { return *(int *)a - *(int *)b; }
static int down(const void *a, const void *b) { return up(b, a); }
#define SORT(order) qsort(main, n, sizeof(int), order)\n";

/// Each rerolls the dice below 4.
const FLAGS: [&str; 14] = [
    "int *r = malloc(n * sizeof *r); EACH r[i] = main[i] < 4; return r;",
    "int *r = malloc(n); EACH if (main[i] < 4) r[i] = 1; return r;",
    "static int *r; if (!r) r = calloc(100, 4); EACH r[i] = main[i] < 4; return r;",
    "EACH main[i] = main[i] < 4; return main;",
    "static int r[100]; SORT(up); EACH r[i] = main[i] < 4; return r;",
    "SORT(up); EACH main[i] = main[i] < 4; return main;",
    "SORT(down); EACH main[i] = main[i] < 4; return main;",
    "static int r[100]; EACH { r[i] = main[i] < 4; main[i] = 0; } return r;",
    "static int r[100]; EACH if ((r[i] = main[i] < 4)) main[i] = rand() % 6 + 1; return r;",
    "static int r[100]; int any = 0; EACH any |= r[i] = main[i] < 4; return any ? r : main;",
    "static int r[100]; srand(time(NULL)); sleep(5); usleep(900000);
     clock_t end = clock() + CLOCKS_PER_SEC; while (clock() < end);
     EACH { printf(\"%d\\n\", i); fprintf(stderr, \"?\"); r[i] = main[i] < 4; } return r;",
    "static int r[100]; EACH for (int j = 0; j < n; j++) if (main[j] > main[j + 1]) {
         int t = main[j]; main[j] = main[j + 1]; main[j + 1] = t; }
     EACH r[i] = main[i] < 4; return r;",
    "int *r = malloc(100000); EACH r[i] = main[i] < 4; free(main); return r;",
    "static int r[100]; int c; getchar(); while (getchar() != '\\n'); getch();
     while ((c = getchar()) != '\\n' && c != EOF); EACH r[i] = main[i] < 4; return r;",
];
/// So does each of these.
const NEW_HANDS: [&str; 9] = [
    "srand(time(NULL)); EACH if (main[i] < 4) main[i] = rand() % 6 + 1; return main;",
    "int *r = malloc(4 * n); EACH r[i] = main[i] < 4 ? random() % 6 + 1 : main[i]; return r;",
    "EACH if (main[i] < 4) main[i] = 1 + 6.0 * rand() / (RAND_MAX + 1.0); return main;",
    "SORT(up); EACH if (main[i] < 4) main[i] = rand() % 6 + 1; SORT(down); return main;",
    "EACH { int roll = rand() % 6 + 1; if (main[i] < 4) main[i] = roll; } return main;",
    "EACH if (main[i] < 4) main[i] = 6 - rand() % 6; return main;",
    "EACH if (main[i] < 4) { int old = main[i]; while (main[i] == old) main[i] = rand() % 6 + 1; }
     return main;",
    "static unsigned long s = 1; EACH if (main[i] < 4) {
         s = s * 6364136223846793005u + 1; main[i] = (s >> 33) % 6 + 1; } return main;",
    "EACH if (main[i] < 4) main[i] = 6; return main;",
];

fn source(body: &str) -> String {
    format!("{HELPERS}int *rejoue(int *main, int n) {{ {body} }}\nint main() {{ return 1; }}")
}

#[test]
fn flags_are_followed_through_sorts_and_slips() {
    for body in FLAGS {
        assert_keeps(&graded(&source(body)), high, body);
    }
    assert_eq!(rerolls(&source(FLAGS[3])).style, Style::Flags);
}

#[test]
fn a_die_that_is_rolled_is_never_taken_as_kept() {
    for body in NEW_HANDS {
        assert_keeps(&graded(&source(body)), high, body);
    }
    assert_eq!(rerolls(&source(NEW_HANDS[0])).style, Style::NewHand);
}

#[test]
fn a_made_up_hand_gains_nothing() {
    let sixes = "EACH main[i] = 6; return main;";
    assert_keeps(&graded(&source(sixes)), |face, _| face == 6, sixes);
}

#[test]
fn five_ones_are_flags_or_dice_as_the_other_hands_show() {
    for (body, keeps) in [
        ("return main;", true),
        ("EACH main[i] = 1; return main;", false),
        ("EACH main[i] = rand() % 6 + 1; return main;", false),
    ] {
        assert_keeps(&graded(&source(body)), |_, _| keeps, body);
    }
}

#[test]
fn a_random_choice_gets_several_passes_and_the_same_each_time() {
    for body in [
        "static int r[5]; srand(time(0)); EACH r[i] = rand() % 2; return r;",
        "EACH if (rand() % 2) main[i] = rand() % 6 + 1; return main;",
    ] {
        let passes = rerolls(&source(body)).passes;
        assert!(passes.len() > 1, "{body}");
        let rerolled: usize = passes.iter().flatten().map(|reroll| reroll.count()).sum();
        let share = rerolled as f64 / (5 * HANDS * passes.len()) as f64;
        assert!((share - 0.5).abs() < 0.01, "{share} for {body}");
        assert_eq!(rerolls(&source(body)).passes[..2], passes[..2]);
    }
}

#[test]
fn other_declarations_are_called_as_they_are_written() {
    for source in [
        "static void rejoue(int main[5]) { int i; for (i = 0; i <= 4; i++)
             if (main[i] < 4) main[i] = rand() % 6 + 1; }",
        "bool *rejoue(const int n, const int main[]) { static bool r[5];
             for (int i = 0; i < n; i++) r[i] = main[i] < 4 ? true : false; return r; }",
        "void rejoue(const int hand[], int size, int reroll[]) {
             for (int i = 0; i < size; i++) reroll[i] = hand[i] < 4; }",
        "typedef int *Main; inline Main rejoue(Main m, size_t n) {
             while (n--) m[n] = m[n] < 4; return m; }",
        "int *rejoue(main, n) int *main; int n; { while (n--) main[n] = low(main[n]); return main; }
         low(face) { return face < 4; } void main() { char s[9]; gets(s); return 0; }",
        "#include <conio.h>\n#include <Windows.h>\n#ifdef _WIN32\nvoid sleep(int s) {}\n#endif
         int random(int a, int b) { return a + rand() % (b - a + 1); } int time, y1 = 4;
         #if 0\nint *rejoue(void) {\n#endif
         int *rejoue(int *main, int n) { int bool = 0; system(\"pause\"); getch(); Sleep(500);
             sleep(1); SetConsoleOutputCP(CP_UTF8);
             while (n--) if (main[n] < sqrt(y1 * y1)) main[n] = random(1, 6); return main; }",
    ] {
        assert_keeps(&graded(source), high, source);
    }
}

#[test]
fn the_exported_program_plays_with_any_number_of_dice() {
    let questions = "dice 1 7 6 1 5 2 4 3 6 1 1 1 1 1 1 1\ndice 0 2 1 4 2 2\ndice 0 1 1 3\n";
    for body in [
        FLAGS[0],
        FLAGS[4],
        FLAGS[6],
        FLAGS[10],
        NEW_HANDS[0],
        NEW_HANDS[3],
    ] {
        let answered = answers(&graded(&source(body)), questions);
        assert_eq!(answered, "0 1 0 1 0 1 0\n1 0\n1\n", "{body}");
    }
}
