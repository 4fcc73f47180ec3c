//! The end of a game: the result in large letters, how it came about, and what to do next.

use crate::text::Ending;
use ratatui::layout::Alignment;

use crate::games::Outcome;
use crate::session::Session;
use crate::session::lone_person;
use crate::text::Text;
use crate::tui::keys::{Action, Binding, KeyGroup};
use crate::tui::paint::{Area, Painter, width};
use crate::tui::widgets::spacing::{is_tall, wrapped_rows};

const LARGEST_VERDICT: i32 = 2;
const LARGE_WINNER_ROWS: i32 = 6;
const MARGIN: i32 = 1;
/// What a button is wider than its label, for the pointer and a space on each side.
const BUTTON_PADDING: i32 = 4;
const BUTTON_GAP: i32 = 3;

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
        let verdict_rows = if p.is_large() {
            12
        } else if p.lacks_half_blocks {
            2
        } else {
            5 + gap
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
    draw_verdict(p, layout.verdict, session);
    if let Some(place) = layout.large_winner {
        p.headline(place, &[&winner], 1, (theme.text, theme.text));
    }
    p.centre(layout.winner, &winner, theme.accent.bold());
    p.paragraph(&mut layout.explanation, Alignment::Center, &how, theme.text);
    if let Some(selected) = selected {
        draw_buttons(p, layout.buttons, selected);
    }
    layout.board
}

/// The result in a word, as a person who played the machine sees it.
fn draw_verdict(p: &mut Painter, area: Area, session: &Session) {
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
    p.headline(area, &[&word], LARGEST_VERDICT, colours);
}

fn draw_buttons(p: &mut Painter, row: Area, selected: Button) {
    let labels = Button::ALL.map(|button| button.label(p.text));
    let button_width = |label: &String| width(label) + BUTTON_PADDING;
    let gaps = BUTTON_GAP * (labels.len() as i32 - 1);
    let mut row = row.centred(labels.iter().map(button_width).sum::<i32>() + gaps, 1);
    for (index, label) in labels.iter().enumerate() {
        let place = row.cut_left(button_width(label));
        row.cut_left(BUTTON_GAP);
        p.fill(place, p.theme.bar);
        let (ink, room) = p.list_row(place, Button::ALL[index] == selected);
        p.left(room, label, ink);
        p.target(place, Action::Focus(index));
    }
}
