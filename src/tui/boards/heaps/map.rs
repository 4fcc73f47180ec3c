//! The Explorer's map of the positions that lose, which can be filled one cell at a time.

use std::marker::PhantomData;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::widgets::StatefulWidget;

use super::tiles::Tiles;
use crate::games::Position;
use crate::games::heaps::map::{Axes, Cell, Ground, Map};
use crate::games::heaps::{Heaps, Removal};
use crate::text::Text;
use crate::tui::boards::{Board, Page, Scene, Steps, Subject};

use crate::tui::look::Look;
use crate::tui::targets::Targets;

// The last cell of a map that has not had to grow. It holds the positions of the classroom.
const USUAL_STRIP: Cell = Cell::new(21, 0);
const USUAL_GRID: Cell = Cell::new(9, 5);

/// What a game of heaps tells the map: which heaps vary, and what to call them.
pub(crate) trait Mapped: Board<Game: Into<Position>> + Sized {
    /// The number written for an empty heap.
    const FIRST_LABEL: u8;

    fn heaps(game: &Self::Game) -> Heaps;

    fn game(heaps: Heaps) -> Self::Game;

    /// `edited` lists every heap, the one that was changed last first.
    fn axes(edited: &[usize]) -> Axes;

    /// What is counted along each axis, and what is held fixed.
    fn title(text: &Text, map: &Map) -> String;

    /// A cell as it is called out.
    fn cell_name(map: &Map, cell: Cell) -> String;

    /// A move as the subject of a clause: `taking two matches`.
    fn move_name(text: &Text, map: &Map, removal: Removal) -> String;

    /// Why the cell with no move left wins or loses.
    fn ending(text: &Text, map: &Map) -> String;
}

pub(crate) struct MapPage<B> {
    /// `None` until the first position comes.
    chart: Option<Chart>,
    /// How many cells are filled; `None` shows the map whole.
    filled: Option<usize>,
    board: PhantomData<B>,
}

/// The map through a position.
struct Chart {
    heaps: Heaps,
    /// Every heap, the one that was changed last first.
    edited: Vec<usize>,
    map: Map,
    last: Cell,
    order: Vec<Cell>,
}

impl Chart {
    fn new<B: Mapped>(heaps: Heaps, earlier: Option<&Self>) -> Self {
        let mut edited = Vec::from_iter((0..heaps.sizes().len()).rev());
        if let Some(earlier) = earlier.filter(|earlier| earlier.edited.len() == edited.len()) {
            edited.clone_from(&earlier.edited);
            edited.sort_by_key(|&heap| heaps.sizes()[heap] == earlier.heaps.sizes()[heap]);
        }
        let map = Map::through(&heaps, B::axes(&edited));
        let here = map.cell_of(&heaps);
        let usual = match map.is_strip() {
            true => USUAL_STRIP,
            false => USUAL_GRID,
        };
        // A map that has grown holds still under the mouse, until the usual one is enough again.
        let least = earlier
            .filter(|earlier| earlier.map == map && !here.is_within(usual))
            .map_or(usual, |earlier| earlier.last);
        let last = Cell::new(least.across.max(here.across), least.down.max(here.down));
        Self {
            heaps,
            edited,
            map,
            last,
            order: last.filling_order(),
        }
    }

    /// The Explorer's position or, while the map is being filled, the newest cell.
    fn focus(&self, filled: Option<usize>) -> Option<Cell> {
        match filled {
            Some(filled) => self.order[..filled].last().copied(),
            None => Some(self.map.cell_of(&self.heaps)),
        }
    }
}

impl<B: Mapped> MapPage<B> {
    pub(crate) fn new() -> Self {
        Self {
            chart: None,
            filled: None,
            board: PhantomData,
        }
    }
}

impl<B: Mapped> Page for MapPage<B> {
    fn name(&self, text: &Text) -> String {
        text.map_name().to_string()
    }

    fn sentence(&self, text: &Text, subject: &Subject) -> Option<String> {
        let chart = self.chart.as_ref()?;
        match chart.focus(self.filled) {
            Some(_) if self.filled.is_none() && subject.scene.has_preview => None,
            Some(cell) => Some(reason::<B>(text, &chart.map, cell)),
            None => Some(text.map_empty().to_string()),
        }
    }

    fn render(
        &self,
        area: Rect,
        buf: &mut Buffer,
        subject: &Subject,
        look: Look,
        targets: &mut Targets,
    ) {
        let Some(chart) = &self.chart else { return };
        let (map, focus) = (&chart.map, chart.focus(self.filled));
        let [beside, tiles] = area.layout(&match map.is_strip() {
            true => Layout::vertical([Fill(1), Length(look.size.pick(6, 8, 10))]),
            false => Layout::horizontal([Fill(2), Fill(3)]).spacing(1),
        });

        if self.filled.is_some() {
            // The lens would give the pattern away.
            let heaps = focus.map_or(chart.heaps, |cell| map.position(cell));
            let board: &dyn Board = &B::new(B::game(heaps), &[]);
            let scene = &Scene {
                has_preview: false,
                compared_with: vec![B::game(map.position(chart.last)).into()],
                ..Scene::still(Default::default())
            };
            board.widget(scene, look).render(beside, buf, targets);
        } else {
            subject
                .board
                .widget(subject.scene, look)
                .render(beside, buf, targets);
        }

        let view = Tiles {
            map,
            last: chart.last,
            is_filling: self.filled.is_some(),
            focus,
            first_label: B::FIRST_LABEL,
            title: &B::title(look.text, map),
            look,
        };
        view.render(tiles, buf, targets);
    }

    fn shows_board(&self) -> bool {
        true
    }

    fn position_at(&self, column: u8, row: u8) -> Option<Position> {
        let map = self.chart.as_ref()?.map;
        Some(B::game(map.position(Cell::new(column, row))).into())
    }

    fn follow(&mut self, position: &Position) {
        let Some(game) = position.of::<B::Game>() else {
            return;
        };
        let earlier = self.chart.take();
        let chart = Chart::new::<B>(B::heaps(game), earlier.as_ref());
        // Another position of a map under way is a question to answer. Anything else prepares the
        // next map to fill, which must stay hidden.
        let is_same_map = earlier.is_some_and(|earlier| earlier.map == chart.map);
        self.filled = match self.filled {
            Some(1..) if is_same_map => None,
            filled => filled.and(Some(0)),
        };
        self.chart = Some(chart);
    }

    fn steps(&self) -> Option<Steps> {
        Some(Steps::Filling)
    }

    fn is_stepping(&self) -> bool {
        self.filled.is_some()
    }

    fn step(&mut self, _: &Position, is_forward: bool) {
        let cells = self.chart.as_ref().map_or(0, |chart| chart.order.len());
        self.filled = match (self.filled, is_forward) {
            (None, true) => Some(0),
            (None, false) => Some(cells),
            (Some(filled), true) => (filled < cells).then_some(filled + 1),
            (Some(filled), false) => filled.checked_sub(1),
        };
    }
}

/// Why a cell wins or loses, from the cells that come before it.
fn reason<B: Mapped>(text: &Text, map: &Map, cell: Cell) -> String {
    let name = |cell| B::cell_name(map, cell);
    let playing = |removal| B::move_name(text, map, removal);
    let ground = match map.ground(cell) {
        Ground::Over => B::ending(text, map),
        Ground::LeadsToLost(removal, to) => {
            (text.map_leads_to_lost(playing(removal), name(to))).to_string()
        }
        Ground::WinsOffTheMap(removal) => text.map_wins_off_the_map(playing(removal)).to_string(),
        Ground::LeadsOnlyToWon => match (&map.reach(cell)[..], map.has_moves_off_the_map()) {
            (_, true) => text.map_only_to_won_anywhere(),
            (&[only], false) => text.map_only_move(name(only)),
            (reach, false) => text.map_only_to_won(reach.len()),
        }
        .to_string(),
    };
    match map.loses(cell) {
        true => text.map_loses(name(cell), ground),
        false => text.map_wins(name(cell), ground),
    }
    .to_string()
}
