//! Finding the sources in an untidy folder.

use super::{BELOW_FOUR, KEEP_ALL, MAIN, assert_keeps, failed, grade, high, used};
use crate::grading::{Failed, Report};

#[track_caller]
fn assert_uses(files: &[(&str, impl AsRef<[u8]>)], expected: &[&str]) -> Report {
    let report = grade(files);
    assert_keeps(&report, high, expected[0]);
    assert_eq!(used(&report), expected);
    report
}

#[test]
fn the_best_version_is_kept_whatever_it_is_called() {
    let (good, old) = (format!("{BELOW_FOUR}{MAIN}"), format!("{KEEP_ALL}{MAIN}"));
    for (best, others) in [
        ("des_corrige.c", &["des.c"][..]),
        ("brouillon.c", &["final.c", "v10.c", "rendu/main.c"]),
        ("archives/old/test (1).c", &["main.c"]),
        ("-o.c", &["squelette.c"]),
        ("main.c.txt", &["main.c"]),
        ("main.cpp", &["main.c"]),
    ] {
        let mut files = vec![
            (best, good.as_str()),
            ("a.out", "#!/bin/sh\n"),
            ("__MACOSX/des.c", &old),
            (
                "notes.txt",
                "int *rejoue(int *main, int n) { as the sheet says }",
            ),
        ];
        files.extend(others.iter().map(|&name| (name, old.as_str())));
        let report = assert_uses(&files, &[best]);
        let passed_over = report.passed_over.iter();
        let mut passed_over: Vec<_> = passed_over.map(|one| one.file.to_str().unwrap()).collect();
        passed_over.sort_by_key(|name| others.iter().position(|other| other == name));
        assert_eq!(passed_over, others);
        assert_eq!(report.unused, ["a.out"].map(std::path::PathBuf::from));
    }
}

#[test]
fn sources_are_joined_by_what_they_include_and_call() {
    let strategy = BELOW_FOUR.replace("main[i] < 4", "is_low(main[i])");
    let strategy = format!("#include \"..\\Include\\Des.h\"\n{strategy}");
    let files = [
        ("src/ia.c", strategy.as_str()),
        (
            "src/outils.c",
            "#include <des.h>\nint is_low(int face) { return face < limit; }",
        ),
        ("src/outils_old.c", "int is_low(int face) { return 0; }"),
        (
            "src/main.c",
            "#include \"des.h\"\nint limit = 4; int main() {}",
        ),
        ("src/autre.c", "int i = 3; this is no C"),
        (
            "include/des.h",
            "#pragma once\nextern int limit; int is_low(int);",
        ),
    ];
    let report = assert_uses(
        &files,
        &["include/des.h", "src/ia.c", "src/main.c", "src/outils.c"],
    );
    assert!(report.passed_over[0].file.ends_with("outils_old.c"));

    let part = BELOW_FOUR.replace('4', "LIMIT");
    let whole = format!("#define LIMIT 4\n#include \"des.c\"\n{MAIN}");
    assert_uses(&[("des.c", &part), ("jeu.c", &whole)], &["des.c", "jeu.c"]);
}

#[test]
fn each_function_may_be_in_a_whole_program_of_its_own() {
    let shared = format!("int level = 1; void show(void) {{}}\n{MAIN}");
    let files = [
        (
            "exo1.c",
            format!("{shared}static int identifie(int *main) {{ return 3; }}"),
        ),
        ("exo2.c", format!("{shared}{BELOW_FOUR}")),
    ];
    let report = assert_uses(&files, &["exo1.c", "exo2.c"]);
    assert_eq!(report.identifie_mark(), Some(2.5));
}

#[test]
fn any_encoding_and_line_end_is_read() {
    let text = format!("// Dés à relancer\n#include <stdio.h>\nchar *s = \"é\";\n{BELOW_FOUR}");
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let saved: [Vec<u8>; 5] = [
        text.chars().map(|c| c as u8).collect(),
        text.replace('\n', "\r").into(),
        format!("{windows}\x1a").into(),
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        windows.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ];
    for bytes in saved {
        assert_uses(&[("tp.c", bytes)], &["tp.c"]);
    }
}

#[test]
fn a_folder_without_a_program_says_what_it_holds() {
    let files = [
        ("rapport.pdf", "%PDF\0"),
        ("tp.c", " \n"),
        ("tp.exe", "MZ\0\0"),
    ];
    let held = files.map(|(name, _)| std::path::PathBuf::from(name));
    assert!(matches!(failed(grade(&files)), Failed::NoSource(found) if found == held));
}

#[test]
fn a_source_that_is_cut_anywhere_is_read_without_a_panic() {
    use crate::grading::c::Project;
    use crate::grading::files::{Content, HandedFile};
    use crate::grading::versions::versions;

    let source =
        "#if 0\n#else\n#include <é.h>\n#endif\nenum { A = 'é', B }; /* é */ char *s = \"\\é\";
        int f(a) int a; { } ) ] } int *rejoue(int *main, int n) { return main; } // \\\n
        constexpr int N = 1'0; int g, *p; int *malin(int *m, int n) { int t[n] = {}, k; auto x = “é”;
            for (int i = 0; i < N; i++) m[i] = g = p->a.b[k]++; getchar(); return &g; }";
    let mut found = 0;
    for (cut, _) in source.char_indices() {
        for part in [&source[..cut], &source[cut..]] {
            let content = Content::Text(part.to_owned());
            let files = [HandedFile {
                path: "a.c".into(),
                key: "a.c".to_owned(),
                content,
                as_c: Default::default(),
            }];
            let project = Project::read(&files);
            found += versions(&files, &project, crate::games::GameKind::Dice).len();
        }
    }
    assert!(found > 0);
}
