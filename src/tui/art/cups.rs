//! The learning machine's cups of beads.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Alignment, Flex, Layout, Rect};
use ratatui::widgets::Widget;

use super::canvas::Canvas;
use crate::games::matches::learner::{FRESH_BEADS, Learner};
use crate::tui::look::Look;
use crate::tui::theme::Rgb;
use crate::tui::widgets::Label;

const LEGEND_COLUMNS: u16 = 12;
/// Two walls, and the gap before the next cup.
const FRAME_COLUMNS: i32 = 3;
/// The pixels from one bead to the next, under which they are drawn as sand.
const LEAST_PITCH: i32 = 3;

/// From the whole row down to one match. Each has its number on its foot, its counts under it, and
/// above it the bead that was drawn.
pub(crate) struct Cups<'a> {
    pub learner: &'a Learner,
    /// The matches whose cup is pointed at.
    pub current: u8,
    pub look: Look<'a>,
}

impl Widget for Cups<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        if area.width < self.least_columns() {
            return;
        }
        let Self {
            learner,
            current,
            look,
        } = self;
        let (theme, count) = (look.theme, u16::from(learner.matches()));
        let cup_columns = ((area.width - LEGEND_COLUMNS) / count).min(look.size.pick(9, 14, 24));
        let widths = [LEGEND_COLUMNS]
            .into_iter()
            .chain((0..count).map(|_| cup_columns));
        let places = Layout::horizontal(widths).flex(Flex::Center).split(area);
        let parts = Layout::vertical([
            Length(1),
            Fill(1),
            Length(1),
            Length(learner.max_take.into()),
        ]);

        let [_, _, foot, counts] = places[0].layout(&parts);
        let mut name = |words: &str, colour: Rgb, row| {
            Label::new(words, colour.style())
                .alignment(Alignment::Left)
                .render(row, buf);
        };
        name(&look.text.cups_left(), theme.text, foot);
        for (colour, row) in counts.rows().enumerate() {
            name(
                &format!("● {}", look.text.cups_take(colour + 1)),
                theme.series(colour),
                row,
            );
        }
        let cups = (1..=learner.matches()).zip(learner.cups()).rev();
        for ((left, cup), place) in cups.zip(&places[1..]) {
            let [_, glass, foot, counts] = place.layout(&parts);
            let (base, pointer) = match left == current {
                true => (theme.text, "▶"),
                false => (theme.muted, ""),
            };
            let rim = self.render_cup(cup, base, glass.union(foot), buf);
            Label::new(&format!("{pointer}{left}"), theme.background.style().bold())
                .render(foot, buf);
            let most = 10u32.pow(u32::from(place.width).clamp(2, 7) - 1) - 1;
            for ((colour, &beads), row) in cup.iter().enumerate().zip(counts.rows()) {
                let beads = if beads > most {
                    "++".to_owned()
                } else {
                    beads.to_string()
                };
                Label::new(&beads, theme.series(colour).style().bold()).render(row, buf);
            }
            if let Some(bead) = learner.drawn.iter().find(|bead| bead.left == left) {
                let above = Rect {
                    y: rim.saturating_sub(1),
                    height: 1,
                    ..*place
                };
                let style = theme.series(usize::from(bead.take) - 1).style().bold();
                Label::new(&format!("●{}", bead.take), style).render(above, buf);
            }
        }
    }
}

impl Cups<'_> {
    pub(crate) fn rows(&self) -> u16 {
        self.look.size.pick(6, 9, 17) + u16::from(self.learner.max_take)
    }

    /// In fewer, nothing is drawn.
    pub(crate) fn least_columns(&self) -> u16 {
        LEGEND_COLUMNS + (FRAME_COLUMNS as u16 + 1) * u16::from(self.learner.matches())
    }

    /// It is cut to hold its first beads exactly. With more, it stays full and only their
    /// shares show. Returns the row of its rim.
    fn render_cup(&self, cup: &[u32], base: Rgb, area: Rect, buf: &mut Buffer) -> u16 {
        let Look {
            theme, has_pixels, ..
        } = self.look;
        let mut canvas = Canvas::new(area, buf, theme);
        let (columns, pixels) = canvas.size();
        let (room, floor) = ((columns - FRAME_COLUMNS).max(1), pixels - 2);
        // Without pixels, a bead and the gap after it are whole rows.
        let gap = if has_pixels { 1 } else { 2 };
        let (colours, layers) = (i32::from(self.learner.max_take), FRESH_BEADS as i32);
        let most = ((room + gap) / colours).min((floor + gap) / layers);
        let pitch = Some(most - most % gap).filter(|&pitch| pitch >= LEAST_PITCH);
        let (width, height) = pitch.map_or((room, floor), |pitch| {
            (cup.len() as i32 * pitch - gap, layers * pitch - gap)
        });
        let (x, top) = ((columns - width) / 2, floor - height);
        canvas.rect((x - 1, top), (width + 2, height), theme.border);
        canvas.rect((x, top), (width, height), theme.bar);
        let foot = (width + 2).max(FRAME_COLUMNS);
        canvas.rect(((columns - foot) / 2, floor), (foot, 2), base);

        let total: u32 = cup.iter().sum();
        // Beads are numbered from the bottom, colour after colour.
        let colour_of = |bead: u32| {
            let mut so_far = 0;
            let is_reached = |beads: &u32| {
                so_far += beads;
                bead < so_far
            };
            theme.series(cup.iter().position(is_reached).unwrap_or(0))
        };
        if let Some(pitch) = pitch.filter(|_| total <= cup.len() as u32 * FRESH_BEADS) {
            let (across, side) = (cup.len() as i32, pitch - gap);
            for bead in 0..total as i32 {
                let corner = (
                    x + bead % across * pitch,
                    floor - side - bead / across * pitch,
                );
                self.draw_bead(&mut canvas, corner, side, colour_of(bead as u32));
            }
        } else {
            canvas.rect((x, top), (width, height), |across, down| {
                let grain = (floor - 1 - down) * width + across - x;
                let share = (grain as f32 + 0.5) / (width * height) as f32;
                let shade = 0.25 * ((across + down) % 2) as f32;
                theme.between(
                    colour_of((share * total as f32) as u32),
                    theme.background,
                    shade,
                )
            });
        }
        area.y + (top / 2).max(0) as u16
    }

    fn draw_bead(&self, canvas: &mut Canvas, (x, y): (i32, i32), side: i32, colour: Rgb) {
        let radius = side as f32 / 2.0;
        let centre = (x as f32 + radius, y as f32 + radius);
        match side {
            5.. if self.look.has_pixels => canvas.ellipse(centre, (radius, radius), colour),
            4 if self.look.has_pixels => canvas.rounded((x, y), (side, side), colour),
            _ => canvas.rect((x, y), (side, side), colour),
        }
        let (gleam, size) = ((x + side / 4, y + side / 4), (side / 4).max(1));
        canvas.rect(gleam, (size, size), (Rgb(255, 255, 255), 0.45));
    }
}
