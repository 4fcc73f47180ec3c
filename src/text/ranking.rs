//! A tournament's figures and tiers, for the report and the screen alike.

use std::ops::RangeInclusive;

use super::Text;
use crate::arena::bot::FaultKind;
use crate::arena::{Measure, Ranking, Tier};

/// Any more are referred to by their tier.
const MOST_NAMES_LISTED: usize = 4;

impl Text {
    /// Rounded outwards, so that it never shrinks to a point.
    pub(crate) fn interval(&self, measure: Measure, scale: f64, places: usize) -> String {
        let unit = 10f64.powi(places as i32);
        let low = (measure.low * scale * unit).floor() / unit;
        let high = (measure.high * scale * unit).ceil() / unit;
        let [low, high] = [low, high].map(|bound| self.decimal(bound, places));
        format!("{low} – {high}")
    }

    /// The longer side of the interval, rounded up so that it is never nothing.
    pub(crate) fn margin_of_error(&self, measure: Measure, scale: f64) -> String {
        let margin = (measure.high - measure.value).max(measure.value - measure.low) * scale;
        if margin < 99.9 {
            format!("±{}", self.decimal((margin * 10.0).ceil() / 10.0, 1))
        } else {
            format!("±{}", margin.ceil())
        }
    }

    /// Of ranks or of tiers.
    pub(crate) fn span(&self, ranks: RangeInclusive<usize>) -> String {
        match ranks.into_inner() {
            (best, worst) if best == worst => best.to_string(),
            (best, worst) => format!("{best}–{worst}"),
        }
    }

    pub(crate) fn excluded_for(&self, reason: FaultKind) -> String {
        self.ranking_excluded_for(self.fault_kind(reason))
            .to_string()
    }

    /// Why the order inside the tiers is not settled. `names` are by place.
    pub(crate) fn tier_caveats(&self, ranking: &Ranking, names: &[String]) -> Vec<String> {
        let shared = ranking.tiers.iter().filter(|tier| tier.places.len() > 1);
        let (level, sloping): (Vec<&Tier>, Vec<&Tier>) = shared.partition(|tier| tier.is_level);
        let numbers = |tiers: &[&Tier]| {
            let numbers: Vec<String> = tiers.iter().map(|tier| tier.number.to_string()).collect();
            self.list(&numbers)
        };
        let mut caveats = Vec::new();
        match level[..] {
            [] => {}
            [tier] if tier.places.len() <= MOST_NAMES_LISTED => {
                caveats.push(self.too_close(self.list(&names[tier.places.clone()])));
            }
            _ => caveats.push(self.tiers_level(level.len(), numbers(&level))),
        }
        if !sloping.is_empty() {
            caveats.push(self.tiers_sloping(sloping.len(), numbers(&sloping)));
        }
        if (0..ranking.ranked()).any(|place| ranking.tier_at(place).is_none()) {
            caveats.push(self.tiers_between());
        }
        caveats.iter().map(ToString::to_string).collect()
    }
}
