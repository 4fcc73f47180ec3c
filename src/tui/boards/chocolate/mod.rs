//! Bars of chocolate. The cursor is the line along which one will break.

mod bar;
mod lens;
mod view;

use ratatui::layout::Size;

use super::Exploration;
use super::board::{Board, Reaction};
use super::heaps::{MapPage, Mapped, ProofPage, Proved};
use crate::games::chocolate::{Bar, Break, Chocolate, Cut};
use crate::games::heaps::map::{Axes, Cell, Map};
use crate::games::heaps::{Heaps, Removal};
use crate::games::{Game, Move};
use crate::session::Step;
use crate::text::Text;
use crate::text::games::chocolate::piece;
use crate::tui::art::{Canvas, Sprite};
use crate::tui::keys::{Action, Binding, KeyGroup};

/// The pixels that a medium window has for the bars. The others have about the same shape.
const TABLE: Size = Size::new(84, 64);

pub(super) struct ChocolateBoard {
    game: Chocolate,
    /// The bars at the start, which fix their size and their places on screen.
    start: Vec<Bar>,
    /// How many of them lie side by side. It is the same in any window, and so are the arrows.
    across: usize,
    last: Option<Break>,
    /// The position in which `last` was played.
    before: Chocolate,
    cursor: Option<Break>,
}

/// The room that bars take when so many lie side by side, given the room that each takes.
fn spread(bars: &[Bar], across: usize, room: impl Fn(Bar) -> Size) -> Size {
    bars.chunks(across).fold(Size::ZERO, |above, row| {
        let sizes = row.iter().map(|&bar| room(bar));
        let width = sizes.clone().map(|size| size.width).sum();
        let height = sizes.map(|size| size.height).max().unwrap_or(0);
        Size::new(above.width.max(width), above.height + height)
    })
}

/// The number of bars side by side that leaves their squares largest.
fn best_across(bars: &[Bar]) -> usize {
    let padded = |bar: Bar| Size::new(u16::from(bar.columns) + 1, u16::from(bar.rows) + 1);
    let scale = |&across: &usize| {
        let Size { width, height } = spread(bars, across, padded);
        (100 * TABLE.width / width).min(100 * TABLE.height / height)
    };
    (1..=bars.len().min(3)).max_by_key(scale).unwrap_or(1)
}

impl ChocolateBoard {
    fn smallest_break(&self, bar: usize, preferred: Cut) -> Option<Break> {
        let mut cuts = [preferred, Cut::Columns, Cut::Rows].into_iter();
        let cut = cuts.find(|&cut| self.game.most(bar, cut) > 0)?;
        Some(Break { bar, cut, count: 1 })
    }

    /// In the first bar that can be broken, going round from `from`, so many bars at a time.
    fn first_break(&self, from: usize, stride: usize, preferred: Cut) -> Option<Break> {
        let count = self.start.len();
        (0..count).find_map(|turn| self.smallest_break((from + turn * stride) % count, preferred))
    }

    /// Moves the line right or down by a `step` of 1, and left or up by one of -1. Past the last
    /// line lies the nearest bar that way, which is entered by its smallest piece.
    fn slide(&self, cursor: Break, cut: Cut, step: i32) -> Option<Break> {
        let count = match cursor.cut == cut {
            true => cursor.count.saturating_add_signed(-step),
            false => 1,
        };
        if (1..=self.game.most(cursor.bar, cut)).contains(&count) {
            let bar = cursor.bar;
            return Some(Break { bar, cut, count });
        }
        let across = self.across as i32;
        let distance = |bar: usize| {
            let (from, to) = (cursor.bar as i32, bar as i32);
            let (right, down) = (to % across - from % across, to / across - from / across);
            let is_that_way = match cut {
                Cut::Columns => down == 0 && right * step > 0,
                Cut::Rows => down * step > 0,
            };
            is_that_way.then_some((down.abs(), right.abs()))
        };
        let candidate = |bar| Some((distance(bar)?, self.smallest_break(bar, cut)?));
        let candidates = (0..self.start.len()).filter_map(candidate);
        Some(candidates.min_by_key(|&(distance, _)| distance)?.1)
    }
}

impl Board for ChocolateBoard {
    type Game = Chocolate;

    fn new(game: Chocolate, steps: &[Step]) -> Self {
        let first = steps.first().and_then(Step::of::<Chocolate>);
        let last = steps.last().and_then(Step::of::<Chocolate>);
        let start = first.map_or(&game, |(before, _)| before).bars();
        let mut board = Self {
            game,
            across: best_across(&start),
            start,
            last: last.map(|(_, &played)| played),
            before: last.map_or(game, |(&before, _)| before),
            cursor: None,
        };
        board.cursor = board.first_break(board.last.map_or(0, |last| last.bar), 1, Cut::Columns);
        board
    }

    fn paint_place(canvas: &mut Canvas) {
        view::paint_tablecloth(canvas);
    }

    fn emblem() -> &'static Sprite {
        static EMBLEM: Sprite =
            Sprite::new(include_str!("../../../../assets/sprites/chocolate.txt"));
        &EMBLEM
    }

    fn bindings(&self, text: &Text) -> Vec<Binding> {
        let mut bindings = vec![
            KeyGroup::LeftRight.does(&text.do_aim_break()),
            KeyGroup::UpDown.does(&text.do_aim_break()),
            KeyGroup::Enter.does(&text.do_eat()),
        ];
        if self.start.len() > 1 {
            bindings.push(KeyGroup::Tab.does(&text.do_bar()));
        }
        bindings
    }

    fn act(&mut self, action: &Action, _: &Text) -> Reaction {
        let Some(cursor) = self.cursor else {
            return Reaction::Stay;
        };
        let backwards = self.start.len() - 1;
        let moved = match action {
            Action::Confirm => return Reaction::Play(Move::Chocolate(cursor)),
            Action::Left => self.slide(cursor, Cut::Columns, -1),
            Action::Right => self.slide(cursor, Cut::Columns, 1),
            Action::Up => self.slide(cursor, Cut::Rows, -1),
            Action::Down => self.slide(cursor, Cut::Rows, 1),
            Action::Next => self.first_break(cursor.bar + 1, 1, cursor.cut),
            Action::Previous => self.first_break(cursor.bar + backwards, backwards, cursor.cut),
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
        let squares = |bar: Bar| Size::new(bar.columns.into(), bar.rows.into());
        let Size { width, height } = spread(&self.start, self.across, squares);
        let side = (TABLE.height / height).clamp(1, 4);
        (side * width + 4 * self.across as u16 - 2).max(42)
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
}

/// The map is the grid of the sizes of the bar that was changed last.
impl Mapped for ChocolateBoard {
    /// A side with no line left to break is one square long.
    const FIRST_LABEL: u8 = 1;

    fn heaps(game: &Chocolate) -> Heaps {
        game.heaps
    }

    fn game(heaps: Heaps) -> Chocolate {
        Chocolate { heaps }
    }

    fn axes(edited: &[usize]) -> Axes {
        let bar = bar_of(edited[0]);
        let heap = |cut| Break { bar, cut, count: 1 }.removal().heap;
        Axes {
            across: heap(Cut::Columns),
            down: Some(heap(Cut::Rows)),
        }
    }

    fn title(text: &Text, map: &Map) -> String {
        match bar_count(map.position(Cell::FIRST)) {
            1 => text.map_title_sides(),
            _ => text.map_title_bar(bar_of(map.axes.across) + 1),
        }
        .to_string()
    }

    fn cell_name(_: &Map, cell: Cell) -> String {
        let [columns, rows] = [cell.across, cell.down].map(|lines| lines + Self::FIRST_LABEL);
        format!("{columns} × {rows}")
    }

    fn move_name(text: &Text, map: &Map, removal: Removal) -> String {
        let chosen = Break::of(removal);
        match bar_count(map.position(Cell::FIRST)) {
            1 => text.map_breaking(piece(text, chosen)),
            _ => text.map_breaking_bar(piece(text, chosen), chosen.bar + 1),
        }
        .to_string()
    }

    fn ending(text: &Text, _: &Map) -> String {
        text.map_end_green().to_string()
    }
}

/// The proof is in squares for one bar, and in packets for several.
impl Proved for ChocolateBoard {
    fn move_of(removal: Removal) -> Move {
        Move::Chocolate(Break::of(removal))
    }

    fn why_it_spoils(text: &Text, lost: &Heaps) -> String {
        match bar_count(*lost) {
            1 => text.proof_spoil_square(),
            _ => text.proof_spoil_side(),
        }
        .to_string()
    }

    fn how_to_mend(text: &Text, won: &Heaps) -> String {
        match bar_count(*won) {
            1 => text.proof_mend_square(),
            _ => text.proof_mend_pairs(),
        }
        .to_string()
    }
}

fn bar_of(heap: usize) -> usize {
    Break::of(Removal { heap, count: 1 }).bar
}

fn bar_count(heaps: Heaps) -> usize {
    Chocolate { heaps }.bars().len()
}
