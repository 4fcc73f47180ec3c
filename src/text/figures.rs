//! Numbers and lists, as each language writes them.

use super::Text;

impl Text {
    pub(crate) fn decimal(&self, number: f64, places: usize) -> String {
        format!("{number:.places$}").replace('.', &self.decimal_mark())
    }

    /// With its thousands set apart.
    pub(crate) fn large_number(&self, number: u64) -> String {
        let separator = if self.decimal_mark() == "," { " " } else { "," };
        let digits: Vec<char> = number.to_string().chars().collect();
        let groups: Vec<String> = digits.rchunks(3).rev().map(String::from_iter).collect();
        groups.join(separator)
    }

    /// To a tenth of a point. It says 0 or 100 only when that is so.
    pub(crate) fn percent(&self, share: f64) -> String {
        const ROUNDING_ERROR: f64 = 1e-13;
        let number = match share * 100.0 {
            points if points < ROUNDING_ERROR => "0".to_owned(),
            points if points > 100.0 - ROUNDING_ERROR => "100".to_owned(),
            points if points < 0.05 => format!("<{}", self.decimal(0.1, 1)),
            points if points > 99.95 => format!(">{}", self.decimal(99.9, 1)),
            points => self.decimal(points, 1),
        };
        self.percent_of(number).to_string()
    }

    /// An estimate is marked, and claims no decimals.
    pub(crate) fn chance(&self, share: f64, is_exact: bool) -> String {
        if is_exact {
            self.percent(share)
        } else {
            self.percent_of(format!("≈{:.0}", share * 100.0))
                .to_string()
        }
    }

    /// Expected points, with their sign.
    pub(crate) fn points(&self, points: f64, is_exact: bool) -> String {
        let sign = match points {
            ..=-0.005 => "−",
            0.005.. => "+",
            _ => "",
        };
        format!(
            "{}{sign}{}",
            estimate_mark(is_exact),
            self.decimal(points.abs(), 2)
        )
    }

    /// Expected points given up, which are never rounded to nothing.
    pub(super) fn cost(&self, points: f64, is_exact: bool) -> String {
        let figure = if points < 0.005 {
            format!("<{}", self.decimal(0.01, 2))
        } else {
            self.decimal(points, 2)
        };
        format!("{}{figure}", estimate_mark(is_exact))
    }

    /// `a, b and c`.
    pub(crate) fn list(&self, items: &[String]) -> String {
        match items {
            [others @ .., last] if !others.is_empty() => {
                self.list_and(others.join(", "), last).to_string()
            }
            _ => items.concat(),
        }
    }
}

fn estimate_mark(is_exact: bool) -> &'static str {
    if is_exact { "" } else { "≈" }
}

/// As an exponent.
pub(super) fn raised(power: u8) -> String {
    const DIGITS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    power
        .to_string()
        .bytes()
        .map(|digit| DIGITS[usize::from(digit - b'0')])
        .collect()
}
