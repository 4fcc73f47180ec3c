//! The Explorer's page that works out a hand's value.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Margin, Rect};
use ratatui::symbols::bar;
use ratatui::widgets::{Bar, BarChart, Widget};

use super::die::{Die, DieShape};
use super::view::lay_felt;
use crate::games::Seat;
use crate::games::dice::{Dice, Hand, Ranking};
use crate::text::Text;
use crate::text::games::dice::hands::{polynomial, term};
use crate::text::games::dice::working::valuation;
use crate::tui::art::{Headline, Lettering};
use crate::tui::boards::{Page, Subject};
use crate::tui::look::Look;
use crate::tui::targets::Targets;
use crate::tui::theme::Rgb;
use crate::tui::widgets::{Label, columns, span};

/// The frequencies, their frequencies, and the polynomial that those spell.
pub(super) struct PolynomialPage;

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
            Fill(2),
            Fill(1),
            Length(Label::rows(&value, area.width)),
        ]));
        let [left, right] = charts.layout(&Layout::horizontal([Fill(1); 2]).spacing(3));

        let fits = |shape: &DieShape| {
            6 * (shape.size().width + 1) <= left.width && shape.size().height <= left.height / 3
        };
        let shape = DieShape::all(look)
            .find(fits)
            .unwrap_or(DieShape::Digit { width: 1, gap: 1 });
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
                ..foot.centered_horizontally(Length(size.width))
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
        Length(look.size.pick(1, 2, 2)),
        Fill(1),
        Length(1),
        Length(foot_rows),
    ];
    let area = area.centered_horizontally(Length(pitch * counts.len() as u16));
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
            let line = area.centered_vertically(Length(height));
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
    let row = area.centered_vertically(Length(1));
    Label::new(
        &format!("P = {}", polynomial(hand.tally())),
        colour.style().bold(),
    )
    .render(row, buf);
}
