//! The nim-sum, named and worked out, for the Explorer and `jeux solve`.

use crate::games::heaps::{Balance, Heaps, Pattern};
use crate::text::Text;
use crate::text::layout::table;

const XOR: &str = "XOR";

impl Text {
    pub(super) fn nim_theory(&self, heaps: &Heaps) -> String {
        let balance = Balance::of(heaps);
        if let (Some(bundle), &[heap]) = (balance.bundle, heaps.sizes()) {
            let losing = u8::from(heaps.last_loses);
            return self
                .packets_theory_one_heap(heap, bundle, balance.nim_sum, losing)
                .to_string();
        }
        let terms: Vec<String> = balance.remainders.iter().map(u8::to_string).collect();
        let sum = match &terms[..] {
            [only] => only.clone(),
            _ => format!("{} = {}", terms.join(&format!(" {XOR} ")), balance.nim_sum),
        };
        let theory = match balance.bundle {
            Some(bundle) => self.packets_theory_reduced(bundle, sum),
            None => self.packets_theory(sum),
        };
        match balance.pattern {
            Pattern::Singles => format!("{theory} {}", self.packets_theory_reversed()),
            _ => theory.to_string(),
        }
    }

    /// The heaps in binary above their XOR, with one label for each heap.
    pub(crate) fn binary_table(&self, heaps: &Heaps, labels: &[String]) -> Vec<String> {
        let balance = Balance::of(heaps);
        let weights = balance.columns();
        let is_reduced = balance.bundle.is_some();
        let bits = |value: u8| {
            let bit = move |weight: &u8| u8::from(value & weight != 0).to_string();
            weights.iter().map(bit)
        };

        let mut heading = vec![String::new(), self.packets_table_size().to_string()];
        heading.extend((balance.bundle).map(|size| self.packets_table_rest(size).to_string()));
        heading.push(String::new());
        heading.extend(weights.iter().map(u8::to_string));
        let row = |label: &str, size: String, value: u8| {
            let mut cells = vec![label.to_owned()];
            cells.extend(is_reduced.then_some(size));
            cells.extend([value.to_string(), "=".to_owned()]);
            cells.extend(bits(value));
            cells
        };
        let mut rows = vec![heading];
        for ((label, size), &rest) in labels.iter().zip(heaps.sizes()).zip(&balance.remainders) {
            rows.push(row(label, size.to_string(), rest));
        }
        rows.push(row(XOR, String::new(), balance.nim_sum));
        table(&rows, &[0])
    }
}
