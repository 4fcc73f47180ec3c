//! The words under the menu's picture.

use super::item::Item;
use crate::games::GameKind;
use crate::session::STEPS_PER_PATH;
use crate::tui::context::Context;
use crate::tui::widgets::progress;

#[derive(Default)]
pub(super) struct Description {
    /// What the item is.
    pub pitch: String,
    pub detail: String,
}

impl Description {
    /// `saved_game` is the index of the one that Continue would open.
    pub(super) fn of(item: Item, saved_game: usize, cx: &Context) -> Self {
        let text = &cx.text;
        let pitch = match item {
            Item::Continue => return Self::of_saved_game(saved_game, cx),
            Item::Game(game) => return Self::of_game(game, cx),
            Item::Quest => {
                return Self {
                    pitch: text.quest_pitch().to_string(),
                    detail: progress::in_words(cx.player().as_ref(), cx),
                };
            }
            Item::Explorer => text.explorer_pitch(),
            Item::Tournament => text.tournament_pitch(),
            Item::Learner => text.learner_pitch(),
            Item::History => text.history_pitch(),
            Item::Name => text.signing_pitch(),
            Item::Settings => text.settings_pitch(),
            Item::Language => text.menu_language_pitch(),
            Item::Quit => text.menu_quit_pitch(),
        };
        Self {
            pitch: pitch.to_string(),
            detail: String::new(),
        }
    }

    fn of_saved_game(index: usize, cx: &Context) -> Self {
        let (text, games) = (&cx.text, &cx.saved_games);
        let Some(game) = games.get(index).or(games.first()) else {
            return Self::default();
        };
        let name = text.game_name(game.session.start().mode());
        let [first, second] = text.seat_names(&game.session);
        let detail = match games.len() {
            1 => String::new(),
            count => format!("◀ {} / {count} ▶", (index + 1).min(count)),
        };
        Self {
            pitch: format!("{name} · {}", text.pairing(&first, &second)),
            detail,
        }
    }

    fn of_game(game: GameKind, cx: &Context) -> Self {
        let text = &cx.text;
        let mut details = Vec::new();
        if game.is_duel() {
            let level = text.opponent_name(cx.settings.computer(game).strategy, game);
            details.push(text.menu_opponent(&*level).to_string());
        }
        if let Some(score) = cx.summary.by_game.get(&game) {
            details.push(text.menu_record(score.wins, score.losses).to_string());
        }
        let stars = cx.stars(game).count();
        if stars > 0 {
            details.push(text.stars_out_of(stars, STEPS_PER_PATH).to_string());
        }
        Self {
            pitch: text.introduction(game.usual_mode()).pitch,
            detail: details.join(" · "),
        }
    }
}
