//! Bars of chocolate. The cursor is the line along which one will break.

mod view;

use super::{Board, Reaction, Scene};
use crate::games::chocolate::{Break, Chocolate, Cut};
use crate::games::{Game, Move, Position};
use crate::session::Step;
use crate::text::Text;
use crate::tui::keys::{Action, Binding, Chord};
use crate::tui::paint::{Area, Painter};

pub(super) struct ChocolateBoard {
    game: Chocolate,
    start: Chocolate,
    /// The last move, and the bars before it.
    last: Option<(Break, Chocolate)>,
    cursor: Option<Break>,
}

impl ChocolateBoard {
    pub(super) fn new(game: Chocolate, steps: &[Step]) -> Self {
        let typed = |step: &Step| match step {
            Step {
                before: Position::Chocolate(before),
                played: Move::Chocolate(played),
            } => Some((*played, *before)),
            _ => None,
        };
        let (first, last) = (steps.first().and_then(typed), steps.last().and_then(typed));
        let mut board = Self {
            game,
            start: first.map_or(game, |(_, start)| start),
            last,
            cursor: None,
        };
        board.cursor = board.entering(last.map_or(0, |(played, _)| played.bar), 1, Cut::Columns);
        board
    }

    /// The outermost cut of the first bar that has one, going round from `bar` by `step`.
    fn entering(&self, bar: usize, step: usize, wanted: Cut) -> Option<Break> {
        let bars = self.game.bars().len();
        let cuts = (0..bars).flat_map(|turn| {
            [wanted, Cut::Columns, Cut::Rows].map(|cut| ((bar + turn * step) % bars, cut))
        });
        cuts.map(|(bar, cut)| Break { bar, cut, count: 1 })
            .find(|first| self.game.most(first.bar, first.cut) > 0)
    }

    /// Moves the line towards the green square or away from it, and on to another bar past the last cut.
    fn slide(&self, cursor: Break, cut: Cut, inwards: bool) -> Option<Break> {
        let count = match (cursor.cut == cut, inwards) {
            (false, _) => 1,
            (true, true) => cursor.count + 1,
            (true, false) => cursor.count - 1,
        };
        if (1..=self.game.most(cursor.bar, cut)).contains(&count) {
            return Some(Break {
                cut,
                count,
                ..cursor
            });
        }
        let step = if inwards {
            self.game.bars().len() - 1
        } else {
            1
        };
        let next = self
            .entering(cursor.bar + step, step, cut)
            .filter(|next| next.bar != cursor.bar || next.cut == cut)?;
        Some(Break {
            count: if inwards {
                1
            } else {
                self.game.most(next.bar, next.cut)
            },
            ..next
        })
    }
}

impl Board for ChocolateBoard {
    fn bindings(&self, text: &Text) -> Vec<Binding> {
        let cuts = [
            Chord::LeftRight.does(&text.why_columns()),
            Chord::UpDown.does(&text.why_rows()),
        ];
        let bars = (self.game.bars().len() > 1).then(|| Chord::Tab.does(&text.do_bar()));
        cuts.into_iter()
            .chain([Chord::Enter.does(&text.do_break())])
            .chain(bars)
            .collect()
    }

    fn act(&mut self, action: &Action, _: &Text) -> Reaction {
        let Some(cursor) = self.cursor else {
            return Reaction::Stay;
        };
        let back = self.game.bars().len() - 1;
        let moved = match action {
            Action::Confirm => return Reaction::Play(Move::Chocolate(cursor)),
            Action::Left | Action::Right => {
                self.slide(cursor, Cut::Columns, *action == Action::Left)
            }
            Action::Up | Action::Down => self.slide(cursor, Cut::Rows, *action == Action::Up),
            Action::Next => self.entering(cursor.bar + 1, 1, cursor.cut),
            Action::Previous => self.entering(cursor.bar + back, back, cursor.cut),
            _ => None,
        };
        self.cursor = moved.or(self.cursor);
        Reaction::Stay
    }

    fn aim(&mut self, chosen: &Move) {
        if let Move::Chocolate(chosen) = chosen
            && self.game.after(chosen).is_ok()
        {
            self.cursor = Some(*chosen);
        }
    }

    fn aimed(&self) -> Option<Move> {
        self.cursor.map(Move::Chocolate)
    }

    fn draw(&self, p: &mut Painter, area: Area, scene: &Scene) {
        view::draw(self, p, area, scene);
    }
}
