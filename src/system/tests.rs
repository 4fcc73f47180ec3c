use super::locale::{has_old_encoding, read_languages, written};

#[test]
fn the_encoding_is_that_of_the_first_variable_that_is_set() {
    for (variables, is_old) in [
        ("", false),
        ("LC_ALL=POSIX LANG=fr_FR.ISO-8859-1", false),
        ("LC_CTYPE=UTF-8", false),
        ("LANG=fr_FR.utf8@euro", false),
        ("LANG=en_IN", false),
        ("LC_MESSAGES=fr_FR.ISO-8859-1 LANG=C.UTF-8", false),
        ("LC_ALL= LC_CTYPE=fr_FR.iso88591 LANG=C.UTF-8", true),
        ("LANG=fr_BE@euro", true),
        ("LANG=ru_RU.KOI8-R", true),
    ] {
        assert_eq!(has_old_encoding(&written(variables)), is_old, "{variables}");
    }
}

#[test]
fn languages_are_listed_as_gettext_lists_them() {
    for (variables, languages) in [
        ("", ""),
        ("LANG=fr_CA.UTF-8", "fr"),
        ("LANG=fr@euro", "fr"),
        ("LANG=french", "fr"),
        ("LANG=frr_DE", "frr"),
        ("LC_MESSAGES=de_DE LANG=fr_FR", "de"),
        ("LC_ALL=fr_FR LC_MESSAGES=de_DE", "fr"),
        ("LANGUAGE= LC_ALL= LANG=fr_FR", "fr"),
        ("LC_CTYPE=fr_FR LANG=en_GB", "en"),
        ("LANGUAGE=de:fr_BE LANG=en_GB", "de fr"),
        ("LANGUAGE=de LANG=fr_FR", "de"),
        ("LANGUAGE=de:C:fr LANG=fr_FR", "de"),
        ("LANGUAGE=fr LANG=C.UTF-8", "fr"),
        ("LANGUAGE=fr LC_ALL=C LANG=fr_FR", ""),
        ("LANGUAGE=fr LANG=POSIX", ""),
        ("LANGUAGE=fr", ""),
    ] {
        let found = read_languages(&written(variables), Vec::new);
        assert_eq!(found.join(" "), languages, "{variables}");
    }
}

#[test]
fn the_desktop_gives_the_language_when_no_variable_does() {
    let desktop = || vec!["br-FR".to_owned(), "fr-FR".to_owned()];
    assert_eq!(read_languages(&written(""), desktop), ["br", "fr"]);
    assert_eq!(read_languages(&written("LANG=en_GB"), desktop), ["en"]);
    assert_eq!(read_languages(&written("LANGUAGE=en"), desktop), ["en"]);
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    for text in [
        "name = \"Léa\"",
        "// Dés à relancer, coût en €",
        "Chloé Lebœuf",
    ] {
        let marked = format!("\u{feff}{text}");
        let saved: [Vec<u8>; 5] = [
            text.into(),
            marked.clone().into(),
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            encoding_rs::WINDOWS_1252.encode(text).0.into(),
        ];
        for bytes in saved {
            assert_eq!(super::text_of(&bytes), text);
        }
    }
}
