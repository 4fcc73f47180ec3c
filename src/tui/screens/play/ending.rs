//! The end of a game: the winner as large as the window allows, the result, and what to do next.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::widgets::{StatefulWidget, Widget};

use super::Play;
use crate::games::{Outcome, Seat};
use crate::session::lone_person;
use crate::text::Text;
use crate::tui::art::confetti::Confetti;
use crate::tui::art::letters::Headline;
use crate::tui::art::scenery::Scenery;
use crate::tui::boards;
use crate::tui::keys::{Binding, KeyGroup};
use crate::tui::look::Look;
use crate::tui::targets::Targets;
use crate::tui::theme::Rgb;
use crate::tui::widgets::button::Buttons;
use crate::tui::widgets::seat::SeatView;
use crate::tui::widgets::stage::Stage;

/// What the buttons need, whatever the board does.
const LEAST_COLUMNS: u16 = 52;

pub(super) fn bindings(text: &Text) -> Vec<Binding> {
    vec![
        KeyGroup::LeftRight.does(&text.do_choose()),
        KeyGroup::UpDown.does(&text.do_choose()),
        KeyGroup::Enter.does(&text.do_confirm()),
        KeyGroup::Escape.does(&text.do_back()),
    ]
}

/// The parts of the stage, rearranged around the winner.
pub(super) struct EndingView<'a> {
    pub play: &'a Play,
    pub stage: Stage<'a>,
    /// Who sits on the left.
    pub left: Seat,
}

impl EndingView<'_> {
    /// The result in a word, as a person who played the machine sees it, and its colours.
    fn verdict(&self, Look { text, theme, .. }: Look) -> (String, Rgb, Rgb) {
        let session = &self.play.game.session;
        let has_cheated = text
            .ending(session)
            .is_some_and(|ending| ending.is_by_cheating);
        let (word, top, bottom) = match (session.outcome(), lone_person(&session.players)) {
            _ if has_cheated => (text.banner_cheat(), theme.bad, theme.glow),
            (Some(Outcome::Won(seat)), Some(person)) if seat != person => {
                (text.banner_lost(), theme.text, theme.info)
            }
            (Some(Outcome::Won(_)), _) => (text.banner_won(), theme.accent, theme.glow),
            _ => (text.banner_draw(), theme.text, theme.muted),
        };
        (word.to_uppercase(), top, bottom)
    }

    /// The widths of the left seat and the right one. The loser has what the winner leaves.
    fn seat_widths(&self, area: Rect, look: Look) -> [u16; 2] {
        let least = self.stage.board.board.least_columns().max(LEAST_COLUMNS);
        let spare = area.width.saturating_sub(least);
        let within = |columns| SeatView::width_within(columns, area.height, look).unwrap_or(0);
        let hero = within(spare);
        let loser = within((spare - hero).min(hero / 2 + 1));
        match self.play.game.session.outcome().and_then(Outcome::winner) {
            Some(winner) if winner == self.left => [hero, loser],
            Some(_) => [loser, hero],
            None => [within(spare / 2); 2],
        }
    }
}

impl StatefulWidget for EndingView<'_> {
    type State = Targets;

    fn render(mut self, area: Rect, buf: &mut Buffer, targets: &mut Targets) {
        let (offers, look) = (&self.play.offers, self.stage.board.look);
        let [left, right] = self.seat_widths(area, look).map(Constraint::Length);
        let [left, middle, right] =
            area.layout(&Layout::horizontal([left, Constraint::Fill(1), right]));
        let button_rows = look.size.pick(2, 3, 3);
        let [headline, board, featured_row, usual_row] = middle.layout(&Layout::vertical([
            Constraint::Length(look.size.pick(6, 6, 12)),
            Constraint::Fill(1),
            Constraint::Length(if offers.featured > 0 { button_rows } else { 0 }),
            Constraint::Length(button_rows),
        ]));

        Scenery::new(boards::of(self.stage.game).place, look).render(area, buf);
        let progress = self.play.confetti.progress(look.now);
        Confetti { progress, look }.render(area, buf);
        for (seat, place) in self.stage.seats.iter_mut().zip([left, right]) {
            // The sentence gives the final score, and the face has its rows.
            seat.score = None;
            seat.render(place, buf);
        }
        let (word, top, bottom) = self.verdict(look);
        Headline::new(&[&word], look)
            .colours(top, bottom)
            .render(headline, buf);
        self.stage.board.render(board, buf, targets);

        let labels = Vec::from_iter(offers.all.iter().map(|offer| offer.label(look.text)));
        let (featured, usual) = labels.split_at(offers.featured);
        Buttons::new(featured, offers.selected, look).render(featured_row, buf, targets);
        Buttons::new(usual, offers.selected, look)
            .numbered_from(offers.featured)
            .render(usual_row, buf, targets);
    }
}
