//! A verdict's second figure: the same fight, met in another way that the player has left open.

use farlook_engine::scenario::{Draft, Scenario};
use serde::{Deserialize, Serialize};

/// How the monsters may be met, where the player has not said.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Meeting {
    InGroup,
    Alone,
    AtRange,
    /// They are still in hiding.
    Unawares,
}

impl Meeting {
    /// The way that the draft does not stand for, with its fight. `scenario` is the draft, checked.
    pub fn other(draft: &Draft, scenario: &Scenario) -> Option<(Self, Draft)> {
        let company = draft
            .other_company()
            .map(|it| (if it.brings_groups { Self::InGroup } else { Self::Alone }, it.edits));
        let (meeting, edits) = company
            .or_else(|| Some((Self::AtRange, draft.from_a_distance(scenario)?)))
            .or_else(|| Some((Self::Unawares, draft.unawares()?)))?;
        Some((meeting, draft.edited(edits)))
    }
}

/// The chance of death if the monsters are met in another way than the verdict assumes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct OtherMeeting {
    pub meeting: Meeting,
    /// None until enough fights are in.
    pub death: Option<f64>,
    /// The chance of death is only a lower bound.
    pub is_bound: bool,
}
