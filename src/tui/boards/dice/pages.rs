//! The Explorer's pages: every choice ranked, and a hand's value worked out.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Flex, Layout, Margin, Rect};
use ratatui::symbols::bar;
use ratatui::text::Line;
use ratatui::widgets::{Bar, BarChart, Row, StatefulWidget, Table, Widget};

use super::DiceBoard;
use super::die::{Die, Shape};
use super::view::{first_that_fits, lay_felt};
use crate::games::dice::{self, Choice, Dice, Hand, Odds, Ranking};
use crate::games::{Move, Need, Position, Seat, Solution};
use crate::text::Text;
use crate::text::games::dice::hands::{keeping, polynomial, term};
use crate::text::games::dice::working::{figure_headings, figures, valuation};
use crate::tui::art::letters::{Headline, Lettering};
use crate::tui::boards::{Board, BoardView, Page, Steps, Subject};
use crate::tui::keys::Action;
use crate::tui::look::Look;
use crate::tui::targets::Targets;
use crate::tui::theme::Rgb;
use crate::tui::widgets::button::POINTER;
use crate::tui::widgets::label::{Label, columns, span};

/// A bar keeps so many columns before a row is given every figure.
const FAIR_BAR: u16 = 8;
/// A list of choices with all its figures.
const FULL_LIST: u16 = 56;

pub(super) fn all() -> Vec<Box<dyn Page>> {
    vec![Box::<ChoicesPage>::default(), Box::new(PolynomialPage)]
}

/// Choices in rows: the place of each, the dice that it keeps, and its odds as a bar and in figures.
pub(super) struct Choices<'a> {
    pub solution: &'a Solution<Dice>,
    pub choices: &'a [Choice],
    /// The player's, which is pointed at. A player is spared the expected scores.
    pub own: Option<Choice>,
    /// Whether a click on a row lifts its dice.
    pub is_interactive: bool,
    pub look: Look<'a>,
}

impl Choices<'_> {
    /// Won, then drawn, then lost.
    fn bar(&self, odds: Odds, width: u16) -> Line<'static> {
        let (theme, need) = (self.look.theme, self.solution.advice.need);
        let [won, not_lost] = [odds.win, odds.win + odds.draw]
            .map(|share| (share * f64::from(width)).round() as usize);
        let drawn = if need == Need::Draw {
            theme.good
        } else {
            theme.muted
        };
        Line::from_iter([
            span(&"▇".repeat(won), theme.good.style()),
            span(&"=".repeat(not_lost - won), drawn.style()),
            span(
                &"·".repeat(usize::from(width).saturating_sub(not_lost)),
                theme.muted.style(),
            ),
        ])
    }
}

impl StatefulWidget for Choices<'_> {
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
        let width = |column: usize| {
            lines
                .iter()
                .map(|line| columns(&line[column]))
                .max()
                .unwrap_or(0)
        };
        let spacing = (area.width / 24).clamp(1, 2);
        let spare = |shown: &[usize]| {
            area.width
                .saturating_sub(shown.iter().map(|&column| width(column) + spacing).sum())
        };
        // Without its losses, a choice that wins more and ranks lower would look like a mistake.
        let shown = match Vec::from_iter(0..lines[0].len()) {
            all if self.own.is_none() && spare(&all) >= FAIR_BAR => all,
            _ if advice.need == Need::Points => vec![0, 1, 2, 4],
            _ => vec![0, 1, 2],
        };

        let pitch = (area.height / lines.len() as u16).clamp(1, 2);
        let area = area.centered_vertically(Constraint::Length(pitch * lines.len() as u16));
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
            cells.insert(
                2,
                choice
                    .filter(|_| spare(&shown) >= FAIR_BAR / 2)
                    .map(|it| self.bar(it.odds, spare(&shown)))
                    .unwrap_or_default(),
            );
            Row::new(cells).height(pitch)
        });
        let mut widths = Vec::from_iter(shown.iter().map(|&column| width(column)));
        widths.insert(2, spare(&shown));
        Widget::render(Table::new(rows, widths).column_spacing(spacing), area, buf);
        if self.is_interactive {
            for (choice, row) in self
                .choices
                .iter()
                .zip(area.rows().step_by(pitch.into()).skip(1))
            {
                let reroll = dice::Move::Reroll(hand.reroll_keeping(choice.kept));
                targets.add(row, None, Some(Action::Aim(Move::Dice(reroll))));
            }
        }
    }
}

#[derive(Default)]
struct ChoicesPage {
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
        let [lists, footer] = rest.layout(&Layout::vertical([
            Constraint::Fill(1),
            Constraint::Length(1),
        ]));
        let ranked = &solution.advice.ranked;
        let rows = usize::from(lists.height.saturating_sub(1).max(1));
        let side_by_side = if ranked.len() > rows && area.width >= 2 * FULL_LIST {
            2
        } else {
            1
        };
        let rows = rows.min(ranked.len().div_ceil(side_by_side));
        let sheets = Vec::from_iter(ranked.chunks(rows * side_by_side));
        let sheet = self.turned.rem_euclid(sheets.len() as isize) as usize;
        let places = Layout::horizontal(vec![Constraint::Fill(1); side_by_side])
            .spacing(2)
            .split(lists);
        for (choices, &place) in sheets[sheet].chunks(rows).zip(&*places) {
            Choices {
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

/// The frequencies, their frequencies, and the polynomial that those spell.
struct PolynomialPage;

impl Page for PolynomialPage {
    fn name(&self, text: &Text) -> String {
        text.dice_page_polynomial().to_string()
    }

    fn sentence(&self, text: &Text, _: &Subject) -> Option<String> {
        Some(text.dice_tables_method().to_string())
    }

    fn render(&self, area: Rect, buf: &mut Buffer, subject: &Subject, look: Look, _: &mut Targets) {
        let Look { text, theme, .. } = look;
        let Some(game) = subject.position.of::<Dice>() else {
            return;
        };
        let hands = game
            .pending_choice()
            .map(|(mine, theirs, _)| (mine, theirs));
        let Some((hand, other)) = hands.or(game.hand(Seat::First).zip(game.hand(Seat::Second)))
        else {
            return;
        };
        let (ranking, tally) = (game.rules().ranking, hand.tally());
        let value = valuation(text, ranking, hand);
        let value = format!(
            "{value} {}",
            text.dice_tables_other(polynomial(other.tally()))
        );
        lay_felt(area, buf, look);
        let area = area.inner(Margin::new(1, 0));
        let [charts, formula, words] = area.layout(&Layout::vertical([
            Constraint::Fill(2),
            Constraint::Fill(1),
            Constraint::Length(Label::rows(&value, area.width)),
        ]));
        let [left, right] = charts.layout(&Layout::horizontal([Constraint::Fill(1); 2]).spacing(3));

        let fits = |shape: &Shape| {
            6 * (shape.size().width + 1) <= left.width && shape.size().height <= left.height / 3
        };
        let shape = Shape::all(look)
            .find(fits)
            .unwrap_or(Shape::Digit { width: 1, gap: 1 });
        let counts = tally.counts().map(|count| (count, theme.on_felt));
        let foot_rows = shape.size().height.max(2);
        let feet = render_bars(
            &text.dice_chart_faces(),
            &counts,
            foot_rows,
            left,
            buf,
            look,
        );
        for (face, foot) in (1..).zip(feet) {
            let (size, colours) = (shape.size(), theme.die_of_seat[Seat::First]);
            let place = Rect {
                height: size.height.min(foot.height),
                ..foot.centered_horizontally(Constraint::Length(size.width))
            };
            Die {
                shape,
                face,
                colours,
                tumble: 0.0,
                look,
            }
            .render(place, buf);
        }

        // Frequencies 0 and 1 are left out of the polynomial.
        let frequencies = tally.frequencies_of_frequencies();
        let faded = theme.between(theme.on_felt, theme.felt, 0.2);
        let colour = |frequency| {
            if frequency > 1 {
                theme.felt_accent
            } else {
                faded
            }
        };
        let counts = Vec::from_iter(
            frequencies
                .iter()
                .map(|&(frequency, faces)| (faces, colour(frequency))),
        );
        let feet = render_bars(
            &text.dice_chart_frequencies(),
            &counts,
            foot_rows,
            right,
            buf,
            look,
        );
        for (&(frequency, faces), foot) in frequencies.iter().zip(feet) {
            let term = if frequency > 1 && faces > 0 {
                term(frequency, faces)
            } else {
                String::new()
            };
            for (line, row) in [frequency.to_string(), term].iter().zip(foot.rows()) {
                let row = Rect {
                    width: row.width.max(columns(line)),
                    ..row
                };
                Label::new(line, colour(frequency).style().bold()).render(row, buf);
            }
        }
        render_formula(hand, ranking, formula, buf, look);
        Label::new(&value, theme.on_felt.style()).render(words, buf);
    }
}

/// A titled chart of counts. Returns the room under each bar, for what it counts.
fn render_bars(
    title: &str,
    counts: &[(u8, Rgb)],
    foot_rows: u16,
    area: Rect,
    buf: &mut Buffer,
    look: Look,
) -> Vec<Rect> {
    let (theme, pitch) = (look.theme, (area.width / counts.len() as u16).max(2));
    let rows = [
        Constraint::Length(look.size.pick(1, 2, 2)),
        Constraint::Fill(1),
        Constraint::Length(1),
        Constraint::Length(foot_rows),
    ];
    let area = area.centered_horizontally(Constraint::Length(pitch * counts.len() as u16));
    let [heading, chart, axis, feet] = area.layout(&Layout::vertical(rows));
    Label::new(title, theme.on_felt.style().bold()).render(heading, buf);
    let bar = |&(count, colour): &(u8, Rgb)| {
        let figure = theme.pip.style().bg(colour.into()).bold();
        Bar::new(count.into())
            .style(colour.style())
            .value_style(figure)
    };
    BarChart::new(Vec::from_iter(counts.iter().map(bar)))
        .bar_width(pitch - 1)
        .bar_set(bar::THREE_LEVELS)
        .render(chart, buf);
    let line = "─".repeat(axis.width.saturating_sub(1).into());
    span(&line, theme.on_felt.style()).render(axis, buf);
    Layout::horizontal(vec![pitch - 1; counts.len()])
        .spacing(1)
        .split(feet)
        .to_vec()
}

/// As large as it can be, with its value if that fits and is the polynomial's.
fn render_formula(hand: &Hand, ranking: Ranking, area: Rect, buf: &mut Buffer, look: Look) {
    let (colour, terms) = (look.theme.felt_accent, hand.tally().polynomial());
    // Each piece is some text, and whether it is an exponent.
    let mut pieces = Vec::new();
    for &(power, coefficient) in &terms {
        let plus = if pieces.is_empty() { "" } else { " + " };
        let factor = if coefficient > 1 {
            coefficient.to_string()
        } else {
            String::new()
        };
        pieces.extend([
            (format!("{plus}{factor}X"), false),
            (power.to_string(), true),
        ]);
    }
    if terms.is_empty() {
        pieces.push(("P = 0".to_owned(), false));
    }
    let bare = pieces.len();
    if !terms.is_empty() && !ranking.is_straight(hand.tally()) {
        pieces.push((format!(" = {}", ranking.value(hand)), false));
    }

    let scales = |count| [(3, 2), (2, 1), (2, 2), (1, 1)].map(|scales| (&pieces[..count], scales));
    for (pieces, (large, small)) in [pieces.len(), bare].into_iter().flat_map(scales) {
        let scale = |is_exponent| if is_exponent { small } else { large };
        let rows = |is_exponent| (7 * scale(is_exponent) as u16).div_ceil(2);
        let width = |(text, is_exponent): &(String, bool)| {
            Lettering::of(text).map_or(0, |letters| letters.width(scale(*is_exponent)) + large)
                as u16
        };
        let height = rows(false) + rows(true) / 2;
        let is_drawable = look.has_pixels || large % 2 + small % 2 == 0;
        if is_drawable
            && height <= area.height
            && pieces.iter().map(width).sum::<u16>() <= area.width
        {
            let line = area.centered_vertically(Constraint::Length(height));
            let places = Layout::horizontal(pieces.iter().map(width))
                .flex(Flex::Center)
                .split(line);
            for ((text, is_exponent), place) in pieces.iter().zip(&*places) {
                let flex = if *is_exponent { Flex::Start } else { Flex::End };
                let [place] = place.layout(&Layout::vertical([rows(*is_exponent)]).flex(flex));
                Headline::new(&[text.as_str()], look)
                    .colours(colour, colour)
                    .render(place, buf);
            }
            return;
        }
    }
    let row = area.centered_vertically(Constraint::Length(1));
    Label::new(
        &format!("P = {}", polynomial(hand.tally())),
        colour.style().bold(),
    )
    .render(row, buf);
}
