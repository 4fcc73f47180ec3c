//! The files of an untidy hand-in, without the clutter that systems and editors leave.

use std::cell::OnceCell;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::system::text_of;

const CLUTTER: [&str; 8] = [
    "__macosx",
    "__pycache__",
    "cmakefiles",
    "node_modules",
    "site-packages",
    "venv",
    "thumbs.db",
    "desktop.ini",
];
/// In bytes.
const LARGEST_TEXT: u64 = 8 << 20;
/// So many bytes tell text from the rest.
const SAMPLE: u64 = 512;

pub(super) struct HandedFile {
    /// From the hand-in's folder.
    pub path: PathBuf,
    /// The same in lower case, with `/` between its parts.
    pub key: String,
    pub content: Content,
    /// Its text as the compiler gets it, once it is known to be C.
    pub as_c: OnceCell<String>,
}

pub(super) enum Content {
    /// With `\n` for its line ends, however it was saved.
    Text(String),
    /// One for this system.
    Executable,
    Other,
}

impl HandedFile {
    /// In lower case.
    pub(super) fn name(&self) -> &str {
        self.key.rsplit('/').next().unwrap_or_default()
    }

    /// In lower case, and with its last `/`.
    pub(super) fn folder(&self) -> &str {
        &self.key[..self.key.len() - self.name().len()]
    }

    /// In lower case. `main.c.txt` has two.
    pub(super) fn extensions(&self) -> impl DoubleEndedIterator<Item = &str> {
        let after_stem = self.name().split_once('.').map_or("", |(_, rest)| rest);
        after_stem.split('.').map(str::trim)
    }

    pub(super) fn has_extension(&self, extension: &str) -> bool {
        self.extensions().next_back() == Some(extension)
    }

    /// Also as in `main.c~` and `main.c.txt`.
    pub(super) fn had_extension(&self, extension: &str) -> bool {
        let is_it = |found: &str| found.split(['~', '#', ' ', '_']).next() == Some(extension);
        self.extensions().any(is_it)
    }

    /// Unless it is blank.
    pub(super) fn text(&self) -> Option<&str> {
        match &self.content {
            Content::Text(text) if !text.trim().is_empty() => Some(text),
            _ => None,
        }
    }
}

/// The shallowest first. Only plain files count: a link could lead anywhere.
pub(super) fn read_all(root: &Path) -> io::Result<Vec<HandedFile>> {
    let mut files = Vec::new();
    let mut folders = vec![PathBuf::new()];
    let mut next = 0;
    while let Some(folder) = folders.get(next).cloned() {
        next += 1;
        let mut entries = fs::read_dir(root.join(&folder))?.collect::<io::Result<Vec<_>>>()?;
        entries.sort_unstable_by_key(fs::DirEntry::file_name);
        for entry in entries {
            let name = key_of(Path::new(&entry.file_name()));
            let (path, kind) = (folder.join(entry.file_name()), entry.file_type()?);
            if name.starts_with('.') || CLUTTER.contains(&name.as_str()) {
                continue;
            } else if kind.is_dir() {
                folders.push(path);
            } else if kind.is_file() {
                let content = content_of(&entry.path())?;
                let key = key_of(&path);
                files.push(HandedFile {
                    path,
                    key,
                    content,
                    as_c: OnceCell::new(),
                });
            }
        }
    }
    Ok(files)
}

/// How a path is compared, since students' systems ignore case and spell accents in several ways.
pub(super) fn key_of(path: &Path) -> String {
    let name = text_of(path.as_os_str().as_encoded_bytes());
    let composed: String = unicode_normalization::UnicodeNormalization::nfc(&*name).collect();
    composed.to_lowercase().replace('\\', "/")
}

fn content_of(path: &Path) -> io::Result<Content> {
    let mut file = File::open(path)?;
    let mut bytes = Vec::new();
    (&mut file).take(SAMPLE).read_to_end(&mut bytes)?;
    if is_executable(&bytes) {
        return Ok(Content::Executable);
    }
    let is_control = |c: char| c < '\t';
    if file.metadata()?.len() > LARGEST_TEXT || decode(&bytes).contains(is_control) {
        return Ok(Content::Other);
    }
    file.take(LARGEST_TEXT).read_to_end(&mut bytes)?;
    Ok(Content::Text(decode(&bytes)))
}

fn is_executable(start: &[u8]) -> bool {
    match start {
        [b'M', b'Z', ..] => cfg!(windows),
        // An object file has the same first bytes, and another type.
        [0xcf, 0xfa, 0xed, 0xfe, ..] => cfg!(target_vendor = "apple") && start.get(12) == Some(&2),
        [0xca, 0xfe, 0xba, 0xbe, ..] => cfg!(target_vendor = "apple"),
        [0x7f, b'E', b'L', b'F', ..] => {
            cfg!(all(unix, not(target_vendor = "apple"))) && matches!(start.get(16), Some(2 | 3))
        }
        _ => false,
    }
}

fn decode(bytes: &[u8]) -> String {
    let text = text_of(bytes);
    // DOS ended its files with Ctrl-Z.
    let text = text
        .trim_end_matches(['\x1a', '\0'])
        .replace('\u{feff}', "");
    text.replace("\r\n", "\n").replace('\r', "\n")
}
