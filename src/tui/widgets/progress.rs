//! How far a player has come in the quest.

use crate::games::GameKind;
use crate::session::{Name, STEPS_PER_PATH};
use crate::tui::context::Context;

/// `Léa · 7 stars out of 20`.
pub(crate) fn in_words(player: Option<&Name>, cx: &Context) -> String {
    let Some(name) = player else {
        return cx.text.paths_new_player().to_string();
    };
    let count = |&game| cx.roster.stars(name, game).count();
    let earned: usize = GameKind::ALL.iter().map(count).sum();
    let total = GameKind::ALL.len() * STEPS_PER_PATH;
    format!("{name} · {}", cx.text.stars_out_of(earned, total))
}
