//! Draws one card of the set-up.

use super::cards::{CardWords, Portrait};
use super::layout::CAPTION_ROWS;
use crate::text::layout::shorten;
use crate::tui::art::faces::{Face, Mood, Pose};
use crate::tui::context::Victory;
use crate::tui::paint::{Area, Ink, Painter, Point};
use crate::tui::theme::Rgb;

/// Each beat of a greeting: a mood, and how many pixels the face leans to the right.
const GREETING: [(Mood, i32); 10] = [
    (Mood::Moving, 0),
    (Mood::Gloating, 1),
    (Mood::Gloating, 0),
    (Mood::Gloating, -1),
    (Mood::Gloating, 0),
    (Mood::Gloating, 1),
    (Mood::Gloating, 0),
    (Mood::Calm, 0),
    (Mood::Calm, 0),
    (Mood::Blinking, 0),
];
/// The rows of the large font, at one pixel a point, rounded up.
const QUESTION_MARK_ROWS: i32 = 4;

pub(super) struct CardView {
    pub portrait: Portrait,
    pub words: CardWords,
    /// For an opponent: the best win over it, if there is one.
    pub record: Option<Option<Victory>>,
    /// For the chosen card: how far its greeting has got, from 0 to 1.
    pub greeting: Option<f32>,
    /// Whether the arrows move between the cards.
    pub has_focus: bool,
    pub is_small: bool,
}

impl CardView {
    pub(super) fn draw(&self, p: &mut Painter, card: Area) {
        let (theme, is_chosen) = (p.theme, self.greeting.is_some());
        let (frame, title_ink, line_ink) = if is_chosen {
            (theme.accent, theme.accent.bold(), theme.text)
        } else {
            (theme.border, theme.text.bold(), theme.muted)
        };
        let mut inside = card.inset(1, 1);
        let mut backdrop = theme.background;
        if self.is_small || p.lacks_half_blocks || !theme.mixes {
            p.outline(card, frame);
        } else {
            backdrop = if is_chosen { theme.bar } else { backdrop };
            draw_frame(p, card, frame, backdrop);
        }
        let (title, line, mark) = if self.is_small {
            let edges = card.inset(1, 0);
            (edges.row(0), inside.cut_bottom(1), edges.row(card.h - 1))
        } else {
            let caption = inside.cut_bottom(CAPTION_ROWS);
            (caption.row(0), caption.row(1), caption.row(2))
        };
        self.draw_portrait(p, inside);

        let pointer = if is_chosen { "▶ " } else { "" };
        let title_ink = if is_chosen && self.has_focus {
            theme.on_accent.on(theme.accent)
        } else {
            title_ink
        };
        draw_label(
            p,
            title,
            &format!("{pointer}{}", self.words.title),
            title_ink,
        );
        p.centre(line, &self.words.line, line_ink);
        if let Some(record) = self.record {
            let (words, ink) = match record {
                Some(Victory::Unaided) => (format!("★ {}", p.text.beaten()), theme.accent.bold()),
                Some(Victory::Assisted) => (
                    format!("✓ {}", p.text.beaten_with_help()),
                    theme.info.into(),
                ),
                None => (p.text.not_beaten().to_string(), theme.muted.into()),
            };
            draw_label(p, mark, &words, ink);
        }
    }

    fn draw_portrait(&self, p: &mut Painter, room: Area) {
        let beat = |progress: f32| GREETING.get((progress * GREETING.len() as f32) as usize);
        let &(mood, lean) = self.greeting.and_then(beat).unwrap_or(&(Mood::Calm, 0));
        let shift = Point::new(lean, 0).into();
        match self.portrait {
            Portrait::Character(character) => {
                p.widget(
                    Face::Character(character, Pose { mood, shift }).widget(p.look),
                    room,
                );
            }
            Portrait::Person(seat) => {
                p.widget(Face::Person(seat).widget(p.look).shift(shift), room)
            }
            Portrait::Chance => {
                let colours = (p.theme.info, p.theme.past);
                p.headline(room, &["?"], room.h / QUESTION_MARK_ROWS, colours);
            }
        }
    }
}

/// With a space on each side, to stand clear of a border. A bot's name can be of any length.
fn draw_label(p: &mut Painter, row: Area, label: &str, ink: Ink) {
    let label = shorten(label, (row.w - 2).max(1) as usize);
    p.centre(row, &format!(" {label} "), ink);
}

/// One pixel thick, with its corners cut.
fn draw_frame(p: &mut Painter, card: Area, colour: Rgb, backdrop: Rgb) {
    p.fill(card.inset(1, 0), backdrop);
    let (top, height) = (2 * card.y, 2 * card.h);
    p.pixels(card, p.theme.background, |canvas| {
        for y in [top, top + height - 1] {
            canvas.rect(card.x + 1, y, card.w - 2, 1, colour);
        }
        for x in [card.x, card.right() - 1] {
            canvas.rect(x, top + 1, 1, height - 2, colour);
        }
    });
}
