//! The way back to Moodle: the grading worksheet and the zip of feedback.

use std::fs;
use std::io::Read;

use crate::home::Home;

const EXAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/examples");
const MARK: &str = "class dice class --out out --worksheet notes.csv --unconfined";
/// It gets 9.9.
const REJOUE: &str = "int *rejoue(int *m, int n) { while (n--) m[n] = m[n] < 4; return m; }";
/// It gets 2.5.
const IDENTIFIE: &str = "int identifie(int *m) { return 0; }";

fn rows(home: &Home) -> Vec<Vec<String>> {
    let file = home.read("out/worksheet.csv");
    let mut reader = csv::ReaderBuilder::new();
    let reader = reader.has_headers(false).from_reader(file.as_bytes());
    reader.into_deserialize().map(Result::unwrap).collect()
}

fn column(home: &Home, place: usize) -> Vec<String> {
    rows(home)
        .iter()
        .skip(1)
        .map(|row| row[place].clone())
        .collect()
}

fn zipped(home: &Home) -> Vec<(String, String)> {
    let mut zip =
        zip::ZipArchive::new(fs::File::open(home.path("out/feedback.zip")).unwrap()).unwrap();
    let indices = 0..zip.len();
    let entry = |index| {
        let (mut file, mut report) = (zip.by_index(index).unwrap(), String::new());
        file.read_to_string(&mut report).unwrap();
        (file.name().unwrap().into_owned(), report)
    };
    indices.map(entry).collect()
}

#[test]
fn the_number_sheet_goes_from_two_downloads_to_two_uploads() {
    let home = Home::new();
    let mark = format!("class number '{EXAMPLES}/number' --out out --unconfined");
    let run = home.run(&format!("{mark} --worksheet '{EXAMPLES}/worksheet.csv'"));
    run.exits(0)
        .prints("Graded: 2 of 3")
        .prints("with no hand-in: Côme D'Essai.");
    assert_eq!(column(&home, 3), ["20.00", "14.30", "", ""]);
    let comments = column(&home, 7);
    assert!(
        comments[1].contains("Unmet: draws the secret"),
        "{comments:?}"
    );
    assert!(comments[2].is_empty() && comments[3].contains("could not follow"));

    let marks = home.read("out/marks.csv");
    assert!(
        marks.contains(
            ",Problem,maximum,bad-maximum,answers,out-of-range,not-a-number,count,bound\n"
        )
    );
    assert!(marks.contains(",no,yes,yes,yes,no,yes,yes\n"), "{marks}");
    let (name, report) = &zipped(&home)[1];
    assert_eq!(name, "Béa Fictive_102_assignsubmission_file_/feedback.txt");
    assert!(
        report.contains("> abc") && report.contains("round and round"),
        "{report}"
    );

    let class = home.json(&mark);
    assert_eq!(class["students"][1]["checks"]["not-a-number"], false);
    assert!(class["students"][2]["checks"]["count"].is_null());
    assert!(!home.path("out/worksheet.csv").exists());
}

#[test]
fn a_french_worksheet_that_a_spreadsheet_has_saved_is_filled_in() {
    let home = Home::new();
    for (folder, source) in [
        ("Léa_Roy_1", format!("{IDENTIFIE}{REJOUE}")),
        ("Sam_2", REJOUE.to_owned()),
        (
            "Zoé_3",
            format!("int *identifie(int *m) {{ return m; }}{REJOUE}"),
        ),
        ("Max_4", "#include <nowhere.h>\n".to_owned() + REJOUE),
        ("Ève_5", REJOUE.to_owned()),
        ("Groupe B_6", REJOUE.to_owned()),
    ] {
        home.write(
            &format!("class/{folder}_assignsubmission_file_/des.c"),
            &source,
        );
    }
    let sheet = "Nom complet;Note maximale;Identifiant;Note;Dernière modification (note);Feedback par commentaires\r\n\
        Léa Roy;100,00;Participant1;;-;\r\n\
        Sam;20;Participant 2;;-;Vu en TP\r\n\
        Zoé;20;Participant 3;;-;\r\n\
        Max;20;Participant 4;;-;\r\n\
        Ève;20;Participant 5;12,5;lundi 2 mars 2026, 10:00;\r\n\
        =Bob;20;Participant 6;;-\r\n;;;;;\r\n";
    fs::write(
        home.path("notes.csv"),
        sheet.chars().map(|c| c as u8).collect::<Vec<u8>>(),
    )
    .unwrap();
    home.run(MARK)
        .exits(0)
        .prints("not in the worksheet: Groupe B.");
    assert_eq!(rows(&home)[0].join(";"), sheet.lines().next().unwrap());
    assert_eq!(column(&home, 3), ["31.00", "4.95", "", "", "12.5", ""]);
    assert_eq!(column(&home, 4)[3..5], ["-", "lundi 2 mars 2026, 10:00"]);
    assert_eq!(column(&home, 0)[5], "'=Bob");
    let comments = column(&home, 5);
    assert_eq!([&comments[1], &comments[5]], ["Vu en TP", ""]);
    assert!(comments[2].contains("identifie has no mark") && comments[3].contains("nowhere.h"));
    let names: Vec<String> = zipped(&home).into_iter().map(|(name, _)| name).collect();
    assert_eq!(names.len(), 5);
    assert!(names.contains(&"Léa Roy_1_assignsubmission_file_/feedback.txt".to_owned()));

    home.run(&format!("{MARK} --weights 1,0")).exits(0);
    assert_eq!(column(&home, 3)[..3], ["49.50", "9.90", "9.90"]);
}

#[test]
fn what_is_no_worksheet_is_refused_before_marking() {
    let home = Home::new();
    home.write("class/lea.c", REJOUE);
    for (sheet, flags, complaint) in [
        ("", "", "\"Identifier\""),
        ("Identifier,Grade\n", "", "\"Maximum grade\""),
        (
            "Identifier,Grade,Maximum Grade\nParticipant 1,,A\n",
            "",
            "Participant 1 is \"A\"",
        ),
        (
            "Identifier,Grade,Maximum Grade\nParticipant 1,19,8,20\n",
            "",
            "more cells",
        ),
        ("PK\x03\x04", "", "CSV"),
        (
            "Identifier,Grade,Maximum Grade\n",
            "--weights 0,0",
            "two numbers",
        ),
        (
            "Identifier,Grade,Maximum Grade\n",
            "--weights 0,7,0,3",
            "two numbers",
        ),
    ] {
        home.write("notes.csv", sheet);
        home.run(&format!("{MARK} {flags}"))
            .exits(2)
            .complains(complaint);
    }
    assert!(!home.path("out").exists());
}
