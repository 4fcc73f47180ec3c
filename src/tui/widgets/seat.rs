//! A player at the table: a face, a name plate, a score and a few words.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::widgets::Widget;

use super::button::{Button, POINTER, Plate};
use super::label::{Label, columns};
use super::panel::Panel;
use crate::games::{Game, Outcome, Position, Seat, Turn};
use crate::session::{Player, Session, lone_person};
use crate::text::Character;
use crate::text::layout::shorten;
use crate::tui::art::{Canvas, Face, Headline, Mood};
use crate::tui::look::Look;

/// The sides that a face can have, in pixels, from the largest.
const FACE_SIDES: [u16; 5] = [72, 48, 32, 24, 16];
/// Even in a wide seat, a bubble's line is broken here.
const WIDEST_BUBBLE: u16 = 32;

/// Why a seat is lit. Nothing else on screen says whose turn it is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Spotlight {
    Turn,
    Winner,
}

/// Its face is as large as the width allows. In a single row, it is only the name plate.
pub(crate) struct SeatView<'a> {
    pub face: Face,
    pub name: &'a str,
    pub spotlight: Option<Spotlight>,
    pub remark: Option<String>,
    pub score: Option<u32>,
    pub look: Look<'a>,
}

/// Someone who plays alone sits on the left, whoever starts.
pub(crate) fn left_seat(session: &Session) -> Seat {
    lone_person(&session.players).unwrap_or(Seat::First)
}

impl<'a> SeatView<'a> {
    /// A seat of a game that has reached `position`, calm and silent.
    pub(crate) fn of(
        session: &Session,
        seat: Seat,
        position: &Position,
        name: &'a str,
        look: Look<'a>,
    ) -> Self {
        let calm = |character| Face::Character(character, Mood::Calm.into());
        Self {
            face: match (Character::of(session, seat), &session.players[seat]) {
                (Some(character), _) => calm(character),
                (None, Player::Bot(_)) => calm(Character::Computer),
                _ if lone_person(&session.players).is_some() => Face::Person(Seat::First),
                _ => Face::Person(seat),
            },
            name,
            spotlight: match position.turn() {
                Turn::Player(mover) if mover == seat => Some(Spotlight::Turn),
                Turn::Over(Outcome::Won(winner)) if winner == seat => Some(Spotlight::Winner),
                _ => None,
            },
            remark: None,
            score: (position.match_points()).map(|points| points.by_seat[seat].into()),
            look,
        }
    }

    /// People have no moods.
    pub(crate) fn in_mood(mut self, mood: Mood) -> Self {
        if let Face::Character(_, pose) = &mut self.face {
            *pose = mood.into();
        }
        self
    }

    /// The width of the largest seat that has a face and fits in these columns and rows.
    pub(crate) fn width_within(columns: u16, rows: u16, look: Look) -> Option<u16> {
        let fits = |side: &u16| side + 2 <= columns && side / 2 + Plate::rows(look) <= rows;
        FACE_SIDES.into_iter().find(fits).map(|side| side + 2)
    }

    fn render_plate(&self, area: Rect, buf: &mut Buffer, label: &str, is_strip: bool) {
        let width = (columns(label) + columns(POINTER) + 2).max(area.width * 3 / 4);
        let plate = area.centered_horizontally(Length(width));
        let mark = match self.spotlight {
            Some(Spotlight::Turn) => POINTER,
            Some(Spotlight::Winner) => "★ ",
            None => "",
        };
        let look = self.look;
        let (colour, style) = match Button::colours(self.spotlight.is_some(), look) {
            // A lit strip would run into the pieces that it touches, so only its words are lit.
            (lit, style) if is_strip && self.spotlight.is_some() => {
                (look.theme.bar, style.fg(lit.into()))
            }
            colours => colours,
        };
        Plate { colour, look }.render(plate, buf);
        let row = plate.centered_vertically(Length(1));
        Label::new(&format!("{mark}{label}"), style).render(row, buf);
    }

    fn render_score(&self, area: Rect, buf: &mut Buffer, score: u32) {
        let theme = self.look.theme;
        let (top, bottom) = if self.spotlight.is_some() {
            (theme.accent, theme.glow)
        } else {
            (theme.text, theme.muted)
        };
        Headline::new(&[&score.to_string()], self.look)
            .colours(top, bottom)
            .render(area, buf);
    }
}

impl Widget for &SeatView<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let look = self.look;
        if area.height <= 1 {
            let score = self.score.map(|score| format!(" · {score}"));
            let score = score.unwrap_or_default();
            let room = area
                .width
                .saturating_sub(columns(POINTER) + columns(&score));
            let label = shorten(self.name, room.into()) + &score;
            return self.render_plate(area, buf, &label, true);
        }
        let score_rows = self.score.map_or(0, |_| look.size.pick(5, 7, 11));
        // A face in characters is smaller than its square, and keeps its bubble close.
        let side = area.width.saturating_sub(2);
        let portrait = self.face.widget(look);
        let face_rows = portrait.place(Rect::new(0, 0, side, side / 2)).height;
        let [above, face, plate, score, _] = Layout::vertical([
            Fill(1),
            Length(face_rows),
            Length(Plate::rows(look)),
            Length(score_rows),
            Fill(u16::from(self.score.is_none())),
        ])
        .areas(area);

        if self.spotlight.is_some() {
            let (x, y) = (f32::from(face.width) / 2.0, f32::from(face.height));
            let centre = (x, y + 2.0 * f32::from(above.height));
            Canvas::new(area, buf, look.theme).glow(centre, x * 1.15, (look.theme.accent, 0.9));
        }
        portrait.render(face.inner(Margin::new(1, 0)), buf);
        self.render_plate(plate, buf, self.name, false);
        if let Some(points) = self.score {
            self.render_score(score, buf, points);
        }
        if let Some(words) = &self.remark {
            Bubble { words, look }
                .render(above.inner(Margin::new(look.size.pick(0, 1, 1), 0)), buf);
        }
    }
}

/// At the bottom of its area, with a tail that points down. If that is too low, it spills under.
struct Bubble<'a> {
    words: &'a str,
    look: Look<'a>,
}

impl Widget for Bubble<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { words, look } = self;
        let theme = look.theme;
        let width = (columns(words) + 4).min(area.width).min(WIDEST_BUBBLE);
        let height = Label::rows(words, width.saturating_sub(2)) + 2;
        let y = area.bottom().saturating_sub(height + 1).max(area.y);
        let bubble = Rect {
            y,
            height,
            ..area.centered_horizontally(Length(width))
        };
        let inside = bubble.inner(Margin::new(1, 1));
        // A console has no bright paper to write on.
        if theme.has_only_16 {
            Panel(look).render(bubble, buf);
            return Label::new(words, theme.text.style().bold()).render(inside, buf);
        }
        let (colour, ink) = (theme.text, theme.background);
        Plate { colour, look }.render(bubble, buf);
        if look.has_pixels {
            let tail = Rect::new(bubble.x + width / 3, bubble.bottom() - 1, 2, 2);
            let mut canvas = Canvas::new(tail, buf, theme);
            canvas.rect((0, 1), (2, 1), colour);
            canvas.dot((0, 2), colour);
        }
        Label::new(words, ink.style().bold()).render(inside, buf);
    }
}
