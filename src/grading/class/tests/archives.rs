use flate2::Compression;
use flate2::write::GzEncoder;
use tar::{EntryType, Header};

use super::*;
use crate::grading::class::omission::{MOST_ENTRIES, MOST_MEBIBYTES, MOST_NESTED_ARCHIVES, Reason};

const CODE: &[u8] = b"int main(void) { return 0; }";
const CENTRAL_HEADER: &[u8] = b"PK\x01\x02";

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut gzip = GzEncoder::new(Vec::new(), Compression::fast());
    gzip.write_all(bytes).unwrap();
    gzip.finish().unwrap()
}

fn tar(entries: &[(&str, EntryType)]) -> Vec<u8> {
    let mut tar = tar::Builder::new(Vec::new());
    for &(name, kind) in entries {
        let mut header = Header::new_gnu();
        header.as_old_mut().name[..name.len()].copy_from_slice(name.as_bytes());
        header.set_entry_type(kind);
        let bytes = if kind.is_file() { CODE } else { b"" };
        header.set_link_name("..").unwrap();
        header.set_size(bytes.len() as u64);
        header.set_cksum();
        tar.append(&header, bytes).unwrap();
    }
    tar.into_inner().unwrap()
}

/// A zip of one file, with a field of its listing changed.
fn zip_with_field(offset: usize, value: u8) -> Vec<u8> {
    let mut bytes = zip(&[("a.c", CODE)]);
    let header = bytes.windows(4).position(|found| found == CENTRAL_HEADER);
    bytes[header.unwrap() + offset] = value;
    bytes
}

/// What comes of a hand-in that is this one file.
fn opened(name: &str, bytes: &[u8]) -> (Vec<String>, Vec<Reason>) {
    let class = folder(&[(name, bytes)]);
    let (files, omissions) = unpacked(&roll(class.path()).unwrap()[0]);
    (
        files,
        omissions.iter().map(|omission| omission.cause).collect(),
    )
}

#[test]
fn archives_are_opened_inside_archives_whatever_they_are_called() {
    let packed = gzip(&tar(&[
        ("./src/a.c", EntryType::Regular),
        ("._a.c", EntryType::Regular),
    ]));
    let hand_in = zip(&[
        ("tp.TAR.GZ", &packed),
        ("b.c.gz", &gzip(CODE)),
        ("renamed.rar", &zip(&[("c.c", CODE)])),
        ("report.docx", &zip(&[("word.xml", b"")])),
    ]);
    let (files, causes) = opened("lea.zip", &hand_in);
    assert_eq!(
        files,
        [
            "lea/b.c",
            "lea/renamed/c.c",
            "lea/report.docx",
            "lea/tp/src/a.c"
        ]
    );
    assert_eq!(causes, []);
    assert_eq!(opened("tp.zip", &zip(&[("tp/a.c", CODE)])).0, ["tp/a.c"]);
}

#[test]
fn an_old_style_tar_is_opened_whatever_it_is_called() {
    let (mut tar, mut header) = (tar::Builder::new(Vec::new()), Header::new_old());
    header.set_size(CODE.len() as u64);
    tar.append_data(&mut header, "a.c", CODE).unwrap();
    let tar = tar.into_inner().unwrap();
    for bytes in [gzip(&tar), tar] {
        assert_eq!(
            opened("lea.tgz", &bytes),
            (vec!["lea/a.c".to_owned()], vec![])
        );
    }
}

#[test]
fn no_path_or_link_leads_out_of_the_folder() {
    let outside = folder(&[]);
    let absolute = outside.path().join("c.c");
    let hand_in = zip(&[
        ("../../a.c", CODE),
        ("C:\\..\\b.c", CODE),
        (absolute.to_str().unwrap(), CODE),
    ]);
    let (files, _) = opened("lea.zip", &hand_in);
    assert_eq!(files[..2], ["lea/a.c", "lea/b.c"]);
    assert_eq!(files.len(), 3);
    assert!(!absolute.exists());

    let hand_in = tar(&[
        ("up", EntryType::Symlink),
        ("up/../a.c", EntryType::Regular),
        ("hard", EntryType::Link),
        ("pipe", EntryType::Fifo),
    ]);
    assert_eq!(
        opened("lea.tar", &hand_in),
        (vec!["lea/up/a.c".to_owned()], vec![Reason::NotAFile; 3])
    );

    let mut linked = ZipWriter::new(Cursor::new(Vec::new()));
    linked
        .add_symlink("a.c", "..", SimpleFileOptions::default())
        .unwrap();
    assert_eq!(
        opened("lea.zip", &linked.finish().unwrap().into_inner()),
        (vec![], vec![Reason::NotAFile])
    );
}

#[cfg(unix)]
#[test]
fn a_link_in_a_folder_is_not_followed() {
    let outside = folder(&[("secret.c", CODE)]);
    let class = folder(&[("lea/a.c", CODE)]);
    for link in ["lea/more", "sam"] {
        std::os::unix::fs::symlink(outside.path(), class.path().join(link)).unwrap();
    }
    assert_eq!(described(class.path()), ["lea|lea|a.c", "sam|sam|"]);
}

#[test]
fn names_that_clash_or_are_too_long_lose_no_file() {
    let long = format!("{}.c", "x".repeat(300));
    let hand_in = zip(&[
        ("a", CODE),
        ("a/b.c", CODE),
        ("c.c", CODE),
        ("./c.c", CODE),
        (&long, CODE),
        ("d\0.c", CODE),
    ]);
    let (files, causes) = opened("lea.zip", &hand_in);
    assert_eq!((files.len(), causes), (6, vec![]));
}

#[test]
fn an_archive_that_cannot_be_read_gives_its_cause() {
    let (flags, method, checksum) = (8, 10, 16);
    let whole = tar(&[("a.c", EntryType::Regular)]);
    for (name, bytes, cause) in [
        ("a.zip", zip_with_field(flags, 1), Reason::Encrypted),
        ("a.zip", zip_with_field(method, 14), Reason::OddCompression),
        ("a.zip", zip_with_field(checksum, 0), Reason::Damaged),
        (
            "a.zip",
            zip(&[("a.c", CODE)])[..40].to_vec(),
            Reason::Damaged,
        ),
        ("a.zip", Vec::new(), Reason::Damaged),
        ("a.tgz", gzip(&whole)[..30].to_vec(), Reason::Damaged),
        ("a.tar", whole[..520].to_vec(), Reason::Damaged),
        ("a.zip", b"Rar!\x1a\x07".to_vec(), Reason::OddFormat("rar")),
        (
            "a.7z",
            b"7z\xbc\xaf\x27\x1c".to_vec(),
            Reason::OddFormat("7z"),
        ),
    ] {
        assert_eq!(opened(name, &bytes), (vec![], vec![cause]), "{name}");
    }
    let (files, _) = opened("lea.zip", &zip(&[("a.c", CODE), ("old.rar", b"")]));
    assert_eq!(files, ["lea/a.c"]);
}

#[test]
fn a_hand_in_above_a_limit_is_refused_whole() {
    let nested = |times| (0..times).fold(CODE.to_vec(), |inner, _| zip(&[("a.c", &inner)]));
    assert_eq!(opened("a.zip", &nested(MOST_NESTED_ARCHIVES)).1, []);
    let names: Vec<String> = (0..MOST_ENTRIES).map(|number| number.to_string()).collect();
    let many: Vec<(&str, &[u8])> = names.iter().map(|name| (&**name, &b""[..])).collect();
    // Its trailers declare a mebibyte each.
    let large = gzip(&vec![0; 1 << 20]).repeat(MOST_MEBIBYTES as usize + 1);
    for (bytes, cause) in [
        (nested(MOST_NESTED_ARCHIVES + 1), Reason::TooManyArchives),
        (zip(&many), Reason::TooManyEntries),
        (zip(&[("a.c", CODE), ("z.gz", &large)]), Reason::TooLarge),
        (
            zip(&[("a.c", CODE), (&"b/".repeat(5000), b"")]),
            Reason::TooDeep,
        ),
    ] {
        assert_eq!(opened("a.zip", &bytes), (vec![], vec![cause]));
    }
}
