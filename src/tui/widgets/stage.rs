//! A game as every screen shows it: its place, its two seats, and its board between them.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::widgets::{StatefulWidget, Widget};

use super::label::columns;
use super::seat::SeatView;
use crate::games::GameKind;
use crate::tui::art::Scenery;
use crate::tui::boards::{self, Board, BoardView};
use crate::tui::targets::Targets;

/// Kept above a face for its bubble, and under it for a score.
const ROWS_AROUND_A_FACE: u16 = 10;
/// The columns of a name plate for its pointer, its score and a gap.
const AROUND_A_NAME: u16 = 10;

pub(crate) struct Stage<'a> {
    pub game: GameKind,
    pub board: BoardView<'a, dyn Board>,
    /// The left one, and the right one.
    pub seats: [SeatView<'a>; 2],
}

impl Stage<'_> {
    /// The left seat, the board and the right seat. The board comes first: the left seat gives up
    /// its face for it, and then the right one. The lens takes the whole width.
    fn areas(&self, area: Rect) -> [Rect; 3] {
        let BoardView { board, scene, look } = self.board;
        let spare = match scene.lens {
            Some(_) => 0,
            None => area.width.saturating_sub(board.least_columns()),
        };
        let rows = area.height.saturating_sub(ROWS_AROUND_A_FACE);
        let seat_width = |columns: u16| {
            SeatView::width_within(columns.min(area.width / 4), rows, look).map(Length)
        };
        let (line, rest) = (Length(1), Fill(1));
        if let Some(seat) = seat_width(spare / 2) {
            area.layout(&Layout::horizontal([seat, rest, seat]))
        } else if let Some(seat) = seat_width(spare) {
            let [board, side] = area.layout(&Layout::horizontal([rest, seat]));
            let [right, left] = side.layout(&Layout::vertical([rest, line]));
            [left, board, right]
        } else {
            let [plates, board] = area.layout(&Layout::vertical([line, rest]));
            // Side by side, so that neither passes for the heading of a column.
            let widths = self
                .seats
                .each_ref()
                .map(|seat| Max(columns(seat.name) + AROUND_A_NAME));
            let [left, right] = plates.layout(&Layout::horizontal(widths).flex(Flex::Center));
            [left, board, right]
        }
    }
}

impl StatefulWidget for Stage<'_> {
    type State = Targets;

    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut Targets) {
        self.render_below(0, area, buf, targets);
    }
}

impl Stage<'_> {
    /// Leaves so many rows at the top of its place, for a headline.
    pub(crate) fn render_below(
        self,
        rows: u16,
        area: Rect,
        buf: &mut Buffer,
        targets: &mut Targets,
    ) {
        let [_, below] = area.layout(&Layout::vertical([Length(rows), Fill(1)]));
        let [left, board, right] = self.areas(below);
        Scenery::new(boards::of(self.game).place, self.board.look)
            .dimmed(self.board.scene.lens.is_some())
            .render(area, buf);
        // A board moves it onto the selected move.
        targets.cursor = Some(board.as_position());
        self.board.render(board, buf, targets);
        // Last, so that no flame at the edge of the board licks a name.
        for (seat, place) in self.seats.iter().zip([left, right]) {
            seat.render(place, buf);
        }
    }
}
