//! What the Explorer shows of two hands beside the lens.

mod chalk;
mod keeps;
mod polynomial;
mod table;

use crate::tui::boards::Page;

pub(super) fn all() -> Vec<Box<dyn Page>> {
    vec![
        Box::<keeps::KeepsPage>::default(),
        Box::new(polynomial::PolynomialPage),
    ]
}
