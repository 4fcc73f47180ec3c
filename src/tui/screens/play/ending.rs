//! The end of a game: the result in large letters, how it came about, and what to do next.

use ratatui::layout::Alignment;

use super::offers::Offers;
use crate::games::Outcome;
use crate::session::{Session, lone_person};
use crate::text::{Ending, Text};
use crate::tui::keys::{Binding, KeyGroup};
use crate::tui::paint::{Area, Painter};
use crate::tui::widgets::companion::Companion;
use crate::tui::widgets::spacing::{is_tall, wrapped_rows};
use crate::tui::widgets::{banner, buttons};

const LARGEST_VERDICT: i32 = 2;
// Large letters get room for an accent, whether or not the word has one.
const LARGE_VERDICT_ROWS: i32 = 12;
/// Large letters without that room, which a board of many rows needs more.
const MEDIUM_VERDICT_ROWS: i32 = 8;
const VERDICT_ROWS: i32 = 6;
const PLAIN_VERDICT_ROWS: i32 = 2;
const LARGE_WINNER_ROWS: i32 = 6;
const MARGIN: i32 = 1;
/// The share of the page's width that the opponent may take.
const FACE_PER_CENT: i32 = 38;
/// The sides that its face may have, from the largest.
const FACE_SIDES: [i32; 5] = [72, 48, 32, 24, 16];

pub(super) fn bindings(text: &Text) -> Vec<Binding> {
    vec![
        KeyGroup::LeftRight.does(&text.do_choose()),
        KeyGroup::UpDown.does(&text.do_choose()).for_help(),
        KeyGroup::Enter.does(&text.do_confirm()),
        KeyGroup::Escape.does(&text.do_back()),
    ]
}

/// The columns for the opponent, so that the board keeps `board_columns`; 0 if it must give way.
pub(super) fn face_columns(page: Area, board_columns: i32) -> i32 {
    let most = (page.w * FACE_PER_CENT / 100).min(page.w - board_columns);
    let sizes = FACE_SIDES.map(Companion::size_for);
    let fitting = sizes
        .into_iter()
        .find(|size| size.w <= most && size.h < page.h);
    fitting.map_or(0, |size| size.w)
}

/// What the words and the buttons leave free.
pub(super) struct Room {
    pub board: Area,
    pub face: Area,
}

/// From the top down.
struct Layout {
    verdict: Area,
    /// Only in a large window.
    large_winner: Option<Area>,
    room: Room,
    winner: Area,
    explanation: Area,
    featured_buttons: Area,
    buttons: Area,
}

impl Layout {
    fn of(
        p: &Painter,
        mut page: Area,
        explanation: &str,
        has_featured: bool,
        face_columns: i32,
    ) -> Self {
        let gap = if is_tall(p) { 1 } else { 0 };
        let verdict_rows = if p.is_large() {
            LARGE_VERDICT_ROWS
        } else if banner::has_room(p) {
            MEDIUM_VERDICT_ROWS
        } else if p.lacks_half_blocks {
            PLAIN_VERDICT_ROWS
        } else {
            VERDICT_ROWS
        };
        let explanation_rows = wrapped_rows(explanation, (page.w - 2 * MARGIN).max(1));

        page.cut_bottom(gap);
        let buttons = page.cut_bottom(1);
        page.cut_bottom(gap);
        let featured_buttons = page.cut_bottom(i32::from(has_featured));
        page.cut_bottom(gap * featured_buttons.h);
        let explanation = page.cut_bottom(explanation_rows).inset(MARGIN, 0);
        let winner = page.cut_bottom(1).inset(MARGIN, 0);
        page.cut_bottom(gap);
        let face = page.cut_right(face_columns);
        let verdict = page.cut_top(verdict_rows);
        let large_winner = p.is_large().then(|| page.cut_top(LARGE_WINNER_ROWS));
        Self {
            verdict,
            large_winner,
            room: Room { board: page, face },
            winner,
            explanation,
            featured_buttons,
            buttons,
        }
    }
}

pub(super) fn draw(
    p: &mut Painter,
    page: Area,
    session: &Session,
    offers: &Offers,
    face_columns: i32,
) -> Room {
    let theme = p.theme;
    let Some(Ending {
        result: winner,
        how,
        ..
    }) = p.text.ending(session)
    else {
        return Room {
            board: page,
            face: Area::default(),
        };
    };
    let has_featured = offers.featured > 0;
    let mut layout = Layout::of(p, page, &how, has_featured, face_columns);
    // Between two people or two machines, a bare "Victory!" would not say whose it is.
    let names_winner = layout.large_winner.is_none() && lone_person(&session.players).is_none();
    draw_verdict(p, layout.verdict, session, names_winner.then_some(&winner));
    if let Some(place) = layout.large_winner {
        p.large_text(place, &winner, 1, (theme.text, theme.text));
    }
    p.centre(layout.winner, &winner, theme.accent.bold());
    p.paragraph(&mut layout.explanation, Alignment::Center, &how, theme.text);
    let labels: Vec<String> = offers.all.iter().map(|offer| offer.label(p.text)).collect();
    let (featured, others) = labels.split_at(offers.featured);
    buttons::draw(p, layout.featured_buttons, featured, offers.selected);
    buttons::draw_from(p, layout.buttons, others, offers.featured, offers.selected);
    layout.room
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
