//! The list of the files that jeux wrote in a folder of results, which alone it may replace.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::Path;

use flate2::CrcReader;

pub(super) const MARKS: &str = "marks.csv";
pub(super) const FEEDBACK: &str = "feedback";
pub(super) const BOTS: &str = "bots";

const LONGEST: u64 = 16 << 20;

/// Each path from the folder, with a checksum of what was written there.
#[derive(Default)]
pub(super) struct Manifest(BTreeSet<(String, u32)>);

impl Manifest {
    /// A line that names anything but a result is ignored.
    pub(super) fn read(path: &Path) -> io::Result<Self> {
        let mut bytes = Vec::new();
        match fs::metadata(path) {
            Ok(found) if found.is_file() => {
                File::open(path)?.take(LONGEST).read_to_end(&mut bytes)?
            }
            Ok(_) => return Err(ErrorKind::InvalidData.into()),
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Self::default()),
            Err(error) => return Err(error),
        };
        let entry = |line: &str| {
            let (checksum, name) = line.split_once(' ')?;
            let checksum = u32::from_str_radix(checksum, 16).ok()?;
            is_a_result(name).then(|| (name.to_owned(), checksum))
        };
        Ok(Self(
            String::from_utf8_lossy(&bytes)
                .lines()
                .filter_map(entry)
                .collect(),
        ))
    }

    pub(super) fn written(&self) -> String {
        let line = |(name, checksum): &(String, u32)| format!("{checksum:08x} {name}\n");
        self.0.iter().map(line).collect()
    }

    pub(super) fn names(&self) -> BTreeSet<&str> {
        self.0.iter().map(|(name, _)| name.as_str()).collect()
    }

    pub(super) fn add(&mut self, name: &str, file: &Path) -> io::Result<()> {
        self.0.insert((name.to_owned(), checksum(file)?));
        Ok(())
    }

    pub(super) fn with(&self, other: &Self) -> Self {
        Self(&self.0 | &other.0)
    }

    /// Whether the file is still as jeux wrote it.
    pub(super) fn vouches_for(&self, name: &str, file: &Path) -> bool {
        fs::symlink_metadata(file).is_ok_and(|found| found.is_file())
            && checksum(file).is_ok_and(|checksum| self.0.contains(&(name.to_owned(), checksum)))
    }
}

fn is_a_result(name: &str) -> bool {
    match name.split_once('/') {
        Some((FEEDBACK | BOTS, file)) => {
            !file.is_empty() && !file.starts_with('.') && !file.contains(['/', '\\', ':'])
        }
        _ => name == MARKS,
    }
}

fn checksum(file: &Path) -> io::Result<u32> {
    let mut reader = CrcReader::new(File::open(file)?);
    io::copy(&mut reader, &mut io::sink())?;
    Ok(reader.crc().sum())
}
