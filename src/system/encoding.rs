//! How characters become bytes on this terminal, and back. Files, JSON and CSV are always UTF-8.

use std::borrow::Cow;
use std::ffi::{OsStr, OsString};
use std::sync::LazyLock;

use super::locale::{self, Variables};

/// Where Latin-9 differs from Latin-1, whose bytes are the first 256 code points.
const LATIN_9: [(u8, char); 8] = [
    (0xa4, '€'),
    (0xa6, 'Š'),
    (0xa8, 'š'),
    (0xb4, 'Ž'),
    (0xb8, 'ž'),
    (0xbc, 'Œ'),
    (0xbd, 'œ'),
    (0xbe, 'Ÿ'),
];
/// The bytes between ASCII and this one are controls.
const FIRST_LATIN: u8 = 0xa0;
/// In a command, which is kept and stored as text, a byte that is no character stands as this code
/// point plus itself: the very end of Unicode's private area.
const RAW_BYTES: u32 = 0x10_ff00;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Encoding {
    #[default]
    Utf8,
    Latin1,
    Latin9,
    /// Also any encoding that is not listed, since they all agree on ASCII.
    Ascii,
}

impl Encoding {
    /// That of this process's locale. A Windows console takes Unicode whatever the variables say.
    pub(crate) fn of_locale() -> Self {
        static FOUND: LazyLock<Encoding> =
            LazyLock::new(|| Encoding::read(&locale::environment, installed_codeset));
        if cfg!(windows) { Self::Utf8 } else { *FOUND }
    }

    /// A locale is believed by its name, since over ssh it is often not installed. `installed`
    /// gives the encoding of one whose name does not tell.
    pub(super) fn read(variables: Variables, installed: fn(&str) -> Option<String>) -> Self {
        let name = locale::name("LC_CTYPE", variables).unwrap_or_default();
        let (base, variant) = name.split_once('@').unwrap_or((&name, ""));
        match base.split_once('.') {
            Some((_, codeset)) => Self::named(codeset),
            // These say nothing about the terminal.
            None if base.is_empty() || locale::is_standard(base) => Self::Utf8,
            None => match installed(&name) {
                Some(codeset) => Self::named(&codeset),
                None if variant == "euro" => Self::Latin9,
                None => Self::Utf8,
            },
        }
    }

    fn named(codeset: &str) -> Self {
        let mut name = codeset.to_ascii_lowercase();
        name.retain(|c| c.is_ascii_alphanumeric());
        match name.trim_start_matches("iso") {
            "" | "utf8" => Self::Utf8,
            "88591" | "latin1" | "cp1252" | "1252" => Self::Latin1,
            "885915" | "latin9" => Self::Latin9,
            _ => Self::Ascii,
        }
    }

    /// The character that a byte is on its own. In UTF-8, only ASCII is.
    pub(crate) fn decode_byte(self, byte: u8) -> Option<char> {
        match self {
            _ if byte.is_ascii() => Some(byte.into()),
            _ if byte < FIRST_LATIN => None,
            Self::Utf8 | Self::Ascii => None,
            Self::Latin1 => Some(byte.into()),
            Self::Latin9 => {
                let changed = LATIN_9.iter().find(|&&(code, _)| code == byte);
                Some(changed.map_or(byte.into(), |&(_, c)| c))
            }
        }
    }

    /// The single byte that is this character, if there is one.
    pub(crate) fn encode_char(self, c: char) -> Option<u8> {
        let changed = || LATIN_9.iter().find(|pair| pair.1 == c).map(|pair| pair.0);
        let byte = u8::try_from(c).ok().or_else(changed)?;
        (self.decode_byte(byte) == Some(c)).then_some(byte)
    }

    /// A character that this encoding lacks becomes `?`.
    pub(crate) fn encode(self, text: &str) -> Cow<'_, [u8]> {
        if self == Self::Utf8 || text.is_ascii() {
            return text.as_bytes().into();
        }
        let encode = |c| self.encode_char(c).unwrap_or(b'?');
        text.chars().map(encode).collect()
    }

    /// Text from which [`Self::command_word`] gives back these very bytes.
    pub(crate) fn exact_word(self, word: &OsStr) -> String {
        let raw = |&byte: &u8| char::from_u32(RAW_BYTES + u32::from(byte));
        let mut text = String::new();
        for chunk in word.as_encoded_bytes().utf8_chunks() {
            for c in chunk.valid().chars() {
                if c.is_ascii() || (self == Self::Utf8 && raw_byte(c).is_none()) {
                    text.push(c);
                } else {
                    text.extend(c.to_string().as_bytes().iter().filter_map(raw));
                }
            }
            text.extend(chunk.invalid().iter().filter_map(raw));
        }
        text
    }

    /// A word of a command as a person reads it, with `\xe9` for a byte that is no character.
    pub(crate) fn readable(self, word: &str) -> String {
        let mut text = String::new();
        for chunk in bytes_of_word(word).utf8_chunks() {
            text.push_str(chunk.valid());
            for &byte in chunk.invalid() {
                match self.decode_byte(byte) {
                    Some(c) => text.push(c),
                    None => text.extend(byte.escape_ascii().map(char::from)),
                }
            }
        }
        text
    }

    /// A word of a command: in this encoding if that is how a file spells it, or else in UTF-8.
    pub(crate) fn command_word(self, word: &str) -> OsString {
        #[cfg(unix)]
        if word.chars().any(|c| raw_byte(c).is_some()) {
            return std::os::unix::ffi::OsStringExt::from_vec(bytes_of_word(word));
        }
        #[cfg(unix)]
        if let Cow::Owned(bytes) = self.encode(word) {
            let encoded: OsString = std::os::unix::ffi::OsStringExt::from_vec(bytes);
            if std::path::Path::new(&encoded).exists() {
                return encoded;
            }
        }
        word.into()
    }

    /// Valid UTF-8 is read as such in any locale: Latin text is hardly ever that by chance, while
    /// a script or a piped file often is.
    pub(crate) fn decode(self, bytes: &[u8]) -> Cow<'_, str> {
        if self == Self::Utf8 || str::from_utf8(bytes).is_ok() {
            return String::from_utf8_lossy(bytes);
        }
        let decode = |&byte| self.decode_byte(byte);
        let characters = bytes.iter().map(decode);
        characters
            .map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER))
            .collect()
    }
}

fn raw_byte(c: char) -> Option<u8> {
    let byte = u8::try_from(u32::from(c).checked_sub(RAW_BYTES)?).ok();
    byte.filter(|byte| !byte.is_ascii())
}

fn bytes_of_word(word: &str) -> Vec<u8> {
    let mut bytes = Vec::new();
    for c in word.chars() {
        match raw_byte(c) {
            Some(byte) => bytes.push(byte),
            None => bytes.extend(c.encode_utf8(&mut [0; 4]).bytes()),
        }
    }
    bytes
}

#[cfg(target_os = "linux")]
#[allow(unsafe_code)]
fn installed_codeset(name: &str) -> Option<String> {
    let name = std::ffi::CString::new(name).ok()?;
    // SAFETY: `name` is a C string. The locale is our own, and is freed once its text is copied.
    unsafe {
        let locale = libc::newlocale(libc::LC_CTYPE_MASK, name.as_ptr(), std::ptr::null_mut());
        if locale.is_null() {
            return None;
        }
        let codeset = std::ffi::CStr::from_ptr(libc::nl_langinfo_l(libc::CODESET, locale));
        let codeset = codeset.to_string_lossy().into_owned();
        libc::freelocale(locale);
        Some(codeset)
    }
}

/// On other systems, a locale that names no encoding is in UTF-8.
#[cfg(not(target_os = "linux"))]
fn installed_codeset(_name: &str) -> Option<String> {
    None
}
