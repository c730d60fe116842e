//! What a figure is worth, given what its fights leave out.

use farlook_engine::{fight::gaps::gaps, scenario::Scenario};

/// How far a chance of death can be believed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trust {
    /// Nothing grave is left out.
    Figure,
    /// The true chance of death is no lower.
    Bound,
    /// It could be wrong either way, so none is given.
    Nothing,
}

impl Trust {
    pub fn of(scenario: &Scenario) -> Self {
        let grave: Vec<_> = gaps(scenario).into_iter().filter(|gap| gap.is_grave()).collect();
        match grave.iter().all(|gap| gap.hides_danger()) {
            _ if grave.is_empty() => Self::Figure,
            true => Self::Bound,
            false => Self::Nothing,
        }
    }
}
