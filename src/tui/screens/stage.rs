//! The frame around every board: a banner in a large window, a side column, and the status lines.

use ratatui::layout::Alignment;

use crate::games::{Position, Seat};
use crate::text::Tone;
use crate::text::layout::wrap;
use crate::tui::art::letters::Lettering;
use crate::tui::boards::{Board, Scene};
use crate::tui::paint::{Area, Painter, width};

const BANNER_ROWS: i32 = 6;

#[derive(Default)]
pub(super) struct Status {
    /// A rule, a hint or a warning.
    pub note: Option<(String, Tone)>,
    /// What has just happened.
    pub news: String,
    /// Whose turn it is.
    pub prompt: String,
}

impl Status {
    /// Takes its rows off the bottom: two, or more if that is what it needs.
    pub(super) fn draw(&self, p: &mut Painter, area: &mut Area) {
        let columns = (area.w - 2).max(1);
        let note_rows = self
            .note
            .as_ref()
            .map_or(0, |(note, _)| wrap(note, columns as usize).len() as i32);
        let gap = if self.news.is_empty() || self.prompt.is_empty() {
            0
        } else {
            2
        };
        let length = width(&self.news) + gap + width(&self.prompt);
        let news_rows = if length > columns {
            wrap(&self.news, columns as usize).len() as i32
        } else {
            0
        };
        area.cut_bottom(i32::from(p.screen().h >= 32));
        let mut rows = area
            .cut_bottom((note_rows + news_rows + 1).max(2))
            .inset(1, 0);
        let mut last = rows.cut_bottom(1);
        if let Some((note, tone)) = &self.note {
            p.paragraph(&mut rows, Alignment::Center, note, p.tone(*tone));
        }
        if news_rows > 0 {
            p.paragraph(&mut rows, Alignment::Center, &self.news, p.theme.text);
        } else {
            last = last.centred(length, 1);
            p.left(
                last.cut_left(width(&self.news) + gap),
                &self.news,
                p.theme.text,
            );
        }
        p.centre(last, &self.prompt, p.theme.text.bold());
    }
}

/// In a large window, takes rows off the top for the first of `titles` that fits, with a score beside it.
pub(super) fn banner(p: &mut Painter, area: &mut Area, titles: &[&str], score: &str) {
    if !p.is_large() || p.is_coarse {
        area.cut_top(i32::from(p.screen().h >= 28));
        return;
    }
    let mut row = area.cut_top(BANNER_ROWS).inset(3, 0);
    if let Some(letters) = Lettering::of(score).filter(|_| !score.is_empty()) {
        p.large(
            row.cut_right(letters.width(1) + 1),
            score,
            1,
            (p.theme.info, p.theme.info),
        );
        row.cut_right(4);
    }
    p.headline(row, titles, 1, p.fire());
}

/// A page less its side margins, which grow with the window from none at 80 columns.
pub(super) fn within_margins(area: Area) -> Area {
    area.inset(((area.w - 80) / 12).clamp(0, 6), 0)
}

/// The score for a banner.
pub(super) fn score(position: &Position) -> String {
    match position {
        Position::Dice(game) => format!(
            "{} - {}",
            game.points(Seat::First),
            game.points(Seat::Second)
        ),
        Position::Number(game) => format!("{} / {}", game.guesses(), game.bound()),
        Position::Chocolate(_) | Position::Matches(_) => String::new(),
    }
}

/// Draws the board, and its legend if there is room. Returns the room for a panel, if one is wanted.
pub(super) fn board(
    p: &mut Painter,
    mut area: Area,
    board: &dyn Board,
    scene: &Scene,
    wants_panel: bool,
) -> Area {
    let legend_rows = board.legend_rows();
    let columns = match (wants_panel, legend_rows > 0 && area.h >= legend_rows) {
        (true, _) => (area.w * 28 / 100).clamp(34, 56),
        (false, true) => (area.w / 5 + 10).clamp(26, 40),
        (false, false) => 0,
    };
    area.cut_right(i32::from(columns > 0 && area.w > 90));
    let mut side = area.cut_right(columns);
    board.draw(p, area, scene);
    if columns > 0 && legend_rows > 0 && !wants_panel {
        board.draw_legend(p, side, scene);
    } else if legend_rows > 0 && side.h >= legend_rows + board.why_rows() {
        board.draw_legend(p, side.cut_bottom(legend_rows), scene);
    }
    side
}
