//! A game as the show has it: at a pace of its own, with no banter and no buttons.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::Play;
use crate::games::Seat;
use crate::session::{Matchup, Session};
use crate::tui::art::Confetti;
use crate::tui::context::Context;
use crate::tui::look::Look;
use crate::tui::targets::Targets;
use crate::tui::widgets::Stage;

impl Play {
    pub(crate) fn for_show(matchup: Matchup, shows_lens: bool, cx: &mut Context) -> Self {
        Self {
            is_demo: true,
            shows_lens: shows_lens && matchup.options.game().is_coached(),
            ..Self::new(matchup, cx)
        }
    }

    pub(crate) fn session(&self) -> &Session {
        &self.game.session
    }

    /// Leaves the first `top_rows` of the place free.
    pub(crate) fn render_in_show(&self, area: Rect, buf: &mut Buffer, top_rows: u16, look: Look) {
        let scene = &self.scene(look.text, look.now);
        let [mut left, mut right] = Seat::BOTH.map(|seat| self.seat(seat, scene, look));
        (left.remark, right.remark) = (None, self.board.bubble(look.text));
        let stage = Stage {
            game: self.session().start().game(),
            board: self.board.widget(scene, look),
            seats: [left, right],
        };
        stage.render_below(top_rows, area, buf, &mut Targets::default());
        let progress = self.confetti.progress(look.now);
        Confetti { progress, look }.render(area, buf);
    }
}
