//! What a file is: an archive by its first bytes, or clutter by its name.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use zip::CompressionMethod;
use zip::read::ZipFileEntry;

use super::names::extension;
use super::omission::Reason;

pub(super) const ARCHIVE_EXTENSIONS: [&str; 10] = [
    "zip", "tar", "gz", "tgz", "rar", "7z", "xz", "bz2", "zst", "txz",
];
pub(super) const SOURCE_EXTENSIONS: [&str; 5] = ["c", "cc", "cpp", "py", "exe"];
/// What goes with a program, and is none.
pub(super) const COMPANION_EXTENSIONS: [&str; 12] = [
    "h", "o", "txt", "md", "pdf", "doc", "docx", "odt", "rtf", "html", "png", "jpg",
];
/// These are zips too, but no student packed them.
const ZIPPED_DOCUMENTS: [&str; 10] = [
    "docx", "xlsx", "pptx", "odt", "ods", "odp", "odg", "pages", "jar", "whl",
];
const CLUTTER: [&str; 8] = [
    "__macosx",
    "__pycache__",
    "thumbs.db",
    "ehthumbs.db",
    "desktop.ini",
    "$recycle.bin",
    "system volume information",
    "icon\r",
];

const TAR_BLOCK: u64 = 512;
/// Where each signature lies, and what it shows.
const SIGNATURES: [(usize, &[u8], Format); 9] = [
    (257, b"ustar", Format::Tar),
    (0, b"PK\x03\x04", Format::Zip),
    (0, b"PK\x05\x06", Format::Zip),
    (0, b"\x1f\x8b", Format::Gzip),
    (0, b"Rar!\x1a", Format::Other("rar")),
    (0, b"7z\xbc\xaf", Format::Other("7z")),
    (0, b"\xfd7zXZ", Format::Other("xz")),
    (0, b"BZh", Format::Other("bzip2")),
    (0, b"\x28\xb5\x2f\xfd", Format::Other("zstd")),
];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Format {
    Zip,
    Tar,
    Gzip,
    Other(&'static str),
}

impl Format {
    /// `None` for what is no archive. The name comes second, since people rename archives.
    pub(super) fn of(path: &Path) -> io::Result<Option<Self>> {
        let extension = extension(&path.file_name().unwrap_or_default().to_string_lossy());
        if ZIPPED_DOCUMENTS.contains(&&*extension) {
            return Ok(None);
        }
        let mut start = Vec::new();
        File::open(path)?.take(TAR_BLOCK).read_to_end(&mut start)?;
        let signed = SIGNATURES.iter().find(|(offset, signature, _)| {
            start
                .get(*offset..)
                .is_some_and(|rest| rest.starts_with(signature))
        });
        let old_tar = is_a_tar_header(&start).then_some(Self::Tar);
        Ok(signed
            .map(|&(.., format)| format)
            .or(old_tar)
            .or(match &*extension {
                "zip" => Some(Self::Zip),
                "tar" => Some(Self::Tar),
                "gz" | "tgz" => Some(Self::Gzip),
                "rar" => Some(Self::Other("rar")),
                "7z" => Some(Self::Other("7z")),
                _ => None,
            }))
    }
}

/// The first tars have no signature, but a checksum.
fn is_a_tar_header(start: &[u8]) -> bool {
    start.len() as u64 == TAR_BLOCK && {
        let mut header = tar::Header::from_byte_slice(start).clone();
        let written = header.cksum().ok();
        header.set_cksum();
        written.is_some() && written == header.cksum().ok()
    }
}

/// Of any kind, even one that cannot be opened.
pub(crate) fn is_archive(path: &Path) -> bool {
    matches!(Format::of(path), Ok(Some(_)))
}

pub(super) fn check_readable(entry: &ZipFileEntry) -> Result<(), Reason> {
    match entry.compression() {
        _ if entry.encrypted() => Err(Reason::Encrypted),
        CompressionMethod::Stored | CompressionMethod::Deflated => Ok(()),
        _ => Err(Reason::OddCompression),
    }
}

/// What systems and editors leave behind: hidden files, backups, locks and thumbnails.
pub(super) fn is_clutter(name: &str) -> bool {
    name.starts_with('.')
        || name.starts_with("~$")
        || name.ends_with('~')
        || name.ends_with(":Zone.Identifier")
        || name.starts_with('#') && name.ends_with('#')
        || CLUTTER.contains(&&*name.to_lowercase())
}

/// Only an extension that we know is dropped, so that `j.dupont` stays whole.
pub(super) fn stem(name: &str) -> &str {
    let known = [
        &ARCHIVE_EXTENSIONS[..],
        &SOURCE_EXTENSIONS,
        &COMPANION_EXTENSIONS,
    ]
    .concat();
    match name.rsplit_once('.') {
        Some((rest, _)) if !rest.is_empty() && known.contains(&&*extension(name)) => {
            // As in `lea.tar.gz`, `lea.c.zip` and `lea.c.txt`.
            let is_double = matches!(&*extension(rest), "tar" | "c" | "py");
            rest.rsplit_once('.')
                .filter(|_| is_double)
                .map_or(rest, |(stem, _)| stem)
        }
        _ => name,
    }
}
