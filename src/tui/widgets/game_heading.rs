//! The title bar of a game, played or replayed.

use crate::games::Position;
use crate::session::Session;
use crate::text::Text;
use crate::tui::chrome::Heading;

/// The game's name, and who plays whom. `position` is the one on the board.
pub(crate) fn game_heading(session: &Session, position: &Position, text: &Text) -> Heading {
    let [first, second] = text.full_names(&session.players, position.game(), position.has_devil());
    let mut title = text.game_name(position.mode());
    if let Some(points) = position.match_points() {
        title += &format!(" · {}", text.round_of(points.round, points.rounds));
    }
    Heading {
        title,
        detail: text.pairing(&first, &second),
    }
}
