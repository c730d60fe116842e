//! The banner that announces how a fight has ended.

use farlook_engine::{
    fight::{Event, Outcome},
    tables::Color,
};
use farlook_text::{labels::Label, numbers::count};

use super::geometry::Point;
use crate::pages::arena::{played::PlayedFight, status::tone};

#[derive(Clone, Debug, PartialEq)]
pub struct Ending {
    pub title: &'static str,
    pub detail: String,
    pub color: Color,
}

impl Ending {
    /// None unless the fight ends on this step. `gaps` is what is not simulated.
    pub fn of(played: &PlayedFight, step: usize, gaps: &[String]) -> Option<Self> {
        let outcome = played.events(step).iter().find_map(|event| match event {
            Event::Ends(outcome) => Some(*outcome),
            _ => None,
        })?;
        let after = format!("after {}", count(played.replay.turns, "turn"));
        let has_hero = played.scenario.has_hero();
        let (title, detail) = match outcome {
            Outcome::Win { .. } if !has_hero => ("The tame side wins", after),
            Outcome::Loss(_) if !has_hero => ("The hostile side wins", after),
            Outcome::Loss(cause) => ("You die", format!("of {}", cause.label())),
            Outcome::Win { doom: Some(cause) }
            | Outcome::HeroLeft { doom: Some(cause) }
            | Outcome::MonsterLeft { doom: Some(cause) } => {
                ("You are dying", format!("of {}, unless cured", cause.label()))
            }
            Outcome::Win { .. } if !gaps.is_empty() => ("You win", "but not all is modelled".into()),
            Outcome::Win { .. } => ("You win", after),
            Outcome::HeroLeft { .. } => ("You get away", after),
            Outcome::GotClear => ("You get clear", after),
            Outcome::MonsterLeft { .. } => ("Your foe gets away", after),
            Outcome::Timeout => ("Nobody wins", after),
            Outcome::ActionDone => return None,
        };
        let color = match tone(outcome, gaps) {
            "good" => Color::BrightGreen,
            "bad" => Color::Red,
            _ => Color::Yellow,
        };
        Some(Self { title, detail, color })
    }

    /// Of the band that it takes at the top of a canvas of this size.
    pub fn height(size: Point) -> f64 {
        (0.22 * size.y).min(0.16 * size.x).max(40.0)
    }
}
