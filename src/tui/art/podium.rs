//! Up to three steps, each with the faces and the names of those who share it.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Margin, Rect, Size};
use ratatui::widgets::Widget;

use super::canvas::Canvas;
use super::faces::{Face, badge};
use super::letters::Headline;
use crate::games::Seat;
use crate::session::Name;
use crate::tui::look::Look;
use crate::tui::widgets::Label;

/// The cells of the smallest face. Anything smaller is a badge.
pub(crate) const SMALL_FACE: Size = Size::new(16, 8);
pub(crate) const BADGE: Size = Size::new(8, 3);
/// The cells that a head can take, from the largest.
const HEADS: [Size; 6] = [
    Size::new(48, 24),
    Size::new(32, 16),
    Size::new(24, 12),
    SMALL_FACE,
    Size::new(15, 6),
    BADGE,
];
const MOST_FACES_ON_A_STEP: usize = 3;

fn largest_head(columns: u16, rows: u16) -> Size {
    let fits = |head: &Size| head.width <= columns && head.height <= rows;
    HEADS.into_iter().find(fits).unwrap_or_default()
}

/// A face, or its badge where there is room for that and no more.
pub(crate) struct Head<'a>(pub Face, pub Look<'a>);

impl Widget for Head<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self(face, look) = self;
        let is_cramped = area.height < SMALL_FACE.height || area.width < SMALL_FACE.width;
        let has_badge = look.has_pixels && area.height >= BADGE.height;
        match face {
            Face::Character(character, _) if is_cramped && has_badge => {
                badge(character, look).render(area, buf)
            }
            _ => face.widget(look).render(area, buf),
        }
    }
}

pub(crate) struct Podium<'a> {
    /// The highest first.
    pub steps: &'a [Vec<(Face, String)>],
    pub look: Look<'a>,
}

impl Podium<'_> {
    const STEPS: usize = 3;
    pub(crate) const LEAST_ROWS: u16 = 9;

    /// One to a step. Neighbours have different portraits.
    pub(crate) fn of_people<'n>(names: impl Iterator<Item = &'n Name>) -> Vec<Vec<(Face, String)>> {
        let faces = Seat::BOTH.map(Face::Person).into_iter().cycle();
        let step = |(face, name): (Face, &Name)| vec![(face, name.to_string())];
        faces.zip(names).take(Self::STEPS).map(step).collect()
    }

    /// As many names as fit, then how many more there are.
    fn names(&self, step: usize, area: Rect) -> String {
        let members = &self.steps[step];
        let list = |count: usize| {
            let more = (count < members.len()).then(|| format!("+{}", members.len() - count));
            let names = members[..count].iter().map(|(_, name)| name.clone());
            Vec::from_iter(names.chain(more)).join(" · ")
        };
        let mut lists = (1..=members.len()).rev().map(list);
        let fits = |list: &String| Label::rows(list, area.width) <= area.height;
        lists.find(fits).unwrap_or_else(|| list(1))
    }

    fn render_step(&self, step: usize, area: Rect, buf: &mut Buffer, head: Size) {
        let (look, theme, members) = (self.look, self.look.theme, &self.steps[step]);
        let tallest = area
            .height
            .saturating_sub(head.height)
            .min(head.height.max(6));
        let height = tallest.saturating_sub(step as u16 * (tallest / 6).max(1));
        let count = members.len().min(MOST_FACES_ON_A_STEP);
        let head = largest_head(area.width / count.max(1) as u16, head.height);
        let [faces, block] = area.layout(&Layout::vertical([head.height, height]).flex(Flex::End));
        let seats = Layout::horizontal(vec![head.width; count]).flex(Flex::SpaceAround);
        let inside = block.inner(Margin::new(1, 0));
        let names = self.names(
            step,
            Rect {
                height: (height / 2).max(2),
                ..inside
            },
        );
        let name_rows = Label::rows(&names, inside.width);
        // The names lie under the digit, which would otherwise run into the ground.
        let parts = [Fill(1), Length(name_rows)];
        let [number, plate] = inside.layout(&Layout::vertical(parts));

        let (colour, ink) = (
            [theme.accent, theme.info, theme.glow][step],
            theme.on_accent,
        );
        Canvas::new(block, buf, theme).fill(colour);
        Label::new(&names, ink.style().bold()).render(plate, buf);
        Headline::new(&[&(step + 1).to_string()], look)
            .scales(1..=1 + i32::from(tallest) / 12)
            .colours(ink, ink)
            .render(number, buf);
        for (&(face, _), &seat) in members.iter().zip(&*seats.split(faces)) {
            Head(face, look).render(seat, buf);
        }
    }
}

impl Widget for Podium<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let steps = [1, 0, 2]
            .into_iter()
            .filter(|&step| step < self.steps.len());
        // A step is wider for each face on it.
        let shares = |step: usize| 2 + self.steps[step].len().min(MOST_FACES_ON_A_STEP) as u16;
        let total = steps.clone().map(shares).sum::<u16>().max(1);
        let width = |shares: u16| area.width.saturating_sub(2) * shares / total;
        let head = largest_head(width(3), 2 * area.height / 3);
        let widest_share = head.height.max(SMALL_FACE.height) + 2;
        let widths = steps
            .clone()
            .map(shares)
            .map(|it| width(it).min(it * widest_share));
        let places = Layout::horizontal(widths).flex(Flex::Center).spacing(1);
        for (step, &place) in steps.zip(&*places.split(area)) {
            self.render_step(step, place, buf, head);
        }
    }
}
