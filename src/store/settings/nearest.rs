//! What was meant by a name that is no setting's: a misspelling, its French twin, or the right name
//! in the wrong section.

use super::Key;
use crate::games::keyword::simplified;
use crate::games::{GameKind, Mode};

pub(super) const BOTS: &str = "bots";

/// As it should be written. `None` if nothing is near.
pub(super) fn suggestion(path: &[String]) -> Option<String> {
    match path {
        [section, game, name] if means_bots(section) => {
            let game = nearest_game(game).map_or("GAME", GameKind::id);
            Some(format!("{BOTS}.{game}.{name}"))
        }
        [section, ..] if means_bots(section) => Some(format!("{BOTS}.GAME.NAME")),
        _ => match nearest_keys(path)[..] {
            [] => None,
            [key] => Some(key.path()),
            [key, ..] => Some(format!("GAME.{}", key.name())),
        },
    }
}

/// Several if the section does not tell between games. Never those of another game than its own.
pub(super) fn nearest_keys(path: &[String]) -> Vec<Key> {
    let Some((name, sections)) = path.split_last() else {
        return Vec::new();
    };
    let game = sections.iter().find_map(|section| nearest_game(section));
    let mut keys = Key::all();
    keys.retain(|key| game.is_none() || key.game().is_none() || key.game() == game);
    let mut found = nearest(name, keys, Key::spellings);
    let name = found.first().map(|key| key.name());
    found.retain(|key| Some(key.name()) == name);
    found
}

pub(super) fn nearest_game(name: &str) -> Option<GameKind> {
    let modes = nearest(name, Mode::all(), Mode::spellings);
    modes.first().map(|mode| mode.game)
}

pub(super) fn means_bots(name: &str) -> bool {
    ["bots", "bot", "robots", "robot"].contains(&simplified(name).as_str())
}

/// Those that are the fewest slips away, if that is no more than one for every four letters.
fn nearest<T: Copy>(
    typed: &str,
    candidates: impl IntoIterator<Item = T>,
    spellings: fn(T) -> &'static [&'static str],
) -> Vec<T> {
    let typed = simplified(typed).replace('-', "_");
    let slips = |spelling: &&str| {
        let most = (spelling.len() + 1) / 4;
        (typed.len().abs_diff(spelling.len()) <= most)
            .then(|| strsim::osa_distance(&typed, spelling))
            .filter(|&slips| slips <= most)
    };
    let near: Vec<(usize, T)> = candidates
        .into_iter()
        .filter_map(|item| Some((spellings(item).iter().filter_map(slips).min()?, item)))
        .collect();
    let fewest = near.iter().map(|&(slips, _)| slips).min();
    near.into_iter()
        .filter_map(|(slips, item)| (Some(slips) == fewest).then_some(item))
        .collect()
}
