//! Text files as editors save them, read and written back in the same form.

const BYTE_ORDER_MARK: &str = "\u{feff}";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Encoding {
    Utf8,
    Utf16LittleEndian,
    Utf16BigEndian,
    /// Any 8-bit code page: each byte stands for itself, so comments come back unchanged.
    Latin1,
}

/// All that it takes to write a text back as its editor saved it.
#[derive(Debug, Clone, Copy)]
pub(super) struct FileFormat {
    encoding: Encoding,
    has_byte_order_mark: bool,
    line_ending: &'static str,
}

/// The text, with `\n` between lines, and the form that it came in.
pub(super) fn decode(bytes: &[u8]) -> (String, FileFormat) {
    let encoding = Encoding::detect(bytes);
    let text = encoding.decode(bytes);
    let form = FileFormat {
        encoding,
        has_byte_order_mark: text.starts_with(BYTE_ORDER_MARK),
        line_ending: line_ending_of(&text),
    };
    let plain_text = text
        .trim_start_matches(BYTE_ORDER_MARK)
        .replace("\r\n", "\n")
        .replace('\r', "\n");
    (plain_text, form)
}

pub(super) fn encode(text: &str, form: FileFormat) -> Vec<u8> {
    let mut text = text.replace('\n', form.line_ending);
    if form.has_byte_order_mark {
        text.insert_str(0, BYTE_ORDER_MARK);
    }
    form.encoding.encode(&text)
}

fn line_ending_of(text: &str) -> &'static str {
    if text.contains("\r\n") {
        "\r\n"
    } else if text.contains('\r') {
        "\r"
    } else {
        "\n"
    }
}

impl Encoding {
    fn detect(bytes: &[u8]) -> Self {
        match bytes {
            // The byte-order marks of UTF-16.
            [0xff, 0xfe, ..] => Self::Utf16LittleEndian,
            [0xfe, 0xff, ..] => Self::Utf16BigEndian,
            // Without a mark, UTF-16 shows by the zero byte that pads a first ASCII character.
            [1..=0x7f, 0, ..] => Self::Utf16LittleEndian,
            [0, 1..=0x7f, ..] => Self::Utf16BigEndian,
            _ if str::from_utf8(bytes).is_ok() => Self::Utf8,
            _ => Self::Latin1,
        }
    }

    fn decode(self, bytes: &[u8]) -> String {
        match self {
            Self::Utf8 => String::from_utf8_lossy(bytes).into_owned(),
            Self::Utf16LittleEndian => decode_utf16(bytes, u16::from_le_bytes),
            Self::Utf16BigEndian => decode_utf16(bytes, u16::from_be_bytes),
            Self::Latin1 => {
                // A file that was once UTF-8 may have kept its mark, which is no part of the text.
                let unmarked = bytes
                    .strip_prefix(BYTE_ORDER_MARK.as_bytes())
                    .unwrap_or(bytes);
                unmarked.iter().copied().map(char::from).collect()
            }
        }
    }

    fn encode(self, text: &str) -> Vec<u8> {
        match self {
            Self::Utf8 => text.as_bytes().to_vec(),
            Self::Utf16LittleEndian => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Self::Utf16BigEndian => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            Self::Latin1 => text
                .chars()
                .map(|c| u8::try_from(c).unwrap_or(b'?'))
                .collect(),
        }
    }
}

fn decode_utf16(bytes: &[u8], unit_of: fn([u8; 2]) -> u16) -> String {
    let (pairs, _odd_byte) = bytes.as_chunks();
    let units: Vec<u16> = pairs.iter().copied().map(unit_of).collect();
    String::from_utf16_lossy(&units)
}
