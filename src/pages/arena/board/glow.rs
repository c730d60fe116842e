//! The light of an explosion, a spell or a change of heart, and the item that someone uses.

use farlook_engine::{
    fight::{Event, Gait, Notice, Use, Who},
    scenario::Attitude,
    tables::Color,
};

use super::{
    camera::Point,
    look::{Look, element_color},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    /// It covers the squares around.
    Blast,
    Ring,
    /// Held up beside the user.
    Item(char),
}

/// A patch of light on the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Glow {
    pub at: Point,
    pub shape: Shape,
    pub color: Color,
    /// From 0 to 1.
    pub spread: f64,
}

/// `place` is where someone stood as the step began. A blast waits for the impact, and the rest do not.
pub fn glows(events: &[Event], place: &dyn Fn(Who) -> Point, progress: f64, after_impact: f64) -> Vec<Glow> {
    let ring = |at, color| Some(Glow { at, shape: Shape::Ring, color, spread: progress });
    let blast = |at, color| {
        (after_impact > 0.0).then_some(Glow { at, shape: Shape::Blast, color, spread: after_impact })
    };
    let glow = |event: &Event| match *event {
        Event::Bursts { at, element } => blast(at.into(), element_color(element)),
        Event::Explodes { by } => ring(place(by), Color::Yellow),
        Event::Casts { who, works, .. } => {
            ring(place(who), if works { Color::BrightBlue } else { Color::Black })
        }
        Event::Breathes { who, attack } => ring(place(who), element_color(attack.damage)),
        Event::ChangesAttitude { who, attitude } => {
            ring(place(who), if attitude == Attitude::Hostile { Color::Red } else { Color::BrightGreen })
        }
        Event::Moves { to, gait: Gait::Teleport, .. } => ring(to.into(), Color::Magenta),
        Event::Enters(fighter) => ring(fighter.at.into(), Color::Magenta),
        Event::Leaves { who } | Event::Notice { who, what: Notice::BlastsMinds } => {
            ring(place(who), Color::Magenta)
        }
        Event::ElberethChanges { at, legible: true } => ring(at.into(), Color::BrightCyan),
        // What is thrown or fired shows in flight.
        Event::Uses { how: Use::Throw | Use::Fire | Use::Catch, .. } => None,
        Event::Uses { who, ref item, .. } | Event::Wields { who, ref item } => {
            let Look { symbol, color } = Look::of(item);
            Some(Glow { at: place(who), shape: Shape::Item(symbol), color, spread: progress })
        }
        _ => None,
    };
    events.iter().filter_map(glow).collect()
}
