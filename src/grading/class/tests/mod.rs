//! Classes made on the spot, as folders and as zips.

mod archives;
mod roll;

use std::fs;
use std::io::{Cursor, Write};
use std::path::Path;

use tempfile::TempDir;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::omission::Omission;
use super::{NoClass, Student, name_files, students, unpack};
use crate::games::Stop;

/// A name that ends in `/` is a folder's.
type Files<'a> = [(&'a str, &'a [u8])];

fn zip(files: &Files) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Each `from` becomes `to`, which is as long.
fn patched(mut bytes: Vec<u8>, from: &[u8], to: &[u8]) -> Vec<u8> {
    for start in 0..=bytes.len() - from.len() {
        if bytes[start..].starts_with(from) {
            bytes[start..start + to.len()].copy_from_slice(to);
        }
    }
    bytes
}

fn folder(files: &Files) -> TempDir {
    let folder = TempDir::with_prefix("class-").unwrap();
    for (name, bytes) in files {
        let path = folder.path().join(name);
        if name.ends_with('/') {
            fs::create_dir_all(path).unwrap();
        } else {
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, bytes).unwrap();
        }
    }
    folder
}

fn roll(hand_ins: &Path) -> Result<Vec<Student>, NoClass> {
    let mut students = students(hand_ins, Path::new("no results"))?;
    name_files(&mut students, &[]);
    Ok(students)
}

/// The files that a student ends up with, and what was wrong.
fn unpacked(student: &Student) -> (Vec<String>, Vec<Omission>) {
    let (hand_in, omissions) = unpack(student, &Stop::default()).unwrap();
    (files_in(hand_in.folder()), omissions)
}

fn files_in(folder: &Path) -> Vec<String> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).unwrap().flatten() {
        let name = entry.file_name().into_string().unwrap();
        assert!(!entry.file_type().unwrap().is_symlink());
        if entry.path().is_dir() {
            files.extend(
                files_in(&entry.path())
                    .iter()
                    .map(|file| format!("{name}/{file}")),
            );
        } else {
            files.push(name);
        }
    }
    files.sort();
    files
}

/// A line for each student: `id|name|files`.
fn described(hand_ins: &Path) -> Vec<String> {
    let line = |student: &Student| {
        format!(
            "{}|{}|{}",
            student.id,
            student.name,
            unpacked(student).0.join(" ")
        )
    };
    roll(hand_ins).unwrap().iter().map(line).collect()
}
