use super::*;
use crate::grading::class::names::portable;
use crate::grading::class::{MANIFEST, MOST_STUDENTS};

/// The same as a folder and as a zip.
#[track_caller]
fn assert_class(names: &[&str], expected: &[&str]) {
    let files: Vec<(&str, &[u8])> = names.iter().map(|&name| (name, &b""[..])).collect();
    assert_eq!(described(folder(&files).path()), expected);
    let download = folder(&[("class.ZIP", &zip(&files))]);
    assert_eq!(described(&download.path().join("class.ZIP")), expected);
}

#[test]
fn moodles_labels_give_the_name_and_the_id() {
    assert_class(
        &[
            "Zoé D'Arc_7_assignsubmission_file_/TP/des.c",
            "Jean_Luc de-la_Tour_12_assignsubmission_file_des.c",
            "Jean_Luc de-la_Tour_12_assignsubmission_file_des_2.h",
            "Émile_3_ASSIGNSUBMISSION_FILE/DES.C",
            "Émile_3_assignsubmission_onlinetext_/onlinetext.html",
            "Émile_4_assignsubmission_file_/",
            "Flo_5_assignsubmission_file_.DS_Store",
            "Gil_6_assignsubmission_file_.c",
            "late.c",
            "Groupe par défaut_assignsubmission_file/des.c",
        ],
        &[
            "3|Émile|DES.C onlinetext.html",
            "4|Émile|",
            "5|Flo|",
            "6|Gil|Gil_6_assignsubmission_file_.c",
            "Groupe par défaut|Groupe par défaut|des.c",
            "12|Jean_Luc de-la_Tour|des.c des_2.h",
            "late.c|late|late.c",
            "7|Zoé D'Arc|TP/des.c",
        ],
    );
}

#[test]
fn canvas_gives_one_student_for_each_user() {
    assert_class(
        &[
            "roylea_12_901_des.c",
            "roylea_12_902_des_2.h",
            "roylea_13_903_des.c",
            "dupontsam_LATE_7_904_main.c",
            "dupontsam_LATE_7_905_des.c",
        ],
        &[
            "7|dupontsam|des.c main.c",
            "12|roylea|des.c des_2.h",
            "13|roylea|des.c",
        ],
    );
    assert_class(
        &["tp_2026_1_lea.c", "tp_2026_1_sam.c"],
        &[
            "tp_2026_1_lea.c|tp_2026_1_lea|tp_2026_1_lea.c",
            "tp_2026_1_sam.c|tp_2026_1_sam|tp_2026_1_sam.c",
        ],
    );
}

#[test]
fn clutter_is_no_student() {
    assert_class(
        &[
            "__MACOSX/._a.c",
            ".DS_Store",
            "THUMBS.DB",
            "desktop.ini",
            "a.c~",
            "._A_1_assignsubmission_file_a.c",
            "a.c",
            "b/.git/HEAD",
            "b/b.c",
        ],
        &["a.c|a|a.c", "b|b|b.c"],
    );
}

#[test]
fn without_labels_each_program_is_a_student() {
    assert_class(
        &[
            "j.dupont.c",
            "j.dupont.h",
            "lea.c",
            "lea.py",
            "m.roy",
            "sam.pdf",
        ],
        &[
            "j.dupont.c|j.dupont|j.dupont.c j.dupont.h",
            "lea.c|lea|lea.c",
            "lea.py|lea|lea.py",
            "m.roy|m.roy|m.roy",
            "sam.pdf|sam|sam.pdf",
        ],
    );
}

#[test]
fn a_wrapping_folder_is_told_from_a_lone_student() {
    assert_class(&["2025/TP/a.c", "2025/TP/b/x.c"], &["a.c|a|a.c", "b|b|x.c"]);
    assert_class(&["TP/A_1_assignsubmission_file_/a.c"], &["1|A|a.c"]);
    assert_class(
        &[
            "G1/A_1_assignsubmission_file_a.c",
            "G2/B_2_assignsubmission_file_b.c",
        ],
        &["1|A|a.c", "2|B|b.c"],
    );
    assert_class(&["lea/tp/des.c"], &["lea|lea|tp/des.c"]);
    assert_class(&["lea/des.c", "lea/main.c"], &["lea|lea|des.c main.c"]);
    assert_class(
        &["lea/des.c", "lea/notes.pdf"],
        &["lea|lea|des.c notes.pdf"],
    );
    let download = zip(&[("A_1_assignsubmission_file_/a.c", b"")]);
    assert_eq!(
        described(folder(&[("download.zip", &download)]).path()),
        ["1|A|a.c"]
    );
}

#[test]
fn a_name_from_windows_or_macos_keeps_its_accents() {
    assert_class(&["Le\u{301}a 李.c"], &["Léa 李.c|Léa 李|Léa 李.c"]);
    let class = zip(&[("L#a_1_assignsubmission_file_\\tp\\d#s.c", b"")]);
    let class = patched(patched(class, b"L#a_", b"L\x82a_"), b"d#s.c", b"d\x82s.c");
    let download = folder(&[("class.zip", &class)]);
    assert_eq!(
        described(&download.path().join("class.zip")),
        ["1|Léa|tp/dés.c"]
    );
}

#[cfg(target_os = "linux")]
#[test]
fn a_file_name_need_not_be_utf_8() {
    use std::os::unix::ffi::OsStrExt;

    let class = folder(&[]);
    fs::write(
        class.path().join(std::ffi::OsStr::from_bytes(b"L\xe9a.c")),
        "",
    )
    .unwrap();
    assert_eq!(described(class.path()), ["Léa.c|Léa|Léa.c"]);
}

#[test]
fn files_named_after_students_are_distinct_on_every_system() {
    let names = ["Léa_1", "LÉA_2", "Léa (1)_3", "a?b_4", "a*b_5", "Sam_6"]
        .map(|label| format!("{label}_assignsubmission_file_/"));
    let files: Vec<(&str, &[u8])> = names.iter().map(|name| (&**name, &b""[..])).collect();
    let download = folder(&[("class.zip", &zip(&files))]);
    let students = roll(&download.path().join("class.zip")).unwrap();
    let names: Vec<&str> = students.iter().map(|student| &*student.file_name).collect();
    assert_eq!(
        names,
        [
            "a_b (5)",
            "a_b (4)",
            "Léa (1)",
            "LÉA (2)",
            "Léa (1) (2)",
            "Sam"
        ]
    );
    for (name, fit) in [
        ("Con", "_Con"),
        ("com1.x", "_com1.x"),
        ("..", "_"),
        (".a", "_.a"),
        ("-rf", "_-rf"),
        ("Jr. ", "Jr"),
        ("a\x1b\n", "a__"),
    ] {
        assert_eq!(portable(name), fit);
    }
    assert_eq!(portable(&"é".repeat(300)).len(), 200);
}

#[test]
fn results_among_the_hand_ins_are_no_student() {
    let old = format!("old/{MANIFEST}");
    let class = folder(&[("a.c", b""), ("out/tp1/notes.txt", b""), (&old, b"")]);
    let results = fs::canonicalize(class.path().join("out/tp1")).unwrap();
    assert_eq!(students(class.path(), &results).unwrap().len(), 1);
}

#[test]
fn what_is_no_class_is_refused() {
    let names: Vec<String> = (0..=MOST_STUDENTS)
        .map(|number| format!("{number}.c"))
        .collect();
    let crowd: Vec<(&str, &[u8])> = names.iter().map(|name| (&**name, &b""[..])).collect();
    let place = folder(&[
        ("a.c", b""),
        ("empty/.DS_Store", b""),
        ("crowd.zip", &zip(&crowd)),
    ]);
    let refusal = |name| roll(&place.path().join(name)).err().unwrap();
    assert_eq!(refusal("a.c"), NoClass::NotAZip);
    assert_eq!(refusal("empty"), NoClass::Empty);
    assert_eq!(refusal("crowd.zip"), NoClass::TooManyStudents);
    assert!(matches!(refusal("missing"), NoClass::Unreadable(_)));
}

#[test]
fn code_pasted_into_moodle_becomes_a_source() {
    let code =
        "#include &lt;stdio.h&gt;<br />int&nbsp;f() { return a &amp;&amp; &#39;&eacute;&#x27;; }";
    for (name, body) in [
        ("onlinetext", format!("<p>{code}</p>")),
        (
            "texteenligne",
            format!("<p>Voici (enfin) mon code ;</p><pre>{code}</pre><p>Merci {{:-}}</p>"),
        ),
        (
            "textoenlinea",
            format!("<p>Bonjour,</p><p>{code}</p><p>Cordialement</p>"),
        ),
    ] {
        let page = format!("<html><head><title>int x</title></head>{body}");
        let path = format!("A_1_assignsubmission_onlinetext_/{name}.html");
        let class = folder(&[(&path, page.as_bytes())]);
        let (hand_in, _) = unpack(&roll(class.path()).unwrap()[0], &Stop::default()).unwrap();
        let code = fs::read_to_string(hand_in.folder().join(format!("{name}.c"))).unwrap();
        assert_eq!(code, "#include <stdio.h>\nint f() { return a && 'é'; }\n");
    }
}

#[test]
fn a_student_who_was_marked_before_keeps_their_files_and_nobody_else_gets_them() {
    let class = |names: &[&str]| {
        let files: Vec<(&str, &[u8])> = names.iter().map(|&name| (name, &b""[..])).collect();
        students(folder(&files).path(), Path::new("no results")).unwrap()
    };
    let mut earlier = class(&[
        "Ada_1_assignsubmission_file_/",
        "Bo_2_assignsubmission_file_/",
        "lea.c",
    ]);
    name_files(&mut earlier, &[]);
    let mut later = class(&[
        "Ada_3_assignsubmission_file_/",
        "BO_2_assignsubmission_file_/",
        "Cy_1_assignsubmission_file_/",
        "Léa.zip",
    ]);
    name_files(&mut later, &earlier.iter().collect::<Vec<_>>());
    let names: Vec<&str> = later.iter().map(|student| &*student.file_name).collect();
    assert_eq!(names, ["Ada (3)", "Bo", "Cy", "lea"]);
}
