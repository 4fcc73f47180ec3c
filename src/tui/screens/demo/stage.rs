//! Draws a game of the show: the players' faces, the board, its rule and a dare.

use ratatui::layout::Alignment;

use crate::games::Seat;
use crate::text::{Character, Tone};
use crate::tui::context::Context;
use crate::tui::paint::{Area, Painter};
use crate::tui::screens::play::Play;
use crate::tui::widgets::banner;
use crate::tui::widgets::spacing::{is_tall, wrapped_rows};

/// From this width there is room for a face on each side of the board.
const WIDE: i32 = 110;
/// The narrowest window for each width of a face's column.
const FACE_COLUMNS: [(i32, i32); 3] = [(180, 36), (118, 26), (0, 18)];
/// The name, and a gap above it.
const LABEL_ROWS: i32 = 2;
const MARGIN: i32 = 1;

pub(super) fn draw(p: &mut Painter, mut area: Area, play: &Play, explains: bool, cx: &Context) {
    if p.is_large() {
        let (today, stars) = (cx.summary.today, cx.stars_today());
        // The title bar has both. The large letters are for what the visitors can be proud of.
        let news = if stars > 0 && today.wins <= today.losses {
            p.text.banner_stars(stars)
        } else {
            p.text.banner_today(today.wins, today.losses)
        };
        banner::draw_in_tone(p, &mut area, &[&news], Tone::Info, "");
    }
    draw_words(p, &mut area, play, explains);
    let (_, columns) = FACE_COLUMNS
        .into_iter()
        .find(|&(least, _)| area.w >= least)
        .unwrap_or_default();
    let is_duel = play.session().start().game().is_duel();
    match (area.w >= WIDE, explains) {
        (true, false) if is_duel => {
            draw_player(p, area.cut_left(columns), play, Seat::First);
            draw_player(p, area.cut_right(columns), play, Seat::Second);
        }
        // The lens needs the whole width, except in a large window.
        (_, true) if !p.is_large() => {}
        _ if is_duel => draw_player(p, area.cut_right(columns), play, play.seat_in_view(p.now)),
        _ => draw_player(p, area.cut_right(columns), play, Seat::First),
    }
    play.draw_in_show(p, area);
}

/// Takes its rows off the bottom.
fn draw_words(p: &mut Painter, area: &mut Area, play: &Play, explains: bool) {
    let options = play.session().start().options();
    let introduction = p.text.introduction(options.mode());
    let sentences = if explains {
        vec![(introduction.caption, p.theme.info.bold())]
    } else {
        vec![
            (p.text.rule_reminder(&options), p.theme.text.bold()),
            (introduction.dare, p.theme.info.bold()),
        ]
    };
    if is_tall(p) && !explains {
        area.cut_bottom(1);
    }
    for (sentence, ink) in sentences.into_iter().rev() {
        let rows = wrapped_rows(&sentence, area.w - 2 * MARGIN);
        let mut place = area.cut_bottom(rows).inset(MARGIN, 0);
        p.paragraph(&mut place, Alignment::Center, &sentence, ink);
    }
}

fn draw_player(p: &mut Painter, column: Area, play: &Play, seat: Seat) {
    let Some(character) = Character::of(play.session(), seat) else {
        return;
    };
    let room = Area {
        h: column.h - LABEL_ROWS,
        ..column
    };
    let mood = play.mood_in_show(seat, p.now);
    p.face(room, character, mood);
    let below = p.face_place(room, character).bottom() + i32::from(is_tall(p));
    let label = Area::new(column.x, below, column.w, 1);
    p.centre(
        label,
        &p.text.character_name(character),
        p.theme.text.bold(),
    );
}
