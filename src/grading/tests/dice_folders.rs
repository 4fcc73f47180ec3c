//! Finding the sources in an untidy folder.

use super::{BELOW_FOUR, KEEP_ALL, MAIN, assert_keeps, build, high, used};
use crate::games::Stop;
use crate::grading::{Candidate, Rejection};

#[track_caller]
fn assert_uses(files: &[(&str, impl AsRef<[u8]>)], expected: &[&str]) -> Candidate {
    let candidate = build(files).unwrap_or_else(|rejection| panic!("{rejection:?}, {expected:?}"));
    assert_eq!(used(&candidate), expected);
    assert_keeps(&candidate, high, expected[0]);
    candidate
}

#[test]
fn the_version_that_is_meant_wins_over_leftovers() {
    let (good, old) = (format!("{BELOW_FOUR}{MAIN}"), format!("{KEEP_ALL}{MAIN}"));
    for (meant, others) in [
        ("final.c", &["v1.c", "v2.c", "test.c", "main.c"][..]),
        (
            "main.c",
            &[
                "main (1).c",
                "main.c~",
                "main.c.txt",
                "main - Copie.c",
                "old/main.c",
            ],
        ),
        ("v10.c", &["v9.c", "v1.c"]),
        (
            "TP/Dés/MAIN.C",
            &["__MACOSX/TP/final.c", "TP/._final.c", ".git/final.c"],
        ),
        ("-o.c", &["main_old.c"]),
        ("main.c.txt", &[]),
        ("main.cpp", &[]),
    ] {
        let mut files = vec![
            (meant, good.as_str()),
            ("a.out", "#!/bin/sh\n"),
            ("main.o", "\0"),
        ];
        files.extend(others.iter().map(|&name| (name, old.as_str())));
        let candidate = assert_uses(&files, &[meant]);
        assert!(candidate.unused.contains(&"a.out".into()));
    }
}

#[test]
fn only_an_equal_stands_in_for_a_version_that_does_not_compile() {
    let broken = KEEP_ALL.replace(';', "");
    assert_uses(&[("a.c", broken.as_str()), ("b.c", BELOW_FOUR)], &["b.c"]);
    let rejection = build(&[("final.c", broken.as_str()), ("v1.c", BELOW_FOUR)]).err();
    assert_eq!(rejection.unwrap().status(), "no-compile");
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
    assert_uses(
        &files,
        &["include/des.h", "src/ia.c", "src/main.c", "src/outils.c"],
    );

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
    let candidate = assert_uses(&files, &["exo1.c", "exo2.c"]);
    assert_eq!(
        candidate.ranks(&Stop::default()).unwrap().unwrap().unwrap()[0],
        3
    );
}

#[test]
fn identifie_is_not_taken_from_another_version() {
    let identifie = "int identifie(int *main) { return no C; }\n";
    let older = format!("{identifie}{KEEP_ALL}");
    let files = [
        ("final.c", BELOW_FOUR),
        ("v1.c", &older),
        ("essai.c", identifie),
    ];
    let candidate = assert_uses(&files, &["final.c"]);
    assert!(candidate.ranks(&Stop::default()).unwrap().is_none());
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
    let held = files.map(|(name, _)| name.into()).to_vec();
    assert_eq!(build(&files).err(), Some(Rejection::NoSource(held)));
}

#[test]
fn a_source_that_is_cut_anywhere_is_read_without_a_panic() {
    use crate::grading::c::{Program, Project};
    use crate::grading::dice_exercise::likeness;
    use crate::grading::files::{Content, HandedFile};

    let source =
        "#if 0\n#else\n#include <é.h>\n#endif\nenum { A = 'é', B }; /* é */ char *s = \"\\é\";
        int f(a) int a; { } ) ] } int *rejoue(int *main, int n) { return main; } // \\\n";
    let mut found = 0;
    for (cut, _) in source.char_indices() {
        for part in [&source[..cut], &source[cut..]] {
            let content = Content::Text(part.to_owned());
            let files = [HandedFile {
                path: "a.c".into(),
                key: "a.c".to_owned(),
                content,
            }];
            let project = Project::read(&files);
            for unit in &project.units {
                let program = Program::linked(&project, unit, &["rejoue"]);
                likeness(crate::games::GameKind::Dice, &program);
                found += usize::from(program.function("rejoue").is_some());
            }
        }
    }
    assert!(found > 0);
}
