//! Choices in rows: the place of each, the dice that it keeps, and its odds as a bar and in figures.

use crate::games::dice::{Choice, Dice, Odds, Tally};
use crate::games::{Need, Solution};
use crate::text::Text;
use crate::text::games::dice::hands::keeping;
use crate::text::games::dice::working::{figure_headings, figures};
use crate::tui::paint::{Area, Painter, width};

const POINTER_WIDTH: i32 = 2;
/// A shorter bar is left out.
const SHORTEST_BAR: i32 = 4;
/// The bar keeps this much before a full row is given more figures than it must have.
const FAIR_BAR: i32 = 10;
/// A short list does not spend a column on rarer draws.
const NOTABLE_DRAW: f64 = 0.02;
const BAR: &str = "▇";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Detail {
    /// The chance of winning, and that of losing if draws keep it from being all the rest. Under a
    /// need, only the chance of meeting it.
    Wins,
    /// As many of the figures as fit.
    Full,
}

pub(super) struct Row {
    choice: Choice,
    place: String,
    is_best: bool,
    label: String,
    figures: Vec<String>,
}

pub(super) struct ChoiceList {
    pub need: Need,
    pub rows: Vec<Row>,
    pub place_width: i32,
    pub label_width: i32,
    /// Of the figures that are shown, each with the gap before it.
    pub figure_widths: Vec<i32>,
    pub pointed: Option<Tally>,
    /// How far the bars have come, from 0 to 1.
    pub grown: f32,
}

impl ChoiceList {
    pub(super) fn new(
        text: &Text,
        solution: &Solution<Dice>,
        choices: &[Choice],
        detail: Detail,
        columns: i32,
    ) -> Self {
        let mut rows: Vec<Row> = (choices.iter())
            .map(|&choice| Row::of(text, solution, choice, detail))
            .collect();
        let place_width = POINTER_WIDTH + widest(rows.iter().map(|row| &row.place)) + 1;
        let need = solution.advice.need;
        let headings = figure_headings(text, need);
        let figure_width = |column: usize| {
            let figures = widest(rows.iter().map(|row| &row.figures[column]));
            match detail {
                Detail::Wins => figures + 1,
                Detail::Full => figures.max(width(&headings[column])) + 2,
            }
        };
        let has_draws = choices
            .iter()
            .any(|choice| choice.odds.draw >= NOTABLE_DRAW);
        let most_figures = match detail {
            Detail::Wins => 1 + usize::from(has_draws && need == Need::Points),
            Detail::Full => headings.len(),
        };
        let mut figure_widths: Vec<i32> = (0..most_figures).map(figure_width).collect();

        // The last figures give way first, then the bar, and then the faces that are kept.
        let longest_label = columns - place_width - figure_widths[0];
        let dice = solution.advice.best.dice();
        for row in rows
            .iter_mut()
            .filter(|row| width(&row.label) > longest_label)
        {
            row.label = text
                .dice_reroll_count(dice - row.choice.kept.size())
                .to_string();
        }
        let label_width = widest(rows.iter().map(|row| &row.label));
        // Without its losses, a choice that wins more and ranks lower would look like a mistake.
        let bar = if detail == Detail::Full { FAIR_BAR } else { 0 };
        let room = columns - place_width - label_width - bar;
        while figure_widths.len() > 1 && figure_widths.iter().sum::<i32>() > room {
            figure_widths.pop();
        }
        Self {
            need,
            rows,
            place_width,
            label_width,
            figure_widths,
            pointed: None,
            grown: 1.0,
        }
    }

    /// Takes their columns off the right of the row.
    fn cut_figures(&self, row: &mut Area) -> Vec<Area> {
        let mut columns = row.cut_right(self.figure_widths.iter().sum());
        let cut = |&column_width: &i32| columns.cut_left(column_width);
        self.figure_widths.iter().map(cut).collect()
    }

    pub(super) fn draw_headings(&self, p: &mut Painter, mut row: Area) {
        let columns = self.cut_figures(&mut row);
        for (column, heading) in columns.into_iter().zip(figure_headings(p.text, self.need)) {
            p.right(column, &heading, p.theme.muted);
        }
    }

    pub(super) fn draw_row(&self, p: &mut Painter, mut area: Area, index: usize) {
        let (row, theme) = (&self.rows[index], p.theme);
        let is_pointed = self.pointed == Some(row.choice.kept);
        let mut place = area.cut_left(self.place_width);
        place.cut_right(1);
        if is_pointed {
            p.left(place, "▶", theme.accent.bold());
        }
        let (place_ink, ink) = match (row.is_best, is_pointed) {
            (true, true) => (theme.good.bold(), theme.accent.bold()),
            (true, false) => (theme.good.bold(), theme.good.bold()),
            (false, true) => (theme.accent.bold(), theme.accent.bold()),
            (false, false) => (theme.muted.into(), theme.text.into()),
        };
        p.right(place, &row.place, place_ink);
        p.left(area.cut_left(self.label_width), &row.label, ink);
        let columns = self.cut_figures(&mut area);
        for (order, (column, figure)) in columns.into_iter().zip(&row.figures).enumerate() {
            p.right(
                column,
                figure,
                if order == 0 { ink } else { theme.muted.into() },
            );
        }
        area.cut_left(1);
        if area.w >= SHORTEST_BAR {
            self.draw_bar(p, area, row.choice.odds, row.is_best || is_pointed);
        }
    }

    /// Won, then drawn, then lost.
    fn draw_bar(&self, p: &mut Painter, area: Area, odds: Odds, is_bright: bool) {
        let theme = p.theme;
        let length = |share: f64| (share as f32 * self.grown * area.w as f32).round() as usize;
        let (won, not_lost) = (length(odds.win), length(odds.win + odds.draw));
        let fading = if is_bright { 0.0 } else { 0.4 };
        let won_colour = theme.between(theme.good, theme.background, fading);
        let (track, track_colour) = if theme.mixes && !p.lacks_half_blocks {
            (BAR, theme.background.mix(theme.border, 0.4))
        } else {
            ("·", theme.muted)
        };
        p.put(area.x, area.y, &track.repeat(area.w as usize), track_colour);
        let drawn_colour = if self.need == Need::Draw {
            won_colour
        } else {
            theme.muted
        };
        p.put(area.x, area.y, &"=".repeat(not_lost), drawn_colour);
        p.put(area.x, area.y, &BAR.repeat(won), won_colour);
    }
}

impl Row {
    fn of(text: &Text, solution: &Solution<Dice>, choice: Choice, detail: Detail) -> Self {
        let advice = &solution.advice;
        let place = advice.place(choice.odds);
        let chance = |share| text.chance(share, solution.is_exact);
        let Odds { win, loss, .. } = advice.need.counted(choice.odds);
        let figures = match (detail, advice.need) {
            (Detail::Full, _) => figures(text, solution, choice.odds),
            (Detail::Wins, Need::Draw) => vec![text.dice_list_safe(chance(win)).to_string()],
            (Detail::Wins, Need::Points | Need::Win) => vec![
                text.dice_list_wins(chance(win)).to_string(),
                text.dice_list_loses(chance(loss)).to_string(),
            ],
        };
        Self {
            choice,
            place: if place == 1 {
                "✓".to_owned()
            } else {
                format!("{place}.")
            },
            is_best: place == 1,
            label: keeping(text, advice.analysis.hand(), choice.kept),
            figures,
        }
    }
}

fn widest<'a>(texts: impl Iterator<Item = &'a String>) -> i32 {
    texts.map(|text| width(text)).max().unwrap_or(0)
}
