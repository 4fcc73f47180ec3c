//! The matches in their packets.

use super::MatchesBoard;
use super::layout::Layout;
use super::matchstick::{self, Matchstick};
use crate::games::heaps::Removal;
use crate::games::matches::{Matches, Take};
use crate::games::{Game, Move};
use crate::text::Text;
use crate::tui::boards::heaps::packets::{PacketPicture, RowLabel};
use crate::tui::boards::{Lens, Scene};
use crate::tui::keys::Action;
use crate::tui::paint::{Area, Painter};

impl MatchesBoard {
    pub(super) fn draw_lens(&self, p: &mut Painter, mut area: Area, scene: &Scene, lens: &Lens) {
        // While a move arrives, and once it has ended the game, its own position is the subject.
        let is_over = self.game.moves().next().is_none();
        let (game, chosen) = match self.before.zip(self.last) {
            Some((before, last)) if scene.is_moving() || is_over => (before, Some(last)),
            _ => (self.game, self.cursor.filter(|_| scene.has_preview)),
        };
        let labels = if scene.is_picture {
            Vec::new()
        } else {
            labels(p.text, &game)
        };
        if lens.recalls_the_rule {
            self.draw_rule(p, &mut area);
        }
        let plain = Layout::of(self, p, area, scene);
        let origin = |row: usize, place: i32| plain.rows[row].pixels_of(place);
        let aim = |removal: Removal| Action::Aim(Move::Matches(Take::of(removal)));
        let picture = PacketPicture {
            labels: &labels,
            chosen: chosen.map(Take::removal),
            progress: (game != self.game && scene.is_moving()).then_some(scene.arrival),
            marks_winning_moves: lens.marks_best_moves && game == self.game,
            has_only_marks: !lens.tells_the_secret || scene.is_picture,
            opening: lens.opening,
            origin: Some(&origin),
            aim: (scene.is_interactive && game == self.game).then_some(&aim),
            ..PacketPicture::still(game.heaps, &Matchstick::draw_in, matchstick::SYMBOL)
        };
        picture.draw(p, area);
    }
}

/// A lone row needs no name.
pub(super) fn labels(text: &Text, game: &Matches) -> Vec<RowLabel> {
    let label = |number: usize| RowLabel {
        long: text.row_label(number).to_string(),
        short: text.row_label_short(number).to_string(),
    };
    match game.rows().len() {
        1 => Vec::new(),
        count => (1..=count).map(label).collect(),
    }
}
