//! The secret number's pages in the Explorer.

mod costs;
mod curves;
mod levels;
mod tree;

use crate::tui::boards::Page;

pub(super) fn all() -> Vec<Box<dyn Page>> {
    vec![Box::new(tree::Tree::default()), Box::new(costs::Costs)]
}
