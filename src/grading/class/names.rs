//! File names, as any computer can hold them.

use unicode_normalization::UnicodeNormalization;

use super::omission::MOST_NESTED_FOLDERS;
use crate::games::typed::without_accents;
use crate::session::Name;

/// File systems allow 255, and some is kept for a number and an extension.
const LONGEST_IN_BYTES: usize = 200;
/// A path of so many is refused as too deep, so the rest need not take up memory.
const MOST_COMPONENTS: usize = 2 * MOST_NESTED_FOLDERS;
const LONGEST_EXTENSION: usize = 8;
const NOT_ON_WINDOWS: [char; 9] = ['/', '\\', ':', '*', '?', '"', '<', '>', '|'];

/// macOS writes an accent apart from its letter.
pub(super) fn composed(name: &str) -> String {
    name.nfc().collect()
}

/// The names along a path in an archive. Without a root or `..`, it can only lead inwards.
pub(super) fn components(path: &str) -> Vec<String> {
    let is_drive =
        |part: &str| matches!(part.as_bytes(), [letter, b':'] if letter.is_ascii_alphabetic());
    path.split(['/', '\\'])
        .filter(|part| !matches!(*part, "" | "." | "..") && !is_drive(part))
        .take(MOST_COMPONENTS)
        .map(composed)
        .collect()
}

/// In lower case, and empty if there is none.
pub(super) fn extension(name: &str) -> String {
    let (_, extension) = name.rsplit_once('.').unwrap_or_default();
    extension.to_lowercase()
}

/// Without case or accents, for sorting.
pub(super) fn folded(name: &str) -> String {
    without_accents(name).to_uppercase().to_lowercase()
}

/// One name that this system can hold. It changes as little as it can, since code includes it.
pub(super) fn local(name: &str) -> String {
    if cfg!(windows) || matches!(name, "" | "." | "..") {
        portable(name)
    } else {
        shortened(&name.replace(['\0', '/'], "_"))
    }
}

/// One name that every system can hold, that is not hidden, and that no command takes for a flag.
pub(super) fn portable(name: &str) -> String {
    let is_unfit = |c: char| !Name::allows(c) || NOT_ON_WINDOWS.contains(&c);
    let name = shortened(&name.replace(is_unfit, "_"));
    let name = name
        .trim_start()
        .trim_end_matches(|c: char| c == '.' || c.is_whitespace());
    if name.is_empty() || name.starts_with(['.', '-']) || is_a_device(name) {
        format!("_{name}")
    } else {
        name.to_owned()
    }
}

/// Windows has these in every folder, with any extension.
fn is_a_device(name: &str) -> bool {
    let stem = folded(name.split('.').next().unwrap_or_default().trim_end());
    let port = stem.strip_suffix(|c: char| c.is_ascii_digit());
    matches!(port, Some("com" | "lpt"))
        || matches!(&*stem, "con" | "prn" | "aux" | "nul" | "conin$" | "conout$")
}

/// It keeps its extension.
fn shortened(name: &str) -> String {
    let dot = name
        .rfind('.')
        .filter(|dot| name.len() - dot <= LONGEST_EXTENSION);
    let (stem, extension) = name.split_at(dot.unwrap_or(name.len()));
    format!(
        "{}{extension}",
        &stem[..stem.floor_char_boundary(LONGEST_IN_BYTES)]
    )
}
