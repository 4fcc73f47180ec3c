//! From the settings file to the settings, with the line of each problem.

use std::io::{self, ErrorKind};
use std::path::Path;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::key::{BOTS, suggestion};
use super::{Key, Settings};
use crate::arena::bot::read_command;
use crate::games::{Invalid, Mode, Shape, typed};
use crate::store::{Store, files};
use crate::system::SystemError;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Problem {
    /// From 1; 0 when it is about the whole file.
    pub line: usize,
    pub kind: ProblemKind,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum ProblemKind {
    TooLarge,
    Folder,
    Unreadable(SystemError),
    /// What the TOML library says, in English: the line at fault, a caret and the reason.
    Syntax(Vec<String>),
    Value {
        key: String,
        invalid: Invalid,
    },
    UnknownKey {
        key: String,
        nearest: Option<String>,
    },
}

impl Problem {
    /// An error puts the whole file aside; anything else is a warning.
    pub(crate) fn is_error(&self) -> bool {
        !matches!(self.kind, ProblemKind::UnknownKey { .. })
    }
}

/// In bytes.
const LARGEST_FILE: u64 = 1024 * 1024;
const NO_BREAK_SPACES: [char; 2] = ['\u{a0}', '\u{202f}'];

impl Store {
    /// The settings in force, which are the defaults if any of the problems is an error.
    pub(crate) fn settings(&self) -> (Settings, Vec<Problem>) {
        let Some(path) = &self.config_file else {
            return (Settings::default(), Vec::new());
        };
        let kind = match source_of(path) {
            Ok(source) => return read(&source),
            Err(_) if path.is_dir() => ProblemKind::Folder,
            Err(error) if error.kind() == ErrorKind::FileTooLarge => ProblemKind::TooLarge,
            Err(error) => ProblemKind::Unreadable((&error).into()),
        };
        (Settings::default(), vec![Problem { line: 0, kind }])
    }
}

/// The file's text. French keyboards slip in no-break spaces and people group their digits, both of
/// which TOML refuses outside a comment or a string.
pub(super) fn source_of(path: &Path) -> io::Result<String> {
    let source = files::read_text(path, LARGEST_FILE)?;
    let source = source.replace("\r\n", "\n").replace('\r', "\n");
    if DeTable::parse(&source).is_ok() {
        return Ok(source);
    }
    let mut numeric = Key::all();
    numeric.retain(|key| matches!(key.shape(), Shape::Whole { .. }));
    let with_plain_number = |line: &str| {
        let (path, value) = line.split_once('=')?;
        let name = path.rsplit('.').next()?.trim();
        numeric.iter().find(|key| key.name() == name)?;
        let written = value.split('#').next()?.trim();
        let number = typed::number::<u64>(written)?.to_string();
        Some(format!("{path}={}", value.replacen(written, &number, 1)))
    };
    let source = source.replace(NO_BREAK_SPACES, " ");
    let lines = source.split_inclusive('\n');
    Ok(lines
        .map(|line| with_plain_number(line).unwrap_or_else(|| line.to_owned()))
        .collect())
}

/// A `key = value` of the file.
struct Assignment {
    path: Vec<String>,
    text: String,
    /// Where its key begins, in bytes.
    offset: usize,
}

/// The settings are the defaults if any of the problems is an error. Errors come first.
pub(super) fn read(source: &str) -> (Settings, Vec<Problem>) {
    let line_ends: Vec<usize> = source
        .match_indices('\n')
        .map(|(offset, _)| offset)
        .collect();
    let line_at = |offset: usize| line_ends.partition_point(|&end| end < offset) + 1;
    let document = match DeTable::parse(source) {
        Ok(document) => document,
        Err(error) => {
            let line = line_at(error.span().unwrap_or_default().start);
            // Its first line only says where, which is worded in the user's language.
            let message = error.to_string();
            let lines = message.lines().skip(error.span().is_some().into());
            let kind = ProblemKind::Syntax(lines.map(str::to_owned).collect());
            return (Settings::default(), vec![Problem { line, kind }]);
        }
    };
    let mut assignments = Vec::new();
    collect_assignments(document.get_ref(), &[], source, &mut assignments);

    let mut settings = Settings::default();
    let mut problems = Vec::new();
    for assignment in &assignments {
        if let Err(kind) = assign(&mut settings, assignment) {
            problems.push(Problem {
                line: line_at(assignment.offset),
                kind,
            });
        }
    }
    problems.sort_by_key(|problem| (!problem.is_error(), problem.line));
    if problems.iter().any(Problem::is_error) {
        settings = Settings::default();
    }
    (settings, problems)
}

fn assign(
    settings: &mut Settings,
    Assignment { path, text, .. }: &Assignment,
) -> Result<(), ProblemKind> {
    let dotted = path.join(".");
    let wrong = |invalid| ProblemKind::Value {
        key: dotted.clone(),
        invalid,
    };
    if let [section, game, name] = &path[..]
        && section == BOTS
    {
        let mode = Mode::parse(game).map_err(wrong)?;
        let bot = read_command(Some(name), text).map_err(wrong)?;
        settings.bots.push((mode, bot));
        return Ok(());
    }
    let is_at_path = |key: &Key| match key.game() {
        Some(game) => *path == [game.id(), key.name()],
        None => *path == [key.name()],
    };
    match Key::all().into_iter().find(is_at_path) {
        Some(key) => settings.set(key, text).map_err(wrong),
        None => Err(ProblemKind::UnknownKey {
            nearest: suggestion(path),
            key: dotted,
        }),
    }
}

fn collect_assignments(
    table: &DeTable,
    prefix: &[String],
    source: &str,
    found: &mut Vec<Assignment>,
) {
    for (key, value) in table {
        let path = [prefix, &[key.get_ref().to_string()]].concat();
        match value.get_ref() {
            DeValue::Table(inner) => collect_assignments(inner, &path, source, found),
            _ => found.push(Assignment {
                path,
                text: as_flag(value, source),
                offset: key.span().start,
            }),
        }
    }
}

/// A value as a flag would give it, so that `5`, `5.0` and `"5"` are the same, as are `[1, 3]` and
/// `"1,3"`.
fn as_flag(value: &Spanned<DeValue>, source: &str) -> String {
    let written = source.get(value.span()).unwrap_or_default();
    let understood = match value.get_ref() {
        DeValue::String(text) => windows_path(written, text).or_else(|| Some(text.to_string())),
        DeValue::Integer(number) => i128::from_str_radix(number.as_str(), number.radix())
            .ok()
            .map(|number| number.to_string()),
        // In much of Europe, `1.000` is a thousand.
        DeValue::Float(_) if written.ends_with(".000") => None,
        DeValue::Float(number) => number
            .as_str()
            .parse::<f64>()
            .ok()
            .map(|number| number.to_string()),
        DeValue::Array(items) => {
            let items: Vec<String> = items.iter().map(|item| as_flag(item, source)).collect();
            // With the space, `[1, 100]` cannot pass for one number.
            Some(items.join(", "))
        }
        _ => None,
    };
    understood.unwrap_or_else(|| written.to_owned())
}

/// In `"C:\bots\new.exe"`, TOML reads a backspace and a new line, which nobody meant. A script in
/// quotes of its own may well mean them.
fn windows_path(written: &str, read: &str) -> Option<String> {
    let inside = written.strip_prefix('"')?.strip_suffix('"')?;
    let has_escapes = inside.contains('\\') && read.trim().contains(char::is_control);
    let is_script = inside.contains(['\'', '"']) && !inside.contains(":\\");
    (has_escapes && !is_script && !inside.starts_with('"')).then(|| inside.replace("\\\"", "\""))
}
