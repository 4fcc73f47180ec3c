//! Where the files are, and what can go wrong with one.

use std::io;
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

/// A place is `None` when there is no home folder.
#[derive(Debug, Clone, Default)]
pub(crate) struct Store {
    pub config_file: Option<PathBuf>,
    pub data_folder: Option<PathBuf>,
}

#[derive(Debug)]
pub(crate) enum StoreError {
    NoHome,
    Io(PathBuf, io::Error),
    /// The file is left alone because it could not be understood.
    NotUnderstood(PathBuf),
}

impl Store {
    /// The platform's folders, unless others are given.
    pub(crate) fn locate(config_file: Option<PathBuf>, data_folder: Option<PathBuf>) -> Self {
        let platform = etcetera::base_strategy::choose_native_strategy().ok();
        let inside = |base: Option<PathBuf>| {
            base.filter(|base| base.is_absolute())
                .map(|base| base.join("jeux"))
        };
        let config_folder = inside(platform.as_ref().map(BaseStrategy::config_dir));
        Self {
            config_file: config_file.or(config_folder.map(|folder| folder.join("config.toml"))),
            data_folder: data_folder.or(inside(platform.as_ref().map(BaseStrategy::data_dir))),
        }
    }

    pub(super) fn data_path(&self, name: impl AsRef<Path>) -> Result<PathBuf, StoreError> {
        self.data_folder
            .as_ref()
            .map(|folder| folder.join(name))
            .ok_or(StoreError::NoHome)
    }
}

/// Names the file in an I/O error.
pub(super) fn at(path: &Path) -> impl Fn(io::Error) -> StoreError {
    move |error| StoreError::Io(path.to_owned(), error)
}
