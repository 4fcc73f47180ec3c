//! What was chosen before a game, such as a random start, which its first position does not tell.

use std::collections::BTreeMap;

use super::settings::Settings;
use crate::games::Editable;
use crate::session::{Matchup, Session};

const FIRST: &str = "first";

/// Keys and values as in a game's section of the settings. Empty if they are not known.
pub(crate) type Chosen = BTreeMap<String, String>;

pub(super) fn of(matchup: &Matchup) -> Chosen {
    let (mut options, mut first) = (matchup.options.clone(), matchup.first);
    let keys = options.mode().option_keys().into_iter();
    keys.filter_map(|key| Some((key.id().to_owned(), options.edit(key)?.text)))
        .chain([(FIRST.to_owned(), Editable::keyword(&mut first).text)])
        .collect()
}

/// What a rematch starts from: what was chosen or, if that is not known, what the settings say.
/// Either is believed only if it draws this very start from the game's seed.
pub(super) fn matchup(chosen: &Chosen, session: &Session, settings: &Settings) -> Matchup {
    let fixed = Matchup::of(session);
    let mode = fixed.options.mode();
    let candidates = if chosen.is_empty() {
        let (options, first) = (settings.options(mode), settings.first(mode.game));
        vec![
            (options.clone(), first),
            (options, fixed.first),
            (fixed.options.clone(), first),
        ]
    } else {
        let (mut options, mut first) = (fixed.options.clone(), fixed.first);
        let read = |editable: Editable, key: &str| editable.set(chosen.get(key)?).ok();
        for key in mode.option_keys() {
            options.edit(key).and_then(|option| read(option, key.id()));
        }
        read(Editable::keyword(&mut first), FIRST);
        vec![(options, first)]
    };
    let with = |(options, first)| Matchup {
        options,
        first,
        players: fixed.players.clone(),
    };
    let draws_this_start =
        |matchup: &Matchup| matchup.start(session.seed()).start() == session.start();
    let found = candidates.into_iter().map(with).find(draws_this_start);
    found.unwrap_or(fixed)
}
