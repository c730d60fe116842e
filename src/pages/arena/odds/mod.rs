//! The odds: working them out in batches, and showing them.

mod batches;
mod chart;
mod charts;
mod early;
mod exchange;
mod verdict;

pub use self::{
    batches::LiveOdds,
    charts::Charts,
    exchange::Exchanges,
    verdict::{Glance, Verdict, WatchButtons},
};
