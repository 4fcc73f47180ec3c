//! Choices ranked in a list: a few under the lens, and all of them in the Explorer.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Row, StatefulWidget, Table, Widget};

use super::DiceBoard;
use super::view::first_that_fits;
use crate::games::dice::{self, Choice, Dice, Odds};
use crate::games::{Move, Need, Position, Solution};
use crate::text::Text;
use crate::text::games::dice::hands::keeping;
use crate::text::games::dice::working::{figure_headings, figures};
use crate::tui::boards::{Board, BoardView, Page, Steps, Subject};
use crate::tui::keys::Action;
use crate::tui::look::Look;
use crate::tui::targets::Targets;
use crate::tui::widgets::{Label, POINTER, columns, span};

/// A bar keeps so many columns before a row is given every figure.
const FAIR_BAR: u16 = 8;
/// A list of choices with all its figures.
const FULL_LIST: u16 = 56;
/// A longer list is a wall of figures, and goes on to the next sheet.
const LONGEST_LIST: u16 = 25;

/// Choices in rows: the place of each, the dice that it keeps, and its odds as a bar and in figures.
pub(super) struct ChoiceList<'a> {
    pub solution: &'a Solution<Dice>,
    pub choices: &'a [Choice],
    /// The player's, which is pointed at. A player is spared the expected scores.
    pub own: Option<Choice>,
    /// Whether a click on a row lifts its dice.
    pub is_interactive: bool,
    pub look: Look<'a>,
}

impl ChoiceList<'_> {
    /// Won, then drawn, then lost.
    fn render_bar(&self, odds: Odds, row: Rect, buf: &mut Buffer) {
        let (theme, need) = (self.look.theme, self.solution.advice.need);
        let [won, not_lost] = [odds.win, odds.win + odds.draw]
            .map(|share| (share * f64::from(row.width)).round() as usize);
        for (index, place) in row.intersection(buf.area).positions().enumerate() {
            let (symbol, colour) = match index {
                _ if index < won => ("▇", theme.good),
                _ if index >= not_lost => ("·", theme.muted),
                _ if need == Need::Draw => ("=", theme.good),
                _ => ("=", theme.muted),
            };
            buf[place].set_symbol(symbol).set_fg(colour.into());
        }
    }
}

impl StatefulWidget for ChoiceList<'_> {
    type State = Targets;

    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut Targets) {
        let (Look { text, theme, .. }, advice) = (self.look, &self.solution.advice);
        let (hand, area) = (advice.analysis.hand(), area.inner(Margin::new(1, 0)));
        let is_own = |choice: &Choice| self.own.is_some_and(|own| own.kept == choice.kept);
        let words = |choice: &Choice| {
            let pointer = if is_own(choice) { POINTER } else { "" };
            let place = match advice.place(choice.odds) {
                1 => format!("{pointer}✓"),
                place => format!("{pointer}{place}."),
            };
            let count = text.dice_reroll_count(hand.faces().len() - choice.kept.size());
            let name = first_that_fits(
                [keeping(text, hand, choice.kept), count.to_string()],
                area.width / 2,
            );
            [vec![place, name], figures(text, self.solution, choice.odds)].concat()
        };
        let headings = [vec![String::new(); 2], figure_headings(text, advice.need)].concat();
        let lines = Vec::from_iter([headings].into_iter().chain(self.choices.iter().map(words)));
        let widths = Vec::from_iter((0..lines[0].len()).map(|column| {
            let widths = lines.iter().map(|line| columns(&line[column]));
            widths.max().unwrap_or(0)
        }));
        let spacing = (area.width / 24).clamp(1, 2);
        let spare = |shown: &[usize]| {
            area.width
                .saturating_sub(shown.iter().map(|&column| widths[column] + spacing).sum())
        };
        // Without its losses, a choice that wins more and ranks lower would look like a mistake.
        let shown = match Vec::from_iter(0..lines[0].len()) {
            all if self.own.is_none() && spare(&all) >= FAIR_BAR => all,
            _ if advice.need == Need::Points => vec![0, 1, 2, 4],
            _ => vec![0, 1, 2],
        };

        let bar_width = spare(&shown);
        let pitch = (area.height / lines.len() as u16).clamp(1, 2);
        let area = area.centered_vertically(Length(pitch * lines.len() as u16));
        let choices = [None].into_iter().chain(self.choices.iter().map(Some));
        let rows = lines.iter().zip(choices).map(|(line, choice)| {
            let style = match choice {
                None => theme.muted.style(),
                Some(choice) if advice.place(choice.odds) == 1 => theme.good.style().bold(),
                Some(choice) if is_own(choice) => theme.accent.style().bold(),
                Some(_) => theme.text.style(),
            };
            let cell = |&column: &usize| match Line::from(span(&line[column], style)) {
                name if column == 1 => name,
                figure => figure.right_aligned(),
            };
            let mut cells = Vec::from_iter(shown.iter().map(cell));
            cells.insert(2, Line::default());
            Row::new(cells).height(pitch)
        });
        let mut widths = Vec::from_iter(shown.iter().map(|&column| widths[column]));
        widths.insert(2, bar_width);
        let bar_x = area.x + widths[0] + widths[1] + 2 * spacing;
        Widget::render(Table::new(rows, widths).column_spacing(spacing), area, buf);
        for (choice, row) in self
            .choices
            .iter()
            .zip(area.rows().step_by(pitch.into()).skip(1))
        {
            if bar_width >= FAIR_BAR / 2 {
                self.render_bar(choice.odds, Rect::new(bar_x, row.y, bar_width, 1), buf);
            }
            if self.is_interactive {
                let reroll = dice::Move::Reroll(hand.reroll_keeping(choice.kept));
                targets.add(row, None, Some(Action::Aim(Move::Dice(reroll))));
            }
        }
    }
}

#[derive(Default)]
pub(super) struct ChoicesPage {
    /// How many sheets have been turned, less those turned back. The last leads to the first.
    turned: isize,
}

impl Page for ChoicesPage {
    fn name(&self, text: &Text) -> String {
        text.dice_page_choices().to_string()
    }

    fn sentence(&self, text: &Text, subject: &Subject) -> Option<String> {
        let solution = subject.coach?.of::<Dice>()?;
        let order = match solution.advice.need {
            Need::Points => text.dice_choices_order(),
            Need::Win => text.dice_choices_order_win(),
            Need::Draw => text.dice_choices_order_draw(),
        };
        let (count, order) = (solution.advice.ranked.len(), order.to_string());
        Some(
            if solution.is_exact {
                text.dice_choices_all(count, order)
            } else {
                text.dice_choices_tried(count, order)
            }
            .to_string(),
        )
    }

    fn render(
        &self,
        area: Rect,
        buf: &mut Buffer,
        subject: &Subject,
        look: Look,
        targets: &mut Targets,
    ) {
        let Subject { board, scene, .. } = *subject;
        let Some(solution) = subject.coach.and_then(|coach| coach.of::<Dice>()) else {
            return board.render(area, buf, scene, look, targets);
        };
        let board = &DiceBoard::new(solution.position.clone(), &[]);
        let rest =
            BoardView { board, scene, look }.render_strip(area.height / 3, area, buf, targets);
        let [lists, footer] = rest.layout(&Layout::vertical([Fill(1), Length(1)]));
        let ranked = &solution.advice.ranked;
        let rows = usize::from(lists.height.saturating_sub(1).clamp(1, LONGEST_LIST));
        let side_by_side = if ranked.len() > rows && area.width >= 2 * FULL_LIST {
            2
        } else {
            1
        };
        let rows = rows.min(ranked.len().div_ceil(side_by_side));
        let sheets = Vec::from_iter(ranked.chunks(rows * side_by_side));
        let sheet = self.turned.rem_euclid(sheets.len() as isize) as usize;
        let places = Layout::horizontal(vec![Fill(1); side_by_side])
            .spacing(2)
            .split(lists);
        for (choices, &place) in sheets[sheet].chunks(rows).zip(&*places) {
            ChoiceList {
                solution,
                choices,
                own: None,
                is_interactive: false,
                look,
            }
            .render(place, buf, targets);
        }
        if sheets.len() > 1 {
            let before = sheet * rows * side_by_side;
            let range =
                look.text
                    .dice_choices_page(before + 1, before + sheets[sheet].len(), ranked.len());
            Label::new(&range, look.theme.muted.style()).render(footer, buf);
        }
    }

    fn follow(&mut self, _: &Position) {
        self.turned = 0;
    }

    fn steps(&self) -> Option<Steps> {
        Some(Steps::Sheets)
    }

    fn step(&mut self, _: &Position, is_forward: bool) {
        self.turned += if is_forward { 1 } else { -1 };
    }
}
