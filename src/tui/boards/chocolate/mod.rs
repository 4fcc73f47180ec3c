//! Bars of chocolate. The cursor is the line along which one will break.

mod bar;
mod breaking;
mod labels;
mod layout;
mod lens;
mod map;
mod notes;
mod place;
mod proof;
mod square;
mod to_scale;
mod tracing;
mod view;

use super::board::{Board, Reaction, Sample};
use super::heaps::{MapPage, ProofPage};
use super::{Exploration, Scene};
use crate::games::chocolate::{Bar, Break, Chocolate, Cut, read_bars};
use crate::games::{Game, Move};
use crate::session::Step;
use crate::text::Text;
use crate::tui::art::canvas::Canvas;
use crate::tui::art::sprite::Sprite;
use crate::tui::keys::{Action, Binding, KeyGroup};
use crate::tui::paint::{Area, PaintedBoard, Painter};

pub(super) struct ChocolateBoard {
    game: Chocolate,
    /// The bars at the start, which fix how they are arranged.
    start: Chocolate,
    last: Option<PastBreak>,
    cursor: Option<Break>,
}

/// A move that was played, and the bars before it.
#[derive(Clone, Copy)]
struct PastBreak {
    played: Break,
    before: Chocolate,
}

/// A way to go round the bars.
#[derive(Clone, Copy)]
enum Direction {
    Forwards,
    Backwards,
}

impl ChocolateBoard {
    /// The last move, while its piece is still falling.
    fn falling(&self, scene: &Scene) -> Option<PastBreak> {
        self.last.filter(|_| scene.is_moving())
    }

    fn neighbour(&self, bar: usize, direction: Direction) -> usize {
        let bars = self.game.bars().len();
        match direction {
            Direction::Forwards => (bar + 1) % bars,
            Direction::Backwards => (bar + bars - 1) % bars,
        }
    }

    /// The outermost cut of the first bar that has one, going round from `bar`.
    fn first_cut_from(
        &self,
        mut bar: usize,
        direction: Direction,
        preferred: Cut,
    ) -> Option<Break> {
        for _ in 0..self.game.bars().len() {
            for cut in [preferred, Cut::Columns, Cut::Rows] {
                if self.game.most(bar, cut) > 0 {
                    return Some(Break { bar, cut, count: 1 });
                }
            }
            bar = self.neighbour(bar, direction);
        }
        None
    }

    /// As `first_cut_from`, starting with the bar next to `bar`.
    fn first_cut_beyond(&self, bar: usize, direction: Direction, preferred: Cut) -> Option<Break> {
        self.first_cut_from(self.neighbour(bar, direction), direction, preferred)
    }

    /// Moves the line towards the green square (backwards) or away from it (forwards), and on to
    /// another bar past the last cut.
    fn slide(&self, cursor: Break, cut: Cut, direction: Direction) -> Option<Break> {
        let count = match direction {
            _ if cursor.cut != cut => 1,
            Direction::Backwards => cursor.count + 1,
            Direction::Forwards => cursor.count - 1,
        };
        if (1..=self.game.most(cursor.bar, cut)).contains(&count) {
            return Some(Break {
                cut,
                count,
                ..cursor
            });
        }
        let next = self
            .first_cut_beyond(cursor.bar, direction, cut)
            .filter(|next| next.bar != cursor.bar || next.cut == cut)?;
        let count = match direction {
            Direction::Backwards => 1,
            Direction::Forwards => self.game.most(next.bar, next.cut),
        };
        Some(Break { count, ..next })
    }
}

impl Board for ChocolateBoard {
    type Game = Chocolate;

    fn new(game: Chocolate, steps: &[Step]) -> Self {
        let past_break = |step: &Step| {
            let (&before, &played) = step.of::<Chocolate>()?;
            Some(PastBreak { played, before })
        };
        let first = steps.first().and_then(past_break);
        let last = steps.last().and_then(past_break);
        let mut board = Self {
            game,
            start: first.map_or(game, |first| first.before),
            last,
            cursor: None,
        };
        let last_bar = last.map_or(0, |last| last.played.bar);
        board.cursor = board.first_cut_from(last_bar, Direction::Forwards, Cut::Columns);
        board
    }

    fn sample(_: i32) -> Option<Sample> {
        Some(Sample {
            start: read_bars("6x3").ok()?.into(),
            played: &[],
            aimed: "1 columns 2",
        })
    }

    fn place(canvas: &mut Canvas) {
        place::paint(canvas);
    }

    fn emblem() -> &'static Sprite {
        static EMBLEM: Sprite =
            Sprite::new(include_str!("../../../../assets/sprites/chocolate.txt"));
        &EMBLEM
    }

    fn exploration() -> Exploration {
        Exploration {
            first_position: "8x5",
            new_item: Some("2x2"),
            options: Vec::new(),
            pages: vec![
                Box::new(MapPage::<Self>::new()),
                Box::new(ProofPage::<Self>::new()),
            ],
            opens_on_a_page: true,
        }
    }

    fn bindings(&self, text: &Text) -> Vec<Binding> {
        let cuts = [
            KeyGroup::LeftRight.does(&text.do_columns()),
            KeyGroup::UpDown.does(&text.do_rows()),
        ];
        let bars = (self.game.bars().len() > 1).then(|| KeyGroup::Tab.does(&text.do_bar()));
        cuts.into_iter()
            .chain([KeyGroup::Enter.does(&text.do_break())])
            .chain(bars)
            .collect()
    }

    fn act(&mut self, action: &Action, _: &Text) -> Reaction {
        let Some(cursor) = self.cursor else {
            return Reaction::Stay;
        };
        let moved = match action {
            Action::Confirm => return Reaction::Play(Move::Chocolate(cursor)),
            Action::Left => self.slide(cursor, Cut::Columns, Direction::Backwards),
            Action::Right => self.slide(cursor, Cut::Columns, Direction::Forwards),
            Action::Up => self.slide(cursor, Cut::Rows, Direction::Backwards),
            Action::Down => self.slide(cursor, Cut::Rows, Direction::Forwards),
            Action::Next => self.first_cut_beyond(cursor.bar, Direction::Forwards, cursor.cut),
            Action::Previous => self.first_cut_beyond(cursor.bar, Direction::Backwards, cursor.cut),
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

    fn least_columns(&self) -> u16 {
        const CAPTION: u16 = 48;
        const AROUND_A_BAR: u16 = 6;
        const PER_SQUARE: u16 = 3;
        let columns_of = |bar: &Bar| AROUND_A_BAR + PER_SQUARE * u16::from(bar.columns);
        // Several bars lie in two rows.
        let bars = self.start.bars();
        let across = bars.len().div_ceil(2) as u16;
        (across * bars.iter().map(columns_of).max().unwrap_or(0)).max(CAPTION)
    }
}

impl PaintedBoard for ChocolateBoard {
    fn draw(&self, p: &mut Painter, area: Area, scene: &Scene) {
        match self.game.bars()[..] {
            [bar] if !scene.among.is_empty() => to_scale::draw(p, area, bar, &scene.among),
            _ => self.draw_table(p, area, scene),
        }
    }
}
