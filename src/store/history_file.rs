//! The lines of `history.jsonl`, whatever they hold.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::Path;

use super::files;
use super::record::Record;
use crate::games::Stop;

const READ_BUFFER_BYTES: usize = 64 * 1024;

/// Waits for the disk. The caller holds the lock.
pub(super) fn append(path: &Path, line: &[u8]) -> io::Result<()> {
    let mut file = File::options()
        .read(true)
        .append(true)
        .create(true)
        .open(path)?;
    let mut last_byte = [b'\n'];
    if file.seek(SeekFrom::End(-1)).is_ok() {
        file.read_exact(&mut last_byte)?;
    }
    // A torn last line must not swallow this one.
    let separator: &[u8] = if last_byte == [b'\n'] { b"" } else { b"\n" };
    file.write_all(&[separator, line].concat())?;
    files::sync(&file)?;
    files::sync_folder(path);
    Ok(())
}

/// The first line that is the game with this id.
pub(super) fn find(path: &Path, id: &str, stop: &Stop) -> io::Result<Option<Vec<u8>>> {
    let mut found = None;
    each_line(path, stop, |line| {
        // Looking for the id as text spares parsing the other lines.
        if found.is_none()
            && str::from_utf8(line).is_ok_and(|line| line.contains(id))
            && Record::parse(line).is_some_and(|record| record.id == id)
        {
            found = Some(line.to_vec());
        }
        Ok(())
    })?;
    Ok(found)
}

/// Visits each line with its ending. A missing file has none.
pub(super) fn each_line(
    path: &Path,
    stop: &Stop,
    mut visit: impl FnMut(&[u8]) -> io::Result<()>,
) -> io::Result<()> {
    let Some(file) = files::open(path)? else {
        return Ok(());
    };
    // Only as far as its length now: a device such as /dev/full would never end.
    let length = file.metadata()?.len();
    let mut reader = BufReader::with_capacity(READ_BUFFER_BYTES, file.take(length));
    let mut line = Vec::new();
    while reader.read_until(b'\n', &mut line)? > 0 {
        stop.carry_on().ok_or(io::ErrorKind::Interrupted)?;
        visit(&line)?;
        line.clear();
    }
    Ok(())
}
