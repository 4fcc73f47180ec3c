//! What each strategy costs as the maximum grows, at worst and on average.

use std::sync::OnceLock;

use super::curves::{Chart, Curve};
use crate::games::keyword::Keyword;
use crate::games::number::{Cost, LARGEST_MAX, Number, Strategy};
use crate::text::{Text, Tone, Wording};
use crate::tui::boards::{Page, Subject};
use crate::tui::paint::{Area, Painter, width};
use crate::tui::widgets::caption::Caption;

const SAMPLES_PER_DECADE: usize = 6;
/// The chart ends on a power of ten between these.
const FEWEST_DECADES: u32 = 2;
const MOST_DECADES: u32 = LARGEST_MAX.ilog10() + 1;
const SAMPLES: usize = MOST_DECADES as usize * SAMPLES_PER_DECADE + 1;
/// By which the curves are known, in the order of `Strategy::ALL`.
const TAGS: [char; 5] = ['A', 'B', 'C', 'D', 'E'];
const TABLE_COLUMNS: i32 = 36;
/// From this height, a blank row sets the figures apart.
const ROOMY: i32 = 20;

pub(super) struct Costs;

#[derive(Clone, Copy)]
enum Measure {
    Worst,
    Mean,
}

impl Measure {
    fn of(self, cost: Cost) -> f64 {
        match self {
            Self::Worst => cost.worst.into(),
            Self::Mean => cost.mean,
        }
    }

    fn title(self, text: &Text) -> String {
        match self {
            Self::Worst => text.number_costs_worst(),
            Self::Mean => text.number_costs_mean(),
        }
        .to_string()
    }

    fn written(self, text: &Text, cost: Cost) -> String {
        match self {
            Self::Worst => cost.worst.to_string(),
            Self::Mean => text.decimal(cost.mean, 2),
        }
    }
}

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

impl Page for Costs {
    fn name(&self, text: &Text) -> String {
        text.number_costs().to_string()
    }

    fn caption(&self, text: &Text, subject: &Subject) -> Option<Caption> {
        let max = subject.position.of::<Number>()?.max();
        let [best, worst] =
            [Strategy::Bisection, Strategy::Exhaustive].map(|strategy| strategy.cost(max).worst);
        let headlines = [
            text.number_costs_headline(best, worst),
            text.count_guesses(best),
        ];
        // Among two numbers, every strategy is as good as another.
        let headlines = headlines.each_ref().map(|headline| &**headline);
        let caption = Caption::new(&headlines[usize::from(best == worst)..], Tone::Accent)
            .saying(text.number_costs_figures(max, best, worst), Tone::Plain)
            .saying(text.number_costs_growth(), Tone::Good);
        Some(caption)
    }

    fn draw(&self, p: &mut Painter, mut area: Area, subject: &Subject) {
        let Some(max) = subject.position.of::<Number>().map(Number::max) else {
            return;
        };
        let decades = (max.max(2) - 1).ilog10() + 1;
        let samples = 0..=decades.max(FEWEST_DECADES) as usize * SAMPLES_PER_DECADE;
        let samples: Vec<_> = samples.map(sample).collect();
        let (last_max, _) = *samples[samples.len() - 1];
        let chart = Chart {
            last_max,
            marked_max: max,
            // The costliest of the strategies that cut. The others leave by the top.
            most_guesses: Strategy::Doubling.cost(last_max).worst + 1,
        };
        let costs = costs_at(max);
        for (measure, half) in [
            (Measure::Worst, area.cut_left(area.w / 2)),
            (Measure::Mean, area),
        ] {
            let mut half = half.inset(1 + half.w / 40, 0);
            let gap = i32::from(half.h >= ROOMY);
            p.centre(half.cut_top(1), &measure.title(p.text), p.theme.text.bold());
            half.cut_bottom(gap);
            write_figures(p, half.cut_bottom(costs.len() as i32), measure, &costs);
            half.cut_bottom(gap);
            let curve = |(index, tag): (usize, char)| Curve {
                tag,
                colour: p.theme.series(index),
                points: (samples.iter())
                    .map(|(max, costs)| (*max, measure.of(costs[index])))
                    .collect(),
            };
            let curves: Vec<Curve> = TAGS.into_iter().enumerate().map(curve).collect();
            chart.draw(p, half, &curves);
        }
    }
}

/// The key to the curves, with the figures at the current maximum. The least has a tick.
fn write_figures(p: &mut Painter, area: Area, measure: Measure, costs: &[Cost]) {
    let mut rows = area.centred(TABLE_COLUMNS, area.h);
    let best = measure.of(costs[Strategy::Bisection as usize]);
    for (index, (&strategy, &cost)) in Strategy::ALL.iter().zip(costs).enumerate() {
        let (mut row, colour) = (rows.cut_top(1), p.theme.series(index));
        let tag = format!(" {} ", TAGS[index]);
        p.left(
            row.cut_left(width(&tag) + 1),
            &tag,
            p.theme.on_accent.on(colour),
        );
        let tick = row.cut_right(2);
        if measure.of(cost) <= best {
            p.right(tick, "✓", p.theme.good.bold());
        }
        p.left(row, &"·".repeat(row.w as usize), p.theme.border);
        let name = format!("{} ", Number::strategy_name(p.text, strategy));
        p.left(row, &name, colour.bold());
        let figure = format!(" {}", measure.written(p.text, cost));
        p.right(row, &figure, p.theme.text.bold());
    }
}
