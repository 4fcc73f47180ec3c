//! Text files as editors save them, read and written back in the same form.

const BYTE_ORDER_MARK: char = '\u{feff}';

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Encoding {
    Utf8,
    Utf16 {
        big_endian: bool,
    },
    /// Any 8-bit code page: each byte stands for itself, so comments come back unchanged.
    Latin1,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Form {
    encoding: Encoding,
    has_mark: bool,
    line_ending: &'static str,
}

/// The text, with `\n` between lines, and the form that it came in.
pub(super) fn decode(bytes: &[u8]) -> (String, Form) {
    let encoding = match bytes {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => Encoding::Utf16 { big_endian: false },
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => Encoding::Utf16 { big_endian: true },
        _ if str::from_utf8(bytes).is_ok() => Encoding::Utf8,
        _ => Encoding::Latin1,
    };
    let text = match encoding {
        Encoding::Utf8 => String::from_utf8_lossy(bytes).into_owned(),
        Encoding::Utf16 { big_endian } => {
            let unit = if big_endian {
                u16::from_be_bytes
            } else {
                u16::from_le_bytes
            };
            String::from_utf16_lossy(
                &bytes
                    .as_chunks()
                    .0
                    .iter()
                    .copied()
                    .map(unit)
                    .collect::<Vec<_>>(),
            )
        }
        Encoding::Latin1 => {
            let unmarked = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
            unmarked.iter().copied().map(char::from).collect()
        }
    };
    let line_ending = ["\r\n", "\r"]
        .into_iter()
        .find(|ending| text.contains(ending))
        .unwrap_or("\n");
    let form = Form {
        encoding,
        has_mark: text.starts_with(BYTE_ORDER_MARK),
        line_ending,
    };
    (
        text.trim_start_matches(BYTE_ORDER_MARK)
            .replace("\r\n", "\n")
            .replace('\r', "\n"),
        form,
    )
}

pub(super) fn encode(text: &str, form: Form) -> Vec<u8> {
    let mut text = text.replace('\n', form.line_ending);
    if form.has_mark {
        text.insert(0, BYTE_ORDER_MARK);
    }
    match form.encoding {
        Encoding::Utf8 => text.into_bytes(),
        Encoding::Utf16 { big_endian } => text
            .encode_utf16()
            .flat_map(if big_endian {
                u16::to_be_bytes
            } else {
                u16::to_le_bytes
            })
            .collect(),
        Encoding::Latin1 => text
            .chars()
            .map(|c| u8::try_from(c).unwrap_or(b'?'))
            .collect(),
    }
}
