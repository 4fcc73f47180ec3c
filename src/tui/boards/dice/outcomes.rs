//! Every way in which the dice of one choice can fall, as a grid of won and lost cells.

use std::cmp::Ordering;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Length;
use ratatui::layout::{Flex, Layout, Position, Rect, Size};
use ratatui::widgets::Widget;

use super::die::{Die, DieShape};
use super::view::first_that_fits;
use crate::games::dice::{self, Dice, Odds, Reroll, RollOutcomes};
use crate::games::{Need, Solution};
use crate::text::games::dice::hands::keeping;
use crate::tui::art::Canvas;
use crate::tui::look::Look;
use crate::tui::theme::{Rgb, hex};
use crate::tui::widgets::Label;

/// The faces that head the rows and the columns.
const CHIP: DieShape = DieShape::Digit { width: 3, gap: 1 };
/// Cells too flat for a gap between them are told apart by so much shading, as on a chessboard.
const CHEQUER: f32 = 0.14;

/// One choice: its name, a cell for each way in which its dice can fall, and what that comes to.
pub(super) struct OutcomeGrid<'a> {
    pub solution: &'a Solution<Dice>,
    pub reroll: Reroll,
    pub falls: RollOutcomes,
    pub is_best: bool,
    /// Whether it stands beside a grid that has a hundred cells.
    pub is_second: bool,
    /// The hand that the roll gave.
    pub landed: Option<&'a dice::Hand>,
    /// How many of the cells have appeared, from 0 to 1.
    pub shown: f32,
    pub look: Look<'a>,
}

impl Widget for OutcomeGrid<'_> {
    fn render(mut self, area: Rect, buf: &mut Buffer) {
        let (advice, look) = (&self.solution.advice, self.look);
        let odds = advice.choice(self.reroll).odds;
        let room = Size::new(area.width, area.height.saturating_sub(2));
        if self.falls.counts().is_none() || GridPlan::of(self.falls.dice, room, look).is_none() {
            self.falls = RollOutcomes::in_proportion(odds);
        }
        let falls = &self.falls;
        // A hundred squares mean nothing without their note.
        let spared = u16::from(falls.dice.is_none() && room.height > 4);
        let plan = GridPlan::of(
            falls.dice,
            Size::new(room.width, room.height - spared),
            look,
        );
        let size = plan.map_or(Size::ZERO, GridPlan::size);
        let note_rows = u16::from(plan.is_some() && size.height < room.height);
        let air = room.height.saturating_sub(size.height + note_rows).min(2);
        let rows = Layout::vertical([1, size.height + air, 1, note_rows]).flex(Flex::Center);
        let [title, middle, figures, note] = area.layout(&rows);

        let ink = if self.is_best {
            look.theme.good
        } else {
            look.theme.accent
        };
        Label::new(&self.title(area.width), ink.style().bold()).render(title, buf);
        Label::new(&self.figures(odds, area.width), ink.style().bold()).render(figures, buf);
        let Some(plan) = plan else { return };
        let cells = middle.centered(Length(size.width), Length(size.height));
        self.render_headings(falls.dice, plan, cells, buf);
        let landed = self
            .landed
            .and_then(|hand| falls.landed(advice, self.reroll, hand));
        let key = self.note(landed.is_some());
        Label::new(&key, look.theme.muted.style()).render(note, buf);
        let appeared = (falls.cells.len() as f32 * self.shown).ceil() as usize;
        for (index, &odds) in (0..).zip(&falls.cells).take(appeared) {
            self.render_cell(
                odds,
                landed == Some(index.into()),
                plan,
                plan.cell(index, cells),
                buf,
            );
        }
    }
}

impl OutcomeGrid<'_> {
    fn title(&self, width: u16) -> String {
        let (advice, text) = (&self.solution.advice, self.look.text);
        let choices = [
            keeping(text, advice.analysis.hand(), advice.kept(self.reroll)),
            text.dice_reroll_count(self.reroll.count()).to_string(),
        ];
        let titles = choices.map(|choice| match self.is_best {
            true => format!("✓ {}", text.dice_best_choice(choice)),
            false => text.dice_this_choice(choice).to_string(),
        });
        first_that_fits(titles, width)
    }

    /// Each figure follows the mark of its cells, so that the line is also their key.
    fn figures(&self, odds: Odds, width: u16) -> String {
        let (need, text) = (self.solution.advice.need, self.look.text);
        let chance = |share| text.chance(share, self.solution.is_exact);
        let wins = format!("✓ {}", text.dice_list_wins(chance(odds.win)));
        let draws = format!("= {}", text.dice_list_draws(chance(odds.draw)));
        let loses = format!("✗ {}", text.dice_list_loses(chance(odds.loss)));
        match need {
            Need::Draw => text.dice_list_safe(chance(need.chance(odds))).to_string(),
            Need::Win => wins,
            Need::Points if odds.draw == 0.0 => format!("{wins}   {loses}"),
            Need::Points if odds.draw == 1.0 => draws,
            Need::Points => first_that_fits(
                [
                    format!("{wins}   {draws}   {loses}"),
                    format!("{wins}   {loses}"),
                ],
                width,
            ),
        }
    }

    fn note(&self, has_landed: bool) -> String {
        let text = self.look.text;
        match self.falls.dice {
            _ if has_landed => text.dice_key_landed(),
            Some(0) => text.dice_note_no_roll(),
            Some(dice) => text.dice_note_rolls(dice),
            // The best choice, beside it, says so.
            None if self.is_second => return String::new(),
            None => text.dice_note_hundred(),
        }
        .to_string()
    }

    /// In the colour of the dice that are rolled.
    fn render_headings(&self, dice: Option<usize>, plan: GridPlan, area: Rect, buf: &mut Buffer) {
        let look = self.look;
        let mut chip = |face: u16, place: Rect| {
            let place = place.centered_horizontally(Length(CHIP.size().width));
            let (face, colours) = (face as u8 + 1, look.theme.lifted_die);
            Die {
                shape: CHIP,
                face,
                colours,
                tumble: 0.0,
                look,
            }
            .render(place, buf);
        };
        let above = |cells: Rect| Rect {
            y: cells.y - 1,
            height: 1,
            ..cells
        };
        let cell = |index| plan.cell(index, area);
        for face in 0..6 {
            match dice {
                Some(1 | 2) => chip(face, above(cell(face))),
                Some(3) => chip(face, above(cell(36 * face).union(cell(36 * face + 5)))),
                _ => {}
            }
            if dice == Some(2) {
                let y = cell(6 * face).y + (plan.pitch.height - 1) / 2;
                chip(face, Rect::new(area.x, y, CHIP.size().width, 1));
            }
        }
    }

    fn render_cell(
        &self,
        odds: Odds,
        has_landed: bool,
        plan: GridPlan,
        area: Rect,
        buf: &mut Buffer,
    ) {
        let (need, theme) = (self.solution.advice.need, self.look.theme);
        let lost = if theme.mixes {
            theme.background.mix(theme.bad, 0.3)
        } else {
            theme.ace
        };
        // A draw has the colour of what it counts as, and keeps its own mark.
        let paper = match need.counted(odds).result() {
            _ if has_landed => theme.accent,
            Some(Ordering::Equal) if theme.mixes => theme.muted,
            Some(Ordering::Equal) => theme.past,
            _ => theme.between(lost, theme.good, need.chance(odds) as f32),
        };
        let is_dark = (area.x / plan.pitch.width + area.y) % 2 == 1;
        let shading = if area.height == 1 && is_dark {
            CHEQUER
        } else {
            0.0
        };
        let paper = theme.between(paper, theme.background, shading);
        let mut canvas = Canvas::new(area, buf, theme);
        let (width, height) = canvas.size();
        canvas.rect((0, 0), (width, (height - 1).max(2)), paper);

        let mark = match odds.result() {
            Some(Ordering::Greater) => "✓",
            Some(Ordering::Less) => "✗",
            _ => "=",
        };
        // A hundred labels would each measure their one character.
        let middle = Position::new(
            area.x + area.width.saturating_sub(1) / 2,
            area.y + (area.height - 1) / 2,
        );
        let marks = match has_landed {
            true if area.width > 1 => &["▶", mark][..],
            true => &["▶"],
            false => &[mark],
        };
        for (x, mark) in (middle.x..).zip(marks) {
            if let Some(cell) = buf.cell_mut((x, middle.y)) {
                cell.set_symbol(mark).set_style(ink_on(paper).style());
            }
        }
    }
}

/// How the cells are set out: in blocks, of which three dice have one for each face of the first.
#[derive(Clone, Copy)]
struct GridPlan {
    cells: Size,
    blocks: Size,
    /// From one cell to the next.
    pitch: Size,
    /// For the faces that head a block, on its left and above it.
    margin: Size,
    gap: u16,
}

impl GridPlan {
    /// The one with the largest cells. They stay modest, however few they are.
    fn of(dice: Option<usize>, room: Size, look: Look) -> Option<Self> {
        let (margin, shapes): (_, &[_]) = match dice {
            Some(0) => ((0, 0), &[((1, 1), (1, 1))]),
            Some(1) => ((0, 1), &[((6, 1), (1, 1))]),
            Some(2) => ((4, 1), &[((6, 6), (1, 1))]),
            Some(_) => ((0, 1), &[((6, 6), (3, 2)), ((6, 6), (6, 1))]),
            None => (
                (0, 0),
                &[((25, 4), (1, 1)), ((20, 5), (1, 1)), ((10, 10), (1, 1))],
            ),
        };
        let margin = Size::from(margin);
        let plan = |&(cells, blocks): &((u16, u16), (u16, u16))| {
            let (cells, blocks) = (Size::from(cells), Size::from(blocks));
            let width = (room.width / blocks.width).checked_sub(margin.width)? / cells.width;
            let height = (room.height / blocks.height).checked_sub(margin.height)? / cells.height;
            let height = height.min(width.div_ceil(2)).min(look.size.pick(3, 4, 6));
            let pitch = Size::new(width.min(2 * height + 2), height);
            let spare = room.width - blocks.width * (margin.width + cells.width * pitch.width);
            let gap = (spare / (blocks.width - 1).max(1)).min(2);
            (height > 0).then_some(Self {
                cells,
                blocks,
                pitch,
                margin,
                gap,
            })
        };
        shapes
            .iter()
            .filter_map(plan)
            .max_by_key(|plan| plan.pitch.width * plan.pitch.height)
    }

    /// From one block to the next.
    fn stride(self) -> Size {
        Size::new(
            self.margin.width + self.cells.width * self.pitch.width + self.gap,
            self.margin.height + self.cells.height * self.pitch.height,
        )
    }

    fn size(self) -> Size {
        let stride = self.stride();
        Size::new(
            self.blocks.width * stride.width - self.gap,
            self.blocks.height * stride.height,
        )
    }

    fn cell(self, index: u16, area: Rect) -> Rect {
        let Self {
            cells,
            blocks,
            pitch,
            margin,
            ..
        } = self;
        let (block, index) = (
            index / (cells.width * cells.height),
            index % (cells.width * cells.height),
        );
        let x = block % blocks.width * self.stride().width + index % cells.width * pitch.width;
        let y = block / blocks.width * self.stride().height + index / cells.width * pitch.height;
        // Less the gap on its right, if it can spare one.
        let width = pitch.width - u16::from(pitch.width > 2);
        Rect::new(
            area.x + margin.width + x,
            area.y + margin.height + y,
            width,
            pitch.height,
        )
    }
}

/// Black or white, whichever can be read on it.
fn ink_on(paper: Rgb) -> Rgb {
    const EQUAL_CONTRAST: f32 = 0.179;
    hex(if paper.luminance() > EQUAL_CONTRAST {
        0x000000
    } else {
        0xffffff
    })
}
