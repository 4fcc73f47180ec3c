//! Paths as people type them, and as the words of a command keep them.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

/// A command is kept and stored as text. There, a byte that is no character stands as this code
/// point plus itself: the very end of Unicode's private area.
const RAW_BYTES: u32 = 0x10_ff00;

/// Expands the `~` that no shell has. A file that really is under a folder called `~` keeps its name.
pub(crate) fn with_home(path: &Path) -> PathBuf {
    match (path.strip_prefix("~"), std::env::home_dir()) {
        (Ok(inside), Some(home)) if !path.exists() => home.join(inside),
        _ => path.to_owned(),
    }
}

/// Never over a file that exists. `mode` gives its permissions on Unix.
#[cfg_attr(not(unix), allow(unused_variables))]
pub(crate) fn create_new(path: &Path, mode: u32) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, mode);
    options.write(true).create_new(true).open(path)
}

/// Text from which [`command_word`] gives back these very bytes.
pub(crate) fn exact_word(word: &OsStr) -> String {
    let raw = |&byte: &u8| char::from_u32(RAW_BYTES + u32::from(byte));
    let mut text = String::new();
    for chunk in word.as_encoded_bytes().utf8_chunks() {
        text.push_str(chunk.valid());
        text.extend(chunk.invalid().iter().filter_map(raw));
    }
    text
}

/// A word of a command as a person reads it, with `\xe9` for a byte that is no character.
pub(crate) fn readable_word(word: &str) -> String {
    let shown = |c| raw_byte(c).map_or(c.to_string(), |byte| byte.escape_ascii().to_string());
    word.chars().map(shown).collect()
}

#[cfg(unix)]
pub(crate) fn command_word(word: &str) -> OsString {
    let bytes = |c| raw_byte(c).map_or_else(|| c.to_string().into_bytes(), |byte| vec![byte]);
    std::os::unix::ffi::OsStringExt::from_vec(word.chars().flat_map(bytes).collect())
}

#[cfg(not(unix))]
pub(crate) fn command_word(word: &str) -> OsString {
    word.into()
}

fn raw_byte(c: char) -> Option<u8> {
    let byte = u8::try_from(u32::from(c).checked_sub(RAW_BYTES)?).ok();
    byte.filter(|byte| !byte.is_ascii())
}
