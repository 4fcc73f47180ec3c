//! Renaming or forgetting a player in every file of the data folder, or in none.
//!
//! The files are edited as plain JSON, so that what this release does not understand is kept.

use std::fs::{self, File};
use std::io::{ErrorKind, Read};
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::lock::Lock;
use super::record::{VERSION, unmarked};
use super::{Store, StoreError, at, files, finished, players, saved_game};
use crate::games::typed::without_accents;
use crate::session::Name;
use crate::system::text_of;

/// How every stored game and list of players begins.
const OUR_FORMAT: &[u8] = br#"{"v":"#;

impl Store {
    /// With no new name, forgets them: their games go, except finished ones against another person,
    /// who keeps the result. Returns whether any file had the name.
    pub(crate) fn rename_player(&self, old: &Name, new: Option<&Name>) -> Result<bool, StoreError> {
        let (history, players) = (self.history_file()?, self.data_path(players::FILE)?);
        let _history = Lock::on(&history, self.lock_patience).map_err(at(&history))?;
        let _players = Lock::on(&players, self.lock_patience).map_err(at(&players))?;
        self.sweep_drafts();

        let list = |folder: &Path| files::list(folder).map_err(at(folder));
        let mut paths = list(&self.data_path(saved_game::FOLDER)?)?;
        paths.extend(list(&self.data_path(finished::FOLDER)?)?);
        let mut lists_and_backups = list(files::folder(&history))?;
        lists_and_backups.retain(|path| is_ours(path));
        // The history is last, so that it never has to be put back on a full disk.
        lists_and_backups.sort_by_key(|path| *path == history);
        paths.extend(lists_and_backups);

        let mut changes = Vec::new();
        for path in paths {
            changes.extend(Renaming { old, new }.of_file(path)?);
        }
        apply_all(&changes)?;
        Ok(!changes.is_empty())
    }
}

/// The data folder may be any folder, with other programs' files in it.
fn is_ours(path: &Path) -> bool {
    let mut start = [0; OUR_FORMAT.len()];
    let name = lower_case_name(path);
    let mut starts_like_ours = || {
        let read = File::open(path).and_then(|mut file| file.read_exact(&mut start));
        read.is_ok() && start == OUR_FORMAT
    };
    // Windows refuses to read a lock that is held.
    !name.ends_with(".lock")
        && (name.contains("history.json") || name.contains("players.json") || starts_like_ours())
}

fn lower_case_name(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default();
    name.to_string_lossy().to_lowercase()
}

struct Rewrite {
    path: PathBuf,
    before: Vec<u8>,
    after: Vec<u8>,
}

fn apply_all(changes: &[Rewrite]) -> Result<(), StoreError> {
    for Rewrite { path, .. } in changes {
        files::check_replaceable(path).map_err(at(path))?;
    }
    for (done, Rewrite { path, after, .. }) in changes.iter().enumerate() {
        let applied = if after.is_empty() && !path.is_symlink() {
            files::remove(path)
        } else {
            files::replace(path, |out| out.write_all(after))
        };
        if let Err(error) = applied {
            for Rewrite { path, before, .. } in &changes[..done] {
                files::replace(path, |out| out.write_all(before)).ok();
            }
            return Err(at(path)(error));
        }
    }
    Ok(())
}

/// What becomes of one game, or of one list of players.
enum Edit {
    Kept,
    Changed(Value),
    Removed,
    /// The name is in something that cannot be understood, at about this line.
    Stuck(usize),
}

#[derive(Clone, Copy)]
struct Renaming<'a> {
    old: &'a Name,
    new: Option<&'a Name>,
}

impl Renaming<'_> {
    /// `None` if the name is not in it.
    fn of_file(self, path: PathBuf) -> Result<Option<Rewrite>, StoreError> {
        let before = match fs::read(&path) {
            // Another copy has just finished this game.
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            read => read.map_err(at(&path))?,
        };
        let name = lower_case_name(&path);
        let is_unfinished = files::folder(&path).ends_with(saved_game::FOLDER);
        let text;
        let documents: Vec<&[u8]> = if name.contains("history") || name.contains(".jsonl") {
            before.split_inclusive(|&byte| byte == b'\n').collect()
        } else {
            text = text_of(&before);
            vec![text.as_bytes()]
        };

        let (mut after, mut is_changed) = (Vec::new(), false);
        for (index, &document) in documents.iter().enumerate() {
            match self.of_document(document, is_unfinished) {
                // A game that cannot be read counts for nobody, and need not hold up a new name.
                Edit::Stuck(line) if self.new.is_none() || name.contains("players") => {
                    return Err(StoreError::NameStuck(path, index + line));
                }
                Edit::Kept | Edit::Stuck(_) => after.extend(document),
                Edit::Changed(value) => {
                    after.extend(format!("{value}\n").bytes());
                    is_changed = true;
                }
                Edit::Removed => is_changed = true,
            }
        }
        Ok(is_changed.then_some(Rewrite {
            path,
            before,
            after,
        }))
    }

    fn of_document(self, json: &[u8], is_unfinished: bool) -> Edit {
        let parsed = serde_json::from_slice::<Value>(unmarked(json).trim_ascii_end());
        let line = parsed.as_ref().err().map_or(1, serde_json::Error::line);
        match parsed {
            Ok(game) if game["v"] == VERSION && game["seats"].is_array() => {
                self.of_game(game, is_unfinished)
            }
            Ok(list) if list["v"] == VERSION && list["players"].is_array() => self.of_players(list),
            _ if mentions(&text_of(json), self.old) => Edit::Stuck(line),
            _ => Edit::Kept,
        }
    }

    fn of_game(self, mut game: Value, is_unfinished: bool) -> Edit {
        let (mut is_theirs, mut has_a_person) = (false, false);
        for seat in game["seats"].as_array_mut().into_iter().flatten() {
            if is_name(&seat["human"], self.old) {
                is_theirs = true;
                *seat = (self.new).map_or(json!("forgotten"), |new| json!({"human": new.as_str()}));
            }
            has_a_person |= seat["human"].is_string();
        }
        if !is_theirs {
            Edit::Kept
        } else if self.new.is_none() && (is_unfinished || !has_a_person) {
            Edit::Removed
        } else {
            Edit::Changed(game)
        }
    }

    fn of_players(self, mut list: Value) -> Edit {
        let Some(entries) = list["players"].as_array_mut() else {
            return Edit::Kept;
        };
        let hides_it =
            |entry: &Value| !entry["name"].is_string() && mentions(&entry.to_string(), self.old);
        if entries.iter().any(hides_it) {
            return Edit::Stuck(1);
        } else if !entries
            .iter()
            .any(|entry| is_name(&entry["name"], self.old))
        {
            return Edit::Kept;
        }
        match self.new {
            None => entries.retain(|entry| !is_name(&entry["name"], self.old)),
            // Entries that now share a name are merged as they are read.
            Some(new) => (entries.iter_mut())
                .filter_map(|entry| entry.get_mut("name"))
                .filter(|name| is_name(name, self.old) || is_name(name, new))
                .for_each(|name| *name = new.as_str().into()),
        }
        Edit::Changed(list)
    }
}

fn is_name(value: &Value, name: &Name) -> bool {
    (value.as_str()).is_some_and(|text| text.parse::<Name>().is_ok_and(|found| found == *name))
}

/// Whether broken JSON may hold a name. In doubt, it does.
fn mentions(text: &str, name: &Name) -> bool {
    let words = |text: &str| -> Vec<String> {
        let plain = without_accents(text).to_uppercase();
        let words = plain.split(|c: char| c.is_whitespace() || "\"'\\,:{}[]".contains(c));
        words
            .filter(|word| !word.is_empty())
            .map(str::to_owned)
            .collect()
    };
    // Scripts write é as \u00e9, and PowerShell appends UTF-16, in which ASCII has zeros.
    let unescaped =
        |piece: &str| serde_json::from_str(&format!("\"{piece}\"")).unwrap_or(piece.to_owned());
    let pieces: Vec<String> = text.replace('\0', "").split('"').map(unescaped).collect();
    let (found, wanted) = (words(&pieces.join(" ")), words(name.as_str()));
    wanted.is_empty() || found.windows(wanted.len()).any(|run| run == wanted)
}
