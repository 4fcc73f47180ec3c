//! Games in progress: one file each, so that two copies of the program never overwrite each other's.

use std::fs;
use std::path::PathBuf;

use jiff::Timestamp;

use super::record::{GameId, Record, is_newer};
use super::{Store, StoreError, at, files};
use crate::session::{Name, Session};

const FOLDER: &str = "unfinished";
const LARGEST_FILE: u64 = 16 << 20;

#[derive(Debug, Clone)]
pub(crate) struct Unfinished {
    pub id: GameId,
    pub session: Session,
}

impl Unfinished {
    /// Only the latest are opened at start-up. Older ones come back once these are finished or dropped.
    pub(crate) const OFFERED: usize = 9;
}

impl Store {
    fn unfinished_file(&self, id: &GameId) -> Result<PathBuf, StoreError> {
        Ok(self.data_path(FOLDER)?.join(format!("{}.json", id.0)))
    }

    pub(crate) fn save_unfinished(&self, game: &Unfinished) -> Result<(), StoreError> {
        let path = self.unfinished_file(&game.id)?;
        let record = Record::of(&game.session, &game.id, Timestamp::now());
        files::replace(&path, |out| out.write_all(&record.line()?)).map_err(at(&path))
    }

    pub(crate) fn drop_unfinished(&self, id: &GameId) -> Result<(), StoreError> {
        let path = self.unfinished_file(id)?;
        if path.exists() {
            fs::remove_file(&path).map_err(at(&path))
        } else {
            Ok(())
        }
    }

    /// Moves a game that has ended to the history. Its save goes only once it is safely there.
    pub(crate) fn finish(&self, game: &Unfinished) -> Result<(), StoreError> {
        self.record(&game.session, Timestamp::now())?;
        self.drop_unfinished(&game.id)
    }

    /// The latest games first, and the new names of the damaged files that were set aside.
    pub(crate) fn unfinished(&self) -> (Vec<Unfinished>, Vec<PathBuf>) {
        let mut set_aside = Vec::new();
        let games = self
            .unfinished_games(&mut set_aside)
            .take(Unfinished::OFFERED)
            .collect();
        (games, set_aside)
    }

    fn unfinished_games(&self, set_aside: &mut Vec<PathBuf>) -> impl Iterator<Item = Unfinished> {
        let listing = self
            .data_path(FOLDER)
            .ok()
            .and_then(|folder| fs::read_dir(folder).ok());
        let mut saves: Vec<_> = (listing.into_iter().flatten().flatten())
            .filter(|file| {
                file.path()
                    .extension()
                    .is_some_and(|extension| extension == "json")
            })
            .map(|file| {
                (
                    file.metadata().and_then(|file| file.modified()).ok(),
                    file.path(),
                )
            })
            .collect();
        saves.sort_unstable();
        saves.into_iter().rev().filter_map(|(_, path)| {
            let bytes = files::read(&path, LARGEST_FILE)
                .ok()
                .filter(|_| path.exists())?;
            let session = Record::parse(&bytes).and_then(|record| record.session());
            let aside = path.with_added_extension("damaged");
            if session.is_none() && !is_newer(&bytes) && fs::rename(&path, &aside).is_ok() {
                set_aside.push(aside);
            }
            Some(Unfinished {
                id: GameId(path.file_stem()?.to_str()?.to_owned()),
                session: session?,
            })
        })
    }

    pub(super) fn rename_in_unfinished(
        &self,
        old: &Name,
        new: Option<&Name>,
    ) -> Result<(), StoreError> {
        let games: Vec<Unfinished> = self.unfinished_games(&mut Vec::new()).collect();
        for mut game in games.into_iter().rev() {
            match (game.session.rename(old, new), new) {
                (false, _) => {}
                (true, Some(_)) => self.save_unfinished(&game)?,
                (true, None) => self.drop_unfinished(&game.id)?,
            }
        }
        Ok(())
    }
}
