//! The end of a game: the result in large letters, how it came about, and what to do next.

use ratatui::layout::Alignment;

use crate::games::{Outcome, Position};
use crate::session::Session;
use crate::store::stats::lone_person;
use crate::text::layout::wrap;
use crate::tui::keys::Action;
use crate::tui::paint::{Area, Painter, width};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Choice {
    Again,
    Review,
    Menu,
}

impl Choice {
    const ALL: [Self; 3] = [Self::Again, Self::Review, Self::Menu];

    pub(super) fn after(self, action: &Action) -> Self {
        action
            .upright()
            .in_list(self as usize, Self::ALL.len())
            .map_or(self, |index| Self::ALL[index])
    }
}

/// Takes its rows off the top and the bottom, and leaves the rest to the board.
pub(super) fn draw(p: &mut Painter, area: &mut Area, session: &Session, choice: Option<Choice>) {
    let (text, theme) = (p.text, p.theme);
    let Some((winner, how)) = text.ending(session) else {
        return;
    };
    let has_cheated =
        matches!(session.position(), Position::Number(game) if game.cheating().is_some());
    let (word, colours) = match (session.outcome(), lone_person(&session.players)) {
        _ if has_cheated => (text.banner_cheat(), (theme.bad, theme.glow)),
        (Some(Outcome::Won(seat)), Some(person)) if seat != person => {
            (text.banner_lost(), (theme.info, theme.past))
        }
        (Some(Outcome::Won(_)), _) => (text.banner_won(), p.fire()),
        _ => (text.banner_draw(), (theme.text, theme.muted)),
    };
    let is_roomy = p.screen().h >= 28;
    let title = area.cut_top(if p.is_large() {
        12
    } else if p.is_coarse {
        2
    } else {
        5 + i32::from(is_roomy)
    });
    p.headline(title, &[&word], 2, colours);
    if p.is_large() {
        p.headline(area.cut_top(6), &[&winner], 1, (theme.text, theme.text));
    }
    area.cut_bottom(i32::from(is_roomy));
    let buttons = area.cut_bottom(if is_roomy { 2 } else { 1 });
    let mut words = area
        .cut_bottom(1 + wrap(&how, (area.w - 2).max(1) as usize).len() as i32)
        .inset(1, 0);
    area.cut_bottom(i32::from(is_roomy));
    p.centre(words.cut_top(1), &winner, theme.accent.bold());
    p.paragraph(&mut words, Alignment::Center, &how, theme.text);
    let Some(choice) = choice else { return };
    let labels = [text.end_again(), text.end_review(), text.end_menu()];
    let mut row = buttons.row(buttons.h - 1).centred(
        labels.iter().map(|label| width(label) + 7).sum::<i32>() - 3,
        1,
    );
    for (index, label) in labels.iter().enumerate() {
        let button = row.cut_left(width(label) + 4);
        row.cut_left(3);
        p.fill(button, theme.bar);
        let (ink, room) = p.list_row(button, index == choice as usize);
        p.left(room, label, ink);
        p.target(button, Action::Focus(index));
    }
}
