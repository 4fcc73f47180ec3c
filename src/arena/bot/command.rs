//! A bot's command as the user writes it, on the command line or in the settings.

use std::path::{Path, is_separator};

use super::{naming, windows_files, windows_words};
use crate::arena::confinement::find_program;
use crate::games::{Expected, Invalid};
use crate::session::BotSpec;
use crate::system::{command_word, readable_word, with_home};

/// A path that exists is that path, and anything else is split as a shell would. With no name, the
/// bot is called after its file.
pub(crate) fn read_command(name: Option<&str>, command: &str) -> Result<BotSpec, Invalid> {
    let words = as_path(command)
        .map(|path| vec![path])
        .or_else(|| split(command).filter(|words| !words.is_empty()))
        .ok_or_else(|| Expected::Command.but_got(readable_word(command)))?;
    let name = name.map_or_else(
        || naming::name_of(&words),
        |name| readable_word(name.trim()),
    );
    Ok(BotSpec::new(&name, words))
}

/// `NAME=COMMAND`, unless the `=` is part of a command that has no name.
pub(crate) fn read_named_command(given: &str) -> Result<BotSpec, Invalid> {
    let is_named = |&(name, command): &(&str, &str)| {
        let is_plain = !name.contains(|c| is_separator(c) || c == '\'' || c == '"');
        // As in `d'Arc=./bot`, where a shell would find a quote left open.
        let has_stray_quote = || shlex::split(name).is_none() && as_path(command).is_some();
        !name.trim().is_empty() && (is_plain || has_stray_quote())
    };
    // The name of a file may hold an `=` too.
    match given.split_once('=').filter(is_named) {
        Some((name, command)) if as_path(given).is_none() => read_command(Some(name), command),
        _ => read_command(None, given),
    }
}

/// The text from which [`read_command`] gives back these words.
pub(crate) fn write_command(words: &[String]) -> String {
    if cfg!(windows) {
        return windows_words::join(words);
    }
    shlex::try_join(words.iter().map(String::as_str)).unwrap_or_default()
}

fn as_path(command: &str) -> Option<String> {
    let path = with_home(command_word(command).as_ref());
    let is_completed = cfg!(windows) && windows_files::completed(&path, Path::is_file).is_some();
    if !is_completed {
        path.symlink_metadata().ok()?;
    }
    if path.file_name() != Some(path.as_os_str()) {
        return Some(command.to_owned());
    }
    // A folder that happens to be called `python3` does not hide the program.
    let is_a_namesake = path.is_dir() && find_program(&path).is_some();
    (!is_a_namesake).then(|| format!("./{command}"))
}

/// Windows paths are full of backslashes. There they are never escapes, and elsewhere only before a
/// character that could need one.
fn split(command: &str) -> Option<Vec<String>> {
    /// Stands for a backslash that is kept. Unicode reserves it, so no text holds it.
    const KEPT: char = '\u{ffff}';
    // French keyboards slip in no-break spaces. In quotes, one may be part of a name.
    let command = if command.contains(['"', '\'']) {
        command.to_owned()
    } else {
        command.replace(['\u{a0}', '\u{202f}'], " ")
    };
    if cfg!(windows) {
        return windows_words::split(&command);
    }
    let mut protected = String::new();
    let mut characters = command.chars();
    while let Some(c) = characters.next() {
        let escaped = (c == '\\').then(|| characters.next()).flatten();
        let is_kept = escaped.is_some_and(|next| next.is_alphanumeric() || "._".contains(next));
        protected.push(if is_kept { KEPT } else { c });
        protected.extend(escaped);
    }
    let words = shlex::split(&protected)?;
    Some(words.iter().map(|word| word.replace(KEPT, "\\")).collect())
}
