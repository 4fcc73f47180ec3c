//! Why TOML refuses a settings file, and how each line at fault should read. The library's own
//! messages are in English only, and speak of its grammar rather than of the mistake.

use toml::de::DeTable;
use toml_edit::Value;

use super::line::{Entry, Line, lines, unquoted};
use super::nearest::{BOTS, means_bots, nearest_game};
use super::write::toml_value;
use super::{Key, Mistake, Problem, ProblemKind, Settings};
use crate::games::{GameKind, Shape, typed};

const MOST_LINES_MENDED: usize = 20;

/// With each bare number such as `1 000` written as TOML wants it.
pub(super) fn with_plain_numbers(source: &str) -> String {
    let plain = |line: Line| {
        let entry = line.entry().filter(|entry| entry.has_equals_sign)?;
        let number: u64 = typed::number(entry.value)?;
        let takes_one = |key: Key| matches!(key.shape(), Shape::Whole { .. });
        if is_toml(line.text) || !line.key(&entry).is_some_and(takes_one) {
            return None;
        }
        let (name, rest) = line.text.split_once('=')?;
        let rest = rest.replacen(entry.value, &number.to_string(), 1);
        Some(format!("{name}={rest}"))
    };
    let lines = lines(source).map(|line| plain(line).unwrap_or_else(|| line.text.to_owned()));
    lines.collect::<Vec<_>>().join("\n")
}

/// The line that the library blames, and the others that can be mended, to spare a run for each.
pub(super) fn problems(source: &str, error: &toml::de::Error, blamed: usize) -> Vec<Problem> {
    let mut problems: Vec<Problem> = (lines(source).zip(1..))
        .filter(|(line, _)| !is_toml(line.text))
        .filter_map(|(text, line)| mended(text).map(|kind| Problem { line, kind }))
        .take(MOST_LINES_MENDED)
        .collect();
    if problems.iter().all(|problem| problem.line != blamed) {
        let line = lines(source).nth(blamed - 1);
        let kind = if error.message().contains("duplicate") {
            ProblemKind::Repeated
        } else {
            ProblemKind::Syntax(line.and_then(|line| line.key(&line.entry()?)))
        };
        problems.push(Problem { line: blamed, kind });
        problems.sort_by_key(|problem| problem.line);
    }
    problems
}

fn is_toml(text: &str) -> bool {
    DeTable::parse(text).is_ok()
}

fn mended(line: Line) -> Option<ProblemKind> {
    let (mistake, mended) = match line.header() {
        Some(header) => (Mistake::Header, mended_header(header)?),
        None => {
            let entry = line.entry()?;
            let key = line.key(&entry);
            let is_prose = !entry.has_equals_sign && key.is_none() && !line.is_about_a_bot(&entry);
            if is_prose || runs_on(entry.value) {
                return None;
            }
            if let Some(key) = key
                && entry.value.parse::<Value>().is_err()
                && let Err(invalid) = Settings::default().set(key, bare(entry.value))
            {
                let key = key.path();
                return Some(ProblemKind::Value { key, invalid });
            }
            mended_entry(&entry, key)?
        }
    };
    is_toml(&mended).then_some(ProblemKind::Mendable { mistake, mended })
}

/// Whether a value may go on in the next lines, so that this one cannot be judged alone.
fn runs_on(value: &str) -> bool {
    let is_open = |opening, closing| value.starts_with(opening) && !value.ends_with(closing);
    is_open('[', ']')
        || is_open('{', '}')
        || value.starts_with("\"\"\"")
        || value.starts_with("'''")
}

fn mended_header(header: &str) -> Option<String> {
    let known = |name| match unquoted(name) {
        name if means_bots(name) => Some(BOTS),
        name => nearest_game(name).map(GameKind::id),
    };
    let names: Option<Vec<&str>> = header.split('.').map(known).collect();
    Some(format!("[{}]", names?.join(".")))
}

/// With the first of its mistakes.
fn mended_entry(entry: &Entry, key: Option<Key>) -> Option<(Mistake, String)> {
    let (name_mistake, name) = match key {
        _ if is_toml(&format!("{} = 0", entry.name)) => (None, entry.name.to_owned()),
        Some(key) if entry.name.contains('.') => (Some(Mistake::KeySpelling), key.path()),
        Some(key) => (Some(Mistake::KeySpelling), key.name().to_owned()),
        None => {
            let quoted = toml_edit::Key::new(unquoted(entry.name));
            (Some(Mistake::BareKey), quoted.to_string())
        }
    };
    let sign_mistake = (!entry.has_equals_sign).then_some(Mistake::NoEqualsSign);
    let (value_mistake, value) = match entry.value.parse::<Value>() {
        Ok(_) => (None, entry.value.to_owned()),
        Err(_) => mended_value(entry.value, key).map(|(why, value)| (Some(why), value))?,
    };
    let mistake = name_mistake.or(sign_mistake).or(value_mistake)?;
    Some((mistake, format!("{name} = {value}")))
}

fn mended_value(written: &str, key: Option<Key>) -> Option<(Mistake, String)> {
    let value = bare(written);
    if let Some(key) = key
        && matches!(key.shape(), Shape::Switch | Shape::Whole { .. })
    {
        let mut settings = Settings::default();
        settings.set(key, value).ok()?;
        let mistake = match key.shape() {
            Shape::Switch => Mistake::Switch,
            _ => Mistake::NotAlone,
        };
        return Some((mistake, toml_value(key, &settings.get(key)).to_string()));
    }
    let mistake = if written.starts_with('"') && value.contains('\\') {
        Mistake::Backslash
    } else {
        Mistake::Quotes
    };
    (!value.is_empty()).then(|| (mistake, Value::from(value).to_string()))
}

/// Without its quotes, nor the mark with which C or JSON would end the line.
fn bare(value: &str) -> &str {
    unquoted(value.trim_end_matches([';', ',']))
}
