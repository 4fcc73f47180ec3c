//! The end of a game: the result in large letters, how it came about, and what to do next.

use ratatui::layout::Alignment;

use crate::games::Outcome;
use crate::session::{Session, lone_person};
use crate::text::{Ending, Text};
use crate::tui::keys::{Action, Binding, KeyGroup};
use crate::tui::paint::{Area, Painter};
use crate::tui::widgets::spacing::{is_tall, wrapped_rows};
use crate::tui::widgets::{banner, buttons};

const LARGEST_VERDICT: i32 = 2;
// Large letters get room for an accent, whether or not the word has one.
const LARGE_VERDICT_ROWS: i32 = 12;
const VERDICT_ROWS: i32 = 6;
const PLAIN_VERDICT_ROWS: i32 = 2;
const LARGE_WINNER_ROWS: i32 = 6;
const MARGIN: i32 = 1;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Button {
    Again,
    Review,
    Menu,
}

impl Button {
    const ALL: [Self; 3] = [Self::Again, Self::Review, Self::Menu];

    pub(super) fn bindings(text: &Text) -> Vec<Binding> {
        vec![
            KeyGroup::LeftRight.does(&text.do_choose()),
            KeyGroup::UpDown.does(&text.do_choose()).for_help(),
            KeyGroup::Enter.does(&text.do_confirm()),
            KeyGroup::Escape.does(&text.do_back()),
        ]
    }

    /// The button that an action moves the selection to.
    pub(super) fn after(self, action: &Action) -> Self {
        action
            .as_vertical()
            .in_list(self as usize, Self::ALL.len())
            .map_or(self, |index| Self::ALL[index])
    }

    fn label(self, text: &Text) -> String {
        match self {
            Self::Again => text.end_again(),
            Self::Review => text.end_review(),
            Self::Menu => text.end_menu(),
        }
        .to_string()
    }
}

/// From the top down.
struct Layout {
    verdict: Area,
    /// Only in a large window.
    large_winner: Option<Area>,
    board: Area,
    winner: Area,
    explanation: Area,
    buttons: Area,
}

impl Layout {
    fn of(p: &Painter, mut page: Area, explanation: &str) -> Self {
        let gap = if is_tall(p) { 1 } else { 0 };
        let verdict_rows = if p.is_large() || banner::has_room(p) {
            LARGE_VERDICT_ROWS
        } else if p.lacks_half_blocks {
            PLAIN_VERDICT_ROWS
        } else {
            VERDICT_ROWS
        };
        let explanation_rows = wrapped_rows(explanation, (page.w - 2 * MARGIN).max(1));

        let verdict = page.cut_top(verdict_rows);
        let large_winner = p.is_large().then(|| page.cut_top(LARGE_WINNER_ROWS));
        page.cut_bottom(gap);
        let buttons = page.cut_bottom(1);
        page.cut_bottom(gap);
        let explanation = page.cut_bottom(explanation_rows).inset(MARGIN, 0);
        let winner = page.cut_bottom(1).inset(MARGIN, 0);
        page.cut_bottom(gap);
        Self {
            verdict,
            large_winner,
            board: page,
            winner,
            explanation,
            buttons,
        }
    }
}

/// Returns the room that is left for the board. With none `selected`, there are no buttons.
pub(super) fn draw(
    p: &mut Painter,
    page: Area,
    session: &Session,
    selected: Option<Button>,
) -> Area {
    let theme = p.theme;
    let Some(Ending {
        result: winner,
        how,
        ..
    }) = p.text.ending(session)
    else {
        return page;
    };
    let mut layout = Layout::of(p, page, &how);
    // Between two people or two machines, a bare "Victory!" would not say whose it is.
    let names_winner = layout.large_winner.is_none() && lone_person(&session.players).is_none();
    draw_verdict(p, layout.verdict, session, names_winner.then_some(&winner));
    if let Some(place) = layout.large_winner {
        p.headline(place, &[&winner], 1, (theme.text, theme.text));
    }
    p.centre(layout.winner, &winner, theme.accent.bold());
    p.paragraph(&mut layout.explanation, Alignment::Center, &how, theme.text);
    if let Some(selected) = selected {
        let labels = Button::ALL.map(|button| button.label(p.text));
        buttons::draw(p, layout.buttons, &labels, selected as usize);
    }
    layout.board
}

/// The result in a word, as a person who played the machine sees it, or else in a `sentence`
/// if that fits.
fn draw_verdict(p: &mut Painter, area: Area, session: &Session, sentence: Option<&str>) {
    let (text, theme) = (p.text, p.theme);
    let has_cheated = text
        .ending(session)
        .is_some_and(|ending| ending.is_by_cheating);
    let (word, colours) = match (session.outcome(), lone_person(&session.players)) {
        _ if has_cheated => (text.banner_cheat(), (theme.bad, theme.glow)),
        (Some(Outcome::Won(seat)), Some(person)) if seat != person => {
            (text.banner_lost(), (theme.info, theme.past))
        }
        (Some(Outcome::Won(_)), _) => (text.banner_won(), p.headline_colours()),
        _ => (text.banner_draw(), (theme.text, theme.muted)),
    };
    p.headline(
        area,
        &[sentence.unwrap_or(&word), &word],
        LARGEST_VERDICT,
        colours,
    );
}
