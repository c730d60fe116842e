//! Advice, comparisons and rankings from a link to their words. Each figure must be that of the link that it leads to.

mod advice;
mod compare;
mod danger;
mod guesses;
mod plans;
mod prepare;
mod report;

use farlook_engine::scenario::{Draft, Scenario};
use farlook_link::{Address, arena};

fn link(query: &str) -> Address {
    Address::parse(&format!("#/arena?{query}"))
}

fn draft(query: &str) -> Draft {
    let link = link(query);
    arena::read(&link, link.version())
}

/// What a page that is opened at the link shows.
fn opened(link: &Address) -> Scenario {
    let link = Address::parse(&link.to_string());
    arena::scenario(&link, link.version()).unwrap()
}
