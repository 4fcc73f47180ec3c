//! A bot's command as the user writes it, on the command line or in the settings.

use std::path::{Path, is_separator};

use super::{locate, naming};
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
        return join_for_windows(words);
    }
    shlex::try_join(words.iter().map(String::as_str)).unwrap_or_default()
}

fn as_path(command: &str) -> Option<String> {
    let path = with_home(command_word(command).as_ref());
    let is_completed = cfg!(windows) && locate::completed(&path, Path::is_file).is_some();
    if !is_completed {
        path.symlink_metadata().ok()?;
    }
    if path.file_name() != Some(path.as_os_str()) {
        return Some(command.to_owned());
    }
    // A folder that happens to be called `python3` does not hide the program.
    let is_a_namesake = path.is_dir() && which::which(&path).is_ok();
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
        return split_for_windows(&command);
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

/// Double quotes group anywhere. Single ones, which PowerShell passes on more readily, do so only
/// at the start of a word or after other quotes, since `l'été` is a name. `None` if one is left open.
fn split_for_windows(command: &str) -> Option<Vec<String>> {
    let mut words = Vec::new();
    let mut rest = command.trim_ascii_start();
    while !rest.is_empty() {
        let mut word = String::new();
        while rest.starts_with(|c: char| !c.is_ascii_whitespace()) {
            let (piece, after) = first_piece(rest)?;
            word.push_str(piece);
            rest = after;
        }
        words.push(word);
        rest = rest.trim_ascii_start();
    }
    Some(words)
}

/// What is in the first quotes, or else what comes before a space or a double quote; and the rest.
fn first_piece(text: &str) -> Option<(&str, &str)> {
    for quote in ['"', '\''] {
        if let Some(quoted) = text.strip_prefix(quote) {
            return quoted.split_once(quote);
        }
    }
    let end = text.find(|c: char| c.is_ascii_whitespace() || c == '"');
    Some(text.split_at(end.unwrap_or(text.len())))
}

/// The reverse of [`split_for_windows`].
fn join_for_windows(words: &[String]) -> String {
    let quoted = |word: &String| {
        if word.is_empty() || word.contains(|c: char| c.is_whitespace() || "\"'".contains(c)) {
            format!("\"{}\"", word.replace('"', r#""'"'""#))
        } else {
            word.clone()
        }
    };
    words.iter().map(quoted).collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn backslashes_and_apostrophes_are_part_of_a_path() {
        let cases: [(&str, &[&str]); 6] = [
            (r"python .\new\bot.py", &["python", r".\new\bot.py"]),
            (r"\\server\a\bot.exe  #1", &[r"\\server\a\bot.exe", "#1"]),
            (r#""C:\a b\bot" "C:\d\""#, &[r"C:\a b\bot", r"C:\d\"]),
            (r"py l'été\bot.py", &["py", r"l'été\bot.py"]),
            (r"py 'a b\bot.py' ''", &["py", r"a b\bot.py", ""]),
            (r#"bot --in="a b""#, &["bot", "--in=a b"]),
        ];
        for (command, words) in cases {
            assert_eq!(split_for_windows(command).unwrap(), words);
        }
        assert_eq!(split_for_windows(r#"py "a b"#), None);
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: proptest::test_runner::RngSeed::Fixed(1),
            ..ProptestConfig::default()
        })]

        #[test]
        fn what_is_joined_splits_back(words in prop::collection::vec(r#"[aé "'\\]{0,6}"#, 0..4)) {
            prop_assert_eq!(split_for_windows(&join_for_windows(&words)), Some(words));
        }
    }
}
