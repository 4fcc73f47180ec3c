//! Tournaments between strategies and bots, through the same reducers as the screens.

mod batch;
pub(crate) mod bot;
pub(crate) mod confinement;
mod evidence;
mod measure;
mod ranking;
mod referee;
mod results;
mod scheduler;
mod standings;
mod tiers;
mod tournament;

#[cfg(test)]
mod fairness_tests;
#[cfg(test)]
mod tests;

pub(crate) use measure::Measure;
pub(crate) use ranking::{CloseTop, Ranking};
pub(crate) use referee::Conduct;
pub(crate) use results::Results;
pub(crate) use scheduler::run;
pub(crate) use standings::Standing;
pub(crate) use tiers::Tier;
pub(crate) use tournament::Tournament;
