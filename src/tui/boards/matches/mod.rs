//! Rows of matches. Those about to be taken are alight.

mod layout;
mod matchstick;
mod view;

use super::board::{Board, Reaction, Scene};
use crate::games::matches::{Matches, Take};
use crate::games::{Game, Move, Position};
use crate::session::Step;
use crate::text::Text;
use crate::tui::keys::{Action, Binding, Chord};
use crate::tui::paint::{Area, Painter};

pub(super) struct MatchesBoard {
    game: Matches,
    /// The rows at the start, which fix where each match stands.
    start: Matches,
    last: Option<Take>,
    cursor: Option<Take>,
}

impl MatchesBoard {
    pub(super) fn new(game: Matches, steps: &[Step]) -> Self {
        let start = if let Some(Step {
            before: Position::Matches(start),
            ..
        }) = steps.first()
        {
            *start
        } else {
            game
        };
        let last = if let Some(Step {
            played: Move::Matches(take),
            ..
        }) = steps.last()
        {
            Some(*take)
        } else {
            None
        };
        let near = last.map_or(0, |take| take.row);
        let cursor = game
            .moves()
            .filter(|take| take.count == 1)
            .min_by_key(|take| take.row.abs_diff(near));
        Self {
            game,
            start,
            last,
            cursor,
        }
    }
}

impl Board for MatchesBoard {
    fn bindings(&self, text: &Text) -> Vec<Binding> {
        let rows = (self.game.rows().len() > 1).then(|| Chord::UpDown.does(&text.do_row()));
        rows.into_iter()
            .chain([
                Chord::LeftRight.does(&text.do_how_many()),
                Chord::Enter.does(&text.do_take()),
            ])
            .collect()
    }

    fn act(&mut self, action: &Action, _: &Text) -> Reaction {
        let Some(take) = &mut self.cursor else {
            return Reaction::Stay;
        };
        let playable_rows: Vec<usize> = (0..self.game.rows().len())
            .filter(|&row| self.game.0.most(row) > 0)
            .collect();
        match action {
            Action::Confirm => return Reaction::Play(Move::Matches(*take)),
            // The flames spread from the right end, so the arrows move their edge.
            Action::Left => take.count += 1,
            Action::Right => take.count -= 1,
            _ => {
                let place = playable_rows.iter().position(|&row| row == take.row);
                if let Some(place) = action.in_list(place.unwrap_or(0), playable_rows.len()) {
                    take.row = playable_rows[place];
                }
            }
        }
        let most = self.game.0.most(take.row);
        // Both arrows wrap round, so that whichever a newcomer tries first does something.
        take.count = match (action, take.count) {
            (_, 0) => most,
            (Action::Left, count) if count > most => 1,
            (_, count) => count.min(most),
        };
        Reaction::Stay
    }

    fn aim(&mut self, chosen: &Move) {
        if let Move::Matches(take) = chosen
            && self.game.after(take).is_ok()
        {
            self.cursor = Some(*take);
        }
    }

    fn aimed(&self) -> Option<Move> {
        self.cursor.map(Move::Matches)
    }

    fn draw(&self, p: &mut Painter, area: Area, scene: &Scene) {
        self.draw_rows(p, area, scene);
    }
}
