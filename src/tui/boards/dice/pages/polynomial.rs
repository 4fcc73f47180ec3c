//! A hand's value, worked out on a blackboard: the frequencies, their frequencies, the polynomial.

use ratatui::layout::Alignment;

use super::chalk::{self, Formula};
use super::table::Table;
use crate::games::Seat;
use crate::games::dice::{Dice, Hand, Ranking};
use crate::text::games::dice::hands::{hand_name, polynomial};
use crate::text::games::dice::working::valuation;
use crate::text::layout::wrap;
use crate::text::{Text, Tone};
use crate::tui::boards::{Page, Subject};
use crate::tui::paint::{Area, Painter};
use crate::tui::widgets::caption::Caption;

/// A longer value is not repeated in a sentence.
const LONGEST_VALUE: usize = 12;
/// The least that the formula needs to be written large.
const FORMULA_ROWS: i32 = 6;
const GAP_BETWEEN_TABLES: i32 = 3;

pub(super) struct PolynomialPage;

/// The hand that is to play or else the first, then the other.
fn hands<'a>(subject: &Subject<'a>) -> Option<(&'a Hand, &'a Hand, Ranking)> {
    let game = subject.position.of::<Dice>()?;
    let (mine, theirs) = match game.pending_choice() {
        Some((mine, theirs, _)) => (mine, theirs),
        None => (game.hand(Seat::First)?, game.hand(Seat::Second)?),
    };
    Some((mine, theirs, game.rules().ranking))
}

impl Page for PolynomialPage {
    fn name(&self, text: &Text) -> String {
        text.dice_page_polynomial().to_string()
    }

    fn caption(&self, text: &Text, subject: &Subject) -> Option<Caption> {
        let (mine, theirs, ranking) = hands(subject)?;
        let other = match ranking.value(theirs) {
            value if value.len() > LONGEST_VALUE => {
                text.dice_tables_other(polynomial(theirs.tally()))
            }
            value => text.dice_tables_other_worth(polynomial(theirs.tally()), value),
        };
        let name = hand_name(text, ranking, mine);
        let caption = Caption::new(&[&name, &self.name(text)], Tone::Accent);
        Some(
            caption
                .saying(text.dice_tables_method(), Tone::Plain)
                .saying(other, Tone::Muted),
        )
    }

    fn draw(&self, p: &mut Painter, area: Area, subject: &Subject) {
        let Some((hand, _, ranking)) = hands(subject) else {
            return;
        };
        let board = area.inset(1, 0);
        p.fill(board, p.theme.felt);
        let mut rest = board.inset(1 + board.w / 80, board.h / 30);
        let valuation = valuation(p.text, ranking, hand);
        let lines = wrap(&valuation, rest.w as usize).len() as i32;
        let mut last_lines = rest.cut_bottom(lines);
        p.paragraph(
            &mut last_lines,
            Alignment::Center,
            &valuation,
            p.theme.on_felt,
        );

        let tables = [Table::of_faces(p, hand), Table::of_frequencies(p, hand)];
        let room = rest.w - GAP_BETWEEN_TABLES;
        let scale = chalk::scales(p).find(|&scale| {
            let widths = tables.iter().map(|table| table.least_width(scale));
            widths.sum::<i32>() <= room && Table::height(scale) + FORMULA_ROWS * scale <= rest.h
        });
        let scale = scale.unwrap_or(0);
        let spare_rows = rest.h - Table::height(scale) - FORMULA_ROWS * scale.max(1);
        rest.cut_top(spare_rows / 3);
        let mut band = rest.cut_top(Table::height(scale));
        let [left, right] = tables.each_ref().map(|table| table.least_width(scale));
        tables[0].draw(p, band.cut_left(room * left / (left + right)), scale);
        band.cut_left(GAP_BETWEEN_TABLES);
        tables[1].draw(p, band, scale);
        draw_formula(p, rest, hand, ranking);
    }
}

/// With its value if that fits, and is the polynomial's.
fn draw_formula(p: &mut Painter, area: Area, hand: &Hand, ranking: Ranking) {
    let terms = hand.tally().polynomial();
    let value = format!(" = {}", ranking.value(hand));
    let has_value = !terms.is_empty() && !ranking.is_straight(hand.tally());
    let with_value = has_value.then_some(["", value.as_str()]);
    let mut framings = with_value.into_iter().chain([["P = ", ""], ["", ""]]);
    let colour = p.theme.felt_accent;
    match framings.find_map(|framing| Formula::fitting(p, area, framing, &terms)) {
        Some(formula) => formula.draw(p, area, colour),
        None => {
            let formula = format!("P = {}", polynomial(hand.tally()));
            chalk::write(p, area, &formula, 0, colour);
        }
    }
}
