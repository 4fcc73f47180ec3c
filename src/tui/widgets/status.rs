//! The lines under a board that say what is going on.

use ratatui::layout::Alignment;

use super::spacing::wrapped_rows;
use crate::text::Tone;
use crate::tui::paint::{Area, Painter, width};

const MARGIN: i32 = 1;
/// Kept even when one would do, so that the board holds still as notes come and go.
const FEWEST_ROWS: i32 = 2;
/// In a window of this height, a blank row sets the lines apart from the key bar.
const SPACED_HEIGHT: i32 = 32;

#[derive(Default)]
pub(crate) struct Status {
    /// A rule, a hint or a warning.
    pub note: Option<(String, Tone)>,
    /// What has just happened.
    pub news: String,
    /// Whose turn it is.
    pub prompt: String,
}

impl Status {
    /// Takes its rows off the bottom. The news shares the prompt's row if both fit.
    pub(crate) fn draw(&self, p: &mut Painter, area: &mut Area) {
        if p.screen().h >= SPACED_HEIGHT {
            area.cut_bottom(1);
        }
        self.draw_in_at_least(FEWEST_ROWS, p, area);
    }

    /// With no blank row under them, above something else.
    pub(crate) fn draw_closely(&self, p: &mut Painter, area: &mut Area) {
        self.draw_in_at_least(FEWEST_ROWS, p, area);
    }

    /// With no row to spare, under the sentences of the lens.
    pub(crate) fn draw_tightly(&self, p: &mut Painter, area: &mut Area) {
        self.draw_in_at_least(1, p, area);
    }

    fn draw_in_at_least(&self, fewest_rows: i32, p: &mut Painter, area: &mut Area) {
        let columns = (area.w - 2 * MARGIN).max(1);
        let has_both = !self.news.is_empty() && !self.prompt.is_empty();
        let news_width = width(&self.news) + if has_both { 2 } else { 0 };
        let shared_width = news_width + width(&self.prompt);
        let news_rows = if shared_width > columns {
            wrapped_rows(&self.news, columns)
        } else {
            0
        };
        let note_rows = match &self.note {
            Some((note, _)) => wrapped_rows(note, columns),
            None => 0,
        };
        let height = (note_rows + news_rows + 1).max(fewest_rows);
        let mut rows = area.cut_bottom(height).inset(MARGIN, 0);
        let mut prompt_row = rows.cut_bottom(1);

        if let Some((note, tone)) = &self.note {
            p.paragraph(&mut rows, Alignment::Center, note, p.tone(*tone));
        }
        if news_rows > 0 {
            p.paragraph(&mut rows, Alignment::Center, &self.news, p.theme.text);
        } else {
            prompt_row = prompt_row.centred(shared_width, 1);
            p.left(prompt_row.cut_left(news_width), &self.news, p.theme.text);
        }
        p.centre(prompt_row, &self.prompt, p.theme.text.bold());
    }
}
