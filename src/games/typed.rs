//! Numbers and lists as people type them. What bots answer and what is stored is in `notation`.

use std::str::FromStr;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// What may set the thousands apart.
const GROUP_MARKS: [char; 4] = [' ', ',', '_', '\''];
const LIST_MARKS: &str = " ,;+|()[]{}";

/// The ASCII character that a keyboard or a word processor has put this one for. Unicode's own
/// folding would go too far, and make 102 of `10²`.
pub(crate) fn plain_character(c: char) -> char {
    const FULL_WIDTH_SHIFT: u32 = '！' as u32 - '!' as u32;
    match c {
        '！'..='～' => char::from((c as u32 - FULL_WIDTH_SHIFT) as u8),
        '’' => '\'',
        '、' => ',',
        _ if c.is_whitespace() => ' ',
        _ => c,
    }
}

/// `e` for `é`. Ligatures and full-width letters become plain ones too.
pub(crate) fn without_accents(text: &str) -> String {
    text.nfkd().filter(|&c| !is_combining_mark(c)).collect()
}

/// One whole number. Its digits may be in groups of three and in no others, so that neither `1,5`
/// nor `12 34` passes for one.
pub(crate) fn number<N: FromStr>(typed: &str) -> Option<N> {
    let plain: String = typed.chars().map(plain_character).collect();
    let plain = plain.trim();
    let unsigned = plain.strip_prefix('+').unwrap_or(plain);
    let groups: Vec<&str> = match unsigned.chars().find(|c| GROUP_MARKS.contains(c)) {
        Some(mark) => unsigned.split(mark).collect(),
        None => vec![unsigned],
    };
    let (first, others) = groups.split_first()?;
    let is_well_grouped = (1..=3).contains(&first.len())
        && !first.starts_with('0')
        && others.iter().all(|group| group.len() == 3);
    let digits = groups.concat();
    let is_number =
        (others.is_empty() || is_well_grouped) && digits.bytes().all(|byte| byte.is_ascii_digit());
    digits.parse().ok().filter(|_| is_number)
}

/// The items of a list such as `1,3,5`, `1 3 5` or `[1; 3; 5]`.
pub(crate) fn list_items(typed: &str) -> Vec<String> {
    let plain: String = typed.chars().map(plain_character).collect();
    let items = plain.split(|c| LIST_MARKS.contains(c));
    items
        .filter(|item| !item.is_empty())
        .map(str::to_owned)
        .collect()
}

pub(super) fn list_of_numbers<N: FromStr>(typed: &str) -> Option<Vec<N>> {
    let items = list_items(typed);
    items.iter().map(|item| item.parse().ok()).collect()
}
