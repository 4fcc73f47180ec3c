mod completeness;
mod names;
mod packets;

use super::Text;
use super::games::dice::hands::{hand_name, polynomial};
use super::layout::{shorten, width, wrap};
use crate::games::dice::{Hand, Ranking, Scoring};
use crate::store::settings::{Characters, LanguageChoice};

fn french() -> Text {
    Text::new(LanguageChoice::French)
}

#[test]
fn hands_are_named_by_their_groups_smallest_first() {
    let name = |faces: &[u8]| hand_name(&french(), Ranking::default(), &Hand::new(faces).unwrap());
    assert_eq!(name(&[4, 6, 2, 4, 3, 6, 6, 6, 3]), "2 paires, 1 carré");
    assert_eq!(name(&[1, 1, 2, 2, 3, 3, 3, 3, 3]), "2 paires, 1 penta");
    assert_eq!(
        [name(&[1; 9]), name(&[1; 20]), name(&[1; 23])],
        ["1 nona", "1 icosa", "1 groupe de 23"]
    );
    assert_eq!(
        [name(&[2, 2, 5, 5, 5]), name(&[6, 2, 4, 3, 5])],
        ["House", "Straight"]
    );
    let x10 = Ranking {
        scoring: Scoring::X10,
        ..Ranking::default()
    };
    assert_eq!(
        hand_name(&french(), x10, &Hand::new(&[2, 2, 5, 5, 5]).unwrap()),
        "1 paire, 1 triple"
    );
    assert_eq!(
        polynomial(Hand::new(&[1, 1, 2, 2, 3, 3, 3, 3, 3]).unwrap().tally()),
        "2X² + X⁵"
    );
}

#[test]
fn a_chance_is_never_rounded_to_a_certainty() {
    let shown = [0.0, 1e-7, 5.0 / 9.0, 1.0 - 1e-7, 1.0].map(|share| french().percent(share));
    assert_eq!(shown, ["0 %", "<0,1 %", "55,6 %", ">99,9 %", "100 %"]);
}

#[test]
fn french_has_a_space_before_its_high_punctuation() {
    for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/text/fr")).unwrap() {
        let source = std::fs::read_to_string(file.unwrap().path()).unwrap();
        for word in source
            .lines()
            .filter(|line| !line.starts_with('#'))
            .flat_map(str::split_whitespace)
        {
            assert!(
                word.len() == 1 || !word.ends_with(['?', '!', ':', ';']) || word == "#!",
                "{word}"
            );
        }
    }
}

#[test]
fn lines_break_by_columns_and_never_before_punctuation() {
    assert_eq!(
        wrap("Où cassez-vous ? Ici.", 14),
        ["Où", "cassez-vous ?", "Ici."]
    );
    assert_eq!(wrap("明明明", 4), ["明明", "明"]);
    assert_eq!(
        (shorten("明明明", 5).as_str(), width("e\u{301}明")),
        ("明明…", 3)
    );
}

#[test]
fn stand_ins_keep_the_width() {
    let text = "À vous, Le\u{301}a ▶ 明 œ";
    assert_eq!(Characters::Ascii.bytes(text), b"A vous, Lea > ?? o");
    assert_eq!(Characters::Console.bytes("Èé▶╭"), "Eé►┌".as_bytes());
}

#[test]
fn a_system_error_is_worded_by_its_kind_or_else_by_its_number() {
    let full = std::io::Error::from(std::io::ErrorKind::StorageFull);
    assert_eq!(french().system_error(&full), "le disque est plein");
    let rare = std::io::Error::from_raw_os_error(9999);
    assert_eq!(french().system_error(&rare), "erreur système 9999");
}
