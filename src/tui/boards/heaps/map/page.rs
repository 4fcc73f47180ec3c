//! The state of the map, which can be filled one cell at a time.

use std::marker::PhantomData;

use super::game::Mapped;
use super::layout::Layout;
use super::view::Picture;
use super::words;
use crate::games::Position;
use crate::games::heaps::Heaps;
use crate::games::heaps::map::{Cell, Map};
use crate::text::Text;
use crate::tui::boards::Board;
use crate::tui::boards::{Page, Scene, Steps, Subject};
use crate::tui::keys::Action;
use crate::tui::paint::{Area, Painter};
use crate::tui::widgets::caption::Caption;

// The last cell of a map that has not had to grow. It holds the positions of the classroom.
const USUAL_STRIP: Cell = Cell::new(21, 0);
const USUAL_GRID: Cell = Cell::new(9, 5);
/// A board with more rows than this can spare one above and one below.
const CRAMPED_ROWS: i32 = 12;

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
        let edited = match earlier.filter(|earlier| earlier.edited.len() == heaps.sizes().len()) {
            Some(earlier) => {
                let mut edited = earlier.edited.clone();
                edited.sort_by_key(|&heap| heaps.sizes()[heap] == earlier.heaps.sizes()[heap]);
                edited
            }
            None => (0..heaps.sizes().len()).rev().collect(),
        };
        let map = Map::through(&heaps, B::axes(&edited));
        let here = map.cell_of(&heaps);
        let usual = if map.is_strip() {
            USUAL_STRIP
        } else {
            USUAL_GRID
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

    /// The cell that the last of so many steps has filled.
    fn newest(&self, filled: usize) -> Option<Cell> {
        self.order[..filled].last().copied()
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

    /// While the map is being filled, the board has no lens: it would give the pattern away.
    fn draw_board(&self, p: &mut Painter, area: Area, chart: &Chart, subject: &Subject) {
        let Some(filled) = self.filled else {
            let mut scene = subject.scene.clone();
            scene
                .lens
                .take_if(|_| !B::has_room_for_lens(p, area, chart.heaps));
            return subject.board.draw(p, area, &scene);
        };
        let heaps = chart
            .newest(filled)
            .map_or(chart.heaps, |cell| chart.map.position(cell));
        let scene = Scene {
            has_preview: false,
            ..Scene::still(subject.scene.names.clone())
        };
        let board: &dyn Board = &B::new(B::game(heaps), &[]);
        board.draw(p, area.inset(0, i32::from(area.h > CRAMPED_ROWS)), &scene);
    }
}

impl<B: Mapped> Page for MapPage<B>
where
    Position: From<B::Game>,
{
    fn name(&self, text: &Text) -> String {
        text.map_name().to_string()
    }

    fn caption(&self, text: &Text, _: &Subject) -> Option<Caption> {
        let chart = self.chart.as_ref()?;
        Some(match chart.newest(self.filled?) {
            Some(cell) => words::step::<B>(text, &chart.map, cell),
            None => words::empty(text),
        })
    }

    fn draw(&self, p: &mut Painter, area: Area, subject: &Subject) {
        let Some(chart) = &self.chart else { return };
        let map = &chart.map;
        let focus = match self.filled {
            Some(filled) => chart.newest(filled),
            None => Some(map.cell_of(&chart.heaps)),
        };
        let layout = Layout::of(p, area, map, chart.last, focus.unwrap_or(Cell::FIRST));
        self.draw_board(p, layout.board, chart, subject);
        let picture = Picture {
            map,
            layout: &layout,
            filled: self.filled.map(|filled| &chart.order[..filled]),
            focus,
            first_label: B::FIRST_LABEL,
        };
        picture.draw(p, &B::titles(p.text, map));
        for cell in layout.cells() {
            let click = match self.filled {
                Some(_) => Action::Fill,
                None => Action::Show(Box::new(B::game(map.position(cell)).into())),
            };
            p.hotspot(layout.area_of(cell), None, Some(click));
        }
    }

    fn shows_board(&self) -> bool {
        true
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
