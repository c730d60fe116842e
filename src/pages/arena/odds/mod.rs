//! The odds: working them out in batches, and showing them.

mod batches;
mod chart;
mod chart_file;
mod charts;
mod early;
mod exchange;
mod split;
mod verdict;
mod watch;

pub use self::{
    batches::LiveOdds, chart_file::notes, charts::Charts, exchange::Exchanges, verdict::Verdict,
    watch::WatchButtons,
};
