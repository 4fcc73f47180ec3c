//! What Moodle makes of a hand-in: the names in its download, and text typed into its page.

const MARK: &str = "_assignsubmission_";
pub(super) const ONLINE_TEXT: &str = "onlinetext.html";

const LINE_ENDING_TAGS: [&str; 6] = ["br", "/p", "/div", "/pre", "/li", "/tr"];
const LONGEST_ENTITY: usize = 10;

/// `FULL NAME_123456_assignsubmission_file_`, then the name of the file if it is one.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Label<'a> {
    pub name: &'a str,
    pub id: &'a str,
    pub file: &'a str,
}

impl<'a> Label<'a> {
    pub(super) fn read(whole: &'a str) -> Option<Self> {
        let lower = whole.to_ascii_lowercase();
        lower.match_indices(MARK).find_map(|(place, _)| {
            let (name, id) = whole[..place].rsplit_once('_')?;
            let kind_and_file = &whole[place + MARK.len()..];
            let file = kind_and_file
                .find(['_', '.'])
                .map_or("", |end| &kind_and_file[end..]);
            let is_id = !id.is_empty() && id.bytes().all(|byte| byte.is_ascii_digit());
            is_id.then_some(Self {
                name: name.trim(),
                id,
                file: file.strip_prefix('_').unwrap_or(file),
            })
        })
    }
}

/// The C program that was pasted into the page, if that is what it holds.
pub(super) fn pasted_code(html: &str) -> Option<String> {
    let mut pieces = html.split('<');
    let mut code = unescaped(pieces.next()?);
    for piece in pieces {
        let (tag, text) = piece.split_once('>').unwrap_or(("", piece));
        let tag = tag.split_whitespace().next().unwrap_or_default();
        let tag = tag.trim_end_matches('/').to_ascii_lowercase();
        if LINE_ENDING_TAGS.contains(&&*tag) {
            code.push('\n');
        }
        if !matches!(&*tag, "title" | "style" | "script") {
            code += &unescaped(text);
        }
    }
    let is_code = ['(', '{', ';'].iter().all(|&sign| code.contains(sign));
    is_code.then(|| code.replace('\u{a0}', " ") + "\n")
}

fn unescaped(text: &str) -> String {
    let mut pieces = text.split('&');
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let entity = piece
            .split_once(';')
            .filter(|(name, _)| name.len() <= LONGEST_ENTITY);
        let known = entity.and_then(|(name, rest)| Some((character(name)?, rest)));
        let (c, rest) = known.unwrap_or(('&', piece));
        plain.push(c);
        plain += rest;
    }
    plain
}

fn character(entity: &str) -> Option<char> {
    match entity {
        "lt" => Some('<'),
        "gt" => Some('>'),
        "amp" => Some('&'),
        "quot" => Some('"'),
        "apos" => Some('\''),
        "nbsp" => Some(' '),
        _ => char::from_u32(match entity.strip_prefix("#x") {
            Some(digits) => u32::from_str_radix(digits, 16).ok()?,
            None => entity.strip_prefix('#')?.parse().ok()?,
        }),
    }
}
