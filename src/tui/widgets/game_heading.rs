//! The title bar of a game, played or replayed.

use crate::games::keyword::Keyword;
use crate::games::{Position, Seat};
use crate::session::{Player, Session};
use crate::text::Text;
use crate::tui::chrome::Heading;

/// The game's name, and who plays whom. `position` is the one on the board.
pub(crate) fn game_heading(session: &Session, position: &Position, text: &Text) -> Heading {
    let names = text.seat_names(session);
    let [first, second] = Seat::BOTH.map(|seat| match &session.players[seat] {
        Player::Keeper => names[seat].clone(),
        player => text.player(player),
    });
    let game = position.kind();
    let title = match position {
        Position::Dice(dice) => {
            format!(
                "{} · {}",
                text.game_name(game.id()),
                text.round_of(dice.round(), dice.rules().rounds)
            )
        }
        _ => text.game_name(game.id()).to_string(),
    };
    Heading {
        title,
        detail: text.versus(first, second).to_string(),
    }
}
