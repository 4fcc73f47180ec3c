//! What Moodle and Canvas make of a hand-in: the names in a download, and text typed into a page.

use html5gum::{Token, Tokenizer};

const MARK: &str = "_assignsubmission_";
const BLOCKS: [&[u8]; 6] = [b"br", b"p", b"div", b"pre", b"li", b"tr"];
const HIDDEN: [&[u8]; 3] = [b"title", b"style", b"script"];
/// The first line of a program starts with one of these.
const FIRST_WORDS: [&str; 9] = [
    "#", "/*", "//", "int ", "int*", "void ", "static ", "typedef ", "const ",
];

/// `FULL NAME_123456_assignsubmission_file_`, then the name of the file if it is one.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct SubmissionName<'a> {
    pub name: &'a str,
    /// A group's folder may have none.
    pub id: Option<&'a str>,
    pub file: &'a str,
}

impl<'a> SubmissionName<'a> {
    pub(super) fn read(whole: &'a str) -> Option<Self> {
        let place = whole.to_ascii_lowercase().find(MARK)?;
        let (name, id) = match whole[..place].rsplit_once('_') {
            Some((name, id)) if is_id(id) => (name, Some(id)),
            _ => (&whole[..place], None),
        };
        let kind_and_file = &whole[place + MARK.len()..];
        let file = (kind_and_file.find(['_', '.'])).map_or("", |end| &kind_and_file[end..]);
        Some(Self {
            name: name.trim(),
            id,
            file: file.strip_prefix('_').unwrap_or(file),
        })
    }

    /// `NAME_USERID_FILEID_des.c` or `NAME_LATE_USERID_text.html`, with what tells the file apart.
    pub(super) fn of_canvas(whole: &'a str) -> Option<(Self, &'a str)> {
        whole.match_indices('_').find_map(|(place, _)| {
            let name = whole[..place]
                .trim_end_matches("_LATE")
                .trim_end_matches("_late");
            let (id, rest) = whole[place + 1..].split_once('_')?;
            let (number, file) = match rest.split_once('_') {
                Some((number, file)) if is_id(number) && !file.is_empty() => (number, file),
                _ if rest == "text.html" => (id, rest),
                _ => return None,
            };
            let id = Some(id).filter(|id| is_id(id) && !name.is_empty())?;
            Some((
                Self {
                    name,
                    id: Some(id),
                    file,
                },
                number,
            ))
        })
    }
}

fn is_id(id: &str) -> bool {
    !id.is_empty() && id.bytes().all(|byte| byte.is_ascii_digit())
}

/// The C program that was pasted into the page, if it holds one, without the prose around it.
pub(super) fn pasted_code(html: &str) -> Option<String> {
    let (mut page, mut preformatted) = (String::new(), String::new());
    let (mut is_hidden, mut is_preformatted) = (false, false);
    for Ok(token) in Tokenizer::new(html) {
        let (tag, opens) = match &token {
            Token::StartTag(tag) => (&tag.name[..], true),
            Token::EndTag(tag) => (&tag.name[..], false),
            _ => (&b""[..], false),
        };
        let text = match &token {
            Token::String(text) if !is_hidden => String::from_utf8_lossy(text),
            _ if BLOCKS.contains(&tag) && (tag == b"br" || !opens) => "\n".into(),
            _ => "".into(),
        };
        page += &text;
        if is_preformatted {
            preformatted += &text;
        }
        is_hidden = if HIDDEN.contains(&tag) {
            opens
        } else {
            is_hidden
        };
        is_preformatted = if tag == b"pre" {
            opens
        } else {
            is_preformatted
        };
    }
    code_in(&preformatted).or_else(|| code_in(&page))
}

fn code_in(text: &str) -> Option<String> {
    let text = text.replace('\u{a0}', " ");
    let is_prose = |line: &&str| !FIRST_WORDS.iter().any(|word| line.trim().starts_with(word));
    let lines: Vec<&str> = text.lines().skip_while(is_prose).collect();
    let last = lines.iter().rposition(|line| line.contains('}'))?;
    let code = lines[..=last].join("\n") + "\n";
    (['(', '{', ';'].iter().all(|&sign| code.contains(sign))).then_some(code)
}
