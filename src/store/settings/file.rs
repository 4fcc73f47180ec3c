//! The user's settings file: read with the line of each problem, and edited without disturbing the rest.

use std::io::ErrorKind;
use std::ops::Range;
use std::path::Path;

use toml::de::{DeTable, DeValue};
use toml_edit::{DocumentMut, Item, TableLike, Value};

use super::{Key, Settings, Shape, encoding};
use crate::games::keyword::Keyword;
use crate::games::{GameKind, Invalid};
use crate::session::BotSpec;
use crate::store::{Store, StoreError, at, files};

const LARGEST_FILE: u64 = 1 << 20;
const NO_BREAK_SPACES: [char; 2] = ['\u{a0}', '\u{202f}'];

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Problem {
    /// From 1; 0 when it is about the whole file.
    pub line: usize,
    pub kind: ProblemKind,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum ProblemKind {
    TooLarge,
    Unreadable(String),
    /// With the setting that the line is about, if that can be told.
    Syntax {
        cause: String,
        key: Option<Key>,
    },
    Value {
        key: String,
        invalid: Invalid,
    },
    UnknownKey {
        key: String,
        nearest: &'static str,
    },
}

impl Problem {
    /// An error puts the whole file aside; anything else is a warning.
    pub(crate) fn is_error(&self) -> bool {
        !matches!(self.kind, ProblemKind::UnknownKey { .. })
    }
}

/// A `key = value` of the file.
struct Assignment {
    path: Vec<String>,
    text: String,
    span: Range<usize>,
}

impl Store {
    /// The settings in force, which are the defaults if any of the problems is an error.
    pub(crate) fn settings(&self) -> (Settings, Vec<Problem>) {
        let whole_file = |kind| (Settings::default(), vec![Problem { line: 0, kind }]);
        match self
            .config_file
            .as_deref()
            .map(|path| files::read(path, LARGEST_FILE))
        {
            None => (Settings::default(), Vec::new()),
            Some(Ok(bytes)) => read(&decode(&bytes).0),
            Some(Err(error)) if error.kind() == ErrorKind::FileTooLarge => {
                whole_file(ProblemKind::TooLarge)
            }
            Some(Err(error)) => whole_file(ProblemKind::Unreadable(error.to_string())),
        }
    }

    /// Changes one key of the file as it is now. A file with an error is never written.
    pub(crate) fn save_setting(&self, key: Key, text: &str) -> Result<(), StoreError> {
        let path: &Path = self.config_file.as_deref().ok_or(StoreError::NoHome)?;
        let _lock = files::lock(path).map_err(at(path))?;
        let (source, form) = decode(&files::read(path, LARGEST_FILE).map_err(at(path))?);
        let is_sound = |source: &str| !read(source).1.iter().any(Problem::is_error);
        let edited = is_sound(&source)
            .then(|| edit(&source, key, text))
            .flatten()
            .filter(|edited| is_sound(edited));
        let edited = edited.ok_or_else(|| StoreError::NotUnderstood(path.to_owned()))?;
        files::replace(path, |out| out.write_all(&encoding::encode(&edited, form)))
            .map_err(at(path))
    }
}

impl Settings {
    /// Every setting, as a file that would give the same.
    pub(crate) fn to_toml(&self) -> String {
        let mut document = DocumentMut::new();
        for &key in Key::ALL {
            if let Some((table, name)) = table_of(&mut document, key) {
                table.insert(name, Item::Value(toml_value(key, &self.get(key))));
            }
        }
        for (game, bot) in &self.bots {
            let command = shlex::try_join(bot.words.iter().map(String::as_str)).unwrap_or_default();
            let bots = document["bots"].or_insert(toml_edit::table());
            bots.as_table_mut()
                .into_iter()
                .for_each(|bots| bots.set_implicit(true));
            bots[game.id()].or_insert(toml_edit::table())[&bot.name] = toml_edit::value(command);
        }
        document.to_string()
    }
}

/// French keyboards slip in no-break spaces, which TOML refuses outside a comment or a string.
fn decode(bytes: &[u8]) -> (String, encoding::Form) {
    let (source, form) = encoding::decode(bytes);
    let is_spoilt = source.contains(NO_BREAK_SPACES) && DeTable::parse(&source).is_err();
    (
        if is_spoilt {
            source.replace(NO_BREAK_SPACES, " ")
        } else {
            source
        },
        form,
    )
}

/// Reads a file that gives every setting.
pub(super) fn read_complete(source: &str) -> Option<Settings> {
    let assignments = assignments(source).ok()?;
    let text = |key: Key| {
        let assignment = assignments
            .iter()
            .find(|assignment| key.id().split('.').eq(&assignment.path));
        assignment
            .map(|assignment| assignment.text.clone())
            .unwrap_or_default()
    };
    Settings::from_texts(text).ok()
}

pub(super) fn read(source: &str) -> (Settings, Vec<Problem>) {
    let line_ends: Vec<usize> = source
        .match_indices('\n')
        .map(|(offset, _)| offset)
        .collect();
    let line_at = |offset: usize| line_ends.partition_point(|&end| end < offset) + 1;
    let mut settings = Settings::default();
    let mut problems: Vec<Problem> = match assignments(source) {
        Ok(assignments) => (assignments.iter())
            .filter_map(|assignment| {
                let kind = assign(&mut settings, assignment).err()?;
                Some(Problem {
                    line: line_at(assignment.span.start),
                    kind,
                })
            })
            .collect(),
        Err(error) => {
            let line = line_at(error.span().unwrap_or_default().start);
            let kind = ProblemKind::Syntax {
                cause: error.message().to_owned(),
                key: key_on_line(source, line),
            };
            vec![Problem { line, kind }]
        }
    };
    problems.sort_by_key(|problem| (!problem.is_error(), problem.line));
    (
        if problems.iter().any(Problem::is_error) {
            Settings::default()
        } else {
            settings
        },
        problems,
    )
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
    if let [bots, game, name] = &path[..]
        && bots == "bots"
    {
        let bot = (
            GameKind::parse(game).map_err(wrong)?,
            BotSpec::parse(Some(name), text).map_err(wrong)?,
        );
        settings.bots.push(bot);
        return Ok(());
    }
    match Key::ALL.iter().find(|key| key.id().split('.').eq(path)) {
        Some(&key) => settings.set(key, text).map_err(wrong),
        None => Err(ProblemKind::UnknownKey {
            nearest: nearest_key(&dotted),
            key: dotted,
        }),
    }
}

/// A key in the wrong section is as likely as a misspelt one, so the last word counts double.
fn nearest_key(unknown: &str) -> &'static str {
    let unknown: String = unknown.to_lowercase().chars().take(60).collect();
    let last_word = |path: &str| path.rsplit('.').next().unwrap_or_default().to_owned();
    let distance = |known: &&str| {
        strsim::damerau_levenshtein(known, &unknown)
            + 2 * strsim::damerau_levenshtein(&last_word(known), &last_word(&unknown))
    };
    let known = Key::ALL
        .iter()
        .map(|key| key.id())
        .min_by_key(distance)
        .unwrap_or_default();
    if unknown.starts_with("bots") {
        "bots.dice.NAME"
    } else {
        known
    }
}

/// The setting that a line which does not parse was meant to give.
fn key_on_line(source: &str, line: usize) -> Option<Key> {
    let lines: Vec<&str> = source.lines().take(line).map(str::trim).collect();
    let name = lines.get(line - 1)?.split(['=', ':', ' ']).next()?;
    let section = lines
        .iter()
        .rev()
        .find_map(|line| line.strip_prefix('[')?.split(']').next());
    Key::parse(&section.map_or_else(|| name.to_owned(), |section| format!("{section}.{name}"))).ok()
}

fn assignments(source: &str) -> Result<Vec<Assignment>, toml::de::Error> {
    fn collect(table: &DeTable, prefix: &[String], source: &str, found: &mut Vec<Assignment>) {
        for (key, value) in table {
            let path = [prefix, &[key.get_ref().to_string()]].concat();
            match value.get_ref() {
                DeValue::Table(inner) => collect(inner, &path, source, found),
                _ => found.push(Assignment {
                    path,
                    text: text_of(value, source),
                    span: key.span(),
                }),
            }
        }
    }
    let mut found = Vec::new();
    collect(DeTable::parse(source)?.get_ref(), &[], source, &mut found);
    Ok(found)
}

/// A value as a flag would give it, so that `5`, `5.0` and `"5"` are the same, as are `[1, 3]` and `"1,3"`.
fn text_of(value: &toml::Spanned<DeValue>, source: &str) -> String {
    let written = || source.get(value.span()).unwrap_or_default().to_owned();
    match value.get_ref() {
        DeValue::String(text) => text.to_string(),
        DeValue::Integer(number) => i128::from_str_radix(number.as_str(), number.radix())
            .map_or_else(|_| written(), |n| n.to_string()),
        DeValue::Float(number) => number
            .as_str()
            .parse::<f64>()
            .map_or_else(|_| written(), |n| n.to_string()),
        DeValue::Array(items) => items
            .iter()
            .map(|item| text_of(item, source))
            .collect::<Vec<_>>()
            .join(","),
        _ => written(),
    }
}

/// The file with one setting changed. A default is not written, unless a comment hangs on its line.
fn edit(source: &str, key: Key, text: &str) -> Option<String> {
    let mut document: DocumentMut = source.parse().ok()?;
    // Comments at the end of the file would otherwise sink below whatever is added.
    let only_comments = document
        .is_empty()
        .then(|| std::mem::take(&mut document).to_string());
    let (table, name) = table_of(&mut document, key)?;
    let has_comment = |decor: &toml_edit::Decor| {
        [decor.prefix(), decor.suffix()]
            .into_iter()
            .flatten()
            .any(|raw| raw.as_str().is_some_and(|raw| raw.contains('#')))
    };
    let is_annotated = table.get_key_value(name).is_some_and(|(key, item)| {
        has_comment(key.leaf_decor())
            || item
                .as_value()
                .is_some_and(|value| has_comment(value.decor()))
    });
    let mut value = toml_value(key, text);
    match table.get_mut(name).and_then(Item::as_value_mut) {
        _ if text == Settings::default().get(key) && !is_annotated => drop(table.remove(name)),
        Some(old) => {
            *value.decor_mut() = old.decor().clone();
            *old = value;
        }
        None => drop(table.insert(name, Item::Value(value))),
    }
    let section = key.id().split_once('.').map(|(section, _)| section);
    document.retain(|name, item| {
        Some(name) != section
            || !item
                .as_table()
                .is_some_and(|table| table.is_empty() && !has_comment(table.decor()))
    });
    let mut edited = only_comments.unwrap_or_default();
    if !edited.is_empty() && !edited.ends_with('\n') {
        edited.push('\n');
    }
    Some(edited + &document.to_string())
}

/// The table that holds a key, made if need be, and the key's name in it.
fn table_of(document: &mut DocumentMut, key: Key) -> Option<(&mut dyn TableLike, &'static str)> {
    match key.id().split_once('.') {
        Some((section, name)) => Some((
            document
                .entry(section)
                .or_insert(toml_edit::table())
                .as_table_like_mut()?,
            name,
        )),
        None => Some((document.as_table_mut(), key.id())),
    }
}

fn toml_value(key: Key, text: &str) -> Value {
    match key.shape() {
        Shape::Switch | Shape::Number { .. } => text.parse().unwrap_or_else(|_| text.into()),
        Shape::Words(_) | Shape::List(_) => text.into(),
    }
}
