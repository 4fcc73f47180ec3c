//! From settings to the text of a file: all of them, or one change that disturbs nothing else.

use toml_edit::{Decor, DocumentMut, Item, TableLike, Value};

use super::read::{read, source_of};
use super::{Key, Problem, Settings};
use crate::arena::bot::write_command;
use crate::games::{GameKind, Shape};
use crate::store::lock::Lock;
use crate::store::{Store, StoreError, at, files};

impl Store {
    /// Changes one key of the file as it is now. A file with an error is never written.
    pub(crate) fn save_setting(&self, key: Key, text: &str) -> Result<(), StoreError> {
        let path = self.config_file.as_deref().ok_or(StoreError::NoHome)?;
        let _lock = Lock::on(path, self.lock_patience).map_err(at(path))?;
        let source = source_of(path).map_err(at(path))?;
        match with_setting(&source, key, text) {
            Some(edited) if is_sound(&source) && is_sound(&edited) => {
                files::replace(path, |out| out.write_all(edited.as_bytes())).map_err(at(path))
            }
            _ => Err(StoreError::NotUnderstood(path.to_owned())),
        }
    }
}

fn is_sound(source: &str) -> bool {
    let (_, problems) = read(source);
    !problems.iter().any(Problem::is_error)
}

impl Settings {
    /// Every setting, as a file that would give the same.
    pub(crate) fn to_toml(&self) -> String {
        let mut document = DocumentMut::new();
        for key in Key::all() {
            if let Some(table) = table_of(&mut document, key) {
                table.insert(key.name(), Item::Value(toml_value(key, &self.get(key))));
            }
        }
        for (mode, bot) in &self.bots {
            let command = write_command(&bot.words);
            let bots = document["bots"].or_insert(toml_edit::table());
            if let Some(bots) = bots.as_table_mut() {
                bots.set_implicit(true);
            }
            bots[mode.id()].or_insert(toml_edit::table())[&bot.name] = toml_edit::value(command);
        }
        document.to_string()
    }
}

/// The file with one setting changed. A default is not written, unless a comment hangs on its line.
fn with_setting(source: &str, key: Key, text: &str) -> Option<String> {
    let mut document: DocumentMut = source.parse().ok()?;
    // In a file that has only comments, they would sink below whatever is added.
    let mut preamble = String::new();
    if document.is_empty() {
        preamble = std::mem::take(&mut document).to_string();
        if !preamble.is_empty() && !preamble.ends_with('\n') {
            preamble.push('\n');
        }
    }

    let table = table_of(&mut document, key)?;
    let mut value = toml_value(key, text);
    if text == Settings::default().get(key) && !is_commented(table, key.name()) {
        table.remove(key.name());
    } else if let Some(old) = table.get_mut(key.name()).and_then(Item::as_value_mut) {
        *value.decor_mut() = old.decor().clone();
        *old = value;
    } else {
        table.insert(key.name(), Item::Value(value));
    }

    let section = key.game().map(GameKind::id);
    let is_bare = |item: &Item| {
        item.as_table()
            .is_some_and(|table| table.is_empty() && !has_comment(table.decor()))
    };
    document.retain(|name, item| Some(name) != section || !is_bare(item));
    Some(preamble + &document.to_string())
}

fn is_commented(table: &dyn TableLike, name: &str) -> bool {
    table.get_key_value(name).is_some_and(|(key, item)| {
        has_comment(key.leaf_decor())
            || item
                .as_value()
                .is_some_and(|value| has_comment(value.decor()))
    })
}

fn has_comment(decor: &Decor) -> bool {
    let around = [decor.prefix(), decor.suffix()];
    around
        .into_iter()
        .flatten()
        .any(|raw| raw.as_str().is_some_and(|raw| raw.contains('#')))
}

/// The table that holds a key, made if need be.
fn table_of(document: &mut DocumentMut, key: Key) -> Option<&mut dyn TableLike> {
    match key.game() {
        Some(game) => document
            .entry(game.id())
            .or_insert(toml_edit::table())
            .as_table_like_mut(),
        None => Some(document.as_table_mut()),
    }
}

fn toml_value(key: Key, text: &str) -> Value {
    match key.shape() {
        Shape::Switch | Shape::Whole { .. } => text.parse().unwrap_or_else(|_| text.into()),
        Shape::Words(_) | Shape::List(_) => text.into(),
    }
}
