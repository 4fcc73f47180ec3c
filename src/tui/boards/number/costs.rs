//! What each strategy costs as the maximum grows, at worst and on average.

use std::sync::OnceLock;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::symbols::Marker;
use ratatui::text::Line;
use ratatui::widgets::{Axis, Chart, Dataset, GraphType, Row, Table, Widget};

use crate::games::keyword::Keyword;
use crate::games::number::{Cost, LARGEST_MAX, Number, Strategy};
use crate::text::{Text, Wording};
use crate::tui::boards::{Page, Subject};
use crate::tui::look::Look;
use crate::tui::targets::Targets;
use crate::tui::widgets::{Label, span};

const SAMPLES_PER_DECADE: usize = 6;
const SAMPLES: usize = (LARGEST_MAX.ilog10() as usize + 1) * SAMPLES_PER_DECADE + 1;
/// By which the curves are known without their colours, in the order of `Strategy::ALL`.
const TAGS: [char; 5] = ['A', 'B', 'C', 'D', 'E'];
/// Left of a chart's curves: two digits and the axis. As many are kept on the right for the tags.
const AXIS_COLUMNS: u16 = 3;
/// Under them: the axis and its labels.
const AXIS_ROWS: u16 = 2;

pub(super) struct Costs;

type Measure = fn(Cost) -> f64;
const WORST: Measure = |cost| cost.worst.into();
const MEAN: Measure = |cost| cost.mean;

fn costs_at(max: u32) -> Vec<Cost> {
    let cost = |strategy: &Strategy| strategy.cost(max);
    Strategy::ALL.iter().map(cost).collect()
}

/// A maximum on the chart's axis, and the costs there. Each is worked out once, when first drawn.
fn sample(index: usize) -> &'static (u32, Vec<Cost>) {
    static KNOWN: [OnceLock<(u32, Vec<Cost>)>; SAMPLES] = [const { OnceLock::new() }; SAMPLES];
    KNOWN[index].get_or_init(|| {
        let max = 10f64.powf(index as f64 / SAMPLES_PER_DECADE as f64).round();
        let max = (max as u32).min(LARGEST_MAX);
        (max, costs_at(max))
    })
}

fn tag_style(index: usize, look: Look) -> Style {
    let colour = look.theme.series(index);
    look.theme.on_accent.style().bg(colour.into()).bold()
}

impl Page for Costs {
    fn name(&self, text: &Text) -> String {
        text.number_costs().to_string()
    }

    fn sentence(&self, text: &Text, _: &Subject) -> Option<String> {
        Some(text.number_costs_growth().to_string())
    }

    fn render(&self, area: Rect, buf: &mut Buffer, subject: &Subject, look: Look, _: &mut Targets) {
        let Some(max) = subject.position.of::<Number>().map(Number::max) else {
            return;
        };
        let rows = [Fill(1), Length(1 + TAGS.len() as u16)];
        let margin = look.size.pick(0, 1, 1);
        let [charts, key] = area.layout(
            &Layout::vertical(rows)
                .vertical_margin(margin)
                .spacing(margin),
        );
        let gap = look.size.pick(2, 2, 8);
        let halves = Layout::horizontal([Fill(1); 2]);
        let [left, right] = charts.layout(&halves.horizontal_margin(gap).spacing(gap));
        for (title, measure, half) in [
            (look.text.number_costs_worst(), WORST, left),
            (look.text.number_costs_mean(), MEAN, right),
        ] {
            let [heading, chart] = half.layout(&Layout::vertical([Length(1), Fill(1)]));
            Label::new(&title, look.theme.text.style().bold()).render(heading, buf);
            Curves { measure, max, look }.render(chart, buf);
        }
        figures(max, look).render(key.centered_horizontally(Length(62)), buf);
    }
}

/// The key to the curves, with the figures at this maximum. The least have a tick.
fn figures(max: u32, look: Look) -> Table<'static> {
    let Look { text, theme, .. } = look;
    let costs = costs_at(max);
    let best = costs[Strategy::Bisection as usize];
    let rows = Strategy::ALL
        .iter()
        .zip(costs)
        .enumerate()
        .map(|(index, (&strategy, cost))| {
            let style = theme.series(index).style().bold();
            let figure = |measure: Measure, written: String| {
                let tick = if measure(cost) <= measure(best) {
                    '✓'
                } else {
                    ' '
                };
                Line::from(span(&format!("{written} {tick}"), style)).right_aligned()
            };
            Row::new([
                span(&format!(" {} ", TAGS[index]), tag_style(index, look)).into(),
                span(&Number::strategy_name(text, strategy), style).into(),
                figure(WORST, cost.worst.to_string()),
                figure(MEAN, text.decimal(cost.mean, 2)),
            ])
        });
    let heading = |words: &str| Line::from(span(words, theme.muted.style()));
    let header = Row::new([
        Line::default(),
        heading(&text.number_costs_up_to(max)),
        heading(&text.number_costs_worst()).right_aligned(),
        heading(&text.number_costs_mean()).right_aligned(),
    ]);
    Table::new(rows, [3, 20, 16, 20]).header(header)
}

/// Guesses against the maximum, on an axis where equal steps multiply it by ten.
struct Curves<'a> {
    measure: Measure,
    /// The maximum that is marked.
    max: u32,
    look: Look<'a>,
}

impl Widget for Curves<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { measure, max, look } = self;
        let theme = look.theme;
        if area.width <= 3 * AXIS_COLUMNS || area.height <= AXIS_ROWS {
            return;
        }
        // Even, so that the label in the middle is a power of ten too.
        let decades = ((max.max(2) - 1).ilog10() + 1).next_multiple_of(2);
        let samples = Vec::from_iter((0..=decades as usize * SAMPLES_PER_DECADE).map(sample));
        // Room for the costliest of the strategies that cut. The others leave by the top.
        let most = Strategy::Doubling.cost(samples[samples.len() - 1].0).worst + 1;
        let (right, top) = (f64::from(decades), f64::from(most));
        let power = |max: u32| f64::from(max).log10();
        let curves: [Vec<(f64, f64)>; TAGS.len()] = std::array::from_fn(|index| {
            let point = |(max, costs): &&(u32, Vec<Cost>)| (power(*max), measure(costs[index]));
            samples.iter().map(point).collect()
        });

        let mut datasets = Vec::new();
        for (index, points) in curves.iter().enumerate() {
            let marker = if look.has_pixels && !theme.is_monochrome() {
                Marker::HalfBlock
            } else {
                Marker::Custom(TAGS[index].to_ascii_lowercase())
            };
            let line = Dataset::default().graph_type(GraphType::Line).data(points);
            datasets.push(line.marker(marker).style(theme.series(index).style()));
        }
        let axis = |end: f64, labels: Vec<String>| {
            let axis = Axis::default().style(theme.muted.style());
            axis.bounds([0.0, end])
                .labels(labels.iter().map(|label| span(label, theme.muted.style())))
        };
        let maximum = |power: u32| match power {
            ..=4 => 10u32.pow(power).to_string(),
            _ => format!("10^{power}"),
        };
        let mut maxima = [0, decades / 2, decades].map(maximum);
        maxima[2] = look.text.number_costs_axis(&maxima[2]).to_string();
        let chart = Rect {
            width: area.width - AXIS_COLUMNS,
            ..area
        };
        Chart::new(datasets)
            .x_axis(axis(right, maxima.into()))
            .y_axis(axis(top, vec![" 0".to_owned(), format!("{most:2}")]))
            .style(Style::new().bg(theme.background.into()))
            .render(chart, buf);

        let (width, height) = (chart.width - AXIS_COLUMNS, chart.height - AXIS_ROWS);
        let marked =
            chart.x + AXIS_COLUMNS + (power(max) / right * f64::from(width - 1)).round() as u16;
        for place in Rect::new(marked, chart.y, 1, height).positions() {
            if let Some(cell) = buf.cell_mut(place).filter(|cell| cell.symbol() == " ") {
                cell.set_symbol("┊").set_style(theme.muted.style());
            }
        }
        let mut taken = Vec::new();
        for (index, points) in curves.iter().enumerate() {
            let (x, y) = *points
                .iter()
                .find(|&&(_, y)| y > top)
                .unwrap_or(&points[points.len() - 1]);
            let x = chart.x + AXIS_COLUMNS + (x / right * f64::from(width)) as u16;
            let y = chart.y + (((1.0 - y / top) * f64::from(height)) as u16).min(height - 1);
            let x = (x..).find(|&x| !taken.contains(&(x, y))).unwrap_or(x);
            taken.push((x, y));
            span(&TAGS[index].to_string(), tag_style(index, look))
                .render(Rect::new(x, y, 1, 1).intersection(area), buf);
        }
    }
}
